#include "core/realm/upkeep.h"

#include "core/base/text.h"
#include "core/realm/sites.h"
#include "core/realm/tracts.h"

namespace pipdelve {
namespace {

void keepTracts(const Map& before, Map& map) {
    std::set<Id> shrunk;
    std::vector<Id> loose;
    const Map edited = map;
    before.all<Hex>().compare(edited.all<Hex>(), [&](const Hex* was, const Hex* is) {
        const Tract* tract = is ? edited.find<Tract>(is->tract) : nullptr;
        if (is && (tract ? tract->kind != kindOf(is->terrain) : !was || was->terrain != is->terrain)) {
            map.update<Hex>(is->id, [](Hex& hex) { hex.tract = Id::None; });
            loose.push_back(is->id);
        }
        if (was && (!is || map.get<Hex>(is->id).tract != was->tract) && edited.find<Tract>(was->tract))
            shrunk.insert(was->tract);
    });
    for (const Id hex : loose)
        joinTract(map, hex);
    for (const Id id : shrunk) {
        Tract tract = map.get<Tract>(id);
        std::vector<const Hex*> hexes = map.on<Hex>(tract.level);
        std::erase_if(hexes, [&](const Hex* hex) { return hex->tract != id; });
        if (hexes.empty()) {
            map.erase<Tract>(id);
            continue;
        }
        tract.heart =
            std::ranges::min(hexes, {}, [&](const Hex* hex) { return hex->at.stepsTo(tract.heart); })->at;
        map.put(tract);
    }
}

/// All of its key goes with it to an empty hex, and otherwise only the words that it had written.
void carryWords(const Map& before, Map& map, const Feature& was, const Feature* is) {
    const Hex* from = hexAt(before, was.level, hexOf(before, was));
    const Hex* to = is ? hexAt(map, is->level, hexOf(map, *is)) : nullptr;
    const Id target = to ? to->id : Id::None;
    if (from && from->id == target)
        return;
    if (from && map.find<Hex>(from->id) && to && to->key == Key()) {
        map.update<Hex>(target, [&](Hex& hex) { hex.key = map.get<Hex>(from->id).key; });
        map.update<Hex>(from->id, [](Hex& hex) { hex.key = Key(); });
        return;
    }
    const Landmark* site = before.find<Landmark>(was.id);
    if (site && from && map.find<Hex>(from->id))
        map.update<Hex>(from->id, [&](Hex& hex) { untellSite(*site, hex.key.value()); });
    if (site && is)
        map.update<Landmark>(was.id, [](Landmark& each) {
            for (SiteLine& line : each.lines)
                line.told.clear();
        });
}

} // namespace

QStringList keepRealmTrue(const Map& before, Map& map) {
    if (before.all<Hex>().empty() && map.all<Hex>().empty())
        return {};
    keepTracts(before, map);
    const Map edited = map;
    std::set<Id> changed;
    before.all<Feature>().compare(edited.all<Feature>(), [&](const Feature* was, const Feature* is) {
        if (!was || !siteKindOf(*was) || !edited.find<Level>(was->level) ||
            !isWilderness(edited, was->level) || (is && is->name == was->name && is->form == was->form))
            return;
        changed.insert(was->id);
        // One that was promised has had its words from the roll.
        if (hexAt(before, was->level, hexOf(before, *was)) || !is ||
            hexOf(before, *was) != hexOf(edited, *is))
            carryWords(before, map, *was, is);
    });
    before.all<Hex>().compare(edited.all<Hex>(), [&](const Hex* was, const Hex* is) {
        if (const Feature* place = !was && is->key == Key() ? placeIn(edited, is->level, is->at) : nullptr;
            place && map.find<Landmark>(place->id))
            revealSite(map, place->id);
    });
    if (changed.empty())
        return {};
    int lost = 0;
    for (const Landmark& site : edited.all<Landmark>()) {
        const auto follows = [&](const SiteLine& line) { return changed.contains(line.about); };
        if (!changed.contains(site.id) && std::ranges::none_of(site.lines, follows))
            continue;
        retellSite(map, site.id);
        lost += static_cast<int>(site.lines.size() - map.get<Landmark>(site.id).lines.size());
    }
    return lost == 0 ? QStringList()
                     : QStringList{Text::tr("%n rumour(s) or want(s) pointed there, and has/have gone too.",
                                            nullptr, lost)};
}

} // namespace pipdelve
