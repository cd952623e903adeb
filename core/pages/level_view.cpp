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
    return std::clamp(std::round(3.8 / square.value * 4) / 4, 1.0, 3.5);
}

} // namespace pipdelve
