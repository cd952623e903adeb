#include "core/edit/doors.h"
#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/edit/rooms.h"
#include "core/edit/terrain.h"
#include "core/file/map_file.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/play/doorways.h"
#include "core/play/memory.h"
#include "core/play/turns.h"
#include "core/procedures/geomorph/openings.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"
#include "core/render/inker.h"
#include "core/rolling/exploring.h"
#include "core/views/explored.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace pipdelve::test {
namespace {

struct Party {
    explicit Party(Map& map, EnteredDice faces = {}) : dice(std::move(faces)), moves(map, {"cave"}, dice) {}

    EnteredDice dice;
    Exploring moves;
};

double areaIn(const Sight& sight) {
    Region all;
    for (const auto& [space, ground] : sight)
        all = united(all, ground);
    return area(all);
}

bool seenAt(const Map& map, Point point) {
    return std::ranges::any_of(partySight(map),
                               [&](const auto& each) { return contains(each.second, point); });
}

/// A geomorph of these blocks with half a square of rock round its floor.
Piece pieceOf(const QString& name, const std::vector<Block>& blocks, const Ring& floor,
              const std::vector<BlockSide>& sides) {
    return {.name = name, .copies = 0, .blocks = blocks, .sides = sides, .floor = {floor}};
}

/// An entry room at block 0,0 whose one exit leads east, with this piece laid there.
Map withPieceEast(const Piece& piece, const Options& options, EnteredDice dice = {}) {
    Map map = blankMap("x");
    map.setKit({.pieces = {piece}});
    // Clockwise from the west: north, east, south, west. Then a doorway, and a neutral arena.
    EnteredDice first{1, 6, 1, 1, 1, 5};
    rollStep(map, {"geomorph", options}, first);
    rollStep(map, {.generator = "geomorph", .pick = geomorph::PiecePick{piece.name, 0}}, dice);
    return map;
}

QImage exploredPicture(const Map& map) {
    return pictureOf(map, View::Explored, 20);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFarEndOfAnLIsNeitherShownNorRolledUntilTheCorner() {
        // Three blocks east, then two south. Its floor is 3 squares broad.
        const Piece ell = pieceOf("Ell", {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}},
                                  {{1, 1}, {14, 1}, {14, 14}, {11, 14}, {11, 4}, {1, 4}},
                                  {{{0, 0}, Compass::West}, {{2, 2}, Compass::South}});
        Map map = withPieceEast(ell, {{"openings", "on-sight"}});
        const Space room = areasOf(map).at(1);
        // Its pillar would hide a little of the floor.
        for (const Feature& feature : map.of<Feature>(room.id))
            map.erase<Feature>(feature.id);
        Party party(map, {6, 5});
        party.moves.place({topOf(map), Id::None, {6.5, 2.5}});
        const Point farEnd{17.5, 13.5};
        QVERIFY(seenAt(map, {18.5, 2.5}) && !seenAt(map, farEnd));
        QVERIFY(!contains(exploredView(map).space(room.id).seen, farEnd) && !isRevealed(map, room.id));
        QVERIFY(openExits(map, topOf(map)).empty());
        QCOMPARE(geomorph::unrolledSides(map.get<Run>(room.origin.run), room).size(), 1U);
        QCOMPARE(party.dice.size(), 2U);

        QVERIFY(party.moves.walkTo({17.5, 2.5}));
        QVERIFY(seenAt(map, farEnd) && isRevealed(map, room.id));
        const Exit exit = openExits(map, topOf(map)).at(0);
        QVERIFY(exit.portal.at == (Point{17.5, 15}) && exit.door->type == DoorType::Locked);
        QVERIFY(geomorph::unrolledSides(map.get<Run>(room.origin.run), room).empty());
    }

    void rollingOnSightWithNoPartyStillEnds() {
        QCOMPARE(faultOverSeeds(seedCount(20),
                                [](const QString& seed) {
                                    const Map map = rolled("geomorph", seed,
                                                           {{"openings", "on-sight"}, {"max-areas", "25"}});
                                    return map.areaCount() < 8 ? "too small" : layoutFault(map);
                                }),
                 QString());
    }

    void aLightShowsItsArenasAndGoesOutOnItsTurn_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("arenas");
        QTest::addColumn<int>("turns");
        QTest::newRow("candle") << 0 << 1 << 6;
        QTest::newRow("torch") << 1 << 2 << 6;
        QTest::newRow("lantern") << 2 << 3 << 24;
    }

    void aLightShowsItsArenasAndGoesOutOnItsTurn() {
        QFETCH(int, kind);
        QFETCH(int, arenas);
        QFETCH(int, turns);
        const Piece hall = pieceOf("Hall", {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}},
                                   rectangle({{1, 2}, {24, 3}}), {{{0, 0}, Compass::West}});
        Map blocks = withPieceEast(hall, {{"min-areas", "1"}});
        Map plain = blankMap("x");
        addBox(plain, {{5, 2}, {30, 3}});
        for (auto [map, from] : {std::pair(blocks, 7.5), std::pair(plain, 5.1)}) {
            map.updateGame([](Game& game) { game.rules.dark = true; });
            addLight(map, freshLight(static_cast<LightKind>(kind)));
            Party(map).moves.place({topOf(map), Id::None, {from, 2.5}});
            const double edge = 5 + 5.0 * arenas;
            QVERIFY(seenAt(map, {edge - 0.3, 2.5}) && !seenAt(map, {edge + 0.3, 2.5}));
            for (int turn = 1; turn < turns; ++turn)
                passTurn(map);
            QVERIFY(seenAt(map, {edge - 0.3, 2.5}));
            QCOMPARE(map.game().journal.size(), 1);
            VERIFY_CONTAINS(map.game().journal.last(), "next turn");
            passTurn(map);
            QVERIFY(!seenAt(map, {9.5, 2.5}));
            map.updateGame([](Game& game) { game.seesInDark = true; });
            QVERIFY(seenAt(map, {28.5, 2.5}));
        }
    }

    void fixedFloatingAndDousedLights() {
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {60, 3}});
        map.updateGame([](Game& game) { game.rules.dark = true; });
        addLight(map, {.arenas = 1, .hold = Hold::Fixed, .position = {topOf(map), hall, {50, 1}}});
        addLight(
            map,
            {.arenas = 1, .turnsLeft = 3, .hold = Hold::Floating, .position = {topOf(map), hall, {21, 1}}});
        Party party(map);
        party.moves.place({topOf(map), hall, {1, 1}});
        QVERIFY(seenAt(map, {53, 1}) && seenAt(map, {17, 1}) && !seenAt(map, {10, 1}) &&
                !seenAt(map, {30, 1}));
        party.moves.walkTo({11, 1});
        QVERIFY(seenAt(map, {53, 1}) && seenAt(map, {30, 1}) && !seenAt(map, {17, 1}));
        map.updateGame([](Game& game) {
            game.lights[1].lit = false;
            game.lights[1].relitIn = 2;
        });
        passTurn(map);
        QVERIFY(!seenAt(map, {30, 1}));
        passTurn(map);
        QVERIFY(seenAt(map, {30, 1}) && map.game().lights[1].turnsLeft == 3);
    }

    void whatIsSeenHangsTogetherAsItDoesForTheGm() {
        QCOMPARE(faultOverSeeds(seedCount(14),
                                [](const QString& seed) {
                                    Map map = rolled("cave", seed, {{"min-areas", "8"}, {"max-areas", "8"}});
                                    Party(map).moves.place(
                                        {topOf(map), areasOf(map)[0].id, heartOf(areasOf(map)[0].shape)});
                                    const Map view = exploredView(map);
                                    const auto reached =
                                        std::ssize(walk(view, {areasOf(map)[0].id}, Secrets::Found));
                                    return reached == view.all<Space>().size() ? QString()
                                                                               : "a seen space is cut off";
                                }),
                 QString());
    }

    void aFarDoorwayIsLookedThroughFromEverywhere() {
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {30, 30}});
        addBox(map, {{31, 10}, {36, 20}});
        placeDoor(map, topOf(map), {30, 15.5}, {DoorType::Doorway});
        for (int y = 1; y < 30; ++y) {
            Party(map).moves.place({topOf(map), hall, {2, 1.0 * y}});
            QVERIFY2(seenAt(map, {30.7, 15.5}), qPrintable(QString::number(y)));
        }
    }

    void sightNeverSlipsThroughACorner() {
        Map map = blankMap("x");
        const Id room = addBox(map, {{0, 0}, {4, 4}});
        addBox(map, {{4, 4}, {8, 8}});
        addBox(map, {{4, -4}, {8, 4}});
        QCOMPARE(sightFrom(map, {topOf(map), room, {2, 2}}).size(), 1U);
        // Two inner walls meet exactly on the diagonal, and fence off a quarter.
        addFeature(map, topOf(map), Barrier{BarrierKind::Wall, {{2, 4}, {2, 2}, {4, 2}}});
        QVERIFY(std::abs(areaIn(sightFrom(map, {topOf(map), room, {1, 1}})) - 12) < 0.1);
    }

    void atACrossingSightKeepsToItsOwnWay() {
        Map map = blankMap("x");
        const Id upper = digPassage(map, topOf(map), {{0, 10}, {20, 10}}, {2, Look::Dressed});
        const Id lower = digPassage(map, topOf(map), {{10, 0}, {10, 20}}, {2, Look::Dressed, false});
        for (const Id way : {upper, lower}) {
            const Sight sight = sightFrom(map, {topOf(map), way, {10, 10}});
            QVERIFY(sight.size() == 1 && area(sight.at(way)) >= 40);
        }
    }

    void doorsBlockUntilFoundUnlockedAndOpened() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {5, 5}});
        const Id den = addBox(map, {{6, 0}, {11, 5}});
        Map bare = map;
        const Id door = placeDoor(map, topOf(map), {5, 2.5}, {DoorType::Locked, true});
        const Link prepared = map.get<Link>(door);
        Party party(map);
        party.moves.place({topOf(map), Id::None, {2.5, 2.5}});
        Party(bare).moves.place({topOf(map), Id::None, {2.5, 2.5}});
        QCOMPARE(exploredPicture(map), exploredPicture(bare));
        for (const DoorAct act : {DoorAct::Find, DoorAct::Unlock}) {
            QVERIFY(!party.moves.walkTo({8.5, 2.5}) && !map.find<Visit>(den));
            QVERIFY(nextAct(doorwayOf(map, door)) == act);
            workDoor(map, door, act);
        }
        QVERIFY(exploredPicture(map) != exploredPicture(bare));
        QVERIFY(party.moves.walkTo({8.5, 2.5}) && seenAt(map, {2.5, 2.5}));
        workDoor(map, door, DoorAct::Close);
        QVERIFY(!seenAt(map, {2.5, 2.5}) && map.get<Link>(door) == prepared);
        setDoor(map, door, Door{DoorType::Portcullis});
        QVERIFY(seenAt(map, {2.5, 2.5}));
    }

    void whatIsNotSeenLeavesNoTrace() {
        const auto picture = [](double legLength) {
            Map map = blankMap("x");
            addRoom(map, topOf(map), {{{0, 0}, {15, 0}, {15, legLength}, {12, legLength}, {12, 3}, {0, 3}}},
                    Look::Dressed);
            addFeature(map, topOf(map), Symbol{legLength > 20 ? "statue" : "well", {13.5, 12}});
            Party(map).moves.place({topOf(map), Id::None, {1, 1.5}});
            return exploredPicture(map);
        };
        QCOMPARE(picture(15), picture(40));
    }

    void walkingIntoAnExitRollsItWithTheGmsDice() {
        Map map = rolled("cave", "x", {}, {5, 2}, 1);
        const Exit exit = openExits(map, topOf(map)).front();
        Party party(map, {4});
        party.moves.place({topOf(map), exit.side.space, exit.portal.at - exit.portal.out * 0.7});
        party.moves.walkTo(exit.portal.at + exit.portal.out * 3);
        QCOMPARE(map.areaCount(), 2);
        QCOMPARE(map.all<Roll>().last()->dice.front().face, 4);
        QVERIFY(map.game().party->space != exit.side.space && map.find<Visit>(areasOf(map)[1].id));
    }

    void travelRevealsAndRollsHexes() {
        Map map = rolled("wilderness", "x", {}, {}, 1);
        Party party(map);
        party.moves.placeAtStart();
        party.moves.follow(topOf(map), {HexGrid().centre({0, 0}), HexGrid().centre({3, 0})});
        QCOMPARE(map.all<Hex>().size(), 4);
        QVERIFY(map.all<Hex>().last()->from == (Axial{2, 0}));
        rollStep(map, {"wilderness"}, party.dice);
        QCOMPARE(exploredView(map).all<Hex>().size(), 4);
        setPointed(map, topOf(map), true);
        QVERIFY(gridOf(map, topOf(map)).at(map.game().party->at) == (Axial{3, 0}));
    }

    void cardsSuppliesSavingAndResetting() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {5, 5}});
        addBox(map, {{4, 0}, {11, 5}});
        map.setKit({.tables = {{"encounter", {{"Rats. | treasure"}}},
                               {"modifier", {{"Asleep."}}},
                               {"treasure", {{"A lamp. | lantern"}}}}});
        const TableRules rules{.supplies = true, .cards = CardsOnEntry::FirstTime};
        map.updateGame([&](Game& game) { game.rules = rules; });
        Party party(map);
        party.moves.place({topOf(map), Id::None, {1, 1}});
        for (const double x : {9.0, 1.0})
            party.moves.walkTo({x, 1});
        QCOMPARE(map.game().journal.filter("Rats. Asleep.").size(), 2);
        QVERIFY(map.game().lights.size() == 2 && map.game().lights[0].arenas == 3 &&
                !map.game().lights[0].lit);
        for (int turn = 0; turn < 144 * 2 + 143; ++turn)
            passTurn(map);
        QVERIFY(map.game().food == 5 && map.game().water == 5);
        QVERIFY(mapFromBytes(mapAsBytes(map)) == map);
        transformThings(map, {areasOf(map)[0].id}, Transform::moving({0, -1}));
        QVERIFY(map.game().party->at == (Point{1, 0}));
        resetExploration(map);
        QVERIFY(map.all<Visit>().empty() && map.game() == Game{rules});
    }
};

[[maybe_unused]] const bool playTestEnrolled = enrol<PlayTest>("play");

} // namespace pipdelve::test

#include "play_test.moc"
