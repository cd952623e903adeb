#pragma once

#include "core/geometry/shapes.h"

#include <compare>
#include <cstdint>

/// All rock is covered by one fixed field of knitted clusters, and a wall only chooses which of them show.
/// So an edit never moves a stroke, and tiles painted apart agree.
namespace pipdelve {

struct Cluster {
    std::int32_t row = 0; ///< of the repeating patch
    std::int32_t column = 0;
    std::int32_t index = 0; ///< within the patch
    auto operator<=>(const Cluster&) const = default;
};

/// The clusters in the rock beside these walls, which have their floor on the right. Sorted, and none in
/// `open`. `scale` enlarges the whole field.
std::vector<Cluster> clustersAlong(const std::vector<Polyline>& walls, const Region& open, double depth,
                                   double scale);

std::vector<Polyline> strokesOf(const Cluster& cluster, double scale);

} // namespace pipdelve
