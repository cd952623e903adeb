#include "core/render/paint.h"

#include "core/base/cases.h"

namespace pipdelve {

Paint transformed(Paint paint, const Transform& transform) {
    byKind(
        paint, [](QRgb) {}, [&](Pattern& pattern) { pattern.placing = pattern.placing.then(transform); },
        [&](Gradient& gradient) {
            gradient.from = transform(gradient.from);
            gradient.to = transform(gradient.to);
        });
    return paint;
}

bool isGrey(const Paint& paint) {
    return byKind(
        paint, [](QRgb colour) { return qIsGray(colour); },
        [](const Pattern& pattern) { return qIsGray(pattern.colour); },
        [](const Gradient& gradient) {
            return std::ranges::all_of(gradient.stops, [](const auto& stop) { return qIsGray(stop.second); });
        });
}

} // namespace pipdelve
