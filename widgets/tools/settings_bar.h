#pragma once

#include "widgets/tools/tool.h"

#include <QWidget>

class QHBoxLayout;

namespace pipdelve {

/// The settings of the current tool, in a row above the canvas.
class SettingsBar : public QWidget {
public:
    explicit SettingsBar(ToolSettings& settings);
    void showFor(const QString& title, const Tool& tool);

private:
    void addControls(QHBoxLayout& row, Setting setting);

    ToolSettings& m_settings;
    QWidget* m_row = nullptr;
};

} // namespace pipdelve
