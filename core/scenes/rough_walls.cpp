#include "core/scenes/rough_walls.h"

#include "core/floorplan/plan.h"
#include "core/geometry/clipping.h"
#include "core/scenes/spans.h"

namespace pipdelve {
namespace {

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
        if (!entry || isCrossing(*entry) || mustSpan(*entry))
            continue;
        feature.form = offTheWalls(stage, *symbol);
        map.put(feature);
    }
    stretchToRoughWalls(map, space);
}

bool spans(const Feature& feature) {
    const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
    return entry && mustSpan(*entry);
}

void stretchToRoughWalls(Map& map, Id space) {
    constexpr double furthest = 1.5; // squares past its end
    std::vector<Feature> spanning = map.of<Feature>(space);
    std::erase_if(spanning, [](const Feature& feature) { return feature.byHand || !spans(feature); });
    if (spanning.empty() || map.space(space).look != Look::Rough)
        return;
    const Map before = map;
    FloorPlan plan(before);
    const FloorPtr own = plan.floor(space);
    Region ground = own->ground;
    for (const FloorPtr& other : plan.floorsNear(own->level, own->box))
        if (areJoined(*own, *other))
            ground = united(ground, other->ground);
    for (Feature& feature : spanning) {
        const Symbol symbol = *feature.symbol();
        const double half = findSymbol(symbol.name)->size.x * symbol.size * symbol.length / 2;
        const auto endTowards = [&](Point way) {
            const std::vector<double> hits =
                crossings(symbol.at, symbol.at + way * (half + furthest), ground);
            return symbol.at + way * (hits.empty() ? half : hits.front() * (half + furthest));
        };
        feature.form = stretched(symbol, endTowards(-symbol.way), endTowards(symbol.way));
        map.put(feature);
    }
}

} // namespace pipdelve
