#include "core/map/graph.h"
#include "core/play/doorways.h"
#include "core/render/painting.h"
#include "core/render/subject.h"
#include "core/rolling/exploring.h"
#include "core/views/explored.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

QImage pixelsOf(const Map& view, const Box& window, const std::shared_ptr<Inker>& inker) {
    constexpr double scale = 6;
    return paintSubject({view, topOf(view), Id::None, inker}, scale,
                        QRect((toQt(window.low) * scale).toPoint(), (toQt(window.high) * scale).toPoint()));
}

/// Walks to the exits and areas of a map that grows as it goes, and keeps a view as the players' window does.
QString faultOnAWalk(const QString& generator, const QString& seed) {
    Map map = rolled(generator, seed, fewAreas(generator), {}, 3);
    Random random(Stream::of(seed));
    EnteredDice none;
    const auto inker = std::make_shared<Inker>(styleNamed("ink"));
    Map kept;
    for (int move = 0; move < 6; ++move) {
        Exploring party(map, {generator}, none);
        const std::vector<Exit> open = openExits(map, topOf(map));
        if (move == 0) {
            party.placeAtStart();
        } else if (!open.empty()) {
            const Id exit = random.pick(open).id;
            workDoor(map, exit, DoorAct::Open);
            party.goThrough(exit);
        } else {
            party.follow(topOf(map), {heartOf(random.pick(areasOf(map)).shape)});
        }
        const Box window = extentOf(map, topOf(map)).grown(8);
        kept = exploredView(map, topOf(map), window, kept);
        if (pixelsOf(kept, window, inker) !=
            pixelsOf(exploredView(map), window, std::make_shared<Inker>(styleNamed("ink"))))
            return QString("%1: the kept view differs after move %2").arg(generator).arg(move);
    }
    return {};
}

} // namespace

class ExploredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewThatIsKeptUpEqualsAFreshOne() {
        for (const Generator* generator : underground())
            QCOMPARE(faultOverSeeds(
                         seedCount(4),
                         [&](const QString& seed) { return faultOnAWalk(generator->info().name, seed); }),
                     QString());
    }
};

[[maybe_unused]] const bool exploredTestEnrolled = enrol<ExploredTest>("explored");

} // namespace pipdelve::test

#include "explored_test.moc"
