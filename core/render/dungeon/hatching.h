#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

#include <compare>
#include <cstdint>

/// All rock is covered by one fixed field of bundles, and a wall only chooses which of them show. So an edit
/// never moves a stroke, and tiles painted apart agree.
namespace pipdelve {

struct Bundle {
    std::int32_t row = 0; ///< of the repeating patch
    std::int32_t column = 0;
    std::int32_t index = 0; ///< within the patch
    auto operator<=>(const Bundle&) const = default;
};

/// A wall's call on a bundle. One that is not `sure` shows only in narrow rock, where a wall on the other
/// side calls on it too.
struct Claim {
    Bundle bundle;
    bool sure = false;
    std::uint8_t octant = 0; ///< in which it lies from the wall
    float depth = 0;         ///< as a share of the band's
};

/// How far from its wall hatching can lie, in squares.
double hatchReach(const Style& style);

/// Claims on the rock beside these walls, which have their floor on the right. There are none in `open`.
std::vector<Claim> claimsAlong(const std::vector<Polyline>& walls, const Region& open, const Style& style,
                               double shareOfDepth = 1);

/// The tint that lies under the hatching, next to the walls. It stops short of `open`.
void drawTint(Drawing& drawing, const std::vector<Polyline>& walls, const Region& open, const Style& style,
              double shareOfDepth = 1);

/// What shows within `window`: strokes, or crags in a coloured style.
Drawing hatchingOf(std::vector<Claim> claims, const Box& window, const Style& style);

} // namespace pipdelve
