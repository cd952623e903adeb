#include "widgets/dialogs/creature_form.h"

#include "core/base/text.h"
#include "core/tables/reading.h"
#include "widgets/controls.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTableWidget>

namespace pipdelve {

CreatureForm::CreatureForm(std::function<void(const Creature&)> changed)
    : m_changed(std::move(changed)), m_name(new QLineEdit), m_kind(new QLineEdit), m_appearing(new QLineEdit),
      m_xp(new QSpinBox), m_tactics(new QPlainTextEdit), m_stats(new QTableWidget(0, 2)) {
    m_name->setObjectName("creature-name");
    m_appearing->setPlaceholderText("2d4");
    m_xp->setRange(-1, std::numeric_limits<int>::max());
    m_xp->setSpecialValueText(Text::tr("Not known"));
    m_tactics->setTabChangesFocus(true);
    m_tactics->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    m_stats->setObjectName("stats");
    m_stats->setAccessibleName(Text::tr("Its numbers"));
    m_stats->setHorizontalHeaderLabels({Text::tr("Label", "of a number"), Text::tr("As printed")});
    m_stats->horizontalHeader()->setStretchLastSection(true);
    m_stats->verticalHeader()->hide();
    m_stats->setTabKeyNavigation(false);
    m_stats->setColumnWidth(0, 140);
    m_stats->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* rows = new QFormLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addRow(titleOf(Role::Name), m_name);
    rows->addRow(titleOf(Role::Kind), m_kind);
    rows->addRow(titleOf(Role::Appearing), m_appearing);
    rows->addRow(titleOf(Role::Experience), m_xp);
    rows->addRow(titleOf(Role::Tactics), m_tactics);
    rows->addRow(m_stats);
    rows->addRow(
        noteLabel(Text::tr("Type in the empty row to add a number. Its dice are printed as they stand.")));
    for (const QLineEdit* field : {m_name, m_kind, m_appearing})
        connect(field, &QLineEdit::textChanged, this, &CreatureForm::report);
    connect(m_xp, &QSpinBox::valueChanged, this, &CreatureForm::report);
    connect(m_tactics, &QPlainTextEdit::textChanged, this, &CreatureForm::report);
    connect(m_stats, &QTableWidget::itemChanged, this, &CreatureForm::report);
    connect(m_stats->horizontalHeader(), &QHeaderView::sectionResized, m_stats,
            &QTableWidget::resizeRowsToContents, Qt::QueuedConnection);
}

void CreatureForm::display(const Creature& creature) {
    const QScopedValueRollback displaying(m_displaying, true);
    m_name->setText(creature.name);
    m_kind->setText(creature.kind);
    m_appearing->setText(creature.appearing);
    m_xp->setValue(creature.xp.value_or(-1));
    m_tactics->setPlainText(creature.tactics);
    m_stats->setRowCount(0);
    m_stats->setRowCount(static_cast<int>(creature.stats.size()) + 1);
    for (int row = 0; const auto& [label, text] : creature.stats) {
        m_stats->setItem(row, 0, new QTableWidgetItem(label));
        m_stats->setItem(row++, 1, new QTableWidgetItem(text));
    }
    m_stats->resizeRowsToContents();
}

void CreatureForm::focusName() {
    m_name->setFocus();
    m_name->selectAll();
}

void CreatureForm::report() {
    if (m_displaying)
        return;
    Creature creature{m_name->text().simplified(), m_kind->text().trimmed(), m_appearing->text().trimmed(),
                      m_xp->value() < 0 ? std::nullopt : std::optional(m_xp->value()),
                      m_tactics->toPlainText().trimmed()};
    const auto textAt = [&](int row, int column) {
        return m_stats->item(row, column) ? m_stats->item(row, column)->text().trimmed() : QString();
    };
    for (int row = 0; row < m_stats->rowCount(); ++row) {
        const Stat stat{textAt(row, 0), textAt(row, 1)};
        if (stat == Stat())
            continue;
        creature.stats.push_back(stat);
        m_stats->setRowCount(std::max(m_stats->rowCount(), row + 2));
    }
    m_changed(creature);
}

} // namespace pipdelve
