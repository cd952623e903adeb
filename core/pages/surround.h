#pragma once

#include "core/pages/level_view.h"

/// What stands round a map on a page. Each piece is drawn in millimetres, from its own top left.
namespace pipdelve {

struct Plate {
    Drawing marks;
    Point size;
};

/// The shapes that a plate can take within this width, the best first. None if there is nothing to say.
std::vector<Plate> titlePlates(const LevelView& shown, double width);
std::vector<Plate> legendPlates(const LevelView& shown, double width);
/// The scale bar and the north arrow. Its size does not depend on `square`.
Plate bearingsPlate(const LevelView& shown, Millimetres square);

/// To open a booklet or one of its levels. An adventure's has the emblem of its residents.
Plate headpieceOf(const LevelView& shown, const QString& title, const QString& subtitle, double width);
/// For a crowded page, right across it: the title with a line under it, and the legend with the scale.
Plate mastheadOf(const LevelView& shown, double width);
Plate legendStripOf(const LevelView& shown, double width);

Drawing frameRound(const Box& area, const Style& style);

} // namespace pipdelve
