#include "core/edit/connecting.h"
#include "core/edit/copying.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/moving.h"
#include "core/edit/rooms.h"
#include "core/edit/upkeep.h"
#include "core/file/map_file.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/rolling/arranging.h"
#include "tests/support/exit_lines.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/tabletop.h"

namespace pipdelve::test {
namespace {

bool doublesBack(const Polyline& line) {
    for (std::size_t i = 2; i < line.size(); ++i)
        if (dot(unit(line[i - 1] - line[i - 2]), unit(line[i] - line[i - 1])) < -0.35)
            return true;
    return false;
}

std::multiset<std::pair<Id, Id>> neighboursIn(const Map& map) {
    std::multiset<std::pair<Id, Id>> pairs;
    for (const Space& area : areasOf(map))
        for (const Connection& way : connectionsOf(map, area.id))
            pairs.emplace(way.from, way.to);
    return pairs;
}

/// Drags some room to where there is rock all round it and all that goes with it.
QString faultOfDragIntoRock(Map& map, const QString& seed) {
    Random random(Stream::of(seed));
    std::vector<Space> rooms = areasOf(map);
    std::erase_if(rooms, [&](const Space& space) {
        return !space.room() || !map.of<Exit>(space.id).empty() ||
               std::ranges::any_of(map.of<Link>(space.id), [&](const Link& link) {
                   return link.overlap || map.of<Link>(link.far(space.id).space).size() == 1;
               });
    });
    for (int tries = 0; tries < 200 && !rooms.empty(); ++tries) {
        const Space room = random.pick(rooms);
        const Point way = heading(random.between(0, 360));
        const auto move =
            Transform::moving(snapped(way * random.between(3, 30), isPiece(room) ? blockSquares : 1));
        if (!Rock(map, room.level).isFree(Footprint(transformed(room.shape, move)), 6, {room.id}))
            continue;
        const Map before = map;
        arrange(map, {room.id}, move);
        keepSound(before, map, std::make_shared<FloorPlan::Memory>());
        for (const Space& space : map.all<Space>()) {
            const Space* old = before.find<Space>(space.id);
            if (!space.passage() || (old && old->shape == space.shape))
                continue;
            if (doublesBack(space.passage()->line))
                return "a passage doubles back";
            if (space.look == Look::Dressed && (!old || runsSquare(old->passage()->line)) &&
                !runsSquare(space.passage()->line))
                return "a corridor slants";
        }
        return lossesOf(before, map).join(' ') + layoutFault(map, Id{map.lastId()}) + floodFault(map) +
               (neighboursIn(map) == neighboursIn(before) ? "" : "other neighbours");
    }
    return {};
}

} // namespace

class DraggingTest : public QObject {
    Q_OBJECT

    Map m_map;
    Id m_west = Id::None;
    Id m_east = Id::None;

    Id dig(Look look = Look::Dressed, const Polyline& line = {{4, 2.5}, {23, 2.5}}) {
        return digPassage(m_map, topOf(m_map), line, {1, look});
    }
    Polyline lineOf(Id passage) const { return m_map.space(passage).passage()->line; }
    void drag(Id space, Point by) { transformThings(m_map, {space}, Transform::moving(by)); }
    QString exitsOf(Id area) const { return summaryOf(m_map, area).section("; ", 1); }

private Q_SLOTS:
    void aTunnelThatIsTurnedAwayFromBothItsMouthsFindsThemAgain() {
        Map map = loadMap(sourcePath("tests/files/looped-tunnel.pipdelve"));
        const Things turned{Id{37}, Id{111}};
        arrange(map, turned, turnOf(map, turned, 90));
        VERIFY_NO_FAULT(structuralFault(map));
    }

    void init() {
        m_map = blankMap("x");
        m_west = addBox(m_map, {{0, 0}, {8, 6}});
        m_east = addBox(m_map, {{20, 0}, {26, 6}});
    }

    void aTunnelGoesRoundWhatItsRoomIsDraggedPast() {
        for (const Look look : everyValue<Look>()) {
            init();
            const Id tunnel = dig(look);
            const Id wall = addBox(m_map, {{30, -9}, {33, 14}});
            drag(m_east, {20, 0});
            QVERIFY(
                !comeWithin(Footprint(m_map.space(tunnel).shape), Footprint(m_map.space(wall).shape), 0.5));
            QVERIFY(areLinked(m_map, tunnel, m_east) && !doublesBack(lineOf(tunnel)));
            // Round one end of the wall is 32 squares across, and 10 to 12 aside and back.
            QVERIFY2(length(lineOf(tunnel)) < 58, qPrintable(QString::number(length(lineOf(tunnel)))));
            drag(m_east, {-20, 0});
            QVERIFY(length(lineOf(tunnel)) < 20);
        }
    }

    void itGoesUnderOnlyWhereThereIsNoWayRound() {
        const Id tunnel = dig();
        const Id ring = digPassage(m_map, topOf(m_map),
                                   {{60.5, -20.5}, {36.5, -20.5}, {36.5, 20.5}, {60.5, 20.5}, {60.5, -18.5}},
                                   {1, Look::Dressed});
        drag(m_east, {26, 0});
        QCOMPARE(area(overlapOf(m_map.space(tunnel), m_map.space(ring))), 1.0);
        QVERIFY(liesAbove(m_map.space(ring), m_map.space(tunnel)) && !areLinked(m_map, tunnel, ring));
    }

    void theGmsBendsStayWhileTheyServe() {
        const Id tunnel = dig(Look::Rough, {{4, 2.5}, {11, 3}, {14, 9}, {17, 3}, {23, 2.5}});
        drag(m_east, {5, -2});
        QVERIFY(std::ranges::count(lineOf(tunnel), Point{14, 9}) == 1 &&
                std::ranges::count(lineOf(tunnel), Point{17, 3}) == 1);
        drag(m_east, {-24, -14});
        QVERIFY(std::ranges::count(lineOf(tunnel), Point{14, 9}) == 0 && !doublesBack(lineOf(tunnel)));
    }

    void aCorridorWithNoRoomLeftBecomesADoorInTheWall() {
        const Id tunnel = connectSpaces(m_map, m_west, m_east, {1, Look::Dressed});
        setDoor(m_map, m_map.of<Link>(tunnel).front().id, Door{DoorType::Locked});
        drag(m_east, {-12, 1});
        QVERIFY(!m_map.find<Space>(tunnel));
        QCOMPARE(exitsOf(m_west), "locked door east to 2");
        QCOMPARE(floodFault(m_map), QString());
    }

    void aRoomPushedOntoItsCorridorOnlyShortensIt() {
        const Id corridor = digPassage(m_map, topOf(m_map), {{4, 3}, {23, 3}}, {2, Look::Dressed});
        addBox(m_map, {{15, 5}, {19, 9}});
        placeDoor(m_map, topOf(m_map), {18.5, 4.2}, {});
        drag(m_east, {-1, 0});
        QVERIFY(lineOf(corridor) == (Polyline{{8, 3}, {19, 3}}));
        QCOMPARE(breachIn(m_map), QString());
    }

    void aDraggedEndMeetsItsWallSquareAndGoesRound() {
        const Id corridor = dig();
        const Id south = addBox(m_map, {{20, 12}, {26, 18}});
        dragEnd(m_map, {corridor, End::Last}, {23.5, 18.2}, Bends::Square);
        QVERIFY(runsSquare(lineOf(corridor)) && lineOf(corridor).back() == (Point{23.5, 18}));
        QVERIFY(overlapOf(m_map.space(corridor), m_map.space(south)).empty() &&
                overlapOf(m_map.space(corridor), m_map.space(m_east)).empty());
        QCOMPARE(exitsOf(south), "passage south to 1");
    }

    void aNewMouthKeepsClearOfFurniture() {
        for (const double y : {1.5, 2.5, 3.5})
            addFeature(m_map, topOf(m_map), Symbol{"statue", {20.5, y}});
        const Id corridor = connectSpaces(m_map, m_west, m_east, {1, Look::Dressed});
        QVERIFY(lineOf(corridor).size() == 2 && std::abs(lineOf(corridor).back().y - 2.5) > 1.5);
    }

    void roomsThatShareAWallAreConnectedThroughIt() {
        drag(m_east, {-12, 0});
        openOrConnect(m_map, m_west, m_east, {1, Look::Dressed});
        QCOMPARE(m_map.all<Space>().size(), 2);
        QCOMPARE(exitsOf(m_east), "doorway west to 1");
    }

    void waterAndFurnitureFollowTheirFloors() {
        const Id tunnel = dig();
        const Id water =
            addFeature(m_map, topOf(m_map), Patch{PatchKind::Water, {rectangle({{14, 1}, {23, 4}})}});
        const Id skull = addFeature(m_map, topOf(m_map), Symbol{"skull", {19, 2.5}});
        drag(m_east, {0, 10});
        const Region wet = std::get<Patch>(m_map.get<Feature>(water).form).outline;
        QVERIFY(contains(wet, {22, 12.5}) && contains(wet, {19, 12.5}) && !contains(wet, {9, 2.5}) &&
                !contains(wet, {22, 2.5}));
        QCOMPARE(piecesOf(wet).size(), 1U);
        // Six squares of the corridor were wet.
        QVERIFY(contains(wet, spotAlong(reversed(lineOf(tunnel)), 5.5).at) &&
                !contains(wet, spotAlong(reversed(lineOf(tunnel)), 7.5).at));
        QVERIFY(nearestOnLine(lineOf(tunnel), m_map.get<Feature>(skull).symbol()->at).distance < 0.01);
    }

    void anyRoomDraggedIntoRockKeepsItsWaysSoundAndSquare() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(5), faultOfDragIntoRock));
        for (const char* seed : {"9", "68"}) {
            Map map = rolled("cave", seed, fewAreas("cave"));
            VERIFY_NO_FAULT(faultOfDragIntoRock(map, seed));
        }
    }

    void aCornerCannotBeDraggedThroughTheFarWall() {
        const Ring corners = m_map.space(m_west).room()->outline.front();
        const auto corner =
            static_cast<std::size_t>(std::ranges::find(corners, Point{8, 0}) - corners.begin());
        VERIFY_CONTAINS(refusalOf([&] { moveCorner(m_map, m_west, 0, corner, {-6, 2}); }),
                        "pinch the room in two");
    }

    void aCorridorBendsInADogLegAndStaysSealed() {
        const Id tunnel = dig();
        for (const Link& end : m_map.of<Link>(tunnel))
            setDoor(m_map, end.id, Door());
        bend(m_map, tunnel, {14, 2.5}, {14.5, 6.5});
        QVERIFY(lineOf(tunnel) ==
                (Polyline{{8, 2.5}, {12.5, 2.5}, {12.5, 6.5}, {16.5, 6.5}, {16.5, 2.5}, {20, 2.5}}));
        QCOMPARE(breachIn(m_map) + floodFault(m_map), QString());
        moveBend(m_map, tunnel, 2, {10.5, 8.5});
        QVERIFY(lineOf(tunnel) ==
                (Polyline{{8, 2.5}, {10.5, 2.5}, {10.5, 8.5}, {16.5, 8.5}, {16.5, 2.5}, {20, 2.5}}));
        VERIFY_CONTAINS(refusalOf([&] { moveBend(m_map, tunnel, 2, {7.5, 8.5}); }), "Hold Alt");
        removeBend(m_map, tunnel, 2);
        QVERIFY(lineOf(tunnel) == (Polyline{{8, 2.5}, {20, 2.5}}));
        bend(m_map, tunnel, {14, 2.5}, {14, 7}, Bends::Free);
        QVERIFY(lineOf(tunnel) == (Polyline{{8, 2.5}, {14, 7}, {20, 2.5}}));
        QCOMPARE(breachIn(m_map) + floodFault(m_map), QString());
    }

    void oneTooShortToBendSlidesAlongItsWalls() {
        drag(m_east, {-9, 0});
        const Id tunnel = dig(Look::Dressed, {{4, 2.5}, {13, 2.5}});
        bend(m_map, tunnel, {9.5, 2.5}, {9.5, 4.5});
        QVERIFY(lineOf(tunnel) == (Polyline{{8, 4.5}, {11, 4.5}}));
        VERIFY_CONTAINS(refusalOf([&] { bend(m_map, tunnel, {9.5, 4.5}, {9.5, 9.5}); }), "no room");
    }

    void aSharedWallMovesAsAPartitionWithItsDoor() {
        for (const auto& [rock, by] :
             {std::pair(0, 2), std::pair(0, -3), std::pair(1, 2), std::pair(1, -3)}) {
            init();
            drag(m_east, {rock - 12.0, 0});
            const Id door = placeDoor(m_map, topOf(m_map), {8, 2.5}, {DoorType::Locked});
            const Point was = m_map.get<Link>(door).portal.at;
            const Spot wall = nearestOnWall(outlineOf(m_map.space(m_west)), {8, 3});
            const Id statue =
                addFeature(m_map, topOf(m_map), Symbol{"statue", {by > 0 ? 8.5 + rock : 7.5, 4.5}});
            moveWall(m_map, m_west, wall.ring, wall.segment, by);
            QCOMPARE(m_map.get<Feature>(statue).symbol()->at.x, (by > 0 ? 8.5 + rock : 7.5) + by);
            QCOMPARE(area(outlineOf(m_map.space(m_west))), (8 + by) * 6.0);
            QCOMPARE(area(outlineOf(m_map.space(m_east))), (6 - by) * 6.0);
            QVERIFY(m_map.get<Link>(door).portal.at == (was + Point{1.0 * by, 0}));
            QCOMPARE(exitsOf(m_west), "locked door east to 2");
            QCOMPARE(floodFault(m_map), QString());
            VERIFY_CONTAINS(refusalOf([&] { moveWall(m_map, m_west, wall.ring, wall.segment, 12); }),
                            "right through");
        }
    }

    void aLostWallOrDoorIsTold() {
        drag(m_east, {-12, 0});
        placeDoor(m_map, topOf(m_map), {8, 2.5}, {});
        const Map before = m_map;
        drag(m_east, {0, 9});
        QVERIFY(lossesOf(before, m_map).isEmpty());
        m_map = before;
        drag(m_east, {-2, 0});
        QCOMPARE(lossesOf(before, m_map).size(), 2);
        VERIFY_CONTAINS(lossesOf(before, m_map).join(' '), "1 and 2 now run into each other. 1 door");
    }

    void copiesOfRoomsThatWereLinkedStayLinkedWhenParted() {
        drag(m_east, {-12, 0});
        placeDoor(m_map, topOf(m_map), {8, 2.5}, {});
        drag(m_east, {-2, 0});
        const Things copies = paste(m_map, topOf(m_map), copyOf(m_map, {m_west, m_east}), {0, 40});
        drag(*copies.rbegin(), {10, 0});
        QCOMPARE(connectionsOf(m_map, *copies.begin()).size(), 1U);
    }

    void theLineOfExitsHasEachWayOnceAndOnItsOwnSide() {
        dig();
        dig(Look::Dressed, {{4, 4.5}, {23, 4.5}});
        QCOMPARE(exitsOf(m_west), "2 × passage east to 2");
        const Id south = addBox(m_map, {{12, 12}, {18, 16}});
        dig(Look::Dressed, {{14.5, 4.5}, {14.5, 14}});
        placeDoor(m_map, topOf(m_map), {14.5, 12}, {.secret = true});
        QCOMPARE(exitsOf(m_west), "passage east to 2; passage east to 2 and 3 (secret door)");
        QCOMPARE(exitsOf(south), "secret door north to 1 and 2");
        // It leaves by the south wall, though it heads west.
        const Id slant = dig(Look::Rough, {{17, 15.5}, {2, 22}});
        m_map.update<Exit>(m_map.of<Exit>(slant).at(0).id,
                           [](Exit& exit) { exit.kind = ExitKind::Entrance; });
        QCOMPARE(exitsOf(south), "secret door north to 1 and 2; way out south");
        m_map = loadMap(sourcePath("tests/files/faults/edited-cave.pipdelve"));
        VERIFY_CONTAINS(exitsOf(areasByNumber(m_map, topOf(m_map)).at(7)->id), "secret door south to 10");
    }

    void everyRolledLineOfExitsIsTrue() {
        VERIFY_NO_FAULT(
            faultInSmallDungeons(seedCount(10), [](Map& map, const QString&) { return exitLineFault(map); }));
    }
};

[[maybe_unused]] const bool draggingTestEnrolled = enrol<DraggingTest>("dragging");

} // namespace pipdelve::test

#include "dragging_test.moc"
