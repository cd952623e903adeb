#pragma once

#include "core/floorplan/walls.h"
#include "core/render/feature_art.h"

/// What only buildings have, and what is put up in and round them.
namespace pipdelve {

/// Its outer walls, its partitions, its windows, and the steps of its outside doors.
void drawBuilding(Drawing& drawing, const WalledFloor& walls, double thickness, const Style& style);
/// In a wall that reaches `thickness` to the left of its line.
void drawWindow(Drawing& drawing, const Barrier& window, double thickness, const Style& style);

/// A curtain, a railing, a low wall or a fence.
void drawScreen(Drawing& art, const Barrier& screen, const Style& style);
/// An opening in the floor, with a railing round it.
void drawGallery(Drawing& art, const Region& opening, const Bed& bed, const Style& style);

} // namespace pipdelve
