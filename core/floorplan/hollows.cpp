#include "core/floorplan/hollows.h"

#include "core/floorplan/noise.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"

namespace pipdelve {
namespace {

/// Dry floor narrower than this between a hollow and a wall falls in too, in squares.
constexpr double narrowestShore = 0.6;

bool isBasin(const Ring& ring) {
    const Polyline line = unrolled(simplifiedRing(ring, 0.01));
    double straight = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        if (const Polyline side{line[i - 1], line[i]}; length(side) > 0.9 && runsSquare(side))
            straight += length(side);
    const Point middle = bounds(ring).centre();
    const auto [nearest, furthest] =
        std::ranges::minmax(ring, {}, [&](Point at) { return distance(at, middle); });
    return straight > 0.4 * length(line) || runsSquare(line) ||
           distance(nearest, middle) > 0.96 * distance(furthest, middle);
}

Polyline middleOf(const Barrier& stream) {
    const Stream grain = Stream::of("stream");
    return swayed(resampled(rounded(stream.line, 2.5), 0.25), [&](Point at, double) {
        return 0.2 * std::min(1.0, stream.width) * swell(grain, (at - stream.line.front()) * 0.55);
    });
}

/// The hollow with the slivers of floor that it leaves against a wall, and run on a little into the rock.
Region reachingWalls(const Region& hollow, const Region& ground, Corners corners) {
    const Region near = offset(hollow, 2 * narrowestShore, Corners::Sharp);
    const Region dry = subtracted(intersected(ground, near), hollow);
    const Region broad =
        offset(offset(dry, -narrowestShore / 2, corners), narrowestShore / 2 + 0.03, corners);
    const Region wet = united(intersected(hollow, ground),
                              intersected(subtracted(dry, broad), offset(hollow, narrowestShore * 0.8)));
    Region whole =
        united(united(hollow, wet), subtracted(offset(wet, 2, Corners::Sharp),
                                               offset(subtracted(ground, wet), 0.002, Corners::Sharp)));
    std::erase_if(whole, [](const Ring& ring) { return std::abs(area(ring)) < 0.05; });
    return whole;
}

void add(Hollows& hollows, const Form& form, const Region& shape) {
    Region& body = isWater(form) ? hollows.water : hollows.chasm;
    body = united(body, shape);
    if (const auto* stream = std::get_if<Barrier>(&form))
        hollows.currents.push_back(middleOf(*stream));
}

} // namespace

bool isHollow(const Form& form) {
    const auto* patch = std::get_if<Patch>(&form);
    return isWater(form) || (patch && patch->kind == PatchKind::Chasm);
}

Region hollowOf(const Form& form) {
    const auto* stream = std::get_if<Barrier>(&form);
    const bool canal =
        stream && runsSquare(stream->line) && snapped(stream->line.front(), 0.5) == stream->line.front();
    if (canal)
        return stroked(stream->line, stream->width, Corners::Sharp);
    Region shape = stream ? stroked(simplified(middleOf(*stream), 0.02), stream->width, Corners::Round)
                          : std::get<Patch>(form).outline;
    if (shape.empty())
        return shape;
    // The sway is tied to the thing, so that a drag does not change it.
    const Point origin = stream ? stream->line.front() : shape.front().front();
    const Stream grain = Stream::of("shore");
    const double scale = std::min(1.0, stream ? stream->width : std::sqrt(std::abs(area(shape))) / 2);
    for (Ring& ring : shape) {
        if (!stream && isBasin(ring))
            continue;
        ring = swayed(resampled(unrolled(ring), 0.2), [&](Point at, double) {
            return scale * ((stream ? 0.16 : 0.26) * swell(grain, (at - origin) * 0.8) +
                            0.08 * swell(grain, (at - origin) * 2.3));
        });
        ring.pop_back();
    }
    return united(shape);
}

bool showsOn(const Feature& feature, const Floor& floor) {
    return feature.byHand ? feature.outdoors == floor.isUnroofed() : feature.space == floor.space;
}

Region groundAround(const WalledFloor& walls) {
    const Floor& floor = *walls.floor;
    Region others;
    for (const auto& [other, relation] : walls.neighbours)
        if (relation == Neighbour::Relation::Joined ||
            (floor.outdoors && floor.isUnroofed() && other->isUnroofed()))
            others.insert(others.end(), other->ground.begin(), other->ground.end());
    for (const WallRun& run : walls.runs)
        if (run.kind == WallRun::Kind::Opening && run.beyond == floor.level)
            std::ranges::copy(stroked(run.line, 2 * hollowReach, Corners::Sharp), std::back_inserter(others));
    for (const DoorFrame& frame : floor.doors)
        others.push_back(ahead(frame.portal,
                               rectangle({{-0.01, -frame.portal.width / 2}, {0.3, frame.portal.width / 2}})));
    return united(floor.ground, intersected(others, {rectangle(floor.box.grown(hollowReach))}));
}

Hollows hollowsOn(const WalledFloor& walls, const std::vector<const Feature*>& near) {
    const Floor& floor = *walls.floor;
    Hollows hollows;
    for (const Feature* feature : near) {
        const auto owner = std::ranges::find_if(walls.neighbours, [&](const Neighbour& other) {
            return other.relation == Neighbour::Relation::Joined && other.floor->id == feature->space;
        });
        if (!isHollow(feature->form) || (!showsOn(*feature, floor) && owner == walls.neighbours.end()))
            continue;
        Region shape = intersected(hollowOf(feature->form), {rectangle(floor.box.grown(hollowReach))});
        if (!feature->byHand)
            shape = intersected(shape,
                                offset(showsOn(*feature, floor) ? floor.ground : owner->floor->ground, 0.1));
        add(hollows, feature->form, shape);
    }
    if (hollows.water.empty() && hollows.chasm.empty())
        return hollows;
    const Region ground = groundAround(walls);
    for (Region* body : {&hollows.water, &hollows.chasm}) {
        // Two that only touch have no shore between them.
        *body = offset(offset(*body, 0.02, Corners::Sharp), -0.02, Corners::Sharp);
        // What only laps over the wall from the next room is not here.
        constexpr double leastDepth = 0.12;
        *body =
            offset(intersected(*body, ground), -leastDepth).empty()
                ? Region()
                : reachingWalls(*body, ground, floor.look == Look::Rough ? Corners::Round : Corners::Sharp);
    }
    return hollows;
}

Hollows hollowsOf(const std::vector<const Feature*>& features) {
    Hollows hollows;
    for (const Feature* feature : features)
        add(hollows, feature->form, hollowOf(feature->form));
    return hollows;
}

Hollows hollowsOf(const Form& form) {
    Hollows hollows;
    add(hollows, form, hollowOf(form));
    return hollows;
}

} // namespace pipdelve
