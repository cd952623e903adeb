#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

/// A wilderness on paper.
namespace pipdelve {

/// The rectangle that the known land fills, if it fills one but for its ragged edge.
std::optional<Box> frameOfLand(const Map& map, Id level);
/// With the land and its rivers carried on a little past the frame, only to be drawn.
Map withLandBeyond(const Map& map, Id level, const Box& frame);
/// Cut to the frame, with a rule round it, and a compass rose if the sea has room for one.
Drawing cutToFrame(const Drawing& land, const Map& map, Id level, const Style& style);

/// The kinds of land on a level whose pictures need explaining, by title, each drawn in about one square.
std::map<QString, Drawing> landLegend(const Map& map, Id level, const Style& style);

} // namespace pipdelve
