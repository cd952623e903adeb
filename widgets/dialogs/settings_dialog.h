#pragma once

#include "core/map/map.h"

#include <QDialog>

class QFormLayout;

namespace pipdelve {

class Document;
struct StyleField;

/// The title, the scale and the style. The canvas shows each change at once, and Cancel leaves no trace.
class SettingsDialog : public QDialog {
public:
    SettingsDialog(Document& document, QWidget* parent);
    void done(int result) override;

private:
    void addScale(QFormLayout& rows);
    QWidget* controlFor(const StyleField& field);
    void showAll();

    Document& m_document;
    Settings m_settings;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace pipdelve
