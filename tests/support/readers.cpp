#include "tests/support/readers.h"

#include "core/base/archive.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/export/info.h"
#include "core/file/map_check.h"
#include "core/file/map_file.h"
#include "core/file/map_json.h"
#include "core/import/import.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/procedures/drop/throw.h"
#include "core/procedures/geomorph/records.h"
#include "core/render/thumbnail.h"
#include "core/rolling/exploring.h"
#include "core/tables/bestiary_file.h"
#include "core/tables/proposal.h"
#include "core/tables/table_file.h"
#include "core/views/view.h"

namespace pipdelve::test {
namespace {

bool accepts(const std::function<void()>& attempt) {
    try {
        attempt();
        return true;
    } catch (const Error&) {
        return false;
    }
}

void draw(const Map& map) {
    QStringList warnings;
    for (const View view : {View::Gm, map.lastId() % 2 == 0 ? View::Player : View::Explored})
        thumbnailOf(viewOf(map, view, warnings), map.levels().front(), {160, 160});
    for (const Id place : keyedOn(map, map.levels().front()))
        summaryOf(map, place);
}

/// The generators' own state is read only when a run goes on.
void rollOnce(const Map& map) {
    EnteredDice none;
    for (const Run& run : map.all<Run>())
        accepts([&, draft = map]() mutable {
            rollStep(draft, {.generator = run.generator, .run = run.id}, none);
        });
    if (map.game().party)
        accepts([&, draft = map]() mutable { Exploring(draft, {"cave"}, none).look(); });
}

bool tryMap(const std::function<Map()>& read, bool rolls) {
    Map map;
    if (!accepts([&] { map = read(); }))
        return false;
    draw(map);
    if (rolls)
        rollOnce(map);
    return true;
}

/// The journal's lines without their checksums, which no mutation would get past.
Map mapAfter(const QByteArrayList& differences) {
    Map map;
    for (const QByteArray& difference : differences)
        applyDifference(map, difference);
    checkMap(map);
    return map;
}

void drawFrom(const Tables& tables) {
    Discards discards;
    Dealer dealer(tables, discards, {});
    for (const auto& [name, table] : tables)
        dealer.draw(name);
}

bool tryTable(const std::function<Table()>& read) {
    Tables tables;
    if (!accepts([&] { checkTables(tables = {{"own", read()}}); }))
        return false;
    drawFrom(tables);
    return true;
}

/// Every grid of the file.
bool tryGrids(const QByteArray& bytes, bool asBestiary) {
    Grids grids;
    bool any = false;
    accepts([&] { grids = asBestiary ? gridsIn(bytes) : tablesIn(bytes); });
    for (const Grid& grid : grids.all)
        any = (asBestiary ? accepts([&] {
                  Random random(Stream{});
                  for (const Creature& creature : readBestiary(grid, proposeForBestiary(grid)).creatures)
                      headingOf({creature, rollAppearing(creature, random)}).append(detailsOf(creature));
              })
                          : tryTable([&] { return readBy(grid, propose(grid)).table; })) ||
              any;
    return any;
}

/// Names and contents in turn, between form feeds: no mutation would get past a zip's checksums.
QByteArray workbookOf(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    Archive archive;
    for (qsizetype i = 1; i < parts.size(); i += 2)
        archive[QString::fromLatin1(parts[i - 1].left(100))] = parts[i];
    QByteArray zip;
    accepts([&] { zip = zipped(archive); });
    return zip;
}

bool tryPack(const QByteArray& bytes) {
    Kit kit;
    if (!accepts([&] { kit = packIn({{"pack.json", bytes}}); }))
        return false;
    drawFrom(kit.tables);
    Map map = blankMap("x");
    map.setKit(kit);
    EnteredDice first{6, 6, 6, 6};
    accepts([&] { rollStep(map, {"geomorph"}, first); });
    for (const Piece& piece : kit.pieces)
        accepts([&] {
            Map draft = map;
            rollStep(draft, {.generator = "geomorph", .pick = geomorph::PiecePick{piece.name}}, first);
            map = draft;
        });
    draw(map);
    return true;
}

bool tryDice(const QString& text) {
    accepts([&] { parseEnteredDice(text); });
    accepts([&] { drop::parseFistful(text); });
    accepts([&] { drop::checkThrow(drop::parseThrow(text)); });
    return tryTable([&] { return Table{{text}}; });
}

} // namespace

QStringList readerNames() {
    return {"map",      "zip",  "journal", "pack",   "table", "workbook",
            "bestiary", "dice", "watabou", "donjon", "grid"};
}

bool tryReader(const QString& name, const QByteArray& bytes) {
    if (name == "map")
        return tryMap([&] { return mapIn({{"map.json", bytes}}); }, true);
    if (name == "zip")
        return tryMap([&] { return mapFromBytes(bytes); }, false);
    if (name == "journal")
        return tryMap([&] { return mapAfter(bytes.trimmed().split('\n')); }, true);
    if (name == "pack")
        return tryPack(bytes);
    if (name == "table" || name == "bestiary")
        return tryGrids(bytes, name == "bestiary");
    if (name == "workbook")
        return tryGrids(workbookOf(bytes), false);
    if (name == "dice")
        return tryDice(decodeText(bytes));
    // The imports are told apart by content, so these three differ only in the files that they start from.
    return tryMap(
        [&] {
            Map map = blankMap("x");
            importBytes(map, bytes, "Name");
            return map;
        },
        false);
}

} // namespace pipdelve::test
