#pragma once

#include "core/map/map.h"

/// The GM's own tables and pieces, which every new map starts with. Both throw FileError.
namespace pipdelve {

Kit loadLibrary();
void saveLibrary(const Kit& kit);

} // namespace pipdelve
