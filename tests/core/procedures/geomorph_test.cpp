#include "core/file/map_check.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/symbols.h"
#include "core/procedures/geomorph/editing.h"
#include "core/procedures/geomorph/lattice.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"
#include "core/procedures/geomorph/rules.h"
#include "core/rolling/arranging.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

QString matchingFault(const Map& map) {
    std::set<Block> blocks;
    std::set<QString> specials;
    for (const Space& area : areasOf(map)) {
        const Piece laid = geomorph::laidOut(area);
        if (laid.special && !specials.insert(laid.name).second)
            return "a special room came up twice";
        for (const Block block : laid.blocks)
            if (!blocks.insert(block).second)
                return "a block is used twice";
        for (const Link& link : map.of<Link>(area.id))
            if (!geomorph::onLattice(link.from(area.id)) ||
                !geomorph::mayOpen(laid, BlockSide::of(link.from(area.id))))
                return "a link is not at a side that may open";
    }
    for (const Exit& exit : openExits(map, topOf(map)))
        if (blocks.contains(BlockSide::of(exit.portal).across().block))
            return "an opening faces a wall";
    return {};
}

} // namespace

class GeomorphTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDeckHasSixtyDistinctSoundPiecesAndTwelveSpecialRooms() {
        std::set<QString> shapes;
        int special = 0;
        for (const Piece& piece : geomorph::builtInPieces()) {
            QVERIFY2(piecesOf(piece.floor).size() == 1, qPrintable(piece.name));
            for (const BlockSide& side : piece.sides)
                QVERIFY2(stubLength(piece.floor, side.portal()), qPrintable(piece.name));
            for (const Form& form : piece.features)
                QVERIFY(!std::holds_alternative<Symbol>(form) || findSymbol(std::get<Symbol>(form).name));
            special += piece.special && !piece.key.readAloud.isEmpty() ? 1 : 0;
            // Turning or mirroring changes none of these.
            if (!piece.special)
                shapes.insert(QString("%1 %2 %3")
                                  .arg(area(piece.floor), 0, 'f', 1)
                                  .arg(length(unrolled(piece.floor.front())), 0, 'f', 1)
                                  .arg(piece.features.size()));
        }
        QVERIFY(shapes.size() >= 60);
        QVERIFY(special >= 12);
        QCOMPARE(refusalOf([] { checkKit({.pieces = geomorph::builtInPieces()}); }), "no refusal");
    }

    void diceAreReadForSidesThenDoorsThenArenas() {
        // North and south open; a door jammed open and a locked one; a hazardous block.
        const Map map = rolled("geomorph", "x", {}, {4, 3, 6, 1, 2, 1, 5, 9}, 1);
        const std::vector<Exit> exits = openExits(map, topOf(map));
        QCOMPARE(exits.size(), 2U);
        QVERIFY(exits[0].portal.out == (Point{0, -1}) && exits[0].door->type == DoorType::JammedOpen);
        QVERIFY(exits[1].portal.out == (Point{0, 1}) && exits[1].door->type == DoorType::Locked);
        QCOMPARE(factsOf(areasOf(map)[0]).value("arenas"), QJsonValue(QJsonArray{"hazardous"}));
    }

    void theLastOpeningIsNotWalledUpEarly() {
        const Map map = rolled("geomorph", "x", {}, {1, 1, 1, 1}, 1);
        QCOMPARE(openExits(map, topOf(map)).size(), 1U);
        VERIFY_CONTAINS(map.all<Roll>().last()->text, "kept open");
    }

    void openingsDoorsAndArenasComeUpAtTheRulesOdds() {
        EnteredDice none;
        Dice dice(Stream::of("odds"), none);
        constexpr int rolls = 72'000;
        std::map<QString, double> seen;
        for (int i = 0; i < rolls; ++i) {
            seen["opening"] += geomorph::rollOpening(dice) ? 72.0 / rolls : 0;
            seen[nameOf(geomorph::rollDoor(dice).type)] += 72.0 / rolls;
            seen["room " + nameOf(geomorph::rollArena(dice, false))] += 72.0 / rolls;
            seen["hall " + nameOf(geomorph::rollArena(dice, true))] += 72.0 / rolls;
        }
        const std::map<QString, int> in72{
            {"opening", 36},    {"doorway", 12},      {"open", 10},           {"jammed-open", 2},
            {"closed", 20},     {"jammed-closed", 4}, {"locked", 24},         {"room tight", 6},
            {"room dense", 12}, {"room neutral", 30}, {"room hazardous", 12}, {"room open", 12},
            {"hall tight", 30}, {"hall dense", 12},   {"hall neutral", 18},   {"hall hazardous", 12}};
        QCOMPARE(seen.size(), in72.size());
        for (const auto& [name, expected] : in72)
            QVERIFY2(std::abs(seen[name] - expected) < 0.5, qPrintable(name));
    }

    void everyOpeningIsMatchedAndNoBlockIsUsedTwice() {
        QCOMPARE(faultOverSeeds(seedCount(60),
                                [](const QString& seed) {
                                    const Map map = rolled("geomorph", seed, {{"look", "mixed"}});
                                    return map.areaCount() < 8 ? "too few areas"
                                                               : layoutFault(map) + matchingFault(map);
                                }),
                 QString());
    }

    void aPickedPieceIsLaid() {
        Map map = rolled("geomorph", "x", {}, {4, 1, 1, 1}, 1);
        EnteredDice none;
        rollStep(map, {.generator = "geomorph", .pick = geomorph::PiecePick{"Great room"}}, none);
        QCOMPARE(factsOf(areasOf(map)[1]).value("blocks").toArray().size(), 4);
    }

    void aDraggedPieceStaysJoinedAndMatchesUpWhenItComesBack() {
        Map map = rolled("geomorph", "x", {}, {1, 4, 1, 1, 5, 5}, 1);
        EnteredDice walls{1, 1, 1};
        rollStep(map,
                 {.generator = "geomorph",
                  .options = {{"min-areas", "0"}},
                  .pick = geomorph::PiecePick{"Small round room"}},
                 walls);
        const Id round = areasOf(map)[1].id;
        arrange(map, {round}, Transform::moving({10, 5}));
        QCOMPARE(factsOf(map.space(round)).value("blocks"),
                 QJsonValue(QJsonArray{QJsonValue(QJsonArray{3, 1})}));
        QCOMPARE(layoutFault(map), QString());
        arrange(map, {round}, Transform::moving({-10, -5}));
        QCOMPARE(map.all<Space>().size(), 2);
        QVERIFY(map.all<Link>().begin()->door == Door{DoorType::Locked});
        QCOMPARE(matchingFault(map), QString());
    }

    void turningAndSwappingKeepEveryLink() {
        QCOMPARE(faultOverSeeds(12,
                                [](const QString& seed) {
                                    Map map = rolled("geomorph", seed, {{"max-areas", "10"}});
                                    const int links = map.all<Link>().size();
                                    int changed = 0;
                                    for (const Space& area : areasOf(map)) {
                                        const auto contents = [&] {
                                            return std::pair(map.of<Feature>(area.id).size(),
                                                             map.space(area.id).key->readAloud);
                                        };
                                        const auto before = contents();
                                        changed += turnPieceInPlace(map, {area.id}, false) ? 1 : 0;
                                        if (contents() != before)
                                            return QString("turning changed the contents");
                                        actOnRun(map, area.origin.run, [&](Step& step, const Generator&) {
                                            changed += geomorph::swapPiece(
                                                           step, area.id,
                                                           geomorph::pieceNamed({}, "Whole block room"))
                                                           ? 1
                                                           : 0;
                                        });
                                    }
                                    return changed == 0 || map.all<Link>().size() < links
                                               ? "nothing changed, or a link was lost"
                                               : layoutFault(map) + matchingFault(map);
                                }),
                 QString());
    }

    void aSavedSelectionComesUpInRolls() {
        Map drawn = blankMap("x");
        Piece piece = geomorph::pieceFrom(drawn, {addBox(drawn, {{13, -7}, {21, -4}})}, "Mine", false);
        QCOMPARE(piece.blocks.size(), 2U);
        QCOMPARE(piece.sides.size(), 6U);
        piece.copies = 500;
        Map map = blankMap("x");
        map.setKit({.pieces = {piece}});
        EnteredDice none;
        rollOn(map, {"geomorph"}, none, 6);
        QVERIFY(std::ranges::any_of(
            areasOf(map), [](const Space& area) { return factsOf(area).value("piece") == "Mine"; }));
    }
};

[[maybe_unused]] const bool geomorphTestEnrolled = enrol<GeomorphTest>("geomorph");

} // namespace pipdelve::test

#include "geomorph_test.moc"
