#pragma once

#include "core/geometry/shapes.h"

#include <array>

namespace pipdelve {

/// One patch of knitted bundles of strokes. Its edges meet, so it repeats without a seam.
class HatchField {
public:
    static constexpr int squares = 13;

    struct Knot {
        Point centre;
        double degrees = 0;
        std::vector<Polyline> strokes;
        double ink = 0;      ///< the length of them all
        bool ragged = false; ///< a stroke or two stick out, and would be whiskers at the edge
    };

    static const HatchField& only();

    const Knot& knot(int index) const { return m_knots[index]; }
    /// The stone that stands for a knot where rock is painted, not hatched.
    static const Ring& cragOf(int index);

    /// Calls `visit(index, shift)` for each knot whose centre, so shifted by whole patches, is in a square
    /// that the box touches.
    template <class Visit>
    void each(const Box& box, Visit visit) const {
        for (int row = squareOf(box.low.y); row <= squareOf(box.high.y); ++row)
            for (int column = squareOf(box.low.x); column <= squareOf(box.high.x); ++column)
                for (const int index : m_squares[wrapped(row)][wrapped(column)])
                    visit(index, Point{static_cast<double>(column - wrapped(column)),
                                       static_cast<double>(row - wrapped(row))});
    }

private:
    HatchField();
    static int squareOf(double coordinate) { return static_cast<int>(std::floor(coordinate)); }
    static int wrapped(int square) { return (square % squares + squares) % squares; }
    void keep(Knot knot);

    std::vector<Knot> m_knots;
    std::array<std::array<std::vector<int>, squares>, squares> m_squares;
};

} // namespace pipdelve
