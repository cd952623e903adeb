#include "core/geometry/clipping.h"
#include "core/rolling/architecture.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

/// Up to four, each in a wall of its own, on the box's edge or a square outside it.
std::vector<Portal> someWaysOutOf(const Box& box, Random& random) {
    std::vector<Portal> ways;
    for (const Point out : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        const Point size = box.high - box.low;
        const double span = std::abs(cross(size, out));
        const int width = 1 + random.below(2);
        const double along = random.below(static_cast<int>(span) - width + 1) + (width - span) / 2;
        const double away = std::abs(dot(size, out)) / 2 + random.below(2);
        if (random.chance(0.5))
            ways.push_back({box.centre() + out * away + rightOf(out) * along, out, 1.0 * width});
    }
    return ways;
}

bool isSymmetric(const Region& floor, const Box& box) {
    return std::ranges::any_of(std::array{1.0, -1.0}, [&](double x) {
        return area(subtracted(floor, transformed(floor, Transform::stretching(box.centre(), x, -x)))) < 0.05;
    });
}

QString faultInLayout(const Architecture& built, const Box& box, const std::vector<Portal>& ways) {
    if (bounds(built.floor) != box || piecesOf(built.floor).size() != 1)
        return "it does not fill its box";
    if (!isSymmetric(built.floor, box))
        return "it has no axis";
    for (const Portal& way : ways) {
        const Point wall = nearestOnWall({rectangle(box)}, way.at).at;
        const Region straight =
            intersected({band(wall, wall - way.out * 0.5, way.width + 1)}, {rectangle(box)});
        if (area(subtracted(straight, built.floor)) > 0.01)
            return "a way has no straight wall";
        for (const Form& form : built.features)
            if (area(intersected(groundOf(form), {band(wall, wall - way.out, way.width)})) > 0.01)
                return "a fixture stands in a way";
    }
    const bool bare = built.features.empty() && area(built.floor) > box.width() * box.height() - 0.01;
    const double narrow = std::min(box.width(), box.height());
    if (narrow >= 7 && bare)
        return "a great room is bare";
    return (narrow < 4 || box.longerSide() < 5) && !bare ? "a small room has structure" : "";
}

} // namespace

class ArchitectureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoomFillsItsBoxAndKeepsItsWaysClear() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(600), [](const QString& seed) {
            Random random(Stream::of(seed));
            Box box{{-3, 5}, {-1, 7}};
            box.high.x += random.below(12);
            box.high.y += random.below(12);
            const std::vector<Portal> ways = someWaysOutOf(box, random);
            return faultInLayout(architectureFor(box, ways, random), box, ways);
        }));
    }

    void greatRoomsDiffer() {
        std::set<std::pair<long, std::size_t>> seen;
        Random random(Stream::of("halls"));
        for (int i = 0; i < 60; ++i) {
            const Architecture built = architectureFor({{0, 0}, {10, 10}}, {{{4.5, 0}, {0, -1}}}, random);
            seen.emplace(std::lround(area(built.floor)), built.features.size());
        }
        QVERIFY(seen.size() >= 15);
    }
};

[[maybe_unused]] const bool architectureTestEnrolled = enrol<ArchitectureTest>("architecture");

} // namespace pipdelve::test

#include "architecture_test.moc"
