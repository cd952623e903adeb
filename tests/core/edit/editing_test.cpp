#include "core/edit/connecting.h"
#include "core/edit/copying.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/problems.h"
#include "core/edit/removal.h"
#include "core/edit/rooms.h"
#include "core/floorplan/plan.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {

class EditingTest : public QObject {
    Q_OBJECT

    Map m_map;
    Id m_west = Id::None;
    Id m_east = Id::None;

    Id dig() { return digPassage(m_map, topOf(m_map), {{4, 2.5}, {23, 2.5}}, {1, Look::Dressed}); }

private Q_SLOTS:
    void init() {
        m_map = blankMap("x");
        m_west = addBox(m_map, {{0, 0}, {8, 6}});
        m_east = addBox(m_map, {{20, 0}, {26, 6}});
    }

    void aTunnelIsCutBackToTheWalls() {
        const Id tunnel = dig();
        QVERIFY(m_map.space(tunnel).passage()->line == (Polyline{{8, 2.5}, {20, 2.5}}));
        QCOMPARE(floorArea(m_map, topOf(m_map)), 48.0 + 36 + 12);
    }

    void aDraggedRoomTakesItsThingsAndItsCorridorStaysSquare() {
        const Id tunnel = dig();
        const Id statue = addFeature(m_map, topOf(m_map), Symbol{"statue", {23, 3}});
        transformThings(m_map, {m_east}, Transform::moving({4, 10}));
        const Polyline& line = m_map.space(tunnel).passage()->line;
        QVERIFY(line.front() == (Point{8, 2.5}) && line.back() == (Point{24, 12.5}) && runsSquare(line));
        QVERIFY(m_map.get<Feature>(statue).symbol()->at == (Point{27, 13}));
    }

    void aTunnelNeverCutsBackThroughARoomDraggedPastIt() {
        for (const Look look : everyValue<Look>()) {
            init();
            const Id tunnel = digPassage(m_map, topOf(m_map), {{4, 2.5}, {23, 2.5}}, {1, look});
            transformThings(m_map, {m_east}, Transform::moving({-40, 0}));
            for (const Id room : {m_west, m_east})
                QVERIFY(area(overlapOf(m_map.space(tunnel), m_map.space(room))) < 0.5);
            QCOMPARE(connectionsOf(m_map, m_west).size(), 1U);
        }
    }

    void roomsThatTouchKeepTheirWallAndRoomsThatOverlapJoin() {
        transformThings(m_map, {m_east}, Transform::moving({-12, 0}));
        QVERIFY(!areLinked(m_map, m_west, m_east));
        transformThings(m_map, {m_east}, Transform::moving({-1, 0}));
        QVERIFY(areLinked(m_map, m_west, m_east));
        transformThings(m_map, {m_east}, Transform::moving({5, 0}));
        QVERIFY(!areLinked(m_map, m_west, m_east));
    }

    void anEndCanBeReattached() {
        const Id tunnel = dig();
        const Id south = addBox(m_map, {{12, 10}, {18, 16}});
        attachEnd(m_map, {tunnel, End::Last}, {15, 13});
        QVERIFY(areLinked(m_map, tunnel, south) && !areLinked(m_map, tunnel, m_east));
    }

    void aConnectionGoesRoundWhatLiesBetween() {
        const Id between = addBox(m_map, {{12, -2}, {16, 8}});
        for (const Look look : everyValue<Look>()) {
            const Id tunnel = connectSpaces(m_map, m_west, m_east, {1, look});
            QVERIFY(overlapOf(m_map.space(tunnel), m_map.space(between)).empty());
            QVERIFY(areLinked(m_map, tunnel, m_east) &&
                    (look == Look::Rough || runsSquare(m_map.space(tunnel).passage()->line)));
            eraseSpace(m_map, tunnel);
        }
    }

    void aConnectionUsesADoorThatFacesTheRightWay() {
        placeDoor(m_map, topOf(m_map), {20, 4.5}, {DoorType::Barred});
        connectSpaces(m_map, m_west, m_east, {1, Look::Dressed});
        QCOMPARE(summaryOf(m_map, m_map.space(m_east)), "30 × 30 ft; barred door west to 1");
    }

    void aCrossingIsAJunctionOrPassesUnder() {
        const Id upper = dig();
        const Id lower = digPassage(m_map, topOf(m_map), {{14.5, -5}, {14.5, 9}}, {1, Look::Dressed, false});
        QVERIFY(!areLinked(m_map, upper, lower) &&
                crossingAt(m_map, topOf(m_map), {14.5, 2.5}) == std::pair(upper, lower));
        makeJunction(m_map, upper, lower);
        QVERIFY(areLinked(m_map, upper, lower));
        passUnder(m_map, upper, lower);
        QVERIFY(!areLinked(m_map, upper, lower) && liesAbove(m_map.space(lower), m_map.space(upper)));
    }

    void theKeysLineStaysTrue() {
        dig();
        placeDoor(m_map, topOf(m_map), {14, 2.5}, {DoorType::Locked});
        setNumber(m_map, m_east, 7);
        QCOMPARE(summaryOf(m_map, m_map.space(m_west)), "40 × 30 ft; locked door east to 7");
        m_map.setSettings({.metric = true});
        QCOMPARE(summaryOf(m_map, m_map.space(m_east)), "9 × 9 m; locked door west to 1");
    }

    void renumberingStartsAtTheEntranceAndReferencesFollow() {
        dig();
        writeKey(m_map, m_west,
                 [&](Key& key) { key.notes = storedText(m_map, topOf(m_map), "The key is in #2, not #9."); });
        m_map.update<Exit>(openExit(m_map, m_east, {27, 3}),
                           [](Exit& exit) { exit.kind = ExitKind::Entrance; });
        renumber(m_map, topOf(m_map));
        QCOMPARE(m_map.space(m_west).key->number, 2);
        QCOMPARE(shownText(m_map, m_map.space(m_west).key->notes), "The key is in #1, not #9.");
    }

    void carvingSplittingAndMergingKeepTheFloorAndTheNotes() {
        carve(m_map, topOf(m_map), {rectangle({{3, -1}, {4, 7}})});
        QCOMPARE(m_map.areaCount(), 3);
        QCOMPARE(area(m_map.space(m_west).room()->outline), 24.0);
        splitSpaces(m_map, topOf(m_map), {23, -1}, {23, 7});
        const Id half = areasOf(m_map).back().id;
        QVERIFY(areLinked(m_map, m_east, half));
        writeKey(m_map, half, [](Key& key) { key.notes = "kept"; });
        QCOMPARE(mergeSpaces(m_map, {m_east, half}), m_east);
        QCOMPARE(area(m_map.space(m_east).room()->outline), 36.0);
        QCOMPARE(m_map.space(m_east).key->notes, "kept");
    }

    void aShapeThatCrossesItselfIsUntangledAndOneWithNoSizeRefused() {
        QCOMPARE(area(m_map
                          .space(addRoom(m_map, topOf(m_map), {{{0, 10}, {4, 14}, {4, 10}, {0, 14}}},
                                         Look::Dressed))
                          .room()
                          ->outline),
                 8.0);
        QCOMPARE(refusalOf([&] { addBox(m_map, {{0, 20}, {5, 20}}); }), "That shape has no size.");
        VERIFY_CONTAINS(refusalOf([&] { addBox(m_map, Box::around({100'000, 0}, 2)); }),
                        "100,000 squares from the origin");
    }

    void aCopyTakesThePassageBetweenAndItsOwnReferences() {
        dig();
        writeKey(m_map, m_west, [&](Key& key) { key.notes = referenceTo(m_east); });
        Map other = blankMap("y");
        addBox(other, {{0, 0}, {2, 2}});
        paste(other, topOf(other), copyOf(m_map, {m_west, m_east}), {0, 50});
        QCOMPARE(shownText(other, areasOf(other)[1].key->notes), "#3");
        QCOMPARE(connectionsOf(other, areasOf(other)[1].id).at(0).to, areasOf(other)[2].id);
    }

    void deletingARoomLeavesAnExitToRollOnFrom() {
        const Id tunnel = dig();
        deleteThings(m_map, {m_east});
        QVERIFY(openExits(m_map, topOf(m_map)).at(0).side == (Side{tunnel, End::Last}));
    }

    void theCheckFindsWhatIsUnreachableLeadsNowhereOrIsOpen() {
        m_map.update<Exit>(openExit(m_map, m_west, {-1, 3}),
                           [](Exit& exit) { exit.kind = ExitKind::Entrance; });
        const Id stairs = addFeature(m_map, topOf(m_map), Symbol{"stairs-down", {4, 3}});
        const Id exit = openExit(m_map, m_west, {4, -1});
        std::vector<Id> spots;
        for (const Problem& problem : problemsOf(m_map))
            spots.push_back(problem.thing);
        QVERIFY(spots == (std::vector{m_east, stairs, exit}));
        dig();
        const Id below = m_map.get<Feature>(followStairs(m_map, stairs)).level;
        closeAllExits(m_map, topOf(m_map));
        closeAllExits(m_map, below);
        QVERIFY(problemsOf(m_map).empty());
        deleteLevel(m_map, below);
        QCOMPARE(problemsOf(m_map).at(0).thing, stairs);
    }
};

[[maybe_unused]] const bool editingTestEnrolled = enrol<EditingTest>("editing");

} // namespace pipdelve::test

#include "editing_test.moc"
