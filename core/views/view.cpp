#include "core/views/view.h"

#include "core/base/text.h"
#include "core/edit/ground.h"
#include "core/edit/removal.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/map/places.h"
#include "core/play/doorways.h"
#include "core/views/explored.h"

namespace pipdelve {
namespace {

Things largestOpenPart(const Map& map) {
    Things tried;
    Things largest;
    double largestFloor = 0;
    for (const Space& space : map.all<Space>()) {
        if (space.secret || tried.contains(space.id))
            continue;
        const Things part = reachedFrom(map, {space.id}, Secrets::Hidden);
        tried.insert(part.begin(), part.end());
        double floor = 0;
        for (const Id id : part)
            floor += area(outlineOf(map.space(id)));
        if (floor > largestFloor) {
            largestFloor = floor;
            largest = part;
        }
    }
    return largest;
}

Things knownToPlayers(const Map& map, QStringList& warnings) {
    const bool noEntrance = entrances(map).empty();
    std::vector<Id> waysIn = entrances(map, Secrets::Hidden);
    // A cave has a mouth of its own, though the players may not know of the place.
    std::erase_if(waysIn, [&](Id space) {
        const Feature* place = map.all<Hex>().empty() ? nullptr : placeAbove(map, map.space(space).level);
        return place && place->gmOnly;
    });
    Things known = noEntrance ? largestOpenPart(map) : reachedFrom(map, waysIn, Secrets::Hidden);
    if (noEntrance && !known.empty())
        warnings << Text::tr(
            "The map has no entrance, so the players get its largest part that needs no secret. Mark an exit or stairs as the entrance.");
    const Things joined = reachedFrom(
        map, noEntrance ? std::vector(known.begin(), known.end()) : entrances(map), Secrets::Found);
    QStringList adrift;
    for (const Space& space : map.all<Space>())
        if (space.key && !space.secret && !joined.contains(space.id))
            adrift << QString::number(space.key->number);
    if (!adrift.isEmpty())
        warnings << Text::tr("Nothing leads to %n area(s), which the players' map therefore leaves out: %1.",
                             nullptr, static_cast<int>(adrift.size()))
                        .arg(excerpt(adrift.join(", ")));
    return known;
}

void keepOnly(Map& view, const Map& map, const Things& spaces, bool trailOff) {
    // Terrain that was there before the floor was dug goes with that floor too.
    for (const Feature& feature : map.all<Feature>())
        if (const std::vector<Id> under =
                feature.space == Id::None ? spacesUnder(map, feature) : std::vector<Id>();
            !under.empty())
            view.update<Feature>(feature.id, [&](Feature& each) { each.space = under.front(); });
    for (const Space& space : map.all<Space>()) {
        if (spaces.contains(space.id))
            continue;
        // A window would show that something is behind it.
        for (const Feature* feature :
             space.yard ? std::vector<const Feature*>() : map.near<Feature>(space.level, bounds(space.shape)))
            if (feature->window() && distanceTo(outlineOf(space), centreOf(feature->form)) < 0.05)
                view.erase<Feature>(feature->id);
        for (const Link& link : view.of<Link>(space.id))
            if (const Side far = link.far(space.id);
                trailOff && spaces.contains(far.space) && !link.overlap) {
                view.erase<Link>(link.id);
                view.put(Exit{.id = link.id, .side = far, .portal = link.from(far.space), .door = link.door});
            }
        eraseSpace(view, space.id);
    }
}

Map playersMap(const Map& map, const Things& known, bool secretDoors) {
    Map view = map;
    keepOnly(view, map, known, false);
    for (const Link& link : Store<Link>(view.all<Link>())) {
        const bool secret =
            link.secret() || view.space(link.a.space).secret != view.space(link.b.space).secret;
        if (secret && (!secretDoors || link.overlap))
            wallUp(view, link);
        else if (secret || link.door)
            view.update<Link>(link.id, [&](Link& each) {
                each.door = secret ? Door{DoorType::Closed, true} : doorwayOf(each.door).asSeen();
            });
    }
    for (const Exit& exit : Store<Exit>(view.all<Exit>())) {
        const bool secret = exit.door && exit.door->secret;
        if (exit.kind == ExitKind::Open || (secret && !secretDoors))
            view.erase<Exit>(exit.id);
        else if (exit.door)
            view.update<Exit>(exit.id, [&](Exit& each) {
                each.door = secret ? Door{DoorType::Closed, true} : doorwayOf(each.door).asSeen();
            });
    }
    for (const Feature& feature : Store<Feature>(view.all<Feature>()))
        if (feature.gmOnly || feature.tracing)
            eraseFeature(view, feature.id);
    for (const Level& level : map.all<Level>())
        view.put(level.withoutWords());
    for (const Tract& tract : map.all<Tract>())
        view.put(tract.withoutWords());
    for (const Landmark& site : map.all<Landmark>())
        view.erase<Landmark>(site.id);
    for (const Token& token : map.all<Token>())
        view.erase<Token>(token.id);
    for (const Deed& deed : map.all<Deed>())
        view.erase<Deed>(deed.id);
    view.setSettings(map.settings().withoutWords());
    return view;
}

} // namespace

Map viewOf(const Map& map, View view, QStringList& warnings, bool secretDoors) {
    if (view == View::Gm)
        return map;
    if (view == View::Explored)
        return exploredView(map);
    Things known = view == View::Player ? knownToPlayers(map, warnings) : Things();
    if (view == View::Tabletop)
        for (const Space& space : map.all<Space>())
            known.insert(space.id);
    Map seen = playersMap(map, known, secretDoors && view == View::Tabletop);
    for (const Space& space : Store<Space>(seen.all<Space>()))
        seen.update<Space>(space.id, [](Space& each) {
            each.key.reset();
            each.contents.reset();
        });
    for (const Hex& hex : map.all<Hex>())
        seen.update<Hex>(hex.id, [](Hex& each) { each.key.reset(); });
    for (const Level& level : map.all<Level>())
        if (seen.on<Space>(level.id).empty() && !isWilderness(map, level.id))
            for (const Feature* feature : map.on<Feature>(level.id))
                seen.erase<Feature>(feature->id);
    return seen;
}

Map narrowedTo(const Map& map, const Things& chosen) {
    Map view = map;
    keepOnly(view, map, withPassagesBetween(map, chosen), true);
    for (const Hex& hex : map.all<Hex>())
        if (!chosen.contains(hex.id))
            view.erase<Hex>(hex.id);
    const auto liesOnChosenLand = [&](const Feature& feature) {
        const auto* route = std::get_if<Barrier>(&feature.form);
        return std::ranges::any_of(route ? route->line : Polyline{centreOf(feature.form)}, [&](Point point) {
            return hexAt(view, feature.level, gridOf(map, feature.level).at(point)) != nullptr;
        });
    };
    for (const Tract& tract : map.all<Tract>())
        if (std::ranges::count(view.all<Hex>(), tract.id, &Hex::tract) == 0)
            view.erase<Tract>(tract.id);
    for (const Feature& feature : map.all<Feature>())
        if (feature.space == Id::None && !chosen.contains(feature.id) && !liesOnChosenLand(feature))
            eraseFeature(view, feature.id);
    return view;
}

} // namespace pipdelve
