#include "widgets/writing/rich_text.h"

#include <QTextList>
#include <QTextTable>

#include <span>

namespace pipdelve {
namespace {

using Kind = Paragraph::Kind;

constexpr auto creatureScheme = "creature:";

Kind kindOf(const QTextBlock& block) {
    const QTextList* list = block.textList();
    if (!list)
        return Kind::Plain;
    return list->format().style() <= QTextListFormat::ListDecimal ? Kind::Numbered : Kind::Bullet;
}

/// A line break or a picture within it starts a further paragraph.
void addBlock(std::vector<Paragraph>& paragraphs, const QTextBlock& block) {
    paragraphs.push_back({kindOf(block)});
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        const QTextCharFormat format = each.fragment().charFormat();
        if (format.isImageFormat()) {
            for (int i = 0; i < each.fragment().length(); ++i) {
                if (paragraphs.back().kind != Kind::Picture && paragraphs.back().words().empty())
                    paragraphs.pop_back();
                paragraphs.push_back({.kind = Kind::Picture, .picture = format.toImageFormat().name()});
            }
            continue;
        }
        bool broken = paragraphs.back().kind == Kind::Picture;
        for (QString text : each.fragment().text().split(QChar::LineSeparator)) {
            if (std::exchange(broken, true))
                paragraphs.emplace_back();
            if (!text.remove(QChar::ObjectReplacementCharacter).isEmpty())
                paragraphs.back().words().push_back({text, format.fontWeight() >= QFont::DemiBold,
                                                     format.fontItalic(), creatureAt(format.anchorHref())});
        }
    }
}

Phrases inOneLine(const std::vector<Paragraph>& paragraphs) {
    Phrases words;
    for (const Paragraph& paragraph : paragraphs)
        for (const Phrases& cell : paragraph.cells) {
            if (!words.empty() && !cell.empty())
                words.push_back({" "});
            words.insert(words.end(), cell.begin(), cell.end());
        }
    return words;
}

std::vector<Paragraph> paragraphsFrom(QTextFrame::iterator each) {
    std::vector<Paragraph> paragraphs;
    for (; !each.atEnd(); ++each) {
        const auto* table = qobject_cast<const QTextTable*>(each.currentFrame());
        if (!each.currentFrame())
            addBlock(paragraphs, each.currentBlock());
        else if (!table)
            std::ranges::move(paragraphsFrom(each.currentFrame()->begin()), std::back_inserter(paragraphs));
        for (int row = 0; table && row < table->rows(); ++row) {
            Paragraph line{Kind::Row, {}};
            for (int column = 0; column < table->columns(); ++column) {
                const QTextTableCell cell = table->cellAt(row, column);
                line.cells.push_back(cell.isValid() && cell.row() == row && cell.column() == column
                                         ? inOneLine(paragraphsFrom(cell.begin()))
                                         : Phrases());
            }
            paragraphs.push_back(std::move(line));
        }
    }
    return paragraphs;
}

void insertWords(QTextCursor& cursor, const Phrases& words) {
    for (const Phrase& phrase : words)
        cursor.insertText(phrase.text, formatOf(phrase));
}

void insertRows(QTextCursor& cursor, std::span<const Paragraph> rows) {
    const std::size_t columns =
        std::ranges::max(rows, {}, [](const Paragraph& row) { return row.cells.size(); }).cells.size();
    const QTextTable* table = insertTable(cursor, static_cast<int>(rows.size()), static_cast<int>(columns));
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column < rows[row].cells.size(); ++column) {
            QTextCursor cell =
                table->cellAt(static_cast<int>(row), static_cast<int>(column)).firstCursorPosition();
            insertWords(cell, rows[row].cells[column]);
        }
    cursor.setPosition(table->lastPosition() + 1);
}

void insertPicture(QTextCursor& cursor, const QString& name, const QImage& image) {
    constexpr QSize largest(340, 260);
    const QImage shown =
        image.scaled(image.size().boundedTo(largest), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(name), shown);
    cursor.insertImage(name);
}

} // namespace

QVariant SealedDocument::loadResource(int type, const QUrl& /*name*/) {
    // With nothing at all, Qt would go on to look for a file.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return type == ImageResource ? QVariant(blank) : QVariant(QString(" "));
}

std::vector<Paragraph> paragraphsOf(const QTextDocument& document) {
    std::vector<Paragraph> paragraphs = paragraphsFrom(document.rootFrame()->begin());
    // A document cannot begin or end with a table.
    if (paragraphs.size() > 1 && paragraphs.front() == Paragraph() && paragraphs[1].kind == Kind::Row)
        paragraphs.erase(paragraphs.begin());
    if (paragraphs.size() > 1 && paragraphs.back() == Paragraph() &&
        paragraphs[paragraphs.size() - 2].kind == Kind::Row)
        paragraphs.pop_back();
    return paragraphs;
}

void insertParagraphs(QTextCursor& cursor, const std::vector<Paragraph>& paragraphs,
                      const PictureSource& pictures) {
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const bool inCell = cursor.currentTable() != nullptr;
    if (inCell)
        insertWords(cursor, inOneLine(paragraphs));
    bool fresh = true; // the paragraph that the cursor is in can take the next
    QTextList* list = nullptr;
    for (auto each = paragraphs.begin(); !inCell && each != paragraphs.end(); ++each) {
        const QImage image = each->kind == Kind::Picture ? pictures(each->picture) : QImage();
        if (each->kind == Kind::Picture && image.isNull())
            continue;
        if (each->kind == Kind::Row) {
            const auto end = std::find_if(each, paragraphs.end(),
                                          [](const Paragraph& row) { return row.kind != Kind::Row; });
            insertRows(cursor, {each, end});
            each = std::prev(end);
            std::tie(fresh, list) = std::pair(true, nullptr);
            continue;
        }
        if (!std::exchange(fresh, false) || (each->kind != Kind::Plain && !cursor.atBlockStart()))
            cursor.insertBlock(paragraphFormat(), QTextCharFormat());
        const auto style =
            each->kind == Kind::Bullet ? QTextListFormat::ListDisc : QTextListFormat::ListDecimal;
        if (each->kind != Kind::Bullet && each->kind != Kind::Numbered)
            list = nullptr;
        else if (list && list->format().style() == style)
            list->add(cursor.block());
        else
            list = cursor.createList(style);
        if (!image.isNull())
            insertPicture(cursor, each->picture, image);
        insertWords(cursor, each->words());
    }
    cursor.endEditBlock();
}

QTextBlockFormat paragraphFormat() {
    QTextBlockFormat format;
    format.setTopMargin(3);
    return format;
}

QTextCharFormat formatOf(const Phrase& phrase) {
    QTextCharFormat format;
    format.setFontWeight(phrase.bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(phrase.italic);
    if (!phrase.creature.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(creatureScheme + phrase.creature);
        format.setFontUnderline(true);
    }
    return format;
}

QString creatureAt(const QString& address) {
    return address.startsWith(creatureScheme) ? address.section(':', 1) : QString();
}

QTextTable* insertTable(QTextCursor& cursor, int rows, int columns) {
    QTextTableFormat format;
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Qt::gray);
    format.setBorderCollapse(true);
    format.setCellPadding(3);
    format.setCellSpacing(0);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QTextTable* table = cursor.insertTable(rows, columns, format);
    QTextCursor after = cursor;
    after.setPosition(table->lastPosition() + 1);
    leaveList(after);
    return table;
}

void leaveList(QTextCursor& cursor) {
    if (QTextList* list = cursor.currentList()) {
        list->remove(cursor.block());
        cursor.setBlockFormat(paragraphFormat());
    }
}

} // namespace pipdelve
