#include "core/rolling/loose_ends.h"

#include "core/edit/clearance.h"
#include "core/edit/removal.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/symbols.h"
#include "core/rolling/breaking_in.h"
#include "core/rolling/options.h"
#include "core/scenes/rough_walls.h"

namespace pipdelve {
namespace {

/// In squares.
constexpr double mostRockBrokenThrough = 2.6;
constexpr double shortestBlindEnd = 1.4;
constexpr double clearBeforeACaveIn = 1;

constexpr double shareOfStatues = 0.35;
constexpr double shareOfCracks = 0.6;

/// How far the passage goes on, to this end, past the last of its ways.
double blindStretch(const Map& map, const Space& space, End end) {
    const Polyline line = space.passage()->from(end);
    double stretch = length(line);
    const auto pass = [&](const Side& side, const Portal& portal) {
        if (side.end != opposite(end))
            stretch = std::min(stretch, distanceAlong(line, portal.at) - portal.width / 2);
    };
    for (const Link& link : map.of<Link>(space.id))
        pass(link.near(space.id), link.portal);
    for (const Exit& exit : map.of<Exit>(space.id))
        pass(exit.side, exit.portal);
    return stretch;
}

/// A natural way more often narrows to a crack than ends in a fall of rock, and always if a stream must get
/// out.
bool pinchesOut(Map& map, const Space& space, const Exit& closed) {
    const Portal& mouth = closed.portal;
    const bool wet = std::ranges::any_of(map.of<Feature>(space.id), [&](const Feature& feature) {
        return isWater(feature.form) && distanceTo(groundOf(feature.form), mouth.at) < 0.3;
    });
    if (space.look != Look::Rough || closed.door || closed.id == Id::None ||
        (!wet && closed.stream.branch("end").share() > shareOfCracks) ||
        !Rock(map, space.level).isFree({{mouth.at, mouth.at + mouth.out * crackDepth}, 0.5}, 0.9, {space.id}))
        return false;
    map.put(Exit{.side = closed.side,
                 .portal = {mouth.at, mouth.out, 0.3},
                 .kind = ExitKind::Crack,
                 .run = closed.run});
    return true;
}

void stopUpBlindEnds(Map& map, const Space& space) {
    const Passage& passage = *space.passage();
    for (const End end : {End::First, End::Last}) {
        const double stretch = blindStretch(map, space, end);
        if (stretch < shortestBlindEnd)
            continue;
        const bool statue =
            space.look == Look::Dressed && (stretch < passage.width + clearBeforeACaveIn ||
                                            space.grain.branch("blind end").share() < shareOfStatues);
        stopUp(map, space.id, {passage.point(end), passage.outward(end), passage.width},
               statue ? Stopper::Statue : Stopper::CaveIn);
    }
}

bool leadsNowhere(const Map& map, const Space& space) {
    const auto isPrecious = [](const Feature& feature) {
        return feature.byHand || feature.entrance || levelsDown(feature) != 0;
    };
    return space.passage() && !space.key && map.of<Link>(space.id).size() == 1 &&
           map.of<Exit>(space.id).empty() && std::ranges::none_of(map.of<Feature>(space.id), isPrecious);
}

bool openIntoFloorAhead(Map& map, const Exit& exit) {
    const Space own = map.space(exit.side.space);
    if (!isAsRolled(own) || isPiece(own))
        return false;
    const auto wall = wallAhead(map, map.find<Run>(exit.run), exit.portal, mostRockBrokenThrough, own.id);
    if (!wall || !isAsRolled(map.space(wall->space)) || isPiece(map.space(wall->space)) ||
        std::ranges::count(connectionsOf(map, areaFor(map, own.id)), areaFor(map, wall->space),
                           &Connection::to) > 0)
        return false;
    Random random(exit.stream.branch("closed"));
    breakInto(map, exit, *wall, own.look, {own.origin.run, own.origin.roll}, random);
    return true;
}

} // namespace

bool isAsRolled(const Space& space) {
    return space.origin.run != Id::None && !space.drawn && !space.locked && !space.edited;
}

std::optional<int> areasBeforeClosing(const Run& run) {
    if (!closesLooseExits(run.options))
        return std::nullopt;
    const int limit = std::max(1, run.options.at("max-areas").toInt());
    return limit - run.areas % limit;
}

void closeAndTidy(Map& map, const std::vector<Exit>& exits) {
    for (const Exit& exit : exits)
        closeExit(map, exit.id);
    std::vector<Exit> walled;
    for (const Exit& exit : exits)
        if (!openIntoFloorAhead(map, exit))
            walled.push_back(exit);
    for (const Exit& exit : walled)
        tidyAfter(map, exit);
}

void tidyAfter(Map& map, const Exit& closed) {
    const Space* found = map.find<Space>(closed.side.space);
    if (!found || !isAsRolled(*found) || isPiece(*found))
        return;
    const Space space = *found;
    if (leadsNowhere(map, space)) {
        const Link link = map.of<Link>(space.id).front();
        const Side before = link.far(space.id);
        if (isAsRolled(map.space(before.space))) {
            eraseSpace(map, space.id);
            return tidyAfter(map, {.side = before, .portal = link.from(before.space)});
        }
    }
    if ((space.passage() || space.junction) && pinchesOut(map, space, closed))
        return;
    if (space.passage()) {
        stopUpBlindEnds(map, space);
    } else if (const auto stub = stubLength(outlineOf(space), closed.portal); stub && space.junction) {
        const Portal& mouth = closed.portal;
        stopUp(map, space.id, {mouth.at - mouth.out * *stub, mouth.out, mouth.width}, Stopper::CaveIn);
    }
}

void stopUp(Map& map, Id space, const Portal& end, Stopper stopper) {
    if (const Space& own = map.space(space); own.look == Look::Rough && stopper == Stopper::CaveIn) {
        // It takes the shape of the walls, as no picture can.
        const Region heap{
            band(end.at - end.out * std::min(1.2, end.width * 0.8), end.at + end.out, end.width + 1.2)};
        if (clearGround(map, space, heap))
            map.put(Feature{.level = own.level,
                            .space = space,
                            .form = Patch{PatchKind::Rubble, transformed(heap, {})},
                            .fixture = true});
        return;
    }
    const SymbolEntry& entry = *findSymbol(stopper == Stopper::CaveIn ? "cave-in" : "statue");
    const double size = stopper == Stopper::CaveIn ? end.width / entry.size.x : (end.width < 2 ? 1 : 1.5);
    const double back = entry.size.y * size / 2 + (stopper == Stopper::CaveIn ? 0 : 0.15);
    // A fall is deepest at its south, and a statue looks that way.
    const Point south = stopper == Stopper::CaveIn ? end.out : -end.out;
    const Symbol symbol{entry.name, tidy(end.at - end.out * back), tidy(-rightOf(south)),
                        std::round(size * 100) / 100};
    if (clearGround(map, space, groundOf(symbol)))
        map.put(Feature{.level = map.space(space).level, .space = space, .form = symbol, .fixture = true});
    fitToRoughWalls(map, space);
}

bool clearGround(Map& map, Id space, const Region& ground) {
    std::vector<Feature> there = map.of<Feature>(space);
    std::erase_if(there, [&](const Feature& feature) {
        return isTerrain(feature.form) || area(intersected(groundOf(feature.form), ground)) < 0.01;
    });
    if (std::ranges::any_of(there, [](const Feature& feature) {
            return feature.byHand || feature.fixture || feature.entrance || levelsDown(feature) != 0;
        }))
        return false;
    for (const Feature& feature : there)
        eraseFeature(map, feature.id);
    return true;
}

} // namespace pipdelve
