#pragma once

#include "core/render/land/ground_art.h"

namespace pipdelve {

/// How far from a window what is in it may depend on: a region's name reaches furthest.
inline constexpr double landReach = 8 * HexGrid::across;

/// Whether it is for a LandInker to draw, on a wilderness level.
bool isOfTheLand(const Feature& feature);

/// A wilderness level, in square boxes that are each remembered until something near them changes.
class LandInker {
public:
    explicit LandInker(const Style& style) : m_style(style), m_glyphs(style), m_courses(style) {}

    Drawing draw(const Map& map, Id level, const Box& window, bool lettered);
    /// Flat tints, shores, routes and towns, for very small scales.
    Drawing sketch(const Map& map, Id level, const Box& window) const;

private:
    std::shared_ptr<const LandInk> inkOf(const Map& map, Id level, int column, int row);
    void addGrid(Drawing& drawing, const Map& map, Id level, const Box& window) const;
    void addSymbol(Drawing& drawing, const Map& map, const Feature& feature);

    const Style m_style;
    Glyphs m_glyphs;
    Courses m_courses;
    Memo<LandInk, std::pair<Sources, bool>> m_inks;
};

} // namespace pipdelve
