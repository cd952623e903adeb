#pragma once

#include "core/map/markup.h"

#include <QTextDocument>

class QTextBlockFormat;
class QTextCharFormat;
class QTextCursor;
class QTextTable;

/// Between Qt's text document and the marked-up text that a map keeps.
namespace pipdelve {

/// A document that loads nothing, whatever it names. Qt's own would open any file.
class SealedDocument : public QTextDocument {
public:
    using QTextDocument::QTextDocument;

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

/// Only bold, italics, lists, tables, links to creatures and the names of pictures are kept.
std::vector<Paragraph> paragraphsOf(const QTextDocument& document);

/// Of a picture by its name. Null for one that is to be left out.
using PictureSource = std::function<QImage(const QString&)>;
/// Within a table, it all goes into the one cell.
void insertParagraphs(QTextCursor& cursor, const std::vector<Paragraph>& paragraphs,
                      const PictureSource& pictures);

QTextBlockFormat paragraphFormat();
QTextCharFormat formatOf(const Phrase& phrase);
/// The name, if this is what a link to a creature leads to.
QString creatureAt(const QString& address);
/// The cursor comes to its first cell.
QTextTable* insertTable(QTextCursor& cursor, int rows, int columns);
/// Takes the cursor's paragraph out of any list.
void leaveList(QTextCursor& cursor);

} // namespace pipdelve
