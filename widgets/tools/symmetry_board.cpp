#include "widgets/tools/symmetry_board.h"

#include "core/base/text.h"
#include "core/map/land.h"
#include "widgets/tools/markers.h"

namespace pipdelve {

void SymmetryBoard::toggle(bool ToolSettings::Symmetry::* line, Point middleOfView) {
    Things rooms;
    for (const Id id : document().selection())
        rooms.insert(map().find<Feature>(id) ? map().get<Feature>(id).space : id);
    std::erase_if(rooms, [&](Id id) { return !map().find<Space>(id); });
    if (rooms.empty())
        std::ranges::transform(map().on<Space>(level()), std::inserter(rooms, rooms.end()), &Space::id);
    const Point middle =
        rooms.empty() ? snapped(middleOfView, 1) : snapped(boundsOf(map(), rooms).centre(), 0.5);
    double Point::* const across = line == &ToolSettings::Symmetry::leftRight ? &Point::x : &Point::y;
    m_symmetry.centre.*across = middle.*across;
    m_symmetry.*line = !(m_symmetry.*line);
}

QString SymmetryBoard::hint() const {
    return Text::tr("Drag to move the line of symmetry.");
}

std::optional<double Point::*> SymmetryBoard::lineAt(Point point) const {
    for (const auto& [grip, across] : m_grips)
        if (distance(grip, point) < m_reach)
            return across;
    return std::nullopt;
}

void SymmetryBoard::drag(const Pointer& pointer) {
    if (m_held)
        m_symmetry.centre.** m_held = (pointer.alt ? pointer.at : snapped(pointer.at, 0.5)).**m_held;
}

void SymmetryBoard::draw(Overlay& overlay, const Box& seen) {
    m_grips.clear();
    if (isWilderness(map(), level()))
        return;
    m_reach = 10 / overlay.zoom();
    drawSymmetry(overlay, m_symmetry, seen);
    if (m_symmetry.leftRight)
        m_grips.emplace_back(Point{m_symmetry.centre.x, seen.low.y + 2 * m_reach}, &Point::x);
    if (m_symmetry.topBottom)
        m_grips.emplace_back(Point{seen.low.x + 2 * m_reach, m_symmetry.centre.y}, &Point::y);
    for (const auto& [grip, across] : m_grips)
        overlay.grip(grip, Overlay::Grip::Diamond, true);
}

} // namespace pipdelve
