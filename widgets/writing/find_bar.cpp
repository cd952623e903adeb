#include "widgets/writing/find_bar.h"

#include "core/base/text.h"
#include "widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextEdit>

namespace pipdelve {
namespace {

/// Those that are written in, from the top down.
QList<QWidget*> boxesOn(const QWidget& page) {
    QList<QWidget*> boxes = page.findChildren<QWidget*>();
    boxes.removeIf([&](QWidget* each) {
        const bool heading = each->objectName() == "name" || each->objectName() == "section-title";
        return !each->isVisibleTo(&page) || !(heading || qobject_cast<QTextEdit*>(each));
    });
    return boxes;
}

/// Selects the next match after what is selected, or the first.
bool selectIn(QWidget* box, const QRegularExpression& pattern, bool first) {
    if (auto* line = qobject_cast<QLineEdit*>(box)) {
        const auto match = pattern.match(line->text(), first ? 0 : line->cursorPosition());
        line->deselect();
        if (match.hasMatch())
            line->setSelection(static_cast<int>(match.capturedStart()),
                               static_cast<int>(match.capturedLength()));
        return match.hasMatch();
    }
    auto* text = qobject_cast<QTextEdit*>(box);
    QTextCursor cursor = text->textCursor();
    cursor.setPosition(first ? 0 : cursor.selectionEnd());
    const QTextCursor found =
        text->document()->find(pattern, cursor,
                               pattern.patternOptions().testFlag(QRegularExpression::CaseInsensitiveOption)
                                   ? QTextDocument::FindFlags()
                                   : QTextDocument::FindCaseSensitively);
    text->setTextCursor(found.isNull() ? cursor : found);
    return !found.isNull();
}

void bringIntoView(QWidget* box) {
    const auto* text = qobject_cast<QTextEdit*>(box);
    for (QWidget* above = box; above; above = above->parentWidget())
        if (auto* page = qobject_cast<QScrollArea*>(above))
            page->ensureVisible(
                0, box->mapTo(page->widget(), text ? text->cursorRect().center() : QPoint()).y(), 0, 80);
}

} // namespace

FindBar::FindBar(Document& document, Outline& outline, QWidget& page)
    : m_document(document), m_outline(outline), m_page(page), m_sought(new QLineEdit), m_with(new QLineEdit),
      m_matchCase(new QCheckBox(Text::tr("Match case"))),
      m_wholeWords(new QCheckBox(Text::tr("Whole words"))), m_outcome(plainLabel()) {
    const auto name = [](QLineEdit* field, const QString& id, const QString& title) {
        field->setObjectName(id);
        field->setAccessibleName(title);
        field->setPlaceholderText(title);
    };
    name(m_sought, "sought", Text::tr("Find"));
    name(m_with, "replacement", Text::tr("Replace with"));
    m_outcome->setObjectName("find-outcome");
    const auto named = [](QPushButton* each, const QString& id) {
        each->setObjectName(id);
        return each;
    };
    auto* cells = new QGridLayout(this);
    cells->setContentsMargins(6, 4, 6, 6);
    cells->setVerticalSpacing(3);
    cells->addWidget(m_sought, 0, 0);
    cells->addWidget(m_with, 1, 0);
    cells->addWidget(named(button(Text::tr("Find next"), [this] { findNext(); }), "find-next"), 0, 1);
    cells->addWidget(named(button(Text::tr("Replace"), [this] { replaceOne(); }), "replace-one"), 1, 1);
    cells->addWidget(named(button(Text::tr("Replace all"), [this] { replaceAll(); }), "replace-all"), 1, 2);
    cells->addWidget(m_matchCase, 0, 2);
    cells->addWidget(m_wholeWords, 0, 3);
    cells->addWidget(m_outcome, 1, 3, 1, 2);
    cells->addWidget(button(Text::tr("Close"), [this] { hide(); }), 0, 4);
    cells->setColumnStretch(0, 1);
    connect(m_sought, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(m_with, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    connect(m_sought, &QLineEdit::textEdited, m_outcome, &QLabel::clear);
    connect(&document, &Document::changed, m_outcome, &QLabel::clear);
    hide();
}

void FindBar::open() {
    show();
    m_sought->setFocus();
    m_sought->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        hide();
    else
        QWidget::keyPressEvent(event);
}

Search FindBar::search() const {
    return {m_sought->text(), m_matchCase->isChecked(), m_wholeWords->isChecked()};
}

bool FindBar::findOnPage(bool fromTop) {
    const QList<QWidget*> boxes = boxesOn(m_page);
    const qsizetype last = fromTop ? -1 : boxes.indexOf(m_found.data());
    for (qsizetype i = std::max<qsizetype>(last, 0); i < boxes.size(); ++i)
        if (selectIn(boxes[i], search().pattern(), i != last)) {
            m_found = boxes[i];
            // It shows as plainly as if it had the focus.
            QPalette colours = m_found->palette();
            for (const auto role : {QPalette::Highlight, QPalette::HighlightedText})
                colours.setBrush(QPalette::Inactive, role, colours.brush(QPalette::Active, role));
            m_found->setPalette(colours);
            QMetaObject::invokeMethod(
                m_found, [box = boxes[i]] { bringIntoView(box); }, Qt::QueuedConnection);
            return true;
        }
    return false;
}

void FindBar::findNext() {
    m_outcome->clear();
    if (findOnPage(false))
        return;
    const Map map = m_document.map();
    std::vector<std::pair<Id, Leaf>> all;
    for (const Id level : map.levels())
        for (const Leaf& leaf : leavesOf(map, level))
            if (!leaf.section || leaf.owner != Id::None || level == m_document.level())
                all.emplace_back(level, leaf);
    if (const auto here = std::ranges::find(all, std::pair(m_document.level(), m_outline.current()));
        here != all.end())
        std::ranges::rotate(all, here + 1);
    const QRegularExpression pattern = search().pattern();
    for (const auto& [level, leaf] : all)
        if (plainTextOf(map, leaf).contains(pattern)) {
            m_document.setLevel(level);
            m_outline.choose(leaf);
            if (findOnPage(true))
                return;
        }
    m_found = nullptr;
    m_outcome->setText(Text::tr("Not found."));
}

void FindBar::replaceOne() {
    auto* line = qobject_cast<QLineEdit*>(m_found);
    auto* text = qobject_cast<QTextEdit*>(m_found);
    const QString selected =
        line ? line->selectedText() : (text ? text->textCursor().selectedText() : QString());
    if (!selected.isEmpty() && boxesOn(m_page).contains(m_found.data()) &&
        search().pattern().match(selected).captured() == selected) {
        if (line)
            line->insert(search().fitted(m_with->text(), selected));
        else
            text->insertPlainText(search().fitted(m_with->text(), selected));
    }
    findNext();
}

void FindBar::replaceAll() {
    int count = 0;
    if (m_document.apply(Text::tr("Replace all"),
                         [&](Map& map) { count = replaceEverywhere(map, search(), m_with->text()); }))
        m_outcome->setText(count == 0 ? Text::tr("Not found.")
                                      : Text::tr("%n replaced, on all levels.", nullptr, count));
}

} // namespace pipdelve
