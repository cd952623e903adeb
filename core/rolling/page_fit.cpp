#include "core/rolling/page_fit.h"

namespace pipdelve {
namespace {

/// The longer side to the shorter.
constexpr double aimedProportion = 1.15;
constexpr double borneProportion = 1.4;
/// Up to so many squares long, a map has yet to take its shape.
constexpr double youngMap = 28;
constexpr double costOfASquareFromMiddle = 0.2;

double shorterSide(const Box& box) {
    return std::min(box.width(), box.height());
}

double pageFor(const Box& box) {
    return std::max(box.longerSide(), shorterSide(box) * aimedProportion);
}

} // namespace

PageFit::PageFit(const Map& map, Id level) {
    for (const Space* space : map.on<Space>(level))
        m_taken.add(bounds(space->shape));
}

double PageFit::costOf(const Box& added) const {
    if (m_taken.empty())
        return 0;
    return pageFor(Box(m_taken).add(added)) - pageFor(m_taken) +
           costOfASquareFromMiddle * distance(added.centre(), m_taken.centre());
}

bool PageFit::isDrawnOutBy(const Box& added) const {
    const Box whole = Box(m_taken).add(added);
    return !m_taken.empty() && whole.longerSide() > std::max(youngMap, m_taken.longerSide()) &&
           whole.longerSide() > borneProportion * shorterSide(whole);
}

std::optional<PageFit> pageFitOf(const Step& step) {
    return keepsCompact(step.run.options) ? std::optional(PageFit(step.map, step.run.level)) : std::nullopt;
}

} // namespace pipdelve
