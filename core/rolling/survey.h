#pragma once

#include "core/rolling/step.h"

namespace pipdelve {

/// How much rock there is round a place, measured once so that hundreds of placements can be weighed. It is
/// true to about a third of a square, so what is chosen by it must still be checked with `Rock`.
class Survey {
public:
    /// In squares from the middle.
    static constexpr int reach = 32;

    Survey(const Step& step, Point middle);

    /// Squares to the nearest floor, or to ground that the run may not use. Out of reach, that at the edge.
    double rockAt(Point place) const;
    /// The floors within reach, as they are stored, with the cracks in their walls.
    const std::vector<std::pair<Id, Ring>>& floors() const { return m_floors; }

private:
    void take(const Ring& ring);
    void spread();

    Point m_corner;
    std::vector<float> m_cells;
    std::vector<std::pair<Id, Ring>> m_floors;
};

} // namespace pipdelve
