#include "core/realm/settling.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/realm/leads.h"
#include "core/realm/roads.h"
#include "core/realm/sites.h"
#include "core/realm/tracts.h"

namespace pipdelve {
namespace {

bool hasWithin(const Chronicler& chronicler, Axial at, int steps, const std::function<bool(SiteKind)>& test) {
    return std::ranges::any_of(placesAround(chronicler.map, chronicler.level, at, steps),
                               [&](const Feature* place) { return test(siteKindOf(*place).value()); });
}

/// About one land hex in four has one, and few are side by side. With `dry`, a settlement needs no water.
std::optional<SiteKind> siteFor(const Chronicler& chronicler, const Hex& hex, bool dry) {
    using enum SiteKind;
    constexpr std::array byNeighbours{0.36, 0.11, 0.03, 0.0};
    constexpr double byWater = 1.9;
    if (hex.terrain.isWater())
        return std::nullopt;
    const QStringList tags = chronicler.tagsOf(hex.at);
    const LandKind land = kindOf(hex.terrain);
    const bool liveable =
        !hasWithin(chronicler, hex.at, 1, isSettlement) &&
        (tags.contains("river") || tags.contains("coast") ||
         (dry && land != LandKind::Mountains && !hasWithin(chronicler, hex.at, 4, isSettlement)));
    const std::size_t neighbours = placesAround(chronicler.map, hex.level, hex.at, 1).size();
    Random random(chronicler.streamAt(hex.at, "site"));
    if (!random.chance(byNeighbours.at(std::min(neighbours, byNeighbours.size() - 1)) *
                       (liveable ? byWater : 1)))
        return std::nullopt;
    if (liveable && random.chance(land == LandKind::Mountains ? 0.5 : 0.8))
        return hasWithin(chronicler, hex.at, 3, [](SiteKind kind) { return kind == Town; }) ||
                       land == LandKind::Mountains
                   ? Village
                   : Town;
    const bool wild = land == LandKind::Mountains || land == LandKind::Forest;
    std::vector<SiteKind> lots;
    for (const auto& [kind, weight] :
         {std::pair(Stronghold, hex.terrain.elevation >= Elevation::Hilly ? 4 : 2),
          std::pair(Ruin, wild ? 4 : 6), std::pair(Lair, wild || land == LandKind::Hills ? 5 : 2),
          std::pair(Shrine, 4), std::pair(Wonder, 5)})
        lots.insert(lots.end(), weight, kind);
    return random.pick(lots);
}

std::optional<Id> siteIn(Chronicler& chronicler, const Hex& hex, bool dry) {
    const Feature* place = placeIn(chronicler.map, hex.level, hex.at);
    if (!place) {
        const std::optional<SiteKind> kind = siteFor(chronicler, hex, dry);
        return kind ? foundSite(chronicler, hex.at, *kind) : std::nullopt;
    }
    const Id id = place->id;
    return !chronicler.map.find<Landmark>(id) && place->leadsTo == Id::None && writeSite(chronicler, id)
               ? std::optional(id)
               : std::nullopt;
}

bool isSettled(const Map& map, Id place) {
    return isSettlement(siteKindOf(map.get<Feature>(place)).value());
}

/// Release 1 kept the name of a rolled town in its hex's key.
void moveNameToTown(Map& map, const Hex& hex) {
    const Feature* place = placeIn(map, hex.level, hex.at);
    if (!place || place->byHand || !place->name.isEmpty() || hex.key.value().name.isEmpty())
        return;
    map.update<Feature>(place->id, [&](Feature& each) { each.name = hex.key.value().name; });
    map.update<Hex>(hex.id, [](Hex& each) { each.key.value().name.clear(); });
}

} // namespace

QStringList settleHex(Map& map, Id id, const Brief& party, const Reach& willBeKnown) {
    const Hex hex = map.get<Hex>(id);
    Chronicler chronicler(map, hex.level, party, willBeKnown);
    settleTract(chronicler, id);
    nameRiversNear(chronicler, hex.at);
    std::optional<Id> place;
    if (const Feature* promised = placeIn(map, hex.level, hex.at);
        promised && map.find<Landmark>(promised->id))
        revealSite(map, *(place = promised->id));
    else if (place = siteIn(chronicler, hex, false); place && isSettled(map, *place))
        giveLeads(chronicler, *place);
    if (place) {
        const Feature& site = map.get<Feature>(*place);
        chronicler.news << Text::tr("Here is %1 (%2).")
                               .arg(callingName(site), inSentence(findSymbol(site.symbol()->name)->title));
        layRoads(chronicler, *place);
    }
    chronicler.finish();
    return chronicler.news;
}

Id addSite(Map& map, Id hex, SiteKind kind, const Brief& party) {
    Chronicler chronicler(map, map.get<Hex>(hex).level, party);
    const std::optional<Id> place = foundSite(chronicler, map.get<Hex>(hex).at, kind);
    if (!place)
        throw RequestError(Text::tr("The tables have no such place that suits this hex."));
    if (isSettlement(kind))
        giveLeads(chronicler, *place);
    layRoads(chronicler, *place);
    chronicler.finish();
    return *place;
}

int stockRealm(Map& map, Id level, const Brief& party) {
    const Map before = map;
    std::vector<const Hex*> hexes = before.on<Hex>(level);
    std::optional<Axial> home;
    for (const Feature* feature : before.on<Feature>(level))
        if (!home && siteKindOf(*feature) == SiteKind::Town)
            home = hexOf(before, *feature);
    Chronicler chronicler(map, level, party, {}, home);
    std::ranges::stable_sort(hexes, {}, [&](const Hex* hex) { return hex->at.stepsTo(chronicler.home()); });
    for (const Tract& tract : before.all<Tract>())
        if (tract.level == level && tract.lines.isEmpty())
            writeTract(chronicler, tract.id);
    for (const Hex* hex : hexes) {
        settleTract(chronicler, hex->id);
        nameRiversNear(chronicler, hex->at);
    }
    const auto regions = static_cast<int>(chronicler.news.size());
    std::vector<Id> places;
    for (const Hex* hex : hexes) {
        if (hex->locked || chronicler.isSeen(hex->at))
            continue;
        moveNameToTown(map, *hex);
        if (const Hex now = map.get<Hex>(hex->id); now.key == Key())
            if (const std::optional<Id> place = siteIn(chronicler, now, true))
                places.push_back(*place);
    }
    std::set<Id> waiting(places.begin(), places.end());
    for (const Id place : places) {
        waiting.erase(place);
        if (!isSettled(map, place))
            continue;
        giveLeads(chronicler, place);
        // One that the GM has given a road needs no other.
        const Axial at = hexOf(map, map.get<Feature>(place));
        if (std::ranges::all_of(routesIn(before, level, at),
                                [](const Feature* route) { return isRiver(*route); }))
            layRoads(chronicler, place, [&](const Feature& other) { return !waiting.contains(other.id); });
    }
    for (const Id place : places)
        if (!isSettled(map, place))
            layRoads(chronicler, place);
    chronicler.finish();
    return regions + static_cast<int>(places.size());
}

} // namespace pipdelve
