#pragma once

#include "core/floorplan/floor.h"

namespace pipdelve {

/// Whether a way really passes through this ground that two floors share. If not, they only graze.
bool isCrossing(const Region& shared, const Floor& a, const Floor& b);

/// Whether `floor` may have to give ground to `other`, or take a cliff from it.
bool mayYield(const Floor& floor, const Floor& other);
/// The floor without the ground in which it only grazes those others, so that one wall parts them. None if
/// that changes nothing.
std::optional<Floor> yielded(const Floor& floor, const std::vector<const Floor*>& others);

} // namespace pipdelve
