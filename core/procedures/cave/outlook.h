#pragma once

#include "core/procedures/cave/foresight.h"
#include "core/rolling/survey.h"

namespace pipdelve::cave {

/// Weighs a placement by what it does to the whole cave: its size and shape on the page, and the room that is
/// left for what is still to be rolled. The costs are in one measure, about that of a square of needless
/// tunnel.
class Outlook {
public:
    Outlook(const Step& step, const Exit& exit, Foresight foresight);

    const Survey& survey() const { return m_survey; }

    /// Of a floor at these places, each standing for so many square squares, that fills this box and has
    /// these ways on.
    double costOf(const Polyline& places, double each, Box box, const std::vector<Portal>& waysOn) const;
    /// Of standing so far from other floors: from 0 with just a wall of rock between, to 1 out on its own.
    static double aloofness(double rock);

private:
    /// A disc of rock that a later roll will want.
    struct Claim {
        Point at;
        double radius = 0;
        double weight = 0;
        double shortfall = 0; ///< how far a floor reaches into it already
    };

    /// That of the next area there, and that of all beyond it.
    std::vector<Claim> claimsAt(const Portal& exit, const Prospect& prospect) const;
    double sprawlOf(const Box& box) const;

    Survey m_survey;
    Foresight m_foresight;
    std::vector<Claim> m_claims;
    Box m_built;
    Point m_page; ///< the least that the finished cave will take, the longer side first
};

} // namespace pipdelve::cave
