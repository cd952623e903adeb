#pragma once

#include "core/rolling/generator.h"

#include <QWidget>

class QComboBox;

namespace pipdelve {

/// A generator's presets and options, made from what it declares.
class OptionsForm : public QWidget {
public:
    /// `changed` gets all the options whenever the GM changes one. They may not be valid.
    explicit OptionsForm(std::function<void(const Options&)> changed);

    void display(const Generator& generator, const Options& options);
    const Options& options() const { return m_options; }

private:
    void rebuild();
    void showValues();
    QWidget* controlFor(const Option& option);
    void set(const QString& name, const QString& value);
    void setAll(const Options& options);

    std::function<void(const Options&)> m_changed;
    const Generator* m_generator = nullptr;
    Options m_options;
    QWidget* m_form = nullptr;
    QComboBox* m_presets = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace pipdelve
