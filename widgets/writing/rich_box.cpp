#include "widgets/writing/rich_box.h"

#include "core/adventure/creatures.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/render/pictures.h"
#include "widgets/controls.h"
#include "widgets/document.h"
#include "widgets/panels/symbol_palette.h"
#include "widgets/writing/rich_text.h"

#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QSyntaxHighlighter>
#include <QTextList>
#include <QTextTable>
#include <QToolTip>

namespace pipdelve {
namespace {

class ReferenceHighlighter final : public QSyntaxHighlighter {
public:
    explicit ReferenceHighlighter(QTextEdit* box) : QSyntaxHighlighter(box->document()), m_box(box) {}

private:
    void highlightBlock(const QString& text) override {
        QTextCharFormat link;
        link.setForeground(m_box->palette().link());
        for (const auto& match : typedReference().globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      link);
    }

    QTextEdit* m_box;
};

std::optional<Formatting> formattingFor(const QKeyEvent& event) {
    for (const FormattingCommand& command : formattingCommands())
        if (command.keys == event.keyCombination())
            return command.what;
    return std::nullopt;
}

/// Its place among the items, if the GM chooses one.
std::optional<qsizetype> askWhich(QWidget* parent, const QString& title, const QStringList& items) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(title);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(items);
    dialog.setTextValue(items.front());
    const qsizetype chosen = dialog.exec() == QDialog::Accepted ? items.indexOf(dialog.textValue()) : -1;
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

} // namespace

std::vector<FormattingCommand> formattingCommands() {
    using enum Formatting;
    const auto both = Qt::ControlModifier | Qt::ShiftModifier;
    return {{Bold, "bold", Text::tr("Bold"), Qt::ControlModifier | Qt::Key_B},
            {Italic, "italic", Text::tr("Italic"), Qt::ControlModifier | Qt::Key_I},
            {Bullets, "bullets", Text::tr("List"), both | Qt::Key_L},
            {Numbers, "numbering", Text::tr("Numbered list"), both | Qt::Key_N},
            {Table, "grid-table", Text::tr("Small table"), both | Qt::Key_T},
            {AreaLink, "link", Text::tr("Link to an area…"), Qt::ControlModifier | Qt::Key_K},
            {CreatureLink, "creature", Text::tr("Link to a creature…"), both | Qt::Key_K},
            {Picture, "picture", Text::tr("My own picture…"), both | Qt::Key_G}};
}

RichBox::RichBox(Document& map, Pictures pictures, const QString& name, const QString& title,
                 std::function<QString()> read, const std::function<bool(const QString&)>& write)
    : TextBox(name, title, std::move(read), write), m_map(map), m_pictures(pictures) {
    constexpr int listIndent = 24;
    setDocument(new SealedDocument(this));
    document()->setIndentWidth(listIndent);
    followDocument();
    setAcceptRichText(true);
    new ReferenceHighlighter(this);
    RichBox::display({});
}

QString RichBox::typed() const {
    return markedUp(paragraphsOf(*document()));
}

void RichBox::display(const QString& text) {
    clear();
    QTextCursor cursor(document());
    cursor.setBlockFormat(paragraphFormat());
    insertParagraphs(cursor, paragraphsIn(text), [this](const QString& name) { return pictureNamed(name); });
    document()->clearUndoRedoStacks();
    moveCursor(QTextCursor::Start);
}

QImage RichBox::pictureNamed(const QString& name) const {
    const auto& pictures = m_map.map().kit().pictures;
    return m_pictures == Pictures::Yes && pictures.contains(name) ? decodePicture(pictures.at(name))
                                                                  : QImage();
}

void RichBox::insertFromMimeData(const QMimeData* source) {
    SealedDocument pasted;
    if (source->hasHtml())
        pasted.setHtml(source->html());
    else
        pasted.setPlainText(source->text());
    QTextCursor cursor = textCursor();
    if (source->hasHtml() || cursor.currentTable())
        insertParagraphs(cursor, paragraphsOf(pasted),
                         [this](const QString& name) { return pictureNamed(name); });
    else
        cursor.insertText(source->text());
    setTextCursor(cursor);
}

bool RichBox::offers(Formatting what) const {
    if (what == Formatting::Picture && m_pictures == Pictures::No)
        return false;
    return !textCursor().currentTable() || what < Formatting::Bullets || what == Formatting::AreaLink ||
           what == Formatting::CreatureLink;
}

bool RichBox::isIn(Formatting what) const {
    const QTextList* list = textCursor().currentList();
    const bool numbered = list && list->format().style() == QTextListFormat::ListDecimal;
    return (what == Formatting::Bold && fontWeight() >= QFont::DemiBold) ||
           (what == Formatting::Italic && fontItalic()) ||
           (what == Formatting::Bullets && list && !numbered) || (what == Formatting::Numbers && numbered);
}

void RichBox::apply(Formatting what) {
    if (!offers(what))
        return;
    switch (what) {
    case Formatting::Bold:
        return setFontWeight(isIn(what) ? QFont::Normal : QFont::Bold);
    case Formatting::Italic:
        return setFontItalic(!isIn(what));
    case Formatting::Bullets:
    case Formatting::Numbers:
        return toggleList(what == Formatting::Numbers);
    case Formatting::Table: {
        QTextCursor cursor = textCursor();
        cursor.beginEditBlock();
        cursor.movePosition(QTextCursor::EndOfBlock);
        insertTable(cursor, 2, 2);
        cursor.endEditBlock();
        return setTextCursor(cursor);
    }
    case Formatting::AreaLink:
        return linkToArea();
    case Formatting::CreatureLink:
        return linkToCreature();
    case Formatting::Picture:
        return addPicture();
    }
}

void RichBox::toggleList(bool numbered) {
    const bool off = isIn(numbered ? Formatting::Numbers : Formatting::Bullets);
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= cursor.selectionEnd(); block = block.next()) {
        QTextCursor within(block);
        leaveList(within);
    }
    if (!off)
        cursor.createList(numbered ? QTextListFormat::ListDecimal : QTextListFormat::ListDisc);
    cursor.endEditBlock();
}

/// Past the last cell comes a new row.
void RichBox::stepThroughTable(bool onwards) {
    QTextCursor cursor = textCursor();
    QTextTable* table = cursor.currentTable();
    if (const int place = cursor.position();
        onwards && table->cellAt(cursor).lastPosition() == table->lastPosition()) {
        table->appendRows(1);
        cursor.setPosition(place);
    }
    if (!cursor.movePosition(onwards ? QTextCursor::NextCell : QTextCursor::PreviousCell))
        cursor.setPosition(table->firstPosition() - 1);
    setTextCursor(cursor);
}

/// As with a list, Enter on an empty last row ends the table.
void RichBox::enterInTable() {
    QTextCursor cursor = textCursor();
    QTextTable* table = cursor.currentTable();
    const int last = table->rows() - 1;
    if (last == 0 || table->cellAt(cursor).row() < last ||
        table->lastPosition() - table->cellAt(last, 0).firstPosition() >= table->columns()) {
        stepThroughTable(true);
        return;
    }
    table->removeRows(last, 1);
    cursor.setPosition(table->lastPosition() + 1);
    setTextCursor(cursor);
}

void RichBox::linkToArea() {
    const std::vector<const Space*> areas = areasByNumber(m_map.map(), m_map.level());
    QStringList titles;
    for (const Space* area : areas)
        titles << excerpt(headingOf(m_map.map(), *area));
    if (areas.empty())
        Q_EMIT m_map.refused(Text::tr("This level has no area to link to."));
    else if (const auto chosen = askWhich(this, Text::tr("Link to an area"), titles)) {
        QTextCursor cursor = textCursor();
        const QString words = cursor.selectedText();
        const QString number = shownText(m_map.map(), referenceTo(areas.at(*chosen)->id));
        cursor.setPosition(cursor.selectionEnd());
        const bool joinedOn = document()->characterAt(cursor.position() - 1).isLetterOrNumber();
        cursor.insertText(words.isEmpty() ? (joinedOn ? " " : "") + number : QString(" (%1)").arg(number));
        setTextCursor(cursor);
    }
}

void RichBox::linkToCreature() {
    QStringList names;
    for (const Creature& creature : creaturesOf(m_map.map()))
        names << creature.name;
    names.sort(Qt::CaseInsensitive);
    if (names.isEmpty())
        Q_EMIT m_map.refused(Text::tr("The map has no creature to link to. Add one to an area first."));
    else if (const auto chosen = askWhich(this, Text::tr("Link to a creature"), names)) {
        QTextCursor cursor = textCursor();
        const QTextCharFormat link = formatOf({.creature = names.at(*chosen)});
        if (cursor.hasSelection())
            cursor.setCharFormat(link);
        else
            cursor.insertText(names.at(*chosen), link);
        cursor.setPosition(cursor.selectionEnd());
        setTextCursor(cursor);
        setCurrentCharFormat({});
    }
}

void RichBox::addPicture() {
    QString name;
    m_map.apply(Text::tr("Add a picture"), [&](Map& draft) { name = askForPicture(this, draft); });
    if (name.isEmpty())
        return;
    QTextCursor cursor = textCursor();
    insertParagraphs(cursor, {{.kind = Paragraph::Kind::Picture, .picture = name}, {}},
                     [this](const QString& each) { return pictureNamed(each); });
    setTextCursor(cursor);
}

Id RichBox::areaAt(QPoint place) const {
    const QTextCursor cursor = cursorForPosition(place);
    for (const auto& match : typedReference().globalMatch(cursor.block().text()))
        if (cursor.positionInBlock() >= match.capturedStart() &&
            cursor.positionInBlock() <= match.capturedEnd())
            for (const Space* area : areasByNumber(m_map.map(), m_map.level()))
                if (area->key->number == match.captured(1).toInt())
                    return area->id;
    return Id::None;
}

bool RichBox::event(QEvent* event) {
    const bool offered = event->type() == QEvent::ShortcutOverride;
    if (!offered && event->type() != QEvent::KeyPress)
        return TextBox::event(event);
    // These keys mean something else on the map, and Tab leaves the box.
    const auto* key = static_cast<QKeyEvent*>(event);
    if (offered && formattingFor(*key))
        event->accept();
    else if (!offered && textCursor().currentTable() &&
             (key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab))
        stepThroughTable(key->key() == Qt::Key_Tab);
    else
        return TextBox::event(event);
    return true;
}

bool RichBox::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return TextBox::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const Id area = areaAt(help->pos()); area != Id::None)
        tip = Text::tr("%1 (Ctrl+click goes there)").arg(headingOf(m_map.map(), area));
    if (const QString name = creatureAt(anchorAt(help->pos())); !name.isEmpty())
        for (const Creature& creature : creaturesOf(m_map.map()))
            if (creature.name.simplified() == name)
                tip = joined({name, detailsOf(creature)}, "\n");
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
    return true;
}

void RichBox::keyPressEvent(QKeyEvent* event) {
    QTextCursor cursor = textCursor();
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (const auto what = formattingFor(*event))
        return apply(*what);
    if (enter && cursor.currentTable())
        return enterInTable();
    if (enter && cursor.currentList() && cursor.block().text().isEmpty())
        return leaveList(cursor);
    // What is typed after a link is no part of it.
    if (QTextCursor next = cursor; currentCharFormat().isAnchor() && !cursor.hasSelection() &&
                                   (cursor.atBlockEnd() || (next.movePosition(QTextCursor::NextCharacter) &&
                                                            !next.charFormat().isAnchor())))
        setCurrentCharFormat({});
    TextBox::keyPressEvent(event);
}

void RichBox::mouseReleaseEvent(QMouseEvent* event) {
    TextBox::mouseReleaseEvent(event);
    if (const Id area = areaAt(event->pos()); area != Id::None && event->modifiers() == Qt::ControlModifier)
        m_map.reveal(area);
}

void RichBox::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->pos()));
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    menu->addSeparator();
    for (const FormattingCommand& command : formattingCommands())
        if (offers(command.what))
            menu->addAction(iconNamed(command.icon), command.title, command.keys,
                            [this, command] { apply(command.what); });
    if (QTextTable* table = textCursor().currentTable()) {
        const QTextTableCell cell = table->cellAt(textCursor());
        menu->addSeparator();
        menu->addAction(Text::tr("Add a row below"), [=] { table->insertRows(cell.row() + 1, 1); });
        menu->addAction(Text::tr("Add a column after"), [=] { table->insertColumns(cell.column() + 1, 1); });
        menu->addAction(Text::tr("Delete this row"), [=] { table->removeRows(cell.row(), 1); });
        menu->addAction(Text::tr("Delete this column"), [=] { table->removeColumns(cell.column(), 1); });
        menu->addAction(Text::tr("Delete the table"), [=] { table->removeRows(0, table->rows()); });
    }
    menu->exec(event->globalPos());
}

} // namespace pipdelve
