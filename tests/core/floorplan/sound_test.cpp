#include "core/edit/doors.h"
#include "core/floorplan/breaches.h"
#include "core/play/doorways.h"
#include "tests/support/maps.h"
#include "tests/support/plain_sight.h"
#include "tests/support/suite.h"
#include "tests/support/tabletop.h"

namespace pipdelve::test {
namespace {

QString breachIn(const Map& map) {
    FloorPlan plan(map);
    for (const Space& space : map.all<Space>())
        for (const Breach& breach : breachesOf(plan, space.id))
            return QString("breach %1 at %2,%3")
                .arg(static_cast<int>(breach.kind))
                .arg(breach.at.x)
                .arg(breach.at.y);
    return {};
}

QString sightFaultWithDoorsAjar(Map map, const QString& seed) {
    Random random(Stream::of(seed));
    for (const Link& link : Store<Link>(map.all<Link>()))
        if (link.door && random.chance(0.6))
            workDoor(map, link.id, DoorAct::Open);
    return sightFault(map, random);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noWayLeadsRoundAShutDoor() {
        QCOMPARE(faultInSmallDungeons(seedCount(6), [](Map& map, const QString&) { return floodFault(map); }),
                 QString());
    }

    void checkFindsNoBreachInARolledMap() {
        QCOMPARE(faultInSmallDungeons(seedCount(12), [](Map& map, const QString&) { return breachIn(map); }),
                 QString());
    }

    void sightAgreesWithTheExportedWalls() {
        QCOMPARE(faultInSmallDungeons(seedCount(6), sightFaultWithDoorsAjar), QString());
    }
};

[[maybe_unused]] const bool soundTestEnrolled = enrol<SoundTest>("sound");

} // namespace pipdelve::test

#include "sound_test.moc"
