#include "core/edit/connecting.h"

#include "core/edit/ground.h"
#include "core/edit/joining.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/rooms.h"
#include "core/floorplan/outside.h"
#include "core/geometry/clipping.h"
#include "core/render/inker.h"
#include "core/render/subject.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

/// Two halls with a corridor between them, and a stream that runs east through all three.
struct Culvert {
    Map map = blankMap("x");
    Id west = addBox(map, {{0, 0}, {10, 7}});
    Id east = addBox(map, {{16, 0}, {22, 7}});
    Id corridor = digPassage(map, topOf(map), {{5, 3.5}, {19, 3.5}}, {3, Look::Dressed});
    Id stream = addFeature(map, topOf(map), Barrier{BarrierKind::Stream, {{-1, 3.5}, {13, 3.5}, {23, 3.5}}});

    /// With water in a colour that nothing else has.
    bool isWet(Point at, View view = View::Gm) const {
        QStringList warnings;
        const Map shown = viewOf(map, view, warnings);
        const auto inker = std::make_shared<Inker>(styleNamed("ink", {{"water", "#0000ff"}}));
        const QImage image = paintSubject({shown, topOf(map), Id::None, inker}, 20,
                                          QRect{qRound(at.x * 20) - 4, qRound(at.y * 20) - 4, 8, 8});
        for (int i = 0; i < 64; ++i)
            if (const QRgb pixel = image.pixel(i % 8, i / 8); qBlue(pixel) > qRed(pixel) + 100)
                return true;
        return false;
    }
};

double areaOfPatch(const Map& map, Id patch) {
    return area(std::get<Patch>(map.get<Feature>(patch).form).outline);
}

} // namespace

class GroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStreamWetsEachFloorThatItCrossesAndNoRock() {
        const Culvert place;
        QCOMPARE(spacesUnder(place.map, place.map.get<Feature>(place.stream)).size(), 3U);
        for (const double x : {0.5, 9.5, 13.0, 16.5, 21.5})
            QVERIFY2(place.isWet({x, 3.5}), qPrintable(QString::number(x)));
        for (const Point dry : {Point{-0.6, 3.5}, Point{22.6, 3.5}, Point{5, 1.5}})
            QVERIFY(!place.isWet(dry));
    }

    void aStreamOutlivesTheRoomThatHeldIt() {
        Culvert place;
        QCOMPARE(place.map.get<Feature>(place.stream).space, place.west);
        deleteThings(place.map, {place.west});
        QVERIFY(place.isWet({21, 3.5}) && !place.isWet({2, 3.5}));
    }

    void aDraggedRoomTakesItsPartOfAStream() {
        Culvert place;
        transformThings(place.map, {place.east}, Transform::moving({3, 6}));
        QVERIFY(place.isWet({24, 9.5}) && place.isWet({2, 3.5}));
    }

    void thePartySeesAStreamOnlyWhereItHasBeen() {
        Culvert place;
        place.map.put(Visit{place.east});
        QVERIFY(place.isWet({21, 3.5}, View::Explored) && !place.isWet({2, 3.5}, View::Explored));
    }

    void aWaterfallFallsDownstreamWhicheverWayItIsDrawn() {
        const Culvert place;
        // Going north, the right hand is to the east.
        const Polyline north{{13, 5}, {13, 2}};
        for (const Polyline& line : {north, reversed(north)})
            QVERIFY(facingDownstream(place.map, topOf(place.map), {BarrierKind::Ledge, line}).line == north);
    }

    void strokesJoinAreRubbedOutAndPulled() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {20, 20}});
        const auto stroke = [](PatchKind kind, const Box& box) { return Patch{kind, {rectangle(box)}}; };
        const Id pool = brushPatch(map, topOf(map), stroke(PatchKind::Water, {{2, 2}, {6, 6}}));
        QCOMPARE(brushPatch(map, topOf(map), stroke(PatchKind::Water, {{4, 2}, {10, 6}})), pool);
        QVERIFY(brushPatch(map, topOf(map), stroke(PatchKind::Rubble, {{9, 5}, {12, 8}})) != pool);
        QCOMPARE(areaOfPatch(map, pool), 32.0);
        erasePatches(map, topOf(map), stroke(PatchKind::Water, {{0, 0}, {4, 9}}));
        QCOMPARE(areaOfPatch(map, pool), 24.0);
        // A raised cosine of height 1 that reaches 2 each way covers 2.
        pullEdge(map, pool, {7, 6}, {7, 7}, 2);
        QVERIFY(std::abs(areaOfPatch(map, pool) - 26) < 0.1);
        erasePatches(map, topOf(map), stroke(PatchKind::Water, {{0, 0}, {20, 20}}));
        QVERIFY(!map.find<Feature>(pool));
        QCOMPARE(map.all<Feature>().size(), 1);
    }

    void theOutsideLaysNoRoomOpen() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(4), [](Map& map, const QString&) -> QString {
            for (const Exit* mouth : entrancesNear(map, topOf(map), extentOf(map, topOf(map)))) {
                const Region air = outsideOf(hillsideOf(map, *mouth)).air;

                for (const Space& space : map.all<Space>())
                    if (area(subtracted(intersected(air, outlineOf(space)),
                                        {circle(mouth->portal.at, mouth->portal.width + 1)})) > 0.01)
                        return QString("space %1 is in the open").arg(static_cast<int>(space.id));
            }
            return {};
        }));
    }

    void aWayInFromACourtyardIsAShaft() {
        Map map = blankMap("x");
        const Id cloister = addBox(map, {{0, 0}, {24, 24}});
        carve(map, topOf(map), {rectangle({{5, 5}, {19, 19}})});
        const auto isEnclosed = [&](Point at) {
            const Id mouth = openExit(map, cloister, at);
            map.update<Exit>(mouth, [](Exit& exit) { exit.kind = ExitKind::Entrance; });
            return outsideOf(hillsideOf(map, map.get<Exit>(mouth))).enclosed;
        };
        QVERIFY(!isEnclosed({12.5, -0.1}));
        QVERIFY(isEnclosed({12.5, 18.9}));
    }
};

[[maybe_unused]] const bool groundTestEnrolled = enrol<GroundTest>("ground");

} // namespace pipdelve::test

#include "ground_test.moc"
