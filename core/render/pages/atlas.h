#pragma once

#include "core/render/pages/page.h"
#include "core/render/pages/plan.h"

namespace pipdelve {

/// Whether the plan's numbers can still be read when it is fitted to this paper.
bool isLegibleOn(const Plan& plan, Paper paper);

/// An index of the whole plan, and then its parts at a size that can be read. They refer to each other by
/// page number, counted from `firstNumber`.
std::vector<Page> atlasPages(const Plan& plan, Paper paper, int firstNumber);

} // namespace pipdelve
