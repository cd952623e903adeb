#pragma once

#include "core/edit/picking.h"

namespace pipdelve {

/// Takes what lay in each passage along to its new line, and pools and other terrain along with each floor
/// that they lay on. The `moved` spaces have been put through `transform`, with their own features.
void carryAlong(Map& map, const Map& before, const Things& moved = {}, const Transform& transform = {});

} // namespace pipdelve
