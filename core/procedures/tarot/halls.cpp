#include "core/procedures/tarot/halls.h"

#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/map/graph.h"
#include "core/procedures/tarot/courses.h"
#include "core/procedures/tarot/plots.h"
#include "core/procedures/tarot/records.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::tarot {
namespace {

// Shares of the ways in masonry.
constexpr double hallsWithADoor = 0.75;
constexpr double archesAmongNarrowDoors = 0.25;
constexpr double archesAmongWideDoors = 0.6;

/// In squares.
constexpr std::array tunnelWidths{1.0, 1.0, 1.2, 1.5};

/// The wayfinder knows only what is on the map, so the plots of cards that lie face down are put there for
/// it.
Id findWayRound(Step& step, const Spread& spread, Edge edge, double width) {
    const Box near = spread.cell(edge.first).add(spread.cell(edge.second)).grown(spread.pitch);
    std::vector<Id> standIns;
    for (int place = 0; place < spread.size(); ++place)
        if (!spread.faceUp(place) && near.touches(spread.cell(place)))
            standIns.push_back(step.map.put(Space{.level = step.run.level,
                                                  .shape = Room{{rectangle(spread.cell(place))}},
                                                  .look = Look::Dressed}));
    const Id hall = connectSpaces(step.map, spread.areas[edge.first], spread.areas[edge.second],
                                  {width, step.look(), false}, &step.run);
    for (const Id standIn : standIns)
        eraseSpace(step.map, standIn);
    return hall;
}

/// Returns its links, from the first room to the second: one through a shared wall, or the two ends of a
/// hall.
std::vector<Link> openWay(Step& step, Spread& spread, const Tie& tie, const HallRecord& made,
                          Random& random) {
    const Side first{spread.areas[tie.edge.first]};
    const Side second{spread.areas[tie.edge.second]};
    const bool rough = step.look() == Look::Rough;
    const std::optional<Lane> lane = rough ? std::nullopt : courseFor(step, spread, tie, made.island);
    Id hall = Id::None;
    if (!lane) {
        hall = findWayRound(step, spread, tie.edge, rough && !made.island ? random.pick(tunnelWidths) : 1);
    } else if (const Portal mouth{lane->points[0], lane->leaving, lane->width}; lane->legs() > 0) {
        hall = joinBy(step.map, {.side = first, .portal = mouth}, lane->line(), second,
                      {lane->line().back(), lane->arriving, lane->width}, step.look());
    } else {
        spread.openings.push_back(made);
        return {step.map.get<Link>(step.map.put(Link{.a = first, .b = second, .portal = mouth}))};
    }
    step.map.update<Space>(hall, [&](Space& space) {
        space.grain = random.fork();
        space.passage()->depth = 0;
        space.origin.record.set(made);
    });
    return step.map.of<Link>(hall);
}

void digWay(Step& step, Spread& spread, const Tie& tie, const std::optional<Door>& islandDoor, int near) {
    const Edge edge = tie.edge;
    Random random(step.run.stream.branch("hall").branch(edge.first).branch(edge.second));
    const std::vector<Link> ends =
        openWay(step, spread, tie, {edge, islandDoor.has_value(), islandDoor && islandDoor->secret}, random);
    std::optional<Door> door = islandDoor;
    if (!door && step.look() == Look::Dressed && (ends.size() == 1 || random.chance(hallsWithADoor)))
        door =
            Door{random.chance(ends.front().portal.width > 1 ? archesAmongWideDoors : archesAmongNarrowDoors)
                     ? DoorType::Doorway
                     : DoorType::Closed};
    const bool atFirst = islandDoor ? near == edge.first : random.chance(0.5);
    step.map.update<Link>((atFirst ? ends.front() : ends.back()).id, [&](Link& link) { link.door = door; });
    for (const Link& end : ends) {
        for (const Id space : {end.a.space, end.b.space})
            for (const Feature& feature : step.map.of<Feature>(space))
                if (feature.fixture && !feature.byHand && feature.symbol() &&
                    standsIn(feature.form, end.portal))
                    eraseFeature(step.map, feature.id);
        makeWay(step.map, end.id, random);
    }
}

/// For each door, the place on its near side: the one that is reached first.
std::map<Edge, int> nearSides(const Spread& spread) {
    const std::vector<int> groups = spread.groups();
    std::set<int> reached{groups[spread.start]};
    std::map<Edge, int> sides;
    for (std::size_t round = 0; round < spread.doors.size(); ++round)
        for (const Edge& door : spread.doors)
            if (const bool first = reached.contains(groups[door.first]);
                first != reached.contains(groups[door.second])) {
                sides[door] = first ? door.first : door.second;
                reached.insert(groups[first ? door.second : door.first]);
            }
    return sides;
}

} // namespace

bool fillIn(Step& step, Spread& spread, Edge edge) {
    const Id first = spread.areas[edge.first];
    const Id second = spread.areas[edge.second];
    const Map before = step.map;
    for (const Space* space : before.on<Space>(step.run.level))
        if (const auto hall =
                space->origin.run == step.run.id ? space->origin.record.peek<HallRecord>() : std::nullopt;
            hall && hall->edge == edge)
            eraseSpace(step.map, space->id);
    // Dragging may have drawn an opening out into a passage, or closed a hall up into an opening.
    for (const Link& link : step.map.of<Link>(first)) {
        const Space* far = step.map.find<Space>(link.far(first).space);
        if (far && far->id == second && !link.overlap)
            step.map.erase<Link>(link.id);
        else if (far && far->passage() && !far->key && far->origin.run == step.run.id &&
                 far->origin.record.empty() && areLinked(step.map, far->id, second))
            eraseSpace(step.map, far->id);
    }
    std::erase_if(spread.openings, [&](const HallRecord& each) { return each.edge == edge; });
    spread.dug.erase(edge);
    return step.map.all<Link>().size() < before.all<Link>().size();
}

void followLinks(Step& step, Spread& spread) {
    planPlots(step, spread);
    const std::map<Edge, int> near = nearSides(spread);
    const std::vector<int> groups = spread.groups();
    std::map<Edge, std::optional<Door>> wanted;
    for (const Edge& edge : spread.edges()) {
        if (!step.map.find<Space>(spread.areas[edge.first]) ||
            !step.map.find<Space>(spread.areas[edge.second]))
            continue;
        if (spread.linked(edge))
            wanted[edge] = std::nullopt;
        if (!near.contains(edge))
            continue;
        const bool lone = std::ranges::count(groups, groups[edge.first + edge.second - near.at(edge)]) == 1;
        wanted[edge] = Door{DoorType::Closed, lone || step.option("islands") == "secret"};
    }
    std::vector<HallRecord> made = spread.openings;
    for (const Space* space : step.map.on<Space>(step.run.level))
        if (const auto hall =
                space->origin.run == step.run.id ? space->origin.record.peek<HallRecord>() : std::nullopt)
            made.push_back(*hall);
    for (const Tie& tie : tiesOf(spread, step.run.stream)) {
        const auto was = std::ranges::find(made, tie.edge, &HallRecord::edge);
        const auto door = wanted.find(tie.edge);
        const bool dug = spread.dug.contains(tie.edge);
        const bool stays = dug && door != wanted.end() &&
                           (was == made.end() || *was == HallRecord{tie.edge, door->second.has_value(),
                                                                    door->second && door->second->secret});
        if (!stays && (dug || was != made.end()))
            fillIn(step, spread, tie.edge);
    }
    for (const Tie& tie : tiesOf(spread, step.run.stream))
        if (const auto door = wanted.find(tie.edge);
            door != wanted.end() && spread.dug.insert(tie.edge).second)
            digWay(step, spread, tie, door->second, door->second ? near.at(tie.edge) : 0);
}

} // namespace pipdelve::tarot
