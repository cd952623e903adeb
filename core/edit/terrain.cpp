#include "core/edit/terrain.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/land.h"

#include <set>

namespace pipdelve {

Id paintHex(Map& map, Id level, Axial at, const std::function<void(Terrain&)>& paint) {
    const Hex* known = hexAt(map, level, at);
    Hex hex = known ? *known : Hex{.level = level, .at = at};
    paint(hex.terrain);
    if (hex.terrain.isWater() && !(known && known->terrain.isWater()))
        hex.terrain = {std::min(hex.terrain.elevation, Elevation::Flat), Vegetation::Open, hex.terrain.water};
    if (known && hex.terrain == known->terrain)
        return hex.id;
    hex.drawn = true;
    return map.put(hex);
}

std::vector<LandPaint> landPaints() {
    using enum Elevation;
    using enum Vegetation;
    const auto of = [](LandKind kind, Terrain terrain) {
        return LandPaint{titleOf(kind), std::move(terrain)};
    };
    return {of(LandKind::Forest, {Flat, Forest}),
            {Text::tr("Mixed woods"), {Flat, Mixed}},
            of(LandKind::Plain, {Flat, Open}),
            of(LandKind::Hills, {Hilly, Open}),
            {Text::tr("Wooded hills"), {Hilly, Forest}},
            of(LandKind::Mountains, {Mountainous, Open}),
            of(LandKind::Marsh, {Low, Open, Water::Wetland}),
            of(LandKind::Lake, {Low, Open, Water::Lake}),
            of(LandKind::Sea, {Low, Open, Water::Sea}),
            of(LandKind::Desert, {.vegetation = Sparse, .cover = GroundCover::Desert}),
            of(LandKind::Snow, {.vegetation = Sparse, .cover = GroundCover::Snow}),
            of(LandKind::Farmland, {.cover = GroundCover::Farmland})};
}

void paintHex(Map& map, Id level, Axial at, const Terrain& paint) {
    paintHex(map, level, at, [&](Terrain& terrain) {
        const Elevation height = terrain.elevation;
        terrain = paint;
        if (paint.cover != GroundCover::Wild)
            terrain.elevation = std::min(
                height, paint.cover == GroundCover::Farmland ? Elevation::Hilly : Elevation::Mountainous);
    });
}

std::vector<Axial> hexesLike(const Map& map, Id level, Axial at) {
    const auto kindAt = [&](Axial each) {
        const Hex* hex = hexAt(map, level, each);
        return hex ? std::optional(kindOf(hex->terrain)) : std::nullopt;
    };
    const std::optional<LandKind> kind = kindAt(at);
    const Box extent = extentOf(map, level);
    std::vector<Axial> like{at};
    std::set<Axial> found{at};
    for (std::size_t i = 0; i < like.size(); ++i) {
        if (!extent.contains(gridOf(map, level).centre(like[i])) || std::ssize(like) > limits::areas)
            throw RequestError(
                Text::tr("Blank hexes can be filled only where known land goes all round them."));
        for (const Axial beside : ringAround(like[i], 1))
            if (kindAt(beside) == kind && found.insert(beside).second)
                like.push_back(beside);
    }
    return like;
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
