#include "widgets/panels/options_form.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace pipdelve {

OptionsForm::OptionsForm(std::function<void(const Options&)> changed) : m_changed(std::move(changed)) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 4, 0);
}

void OptionsForm::display(const Generator& generator, const Options& options) {
    m_options = options;
    if (std::exchange(m_generator, &generator) != &generator)
        rebuild();
    showValues();
}

void OptionsForm::setAll(const Options& options) {
    display(*m_generator, options);
    m_changed(options);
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
    delete m_form;
    m_form = new QWidget;
    auto* form = new QFormLayout(m_form);
    form->setContentsMargins(0, 0, 0, 0);
    const GeneratorInfo& info = m_generator->info();
    QStringList titles;
    for (const Preset& preset : info.presets)
        titles << preset.title;
    m_presets = comboBox(titles, 0, [this, &info](int index) {
        setAll(optionsFor(*m_generator, info.presets.at(index).values));
    });
    m_presets->setPlaceholderText(Text::tr("My own"));
    m_presets->setObjectName("preset");
    form->addRow(Text::tr("Preset"), m_presets);
    for (const Option& option : info.options) {
        QWidget* control = controlFor(option);
        control->setObjectName("option-" + option.name);
        control->setToolTip(plainTip(option.help));
        form->addRow(option.title, control);
    }
    layout()->addWidget(m_form);
    placeInTabOrder(*m_form);
}

void OptionsForm::showValues() {
    for (const auto& show : m_refreshers)
        show();
    const std::vector<Preset>& presets = m_generator->info().presets;
    const auto same = std::ranges::find(
        presets, m_options, [&](const Preset& preset) { return optionsFor(*m_generator, preset.values); });
    m_presets->setCurrentIndex(same == presets.end() ? -1 : static_cast<int>(same - presets.begin()));
}

} // namespace pipdelve
