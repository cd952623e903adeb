#include "core/procedures/tarot/courses.h"

#include "core/edit/clearance.h"
#include "core/procedures/tarot/records.h"

namespace pipdelve::tarot {
namespace {

// In squares.
constexpr double deepestWall = 6;
constexpr double mostSlant = 0.45;
constexpr double shortestHall = 0.9;
constexpr double rockBeside = 0.9;

// What is held against a lane, as so many squares of its length.
constexpr double costOfAFixture = 8;
constexpr double costOfAThinWall = 6;
constexpr double costOfAnotherLane = 4;
constexpr double costOfAChange = 2;

bool isFlatAt(const Region& outline, const Portal& mouth) {
    return std::ranges::all_of(std::array{-0.49, 0.49}, [&](double side) {
        const Point jamb = mouth.at + rightOf(mouth.out) * (side * mouth.width);
        return contains(outline, jamb - mouth.out * 0.01) && !contains(outline, jamb + mouth.out * 0.01);
    });
}

std::optional<Lane> fittedTo(const Region& first, const Region& second, Lane lane) {
    Point& from = lane.points[0];
    Point& to = lane.points[lane.count - 1];
    const auto start = wallBehind(first, {from, lane.leaving, lane.width});
    const auto end = wallBehind(second, {to, -lane.arriving, lane.width});
    if (!start || !end)
        return std::nullopt;
    from = *start;
    to = *end;
    const bool serves = from == to ? isFlatAt(first, {from, lane.leaving, lane.width}) &&
                                         isFlatAt(second, {to, -lane.arriving, lane.width})
                                   : lane.length() >= shortestHall;
    return serves ? std::optional(lane) : std::nullopt;
}

class Surveyor {
public:
    Surveyor(const Step& step, const Spread& spread, Edge edge)
        : m_map(step.map), m_rock(step.map, step.run.level, &step.run),
          m_ignored{spread.areas[edge.first], spread.areas[edge.second]} {
        for (int place = 0; place < spread.size(); ++place)
            if (!spread.faceUp(place))
                m_plots.push_back(spread.cell(place));
        for (const Tie& tie : tiesOf(spread, step.run.stream)) {
            const Lane lane = laneOf(spread, tie);
            for (int leg = 0; tie.linked && tie.edge != edge && leg < lane.legs(); ++leg)
                m_lanes.push_back(lane.ground(leg));
        }
    }

    /// None if something is in its way.
    std::optional<double> costOf(const Lane& lane) const {
        double cost = lane.length() + costOfMouth(m_ignored[0], {lane.points[0], lane.leaving, lane.width}) +
                      costOfMouth(m_ignored[1], {lane.line().back(), -lane.arriving, lane.width});
        for (int leg = 0; leg < lane.legs(); ++leg) {
            const Box ground = lane.ground(leg);
            const auto within = [&](double gap) {
                return [&, gap](const Box& other) { return gapBetween(ground, other) < gap; };
            };
            // The way in from an older map passes under any hall that crosses it.
            const Id blocker = m_rock.spaceNear(Footprint(ground.grown(-0.05)), 0, m_ignored);
            if (std::ranges::any_of(m_plots, within(0)) ||
                (blocker != Id::None && !m_map.space(blocker).origin.record.holds<WayInRecord>()))
                return std::nullopt;
            if (std::ranges::any_of(m_plots, within(rockBeside)) ||
                m_rock.spaceNear(Footprint(ground), rockBeside, m_ignored) != Id::None)
                cost += costOfAThinWall;
            if (std::ranges::any_of(m_lanes, within(rockBeside)))
                cost += costOfAnotherLane;
        }
        return cost;
    }

private:
    double costOfMouth(Id room, const Portal& mouth) const {
        const auto blocks = [&](const Feature& each) {
            // Terrain differs with what the room holds, and can be crossed.
            return each.fixture && !isTerrain(each.form) && standsIn(each.form, mouth);
        };
        return std::ranges::any_of(m_map.of<Feature>(room), blocks) ? costOfAFixture : 0;
    }

    const Map& m_map;
    Rock m_rock;
    std::vector<Id> m_ignored; ///< the two rooms
    std::vector<Box> m_plots;  ///< of the cards that lie face down
    std::vector<Box> m_lanes;  ///< of the other links
};

} // namespace

std::optional<Point> wallBehind(const Region& outline, const Portal& mouth) {
    const Point way = -mouth.out;
    const Point from = mouth.at + mouth.out * 0.05;
    const Point aside = rightOf(way);
    const double half = mouth.width / 2;
    std::vector<double> depths;
    for (const double side : {0.0, 0.02 - half, half - 0.02}) {
        const Point start = from + aside * side;
        const std::vector<double> hits = crossings(start, start + way * deepestWall, outline);
        if (hits.empty() || contains(outline, start))
            return std::nullopt;
        depths.push_back(hits.front() * deepestWall);
    }
    if (std::ranges::max(depths) - std::ranges::min(depths) > mostSlant)
        return std::nullopt;
    // Nor may it go through a pilaster, or run along a wall of the room on its way there.
    const Point wall = from + way * depths.front();
    for (const double side : {-half - 0.1, half + 0.1})
        if (contains(outline, wall - way * 0.3 + aside * side))
            return std::nullopt;
    if (depths.front() > 1.2 && std::ranges::any_of(outline, [&](const Ring& ring) {
            return comeWithin({from, wall - way * 1.2}, unrolled(ring), half + 0.25);
        }))
        return std::nullopt;
    return tidy(wall);
}

bool standsIn(const Form& form, const Portal& opening) {
    const Ring doorway =
        band(opening.at - opening.out * 0.9, opening.at + opening.out * 0.9, opening.width - 0.1);
    return comeWithin(Footprint(Room{groundOf(form)}), Footprint(Room{{doorway}}), 0);
}

std::optional<Lane> courseFor(const Step& step, const Spread& spread, Tie tie, bool narrow) {
    const Space& first = step.map.space(spread.areas[tie.edge.first]);
    const Space& second = step.map.space(spread.areas[tie.edge.second]);
    if (!first.room() || !second.room())
        return std::nullopt;
    tie.wide = tie.wide && !narrow;
    const Box from = bounds(first.shape);
    const Box to = bounds(second.shape);
    std::vector<Lane> lanes = straightLanes(from, to, tie.way);
    const Point middle = between(from.centre(), to.centre(), 0.5);
    std::ranges::stable_sort(lanes, {}, [&](const Lane& lane) { return distance(lane.points[0], middle); });
    const bool asPlanned =
        spread.cell(tie.edge.first).grown(0.01).contains(from) &&
        spread.cell(tie.edge.second).grown(0.01).contains(to) &&
        dot(spread.cell(tie.edge.second).low - spread.cell(tie.edge.first).high, tie.way) >= 0;
    if (asPlanned) {
        lanes.insert(lanes.begin(), laneOf(spread, tie));
        tie.mirrored = !tie.mirrored;
        lanes.push_back(laneOf(spread, tie));
    }
    const Surveyor surveyor(step, spread, tie.edge);
    const auto bestOf = [&](const std::vector<Lane>& all) {
        std::optional<Lane> best;
        double least = 0;
        for (const Lane& each : all) {
            const auto lane = fittedTo(first.room()->outline, second.room()->outline, each);
            const auto cost = lane ? surveyor.costOf(*lane) : std::nullopt;
            const double change = &each == all.data() ? 0 : costOfAChange;
            if (cost && (!best || *cost + change < least)) {
                best = lane;
                least = *cost + change;
            }
        }
        return best;
    };
    const std::optional<Lane> best = bestOf(lanes);
    return best ? best : bestOf(joggingLanes(from, to, tie.way));
}

} // namespace pipdelve::tarot
