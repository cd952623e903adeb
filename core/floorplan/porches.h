#pragma once

#include "core/floorplan/floor.h"

namespace pipdelve {

/// The floor outside an open exit or an entrance of the space whose own floor is `inside`.
Floor porchOf(const Footing& footing, const Floor& inside, const Exit& exit, const BareFloors& bare);

} // namespace pipdelve
