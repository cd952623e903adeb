#pragma once

#include "core/pages/surround.h"

namespace pipdelve {

/// Finds the empty corners of a map for its title, legend, scale and compass.
class Margins {
public:
    struct Berth {
        const Plate* plate = nullptr; ///< null for the scale and compass, which depend on the square
        Point at;
    };
    using Berths = std::vector<Berth>;

    /// `extent` holds all that must show. `drawing` adds its numbers and labels to what the map takes.
    Margins(const LevelView& shown, const Box& extent, const Drawing& drawing, double width);

    /// Where each goes in `area` when the map is laid there by `placing`, if all have room.
    std::optional<Berths> berthsIn(const Box& area, const Transform& placing) const;
    void addTo(Page& page, const Berths& berths, Millimetres square) const;

private:
    static constexpr int cells = 96;

    void take(const Box& box);
    bool isFree(const Box& squares) const;
    int cellOf(double coordinate, double origin) const;

    const LevelView& m_shown;
    Box m_extent;
    std::vector<int> m_taken; ///< for each corner of a cell, how many cells above and to its left are taken
    std::vector<Plate> m_titles;
    std::vector<Plate> m_legends;
    std::vector<Plate> m_bearings;
};

} // namespace pipdelve
