#include "core/rolling/chambers.h"

#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

Region fitted(const Region& region, Point size) {
    const Box box = bounds(region);
    return transformed(region,
                       Transform::moving(-box.centre())
                           .then(Transform::stretching({}, size.x / box.width(), size.y / box.height())));
}

} // namespace

Region cavern(Point size, Random& random) {
    const double scale = std::min(size.x, size.y);
    const bool large = scale > 9;
    Region lobes{blob({}, size.x * 0.3, size.y * 0.3, random)};
    const int count = (large ? 5 : 3) + random.below(3);
    const double start = random.between(0, 360);
    for (int i = 0; i < count; ++i) {
        const Point way = heading(start + 360 * (i + random.between(-0.3, 0.3)) / count);
        const double out = random.between(0.24, 0.38);
        const double radius = scale * (large ? random.between(0.13, 0.25) : random.between(0.2, 0.3));
        const Ring lobe = blob({}, radius * 1.3, radius, random);
        const Point along = turned(way, random.between(-60, 60));
        lobes.push_back(
            transformed(lobe, Transform::placing({way.x * size.x * out, way.y * size.y * out}, along)));
    }
    // Growing and shrinking back fills the slits between lobes and takes off the spikes.
    Region floor = offset(offset(offset(united(lobes), 0.35), -0.9), 0.55);
    if (floor.empty())
        floor = {lobes.front()};
    floor = fitted({simplifiedRing(piecesOf(floor).front().front(), 0.16)}, size);
    for (int pillars = large ? random.below(3) : 0, tries = 0; pillars > 0 && tries < 12; ++tries) {
        const double x = size.x * random.between(-0.35, 0.35);
        const Point at{x, size.y * random.between(-0.35, 0.35)};
        const double radius = random.between(0.6, 1.15);
        if (!contains(floor, at) || nearestOnWall(floor, at).distance < radius + 1.7 || length(at) < 2.5)
            continue;
        floor.push_back(reversed(simplifiedRing(blob(at, radius * 1.2, radius * 0.85, random), 0.1)));
        --pillars;
    }
    return floor;
}

Region hall(Point size, Random& random) {
    enum Form { Plain, Cross, Octagon, Round, Apse, Notched, Bays };
    const Point half = size * 0.5;
    const Ring box = rectangle({-half, half});
    const double narrow = std::min(size.x, size.y);
    if (narrow < 3)
        return {box};
    const double cut = std::max(1.0, std::floor(narrow / 4));
    const Point along = size.x >= size.y ? Point{1, 0} : Point{0, 1};
    const Point end = along * (dot(half, along) - narrow / 2);
    Region cuts;
    switch (random.pick(std::array{Plain, Plain, Cross, Octagon, Octagon, Round, Apse, Notched, Bays})) {
    case Plain:
        break;
    case Cross:
        for (const Point corner : box)
            cuts.push_back(rectangle(Box::around(corner, cut)));
        return narrow < 4 ? Region{box} : subtracted({box}, cuts);
    case Octagon:
        for (const Point corner : box)
            cuts.push_back(ellipse(corner, cut, cut, 4));
        break;
    case Round:
        return united({circle(end, narrow / 2), circle(-end, narrow / 2), band(-end, end, narrow)});
    case Apse: {
        const double side = random.sign();
        return united(
            {circle(end * side, narrow / 2), band(along * (-side * dot(half, along)), end * side, narrow)});
    }
    case Notched:
        if (narrow >= 5)
            cuts.push_back(rectangle(Box::around(random.pick(box), std::floor(narrow / 2.5))));
        break;
    case Bays:
        for (int i = 1; narrow >= 5 && i + 1 < 2 * dot(half, along); i += 2)
            for (const double side : {-1.0, 1.0})
                cuts.push_back(rectangle(Box::around(
                    along * (i + 0.5 - dot(half, along)) + rightOf(along) * (side * narrow / 2), 0.5)));
    }
    return subtracted({box}, cuts);
}

} // namespace pipdelve
