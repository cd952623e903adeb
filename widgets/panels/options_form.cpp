#include "widgets/panels/options_form.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace pipdelve {
namespace {

Options withBriefOf(const Options& own, Options preset) {
    const QString site = asksForAdventure(own) == asksForAdventure(preset) ? QString() : preset["site"];
    for (auto& [name, value] : preset)
        if (isOfBrief(name))
            value = name == "site" && !site.isEmpty() ? site : own.at(name);
    return preset;
}

} // namespace

OptionsForm::OptionsForm(std::function<void(const Options&)> changed, int columns)
    : m_changed(std::move(changed)), m_columns(columns) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 4, 0);
}

void OptionsForm::display(const Generator& generator, const Options& options, const Tables& own) {
    std::vector<Option> declared = generator.info().overland ? std::vector<Option>() : briefOptionsFor(own);
    std::ranges::copy_if(generator.info().options, std::back_inserter(declared),
                         [](const Option& option) { return !isOfBrief(option.name); });
    if (std::exchange(m_generator, &generator) != &generator)
        m_declared.clear();
    display(declared, options);
}

void OptionsForm::display(const std::vector<Option>& declared, const Options& options) {
    m_options = options;
    if (!std::ranges::equal(declared, m_declared, {}, &Option::choices, &Option::choices)) {
        m_declared = declared;
        rebuild();
    }
    showValues();
}

void OptionsForm::setAll(const Options& options) {
    m_options = options;
    showValues();
    m_changed(options);
}

/// What the GM has asked of an adventure stays.
void OptionsForm::choosePreset(const Preset& preset) {
    setAll(withBriefOf(m_options, optionsFor(*m_generator, preset.values)));
}

void OptionsForm::set(const QString& name, const QString& value) {
    Options options = m_options;
    if (std::exchange(options[name], value) != value)
        setAll(options);
}

QWidget* OptionsForm::controlFor(const Option& option) {
    const QString name = option.name;
    const auto value = [this, name] { return m_options.at(name); };
    if (option.type == Option::Type::Number) {
        auto* box = new QSpinBox;
        box->setRange(option.lowest, option.highest);
        if (!option.choices.empty())
            box->setSpecialValueText(option.choices.front().title);
        connect(box, &QSpinBox::valueChanged, this,
                [this, name](int number) { set(name, QString::number(number)); });
        m_refreshers.emplace_back([box, value] {
            const QSignalBlocker quiet(box);
            if (box->value() != value().toInt())
                box->setValue(value().toInt());
        });
        return box;
    }
    if (option.choices.empty()) {
        auto* field = new QLineEdit;
        field->setPlaceholderText(option.help);
        connect(field, &QLineEdit::textEdited, this, [this, name](const QString& text) { set(name, text); });
        m_refreshers.emplace_back([field, value] {
            if (field->text() != value())
                field->setText(value());
        });
        return field;
    }
    QStringList titles;
    QStringList values;
    for (const Choice& choice : option.choices) {
        titles << choice.title;
        values << choice.value;
    }
    QComboBox* box = comboBox(titles, 0, [this, name, values](int index) { set(name, values.value(index)); });
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setEditable(option.type == Option::Type::Text);
    box->setInsertPolicy(QComboBox::NoInsert);
    if (box->isEditable())
        connect(box->lineEdit(), &QLineEdit::textEdited, this,
                [this, name, titles, values](const QString& text) {
                    set(name, values.value(titles.indexOf(text), text));
                });
    m_refreshers.emplace_back([box, value, values] {
        if (box->isEditable() && box->hasFocus())
            return;
        box->setCurrentIndex(static_cast<int>(values.indexOf(value())));
        if (!values.contains(value()))
            box->setEditText(value());
    });
    return box;
}

void OptionsForm::rebuild() {
    m_refreshers.clear();
    // One of its controls may be what called.
    if (m_form) {
        m_form->hide();
        m_form->setParent(nullptr);
        m_form->deleteLater();
    }
    m_form = new QWidget;
    auto* grid = new QGridLayout(m_form);
    grid->setContentsMargins(0, 0, 0, 0);
    int cell = 0;
    const auto add = [&](const QString& title, QWidget* control) {
        auto* label = new QLabel(title);
        label->setBuddy(control);
        const int row = cell / m_columns;
        const int column = cell++ % m_columns;
        // Side by side, each has its title over it.
        if (m_columns > 1) {
            grid->addWidget(label, 2 * row, column);
            grid->addWidget(control, 2 * row + 1, column);
        } else {
            grid->addWidget(label, row, 0);
            grid->addWidget(control, row, 1);
        }
        grid->setColumnStretch(m_columns > 1 ? column : 1, 1);
    };
    grid->setVerticalSpacing(m_columns > 1 ? 1 : 6);
    if (m_generator) {
        const std::vector<Preset>& presets = m_generator->info().presets;
        QStringList titles;
        for (const Preset& preset : presets)
            titles << preset.title;
        m_presets = comboBox(titles, 0, [this, &presets](int index) { choosePreset(presets.at(index)); });
        m_presets->setPlaceholderText(Text::tr("My own"));
        m_presets->setObjectName("preset");
        add(Text::tr("Preset"), m_presets);
    }
    for (const Option& option : m_declared) {
        QWidget* control = controlFor(option);
        control->setObjectName("option-" + option.name);
        control->setToolTip(plainTip(option.help));
        add(option.title, control);
    }
    layout()->addWidget(m_form);
    placeInTabOrder(*m_form);
}

void OptionsForm::showValues() {
    for (const auto& show : m_refreshers)
        show();
    if (!m_generator)
        return;
    const std::vector<Preset>& presets = m_generator->info().presets;
    const auto same = std::ranges::find(presets, m_options, [&](const Preset& preset) {
        return withBriefOf(m_options, optionsFor(*m_generator, preset.values));
    });
    m_presets->setCurrentIndex(same == presets.end() ? -1 : static_cast<int>(same - presets.begin()));
}

} // namespace pipdelve
