#pragma once

#include "core/render/pages/plan.h"

namespace pipdelve {

inline constexpr double pageMargin = 12;

/// The plan as large as it goes on the paper, whichever way round suits it.
Page fittedPage(const Plan& plan, Paper paper, bool bare);

/// Fits the plan with its title and foot into part of a page.
void addFitted(Page& page, const Plan& plan, const Box& area, bool bare);
/// The same for the `extent` of a drawing of the plan.
void addFramed(Page& page, const Plan& plan, const std::shared_ptr<const Drawing>& drawing, const Box& extent,
               const Box& area, bool bare);
/// The size that a square would come to there, without inking anything.
Millimetres fittedSquare(const Plan& plan, const Box& area, bool bare);

/// The plan at true scale, on a page cut to fit it: a whole number of squares each way.
Page trueScalePage(const Plan& plan, Millimetres square, double weight, bool bare);

} // namespace pipdelve
