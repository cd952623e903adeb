#pragma once

#include "core/floorplan/floor.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

/// Walls, and the small things that make them look inked by hand.
namespace pipdelve {

Ring stone(Point centre, double radius, Random& random);

void drawWalls(Drawing& drawing, const std::vector<Polyline>& walls, const Floor& floor, const Style& style);

/// Stones and grit along the foot of `bare`, wherever that is still a wall and `floor` shows.
void drawStones(Drawing& drawing, const Region& bare, const std::vector<Polyline>& walls, const Region& floor,
                Stream grain, const Style& style);

/// Grass and an arrow before a cave's mouth; steps in a built one.
void drawEntrance(Drawing& drawing, const Floor& floor, const Style& style);

/// The walls of an open exit, trailing off.
void drawLooseEnd(Drawing& drawing, const Portal& portal, const Style& style);

} // namespace pipdelve
