#include "core/map/land.h"

#include "core/base/text.h"
#include "core/map/places.h"
#include "core/map/symbols.h"

namespace pipdelve {

const Hex* hexAt(const Map& map, Id level, Axial at) {
    for (const Hex* hex : map.near<Hex>(level, Box::around(HexGrid().centre(at), 0.1)))
        if (hex->at == at)
            return hex;
    return nullptr;
}

namespace {
constexpr int firstNumber = 500;
} // namespace

const Hex* hexNumbered(const Map& map, Id level, const QString& number) {
    const int q = number.section('.', 0, 0).toShort() - firstNumber;
    const Axial at{q, number.section('.', 1).toShort() - firstNumber - static_cast<int>(std::floor(q / 2.0))};
    return numberOf(at) == number ? hexAt(map, level, at) : nullptr;
}

QString numberOf(Axial hex) {
    return QString("%1.%2")
        .arg(firstNumber + hex.q)
        .arg(firstNumber + hex.r + static_cast<int>(std::floor(hex.q / 2.0)));
}

QString vegetationName(const Terrain& terrain) {
    if (terrain.vegetation != Vegetation::Lush)
        return nameOf(terrain.vegetation);
    return std::array{"bog", "swamp", "rainforest", "rainforest"}.at(
        static_cast<std::size_t>(terrain.elevation));
}

LandKind kindOf(const Terrain& terrain) {
    using enum LandKind;
    if (terrain.isWater())
        return terrain.water == Water::Sea ? Sea : Lake;
    if (terrain.elevation == Elevation::Mountainous)
        return Mountains;
    if (terrain.cover != GroundCover::Wild)
        return std::array{Plain, Desert, Snow, Farmland}.at(static_cast<std::size_t>(terrain.cover));
    if (terrain.vegetation == Vegetation::Lush && terrain.elevation <= Elevation::Flat)
        return Marsh;
    if (terrain.vegetation >= Vegetation::Forest)
        return Forest;
    if (terrain.water == Water::Wetland)
        return Marsh;
    return terrain.elevation == Elevation::Hilly ? Hills : Plain;
}

const Barrier* routeOf(const Feature& feature) {
    const auto* line = std::get_if<Barrier>(&feature.form);
    return line && line->isRoute() ? line : nullptr;
}

bool isRiver(const Feature& feature) {
    return routeOf(feature) && routeOf(feature)->kind == BarrierKind::River;
}

std::vector<const Feature*> routesIn(const Map& map, Id level, Axial at) {
    const Point centre = gridOf(map, level).centre(at);
    std::vector<const Feature*> routes = map.near<Feature>(level, Box::around(centre, HexGrid::radius));
    std::erase_if(routes, [&](const Feature* feature) {
        return !routeOf(*feature) || routeOf(*feature)->kind == BarrierKind::Border ||
               nearestOnLine(routeOf(*feature)->line, centre).distance >=
                   HexGrid::across / 2 + (isRiver(*feature) ? 0.05 : -0.3);
    });
    return routes;
}

bool hasRiver(const Map& map, Id level, Axial at) {
    // A mouth is the shore's.
    const Hex* hex = hexAt(map, level, at);
    return !(hex && hex->terrain.water == Water::Sea) &&
           std::ranges::any_of(routesIn(map, level, at),
                               [](const Feature* route) { return isRiver(*route); });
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
    return {Text::tr("Dry"), Text::tr("Wetland"), Text::tr("Lake"), Text::tr("Sea")};
}

QStringList coverTitles() {
    return {Text::tr("Wild", "land"), Text::tr("Desert"), Text::tr("Snow"), Text::tr("Farmland")};
}

QString titleOf(LandKind kind) {
    return QStringList{Text::tr("Open land"), Text::tr("Hills"),  Text::tr("Mountains"), Text::tr("Forest"),
                       Text::tr("Wetland"),   Text::tr("Desert"), Text::tr("Snow"),      Text::tr("Farmland"),
                       Text::tr("Lake"),      Text::tr("Sea")}
        .at(static_cast<int>(kind));
}

QStringList specialTitles() {
    return {Text::tr("Plateau"),        Text::tr("Rugged"), Text::tr("Lately burned"),
            Text::tr("Lately flooded"), Text::tr("Dense"),  Text::tr("Impassable")};
}

QString titleOf(const Terrain& terrain) {
    if (terrain.water == Water::Sea)
        return titleOf(LandKind::Sea);
    const auto elevation = static_cast<int>(terrain.elevation);
    const auto vegetation = static_cast<int>(terrain.vegetation);
    const QStringList cover{Text::tr("sparse scrub"), Text::tr("open land"), Text::tr("mixed woods"),
                            Text::tr("forest"),
                            QStringList{Text::tr("bog"), Text::tr("swamp"), Text::tr("rainforest"),
                                        Text::tr("rainforest")}[elevation]};
    QStringList parts{elevationTitles()[elevation],
                      terrain.cover == GroundCover::Wild
                          ? cover[vegetation]
                          : inSentence(coverTitles()[static_cast<int>(terrain.cover)])};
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
    if (const Tract* tract = map.find<Tract>(hex.tract); tract && !tract->name.isEmpty())
        parts << tract->name;
    for (const Feature* route : routesIn(map, hex.level, hex.at))
        parts << (!route->name.isEmpty()                       ? route->name
                  : isRiver(*route)                            ? Text::tr("a river")
                  : routeOf(*route)->kind == BarrierKind::Road ? Text::tr("a road")
                                                               : Text::tr("a trail"));
    for (const Feature* place : symbolsIn(map, hex)) {
        const SymbolEntry* entry = findSymbol(place->symbol()->name);
        const Feature* foot = map.find<Feature>(place->leadsTo);
        if (entry)
            parts << (foot
                          ? QString("%1 (%2)").arg(inSentence(entry->title), map.get<Level>(foot->level).name)
                          : inSentence(entry->title));
    }
    parts.removeDuplicates();
    if (std::ranges::any_of(routesIn(map, hex.level, hex.at),
                            [](const Feature* route) { return isRiver(*route) && !route->name.isEmpty(); }))
        parts.removeOne(Text::tr("a river"));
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

std::vector<Axial> hexesShown(const Map& map, Id level, const Box& window, bool blanks) {
    std::vector<Axial> shown;
    for (const Hex* hex : hexesNear(map, level, window.grown(blanks ? 2 * HexGrid::across : 0)))
        std::ranges::copy(hexesAround(hex->at, blanks ? 2 : 0), std::back_inserter(shown));
    // A rumour may promise a place far out in the blank.
    for (const Feature* feature : map.near<Feature>(level, window.grown(HexGrid::across)))
        if (siteKindOf(*feature))
            shown.push_back(hexOf(map, *feature));
    if (blanks && std::ranges::find(map.all<Hex>(), level, &Hex::level) == map.all<Hex>().end())
        std::ranges::copy(hexesAround({}, 6), std::back_inserter(shown));
    std::ranges::sort(shown);
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
    std::erase_if(shown, [&](Axial at) {
        return !window.grown(HexGrid::radius).contains(gridOf(map, level).centre(at));
    });
    return shown;
}

} // namespace pipdelve
