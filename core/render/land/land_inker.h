#pragma once

#include "core/floorplan/memo.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

/// The hexes of a wilderness level, each remembered until it or what crosses it changes.
class LandInker {
public:
    /// With two rings of blank hexes round the known land, for the players to fill in.
    Drawing draw(const Map& map, Id level, const Box& window, bool numbered, const Style& style);
    /// Flat tints, for very small scales.
    static Drawing sketch(const Map& map, Id level, const Box& window, const Style& style);

private:
    Memo<Drawing> m_terrain;
};

} // namespace pipdelve
