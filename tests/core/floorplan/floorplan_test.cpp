#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/edit/problems.h"
#include "core/edit/rooms.h"
#include "core/export/info.h"
#include "core/geometry/clipping.h"
#include "core/play/sight.h"
#include "core/render/inker.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "tests/support/tabletop.h"

namespace pipdelve::test {
namespace {

double lengthOf(const Map& map, Id floor, WallRun::Kind kind, WallRun::Lie lie = WallRun::Lie::Top) {
    FloorPlan plan(map);
    const auto walls = plan.wallsOf(plan.floor(floor));
    double sum = 0;
    for (const WallRun& run : walls->runs)
        sum += run.kind == kind && run.lie == lie ? length(run.line) : 0;
    return std::round(sum * 100) / 100;
}

QStringList breachesIn(const Map& map) {
    QStringList texts;
    for (const Problem& problem : problemsOf(map))
        if (problem.kind == Problem::Kind::Wall)
            texts << problem.text;
    return texts;
}

/// Those that touch no stretch of wall but their own.
int looseEndsIn(const std::vector<Polyline>& walls) {
    const auto stretchesAt = [&](Point end) {
        int count = 0;
        for (const Polyline& wall : walls)
            for (std::size_t i = 1; i < wall.size(); ++i)
                count += distance(end, nearestOnSegment(wall[i - 1], wall[i], end)) < 0.01 ? 1 : 0;
        return count;
    };
    int loose = 0;
    for (const Polyline& wall : walls)
        for (const Point end : {wall.front(), wall.back()})
            loose += stretchesAt(end) == 1 ? 1 : 0;
    return loose;
}

/// Two rooms of 6 by 6, and a corridor of 8 between them with a door at its west end.
struct Pair {
    Map map = blankMap("x");
    Id west = addBox(map, {{0, 0}, {6, 6}});
    Id east = addBox(map, {{14, 0}, {20, 6}});
    Id corridor = digPassage(map, topOf(map), {{3, 2.5}, {17, 2.5}}, {1, Look::Dressed});
    Id door = placeDoor(map, topOf(map), {6, 2.5}, Door());
};

} // namespace

class FloorplanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEdgeOfAFloorHasAKind() {
        using enum WallRun::Kind;
        Pair pair;
        QCOMPARE(lengthOf(pair.map, pair.west, Wall), 23.0);
        QCOMPARE(lengthOf(pair.map, pair.west, Door), 1.0);
        QCOMPARE(lengthOf(pair.map, pair.east, Wall), 23.0);
        QCOMPARE(lengthOf(pair.map, pair.east, Opening), 1.0);
        QCOMPARE(lengthOf(pair.map, pair.corridor, Wall), 16.0);
        QCOMPARE(lengthOf(pair.map, pair.corridor, Door), 1.0);

        const Id under =
            digPassage(pair.map, topOf(pair.map), {{10, -5}, {10, 9}}, {2, Look::Dressed, false});
        QCOMPARE(lengthOf(pair.map, pair.corridor, Wall), 16.0);
        QCOMPARE(lengthOf(pair.map, under, Wall, WallRun::Lie::Beneath), 2.0);
        QCOMPARE(breachesIn(pair.map), QStringList());
    }

    void aCorridorThatLeavesAtASlantKeepsItsDoorTight() {
        for (const double y : {-4.0, 0.0, 5.0, 9.0}) {
            Pair pair;
            moveBend(pair.map, pair.corridor, addBend(pair.map, pair.corridor, {10, 2.5}), {10, y});
            QCOMPARE(lengthOf(pair.map, pair.west, WallRun::Kind::Door), 1.0);
            QCOMPARE(floodFault(pair.map), QString());
            QCOMPARE(breachesIn(pair.map), QStringList());
            QCOMPARE(sightFrom(pair.map, {topOf(pair.map), pair.west, {5.5, 2.5}}).size(), 1U);
        }
    }

    void floorsThatOnlyGrazeArePartedByAWall() {
        Pair pair;
        const Id beside =
            digPassage(pair.map, topOf(pair.map), {{-3, 6.25}, {9, 6.25}}, {1, Look::Dressed, false});
        FloorPlan plan(pair.map);
        QCOMPARE(area(plan.floor(beside)->ground), 12 - 6 * 0.25);
        QCOMPARE(area(plan.floor(pair.west)->ground), 36.0);
    }

    void checkNamesEachKindOfBreach() {
        const auto withPassage = [](const Polyline& line, int depth) {
            Pair pair;
            pair.map.put(
                Space{.level = topOf(pair.map), .shape = Passage{line, 2, depth}, .look = Look::Dressed});
            return breachesIn(pair.map).join('|');
        };
        QCOMPARE(withPassage({{5.8, -3}, {5.8, 9}}, -1), "Area 1: another floor lies over a door.");
        VERIFY_CONTAINS(withPassage({{14, -3}, {14, 9}}, -1), "a wall stands across an opening.");

        Pair wide;
        const Id way = wide.map.put(Space{
            .level = topOf(wide.map), .shape = Room{{rectangle({{5, 1}, {7, 4}})}}, .look = Look::Dressed});
        QCOMPARE(breachesIn(wide.map).filter("overlaps a room").size(), 1);
        makeJunction(wide.map, wide.west, way);
        QCOMPARE(breachesIn(wide.map), QStringList{"Area 1: a door does not reach from wall to wall."});
    }

    void aGapBesideADoorWouldBeFlooded() {
        const Pair pair;
        Tabletop scene = tabletopOf(pair.map);
        QCOMPARE(floodFault(scene, pair.map), QString());
        scene.doors.at(0).back() = between(scene.doors[0][0], scene.doors[0][1], 0.85);
        VERIFY_CONTAINS(floodFault(scene, pair.map), "a way round");
    }

    void twoEntrancesSideBySideShareOneCliff() {
        for (const Look look : everyValue<Look>())
            for (const double apart : {3.0, 4.0, 5.0, 6.0, 7.0}) {
                Map map = blankMap("x");
                const Id room = addRoom(map, topOf(map), {rectangle({{-6, -4}, {0, 12}})}, look);
                for (const double y : {0.5, 0.5 + apart})
                    map.put(Exit{.side = {room}, .portal = {{0, y}, {1, 0}, 1}, .kind = ExitKind::Entrance});

                // Walls end only at the two ends of the cliff.
                QVERIFY2(looseEndsIn(tabletopOf(map).walls) == 2,
                         qPrintable(QString("%1, %2 apart").arg(nameOf(look)).arg(apart)));
            }
    }

    void typingANoteDerivesAndInksNothing() {
        const Map before = rolled("cave", "3", {{"min-areas", "12"}, {"max-areas", "12"}});
        Map after = before;
        const Id area = areasOf(before)[3].id;
        writeKey(after, area, [](Key& key) { key.notes += "Bats."; });
        QVERIFY(after != before && changedBoxes(before, after, topOf(before)).empty());

        const auto memory = std::make_shared<FloorPlan::Memory>();
        FloorPlan was(before, memory);
        FloorPlan is(after, memory);
        const auto walls = was.wallsOf(was.floor(area));
        QVERIFY(walls == is.wallsOf(is.floor(area)));
        Inker inker(styleNamed("ink"));
        const Drawing first = inker.drawLevel(before, topOf(before));
        QVERIFY(first.layer(Layer::Walls) == inker.drawLevel(after, topOf(after)).layer(Layer::Walls));
    }

    void aDraggedRoomKeepsItsWobble() {
        Map map = blankMap("x");
        const Id room = addRoom(map, topOf(map), {circle({0.3, 0.7}, 4)}, Look::Rough);
        const Region was = FloorPlan(map).floor(room)->ground;
        transformThings(map, {room}, Transform::moving({101.5, -37}));
        QVERIFY(FloorPlan(map).floor(room)->ground == transformed(was, Transform::moving({101.5, -37})));
    }

    void aSecretTunnelIsSeenWithTheWallsThatTheGmSees() {
        Map map = blankMap("x");
        addRoom(map, topOf(map), {circle({0, 0}, 3)}, Look::Rough);
        addRoom(map, topOf(map), {circle({20, 0}, 3)}, Look::Rough);
        const Id tunnel = digPassage(map, topOf(map), {{0, 0}, {20, 0}}, {1.5, Look::Rough});
        map.update<Space>(tunnel, [](Space& space) { space.secret = true; });
        const Region middle{rectangle({{9, -2}, {11, 2}})};
        const Region drawn = intersected(FloorPlan(map).floor(tunnel)->ground, middle);
        const Sight sight = sightFrom(map, {topOf(map), tunnel, {10, 0}});
        const Region seen = intersected(sight.at(tunnel), middle);
        QVERIFY(sight.size() == 1 && area(subtracted(seen, drawn)) < 0.005 &&
                area(subtracted(drawn, seen)) < 0.03);
    }

    void aCorridorThatRunsPastADoorwayDoesNotWallItUp() {
        Pair pair;
        setDoor(pair.map, pair.door, Door{DoorType::Doorway});
        digPassage(pair.map, topOf(pair.map), {{6.5, -4}, {6.5, 10}}, {1, Look::Dressed});
        for (const Polyline& wall : tabletopOf(pair.map).walls)
            QVERIFY(nearestOnLine(wall, {6, 2.5}).distance > 0.45);
    }

    void aPillarIsSeenAndHidesWhatIsBehindIt() {
        Map map = blankMap("x");
        const Id room = addBox(map, {{0, 0}, {20, 5}});
        addFeature(map, topOf(map), Symbol{"square-pillar", {5, 2.5}});
        const Sight sight = sightFrom(map, {topOf(map), room, {1, 2.5}});
        QVERIFY(sees(sight, room, {5, 2.5}) && !sees(sight, room, {10, 2.5}) && sees(sight, room, {10, 3.3}));
        QCOMPARE(area(sightFrom(map, {topOf(map), room, {5, 2.5}}).at(room)), 100.0);
    }

    void infoSaysWhereAnAreaIsAndWhatADoorJoins() {
        Pair pair;
        const Id ring = addRoom(
            pair.map, topOf(pair.map),
            subtracted({rectangle({{0, 10}, {30, 40}})}, {rectangle({{1, 11}, {29, 39}})}), Look::Dressed);
        setDoor(pair.map, openExit(pair.map, pair.east, {20, 2.5}), Door());
        const QJsonValue level = infoOf(pair.map).value("levels")[0];
        const auto id = [](Id each) { return static_cast<int>(each); };
        QCOMPARE(level["areas"][0]["at"], QJsonValue(QJsonArray{3, 3}));
        const Point at{level["areas"][2]["at"][0].toDouble(), level["areas"][2]["at"][1].toDouble()};
        QVERIFY(contains(offset(outlineOf(pair.map.space(ring)), -0.4), at));
        QCOMPARE(level["doors"][0]["between"], QJsonValue(QJsonArray{id(pair.east)}));
        QCOMPARE(level["doors"][1]["between"], QJsonValue(QJsonArray{id(pair.west), id(pair.east)}));
    }
};

[[maybe_unused]] const bool floorplanTestEnrolled = enrol<FloorplanTest>("floorplan");

} // namespace pipdelve::test

#include "floorplan_test.moc"
