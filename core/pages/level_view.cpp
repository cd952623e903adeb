#include "core/pages/level_view.h"

#include "core/map/land.h"
#include "core/render/inker.h"
#include "core/render/land/land_sheet.h"

namespace pipdelve {

Box LevelView::roughExtent() const {
    if (style.frame)
        return style.frame->grown(-1);
    return extentOf(map, level).grown(isWilderness(map, level) && style.blankHexes ? 2 * HexGrid::across : 0);
}

std::shared_ptr<const Drawing> LevelView::inked(double weight) const {
    Style pen = style;
    pen.weight = weight;
    pen.grid = style.grid && (weight < 3 || isWilderness(map, level));
    if (!pen.frame)
        return std::make_shared<const Drawing>(Inker(pen).drawLevel(map, level, Detail::Full, progress));
    const Map wider = withLandBeyond(map, level, *pen.frame);
    return std::make_shared<const Drawing>(cutToFrame(Inker(pen).drawLevel(wider, level), wider, level, pen));
}

double weightFor(Millimetres square) {
    // A wall of 0.11 on a square of this size is 1.3 pt.
    constexpr double fullWeight = 4.17;
    return std::clamp(std::ceil(fullWeight / square.value * 8) / 8, 1.0, 4.0);
}

} // namespace pipdelve
