#pragma once

#include "core/edit/problems.h"

namespace pipdelve {

/// What is wrong with the levels' threads, locks, bosses and encounters.
std::vector<Problem> flawsOf(const Map& map);

/// All that Check lists: those, and the problems of the plan.
std::vector<Problem>
everyProblemOf(const Map& map,
               const std::shared_ptr<FloorPlan::Memory>& memory = std::make_shared<FloorPlan::Memory>());

} // namespace pipdelve
