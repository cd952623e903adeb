#include "widgets/procedures/wilderness/hex_board.h"

#include "core/base/text.h"
#include "core/map/places.h"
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
        const std::vector<Axial> region = hexesAround(gridOf(map(), level()).at(pointer.at), reach);
        menu.addAction(Text::tr("Roll all within %n hex/hexes", nullptr, reach),
                       [this, region] { m_roller.rollHexes(region); });
    }
}

void HexBoard::draw(Overlay& overlay, const Box& seen) {
    if (!isWilderness(map(), level()) || overlay.zoom() < 5)
        return;
    const HexGrid grid = gridOf(map(), level());
    std::vector<Axial> known;
    for (const Hex* hex : hexesNear(map(), level(), seen.grown(HexGrid::across)))
        known.push_back(hex->at);
    std::ranges::sort(known);
    std::set<Axial> frontier;
    for (const Axial hex : known)
        for (int side = 0; side < 6; ++side)
            if (const Axial next = hex.beyond(side);
                !std::ranges::binary_search(known, next) && seen.grown(1).contains(grid.centre(next)))
                frontier.insert(next);
    for (const Axial hex : frontier)
        if (!placeIn(map(), level(), hex))
            overlay.rollMarker(grid.centre(hex), false, true);
}

} // namespace pipdelve
