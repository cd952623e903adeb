#include "core/rolling/chambers.h"

#include "core/geometry/clipping.h"

namespace pipdelve {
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
