#include "core/floorplan/portals.h"

#include "core/geometry/clipping.h"

namespace pipdelve {

Ring ahead(const Portal& portal, const Ring& ring) {
    return transformed(ring, Transform::placing(portal.at, portal.out));
}

std::array<Point, 2> jambsOf(const Portal& portal) {
    const Point aside = rightOf(portal.out) * (portal.width / 2);
    return {tidy(portal.at - aside), tidy(portal.at + aside)};
}

std::optional<double> stubLength(const Region& outline, const Portal& portal) {
    std::optional<double> longest;
    for (const double side : {0.0, -0.49, 0.49}) {
        const Point from = portal.at + rightOf(portal.out) * (side * portal.width) + portal.out * 0.01;
        const std::vector<double> hits = crossings(from, from - portal.out * longestStub, outline);
        if (contains(outline, from))
            longest = longest.value_or(0);
        else if (!hits.empty())
            longest = std::max(longest.value_or(0), hits.front() * longestStub - 0.01);
        else if (side == 0)
            return std::nullopt;
    }
    return longest;
}

Region jointOutline(const Map& map, const std::set<Id>& things) {
    Region whole;
    for (const Id id : things) {
        if (!map.find<Space>(id))
            continue;
        const Region own = outlineOf(map.space(id));
        whole = united(whole, own);
        for (const Link& link : map.of<Link>(id))
            if (const Portal way = link.from(id); !link.overlap && things.contains(link.far(id).space)) {
                const double back = stubLength(own, way).value_or(0) + 0.3;
                whole = united(whole, {band(way.at - way.out * back, way.at + way.out * 0.1, way.width)});
            }
    }
    return whole;
}

Ring groundBefore(const Portal& entrance) {
    const double half = entrance.width / 2 + cliffSpan + 1.2;
    return ahead(entrance, rectangle({{0.2, -half}, {4.5, half}}));
}

Ring countryBefore(const Portal& entrance) {
    return ahead(entrance, {{0.4, -11}, {14, -20}, {60, -24}, {60, 24}, {14, 20}, {0.4, 11}});
}

} // namespace pipdelve
