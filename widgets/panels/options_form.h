#pragma once

#include "widgets/roller.h"

#include <QWidget>

class QComboBox;

namespace pipdelve {

/// The chosen generator's presets and options, made from what it declares.
class OptionsForm : public QWidget {
public:
    explicit OptionsForm(Roller& roller);

private:
    void rebuild();
    void showValues();
    QWidget* controlFor(const Option& option);
    void set(const QString& name, const QString& value);

    Roller& m_roller;
    QString m_generator;
    QWidget* m_form = nullptr;
    QComboBox* m_presets = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace pipdelve
