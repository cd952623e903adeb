#include "core/tables/grids.h"

#include "core/base/archive.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDate>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace pipdelve::spreadsheet {
namespace {

/// Calls `visit` at the start of each element that it has not itself read past.
void forEachElement(const Archive& archive, const QString& entry,
                    const std::function<void(QXmlStreamReader&)>& visit) {
    const auto found = archive.find(entry);
    QXmlStreamReader xml(found == archive.end() ? QByteArray() : found->second);
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD)
        if (xml.isStartElement())
            visit(xml);
    if (xml.hasError() || xml.isDTD())
        throw FileError(Text::tr("The workbook is damaged in “%1”.").arg(excerpt(entry)));
}

/// In any namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

/// Fills sheets with cells, within the limits: a few bytes can repeat one a million times.
class Sheets {
public:
    void start(const QString& name) {
        grids.all.push_back({.name = name});
        checkSize(0, 0, grids.all.size());
    }

    void put(std::int64_t line, std::int64_t column, const QString& text) {
        if (text.trimmed().isEmpty() || grids.all.empty())
            return;
        std::vector<Row>& rows = grids.all.back().rows;
        checkSize(std::ssize(rows), column + 1);
        if (rows.empty() || rows.back().line != line)
            rows.push_back({static_cast<int>(std::min<std::int64_t>(line, std::numeric_limits<int>::max()))});
        QStringList& cells = rows.back().cells;
        m_size += text.size() + 30 * std::max<std::int64_t>(1, column + 1 - cells.size());
        if (m_size > limits::importBytes)
            checkSize(1, limits::tableCells);
        cells.resize(std::max<qsizetype>(cells.size(), column + 1));
        cells[column] = text.trimmed().replace("\r\n", "\n");
    }

    Grids grids;

private:
    std::int64_t m_size = 0;
};

class Xlsx {
public:
    explicit Xlsx(const Archive& archive) : m_archive(archive) {}

    Grids read() {
        if (m_archive.contains("xl/sharedStrings.xml"))
            forEachElement(m_archive, "xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
                if (xml.name() == u"si")
                    m_strings << textIn(xml);
            });
        if (m_archive.contains("xl/styles.xml"))
            readStyles();
        std::map<QString, QString> targets;
        forEachElement(m_archive, "xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            targets[attributeOf(xml, u"Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        forEachElement(m_archive, "xl/workbook.xml", [&](const QXmlStreamReader& xml) {
            if (xml.name() != u"sheet")
                return;
            m_sheets.start(attributeOf(xml, u"name"));
            readSheet(std::exchange(targets[attributeOf(xml, u"id")], {}));
        });
        return m_sheets.grids;
    }

private:
    enum class Shown { Number, Percent, Date };

    /// Of a string or a cell, without its formula and its phonetic guide.
    static QString textIn(QXmlStreamReader& xml) {
        QString text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
                text += xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"rPh")
                xml.skipCurrentElement();
            else
                depth += (xml.isStartElement() ? 1 : 0) - (xml.isEndElement() ? 1 : 0);
        }
        return text.remove("_x000D_");
    }

    void readStyles() {
        static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.|General)");
        std::map<int, QString> codes{{9, "%"},  {10, "%"}, {14, "d"}, {15, "d"},
                                     {16, "d"}, {17, "y"}, {22, "d"}};
        bool ofCells = false;
        forEachElement(m_archive, "xl/styles.xml", [&](const QXmlStreamReader& xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt")
                codes[id] = attributeOf(xml, u"formatCode").remove(literal).toLower();
            if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs")
                ofCells = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && ofCells)
                m_styles.push_back(codes[id].contains('d') || codes[id].contains('y')
                                       ? Shown::Date
                                       : (codes[id].contains('%') ? Shown::Percent : Shown::Number));
        });
    }

    /// A range such as 1-3 that was taken for a date must not pass for the number 45,294.
    QString numberAs(const QString& stored, std::size_t style) const {
        const Shown shown = style < m_styles.size() ? m_styles[style] : Shown::Number;
        const double value = stored.toDouble();
        if (shown == Shown::Date && std::abs(value) < 1e6)
            return QDate(1899, 12, 30).addDays(std::llround(value)).toString(Qt::ISODate);
        return shown == Shown::Percent ? QString::number(value * 100, 'g', 12) + '%'
                                       : QString::number(value, 'g', 12);
    }

    void readSheet(const QString& entry) {
        std::int64_t line = 0;
        std::int64_t column = -1;
        forEachElement(m_archive, entry, [&](QXmlStreamReader& xml) {
            const QString place = attributeOf(xml, u"r");
            if (xml.name() == u"row") {
                line = place.isEmpty() ? line + 1 : place.toInt();
                column = -1;
            }
            if (xml.name() != u"c")
                return;
            std::int64_t named = 0;
            for (const QChar letter : place.left(4))
                named = letter >= 'A' && letter <= 'Z' ? named * 26 + letter.unicode() - 'A' + 1 : named;
            column = named > 0 ? named - 1 : column + 1;
            const QString type = attributeOf(xml, u"t");
            const std::size_t style = attributeOf(xml, u"s").toUInt();
            const QString stored = textIn(xml);
            if (stored.isEmpty())
                return;
            if (type == "s" && (stored.toInt() < 0 || stored.toInt() >= m_strings.size()))
                xml.raiseError();
            m_sheets.put(line, column,
                         type == "s" ? m_strings.value(stored.toInt())
                                     : (type.isEmpty() || type == "n" ? numberAs(stored, style) : stored));
        });
    }

    const Archive& m_archive;
    QStringList m_strings;
    std::vector<Shown> m_styles;
    Sheets m_sheets;
};

/// As it is shown, without its comment.
QString textOfOdsCell(QXmlStreamReader& xml) {
    constexpr int mostSpaces = 100;
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"annotation") {
            xml.skipCurrentElement();
            continue;
        }
        depth += (xml.isStartElement() ? 1 : 0) - (xml.isEndElement() ? 1 : 0);
        if (xml.isCharacters() && depth > 1)
            text += xml.text();
        if (xml.isStartElement() && (xml.name() == u"p" || xml.name() == u"line-break"))
            text += '\n';
        if (xml.isStartElement() && (xml.name() == u"s" || xml.name() == u"tab"))
            text += QString(std::clamp(attributeOf(xml, u"c").toInt(), 1, mostSpaces), ' ');
    }
    return text;
}

/// Returns its filled cells by their columns.
std::map<std::int64_t, QString> odsRow(QXmlStreamReader& xml) {
    std::map<std::int64_t, QString> cells;
    for (std::int64_t column = 0; xml.readNextStartElement();) {
        const int repeats = std::max(1, attributeOf(xml, u"number-columns-repeated").toInt());
        const QString date = attributeOf(xml, u"date-value");
        const QString text = textOfOdsCell(xml);
        for (int i = 0; i < repeats && !text.trimmed().isEmpty(); ++i) {
            checkSize(1, column + i + 1);
            cells[column + i] = date.isEmpty() ? text : date;
        }
        column += repeats;
    }
    return cells;
}

Grids gridsInOds(const Archive& archive) {
    Sheets sheets;
    std::int64_t line = 1;
    forEachElement(archive, "content.xml", [&](QXmlStreamReader& xml) {
        if (xml.name() == u"table") {
            sheets.start(attributeOf(xml, u"name"));
            line = 1;
        }
        if (xml.name() != u"table-row")
            return;
        const int repeats = std::max(1, attributeOf(xml, u"number-rows-repeated").toInt());
        const auto cells = odsRow(xml);
        for (int i = 0; i < repeats && !cells.empty() && !sheets.grids.all.empty(); ++i)
            for (const auto& [column, text] : cells)
                sheets.put(line + i, column, text);
        line += repeats;
    });
    return sheets.grids;
}

} // namespace

Grids gridsInWorkbook(const QByteArray& zip) {
    Archive archive;
    try {
        archive = unzipped(zip);
    } catch (const FileError& error) {
        throw FileError(Text::tr("It seems to be a workbook, but %1").arg(error.message()));
    }
    if (archive.contains("xl/workbook.xml"))
        return Xlsx(archive).read();
    if (archive.contains("content.xml"))
        return gridsInOds(archive);
    throw FileError(Text::tr("This is a zip archive, but no xlsx or ods workbook."));
}

} // namespace pipdelve::spreadsheet
