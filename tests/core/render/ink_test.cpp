#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/edit/rooms.h"
#include "core/edit/terrain.h"
#include "core/file/map_file.h"
#include "core/geometry/clipping.h"
#include "core/import/import.h"
#include "core/map/key.h"
#include "core/render/inker.h"
#include "core/render/painting.h"
#include "core/render/subject.h"
#include "core/views/explored.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

double distanceToInk(const Drawing& drawing, Layer layer, Point point) {
    double nearest = 1e9;
    for (const auto& item : drawing.layer(layer))
        if (const auto* stroke = std::get_if<Stroke>(&item->mark))
            for (const Polyline& line : stroke->lines)
                nearest = std::min(nearest, nearestOnLine(line, point).distance);
    return nearest;
}

/// A corner of the floor, within a square of the way's jambs, that is sharper than 20° and long enough to be
/// drawn as a black thorn.
bool hasSpike(const Ring& ring, const Portal& way) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point tip = ring[(i + 1) % ring.size()];
        const Point back = ring[i] - tip;
        const Point on = ring[(i + 2) % ring.size()] - tip;
        if (cross(on, back) > 0 && dot(unit(on), unit(back)) > 0.94 &&
            std::min(length(on), length(back)) > 0.25 && distance(tip, way.at) < way.width / 2 + 1)
            return true;
    }
    return false;
}

} // namespace

class InkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsOpenOnlyAtALink() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {4, 4}});
        addBox(map, {{4, 0}, {8, 4}});
        addBox(map, {{14, 0}, {18, 4}});
        digPassage(map, topOf(map), {{6, 1.5}, {16, 1.5}}, {1, Look::Dressed});
        const Drawing drawing = Inker(styleNamed("ink")).drawLevel(map, topOf(map));
        for (const Point wall : {Point{4, 2}, Point{8, 3}, Point{11, 1}, Point{11, 2}})
            QVERIFY(distanceToInk(drawing, Layer::Walls, wall) < 0.03);
        for (const Point gap : {Point{8, 1.5}, Point{14, 1.5}})
            QVERIFY(distanceToInk(drawing, Layer::Walls, gap) > 0.45);
    }

    void anExitOpensNoWallButItsOwn_data() {
        QTest::addColumn<Ring>("outline");
        QTest::addColumn<bool>("tunnel");
        // The exit is at 0,0.5, and leads east.
        QTest::newRow("a long wall") << rectangle({{-6, -10}, {0, 10}}) << false;
        QTest::newRow("a courtyard") << Ring{{-4, -5}, {8, -5}, {8, -1}, {0, -1},
                                             {0, 2},   {8, 2},  {8, 6},  {-4, 6}}
                                     << false;
        QTest::newRow("a tunnel beside it") << rectangle({{-6, -10}, {0, 10}}) << true;
    }
    void anExitOpensNoWallButItsOwn() {
        QFETCH(Ring, outline);
        QFETCH(bool, tunnel);
        for (const Look look : everyValue<Look>())
            for (const ExitKind kind : {ExitKind::Open, ExitKind::Entrance}) {
                Map map = blankMap("x");
                const Id room = addRoom(map, topOf(map), {outline}, look);
                if (tunnel)
                    digPassage(map, topOf(map), {{-2, 4.5}, {12, 4.5}}, {1, look});
                const Drawing before = Inker(styleNamed("ink")).drawLevel(map, topOf(map));
                map.put(Exit{.side = {room}, .portal = {{0, 0.5}, {1, 0}, 1}, .kind = kind});
                const Drawing after = Inker(styleNamed("ink")).drawLevel(map, topOf(map));
                QVERIFY(distanceToInk(after, Layer::Walls, {0, 0.5}) > 0.2);
                for (const auto& item : before.layer(Layer::Walls))
                    for (const Polyline& wall : std::get<Stroke>(item->mark).lines)
                        for (const Point point : resampled(wall, 0.3))
                            QVERIFY2(distance(point, {0, 0.5}) < 2.2 ||
                                         distanceToInk(after, Layer::Walls, point) < 0.15,
                                     qPrintable(QString("%1 %2: %3,%4")
                                                    .arg(nameOf(look), nameOf(kind))
                                                    .arg(point.x)
                                                    .arg(point.y)));
            }
    }

    void aPoolHasAShoreOnlyWhereTheWaterEnds() {
        Map map = blankMap("x");
        const Id room = addBox(map, {{0, 0}, {20, 10}});
        for (const Box& pool : {Box{{2, 2}, {6, 8}}, Box{{6, 2}, {16, 8}}})
            addFeature(map, topOf(map), Patch{PatchKind::Water, {rectangle(pool)}});
        map.put(Visit{room, {rectangle({{-1, -1}, {12, 11}})}});
        const Drawing drawing = Inker(styleNamed("ink")).drawLevel(exploredView(map), topOf(map));
        for (const Point shore : {Point{2, 5}, Point{5.9, 2}, Point{6.1, 8}, Point{11, 2}})
            QVERIFY(distanceToInk(drawing, Layer::Depths, shore) < 0.01);
        // Where the two pools meet.
        QVERIFY(distanceToInk(drawing, Layer::Depths, {6, 5}) > 1);
        // At the edge of sight there is at most a ripple, as along a wall.
        QVERIFY(distanceToInk(drawing, Layer::Depths, {12, 5}) > 0.2);
    }

    void aTownInALakeStandsOnDryGround() {
        Map map = rolled("wilderness", "1", {{"rivers", "0"}}, {}, 1);
        const Point far = HexGrid().centre({5, 0});
        paintHex(map, topOf(map), {5, 0}, [](Terrain& land) { land.water = Water::Lake; });
        const auto isWet = [&] {
            const Drawing drawing = Inker(styleNamed("ink")).drawLevel(map, topOf(map));
            return std::ranges::any_of(drawing.layer(Layer::Water), [&](const auto& item) {
                return std::holds_alternative<Fill>(item->mark) &&
                       contains(std::get<Fill>(item->mark).region, far);
            });
        };
        QVERIFY(isWet());
        addFeature(map, topOf(map), Symbol{"town", far});
        QVERIFY(!isWet());
    }

    void aCaveHasNoSpikeAtAJoin() {
        const auto spikeIn = [](const QString& seed) {
            const Map map = rolled("cave", seed, {{"min-areas", "20"}, {"max-areas", "20"}});
            FloorPlan plan(map);
            for (const Link& link : map.all<Link>()) {
                // Walls are inked round both floors together.
                Region ground;
                for (const Id space : {link.a.space, link.b.space})
                    for (const FloorPtr& floor : plan.floorsOf(space))
                        ground = united(ground, floor->ground);
                for (const Ring& wall : ground)
                    if (hasSpike(simplifiedRing(wall, 0.05), link.portal))
                        return QString("a spike at the link %1").arg(static_cast<int>(link.id));
            }
            return QString();
        };
        QCOMPARE(spikeIn("8") + spikeIn("295347") + spikeIn("295401") +
                     faultOverSeeds(seedCount(20), spikeIn),
                 "");
    }

    void hatchStrokesDoNotCross() {
        std::vector<Polyline> strokes;
        const Style ink = styleNamed("ink");
        const Drawing hatching = hatchingOf(claimsAlong({{{-20, 0}, {20, 0}}, {{0, -20}, {0, 20}}}, {}, ink),
                                            Box::around({}, 30), ink);
        for (const auto& item : hatching.layer(Layer::Hatching))
            std::ranges::copy(std::get<Stroke>(item->mark).lines, std::back_inserter(strokes));
        const auto shortened = [](const Polyline& line) {
            const Polyline chord{line.front(), line.back()};
            return trimmed(startOf(chord, length(chord) - 0.03), 0.03);
        };
        int crossed = 0;
        for (const Polyline& a : strokes)
            for (const Polyline& b : strokes) {
                // A stroke may end on another, within the width of the pen and its own slight bow.

                crossed +=
                    &a != &b && distance(a[0], b[0]) < 2 && comeWithin(shortened(a), shortened(b), 1e-6) ? 1
                                                                                                         : 0;
            }
        QVERIFY(strokes.size() > 500);
        QCOMPARE(crossed, 0);
    }

    void theRockBesideAWallIsAThirdDark() {
        constexpr double pixels = 40;
        for (const QString name : {"cave", "geomorph", "tunnels"}) {
            const Map map = loadMap(sourcePath("tests/files/pictures/" + name + ".pipdelve"));
            const Box box = extentOf(map, topOf(map));
            const QImage image =
                paintSubject({map, topOf(map), Id::None, std::make_shared<Inker>(styleNamed("ink"))}, pixels,
                             toQt(Box{box.low * pixels, box.high * pixels}).toAlignedRect());
            Region floor;
            Region open;
            for (const FloorPtr& each : FloorPlan(map).floorsNear(topOf(map), box)) {
                floor = united(floor, each->ground);
                open = united(open, each->unwalled);
            }
            // Without the wall's own line.
            const Region rock =
                subtracted(offset(floor, 0.6), united(offset(floor, 0.11), offset(open, 0.7)));
            Random random(Stream::of("samples"));
            double dark = 0;
            int samples = 0;
            while (samples < 4000) {
                const QPoint pixel(random.below(image.width()), random.below(image.height()));
                if (contains(rock, box.low + fromQt(pixel) * (1 / pixels))) {
                    dark += 1 - qGray(image.pixel(pixel)) / 255.0;
                    ++samples;
                }
            }

            QVERIFY2(dark / samples >= 0.33, qPrintable(name));
        }
    }

    void noNumberMeetsAnother() {
        const auto clashIn = [](const Map& map) {
            Inker inker(styleNamed("ink"));
            std::vector<Box> taken;
            for (const Space& area : areasOf(map)) {
                const NumberPlace number = inker.numberOf(map, area);
                const Point half = Point{0.25 * static_cast<double>(markOf(area).size()), 0.32} * number.size;
                const Box box{number.at - half, number.at + half};
                if (std::ranges::any_of(taken, [&](const Box& other) { return other.touches(box); }))
                    return "at area " + markOf(area);
                taken.push_back(box);
            }
            return QString();
        };
        QCOMPARE(clashIn(loadMap(sourcePath("tests/files/faults/numbers64.pipdelve"))), QString());
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(4), [&](const QString& seed) {
            return clashIn(rolled("cave", seed, {{"min-areas", "40"}, {"max-areas", "40"}}));
        }));
    }

    void noNumberStandsInADoorway() {
        Map map = blankMap("x");
        importFile(map, sourcePath("tests/files/faults/number-in-doorway.json"));
        for (const Space& area : areasOf(map)) {
            const NumberPlace number = Inker(styleNamed("ink")).numberOf(map, area);
            QVERIFY(number.onDisc || contains(offset(outlineOf(area), -0.3), number.at));
            for (const Link& link : map.all<Link>())
                QVERIFY(distance(link.portal.at, number.at) > 1);
        }
    }

    void numbersStandClearOfWallsSymbolsAndEachOther() {
        for (const Generator* generator : underground()) {
            const Map map = rolled(generator->info().name, "4", startingOptions(*generator, false));
            Inker inker(styleNamed("ink"));
            const Drawing drawing = inker.drawLevel(map, topOf(map));
            std::vector<Point> places;
            for (const Space& area : areasOf(map)) {
                const NumberPlace number = inker.numberOf(map, area);
                const double radius = number.size * 0.33;
                QVERIFY2(distanceToInk(drawing, Layer::Walls, number.at) > radius &&
                             distanceToInk(drawing, Layer::Symbols, number.at) > radius * 0.8,
                         qPrintable(QString("%1, area %2, size %3")
                                        .arg(generator->info().name, markOf(area))
                                        .arg(number.size)));
                QVERIFY(std::ranges::none_of(places,
                                             [&](Point other) { return distance(other, number.at) < 1; }));
                places.push_back(number.at);
                QCOMPARE(number.size, inker.numberOf(map, areasOf(map).front()).size);
            }
        }
    }
};

[[maybe_unused]] const bool inkTestEnrolled = enrol<InkTest>("ink");

} // namespace pipdelve::test

#include "ink_test.moc"
