#include "core/edit/doors.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/problems.h"
#include "core/edit/removal.h"
#include "core/edit/rooms.h"
#include "core/edit/windows.h"
#include "core/export/vtt_walls.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/play/sight.h"
#include "core/rolling/exploring.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

/// A house of 8 by 6 with a door in its west wall, on open ground or on a yard in the rock.
struct House {
    explicit House(Standing standing = Standing::Ground) {
        setStanding(map, level, standing);
        if (standing == Standing::Rock)
            yard = addRoom(map, level, {rectangle({{-5, -5}, {14, 11}})}, Look::Dressed, Roof::No);
        hall = addBox(map, {{0, 0}, {8, 6}});
        door = placeDoor(map, level, {0, 4.5}, {});
    }

    void stand(Point at) { Exploring(map, {}, none).place({level, Id::None, at}); }
    bool walks(Point from, Point to) {
        stand(from);
        return Exploring(map, {}, none).walkTo(to);
    }
    bool sees(Point from, Point to) {
        stand(from);
        return std::ranges::any_of(partySight(map),
                                   [&](const auto& each) { return contains(each.second, to); });
    }

    Map map = blankMap("house");
    Id level = topOf(map);
    Id yard = Id::None;
    Id hall = Id::None;
    Id door = Id::None;
    EnteredDice none;
};

/// Whether anything of a tabletop's scene stands across the line: "wall", "door", "window" or nothing.
QString across(const FlatLevel& flat, Point from, Point to) {
    for (const Polyline& wall : flat.walls)
        if (comeWithin(wall, {from, to}, 0.001))
            return "wall";
    QStringList found;
    for (const FlatLevel::Leaf& leaf : flat.doors)
        if (crossing(leaf.frame[0], leaf.frame[1], from, to))
            found << (leaf.isSeenThrough() ? "window" : "door");
    return found.join(' ');
}

} // namespace

class OutdoorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOutsideDoorIsJustADoor() {
        for (const Standing standing : {Standing::Ground, Standing::Rock}) {
            House house(standing);
            QVERIFY(!house.sees({-2, 4.5}, {2, 4.5}) && house.sees({-2, 4.5}, {-1, -2}));
            QVERIFY(!house.walks({-2, 1.5}, {2, 1.5}));
            QVERIFY(house.walks({-2, 4.5}, {2, 4.5}) && house.map.game().party->space == house.hall);
            QVERIFY(house.sees({2, 4.5}, {-2.5, 4.5}) && house.walks({2, 4.5}, {-2, 4.5}));
            QCOMPARE(FloorPlan(house.map).floorsOf(house.hall).size(), 1U);
            QCOMPARE(across(flattened(house.map, house.level), {-2, 4.5}, {2, 4.5}), "door");
            QCOMPARE(across(flattened(house.map, house.level), {-2, -2}, {10, -2}), "");
            VERIFY_NO_FAULT(breachIn(house.map));
            QVERIFY(mapFromBytes(mapAsBytes(house.map)) == house.map);
        }
    }

    void aYardIsAnAreaThatDoorsLeadTo() {
        House house(Standing::Rock);
        QCOMPARE(summaryOf(house.map, house.hall), "40 × 30 ft; door west to 1");
        QCOMPARE(summaryOf(house.map, house.yard), "95 × 80 ft; door east to 2");
        QVERIFY(entrances(house.map).empty());
        transformThings(house.map, {house.hall}, Transform::moving({3, 2}));
        QVERIFY(house.walks({0.5, 0.5}, {0.5, 6.5}) && house.walks({0.5, 6.5}, {5, 6.5}));
        setStanding(house.map, house.level, Standing::Ground);
        QVERIFY(entrances(house.map) == std::vector{house.yard} && problemsOf(house.map).empty());
        QVERIFY(house.walks({-5.5, 0}, {-3, 0}) && house.map.game().party->space == house.yard);
    }

    void windowsAreSeenThroughAndNotWalkedThrough() {
        for (const Standing standing : everyValue<Standing>()) {
            House house(standing);
            addBox(house.map, {{8, 0}, {12, 6}});
            addWindows(house.map, house.level, {{2.5, 0}}, {});
            addWindows(house.map, house.level, {{8, 2.5}}, {});
            addWindows(house.map, house.level, {{5.5, 6}}, {BarrierKind::Slit});
            QVERIFY(house.sees({2.5, 1}, {2.5, -2}) && house.sees({2.5, 1}, {3.3, -2}) &&
                    !house.sees({2.5, 1}, {3.8, -2}));
            QVERIFY(house.sees({5.5, 5}, {5.5, 8}) && !house.sees({5.5, 5}, {6.3, 8}));
            QVERIFY(house.sees({6, 2.5}, {10, 2.5}) && house.sees({10, 2.5}, {6, 2.5}));
            QVERIFY(!house.walks({2.5, 1}, {2.5, -2}) && !house.walks({6, 2.5}, {10, 2.5}));
            const FlatLevel flat = flattened(house.map, house.level);
            for (const auto& [from, to] :
                 {std::pair(Point{2.5, 1}, Point{2.5, -2}), std::pair(Point{6, 2.5}, Point{10, 2.5}),
                  std::pair(Point{5.5, 5}, Point{5.5, 8})})
                QCOMPARE(across(flat, from, to), "window");
            QCOMPARE(across(flat, {2.9, 1}, {2.9, -2}), "wall");
            if (standing == Standing::Aloft)
                QVERIFY(!house.walks({2, 4.5}, {-2, 4.5}));
            else
                QVERIFY(house.sees({2.5, -1}, {2.5, 4}) && !house.walks({2.5, -1}, {2.5, 4}));
        }
    }

    void eachScreenStopsWhatItShould() {
        using enum BarrierKind;
        for (const auto& [kind, sight, walking, onTabletop] :
             {std::tuple(Wall, false, false, "wall"), std::tuple(Curtain, false, true, "door"),
              std::tuple(Railing, true, false, "window"), std::tuple(LowWall, true, false, "window"),
              std::tuple(Fence, true, false, "window"), std::tuple(Path, true, true, "")})
            for (const double y : {3.0, -2.0}) {
                House house;
                addFeature(house.map, house.level, Barrier{kind, {{4, y - 1}, {4, y + 1}}});
                QCOMPARE(house.sees({2, y}, {6, y}), sight);
                QCOMPARE(house.walks({2, y}, {6, y}), walking);
                QCOMPARE(across(flattened(house.map, house.level), {2, y}, {6, y}), onTabletop);
            }
        House house(Standing::Aloft);
        addFeature(house.map, house.level, Patch{PatchKind::Gallery, {rectangle({{3, 2}, {5, 4}})}});
        QVERIFY(house.sees({2, 3}, {6, 3}) && !house.walks({2, 3}, {4, 3}));
    }

    void fromOutsideThePlayersLearnNothingOfWhatIsWithin() {
        for (const Standing standing : {Standing::Ground, Standing::Rock}) {
            House bare(standing);
            House full(standing);
            partitionRooms(full.map, full.level, {{3, 0}, {3, 6}});
            placeDoor(full.map, full.level, {3, 2.5}, {});
            addFeature(full.map, full.level, Symbol{"chest", {0.6, 1}});
            addFeature(full.map, full.level, Flight{.at = {5, 0.5}});
            addFeature(full.map, full.level, Barrier{BarrierKind::Curtain, {{0, 2}, {3, 2}}});
            for (House* house : {&bare, &full}) {
                house->map.setSettings({.style = "plain"});
                house->stand({-2, -2});
            }
            const QImage seen = pictureOf(bare.map, View::Explored, 20);
            QVERIFY(pictureOf(full.map, View::Explored, 20) == seen);
            deleteThings(bare.map, {bare.door});
            deleteThings(bare.map, {bare.door});
            QVERIFY(pictureOf(bare.map, View::Explored, 20) != seen);
        }
    }

    void aSecretRoomLeavesNoTraceOnThePlayersMap() {
        for (const Box& place : {Box{{8, 0}, {11, 3}}, Box{{3, 2}, {5, 4}}}) {
            House house;
            const Id closet = addBox(house.map, place);
            Map without = house.map;
            deleteThings(without, {closet});
            placeDoor(house.map, house.level, place.low + Point{0, 0.5}, {DoorType::Closed, true});
            addWindows(house.map, house.level, {place.low + Point{-0.1, 1.5}}, {BarrierKind::Slit});
            addWindows(house.map, house.level, {place.high - Point{0.1, 0.5}}, {});
            addFeature(house.map, house.level, Symbol{"chest", place.centre()});
            QVERIFY(pictureOf(house.map, View::Player, 20) == pictureOf(without, View::Player, 20));
        }
    }

    void aHiddenGardenIsNoWayIn() {
        House house(Standing::Rock);
        addBox(house.map, {{20, 0}, {24, 4}});
        house.map.put(Exit{
            .side = {house.map.all<Space>().last()->id}, .portal = {{24, 2.5}}, .kind = ExitKind::Entrance});
        QCOMPARE(reachedFrom(house.map, entrances(house.map), Secrets::Hidden).size(), 1U);
    }
};

[[maybe_unused]] const bool outdoorsTestEnrolled = enrol<OutdoorsTest>("outdoors");

} // namespace pipdelve::test

#include "outdoors_test.moc"
