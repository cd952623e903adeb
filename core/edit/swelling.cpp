#include "core/edit/swelling.h"

#include "core/edit/clearance.h"
#include "core/floorplan/noise.h"

namespace pipdelve {
namespace {

// In shares of the passage's width.
constexpr double narrowest = 0.6;
constexpr double broadest = 1.6;

/// What a passage must keep its distance from.
class Neighbours {
public:
    Neighbours(const Map& map, const Space& own, const Run* run) : m_frame(run ? run->frame : std::nullopt) {
        const Polyline& line = own.passage()->line;
        for (const Space* other : map.near<Space>(own.level, bounds(line).grown(own.passage()->width + 9))) {
            if (other->id != own.id &&
                bounds(other->shape).touches(bounds(line).grown(own.passage()->width + 4)))
                m_prints.emplace_back(other->shape);
            for (const Exit& exit : map.of<Exit>(other->id))
                if (exit.side.space != own.id || exit.side.end == End::Wall)
                    m_prints.push_back(
                        {{exit.portal.at,
                          exit.portal.at + exit.portal.out * (exit.kind == ExitKind::Open ? 4 : 1.6)},
                         exit.portal.width});
        }
    }

    /// Squares of rock from here to the nearest.
    double rockAt(Point place) const {
        double least = m_frame && !m_frame->contains(place) ? 0 : 100;
        for (const Footprint& print : m_prints)
            if (print.box.grown(wallOfRock + 0.5).contains(place))
                least = std::min(least, print.distanceTo(place));
        return least;
    }

private:
    std::optional<Box> m_frame;
    std::vector<Footprint> m_prints;
};

/// Off the middle by turns, so that one wall bellies out where the other runs on.
std::vector<double> sharesFor(Stream grain, double side, int squares, double width) {
    std::vector<double> shares;
    const double wave = std::max(1.6, width * 1.05);
    const double phase = grain.share() * 360;
    for (int square = 0; square <= squares; ++square) {
        const double girth = 0.97 +
                             0.42 * heading(phase + square * 155 / wave + 70 * swell(grain, square / 4.0)).x +
                             0.2 * swell(grain.branch(1), square / wave);
        const double aside = 0.42 * side * swell(grain.branch(2), square / wave);
        shares.push_back(std::clamp(girth, narrowest, broadest) + aside * std::min(girth, 1.0));
    }
    constexpr int squaresToAPocket = 7;
    for (int start = 2; start + 2 < squares; start += squaresToAPocket)
        if (const Stream pocket = grain.branch(start).branch(std::lround(side)); pocket.share() < 0.4) {
            const int room = std::min(squaresToAPocket, squares - 1 - start);
            shares.at(start + static_cast<int>(pocket.branch(1).share() * room)) +=
                0.8 + 0.6 * pocket.branch(2).share();
        }
    return shares;
}

/// Where the rock has left a passage no bay, it still has a narrow.
void narrowIfEven(Passage& way) {
    const double total = length(way.line);
    if (total < 4)
        return;
    std::vector<double> widths;
    for (int half = 0; half < 2 * total; ++half)
        widths.push_back(way.reach(-1, half / 2.0, total) + way.reach(1, half / 2.0, total));
    if (const auto [least, most] = std::ranges::minmax(widths); most < 1.2 * least)
        way.left.at(way.left.size() / 2) = way.right.at(way.right.size() / 2) = 0.7;
}

} // namespace

void swell(Map& map, Id passage, const Run* run) {
    map.update<Space>(passage, [](Space& space) {
        Passage& way = *space.passage();
        const auto squares = static_cast<int>(std::ceil(length(way.line)));
        way.left = sharesFor(space.grain.branch("swell"), -1, squares, way.width);
        way.right = sharesFor(space.grain.branch("swell"), 1, squares, way.width);
    });
    pinchToFit(map, passage, run);
    map.update<Space>(passage, [](Space& space) { narrowIfEven(*space.passage()); });
}

void pinchToFit(Map& map, Id passage, const Run* run) {
    Space space = map.space(passage);
    Passage& way = *space.passage();
    if (!way.swells())
        return;
    const Neighbours neighbours(map, space, run);
    const Polyline middle = rounded(way.line, way.width);
    for (const double side : {-1.0, 1.0}) {
        std::vector<double>& shares = side < 0 ? way.left : way.right;
        for (std::size_t square = 0; square < shares.size(); ++square) {
            const Spot spot = spotAlong(middle, static_cast<double>(square));
            const auto isTooNear = [&](double share) {
                const Point wall = spot.at + rightOf(spot.along) * (side * share * way.width / 2);
                // On the inside of a bend, its own further stretch is a neighbour too.
                return neighbours.rockAt(wall) < wallOfRock + 0.1 ||
                       nearestOnLine(middle, wall).distance < share * way.width / 2 - 0.15;
            };
            double share = shares[square];
            while (share > 1 && isTooNear(share))
                share = std::max(1.0, share - 0.15);
            shares[square] = std::round(share * 100) / 100;
        }
    }
    for (int tenths = 25; run && run->frame && tenths >= 10 && !run->frame->contains(bounds(space.shape));
         --tenths)
        for (std::vector<double>* shares : {&way.left, &way.right})
            for (double& share : *shares)
                share = std::min(share, tenths / 10.0);
    map.update<Space>(passage, [&](Space& stored) { stored = space; });
}

void wind(Map& map, Id passage, double sway, const Run* run) {
    constexpr double leg = 2.6; // squares
    Space space = map.space(passage);
    Passage& way = *space.passage();
    const Polyline plain = way.line;
    const double total = length(plain);
    // It leaves each end as it did.
    const double kept =
        std::min({1.3, distance(plain[0], plain[1]), distance(plain.back(), plain[plain.size() - 2])});
    const int legs = static_cast<int>(std::lround((total - 2 * kept) / leg));
    if (legs < 2)
        return;
    const Neighbours neighbours(map, space, run);
    Random random(space.grain.branch("wind"));
    Polyline line{plain.front(), spotAlong(plain, kept).at};
    double side = random.sign();
    for (int i = 1; i < legs; ++i) {
        const Spot spot =
            spotAlong(plain, kept + (total - 2 * kept) * (i + random.between(-0.25, 0.25)) / legs);
        // Long bends, with short ones on them.
        const double drift = std::min(1.0, std::min(i, legs - i) / 3.0) * 1.5 * swell(space.grain, i / 2.6);
        const double wanted = sway * (side * random.between(0.3, 0.8) + drift);
        const auto isFree = [&](double aside) {
            const Point edge = rightOf(spot.along) * (aside < 0 ? -way.width / 2 : way.width / 2);
            return neighbours.rockAt(spot.at + rightOf(spot.along) * aside + edge) > wallOfRock;
        };
        const std::array tries{wanted, wanted / 2, sway * side * 0.4, -sway * side * 0.4};
        const auto* const found = std::ranges::find_if(tries, isFree);
        line.push_back(spot.at + rightOf(spot.along) * (found == tries.end() ? 0 : *found));
        side = random.chance(0.8) ? -side : side;
    }
    line.insert(line.end(), {spotAlong(plain, total - kept).at, plain.back()});
    way.line = transformed(line, {});
    map.put(space);
}

} // namespace pipdelve
