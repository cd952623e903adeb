#include "core/floorplan/obstacles.h"

#include "core/base/cases.h"
#include "core/map/symbols.h"

namespace pipdelve {

std::optional<Obstacle> obstacleOf(const Feature& feature) {
    using Found = std::optional<Obstacle>;
    return byKind(
        feature.form,
        [](const Symbol& symbol) -> Found {
            const SymbolEntry* entry = findSymbol(symbol.name);
            if (!entry || entry->blocksSight.empty())
                return std::nullopt;
            return Obstacle{Obstacle::Kind::Pillar,
                            unrolled(transformed(
                                entry->blocksSight,
                                Transform::stretching({}, symbol.length, symbol.breadth)
                                    .then(Transform::placing(symbol.at, unit(symbol.way), symbol.size))))};
        },
        [](const Barrier& barrier) {
            if (barrier.isRail())
                return Found({Obstacle::Kind::Rail, barrier.line});
            if (barrier.kind == BarrierKind::Curtain)
                return Found({Obstacle::Kind::Curtain, barrier.line});
            return barrier.kind == BarrierKind::Wall ? Found({Obstacle::Kind::Partition, barrier.line})
                                                     : Found();
        },
        [](const Patch& patch) {
            return patch.kind == PatchKind::Gallery
                       ? Found({Obstacle::Kind::Rail, unrolled(patch.outline.front())})
                       : Found();
        },
        [](const Label&) { return Found(); }, [](const Flight&) { return Found(); });
}

std::vector<Obstacle> obstaclesOn(const Map& map, const WalledFloor& walls) {
    std::vector<Obstacle> obstacles;
    for (const Feature* feature : map.near<Feature>(walls.floor->level, walls.floor->box)) {
        std::optional<Obstacle> obstacle = feature->gmOnly ? std::nullopt : obstacleOf(*feature);
        const auto isItsOwn = [&](const Neighbour& neighbour) {
            const Point at = centreOf(feature->form);
            return neighbour.floor->id == feature->space &&
                   neighbour.relation != Neighbour::Relation::Joined &&
                   contains(neighbour.floor->ground, at) && contains(walls.floor->ground, at);
        };
        if (obstacle && std::ranges::none_of(walls.neighbours, isItsOwn))
            obstacles.push_back(std::move(*obstacle));
    }
    return obstacles;
}

} // namespace pipdelve
