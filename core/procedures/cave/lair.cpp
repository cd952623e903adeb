#include "core/procedures/cave/lair.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/procedures/cave/records.h"

#include <set>

namespace pipdelve::cave {
namespace {

struct Place {
    Id area = Id::None;
    Id parent = Id::None; ///< the area that it is reached from
    int size = 0;
    int depth = 0;
    auto merit() const { return std::pair(size, depth); }
};

using Places = std::map<Id, Place>;

bool isOfACave(const Space& space) {
    return space.key && space.origin.record.holds<AreaRecord>();
}

/// A run that goes on from another enlarges the same complex.
std::vector<Id> areasOf(const Step& step) {
    std::vector<Id> areas;
    for (const Space* space : step.map.on<Space>(step.run.level))
        if (isOfACave(*space))
            areas.push_back(space->id);
    return areas;
}

/// The complex as a tree from its first.
Places placesOf(const Step& step) {
    Places places;
    for (const Id root : areasOf(step)) {
        std::vector<Place> queue{{root}};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            Place place = queue[i];
            const Space& space = step.map.space(place.area);
            place.size = static_cast<int>(QStringList{"small-cave", "large-cave"}.indexOf(space.kind)) + 1;
            if (!isOfACave(space) || space.level != step.run.level ||
                !places.emplace(place.area, place).second)
                continue;
            for (const Connection& way : connectionsOf(step.map, place.area))
                if (!way.loop)
                    queue.push_back({way.to, place.area, 0, place.depth + 1});
        }
    }
    return places;
}

const Place* best(const Places& places, const std::function<bool(const Place&)>& allowed) {
    const Place* found = nullptr;
    for (const auto& [id, place] : places)
        if (allowed(place) && (!found || place.merit() > found->merit()))
            found = &place;
    return found;
}

/// The best place down another branch of a crossing than the lair.
const Place* otherJaw(const Step& step, const Places& places, Id lair) {
    std::set<Id> path;
    for (Id id = lair; id != Id::None; id = places.at(id).parent)
        path.insert(id);
    std::map<Id, Id> forks;
    const auto forkOf = [&](Id start) {
        Id id = start;
        while (id != Id::None && !path.contains(id) && !forks.contains(id))
            id = places.at(id).parent;
        return forks[start] = forks.contains(id) && !path.contains(id) ? forks[id] : id;
    };
    return best(places, [&](const Place& place) {
        const Id fork = forkOf(place.area);
        return !path.contains(place.area) && fork != Id::None && fork != lair &&
               step.map.space(fork).kind == "intersection";
    });
}

QString without(QString text, const QString& part) {
    return part.isEmpty() ? text : text.remove(part).trimmed();
}

/// Puts monsters and treasure in an area, beside whatever the GM wrote there.
void house(Map& map, Id area, const QString& monsters, const QString& treasure) {
    map.update<Space>(area, [&](Space& space) {
        space.origin.record.update<AreaRecord>(
            [&](AreaRecord& own) { own = {own.roll, true, monsters, treasure}; });
        space.key->monsters = joined({space.key->monsters, monsters}, "\n");
        space.key->treasure = joined({space.key->treasure, treasure}, "\n");
    });
}

/// The half with the hoard comes first.
std::vector<Id> lairsOf(const Step& step) {
    std::vector<Id> lairs = areasOf(step);
    std::erase_if(lairs, [&](Id id) { return !isLair(step.map.space(id)); });
    const auto hasHoard = [&](Id id) {
        return !step.map.space(id).origin.record.as<AreaRecord>().hoard.isEmpty();
    };
    // A map of format 1 has a band for each run.
    if (std::ranges::count_if(lairs, hasHoard) > 1 &&
        std::ranges::any_of(lairs, [&](Id id) { return step.map.space(id).origin.run == step.run.id; }))
        std::erase_if(lairs, [&](Id id) { return step.map.space(id).origin.run != step.run.id; });
    std::ranges::stable_partition(lairs, hasHoard);
    return lairs;
}

void houseNewBand(Step& step, const std::vector<Id>& lairs) {
    if (step.tellsAStory()) {
        for (const Id lair : lairs)
            house(step.map, lair, {}, {});
        step.say(Text::tr("The lair is in %1.").arg(referenceTo(lairs.front())));
        return;
    }
    const QStringList band = step.dealer.draw("cave-band");
    const QString whole = band.join(": ");
    const QString hoard = step.dealer.drawText("cave-treasure");
    const auto number = [&](Id area) { return referenceTo(area); };
    if (lairs.size() == 1) {
        house(step.map, lairs[0], whole, hoard);
        step.say(Text::tr("The lair is in %1: %2.").arg(number(lairs[0]), band.front()));
        return;
    }
    house(step.map, lairs[0], Text::tr("%1 Half of them wait in %2.").arg(whole, number(lairs[1])), hoard);
    house(step.map, lairs[1],
          Text::tr("%1: the other half of the band in %2. At the first alarm they come up behind the party.")
              .arg(band.front(), number(lairs[0])),
          {});
    step.say(Text::tr("The lair is in %1, with half the band in %2: %3.")
                 .arg(number(lairs[0]), number(lairs[1]), band.front()));
}

} // namespace

bool isLair(const Space& area) {
    return area.key && area.origin.record.peek<AreaRecord>().value_or(AreaRecord()).lair;
}

void settleBand(Step& step) {
    const Places places = placesOf(step);
    if (places.empty() || !lairsOf(step).empty())
        return;
    std::vector<Id> lairs{best(places, [](const Place&) { return true; })->area};
    if (step.option("pincer") == "yes")
        if (const Place* jaw = otherJaw(step, places, lairs.front()))
            lairs.push_back(jaw->area);
    houseNewBand(step, lairs);
}

void moveBand(Step& step, Id area) {
    std::vector<Id> lairs = lairsOf(step);
    if (lairs.empty())
        houseNewBand(step, {area});
    if (lairs.empty() || isLair(step.map.space(area)))
        return;
    const Point there = heartOf(step.map.space(area).shape);
    const Id from = std::ranges::min(
        lairs, {}, [&](Id id) { return distance(heartOf(step.map.space(id).shape), there); });
    const Key old = *step.map.space(from).key;
    step.map.update<Space>(from, [](Space& space) {
        space.origin.record.update<AreaRecord>([](AreaRecord& own) { own.lair = false; });
        space.key->monsters.clear();
        space.key->treasure.clear();
    });
    house(step.map, area, old.monsters, old.treasure);
    for (const Id other : lairs)
        step.map.update<Space>(other, [&](Space& space) {
            space.key->monsters = withReferencesMoved(space.key->monsters, {{from, area}});
            space.origin.record.update<AreaRecord>(
                [&](AreaRecord& own) { own.band = withReferencesMoved(own.band, {{from, area}}); });
        });
    step.roll.area = area;
    step.say(Text::tr("The band moves from %1 to %2.").arg(referenceTo(from), referenceTo(area)));
}

void changeBand(Step& step) {
    std::vector<Id> lairs = lairsOf(step);
    if (lairs.empty())
        return;
    for (const Id id : lairs)
        step.map.update<Space>(id, [](Space& space) {
            const auto own = space.origin.record.as<AreaRecord>();
            space.key->monsters = without(space.key->monsters, own.band);
            space.key->treasure = without(space.key->treasure, own.hoard);
        });
    step.roll.area = lairs.front();
    houseNewBand(step, lairs);
}

} // namespace pipdelve::cave
