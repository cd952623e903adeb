#include "widgets/tools/reveal_tool.h"

#include "core/base/text.h"
#include "core/edit/picking.h"
#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/play/memory.h"

namespace pipdelve {
namespace {

constexpr QRgb remembered = 0xFF2E8B57;

} // namespace

void drawRemembered(Overlay& overlay, const Map& map, Id level, const Box& seen) {
    for (const Space* space : map.near<Space>(level, seen))
        if (const Visit* visit = map.find<Visit>(space->id))
            overlay.wash(visit->seen.empty() ? outlineOf(*space)
                                             : intersected(outlineOf(*space), visit->seen),
                         remembered, true);
    for (const Hex* hex : hexesNear(map, level, seen))
        if (map.find<Visit>(hex->id))
            overlay.wash({gridOf(map, level).outline(hex->at)}, remembered, true);
}

Id placeUnder(const Map& map, Id level, const Pointer& pointer) {
    const Hex* hex =
        isWilderness(map, level) ? hexAt(map, level, gridOf(map, level).at(pointer.at)) : nullptr;
    return hex ? hex->id : spaceAt(map, level, pointer.at, pointer.reach);
}

void toggleRevealed(Document& document, Id place) {
    const bool revealed = isRevealed(document.map(), place);
    document.apply(revealed ? Text::tr("Hide from the players") : Text::tr("Reveal to the players"),
                   [&](Map& map) { setRevealed(map, place, !revealed); });
}

QString RevealTool::hint() const {
    return Text::tr(
        "Click an area to show all of it to the players, and again to hide it. What they know is hatched.");
}

void RevealTool::release(const Pointer& pointer) {
    if (const Id place = placeUnder(map(), level(), pointer); place != Id::None)
        toggleRevealed(document(), place);
}

void RevealTool::draw(Overlay& overlay, const Box& seen) {
    drawRemembered(overlay, map(), level(), seen);
}

} // namespace pipdelve
