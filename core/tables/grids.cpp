#include "core/tables/grids.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

Grids gridsInAnyText(const QByteArray& bytes, Separator separator) {
    static const QRegularExpression json(
        R"(^\s*(\{\s*["}]|\[\s*(["{\]]|\[\s*["\d])|\[[\d\s,]+\]\s*$|(.*\n){1,6}[\s\[]*\{\s*"[^"\n]*"\s*:))");
    static const QRegularExpression markup(R"(^\s*<(!doctype|html|\?xml|table|svg|meta))",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList warnings;
    // The fence round what was copied from a chat or a wiki.
    static const QRegularExpression fence(R"(\A\s*\K```\w*(?=\n)|(?<=\n)```(?=\s*\z))");
    const QString text = decodeText(bytes, &warnings).remove(fence);
    if (const QString kind = kindOfFile(bytes);
        !kind.isEmpty() && !bytes.isEmpty() && (!bytes.trimmed().startsWith('<') || text.contains(markup)))
        throw FileError(Text::tr("This is %1, not a table.").arg(kind));
    if (text.contains(QChar::Null))
        throw FileError(Text::tr("This is not a text file, or it is UTF-16 with no mark. Save it as UTF-8."));
    Grids grids;
    if (separator == Separator::Found && text.contains(json)) {
        grids = spreadsheet::gridsInJson(text);
    } else {
        spreadsheet::checkSize(text.count('\n'), 1);
        const QChar between =
            QString(",;\t|").append(QChar()).at(std::max(0, static_cast<int>(separator) - 1));
        grids = separator == Separator::Found
                    ? spreadsheet::gridsInText(text)
                    : Grids{{{.rows = splitCells(text, between), .separator = between}}};
        grids.fromText = true;
    }
    grids.warnings = warnings + grids.warnings;
    return grids;
}

} // namespace

void spreadsheet::checkSize(std::int64_t rows, std::int64_t columns, std::size_t grids) {
    if (rows > std::int64_t{10} * limits::tableEntries)
        throw FileError(Text::tr("There are more than the limit of %L1 entries.").arg(limits::tableEntries));
    if (columns > limits::tableColumns || rows * columns > limits::tableCells)
        throw FileError(Text::tr("There are more than the limit of %L1 columns, or of %L2 cells.")
                            .arg(limits::tableColumns)
                            .arg(limits::tableCells));
    if (grids > limits::tablesInFile)
        throw FileError(Text::tr("There are more than the limit of %L1 tables.").arg(limits::tablesInFile));
}

Grids gridsIn(const QByteArray& bytes, Separator separator) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw FileError(
            Text::tr("This is an old or a locked workbook. Save it as xlsx, ods or CSV, with no password."));
    Grids grids =
        bytes.startsWith("PK\3\4") ? spreadsheet::gridsInWorkbook(bytes) : gridsInAnyText(bytes, separator);
    std::erase_if(grids.all, [](const Grid& grid) { return grid.rows.empty(); });
    if (grids.all.empty())
        throw FileError(Text::tr("The table is empty."));
    for (const Grid& grid : grids.all)
        spreadsheet::checkSize(std::ssize(grid.rows), grid.width(), grids.all.size());
    return grids;
}

} // namespace pipdelve
