#include "core/scenes/rough_walls.h"

#include "core/scenes/spans.h"

namespace pipdelve {
namespace {

Symbol spanning(const Stage& stage, Symbol symbol) {
    const auto from = stage.wallFrom(symbol.at, -symbol.way);
    const auto to = stage.wallFrom(symbol.at, symbol.way);
    if (from && to) {
        symbol.at = tidy(between(*from, *to, 0.5));
        symbol.size =
            std::round(distance(*from, *to) / findSymbol(symbol.name)->size.x / symbol.length * 100) / 100;
    }
    return symbol;
}

/// As near as may be, and smaller only if it must.
Symbol offTheWalls(const Stage& stage, const Symbol& wanted) {
    constexpr int tries = 50;
    constexpr double reach = 0.6; // squares
    for (const double scale : {1.0, 0.85, 0.7, 0.55})
        for (int i = 0; i < tries; ++i) {
            Symbol symbol = wanted;
            symbol.at = tidy(wanted.at + heading(i * 137.5) * (reach * std::sqrt(1.0 * i / tries)));
            symbol.size = std::round(wanted.size * scale * 100) / 100;
            const Footprint print(Room{groundOf(symbol)});
            if (stage.isOffTheWalls(symbol) && (i == 0 || stage.isOutOfDoorways(print)))
                return symbol;
        }
    return wanted;
}

} // namespace

void fitToRoughWalls(Map& map, Id space) {
    if (map.space(space).look != Look::Rough || map.of<Feature>(space).empty())
        return;
    Random unused(map.space(space).grain);
    const Stage stage(map, space, unused);
    for (Feature feature : map.of<Feature>(space)) {
        const Symbol* symbol = feature.symbol();
        const SymbolEntry* entry = symbol && !feature.byHand ? findSymbol(symbol->name) : nullptr;
        if (!entry || isCrossing(*entry))
            continue;
        feature.form = mustSpan(*entry) ? spanning(stage, *symbol) : offTheWalls(stage, *symbol);
        map.put(feature);
    }
}

} // namespace pipdelve
