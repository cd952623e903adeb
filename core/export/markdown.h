#pragma once

#include "core/pages/level_view.h"

namespace pipdelve {

/// The key of each level. Nothing that the GM typed can turn into mark-up.
QString keyAsMarkdown(const std::vector<LevelView>& levels);

} // namespace pipdelve
