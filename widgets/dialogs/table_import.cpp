#include "widgets/dialogs/table_import.h"

#include "core/base/text.h"
#include "core/tables/proposal.h"
#include "core/tables/table_file.h"
#include "widgets/dialogs/reading_dialog.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pipdelve {
namespace {

ReadingTarget::Preview previewOfTable(const Grid& grid, const Reading& reading, const Tables& own) {
    const ReadTable read = readBy(grid, reading);
    ReadingTarget::Preview preview{Text::tr("%n entry/entries", nullptr, static_cast<int>(read.table.size())),
                                   {Text::tr("Odds"), Text::tr("Weight"), Text::tr("Text")},
                                   {},
                                   read.warnings + bracesLeftIn(read.table, own)};
    const QStringList odds = oddsOf(read.table);
    for (const Entry& entry : read.table)
        preview.rows.push_back({odds[std::ssize(preview.rows)], QString::number(entry.weight), entry.text});
    return preview;
}

} // namespace

QString asTableName(const QString& title) {
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    return title.left(60).toLower().replace(unfit, " ").trimmed().replace(' ', '-');
}

QString importTables(QWidget* parent, Tables& own, const QString& into, const QString& intoTitle,
                     const QString& fileName, const QByteArray& bytes) {
    enum Answer { Add, Replace };
    const QString quoted = excerpt(intoTitle).replace('&', "&&");
    ReadingDialog dialog(
        parent, Text::tr("Import entries"), bytes,
        {{tableRoles.begin(), tableRoles.end()},
         tablesIn,
         qOverload<const Grid&>(propose),
         qOverload<const Grid&, std::optional<std::size_t>>(propose),
         [&](const Grid& grid, const Reading& reading) { return previewOfTable(grid, reading, own); },
         {Text::tr("Add to “%1”").arg(quoted), Text::tr("Replace “%1”").arg(quoted),
          Text::tr("As a new table")},
         Text::tr("All that are ticked, as new tables")});
    if (dialog.exec() != QDialog::Accepted)
        return {};
    Tables changed = own;
    QString shown;
    for (const auto& [grid, reading] : dialog.taken()) {
        const QString wanted =
            asTableName(grid.name.isEmpty() ? QFileInfo(fileName).completeBaseName() : grid.name);
        QString name = dialog.answer() > Replace ? wanted : into;
        for (int copy = 2; dialog.answer() > Replace && (name.isEmpty() || findTable(changed, name)); ++copy)
            name = joined({wanted, QString::number(copy)}, "-");
        Table table = dialog.answer() == Add ? *findTable(changed, name) : Table();
        std::ranges::copy(readBy(grid, reading).table, std::back_inserter(table));
        changed[name] = table;
        shown = shown.isEmpty() ? name : shown;
    }
    own = changed;
    return shown;
}

} // namespace pipdelve
