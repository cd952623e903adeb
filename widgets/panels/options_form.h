#pragma once

#include "core/rolling/generator.h"

#include <QWidget>

class QComboBox;

namespace pipdelve {

/// Controls for options, made from what they declare: a generator's with its presets, or the brief's alone.
class OptionsForm : public QWidget {
public:
    /// `changed` gets all the options whenever the GM changes one. They may not be valid.
    explicit OptionsForm(std::function<void(const Options&)> changed, int columns = 1);

    /// The brief comes first, with the sites and residents of the GM's `own` tables.
    void display(const Generator& generator, const Options& options, const Tables& own = {});
    void display(const std::vector<Option>& declared, const Options& options);
    const Options& options() const { return m_options; }

private:
    void rebuild();
    void choosePreset(const Preset& preset);
    void showValues();
    QWidget* controlFor(const Option& option);
    void set(const QString& name, const QString& value);
    void setAll(const Options& options);

    std::function<void(const Options&)> m_changed;
    const Generator* m_generator = nullptr;
    int m_columns;
    std::vector<Option> m_declared;
    Options m_options;
    QWidget* m_form = nullptr;
    QComboBox* m_presets = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace pipdelve
