#include "core/render/pages/plan.h"

#include "core/render/inker.h"

namespace pipdelve {

Box Plan::roughExtent() const {
    return extentOf(map, level);
}

std::shared_ptr<const Drawing> Plan::inked(double weight) const {
    Style pen = style;
    pen.weight = weight;
    pen.grid = style.grid && weight < 3;
    return std::make_shared<const Drawing>(Inker(pen).drawLevel(map, level, Detail::Full, progress));
}

double weightFor(Millimetres square) {
    return std::clamp(std::round(3.8 / square.value * 4) / 4, 1.0, 3.5);
}

} // namespace pipdelve
