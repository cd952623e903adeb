#include "core/edit/terrain.h"

#include "core/map/land.h"

namespace pipdelve {

Id paintHex(Map& map, Id level, Axial at, const std::function<void(Terrain&)>& paint) {
    const Hex* known = hexAt(map, level, at);
    Hex hex = known ? *known : Hex{.level = level, .at = at};
    paint(hex.terrain);
    if (known && hex.terrain == known->terrain)
        return hex.id;
    hex.drawn = true;
    return map.put(hex);
}

void setPointed(Map& map, Id level, bool pointed) {
    if (gridOf(map, level).pointed == pointed)
        return;
    map.update<Level>(level, [&](Level& each) { each.wilderness().pointed = pointed; });
    const Map before = map;
    for (const Feature* feature : before.on<Feature>(level))
        map.update<Feature>(feature->id, [&](Feature& each) {
            each.form = transformed(each.form, Transform::turning({}, pointed ? -30 : 30));
            // Towns and ruins are seen from the side, and stay upright.
            if (feature->symbol() && feature->symbol()->way == Point{1, 0})
                std::get<Symbol>(each.form).way = {1, 0};
        });
    map.updateGame([&](Game& game) {
        if (game.party && game.party->level == level && map.find<Hex>(game.party->space))
            game.party->at = tidy(HexGrid{pointed}.centre(map.get<Hex>(game.party->space).at));
    });
}

} // namespace pipdelve
