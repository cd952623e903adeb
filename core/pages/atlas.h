#pragma once

#include "core/pages/level_view.h"
#include "core/pages/tiling.h"

namespace pipdelve {

/// Whether the level's numbers can still be read when it is fitted to this paper.
bool isLegibleOn(const LevelView& shown, Paper paper, Turning turning = Turning::AsSuits);

/// An index of the whole level, and then its parts at a size that can be read. They refer to each other by
/// page number, counted from `firstNumber`.
std::vector<Page> atlasPages(const LevelView& shown, Paper paper, int firstNumber);

} // namespace pipdelve
