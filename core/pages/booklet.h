#pragma once

#include "core/pages/level_view.h"

namespace pipdelve {

/// For each level, its map and then its key in two columns; on one page where both are small enough.
std::vector<Page> bookletPages(const std::vector<LevelView>& levels, Paper paper);

} // namespace pipdelve
