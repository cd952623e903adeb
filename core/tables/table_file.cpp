#include "core/tables/table_file.h"

#include "core/base/text.h"
#include "core/tables/proposal.h"

namespace pipdelve {

Grids tablesIn(const QByteArray& bytes, Separator separator) {
    Grids grids = gridsIn(bytes, separator);
    for (const Grid& grid : std::exchange(grids.all, {})) {
        std::ranges::move(tablesWithin(grid), std::back_inserter(grids.all));
        spreadsheet::checkSize(0, 0, grids.all.size());
    }
    return grids;
}

Table parseTable(const QByteArray& bytes) {
    const Grid grid = tablesIn(bytes).all.at(0);
    return readBy(grid, propose(grid)).table;
}

QByteArray tableAsCsv(const Table& table, QChar separator) {
    QString csv = QChar(QChar::ByteOrderMark) + QString("Weight%1Text\r\n").arg(separator);
    for (const Entry& entry : table)
        csv += QString::number(entry.weight) + separator + '"' + guarded(entry.text).replace('"', "\"\"") +
               "\"\r\n";
    return csv.toUtf8();
}

QStringList oddsOf(const Table& table) {
    double sum = 0;
    for (const Entry& entry : table)
        sum += entry.weight;
    QStringList odds;
    for (const Entry& entry : table)
        odds << QString("%L1\u00A0%").arg(100 * entry.weight / std::max(sum, 1.0), 0, 'g', 3);
    return odds;
}

} // namespace pipdelve
