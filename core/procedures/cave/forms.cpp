#include "core/procedures/cave/forms.h"

#include "core/edit/joining.h"
#include "core/geometry/clipping.h"
#include "core/geometry/units.h"
#include "core/rolling/chambers.h"

namespace pipdelve::cave {
namespace {

constexpr Point smallCave{squaresIn(40), squaresIn(30)};
constexpr Point largeCave{squaresIn(80), squaresIn(60)};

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

Placement tunnelPlacement(const Polyline& local, const Portal& wayIn, bool leadsOn) {
    const Passage passage{transformed(local, Transform::placing(wayIn.at, wayIn.out)), wayIn.width};
    Placement placed{.shape = passage, .entry = End::First};
    if (leadsOn)
        placed.exits = {{passage.line.back(), passage.outward(End::Last), wayIn.width}};
    return placed;
}

Poses roughTunnelPoses(Result result, Random& random) {
    const bool bent = result == Result::LongTunnel;
    const double total = squaresIn(result == Result::DeadEnd ? random.between(20, 28)
                                                             : (bent ? 60 : 30) * random.between(0.95, 1.05));
    const double corner = random.between(0.42, 0.58);
    const double sharpness = random.between(0.8, 1.2);
    const double wander = random.between(12, 22);
    return [=](const Portal& wayIn) {
        std::vector<Placement> placements;
        for (const double turn :
             bent ? std::vector<double>{-50, 50, -75, 75} : std::vector<double>{-18, 18, -38, 38}) {
            const double sway = turn < 0 ? wander : -wander;
            const std::vector<std::pair<double, double>> legs =
                bent ? std::vector<std::pair<double, double>>{{0.2, 0},
                                                              {corner - 0.2, sway},
                                                              {0.75 - corner, sway + turn * sharpness},
                                                              {0.25, sway * 2 + turn * sharpness}}
                     : std::vector<std::pair<double, double>>{{corner, 0}, {1 - corner, turn * sharpness}};
            Polyline line{{}};
            for (const auto& [share, degrees] : legs)
                line.push_back(line.back() + heading(degrees) * (total * share));
            placements.push_back(tunnelPlacement(line, wayIn, result != Result::DeadEnd));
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

/// An arm for the way in and one for each branch, meeting in a small chamber.
Poses crossingPoses(const Outcome& outcome, Look look, Random& random) {
    const bool rough = look == Look::Rough;
    std::vector<double> widths = outcome.waysOn;
    widths.resize(widths.size() + outcome.cracks, 1);
    std::vector<double> angles = widths.size() == 3
                                     ? std::vector<double>{0, -90, 90}
                                     : std::vector<double>{rough ? -50.0 : -90, rough ? 50.0 : 90};
    if (random.chance(0.5))
        std::swap(angles[angles.size() - 2], angles.back());
    for (double& angle : angles)
        angle += rough ? random.between(-16, 16) : 0;
    return [=](const Portal& wayIn) {
        std::vector<Placement> placements;
        const double arm = wayIn.width / 2 + (rough ? 1.5 : 1);
        for (const double twist : rough ? std::vector<double>{0, -14, 14} : std::vector<double>{0}) {
            const Point centre = wayIn.at + wayIn.out * arm;
            Region floor{band(wayIn.at, centre + wayIn.out * (wayIn.width / 2), wayIn.width)};
            if (rough)
                floor.push_back(ellipse(centre, wayIn.width / 2 + 0.6, wayIn.width / 2 + 0.6, 8));
            Placement placed;
            for (std::size_t i = 0; i < widths.size(); ++i) {
                const Point way = turned(wayIn.out, angles[i] + twist);
                const bool crack = i >= outcome.waysOn.size();
                const double width = outcome.waysOn.front() == widths[i]
                                         ? wayIn.width
                                         : wayIn.width * widths[i] / outcome.waysOn.front();
                // Between widths of an odd and an even number of squares, a corridor shifts to stay on the
                // grid.
                const Point from =
                    centre +
                    rightOf(way) * (rough || width < 1 ? 0 : std::fmod((wayIn.width - width) / 2, 1));
                if (!crack)
                    floor.push_back(band(from, from + way * arm, width));
                placed.exits.push_back({from + way * (crack ? wayIn.width / 2 + (rough ? 0.8 : 0) : arm), way,
                                        crack ? 0.3 : width});
            }
            placed.shape = Room{united(floor)};
            placements.push_back(std::move(placed));
        }
        return placements;
    };
}

} // namespace

Poses posesFor(const Outcome& outcome, Look look, Stream noise) {
    Random random(noise);
    switch (outcome.result) {
    case Result::SmallCave:
    case Result::LargeCave: {
        const Poses rooms =
            roomPoses(outcome.result == Result::SmallCave ? smallCave : largeCave, look, random);
        return outcome.waysOn.empty() ? rooms : ledOn(rooms, look, squaresIn(outcome.waysOn.front()), random);
    }
    case Result::Crossing:
        return crossingPoses(outcome, look, random);
    default:
        return look == Look::Rough ? roughTunnelPoses(outcome.result, random)
                                   : corridorPoses(outcome.result, random);
    }
}

} // namespace pipdelve::cave
