#pragma once

#include "core/pages/level_view.h"

namespace pipdelve {

inline constexpr double pageMargin = 12;

/// The level as large as it goes on the paper, whichever way round suits it.
Page fittedPage(const LevelView& shown, Paper paper, bool bare);

/// Fits the level with its title and foot into part of a page.
void addFitted(Page& page, const LevelView& shown, const Box& area, bool bare);
/// The same for the `extent` of a drawing of the level.
void addFramed(Page& page, const LevelView& shown, const std::shared_ptr<const Drawing>& drawing,
               const Box& extent, const Box& area, bool bare);
/// The size that a square would come to there, without inking anything.
Millimetres fittedSquare(const LevelView& shown, const Box& area, bool bare);

/// The level at true scale, on a page cut to fit it: a whole number of squares each way.
Page trueScalePage(const LevelView& shown, Millimetres square, double weight, bool bare);

} // namespace pipdelve
