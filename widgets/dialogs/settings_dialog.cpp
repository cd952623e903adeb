#include "widgets/dialogs/settings_dialog.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/render/style.h"
#include "widgets/controls.h"
#include "widgets/dialogs/style_row.h"
#include "widgets/document.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pipdelve {

SettingsDialog::SettingsDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_settings(document.map().settings()) {
    setWindowTitle(Text::tr("Map settings"));
    auto* rows = new QFormLayout(this);
    auto* title = new QLineEdit(m_settings.title);
    title->setObjectName("title");
    title->setMaxLength(200);
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) { m_settings.title = text; });
    rows->addRow(Text::tr("Title"), title);
    addScale(*rows);
    auto* tags = new QCheckBox(Text::tr("Tag each entry with its card or its arenas"));
    tags->setObjectName("tags");
    tags->setChecked(m_settings.tags);
    connect(tags, &QCheckBox::toggled, this, [this](bool on) { m_settings.tags = on; });
    rows->addRow(Text::tr("Key"), tags);

    rows->addRow(Text::tr("Style"), new StyleRow(m_settings, document.map(), [this] { showAll(); }));

    auto* columns = new QHBoxLayout;
    const std::array forms{new QFormLayout, new QFormLayout};
    for (QFormLayout* form : forms)
        columns->addLayout(form);
    for (const StyleField& field : styleFields()) {
        QWidget* control = controlFor(field);
        control->setObjectName(field.name);
        control->setAccessibleName(field.title);
        forms.at(std::holds_alternative<QRgb Style::*>(field.member) ? 1 : 0)->addRow(field.title, control);
    }
    rows->addRow(columns);
    auto* closing = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(closing, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(closing, &QDialogButtonBox::rejected, this, &QDialog::reject);
    rows->addRow(closing);
    showAll();
}

void SettingsDialog::addScale(QFormLayout& rows) {
    auto* size = new QDoubleSpinBox;
    size->setObjectName("square");
    size->setAccessibleName(Text::tr("One square"));
    size->setRange(0.1, 10'000);
    size->setDecimals(1);
    const auto perFoot = [this] { return m_settings.metric ? metresPerFoot : 1; };
    const auto show = [=, this] {
        const QSignalBlocker quiet(size);
        size->setValue(m_settings.feetPerSquare * perFoot());
    };
    show();
    connect(size, &QDoubleSpinBox::valueChanged, this,
            [=, this](double typed) { m_settings.feetPerSquare = typed / perFoot(); });
    QComboBox* unit =
        comboBox({Text::tr("feet"), Text::tr("metres")}, m_settings.metric ? 1 : 0, [=, this](int index) {
            m_settings.metric = index == 1;
            show();
        });
    unit->setObjectName("unit");
    unit->setAccessibleName(Text::tr("Unit"));
    auto* row = new QHBoxLayout;
    row->addWidget(size, 1);
    row->addWidget(unit, 1);
    rows.addRow(Text::tr("One square"), row);
}

QWidget* SettingsDialog::controlFor(const StyleField& field) {
    const auto style = [this] { return styleNamed(m_settings.style, m_settings.styleChanges); };
    const auto set = [this, name = field.name](const QJsonValue& value) {
        m_settings.styleChanges[name] = value;
        showAll();
    };
    if (const auto* flag = std::get_if<bool Style::*>(&field.member)) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, set);
        m_refreshers.emplace_back([=, member = *flag] { box->setChecked(style().*member); });
        return box;
    }
    if (const auto* number = std::get_if<double Style::*>(&field.member)) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(3);
        box->setRange(field.lowest, field.highest);
        box->setSingleStep((field.highest - field.lowest) / 14);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, set);
        m_refreshers.emplace_back([=, member = *number] {
            const QSignalBlocker quiet(box);
            box->setValue(style().*member);
        });
        return box;
    }
    const auto colour = [=, member = std::get<QRgb Style::*>(field.member)] {
        return QColor(style().*member);
    };
    QPushButton* swatch = button({}, [=, this] {
        if (const QColor picked = QColorDialog::getColor(colour(), this); picked.isValid())
            set(picked.name());
    });
    m_refreshers.emplace_back([=] {
        QPixmap patch(16, 16);
        patch.fill(colour());
        swatch->setIcon(patch);
        swatch->setText(colour().name());
    });
    return swatch;
}

void SettingsDialog::showAll() {
    for (const auto& show : m_refreshers)
        show();
    m_document.preview([this](Map& map) { map.setSettings(m_settings); });
}

void SettingsDialog::done(int result) {
    m_document.cancelPreview();
    if (result == Accepted)
        m_document.apply(Text::tr("Change map settings"), [this](Map& map) { map.setSettings(m_settings); });
    QDialog::done(result);
}

} // namespace pipdelve
