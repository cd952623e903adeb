#pragma once

#include "core/floorplan/memo.h"
#include "core/render/land/glyphs.h"

/// Rivers, roads and trails as they are drawn.
namespace pipdelve {

struct RouteInk {
    BarrierKind kind = BarrierKind::River;
    Polyline line;
    std::vector<double> widths; ///< of a river's water, at each point
    /// All banks lie under all water, so that rivers, lakes and the sea run together.
    Drawing art;
};
using RouteInkPtr = std::shared_ptr<const RouteInk>;

/// Remembers each route's course until it, or a river that it meets, changes. Safe on any thread.
class Courses {
public:
    explicit Courses(const Style& style) : m_style(style) {}

    RouteInkPtr of(const Map& map, const Feature& route);
    std::vector<RouteInkPtr> near(const Map& map, Id level, const Box& box);

private:
    const Style m_style;
    Memo<RouteInk, std::pair<Sources, bool>> m_kept;
};

/// A route by itself, with nothing that it meets.
Drawing routeArt(const Barrier& route, const Style& style);
/// Ticks on both banks, about the river's nearest place to `at`.
Drawing gorgeArt(const RouteInk& river, Point at, const Style& style);

} // namespace pipdelve
