#include "widgets/boards/hex_board.h"

#include "core/base/text.h"
#include "core/map/land.h"
#include "widgets/roller.h"

#include <QMenu>

namespace pipdelve {

QString HexBoard::hint() const {
    return Text::tr(
        "Click to roll this hex, against the selected hex if that is beside it. Right-click to roll a region.");
}

bool HexBoard::isFrontier(Axial hex) const {
    return !hexAt(map(), level(), hex) && std::ranges::any_of(ringAround(hex, 1), [&](Axial beside) {
        return hexAt(map(), level(), beside) != nullptr;
    });
}

bool HexBoard::covers(Point point) const {
    if (!isWilderness(map(), level()))
        return false;
    const HexGrid grid = gridOf(map(), level());
    // The rim is left to rivers that run along it, and to the selection band.
    return isFrontier(grid.at(point)) &&
           distance(point, grid.centre(grid.at(point))) < HexGrid::radius * 0.75;
}

void HexBoard::release(const Pointer& pointer) {
    if (covers(pointer.at))
        m_roller.rollHexes({gridOf(map(), level()).at(pointer.at)});
}

void HexBoard::fillMenu(QMenu& menu, const Pointer& pointer) {
    for (const int reach : {1, 2, 4}) {
        std::vector<Axial> region;
        for (int steps = 0; steps <= reach; ++steps)
            std::ranges::copy(ringAround(gridOf(map(), level()).at(pointer.at), steps),
                              std::back_inserter(region));
        menu.addAction(Text::tr("Roll all within %n hex/hexes", nullptr, reach),
                       [this, region] { m_roller.rollHexes(region); });
    }
}

void HexBoard::draw(Overlay& overlay, const Box& seen) {
    if (!isWilderness(map(), level()) || overlay.zoom() < 3.5)
        return;
    const HexGrid grid = gridOf(map(), level());
    const Axial middle = grid.at(seen.centre());
    for (int steps = 0; steps < distance(seen.low, seen.high) / (3 * HexGrid::radius) + 2; ++steps)
        for (const Axial hex : ringAround(middle, steps))
            if (seen.grown(1).contains(grid.centre(hex)) && isFrontier(hex))
                overlay.rollMarker(grid.centre(hex), false, true);
}

} // namespace pipdelve
