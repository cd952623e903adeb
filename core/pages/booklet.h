#pragma once

#include "core/pages/level_view.h"

namespace pipdelve {

/// The file's sections; then for each level its own, its map and its key; and then the creatures' numbers.
/// A long one has contents. All pages are the way up that the paper is.
std::vector<Page> bookletPages(const std::vector<LevelView>& levels, Paper paper);

/// The page that is half of this sheet.
Paper halfOf(Paper sheet);
/// Two pages to a side, in the order for sheets that are printed on both sides, turned over their short edge,
/// and folded one inside another.
std::vector<Page> folded(const std::vector<Page>& pages);

} // namespace pipdelve
