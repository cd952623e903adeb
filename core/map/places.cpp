#include "core/map/places.h"

#include "core/base/text.h"

namespace pipdelve {

std::optional<SiteKind> siteKindOf(const Feature& feature) {
    const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
    return entry ? entry->site : std::nullopt;
}

Axial hexOf(const Map& map, const Feature& place) {
    return gridOf(map, place.level).at(place.symbol()->at);
}

std::vector<const Feature*> placesAround(const Map& map, Id level, Axial at, int steps) {
    std::vector<const Feature*> places = map.near<Feature>(
        level, Box::around(gridOf(map, level).centre(at), steps * HexGrid::across + HexGrid::radius));
    std::erase_if(places, [&](const Feature* feature) {
        return !siteKindOf(*feature) || hexOf(map, *feature).stepsTo(at) > steps;
    });
    return places;
}

const Feature* placeIn(const Map& map, Id level, Axial at) {
    const std::vector<const Feature*> places = placesAround(map, level, at, 0);
    return places.empty() ? nullptr : places.front();
}

QString titleOf(SiteKind kind) {
    return QStringList{Text::tr("Town"), Text::tr("Village"), Text::tr("Stronghold"), Text::tr("Ruin"),
                       Text::tr("Lair"), Text::tr("Shrine"),  Text::tr("Wonder")}
        .at(static_cast<int>(kind));
}

QString callingName(const Feature& place) {
    return place.name.trimmed().isEmpty() ? findSymbol(place.symbol()->name)->title : place.name.simplified();
}

QString windOf(Point way) {
    const QStringList winds{Text::tr("east"),       Text::tr("south-east"), Text::tr("south"),
                            Text::tr("south-west"), Text::tr("west"),       Text::tr("north-west"),
                            Text::tr("north"),      Text::tr("north-east")};
    int nearest = 0;
    for (int wind = 1; wind < winds.size(); ++wind)
        if (dot(way, heading(45 * wind)) > dot(way, heading(45 * nearest)))
            nearest = wind;
    return winds[nearest];
}

QString pointerTo(const Map& map, const Feature& place, Axial from) {
    const HexGrid grid = gridOf(map, place.level);
    const Axial at = hexOf(map, place);
    if (at == from)
        return QString("%1 (%2)").arg(callingName(place), numberOf(at));
    return Text::tr("%1 (%2, %n hex/hexes %3)", "a place, its hex, how far and which way", at.stepsTo(from))
        .arg(callingName(place), numberOf(at), windOf(grid.centre(at) - grid.centre(from)));
}

QString nameOf(const Map& map, const Hex& hex) {
    if (hex.key && !hex.key->name.isEmpty())
        return hex.key->name;
    const Feature* place = placeIn(map, hex.level, hex.at);
    return place ? capitalised(place->name) : QString();
}

bool holdsSomething(const Map& map, const Hex& hex) {
    return hex.key.value_or(Key()) != Key() || placeIn(map, hex.level, hex.at);
}

const Feature* placeAbove(const Map& map, Id level) {
    for (const Feature* foot : map.on<Feature>(level))
        if (const Feature* top = map.find<Feature>(foot->leadsTo); top && isWilderness(map, top->level))
            return top;
    return nullptr;
}

} // namespace pipdelve
