#include "core/procedures/cave/forms.h"

#include "core/edit/joining.h"
#include "core/geometry/clipping.h"
#include "core/geometry/units.h"
#include "core/procedures/cave/windings.h"
#include "core/rolling/caverns.h"
#include "core/rolling/chambers.h"

#include <map>
#include <memory>

namespace pipdelve::cave {
namespace {

/// Sets a room down so that a way in meets its outer wall, heading for `aim`.
Region enteredAt(const Region& room, const Portal& wayIn, Point aim) {
    const Point outside = aim - wayIn.out * 100;
    const std::vector<double> hits = crossings(outside, aim + wayIn.out * 100, room);
    const Point wall = hits.empty() ? aim : outside + wayIn.out * (200 * hits.front());
    return transformed(room, Transform::moving(wayIn.at - wall));
}

Poses roomPoses(Point size, Look look, Random& random) {
    const Region room = look == Look::Rough ? cavern(size, random) : hall(size, random);
    const double aside = look == Look::Rough ? 1.5 : 1;
    return [=](const Portal& wayIn) {
        std::vector<Placement> placements;
        for (int quarter = 0; quarter < (look == Look::Rough ? 4 : 2); ++quarter) {
            const Region turnedRoom = transformed(room, Transform::turning({}, 90 * quarter));
            for (const double side : {0.0, -aside, aside}) {
                const double offGrid = look == Look::Dressed ? std::fmod(wayIn.width / 2, 1) : 0;
                const Region outline = enteredAt(turnedRoom, wayIn, rightOf(wayIn.out) * (side + offGrid));
                const Spot wall = nearestOnWall(outline, wayIn.at);
                const auto open = [&](double across) {
                    return contains(outline,
                                    wayIn.at + wayIn.out * 1.6 + rightOf(wayIn.out) * (across * wayIn.width));
                };
                if (side == 0 || (dot(wall.outward(), -wayIn.out) > 0.6 && open(-0.4) && open(0.4)))
                    placements.push_back({.shape = Room{outline}});
            }
        }
        return placements;
    };
}

/// The same rooms, each with a way on in its far wall or to one side.
Poses ledOn(const Poses& rooms, Look look, double width, Random& random) {
    std::vector<double> turns =
        look == Look::Rough ? std::vector<double>{0, -40, 40, -75, 75} : std::vector<double>{0, -90, 90};
    random.shuffle(turns);
    return [=](const Portal& wayIn) {
        std::vector<Placement> placements;
        for (const Placement& room : rooms(wayIn))
            for (const double turn : turns) {
                const Space space{.shape = room.shape, .look = look};
                const Point way = turned(wayIn.out, turn);
                // Where a cave reaches furthest, nothing of it can lie before the way on.
                const Point furthest = std::ranges::max(space.room()->outline.front(), {},
                                                        [&](Point corner) { return dot(corner, way); });
                const Point middle = bounds(room.shape).centre();
                const Portal exit =
                    look == Look::Rough
                        ? Portal{furthest, way, width}
                        : wallPortal(space, middle + way * dot(furthest - middle, way), width);
                placements.push_back({.shape = room.shape, .exits = {exit}});
            }
        return placements;
    };
}

/// A few of the forms that a natural tunnel or crossing may take.
Poses roughPoses(const Outcome& outcome, Stream noise) {
    // Shaped about the origin once for each width, since a search asks for hundreds of places.
    const auto byWidth = std::make_shared<std::map<double, std::vector<Placement>>>();
    return [=](const Portal& wayIn) {
        Random random(noise);
        const Portal origin{{}, {1, 0}, wayIn.width};
        std::vector<Placement>& shaped = (*byWidth)[wayIn.width];
        while (shaped.size() < 4)
            shaped.push_back(outcome.result == Result::Crossing
                                 ? forksPlacement(forksFor(outcome, wayIn.width, random), origin)
                                 : tunnelPlacement(windingLine(outcome.result, random), origin,
                                                   outcome.result != Result::DeadEnd));
        const Transform placing = Transform::placing(wayIn.at, wayIn.out);
        std::vector<Placement> placements = shaped;
        for (Placement& placed : placements) {
            placed.shape = transformed(placed.shape, placing);
            for (Portal& exit : placed.exits)
                exit = transformed(exit, placing);
        }
        return placements;
    };
}

Poses corridorPoses(Result result, Random& random) {
    const int corner = 5 + random.below(3);
    return [=](const Portal& wayIn) {
        if (result != Result::LongTunnel)
            return std::vector{tunnelPlacement({{}, {squaresIn(result == Result::DeadEnd ? 20 : 30), 0}},
                                               wayIn, result != Result::DeadEnd)};
        const double ahead = corner + std::fmod(wayIn.width / 2, 1);
        std::vector<Placement> placements;
        for (const double side : {-1.0, 1.0})
            placements.push_back(
                tunnelPlacement({{}, {ahead, 0}, {ahead, side * (squaresIn(60) - ahead)}}, wayIn, true));
        return placements;
    };
}

/// In masonry: an arm for the way in, and one for each branch.
Poses crossingPoses(const Outcome& outcome, Random& random) {
    std::vector<double> widths = outcome.waysOn;
    widths.resize(widths.size() + outcome.cracks, 1);
    std::vector<double> angles =
        widths.size() == 3 ? std::vector<double>{0, -90, 90} : std::vector<double>{-90, 90};
    if (random.chance(0.5))
        std::swap(angles[angles.size() - 2], angles.back());
    return [=](const Portal& wayIn) {
        const double arm = wayIn.width / 2 + 1;
        const Point centre = wayIn.at + wayIn.out * arm;
        Region floor{band(wayIn.at, centre + wayIn.out * (wayIn.width / 2), wayIn.width)};
        Placement placed;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const Point way = turned(wayIn.out, angles[i]);
            const bool crack = i >= outcome.waysOn.size();
            const double width = outcome.waysOn.front() == widths[i]
                                     ? wayIn.width
                                     : wayIn.width * widths[i] / outcome.waysOn.front();
            // Between widths of an odd and an even number of squares, a corridor shifts to stay on the grid.
            const Point from =
                centre + rightOf(way) * (width < 1 ? 0 : std::fmod((wayIn.width - width) / 2, 1));
            if (!crack)
                floor.push_back(band(from, from + way * arm, width));
            placed.exits.push_back({from + way * (crack ? wayIn.width / 2 : arm), way, crack ? 0.3 : width});
        }
        placed.shape = Room{united(floor)};
        return std::vector{placed};
    };
}

} // namespace

Point sizeOf(Result cave) {
    return cave == Result::SmallCave ? Point{squaresIn(40), squaresIn(30)}
                                     : Point{squaresIn(80), squaresIn(60)};
}

Poses posesFor(const Outcome& outcome, Look look, Stream noise) {
    Random random(noise);
    if (isCave(outcome.result)) {
        const Poses rooms = roomPoses(sizeOf(outcome.result), look, random);
        return outcome.waysOn.empty() ? rooms : ledOn(rooms, look, squaresIn(outcome.waysOn.front()), random);
    }
    if (look == Look::Rough)
        return roughPoses(outcome, noise);
    return outcome.result == Result::Crossing ? crossingPoses(outcome, random)
                                              : corridorPoses(outcome.result, random);
}

} // namespace pipdelve::cave
