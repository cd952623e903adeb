#include "core/procedures/cave/windings.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/geometry/units.h"

namespace pipdelve::cave {

Polyline windingLine(Result result, Random& random) {
    const bool bent = result == Result::LongTunnel;
    const double total = squaresIn(result == Result::DeadEnd ? random.between(20, 28)
                                                             : (bent ? 60 : 30) * random.between(0.95, 1.05));
    const int legs = bent ? 5 : 3;
    const int bend = 2 + random.below(2);
    const double hand = random.sign();
    // It curls one way as a whole, and wavers to either side of that.
    const double curl = hand * random.between(0, bent ? 24 : 34);
    double waver = random.sign();
    double degrees = 0;
    Polyline line{{}, {random.between(1.3, 1.9), 0}};
    for (int leg = 1; leg < legs; ++leg) {
        double turn = curl + waver * random.between(28, 55);
        if (bent && leg == bend) {
            const double sense = random.chance(0.7) ? hand : -hand;
            turn = sense * random.between(50, 78);
        }
        // No stretch runs straight on from the last, and none doubles back.
        degrees += (turn < 0 ? -1 : 1) * std::clamp(std::abs(turn), 26.0, leg == 1 ? 52.0 : 78.0);
        waver = turn < curl ? 1 : -1;
        const double left = total - length(line);
        line.push_back(line.back() +
                       heading(degrees) *
                           (leg + 1 == legs ? left : left / (legs - leg) * random.between(0.85, 1.15)));
    }
    return line;
}

Placement tunnelPlacement(const Polyline& line, const Portal& wayIn, bool leadsOn) {
    const Passage passage{transformed(line, Transform::placing(wayIn.at, wayIn.out)), wayIn.width};
    Placement placed{.shape = passage, .entry = End::First};
    if (leadsOn)
        placed.exits = {{passage.line.back(), passage.outward(End::Last), wayIn.width}};
    return placed;
}

Forks forksFor(const Outcome& outcome, double width, Random& random) {
    const double scale = std::max(1.0, width / 2);
    const auto on = [&](Point from, double degrees, double least, double most) {
        return from + heading(degrees) * (scale * random.between(least, most));
    };
    const auto armFrom = [&](Point fork, double degrees, double hand) {
        const Point elbow = on(fork, degrees, 1.7, 2.1);
        return Forks::Arm{{fork, elbow, on(elbow, degrees + hand * random.between(-18, 28), 0.9, 1.4)}};
    };
    const std::size_t count = outcome.waysOn.size() + static_cast<std::size_t>(outcome.cracks);
    Forks forks{{{}, on({}, 0, 1.9, 2.6)}, {}};
    const double hand = random.sign();
    double degrees = random.between(-20, 20);
    if (count > 2) {
        forks.arms.push_back(armFrom(forks.spine.back(), hand * random.between(55, 85), hand));
        degrees = -hand * random.between(12, 40);
        forks.spine.push_back(on(forks.spine.back(), degrees, 3.1, 4));
    }
    forks.arms.push_back(
        armFrom(forks.spine.back(), degrees + hand * random.between(count > 2 ? 18 : 35, 48), hand * 0.5));
    forks.arms.push_back(armFrom(forks.spine.back(), degrees - hand * random.between(52, 78), -hand));
    random.shuffle(forks.arms);
    for (std::size_t i = 0; i < outcome.waysOn.size(); ++i)
        forks.arms[i].width = width * outcome.waysOn[i] / outcome.waysOn.front();
    return forks;
}

Placement forksPlacement(const Forks& forks, const Portal& wayIn) {
    const Transform placing = Transform::placing(wayIn.at, wayIn.out);
    const Polyline spine = transformed(forks.spine, placing);
    Region floor{band(spine[0], spine[1], wayIn.width)};
    // Between the two forks it narrows.
    if (spine.size() > 2)
        floor.push_back(band(spine[1], spine[2], wayIn.width * 0.68));
    for (std::size_t i = 1; i < spine.size(); ++i)
        floor.push_back(ellipse(spine[i], wayIn.width * 0.56, wayIn.width * 0.56, 9));
    Placement placed;
    for (const Forks::Arm& arm : forks.arms) {
        const Polyline line = transformed(arm.line, placing);
        const Point way = unit(line[1] - line[0]);
        if (arm.width > 0)
            floor = united(united(floor, stroked(line, arm.width * 0.72, Corners::Sharp)),
                           {ahead({line[2], unit(line[2] - line[1])}, {{-1, -arm.width * 0.36},
                                                                       {0, -arm.width / 2},
                                                                       {0, arm.width / 2},
                                                                       {-1, arm.width * 0.36}})});
        placed.exits.push_back(arm.width > 0 ? Portal{line[2], unit(line[2] - line[1]), arm.width}
                                             : Portal{line[0] + way * (wayIn.width * 0.53), way, 0.3});
    }
    // The rock between two arms ends in a nose, and not in a knife's edge.
    floor = united(floor, offset(offset(united(floor), 0.35), -0.37));
    placed.shape = Room{{simplifiedRing(piecesOf(floor).front().front(), 0.04)}};
    return placed;
}

} // namespace pipdelve::cave
