#pragma once

#include "core/io/import/plot.h"

namespace pipdelve::importing {

/// Makes rooms, passages and links of a plot, on an empty level. Adds to the plot's `leftOut`.
void build(Map& map, Id level, Plot& plot);

} // namespace pipdelve::importing
