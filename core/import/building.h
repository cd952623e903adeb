#pragma once

#include "core/import/cell_dungeon.h"

namespace pipdelve::importing {

/// Makes rooms, passages and links of a dungeon, on an empty level. Adds to the dungeon's `leftOut`.
void build(Map& map, Id level, CellDungeon& dungeon);

} // namespace pipdelve::importing
