#include "core/procedures/cave/packing.h"

#include "core/edit/joining.h"
#include "core/geometry/units.h"
#include "core/procedures/cave/forms.h"
#include "core/procedures/cave/nestling.h"
#include "core/procedures/cave/outlook.h"
#include "core/procedures/cave/windings.h"
#include "core/rolling/caverns.h"

namespace pipdelve::cave {
namespace {

// In the measure of Outlook.
constexpr double costOfLead = 1.3; ///< for each square
constexpr double costOfAloofness = 8;
constexpr double costOfBite = 25; ///< if other floors took all of a chamber

constexpr int tunnelsTried = 48;
constexpr int forksTried = 72;
/// Only the cheapest few are worked out exactly.
constexpr std::size_t mostChecked = 16;

/// A way from the exit, which may be of no length.
struct Approach {
    Polyline lead;
    Portal wayIn;
    double cost = 0;
};

class Packing {
public:
    Packing(const Step& step, const Exit& exit, const Outcome& outcome, const Foresight& foresight)
        : m_exit(exit), m_outcome(outcome), m_outlook(step, exit, foresight),
          m_rock(step.map, step.run.level, &step.run), m_parent(step.map.find<Space>(exit.side.space)),
          m_grain(grainOf(step.run.stream)), m_random(step.stream.branch("packing")) {}

    std::optional<Placement> best() {
        // A chamber may be worth a short way to it. Anything else has one only if it must.
        const bool chamber = isCave(m_outcome.result);
        for (const std::vector<double>& reaches :
             {chamber ? std::vector<double>{m_parent ? 0.0 : 3, 2.5} : std::vector<double>{0},
              std::vector<double>{chamber ? 5.5 : 3, 8}}) {
            std::vector<Approach> approaches;
            for (const double reach : reaches)
                addApproaches(approaches, reach);
            m_candidates.clear();
            if (chamber)
                weighChambers(approaches);
            else if (m_outcome.result == Result::Crossing)
                weighForks(approaches);
            else
                weighTunnels(approaches);
            if (auto placed = cheapestThatFits())
                return placed;
        }
        return std::nullopt;
    }

private:
    struct Candidate {
        double cost = 0;
        const Approach* approach = nullptr;
        std::function<std::optional<Placement>()> build;
    };

    double rockAt(Point place) const { return m_outlook.survey().rockAt(place); }
    double width() const { return m_exit.portal.width; }

    void addApproaches(std::vector<Approach>& approaches, double reach) const {
        const Portal& from = m_exit.portal;
        if (reach == 0)
            approaches.push_back({{from.at}, from, 0});
        for (const double turn : reach == 0 ? std::vector<double>()
                                            : (reach < 4 ? std::vector<double>{-30, 30}
                                                         : std::vector<double>{-65, -25, 25, 65})) {
            Polyline lead{from.at, tidy(from.at + from.out * std::min(1.8, reach / 2))};
            if (reach > 6)
                lead.push_back(tidy(lead.back() + turned(from.out, turn * 0.6) * 3));
            const Point way = tidy(turned(from.out, turn));
            lead.push_back(tidy(lead.back() + way * (reach - length(lead))));
            const Footprint print(trimmed(lead, width() / 2), width());
            if (m_rock.isFree(print, wallOfRock, {m_exit.side.space}) &&
                !m_rock.blocksExit(print, roomBeforeExit, m_exit.id) && clearsParent(lead))
                approaches.push_back({lead, {lead.back(), way, width()}, costOfLead * reach});
        }
    }

    /// Past its first stretch, which cannot but be near.
    bool clearsParent(const Polyline& line) const {
        const double near = width() / 2 + wallOfRock + 0.3;
        return !m_parent || length(line) < near ||
               !comeWithin({trimmed(line, near), width()}, Footprint(m_parent->shape), wallOfRock * 0.7);
    }

    /// Of floor of the exit's width along these lines. None if that comes too near to another.
    std::optional<double> costOfLines(const Polyline& places, const Approach& approach,
                                      const std::vector<Portal>& waysOn) const {
        double aloof = 0;
        for (const Point place : places) {
            const double rock = rockAt(place) - width() / 2;
            const double out = distance(place, m_exit.portal.at);
            if (rock < std::min(wallOfRock - 0.1, (out - width() / 2) * 0.7 - 0.6))
                return std::nullopt;
            aloof += Outlook::aloofness(rock);
        }
        return approach.cost + costOfAloofness * aloof / static_cast<double>(places.size()) +
               m_outlook.costOf(places, width(), bounds(places).grown(width() * 0.6), waysOn);
    }

    void weighTunnels(const std::vector<Approach>& approaches) {
        for (int i = 0; i < tunnelsTried; ++i) {
            const Polyline line = windingLine(m_outcome.result, m_random);
            for (const Approach& approach : approaches) {
                Placement placed = tunnelPlacement(line, approach.wayIn, m_outcome.result != Result::DeadEnd);
                if (const auto cost = costOfLines(resampled(std::get<Passage>(placed.shape).line, 1),
                                                  approach, placed.exits))
                    m_candidates.push_back({*cost, &approach, [placed] { return placed; }});
            }
        }
    }

    void weighForks(const std::vector<Approach>& approaches) {
        for (int i = 0; i < forksTried; ++i) {
            const Forks forks = forksFor(m_outcome, width(), m_random);
            for (const Approach& approach : approaches) {
                const Transform placing = Transform::placing(approach.wayIn.at, approach.wayIn.out);
                Polyline places = resampled(transformed(forks.spine, placing), 1);
                std::vector<Portal> waysOn;
                for (const Forks::Arm& arm : forks.arms) {
                    const Polyline line = transformed(arm.line, placing);
                    places.insert(places.end(), {between(line[0], line[1], 0.6), line[1], line[2]});
                    waysOn.push_back({line[2], unit(line[2] - line[1]), arm.width});
                }
                if (const auto cost = costOfLines(places, approach, waysOn))
                    m_candidates.push_back({*cost, &approach, [forks, &approach] {
                                                return forksPlacement(forks, approach.wayIn);
                                            }});
            }
        }
    }

    /// A chamber's shape before other floors take their bites, with places on its wall and on its floor.
    struct Mould {
        Ring ring;
        Polyline wall;
        Polyline places;
        Polyline extremes; ///< where it touches its box
        std::vector<Portal> waysOn;
    };

    Mould mouldOf(Point size) {
        Mould mould{lenses(size, m_grain, m_random)};
        mould.wall = resampled(unrolled(mould.ring), size.x * size.y > 100 ? 1.5 : 1);
        for (int row = 0; row * 2 < size.y; ++row)
            for (int column = 0; column * 2 < size.x; ++column)
                if (const Point place = Point{column * 2 + 1.0, row * 2 + 1.0} - size * 0.5;
                    contains(mould.ring, place))
                    mould.places.push_back(place);
        for (const Compass side : everyValue<Compass>())
            mould.extremes.push_back(
                std::ranges::max(mould.ring, {}, [&](Point corner) { return dot(corner, wayOf(side)); }));
        if (!m_outcome.waysOn.empty())
            mould.waysOn = waysOnFrom(mould.ring, {{1000, 0}}, squaresIn(m_outcome.waysOn.front()));
        return mould;
    }

    void weighChambers(const std::vector<Approach>& approaches) {
        const Point size = sizeOf(m_outcome.result);
        for (int i = 0; m_moulds.size() < 4; ++i)
            m_moulds.push_back(mouldOf(i % 2 == 0 ? size : Point{size.y, size.x}));
        for (const Mould& mould : m_moulds)
            for (const Approach& approach : approaches)
                for (std::size_t i = 1; i + 1 < mould.wall.size(); ++i) {
                    const Point inward = rightOf(unit(mould.wall[i + 1] - mould.wall[i - 1]));
                    const Point out = approach.wayIn.out;
                    if (dot(inward, out) > 0.35 && contains(mould.ring, mould.wall[i] + out * 3))
                        for (const double deeper : {-0.8, 0.3, 1.6})
                            weighChamber(mould, approach, approach.wayIn.at - out * deeper - mould.wall[i]);
                }
    }

    void weighChamber(const Mould& mould, const Approach& approach, Point middle) {
        const Box box = bounds(mould.extremes).moved(middle);
        const Portal& wayIn = approach.wayIn;
        const Point jamb = rightOf(wayIn.out) * (wayIn.width * 0.42);
        const auto isFree = [&](Point extreme) {
            return rockAt(extreme + middle) > wallOfRock || distance(extreme + middle, wayIn.at) < 1.2;
        };
        if (!box.contains(wayIn.at + jamb + wayIn.out * 0.3) ||
            !box.contains(wayIn.at - jamb + wayIn.out * 0.3) || !std::ranges::all_of(mould.extremes, isFree))
            return;
        const Polyline places = transformed(mould.places, Transform::moving(middle));
        const double bitten = static_cast<double>(std::ranges::count_if(
                                  places, [&](Point place) { return rockAt(place) < wallOfRock + 0.2; })) /
                              static_cast<double>(places.size());
        if (bitten > 0.22)
            return;
        double aloof = 0;
        for (const Point place : mould.wall)
            aloof += Outlook::aloofness(rockAt(place + middle));
        double cost =
            mould.waysOn.empty() ? m_outlook.costOf(places, 4, box, {}) : std::numeric_limits<double>::max();
        for (std::size_t i = 0; i < mould.waysOn.size(); i += 2)
            if (const Portal& way = mould.waysOn[i];
                distance(way.at + middle, wayIn.at) > box.longerSide() * 0.5)
                cost =
                    std::min(cost, m_outlook.costOf(places, 4, box, {{way.at + middle, way.out, way.width}}));
        cost += approach.cost + costOfBite * bitten +
                2 * costOfAloofness * aloof / static_cast<double>(mould.wall.size());
        m_candidates.push_back({cost, &approach, [this, &mould, &approach, middle, places] {
                                    return chamberOf(transformed(mould.ring, Transform::moving(middle)),
                                                     places, approach);
                                }});
    }

    std::optional<Placement> chamberOf(const Ring& wanted, const Polyline& places, const Approach& approach) {
        const auto floor =
            nestled(wanted, m_outlook.survey(), approach.lead, approach.wayIn, m_exit.side.space);
        if (!floor)
            return std::nullopt;
        Placement placed;
        if (!m_outcome.waysOn.empty()) {
            std::vector<Portal> ways =
                waysOnFrom(*floor, approach.wayIn, squaresIn(m_outcome.waysOn.front()));
            std::erase_if(ways, [&](const Portal& way) { return !hasRoomBefore(way, approach); });
            if (ways.empty())
                return std::nullopt;
            placed.exits = {std::ranges::min(ways, {}, [&](const Portal& way) {
                return m_outlook.costOf(places, 4, bounds(*floor), {way});
            })};
        }
        std::vector<Portal> ways = placed.exits;
        ways.push_back({approach.wayIn.at, -approach.wayIn.out, approach.wayIn.width});
        placed.shape = Room{carved(*floor, m_grain, ways, m_random, [&](Point place) {
            return rockAt(place) > wallOfRock + 0.7 &&
                   (approach.lead.size() < 2 || nearestOnLine(approach.lead, place).distance > width() + 1);
        })};
        return placed;
    }

    bool hasRoomBefore(const Portal& exit, const Approach& approach) const {
        const Footprint before({exit.at + exit.out * (exit.width / 2), exit.at + exit.out * roomBeforeExit},
                               exit.width);
        return m_rock.spaceNear(before, wallOfRock / 2) == Id::None && !m_rock.isBeforeEntrance(before) &&
               (approach.lead.size() < 2 || !comeWithin(before, {approach.lead, width()}, 0.3));
    }

    bool fits(const Placement& placed, const Approach& approach) const {
        const Passage* passage = std::get_if<Passage>(&placed.shape);
        const bool direct = approach.lead.size() < 2;
        // A passage's round footprint reaches back past its flat end.
        const Footprint body =
            passage ? Footprint(trimmed(passage->line, width() / 2), width()) : Footprint(placed.shape);
        if (!m_rock.isFree(body, wallOfRock - 0.1, {direct ? m_exit.side.space : Id::None}) ||
            m_rock.blocksExit(body, roomBeforeExit, m_exit.id))
            return false;
        if (passage && !(direct ? clearsParent(passage->line)
                                : !comeWithin({trimmed(passage->line, width() + 2), width()},
                                              {approach.lead, width()}, wallOfRock * 0.7)))
            return false;
        // A slanting wall may take a sliver off the end of what leads to it, but no more.
        if (direct && m_parent &&
            area(overlapOf(*m_parent, {.shape = placed.shape})) > 0.06 * width() * width())
            return false;
        // The cave begins at the cliff, and none of it lies in front of that.
        if (!m_parent && bounds(placed.shape).low.x < m_exit.portal.at.x - 0.3 - (passage ? width() / 2 : 0))
            return false;
        return std::ranges::all_of(placed.exits,
                                   [&](const Portal& exit) { return hasRoomBefore(exit, approach); });
    }

    std::optional<Placement> cheapestThatFits() {
        std::ranges::stable_sort(m_candidates, {}, &Candidate::cost);
        m_candidates.resize(std::min(m_candidates.size(), mostChecked));
        for (const Candidate& candidate : m_candidates)
            if (std::optional<Placement> placed = candidate.build();
                placed && fits(*placed, *candidate.approach)) {
                placed->lead = candidate.approach->lead;
                placed->wayIn = candidate.approach->wayIn;
                return placed;
            }
        return std::nullopt;
    }

    const Exit& m_exit;
    const Outcome& m_outcome;
    Outlook m_outlook;
    Rock m_rock;
    const Space* m_parent;
    Point m_grain;
    Random m_random;
    std::vector<Mould> m_moulds;
    std::vector<Candidate> m_candidates;
};

} // namespace

std::optional<Placement> packed(const Step& step, const Exit& exit, const Outcome& outcome,
                                const Foresight& foresight) {
    return Packing(step, exit, outcome, foresight).best();
}

} // namespace pipdelve::cave
