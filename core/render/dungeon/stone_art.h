#pragma once

#include "core/floorplan/floor.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

/// Loose stones, and the other marks of age on a floor.
namespace pipdelve {

/// Stones that keep clear of each other, and the grit between them.
class Stones {
public:
    /// Its shape comes from the stream. Returns false if there is no room.
    bool lay(Point centre, double radius, Stream stream);
    void addGrit(Point at) { m_grit.push_back({tidy(at), tidy(at + Point{0.012, 0.006})}); }
    void draw(Drawing& drawing, Layer layer, const Style& style) const;

private:
    std::map<std::pair<long, long>, std::vector<std::pair<Point, double>>> m_laid; ///< by square
    Region m_shapes;
    Region m_faces;
    std::vector<Polyline> m_facets;
    std::vector<Polyline> m_grit;
};

/// Clusters in the bays and narrows of a cave, wherever it has a wall and `visible` shows.
void drawCaveStones(Drawing& drawing, const Floor& floor, const std::vector<Polyline>& walls,
                    const Region& visible, const Style& style);

/// The odd chipped corner, crack and pebble of a built floor.
void drawWear(Drawing& drawing, const std::vector<Polyline>& walls, const Region& visible,
              const Style& style);

/// A fan: large and close by the wall, if there is one near, and thinning out from there.
void drawRubble(Drawing& drawing, const Region& heap, const Region& ground, Stream grain, const Style& style);

} // namespace pipdelve
