#include "core/map/land.h"

#include "core/base/text.h"
#include "core/map/symbols.h"

namespace pipdelve {

const Hex* hexAt(const Map& map, Id level, Axial at) {
    for (const Hex* hex : map.near<Hex>(level, Box::around(HexGrid().centre(at), 0.1)))
        if (hex->at == at)
            return hex;
    return nullptr;
}

QString numberOf(Axial hex) {
    constexpr int first = 500;
    return QString("%1.%2").arg(first + hex.q).arg(first + hex.r + static_cast<int>(std::floor(hex.q / 2.0)));
}

QString vegetationName(const Terrain& terrain) {
    if (terrain.vegetation != Vegetation::Lush)
        return nameOf(terrain.vegetation);
    return std::array{"bog", "swamp", "rainforest", "rainforest"}.at(
        static_cast<std::size_t>(terrain.elevation));
}

bool isRiver(const Feature& feature) {
    const auto* line = std::get_if<Barrier>(&feature.form);
    return line && line->kind == BarrierKind::River;
}

bool hasRiver(const Map& map, Id level, Axial at) {
    const Point centre = gridOf(map, level).centre(at);
    return std::ranges::any_of(
        map.near<Feature>(level, Box::around(centre, HexGrid::radius)), [&](const Feature* feature) {
            return isRiver(*feature) &&
                   nearestOnLine(std::get<Barrier>(feature->form).line, centre).distance <
                       HexGrid::across / 2 + 0.05;
        });
}

std::vector<const Feature*> symbolsIn(const Map& map, const Hex& hex) {
    const HexGrid grid = gridOf(map, hex.level);
    std::vector<const Feature*> found =
        map.near<Feature>(hex.level, Box::around(grid.centre(hex.at), HexGrid::radius));
    std::erase_if(found, [&](const Feature* feature) {
        return !feature->symbol() || feature->tracing || grid.at(feature->symbol()->at) != hex.at;
    });
    return found;
}

QString milesText(const Map& map, Id level, double hexes) {
    constexpr double kilometresPerMile = 1.609344;
    const bool metric = map.settings().metric;
    const double value =
        hexes * map.get<Level>(level).wilderness().milesPerHex * (metric ? kilometresPerMile : 1);
    return (metric ? Text::tr("%L1 km") : Text::tr("%L1 miles")).arg(std::round(value * 10) / 10, 0, 'g', 8);
}

QStringList elevationTitles() {
    return {Text::tr("Low"), Text::tr("Flat"), Text::tr("Hilly"), Text::tr("Mountainous")};
}

QStringList vegetationTitles() {
    return {Text::tr("Sparse"), Text::tr("Open", "land"), Text::tr("Mixed", "woods"), Text::tr("Forest"),
            Text::tr("Bog, swamp or rainforest")};
}

QStringList waterTitles() {
    return {Text::tr("Dry"), Text::tr("Wetland"), Text::tr("Lake")};
}

QStringList specialTitles() {
    return {Text::tr("Plateau"),        Text::tr("Rugged"), Text::tr("Lately burned"),
            Text::tr("Lately flooded"), Text::tr("Dense"),  Text::tr("Impassable")};
}

QString titleOf(const Terrain& terrain) {
    const auto elevation = static_cast<int>(terrain.elevation);
    const auto vegetation = static_cast<int>(terrain.vegetation);
    const QStringList cover{Text::tr("sparse scrub"), Text::tr("open land"), Text::tr("mixed woods"),
                            Text::tr("forest"),
                            QStringList{Text::tr("bog"), Text::tr("swamp"), Text::tr("rainforest"),
                                        Text::tr("rainforest")}[elevation]};
    QStringList parts{elevationTitles()[elevation], cover[vegetation]};
    if (terrain.water == Water::Lake)
        parts << Text::tr("a lake");
    if (terrain.water == Water::Wetland && terrain.vegetation == Vegetation::Forest)
        parts.last() = Text::tr("swamp forest");
    else if (terrain.water == Water::Wetland)
        parts << (terrain.vegetation == Vegetation::Mixed ? Text::tr("fen with trees") : Text::tr("fen"));
    for (const Special special : terrain.specials)
        parts << inSentence(specialTitles()[static_cast<int>(special)]);
    return parts.join(", ");
}

QString summaryOf(const Map& map, const Hex& hex) {
    QStringList parts{titleOf(hex.terrain)};
    if (hasRiver(map, hex.level, hex.at))
        parts << Text::tr("a river");
    for (const Feature* place : symbolsIn(map, hex)) {
        const SymbolEntry* entry = findSymbol(place->symbol()->name);
        const Feature* foot = map.find<Feature>(place->leadsTo);
        if (entry)
            parts << (foot
                          ? QString("%1 (%2)").arg(inSentence(entry->title), map.get<Level>(foot->level).name)
                          : inSentence(entry->title));
    }
    parts.removeDuplicates();
    return parts.join("; ");
}

std::vector<const Hex*> hexesNear(const Map& map, Id level, const Box& window) {
    const HexGrid grid = gridOf(map, level);
    // Hexes are indexed where they lie with flat tops.
    std::vector<const Hex*> hexes = map.near<Hex>(
        level, grid.pointed ? bounds(transformed(rectangle(window), Transform::turning({}, 30))) : window);
    std::erase_if(
        hexes, [&](const Hex* hex) { return !window.grown(HexGrid::radius).contains(grid.centre(hex->at)); });
    std::ranges::sort(hexes, {}, [&](const Hex* hex) { return std::pair(grid.centre(hex->at).y, hex->at); });
    return hexes;
}

} // namespace pipdelve
