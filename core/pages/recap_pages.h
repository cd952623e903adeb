#pragma once

#include "core/manuscript/manuscript.h"
#include "core/pages/level_view.h"

namespace pipdelve {

/// The articles in columns under a title, and then each level as far as it was explored.
std::vector<Page> recapPages(const Articles& articles, const std::vector<LevelView>& explored, Paper paper);

} // namespace pipdelve
