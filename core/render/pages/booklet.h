#pragma once

#include "core/render/pages/plan.h"

namespace pipdelve {

/// For each plan, its map and then its key in two columns; on one page where both are small enough.
std::vector<Page> bookletPages(const std::vector<Plan>& plans, Paper paper);

} // namespace pipdelve
