#pragma once

#include "core/rolling/step.h"

namespace pipdelve {

/// Weighs drawing choices by how well they leave a level suited to a page.
class PageFit {
public:
    PageFit(const Map& map, Id level);

    /// In squares: how much larger a page would be needed, and a little for lying far from the middle.
    double costOf(const Box& added) const;
    /// Whether it would make a long map longer.
    bool isDrawnOutBy(const Box& added) const;

private:
    Box m_taken;
};

/// None unless the run is to keep compact.
std::optional<PageFit> pageFitOf(const Step& step);

} // namespace pipdelve
