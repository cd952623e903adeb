#include "core/edit/joining.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/rolling/rerolling.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <atomic>

namespace pipdelve::test {
namespace {

Map anEvening(const QString& generator, const QString& seed, const QString& look = "dressed") {
    Options options = startingOptions(generatorNamed(generator), false);
    options["look"] = look;
    return rolled(generator, seed, options);
}

QString lookForSeed(const QString& seed) {
    return seed.toInt() % 3 == 0 ? "rough" : "dressed";
}

bool hasWayNear(const Map& map, Id space, Point place, double reach) {
    const auto isNear = [&](const auto& way) { return distance(way.portal.at, place) <= reach; };
    return std::ranges::any_of(map.of<Link>(space), isNear) ||
           std::ranges::any_of(map.of<Exit>(space), isNear);
}

bool hasFixtureNear(const Map& map, Id space, Point place) {
    return std::ranges::any_of(map.of<Feature>(space), [&](const Feature& feature) {
        const auto* patch = std::get_if<Patch>(&feature.form);
        const bool stops = feature.symbol() ? feature.fixture || levelsDown(feature) != 0 ||
                                                  feature.symbol()->name == "statue"
                                            : patch && patch->kind == PatchKind::Rubble;
        return stops && distanceTo(groundOf(feature.form), place) < 1;
    });
}

/// A passage, or an arm of a piece that is more than a niche, that stops with no reason.
QString blindEndIn(const Map& map) {
    for (const Space& space : map.all<Space>()) {
        if (const Passage* passage = space.passage())
            for (const Point end : {passage->line.front(), passage->line.back()})
                if (!hasWayNear(map, space.id, end, 2.5) &&
                    !(space.key && hasFixtureNear(map, space.id, end)))
                    return QString("a passage stops at %1,%2").arg(end.x).arg(end.y);
        const Region floor = outlineOf(space);
        for (const BlockSide& side : space.origin.blocks.sides) {
            const Portal way = side.portal();
            const Point end = way.at - way.out * stubLength(floor, {way.at, way.out, 0}).value();
            const auto isNarrow = [&](double in) {
                const Point at = end - way.out * in;
                return contains(floor, at) && !contains(floor, at + rightOf(way.out) * 0.6) &&
                       !contains(floor, at - rightOf(way.out) * 0.6);
            };
            if (isNarrow(0.4) && (space.kind == "hallway" || isNarrow(1.4)) &&
                !hasWayNear(map, space.id, way.at, 0.1) && !hasFixtureNear(map, space.id, end))
                return QString("an arm stops at %1,%2").arg(end.x).arg(end.y);
        }
    }
    return {};
}

/// A corner of the grid with floor on one diagonal and rock on the other.
QString cornerMeetingIn(const Map& map) {
    std::set<Id> all;
    for (const Space& space : map.all<Space>())
        all.insert(space.id);
    const Region floor = jointOutline(map, all);
    for (const Ring& ring : floor)
        for (const Point corner : ring) {
            const auto isFloor = [&](double x, double y) {
                return contains(floor, corner + Point{x, y} * 0.1);
            };
            if (corner == snapped(corner, 0.5) && isFloor(1, 1) == isFloor(-1, -1) &&
                isFloor(1, -1) == isFloor(-1, 1) && isFloor(1, 1) != isFloor(1, -1) &&
                isFloor(2, 1) == isFloor(1, 2) && isFloor(-2, 1) == isFloor(-1, 2))
                return QString("floors meet at %1,%2").arg(corner.x).arg(corner.y);
        }
    return {};
}

QString faultInChamber(const Map& map, const Space& chamber) {
    const Region floor = outlineOf(chamber);
    const Box box = bounds(floor);
    bool built = area(floor) < box.width() * box.height() - 0.1;
    for (const Feature& feature : map.of<Feature>(chamber.id)) {
        if (!feature.fixture)
            continue;
        built = built || levelsDown(feature) == 0;
        const Region ground = groundOf(feature.form);
        if (levelsDown(feature) != 0 && subtracted(offset(ground, 0.7), floor).empty())
            return "stairs stand loose";
        for (const Link& link : feature.symbol() ? map.of<Link>(chamber.id) : std::vector<Link>()) {
            const Portal way = link.from(chamber.id);
            const Point wall = way.at - way.out * stubLength(floor, {way.at, way.out, 0}).value_or(0);
            if (area(intersected(ground, {band(wall, wall - way.out * 0.8, way.width - 0.4)})) > 0.05)
                return "a fixture stands in a doorway";
        }
    }
    return std::min(box.width(), box.height()) >= 7 && !built ? "a great chamber is bare" : "";
}

} // namespace

class FinishingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEveningIsFinishedAndSuitsAPage_data() {
        QTest::addColumn<QString>("generator");
        QTest::newRow("geomorph") << "geomorph";
        QTest::newRow("tunnels") << "tunnels";
    }
    void anEveningIsFinishedAndSuitsAPage() {
        QFETCH(QString, generator);
        const int seeds = seedCount(40);
        std::atomic<int> drawnOut = 0;
        VERIFY_NO_FAULT(faultOverSeeds(seeds, [&](const QString& seed) {
            const Map map = anEvening(generator, seed, lookForSeed(seed));
            Box box;
            for (const Space& space : map.all<Space>())
                box.add(bounds(space.shape));
            drawnOut += box.longerSide() > 1.7 * std::min(box.width(), box.height()) ? 1 : 0;
            if (map.areaCount() < 14 || map.areaCount() > 18)
                return QString("%1 areas").arg(map.areaCount());
            if (!isFinished(map, *map.all<Run>().begin()) || !openExits(map, topOf(map)).empty())
                return QString("it is not finished");
            return blindEndIn(map) + layoutFault(map) + breachIn(map);
        }));
        QVERIFY(drawnOut <= seeds / 10);
    }

    void fewEveningsEndInAWayThatLeadsNowhere() {
        for (const char* generator : {"geomorph", "tunnels"}) {
            std::atomic<int> blind = 0;
            const int seeds = seedCount(16);
            VERIFY_NO_FAULT(faultOverSeeds(seeds, [&](const QString& seed) {
                const Map map = anEvening(generator, seed);
                for (const Space& area : areasOf(map))
                    if ((area.passage() || area.kind == "hallway") &&
                        map.of<Link>(area.id).size() + map.of<Exit>(area.id).size() < 2)
                        ++blind;
                return QString();
            }));
            QVERIFY2(blind <= 1 + seeds / 4, qPrintable(QString("%1: %2").arg(generator).arg(blind.load())));
        }
    }

    void closingIsToldAndChangesNoDieOfACave() {
        for (const QString generator : {"cave", "geomorph", "tunnels"}) {
            Options options{{"min-areas", "12"}, {"max-areas", "12"}};
            const Map open = rolled(generator, "3", options);
            options["loose-exits"] = "close";
            const Map closed = rolled(generator, "3", options);
            QVERIFY(!openExits(open, topOf(open)).empty() && openExits(closed, topOf(closed)).empty());
            QVERIFY(generator != "cave" ||
                    std::ranges::equal(open.all<Roll>(), closed.all<Roll>(), {}, &Roll::dice, &Roll::dice));
            VERIFY_CONTAINS(closed.all<Roll>().last()->text, "the exits left over are closed");
        }
    }

    void closingByHandOrInAFrameLeavesNoBlindEnd() {
        for (const char* generator : {"geomorph", "tunnels"})
            VERIFY_NO_FAULT(faultOverSeeds(seedCount(20), [&](const QString& seed) {
                Map map = rolled(generator, seed,
                                 {{"look", lookForSeed(seed)},
                                  {"within", seed.toInt() % 2 == 0 ? "36x24" : ""},
                                  {"max-areas", seed.toInt() % 2 == 0 ? "60" : "9"}});
                closeAllExits(map, topOf(map));
                return blindEndIn(map) + layoutFault(map) + breachIn(map);
            }));
    }

    void aCaveTunnelThatIsClosedHasFallenIn() {
        Map map = rolled("cave", "x", {}, {2}, 1);
        closeAllExits(map, topOf(map));
        QCOMPARE(blindEndIn(map), QString());
    }

    void anUnnumberedPassageToNothingGoes() {
        Map map = rolled("tunnels", "x", {}, {5, 5, 5, 1, 3, 3, 3, 4}, 1);
        const Exit ahead = openExits(map, topOf(map)).back();
        const Passage way{{ahead.portal.at, ahead.portal.at + ahead.portal.out * 4}, 1};
        const Id id = map.put(Space{.level = topOf(map), .shape = way, .origin = {ahead.run}});
        joinAt(map, ahead, {id, End::First});
        addOpenExit(map, {id, End::Last}, endPortal(way, End::Last), ahead.run);
        closeAllExits(map, topOf(map));
        QCOMPARE(map.all<Space>().size(), 1);
        QCOMPARE(blindEndIn(map), QString());
    }

    void closingLeavesWhatTheGmWorkedOn() {
        for (const char* generator : {"cave", "geomorph", "tunnels"})
            for (const auto mark : {&Space::locked, &Space::drawn, &Space::edited}) {
                Map map = rolled(generator, "8", {{"min-areas", "12"}}, {}, 9);
                for (const Space& space : Store<Space>(map.all<Space>()))
                    map.update<Space>(space.id, [&](Space& each) { each.*mark = true; });
                const Map before = map;
                closeAllExits(map, topOf(map));
                for (const Space& space : before.all<Space>())
                    QVERIFY(map.space(space.id).shape == space.shape &&
                            map.of<Feature>(space.id) == before.of<Feature>(space.id) &&
                            map.of<Link>(space.id) == before.of<Link>(space.id));
            }
    }

    void chambersAreBuiltAndLieWellTogether() {
        std::atomic<int> sharedWalls = 0;
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(30), [&](const QString& seed) {
            Map map = seed.toInt() % 2 == 0 ? anEvening("tunnels", seed) : rolled("tunnels", seed);
            QString fault = cornerMeetingIn(map);
            for (const Space& area : areasOf(map)) {
                if (!area.room())
                    continue;
                fault += faultInChamber(map, area);
                const Portal door = map.of<Link>(area.id).front().portal;
                sharedWalls += nearestOnWall(outlineOf(area), door.at).distance < 0.01 ? 1 : 0;
            }
            return fault;
        }));
        QVERIFY(sharedWalls > seedCount(30));
    }

    void aChamberIsRebuiltWithinItsBounds() {
        Map map = rolled("tunnels", "x", {}, {4, 4, 4, 1, 3, 3, 3, 4, 5, 6, 3, 4}, 2);
        const Space before = areasOf(map)[1];
        rerollShape(map, before.id);
        const Space after = map.space(before.id);
        QVERIFY(after.shape != before.shape && bounds(after.shape) == bounds(before.shape));
        QCOMPARE(faultInChamber(map, after) + breachIn(map), QString());
    }
};

[[maybe_unused]] const bool finishingTestEnrolled = enrol<FinishingTest>("finishing");

} // namespace pipdelve::test

#include "finishing_test.moc"
