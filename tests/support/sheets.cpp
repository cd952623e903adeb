#include "tests/support/sheets.h"

#include "core/base/archive.h"

#include <QDate>

namespace pipdelve::test {

QByteArray asCsv(const Sheet& sheet, char separator) {
    QString text;
    for (QStringList row : sheet) {
        for (QString& cell : row)
            if (cell.contains(separator) || cell.contains('"') || cell.contains('\n'))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        text += row.join(separator) + "\r\n";
    }
    return text.toUtf8();
}

QByteArray asXlsx(const std::vector<Sheet>& sheets) {
    Archive archive{{"[Content_Types].xml", "<Types/>"},
                    {"xl/styles.xml",
                     "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>"}};
    QStringList strings;
    QString book;
    QString relations;
    for (int number = 0; const Sheet& sheet : sheets) {
        QString rows;
        for (int line = 0; const QStringList& row : sheet) {
            rows += QString("<row r='%1'>").arg(++line);
            for (char column = 'A'; const QString& cell : row) {
                const QDate date = QDate::fromString(cell, Qt::ISODate);
                QString rest = QString("t='s'><v>%1").arg(strings.size());
                if (cell.toInt() > 0)
                    rest = "><v>" + cell + ".0";
                if (date.isValid())
                    rest = QString("s='1'><v>%1").arg(QDate(1899, 12, 30).daysTo(date));
                strings << "<si><t>" + cell.toHtmlEscaped() + "</t></si>";
                rows += QString("<c r='%1%2' %3</v></c>").arg(column++).arg(line).arg(rest);
            }
            rows += "</row>";
        }
        archive[QString("xl/worksheets/sheet%1.xml").arg(++number)] =
            ("<worksheet><sheetData>" + rows + "</sheetData></worksheet>").toUtf8();
        book += QString("<sheet name='Sheet%1' r:id='rId%1'/>").arg(number);
        relations += QString("<Relationship Id='rId%1' Target='worksheets/sheet%1.xml'/>").arg(number);
    }
    archive["xl/sharedStrings.xml"] = ("<sst>" + strings.join("") + "</sst>").toUtf8();
    archive["xl/workbook.xml"] = ("<workbook xmlns:r='r'><sheets>" + book + "</sheets></workbook>").toUtf8();
    archive["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + relations + "</Relationships>").toUtf8();
    return zipped(archive);
}

QByteArray asOds(const std::vector<Sheet>& sheets) {
    QString text = "<office:document-content xmlns:office='o' xmlns:table='t' xmlns:text='x'>";
    for (const Sheet& sheet : sheets) {
        text += "<table:table table:name='Sheet'>";
        for (const QStringList& row : sheet) {
            text += "<table:table-row>";
            for (const QString& cell : row)
                text += "<table:table-cell><text:p>" + cell.toHtmlEscaped() + "</text:p></table:table-cell>";
            text += "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>";
        }
        text +=
            "<table:table-row table:number-rows-repeated='1048000'><table:table-cell/></table:table-row></table:table>";
    }
    return zipped({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                   {"content.xml", (text + "</office:document-content>").toUtf8()}});
}

} // namespace pipdelve::test
