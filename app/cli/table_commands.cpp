#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/table_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace pipdelve::cli {
namespace {

Tables ownTables(const Call& call) {
    return call.has("from") ? openMap(call.value("from")).kit().tables : Tables();
}

void list(const Call& call) {
    const Tables own = ownTables(call);
    QJsonArray all;
    for (const QString& name : tableNames(own)) {
        const auto entries = static_cast<int>(findTable(own, name)->size());
        if (call.has("json"))
            all << QJsonObject{{"name", name}, {"entries", entries}, {"own", own.contains(name)}};
        else
            print(name + '\t' + QString::number(entries));
    }
    if (call.has("json"))
        printJson({{"tables", all}});
}

void exportTable(const Call& call) {
    const QString output = call.required("output");
    checkNotAmong(output, {call.value("from")});
    const bool tabs = output.endsWith(".tsv", Qt::CaseInsensitive);
    checkEnding(output, tabs ? "tsv" : "csv");
    const Tables own = ownTables(call);
    const Table* table = findTable(own, call.operand(0).toLower());
    if (!table)
        throw RequestError(
            Text::tr("There is no table “%1”. See pipdelve-cli tables list.").arg(excerpt(call.operand(0))));
    writeFile(output, tableAsCsv(*table, tabs ? '\t' : ','));
}

void check(const Call& call) {
    const Table table = readTableFile(call.operand(0));
    Tables own = ownTables(call);
    own[QFileInfo(call.operand(0)).completeBaseName().toLower()] = table;
    try {
        checkTables(own);
    } catch (const RequestError& error) {
        throw FileError(error.message());
    }
    QJsonArray entries;
    for (const Entry& entry : table) {
        if (call.has("json"))
            entries << QJsonObject{{"weight", entry.weight}, {"text", entry.text}};
        else
            print(QString::number(entry.weight) + '\t' + QString(entry.text).replace('\n', ' '));
    }
    if (call.has("json"))
        printJson({{"entries", entries}});
}

} // namespace

void tables(const QStringList& words) {
    const QString action = words.value(0);
    if (action == "list")
        list({words.mid(1), {}, {"from"}, {"json"}});
    else if (action == "export")
        exportTable({words.mid(1), {"NAME"}, {"output", "from"}, {}});
    else if (action == "check")
        check({words.mid(1), {"FILE"}, {"from"}, {"json"}});
    else
        throw RequestError(
            Text::tr("tables is followed by list, export or check, not “%1”.").arg(excerpt(action)));
}

} // namespace pipdelve::cli
