#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/export/info.h"
#include "core/floorplan/hollows.h"
#include "core/floorplan/outside.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/rolling/arranging.h"
#include "core/rolling/looping.h"
#include "core/rolling/rerolling.h"
#include "tests/support/furniture.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <mutex>

namespace pipdelve::test {
namespace {

Map eveningCave(const QString& seed, const Options& changes = {}) {
    Options options = changes;
    options.merge(startingOptions(generatorNamed("cave"), false));
    return rolled("cave", seed, options);
}

/// By the ways that were rolled, and no loop.
int linksApart(const Map& map, Id from, Id to) {
    std::map<Id, int> links{{from, 0}};
    for (std::vector<Id> queue{from}; !queue.empty(); queue.erase(queue.begin()))
        for (const Connection& way : connectionsOf(map, queue.front()))
            if (!way.loop && links.try_emplace(way.to, links[queue.front()] + 1).second)
                queue.push_back(way.to);
    return links.at(to);
}

std::vector<Connection> loopsOf(const Map& map) {
    std::vector<Connection> loops;
    for (const Space& area : areasOf(map))
        std::ranges::copy_if(connectionsOf(map, area.id), std::back_inserter(loops),
                             [](const Connection& way) { return way.loop && way.from < way.to; });
    return loops;
}

/// All its stretches as they are shown, as one.
Region streamOf(const Map& map) {
    FloorPlan plan(map);
    Region water;
    for (const Feature& feature : map.all<Feature>())
        if (const auto* stream = std::get_if<Barrier>(&feature.form);
            stream && stream->kind == BarrierKind::Stream && feature.fixture)
            water =
                united(water, intersected(hollowOf(*stream), offset(plan.floor(feature.space)->ground, 0.1)));
    std::erase_if(water, [](const Ring& ring) { return area(ring) < 0.5; });
    return water;
}

QString knotIn(const Map& map) {
    std::vector<const Space*> tunnels = map.on<Space>(topOf(map));
    std::erase_if(tunnels, [](const Space* space) { return !space->passage(); });
    std::vector<Point> spots;
    for (const Space* one : tunnels)
        for (const Space* other : tunnels)
            for (const Region& shared :
                 one->id < other->id ? piecesOf(overlapOf(*one, *other)) : std::vector<Region>()) {
                const Point spot = heartOf(shared);
                if (area(shared) < 0.3)
                    continue;
                if (bounds(shared).longerSide() >
                    2.2 * (one->passage()->width + other->passage()->width) / 2 + 0.5)
                    return "two tunnels cross at a slant";
                if (std::ranges::any_of(spots, [&](Point old) { return distance(old, spot) < 1.5; }))
                    return "three tunnels cross at a spot";
                for (const Link& link : map.all<Link>())
                    if (distanceTo(shared, link.portal.at) < 0.5)
                        return "tunnels cross at a mouth";
                spots.push_back(spot);
            }
    return {};
}

} // namespace

class CavernsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The figures of docs/cave.md come from this, with PIPDELVE_SEEDS=200.
    void anEveningsCaveIsPackedLoopedAndHasTerrain() {
        std::mutex lock;
        std::vector<double> fills;
        std::vector<double> shapes;
        int areas = 0;
        int loops = 0;
        int streams = 0;
        int heights = 0;
        const int seeds = seedCount(40);
        VERIFY_NO_FAULT(faultOverSeeds(seeds, [&](const QString& seed) {
            const Map map = eveningCave(seed);
            const QJsonObject level = infoOf(map)["levels"][0].toObject();
            Box whole;
            int wet = 0;
            int high = 0;
            for (const auto& each : level["areas"].toArray()) {
                const QJsonArray box = each.toObject()["bounds"].toArray();
                const Point low{box[0].toDouble(), box[1].toDouble()};
                whole.add({low, low + Point{box[2].toDouble(), box[3].toDouble()}});
                const QJsonArray drawn = each.toObject()["drawn"].toArray();
                wet += drawn.contains("stream") ? 1 : 0;
                high += drawn.contains("ledge") || drawn.contains("steps") || drawn.contains("chasm") ? 1 : 0;
            }
            const std::scoped_lock guard(lock);
            fills.push_back(level["floor"].toDouble() / (whole.width() * whole.height()));
            shapes.push_back(whole.longerSide() / std::min(whole.width(), whole.height()));
            areas += map.areaCount();
            for (const auto& link : level["links"].toArray())
                loops += link.toObject()["loop"].toBool() ? 1 : 0;
            streams += wet >= 3 ? 1 : 0;
            heights += high >= 2 ? 1 : 0;
            return !kindsOf(map).filter("cave").isEmpty()
                       ? (level["openExits"].toArray().isEmpty() ? QString() : "an exit is left open")
                       : "it has no cave";
        }));
        if (seeds < 40)
            QSKIP("The shares mean nothing over so few seeds.");
        std::ranges::sort(fills);
        std::ranges::sort(shapes);
        qInfo("floor %.3f, sides %.2f, areas to a loop %.1f, streams %d, heights %d, of %d", fills[seeds / 2],
              shapes[seeds * 9 / 10], 1.0 * areas / loops, streams, heights, seeds);
        QVERIFY(fills[seeds / 2] >= 0.32);
        QVERIFY(shapes[seeds * 9 / 10] < 1.9);
        QVERIFY(loops * 10 >= areas);
        QVERIFY(streams > seeds * 0.35 && streams < seeds * 0.68);
        QVERIFY(heights >= seeds * 0.8);
    }

    void everyAreaHasTheSizeOfItsDieAndEveryTunnelWindsAndSwells() {
        const auto trial = [](const QString& seed) {
            const Map map = eveningCave(seed);
            for (const Space& area : areasOf(map)) {
                const Box box = bounds(area.shape);
                const Point feet = Point{box.longerSide(), std::min(box.width(), box.height())} * 5;
                if (area.kind.endsWith("cave") &&
                    distance(feet, area.kind == "small-cave" ? Point{40, 30} : Point{80, 60}) > 0.5)
                    return QString("a cave is %1 by %2").arg(feet.x).arg(feet.y);
                if (area.kind != "tunnel")
                    continue;
                const Passage& tunnel = *area.passage();
                const double total = length(tunnel.line);
                if (std::abs(total / (factsOf(area)["roll"].toInt() == 2 ? 6 : 12) - 1) > 0.06)
                    return QString("a tunnel is %1 long").arg(total);
                const Polyline stretches = simplified(tunnel.line, 0.2);
                for (std::size_t i = 1; i < stretches.size(); ++i)
                    if (distance(stretches[i - 1], stretches[i]) > 6)
                        return QString("a tunnel runs straight");
                std::vector<double> widths;
                for (int half = 0; half < 2 * total; ++half)
                    widths.push_back(tunnel.reach(-1, half / 2.0, total) +
                                     tunnel.reach(1, half / 2.0, total));
                if (std::ranges::max(widths) < 1.15 * std::ranges::min(widths) ||
                    std::ranges::min(widths) < 0.59 * tunnel.width)
                    return QString("a tunnel is from %1 to %2 wide")
                        .arg(std::ranges::min(widths))
                        .arg(std::ranges::max(widths));
            }
            return layoutFault(map) + breachIn(map);
        };
        VERIFY_NO_FAULT(trial("69") + faultOverSeeds(seedCount(24), trial));
    }

    void aCrossingsWaysLeaveItAtTwoForks() {
        for (const char* seed : {"a", "b", "c", "d"}) {
            const Map map = rolled("cave", seed, {}, {5}, 1);
            // Round one spot, every way would lie within three squares of it.
            Box ways;
            for (const Exit& exit : map.all<Exit>())
                ways.add(exit.portal.at);
            QVERIFY(ways.longerSide() > 6.4);
            QVERIFY(offset(outlineOf(areasOf(map).front()), -1.9).empty());
        }
    }

    void aStreamIsUnbrokenAndGrowsWithTheCave() {
        std::atomic<int> grown = 0;
        VERIFY_NO_FAULT(faultOverSeeds(std::max(10, seedCount(16)), [&](const QString& seed) {
            Map map = blankMap(seed);
            EnteredDice none;
            double before = 0;
            int growths = 0;
            for (int step = 0; step < 10; ++step) {
                rollStep(map, {"cave", {{"min-areas", "11"}, {"keep-open", "exit"}}}, none);
                const Region stream = streamOf(map);
                if (stream.size() > 1)
                    return QString("the stream is in %1 pieces").arg(stream.size());
                growths += area(stream) > std::exchange(before, area(stream)) + 0.5 ? 1 : 0;
            }
            grown += growths >= 3 ? 1 : 0;
            return growths > 5 ? QString("it runs through %1 areas").arg(growths) : QString();
        }));
        QVERIFY(grown > 0);
    }

    void loopsJoinWhatLiesCloseButFarApartAndChangeNoRoll() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(12), [](const QString& seed) {
            const QString look = seed.toInt() % 3 == 0 ? "dressed" : "rough";
            const Map plain = eveningCave(seed, {{"loops", "no"}, {"look", look}});
            Map map = eveningCave(seed, {{"look", look}});
            if (!loopsOf(plain).empty() || kindsOf(plain) != kindsOf(map))
                return QString("the option changes more than it should");
            for (const Connection& loop : loopsOf(map)) {
                const QString summary = summaryOf(map, map.space(loop.from));
                if (linksApart(map, loop.from, loop.to) < 3)
                    return QString("a loop joins near neighbours");
                if (!summary.contains("crawl") && !summary.contains("chimney") && !summary.contains("window"))
                    return "the key says only: " + summary;
            }
            if (std::ssize(loopsOf(map)) > map.areaCount() / 7 + 1)
                return QString("too many loops");
            return loopLevel(map, topOf(map)).isEmpty() || std::ssize(loopsOf(map)) <= map.areaCount() / 7 + 1
                       ? layoutFault(map) + breachIn(map)
                       : "loops pile up";
        }));
    }

    void anyMapCanBeGivenLoops() {
        // Four rooms in a horseshoe, whose ends lie two squares apart.
        Map map = blankMap("x");
        std::vector<Id> rooms;
        for (const Point corner : {Point{0, 0}, Point{0, 14}, Point{6, 14}, Point{6, 0}})
            rooms.push_back(addBox(map, {corner, corner + Point{4, 4}}));
        for (std::size_t i = 1; i < rooms.size(); ++i)
            connectSpaces(map, rooms[i - 1], rooms[i], {1, Look::Dressed});
        QCOMPARE(loopLevel(map, topOf(map)).size(), 1);
        QCOMPARE(std::pair(loopsOf(map).at(0).from, loopsOf(map).at(0).to), std::pair(rooms[0], rooms[3]));
        QVERIFY(loopLevel(map, topOf(map)).isEmpty());
        VERIFY_NO_FAULT(breachIn(map));
    }

    void aBranchIsRerolledWithItsLoopsAndNothingBeyondThem() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(8), [](const QString& seed) {
            Map map = eveningCave(seed, {{"max-areas", "14"}});
            const std::vector<Connection> loops = loopsOf(map);
            if (loops.empty())
                return QString();
            const Id older = loops.front().from;
            const Id beyond = areasOf(map).back().id;
            const Id area = loops.front().to;
            const Map plain = eveningCave(seed, {{"max-areas", "14"}, {"loops", "no"}});
            if (branchOf(map, area).contains(beyond) != branchOf(plain, area).contains(beyond))
                return QString("a loop changes what lies beyond");
            rerollBranch(map, area, {});
            for (const Space& space : map.all<Space>())
                if (!space.key && map.of<Link>(space.id).size() + map.of<Exit>(space.id).size() < 2)
                    return QString("a stub is left");
            return map.find<Space>(older) ? layoutFault(map) : "the other end went too";
        }));
    }

    void aPackedChamberCanBeDraggedAndItsStreamFollows() {
        const auto trial = [](const QString& seed) {
            Map map = rolled("cave", seed, {}, {2, 3, 2, 4});
            const Space cave = areasOf(map).back();
            const Point away = unit(heartOf(cave.shape) - map.of<Link>(cave.id).front().portal.at) * 6;
            const auto move = [&](double turn) { return Transform::moving(snapped(turned(away, turn), 1)); };
            // Into free rock: a cave that is dropped on another area's way blocks it, and Check says so.
            const auto isFree = [&](double turn) {
                const Region landed = offset(transformed(outlineOf(cave), move(turn)), 1);
                return std::ranges::all_of(areasOf(map), [&](const Space& other) {
                    return other.id == cave.id || areLinked(map, cave.id, other.id) ||
                           intersected(landed, outlineOf(other)).empty();
                });
            };
            const std::vector<double> turns{0, 45, -45, 90, -90, 135, -135};
            arrange(map, {cave.id}, move(turns.at(std::ranges::find_if(turns, isFree) - turns.begin())));
            return streamOf(map).size() > 1 ? "the stream is broken"
                                            : layoutFault(map, Id{map.lastId()}) + breachIn(map);
        };
        VERIFY_NO_FAULT(trial("39") + trial("44") + trial("81") + trial("94") + trial("235") +
                        faultOverSeeds(seedCount(10), trial));
    }

    void everyCavernCanBeGivenAnotherShapeAndKeepsItsWaysAndItsStream() {
        std::atomic<int> tried = 0;
        std::atomic<int> changed = 0;
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(6), [&](const QString& seed) {
            const Map before = seed.toInt() % 3 == 2 ? rolled("drop", seed, fewAreas("drop"))
                                                     : eveningCave(seed, {{"max-areas", "12"}});
            for (const Space& area : areasOf(before)) {
                Map map = before;
                rerollShape(map, area.id, {});
                const bool cavern = area.room() && !area.junction;
                tried += cavern ? 1 : 0;
                changed += cavern && map.space(area.id).shape != area.shape ? 1 : 0;
                const QString fault =
                    streamOf(map).size() > streamOf(before).size()
                        ? "the stream is broken"
                        : layoutFault(map) + (cavern ? breachIn(map) + furnitureFault(map) : QString());
                if (!fault.isEmpty())
                    return QString("area %1: %2").arg(area.key->number).arg(fault);
            }
            return QString();
        }));
        QVERIFY(changed >= tried * 0.8);
    }

    void aDropHasNoKnotsNoDetoursAndNoMouthOnAnEnclosedLawn() {
        const auto trial = [](const QString& seed) {
            const Map map = rolled("drop", seed);
            for (const Space& space : map.all<Space>())
                if (const Passage* tunnel = space.passage();
                    tunnel &&
                    length(tunnel->line) > 1.6 * distance(tunnel->line.front(), tunnel->line.back()) + 0.5)
                    return QString("a tunnel is %1 long between ends %2 apart")
                        .arg(length(tunnel->line))
                        .arg(distance(tunnel->line.front(), tunnel->line.back()));
            for (const Exit* mouth : map.mouthsOn(topOf(map)))
                if (outsideOf(hillsideOf(map, *mouth)).enclosed)
                    return QString("a mouth is shut in");
            return streamOf(map).size() > 1 ? "the stream is broken" : knotIn(map);
        };
        VERIFY_NO_FAULT(trial("38") + trial("54") + trial("65") + trial("71") + trial("142") + trial("165") +
                        trial("217") + trial("252") + trial("342") + trial("695") +
                        faultOverSeeds(seedCount(30), trial));
    }

    void nothingIsRolledInFrontOfAnEntrance() {
        for (const char* name : {"cave", "tunnels"})
            VERIFY_NO_FAULT(faultOverSeeds(seedCount(8), [&](const QString& seed) {
                const Map map =
                    rolled(name, seed, {{"min-areas", seed == "1" ? "0" : "20"}, {"max-areas", "20"}});
                const Portal mouth = map.mouthsOn(topOf(map)).at(0)->portal;
                const Region before{band(mouth.at + mouth.out, mouth.at + mouth.out * 40, 20)};
                for (const Space& space : map.all<Space>())
                    if (!intersected(outlineOf(space), before).empty())
                        return QString("%1: a %2 stands there").arg(name, space.kind);
                return QString();
            }));
    }
};

[[maybe_unused]] const bool cavernsTestEnrolled = enrol<CavernsTest>("caverns");

} // namespace pipdelve::test

#include "caverns_test.moc"
