#include "core/render/land/land_inker.h"

#include "core/map/land.h"
#include "core/render/land/land_art.h"

#include <set>

namespace pipdelve {

Drawing LandInker::draw(const Map& map, Id level, const Box& window, bool numbered, const Style& style) {
    Drawing drawing;
    const HexGrid grid = gridOf(map, level);
    const Box seen = window.grown(HexGrid::radius + 2);
    std::set<Axial> outlined;
    for (const Hex* hex : hexesNear(map, level, window.grown(landReach))) {
        for (int steps = 0; steps <= 2; ++steps)
            for (const Axial near : ringAround(hex->at, steps))
                if (seen.contains(grid.centre(near)))
                    outlined.insert(near);
        if (!seen.contains(grid.centre(hex->at)))
            continue;
        Sources sources{map.all<Hex>().identity(hex->id), map.all<Level>().identity(level)};
        std::vector<Axial> lakes;
        for (const Axial beside :
             hex->terrain.water == Water::Lake ? ringAround(hex->at, 1) : std::vector<Axial>())
            if (const Hex* other = hexAt(map, level, beside); other && other->terrain.water == Water::Lake) {
                lakes.push_back(beside);
                sources.push_back(map.all<Hex>().identity(other->id));
            }
        const auto features =
            map.near<Feature>(level, Box::around(grid.centre(hex->at), HexGrid::radius + 1));
        for (const Feature* feature : features)
            sources.push_back(map.all<Feature>().identity(feature->id));
        drawing.add(*m_terrain.get(hex->id, std::move(sources),
                                   [&] { return terrainArt(*hex, grid, lakes, features, style); }));
    }
    for (const Axial hex : outlined)
        drawing.add(hexArt(hex, grid, hexAt(map, level, hex) != nullptr, numbered, style));
    return drawing;
}

Drawing LandInker::sketch(const Map& map, Id level, const Box& window, const Style& style) {
    Drawing drawing;
    for (const Hex* hex : hexesNear(map, level, window)) {
        const Terrain& land = hex->terrain;
        const int dark =
            8 + 17 * static_cast<int>(land.elevation) + (land.vegetation >= Vegetation::Forest ? 14 : 0);
        const auto mixed = [&](int (*channel)(QRgb)) {
            return (channel(style.floor) * (100 - dark) + channel(style.ink) * dark) / 100;
        };
        drawing.add(
            Layer::Floor,
            Fill{{gridOf(map, level).outline(hex->at)},
                 land.water == Water::Lake ? style.water : qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue))});
    }
    for (const Feature* feature : map.near<Feature>(level, window))
        if (isRiver(*feature))
            drawing.add(Layer::Terrain, Stroke{{std::get<Barrier>(feature->form).line}, 0.8, style.ink});
    return drawing;
}

} // namespace pipdelve
