#pragma once

#include "core/floorplan/memo.h"
#include "core/render/land/glyphs.h"

/// Rivers, roads and trails as they are drawn.
namespace pipdelve {

struct Course {
    BarrierKind kind = BarrierKind::River;
    Polyline line;
    std::vector<double> widths; ///< of a river's water, at each point
    /// All banks lie under all water, so that rivers, lakes and the sea run together.
    Drawing art;
};
using CoursePtr = std::shared_ptr<const Course>;

/// Remembers each route's course until it, or a river that it meets, changes. Safe on any thread.
class Courses {
public:
    explicit Courses(const Style& style) : m_style(style) {}

    CoursePtr of(const Map& map, const Feature& route);
    std::vector<CoursePtr> near(const Map& map, Id level, const Box& box);

private:
    const Style m_style;
    Memo<Course, std::pair<Sources, bool>> m_kept;
};

/// A route by itself, with nothing that it meets.
Drawing routeArt(const Barrier& route, const Style& style);
/// Ticks on both banks, about the river's nearest place to `at`.
Drawing gorgeArt(const Course& river, Point at, const Style& style);

} // namespace pipdelve
