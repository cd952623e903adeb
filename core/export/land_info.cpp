#include "core/export/land_info.h"

#include "core/edit/levels.h"
#include "core/map/key.h"
#include "core/map/waterways.h"
#include "core/realm/sites.h"

#include <QJsonArray>

namespace pipdelve {
namespace {

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonArray leadsInfo(const Map& map, const Feature& place, SiteLine::Kind kind) {
    const HexGrid grid = gridOf(map, place.level);
    QJsonArray leads;
    for (const SiteLine& line :
         map.find<Landmark>(place.id) ? map.get<Landmark>(place.id).lines : std::vector<SiteLine>())
        if (const Feature* there = map.find<Feature>(line.about);
            line.kind == kind && there && siteKindOf(*there))
            leads << QJsonObject{
                {"text", withoutMarks(wordsOf(map, place, line).remove(markup::bullet))},
                {"name", callingName(*there)},
                {"hex", numberOf(hexOf(map, *there))},
                {"direction", windOf(grid.centre(hexOf(map, *there)) - grid.centre(hexOf(map, place)))}};
    return leads;
}

QJsonObject siteInfo(const Map& map, const Feature& place) {
    const Landmark* site = map.find<Landmark>(place.id);
    const Feature* foot = map.find<Feature>(place.leadsTo);
    QJsonValue brief;
    if (site && site->premise)
        brief = QJsonObject{{"site", site->premise->site},
                            {"state", nameOf(site->premise->plight.state)},
                            {"residents", site->premise->factions.front().kind},
                            {"partyLevel", site->premise->brief.partyLevel}};
    return {{"kind", nameOf(siteKindOf(place).value())},
            {"name", place.name},
            {"hex", numberOf(hexOf(map, place))},
            {"hidden", place.gmOnly},
            {"rumours", leadsInfo(map, place, SiteLine::Kind::Rumour)},
            {"wants", leadsInfo(map, place, SiteLine::Kind::Want)},
            {"brief", brief},
            {"level", foot ? QJsonValue(positionOf(map, foot->level) + 1) : QJsonValue()}};
}

QJsonObject hexInfo(const Map& map, const Hex& hex) {
    QStringList marks;
    for (const Special special : hex.terrain.specials)
        marks << nameOf(special);
    if (hex.terrain.cover != GroundCover::Wild)
        marks << nameOf(hex.terrain.cover);
    for (const Feature* symbol : symbolsIn(map, hex))
        marks << symbol->symbol()->name;
    marks.removeDuplicates();
    const Feature* place = placeIn(map, hex.level, hex.at);
    return {{"id", static_cast<int>(hex.id)},
            {"q", hex.at.q},
            {"r", hex.at.r},
            {"number", numberOf(hex.at)},
            {"from", hex.from ? QJsonValue(QJsonArray{hex.from->q, hex.from->r}) : QJsonValue()},
            {"elevation", nameOf(hex.terrain.elevation)},
            {"vegetation", vegetationName(hex.terrain)},
            {"water", nameOf(hex.terrain.water)},
            {"marks", QJsonArray::fromStringList(marks)},
            {"river", hasRiver(map, hex.level, hex.at)},
            {"site", place ? QJsonValue(siteInfo(map, *place)) : QJsonValue()},
            {"note", wholeNote(map, hex.id)}};
}

QJsonArray riversInfo(const Map& map, Id level) {
    std::vector<const Feature*> rivers = map.on<Feature>(level);
    std::erase_if(rivers, [](const Feature* feature) { return !isRiver(*feature); });
    QJsonArray all;
    for (const Feature* river : rivers) {
        QJsonArray points;
        for (const Point point : routeOf(*river)->line) {
            const Point inHexes = tidy(point * (1 / HexGrid::across));
            points << QJsonArray{inHexes.x, inHexes.y};
        }
        const Outfall outfall = outfallOf(map, *river);
        all << QJsonObject{{"name", textOrNull(river->name)},
                           {"points", points},
                           {"into", outfall.river ? QJsonValue(static_cast<int>(
                                                        std::ranges::lower_bound(rivers, outfall.river->id,
                                                                                 {}, &Feature::id) -
                                                        rivers.begin()))
                                                  : nameOf(outfall.kind)}};
    }
    return all;
}

QJsonArray waysInfo(const Map& map, Id level, BarrierKind kind) {
    QJsonArray ways;
    for (const Feature* feature : map.on<Feature>(level))
        if (const Barrier* way = routeOf(*feature); way && way->kind == kind) {
            QJsonArray hexes;
            for (const Axial at : hexesAlong(gridOf(map, level), way->line))
                hexes << numberOf(at);
            ways << QJsonObject{{"name", textOrNull(feature->name)},
                                {"from", hexes.first()},
                                {"to", hexes.last()},
                                {"hexes", hexes}};
        }
    return ways;
}

QJsonArray regionsInfo(const Map& map, Id level) {
    std::map<Id, std::vector<const Hex*>> members;
    for (const Hex* hex : map.on<Hex>(level))
        if (hex->tract != Id::None)
            members[hex->tract].push_back(hex);
    QJsonArray regions;
    for (const auto& [id, hexes] : members) {
        const Tract& tract = map.get<Tract>(id);
        QJsonArray numbers;
        for (const Hex* hex : hexes)
            numbers << numberOf(hex->at);
        regions << QJsonObject{{"name", tract.name},
                               {"kind", nameOf(tract.kind)},
                               {"hexes", numbers},
                               {"note", shownText(map, tract.lines.join('\n'))}};
    }
    return regions;
}

} // namespace

QJsonObject landInfo(const Map& map, Id level) {
    QJsonArray hexes;
    for (const Hex* hex : map.on<Hex>(level))
        hexes << hexInfo(map, *hex);
    QJsonArray promised;
    for (const Feature* place : map.on<Feature>(level))
        if (siteKindOf(*place) && !hexAt(map, level, hexOf(map, *place)))
            promised << siteInfo(map, *place);
    return {{"name", map.get<Level>(level).name},
            {"kind", "wilderness"},
            {"milesPerHex", map.get<Level>(level).wilderness().milesPerHex},
            {"hexes", hexes},
            {"promised", promised},
            {"rivers", riversInfo(map, level)},
            {"regions", regionsInfo(map, level)},
            {"roads", waysInfo(map, level, BarrierKind::Road)},
            {"trails", waysInfo(map, level, BarrierKind::Trail)}};
}

} // namespace pipdelve
