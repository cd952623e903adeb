#include "widgets/dialogs/entry_editor.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QFormLayout>
#include <QPlainTextEdit>

namespace pipdelve {

EntryEditor::EntryEditor(std::function<void(const QString&)> changed) : m_changed(std::move(changed)) {
    (new QFormLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void EntryEditor::display(const QStringList& titles, const QString& entry) {
    if (std::exchange(m_titles, titles) != titles) {
        auto* rows = qobject_cast<QFormLayout*>(layout());
        while (rows->rowCount() > 0)
            rows->removeRow(0);
        m_boxes.clear();
        for (const QString& title : titles) {
            QPlainTextEdit* box = m_boxes.emplace_back(new QPlainTextEdit);
            box->setObjectName("part");
            box->setTabChangesFocus(true);
            const bool prose = title == Text::tr("Text") || title == Text::tr("Description");
            box->setFixedHeight((prose ? 4 : 1) * fontMetrics().lineSpacing() + 14);
            connect(box, &QPlainTextEdit::textChanged, this, [this] { m_changed(this->entry()); });
            QLabel* label = plainLabel(title);
            label->setMaximumWidth(200);
            label->setBuddy(box);
            rows->addRow(label, box);
        }
        placeInTabOrder(*this);
    }
    if (entry == this->entry())
        return;
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        const QSignalBlocker quiet(m_boxes[i]);
        m_boxes[i]->setPlainText(entry.section('|', i, i + 1 == m_boxes.size() ? -1 : i).trimmed());
    }
}

void EntryEditor::focusFirst() {
    m_boxes.front()->setFocus();
}

QString EntryEditor::entry() const {
    QStringList parts;
    for (const QPlainTextEdit* box : m_boxes)
        parts << box->toPlainText().trimmed();
    while (!parts.isEmpty() && parts.last().isEmpty())
        parts.removeLast();
    return parts.join(" | ");
}

} // namespace pipdelve
