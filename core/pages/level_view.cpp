#include "core/pages/level_view.h"

#include "core/map/land.h"
#include "core/render/inker.h"

namespace pipdelve {

Box LevelView::roughExtent() const {
    return extentOf(map, level).grown(isWilderness(map, level) ? 2 * HexGrid::across : 0);
}

std::shared_ptr<const Drawing> LevelView::inked(double weight) const {
    Style pen = style;
    pen.weight = isWilderness(map, level) ? std::min(weight, 1.5) : weight;
    pen.grid = style.grid && (weight < 3 || isWilderness(map, level));
    return std::make_shared<const Drawing>(Inker(pen).drawLevel(map, level, Detail::Full, progress));
}

double weightFor(Millimetres square) {
    // A wall of 0.11 on a square of this size is 1.3 pt.
    constexpr double fullWeight = 4.17;
    return std::clamp(std::ceil(fullWeight / square.value * 8) / 8, 1.0, 4.0);
}

} // namespace pipdelve
