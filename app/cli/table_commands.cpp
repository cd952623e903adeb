#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/table_file.h"

#include "app/cli/reading.h"
#include "core/rolling/shelves.h"
#include "core/tables/proposal.h"
#include <QFileInfo>
#include <QJsonArray>

namespace pipdelve::cli {
namespace {

Tables ownTables(const Call& call) {
    return call.has("from") ? openMap(call.value("from")).kit().tables : Tables();
}

void list(const Call& call) {
    const Tables own = ownTables(call);
    std::map<QString, QString> titles;
    for (const Shelf& shelf : shelvesOf(own))
        for (const auto& [name, title] : shelf.tables)
            titles[name] = title;
    QJsonArray all;
    for (const QString& name : tableNames(own)) {
        const auto entries = static_cast<int>(findTable(own, name)->size());
        if (call.has("json"))
            all << QJsonObject{
                {"name", name}, {"title", titles[name]}, {"entries", entries}, {"own", own.contains(name)}};
        else
            print(name + '\t' + QString::number(entries));
    }
    if (call.has("json"))
        printJson({{"tables", all}});
}

void writeTable(const Table& table, const QString& output, const QStringList& inputs) {
    checkNotAmong(output, inputs);
    const bool tabs = output.endsWith(".tsv", Qt::CaseInsensitive);
    checkEnding(output, tabs ? "tsv" : "csv");
    writeFile(output, tableAsCsv(table, tabs ? '\t' : ','));
}

void exportTable(const Call& call) {
    const QString output = call.required("output");
    const Tables own = ownTables(call);
    const Table* table = findTable(own, call.operand(0).toLower());
    if (!table)
        throw RequestError(
            Text::tr("There is no table “%1”. See pipdelve-cli tables list.").arg(excerpt(call.operand(0))));
    writeTable(*table, output, {call.value("from")});
}

QJsonArray entriesAsJson(const Table& table) {
    QJsonArray entries;
    for (const Entry& entry : table)
        entries << QJsonObject{{"weight", entry.weight}, {"text", entry.text}};
    return entries;
}

QJsonObject readingAsJson(const TableFile& file) {
    const std::optional<std::size_t> heading = file.reading.heading;
    QJsonArray columns;
    for (const Role role : file.reading.columns)
        columns << nameOf(role);
    QJsonObject whole{
        {"entries", entriesAsJson(file.read.table)},
        {"warnings", QJsonArray::fromStringList(file.read.warnings)},
        {"reading",
         QJsonObject{{"heading",
                      heading ? QJsonValue(file.grids.all[file.picked].rows[*heading].line) : QJsonValue()},
                     {"columns", columns},
                     {"dice", file.reading.dice}}}};
    QJsonArray tables;
    for (const Grid& grid : file.grids.all) {
        QJsonObject table{{"name", grid.name}, {"entries", QJsonArray()}};
        try {
            const ReadTable read =
                std::cmp_equal(tables.size(), file.picked) ? file.read : readBy(grid, propose(grid));
            table["entries"] = entriesAsJson(read.table);
            table["warnings"] = QJsonArray::fromStringList(read.warnings);
        } catch (const FileError& error) {
            table["warnings"] = QJsonArray{error.message()};
        }
        tables << table;
    }
    if (tables.size() > 1)
        whole["tables"] = tables;
    return whole;
}

void showReading(const TableFile& file) {
    for (std::size_t i = 0; i < file.grids.all.size() && file.grids.all.size() > 1; ++i)
        print(
            QString("%1 %2. %3")
                .arg(i == file.picked ? "*" : " ", QString::number(i + 1), excerpt(file.grids.all[i].name)));
    const Grid& grid = file.grids.all[file.picked];
    const std::optional<std::size_t> heading = file.reading.heading;
    print(heading ? Text::tr("Heading: row %1").arg(grid.rows[*heading].line) : Text::tr("No heading"));
    for (qsizetype c = 0; c < std::ssize(file.reading.columns); ++c)
        print(QString("%1\t%2\t%3")
                  .arg(letterOfColumn(c), nameOf(file.reading.columns[c]),
                       heading ? excerpt(grid.rows[*heading].cells.value(c)) : QString()));
    if (!file.reading.dice.isEmpty())
        print(Text::tr("Rolled on %1").arg(file.reading.dice));
    print({});
}

void checkTable(const Call& call) {
    TableFile file(call, call.operand(0));
    const Table& table = file.read.table;
    Tables own = ownTables(call);
    own[QFileInfo(call.operand(0)).completeBaseName().toLower()] = table;
    try {
        checkTables(own);
    } catch (const RequestError& error) {
        throw FileError(error.message());
    }
    file.read.warnings += bracesLeftIn(table, own);
    if (call.has("output"))
        writeTable(table, call.value("output"), {call.operand(0), call.value("from")});
    std::ranges::for_each(file.read.warnings, warn);
    if (call.has("json"))
        return printJson(readingAsJson(file));
    if (call.has("show"))
        showReading(file);
    const QStringList odds = oddsOf(table);
    for (std::size_t i = 0; i < table.size(); ++i)
        print(joined({call.has("show") ? odds[static_cast<qsizetype>(i)] : QString(),
                      QString::number(table[i].weight), QString(table[i].text).replace('\n', ' ')},
                     "\t"));
}

} // namespace

void tables(const QStringList& words) {
    const QString action = words.value(0);
    if (action == "list")
        list({words.mid(1), {}, {"from"}, {"json"}});
    else if (action == "export")
        exportTable({words.mid(1), {"NAME"}, {"output", "from"}, {}});
    else if (action == "check")
        checkTable({words.mid(1),
                    {"FILE"},
                    readingOptions() << "from" << "rolled-on" << "output",
                    {"json", "show"}});
    else
        throw RequestError(
            Text::tr("tables is followed by list, export or check, not “%1”.").arg(excerpt(action)));
}

void bestiary(const QStringList& words) {
    if (words.value(0) != "check")
        throw RequestError(Text::tr("bestiary is followed by check, not “%1”.").arg(excerpt(words.value(0))));
    const Call call(words.mid(1), {"FILE"}, readingOptions(), {"json"});
    const ReadBestiary read = bestiaryFile(call, call.operand(0));
    std::ranges::for_each(read.warnings, warn);
    QJsonArray all;
    for (std::size_t i = 0; i < read.creatures.size(); ++i) {
        const Creature& creature = read.creatures[i];
        QJsonObject stats;
        QStringList cells{creature.name};
        for (const auto& [label, text] : read.cells[i]) {
            stats[label] = text;
            cells << label + ": " + text.simplified();
        }
        all << QJsonObject{{"name", creature.name},
                           {"xp", creature.xp ? QJsonValue(*creature.xp) : QJsonValue()},
                           {"stats", stats},
                           {"kind", creature.kind},
                           {"appearing", creature.appearing},
                           {"tactics", creature.tactics}};
        if (!call.has("json"))
            print(cells.join('\t'));
    }
    if (call.has("json"))
        printJson({{"creatures", all}, {"warnings", QJsonArray::fromStringList(read.warnings)}});
}

} // namespace pipdelve::cli
