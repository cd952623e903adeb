#pragma once

#include "core/pages/level_view.h"

/// What stands round a map on a page. Each piece is drawn in millimetres, from the origin down.
namespace pipdelve {

struct Strip {
    Drawing marks;
    double height = 0;
};

Strip titleStrip(const LevelView& shown, double width);
/// The scale bar, the north arrow, and a legend of just the symbols on the level. The height does not depend
/// on `square`.
Strip footStrip(const LevelView& shown, double width, Millimetres square);

} // namespace pipdelve
