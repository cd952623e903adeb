#include "core/rolling/breaking_in.h"

#include "core/edit/clearance.h"
#include "core/edit/joining.h"
#include "core/geometry/clipping.h"
#include "core/scenes/furnishing.h"

namespace pipdelve {

std::optional<WallMet> wallAhead(const Map& map, const Run* run, const Portal& portal, double reach, Id own) {
    const Id level = map.space(own).level;
    std::optional<WallMet> nearest;
    double nearestDepth = reach;
    const Point far = portal.out * reach;
    for (const Space* space : map.near<Space>(level, Box::spanning(portal.at, portal.at + far).grown(1))) {
        if (space->id == own || space->secret)
            continue;
        const Region outline = outlineOf(*space);
        const double mostSlant = space->look == Look::Rough ? 1.5 : 1.05; // squares
        std::vector<double> depths;
        for (const double side : {0.0, -0.48, 0.48}) {
            const Point from = portal.at + rightOf(portal.out) * (side * portal.width);
            if (const auto hits = crossings(from, from + far, outline);
                !hits.empty() && !contains(outline, from))
                depths.push_back(hits.front() * reach);
        }
        if (depths.size() < 3 || std::ranges::max(depths) - std::ranges::min(depths) > mostSlant ||
            depths.front() >= nearestDepth || depths.front() < 0.4)
            continue;
        nearestDepth = depths.front();
        nearest = {space->id, tidy(portal.at + portal.out * nearestDepth)};
    }
    if (!nearest)
        return nearest;
    const Footprint print(
        Room{{band(portal.at + portal.out * 0.2, nearest->at - portal.out * 0.2, portal.width)}});
    const bool clear = Rock(map, level, run).isFree(print, 0.5, {own, nearest->space}) &&
                       hasRoomForWay(map, nearest->space, {nearest->at, -portal.out, portal.width});
    return clear ? nearest : std::nullopt;
}

bool hasRoomForWay(const Map& map, Id space, const Portal& leaving) {
    // The mouth of a rough way flares, and would take the jamb from a door in the end of a narrow passage.
    if (const Passage* passage = map.space(space).passage();
        passage && passage->width < 2 && map.space(space).look == Look::Rough) {
        const double along = distanceAlong(passage->line, leaving.at);
        if (std::min(along, length(passage->line) - along) < leaving.width / 2 + 1.6)
            return false;
    }
    const auto clashes = [&](const Portal& other) {
        // A door may hang a square clear of the wall.
        return dot(other.out, leaving.out) > 0.5 &&
               distance(nearestOnSegment(other.at, other.at - other.out, leaving.at), leaving.at) <
                   (other.width + leaving.width) / 2 + 0.5;
    };
    const Region doorway{band(leaving.at, leaving.at - leaving.out, leaving.width - 0.4)};
    const auto standsThere = [&](const Feature& feature) {
        return (feature.fixture || feature.byHand || levelsDown(feature) != 0) && !isTerrain(feature.form) &&
               !intersected(groundOf(feature.form), doorway).empty();
    };
    return std::ranges::none_of(map.of<Exit>(space), clashes, &Exit::portal) &&
           std::ranges::none_of(map.of<Link>(space), clashes,
                                [&](const Link& link) { return link.from(space); }) &&
           std::ranges::none_of(map.of<Feature>(space), standsThere);
}

Id breakInto(Map& map, const Exit& exit, const WallMet& wall, Look look, const Origin& origin,
             Random& random) {
    const Id passage = joinBy(map, exit, {exit.portal.at, wall.at}, {wall.space},
                              {wall.at, exit.portal.out, exit.portal.width}, look);
    map.update<Space>(passage, [&](Space& space) { space.origin = origin; });
    const Id link = map.of<Link>(passage).back().id;
    makeWay(map, link, random);
    return link;
}

} // namespace pipdelve
