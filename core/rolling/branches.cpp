#include "core/rolling/branches.h"

#include "core/adventure/making.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/rolling/adventuring.h"
#include "core/rolling/placement.h"
#include "core/rolling/rolling.h"

namespace pipdelve {
namespace {

const Run& runOf(const Map& map, Id area) {
    const Run* run = map.find<Run>(map.space(area).origin.run);
    if (!run)
        throw RequestError(Text::tr("This was drawn by hand, so there is no roll to take again."));
    return *run;
}

/// The roll to take again: the area's own or, for a run that goes through stages, the first.
Roll rollBehind(const Map& map, Id area) {
    const Run& run = runOf(map, area);
    const bool staged = !generatorNamed(run.generator).info().growsAtExits;
    for (const Roll& roll : map.all<Roll>())
        if (staged ? roll.run == run.id : roll.id == map.space(area).origin.roll)
            return roll;
    throw RequestError(Text::tr("The roll that made this is no longer in the log."));
}

/// A loop is no part of any branch.
Things spread(const Map& map, Things reached, const Things& barred) {
    for (std::vector<Id> queue(reached.begin(), reached.end()); !queue.empty();) {
        const Id space = queue.back();
        queue.pop_back();
        for (const Link& link : map.of<Link>(space))
            if (const Id next = link.far(space).space;
                !link.loop && !barred.contains(next) && reached.insert(next).second)
                queue.push_back(next);
    }
    return reached;
}

/// Opens again the exits by which the rest of the map led into the branch, and returns the roll's own.
std::optional<Exit> reopen(Map& map, const Roll& roll, const Things& doomed, const Things& kept) {
    std::optional<Exit> own;
    for (const Id id : doomed)
        for (const Link& link : map.of<Link>(id)) {
            const Side far = link.far(id);
            if (doomed.contains(far.space) || link.overlap || link.loop)
                continue;
            const bool isOwn = roll.exit && !own && far.space == roll.exit->side.space;
            if (!isOwn && (kept.contains(far.space) || map.space(far.space).origin.run != roll.run))
                continue;
            map.erase<Link>(link.id);
            Exit exit = isOwn ? *roll.exit : Exit{.stream = streamFor(map, link.id)};
            exit = {map.newId(), far,      link.from(far.space), ExitKind::Open,
                    link.door,   roll.run, exit.stream,          exit.record};
            map.put(exit);
            if (isOwn)
                own = exit;
        }
    return own;
}

/// Digs to each kept part from the nearest area that can be reached.
void rejoin(Map& map, const Things& kept, const Things& rolled) {
    for (const Id id : kept) {
        const Things reached = spread(map, rolled, {});
        if (reached.empty() || reached.contains(id) || !map.find<Space>(id))
            continue;
        const Point heart = heartOf(map.space(id).shape);
        const Id nearest = std::ranges::min(reached, {}, [&](Id other) {
            return nearestOnWall(outlineOf(map.space(other)), heart).distance;
        });
        const Look look = map.space(id).look;
        connectSpaces(map, nearest, id, {look == Look::Rough ? 2.0 : 1.0, look, false});
    }
}

/// A passage that is kept would be a dead end without the areas at its ends.
Things withWhatTheyJoin(const Map& map, Things kept) {
    for (std::vector<Id> queue(kept.begin(), kept.end()); !queue.empty();) {
        const Id id = queue.back();
        queue.pop_back();
        for (const Link& link :
             map.find<Space>(id) && !map.space(id).key ? map.of<Link>(id) : std::vector<Link>())
            if (kept.insert(link.far(id).space).second)
                queue.push_back(link.far(id).space);
    }
    std::erase_if(kept, [&](Id id) { return !map.find<Space>(id); });
    return withPassagesBetween(map, kept);
}

/// The area itself stays, so each branch that was rolled from it is taken in turn.
void rerollBeyond(Map& map, Id area, const Things& kept, const EnteredDice& dice) {
    const Map before = map;
    const Things branch = branchOf(map, area);
    for (const Roll& roll : before.all<Roll>())
        if (roll.exit && roll.exit->side.space == area && branch.contains(roll.area) &&
            map.find<Space>(roll.area) && map.space(roll.area).origin.roll == roll.id)
            rerollBranch(map, roll.area, kept, dice);
}

} // namespace

Things branchOf(const Map& map, Id area) {
    const Roll roll = rollBehind(map, area);
    const Run& run = runOf(map, area);
    const bool wholeRun = !generatorNamed(run.generator).info().growsAtExits || !roll.exit;
    Things root;
    for (const Space* space : map.on<Space>(run.level))
        if (wholeRun ? space->origin.run == run.id : space->origin.roll == roll.id)
            root.insert(space->id);
    Things outside;
    for (const Id entrance : entrances(map))
        if (!root.contains(entrance) && map.space(entrance).origin.roll < roll.id)
            outside.insert(entrance);
    if (roll.exit && map.find<Space>(roll.exit->side.space) && !root.contains(roll.exit->side.space))
        outside.insert(roll.exit->side.space);
    Things branch = spread(map, root, spread(map, outside, root));
    for (const Id id : Things(branch))
        for (const Link& link : map.of<Link>(id))
            if (link.loop && !map.space(link.far(id).space).key)
                branch.insert(link.far(id).space);
    return branch;
}

void rerollBranch(Map& map, Id area, const Things& precious, EnteredDice dice) {
    const Things kept = withWhatTheyJoin(map, precious);
    const Roll roll = rollBehind(map, area);
    const Run old = runOf(map, area);
    const bool atExits = generatorNamed(old.generator).info().growsAtExits;
    if (atExits && kept.contains(area))
        return rerollBeyond(map, area, kept, dice);
    Things doomed = branchOf(map, area);
    std::erase_if(doomed, [&](Id id) { return kept.contains(id); });
    std::optional<Exit> exit = reopen(map, roll, doomed, kept);
    if (roll.exit && !exit)
        exit = map.find<Exit>(roll.exit->id) ? std::optional(map.get<Exit>(roll.exit->id)) : std::nullopt;
    if (roll.exit && !exit)
        throw RequestError(Text::tr("The exit at which this was rolled is no longer there."));

    const auto lost = std::ranges::count_if(
        doomed, [&](Id id) { return map.space(id).key && map.space(id).origin.run == old.id; });
    const Map before = map;
    for (auto id = doomed.rbegin(); id != doomed.rend(); ++id)
        eraseSpace(map, *id);
    for (const Roll& line : before.all<Roll>())
        if (doomed.contains(line.area) || line.id == roll.id || (!atExits && line.run == old.id))
            map.erase<Roll>(line.id);
    // What is kept is no part of the new spread or throw.
    for (const Id id : atExits ? Things() : kept)
        map.update<Space>(id, [&](Space& space) {
            if (space.origin.run == old.id)
                space.origin = {};
        });
    if (!atExits || !exit) {
        map.put(Run{.id = old.id,
                    .level = old.level,
                    .generator = old.generator,
                    .options = old.options,
                    .stream = old.stream.branch("again"),
                    .frame = old.frame});
        map.update<Level>(old.level, [&](Level& level) {
            std::erase_if(level.asides, [&](const Aside& aside) { return aside.run == old.id; });
        });
        // A run on open ground starts at the origin, which what is left may now cover.
        if (!exit && !map.on<Space>(old.level).empty()) {
            std::vector<Id> left;
            for (const Space* space : map.on<Space>(old.level))
                left.push_back(space->id);
            exit = map.get<Exit>(openExitWithRoom(map, left));
            map.update<Exit>(exit->id, [&](Exit& each) { each.run = old.id; });
        }
    }

    const Id firstNew{map.lastId()};
    const int wanted = map.get<Run>(old.id).areas + static_cast<int>(std::max<std::ptrdiff_t>(lost, 1));
    RollRequest request{.generator = old.generator,
                        .exit = atExits && exit ? exit->id : Id::None,
                        .run = old.id,
                        .attempt = roll.attempt + 1};
    rollStep(map, request, dice);
    for (request.attempt = 0; !isFinished(map, map.get<Run>(old.id));) {
        const std::vector<Exit> open = openExits(map, old.level, old.id);
        const auto next = std::ranges::find_if(open, [&](const Exit& each) { return each.id > firstNew; });
        if (atExits && (next == open.end() || map.get<Run>(old.id).areas >= wanted))
            break;
        request.exit = atExits ? next->id : Id::None;
        rollStep(map, request, dice);
    }
    Things rolled;
    for (const Space* space : map.on<Space>(old.level))
        if (space->id > firstNew)
            rolled.insert(space->id);
    rejoin(map, kept, rolled);
    if (entrances(map).empty() && !entrances(before).empty() && !rolled.empty()) {
        const Id mouth = openExitWithRoom(map, {rolled.begin(), rolled.end()});
        map.update<Exit>(mouth, [](Exit& each) { each.kind = ExitKind::Entrance; });
    }
    if (const Adventure* story = adventureOn(map, old.level); story && story->tied)
        tieUp(map, old.level);
}

Id takeBackRun(Map& map, Id run) {
    const Map before = map;
    const Id level = before.get<Run>(run).level;
    Things doomed;
    for (const Space* space : before.on<Space>(level))
        if (space->origin.run == run)
            doomed.insert(space->id);
    const auto first = std::ranges::find(before.all<Roll>(), run, &Roll::run);
    std::optional<Exit> start =
        first == before.all<Roll>().end() ? std::nullopt : reopen(map, *first, doomed, {});
    for (auto id = doomed.rbegin(); id != doomed.rend(); ++id)
        eraseSpace(map, *id);
    for (const Hex* hex : before.on<Hex>(level))
        if (hex->origin.run == run)
            map.erase<Hex>(hex->id);
    for (const Feature* feature : before.on<Feature>(level))
        if (isWilderness(map, level) && !feature->byHand)
            eraseFeature(map, feature->id);
    if (isWilderness(map, level) && map.on<Hex>(level).empty()) {
        map.update<Level>(level, [](Level& each) { each.kind = each.withoutWords().kind; });
        for (const Tract& tract : before.all<Tract>())
            if (tract.level == level)
                map.erase<Tract>(tract.id);
    }
    for (const Roll& roll : before.all<Roll>())
        if (roll.run == run)
            map.erase<Roll>(roll.id);
    if (const std::vector<Exit> open = openExits(map, level, run); !start && !open.empty())
        start = open.front();
    for (const Exit& exit : Store<Exit>(map.all<Exit>()))
        if (exit.run == run)
            map.update<Exit>(exit.id, [](Exit& each) { each.run = Id::None; });
    map.update<Level>(level, [&](Level& each) {
        std::erase_if(each.asides, [&](const Aside& aside) { return aside.run == run; });
    });
    map.erase<Run>(run);
    forgetEmptyAdventure(map, level);
    return start ? start->id : Id::None;
}

} // namespace pipdelve
