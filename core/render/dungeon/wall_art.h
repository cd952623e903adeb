#pragma once

#include "core/floorplan/floor.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

enum class Walling { Rough, Masonry, Partition };
inline Walling wallingOf(Look look) {
    return look == Look::Rough ? Walling::Rough : Walling::Masonry;
}

/// Each has its floor on its right. `origin` is a point that moves with them, so that a dragged room keeps
/// its line.
void drawWalls(Drawing& drawing, const std::vector<Polyline>& walls, Walling walling, Stream grain,
               Point origin, const Style& style);
/// How far the ink of a building's wall lies inside its line, in squares.
double insetOfWall(const Style& style);
/// A building's, whose thickness lies outside its floor.
void drawOuterWalls(Drawing& drawing, const std::vector<Polyline>& walls, double thickness,
                    const Style& style);
/// Blocks of stone in a dark bed.
void drawMasonry(Drawing& drawing, const std::vector<Polyline>& walls, double width, Nib ends,
                 const Style& style);

/// The walls of an open exit, trailing off; in colour, its floor goes into the dark.
void drawLooseEnd(Drawing& drawing, const Portal& portal, const Region& floor, const Style& style);

} // namespace pipdelve
