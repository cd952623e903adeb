#include "core/procedures/wilderness/bounds.h"

#include "core/map/land.h"

namespace pipdelve::wilderness {
namespace {

/// With pointed tops the numbered columns slant, and a realm is to fill a sheet.
bool countsPointedRows(const Step& step) {
    return gridOf(step.map, step.run.level).pointed &&
           (step.option("sites") == "yes" || step.option("coast") != "none");
}

/// Round the centres of the hexes that the run is to roll.
Box extentOfRun(const Step& step) {
    const auto size = frameSize(step.run.options);
    if (!size)
        return Box::around({}, std::clamp(std::sqrt(step.number("max-areas") / 3.0) - 0.7, 3.0, 400.0) *
                                   HexGrid::across);
    const bool pointed = countsPointedRows(step);
    const Point pitch = pointed ? Point{HexGrid::across, 1.5 * HexGrid::radius}
                                : Point{1.5 * HexGrid::radius, HexGrid::across};
    const Point stagger = pointed ? Point{HexGrid::across / 2, 0} : Point{0, HexGrid::across / 2};
    return {{-std::floor(size->x / 2) * pitch.x, -std::floor(size->y / 2) * pitch.y},
            Point{(std::ceil(size->x / 2) - 1) * pitch.x, (std::ceil(size->y / 2) - 1) * pitch.y} + stagger};
}

} // namespace

bool isInFrame(const Step& step, Axial hex) {
    const auto size = frameSize(step.run.options);
    const auto within = [](double place, double count) {
        return place >= -std::floor(count / 2) && place < std::ceil(count / 2);
    };
    if (!size)
        return true;
    if (countsPointedRows(step))
        return within(hex.q + std::floor(hex.r / 2.0), size->x) && within(hex.r, size->y);
    return within(hex.q, size->x) && within(hex.r + std::floor(hex.q / 2.0), size->y);
}

bool willBeReached(const Step& step, Axial hex) {
    const double ring = hex.stepsTo({});
    const auto size = frameSize(step.run.options);
    const double upToItsRing = std::min(3 * ring * (ring + 1) + 1, size ? size->x * size->y : 1e18);
    const double batch = step.number("max-areas");
    return isInFrame(step, hex) &&
           (step.picked<HexPick>() || upToItsRing <= std::ceil(std::max(1, step.run.areas) / batch) * batch);
}

void layCoast(Step& step) {
    if (step.option("coast") == "none" || step.map.get<Level>(step.run.level).wilderness().coast)
        return;
    const Stream stream = step.run.stream.branch("coast");
    const Shore shore =
        named<Shore>(step.option("coast")).value_or(static_cast<Shore>(Random(stream).below(4)));
    const Box extent = extentOfRun(step);
    const Point half = (extent.high - extent.low) * 0.5;
    // A cape leaves the last hexes to the sea.
    const auto inland = [&](double squares) {
        const double beforeCapes = shore == Shore::Island
                                       ? (squares - HexGrid::radius) / 1.15
                                       : std::min(squares * 0.68, squares - 2.1 * HexGrid::across);
        return std::max(beforeCapes, HexGrid::across * (shore == Shore::Island ? 1.3 : 0.8));
    };
    step.map.update<Level>(step.run.level, [&](Level& level) {
        level.wilderness().coast = {shore, tidy(extent.centre()), tidy({inland(half.x), inland(half.y)}),
                                    stream};
    });
}

} // namespace pipdelve::wilderness
