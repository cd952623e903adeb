#include "core/rolling/place_search.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/geometry/routing.h"

namespace pipdelve {
namespace {

/// What counts against a placement. The cheapest is taken.
namespace cost {
constexpr double squareOfLead = 1.6;
constexpr double degreesToOne = 45; ///< a turn of so many costs 1
constexpr double squareFromMiddle = 0.3;
constexpr double exitFaced = 9;
/// The most crowding that is borne at the end of a long way, and that for each of its exits.
constexpr double borneAfar = 18;
constexpr double borneForExit = 8;

/// A disc of rock before an exit that is better left free, in squares.
struct Outlook {
    double ahead;
    double radius;
    double ifTaken;
};
constexpr std::array<Outlook, 3> outlooks{{{5, 3.5, 9}, {11, 7, 5}, {24, 10, 3}}};
} // namespace cost

/// What a square of a long way costs, against 1 in free rock.
constexpr int tollBesideParent = 40;
constexpr int tollBeforeEntrance = 400;
constexpr int tollAtAnExit = 25;
constexpr int tollUnderAnother = 7;
/// A map grows about the middle of what lies within this many squares.
constexpr double neighbourhood = 45;

class PlaceSearch {
public:
    PlaceSearch(const Step& step, const Exit& exit, const Poses& poses, const Spacing& spacing)
        : m_exit(exit), m_poses(poses), m_spacing(spacing), m_rock(step.map, step.run.level, &step.run),
          m_framed(step.run.frame.has_value()) {
        if (const Space* parent = step.map.find<Space>(exit.side.space)) {
            m_parentSpace = parent;
            const Passage* passage = parent->passage();
            m_parent = passage && exit.side.end != End::Wall
                           ? Footprint(trimmed(passage->from(exit.side.end), slack()), passage->width)
                           : Footprint(parent->shape);
            if (passage && exit.side.end != End::Wall && length(passage->line) <= slack())
                m_parent.reset();
            m_centre = middleOfNeighbours(step.map, *parent);
        } else {
            m_centre = exit.portal.at + exit.portal.out * 12;
        }
        if (step.run.frame)
            m_centre = step.run.frame->centre();
    }

    std::optional<Placement> nearby() const {
        const Portal& from = m_exit.portal;
        const Point way = m_spacing.square ? squared(from.out) : from.out;
        std::vector<std::pair<double, Placement>> placements;
        for (const double extra : {0.0, 2.0, 4.0, 7.0, 11.0, 15.0}) {
            const double reach = m_spacing.shortestLead + extra;
            for (const double turn : m_spacing.square ? std::vector<double>{0, -90, 90}
                                                      : std::vector<double>{0, -25, 25, -55, 55}) {
                if (turn != 0 && reach < (m_spacing.square ? 4 : (std::abs(turn) > 30 ? 3 : 1)))
                    continue;
                Polyline lead{from.at};
                const Point bent = turned(way, turn);
                const double straight =
                    m_spacing.square ? std::ceil(reach / 2) + std::fmod(from.width / 2, 1) : reach / 2;
                if (turn != 0)
                    lead.push_back(tidy(from.at + way * straight));
                if (reach > 0)
                    lead.push_back(tidy(lead.back() + bent * (turn != 0 ? straight : reach)));
                for (Placement& placed : placementsAt(lead))
                    placements.emplace_back(extra * cost::squareOfLead + std::abs(turn) / cost::degreesToOne +
                                                cost::squareFromMiddle *
                                                    distance(bounds(placed.shape).centre(), m_centre),
                                            std::move(placed));
            }
        }
        std::ranges::stable_sort(placements, {}, [](const auto& ranked) { return ranked.first; });
        const Placement* best = nullptr;
        double lowest = std::numeric_limits<double>::max();
        for (const auto& [least, placed] : placements) {
            if (least >= lowest)
                break;
            if (!leadIsFree(placed.lead) || !fits(placed))
                continue;
            if (const double total = least + crowding(placed); total < lowest) {
                lowest = total;
                best = &placed;
            }
        }
        return best ? std::optional(*best) : std::nullopt;
    }

    std::optional<Placement> afar() const {
        const Portal& from = m_exit.portal;
        std::optional<Placement> found;
        RouteSearch search{.start = from.at, .way = from.out, .step = 2, .square = m_spacing.square};
        if (m_spacing.square)
            search.start = from.at + squared(from.out) * std::fmod(from.width / 2, 1);
        search.toll = [&](Point point) -> std::optional<int> {
            const Footprint print = Footprint::disc(point, from.width / 2 + 0.3);
            if (!m_rock.isInFrame(print))
                return std::nullopt;
            if (m_rock.isBeforeEntrance(print))
                return tollBeforeEntrance;
            if (m_parent && distance(point, from.at) > slack() && comeWithin(print, *m_parent, m_spacing.gap))
                return tollBesideParent;
            if (m_rock.blocksExit(Footprint::disc(point, 0), 1, m_exit.id))
                return tollAtAnExit;
            return m_rock.isFree(print, m_spacing.gap, {m_exit.side.space}) &&
                           !m_rock.blocksExit(print, roomBeforeExit, m_exit.id)
                       ? 1
                       : tollUnderAnother;
        };
        search.accept = [&](Polyline route) {
            route.front() = from.at;
            if (m_spacing.square)
                route.back() = route.back() +
                               squared(route.back() - route[route.size() - 2]) * std::fmod(from.width / 2, 1);
            else
                route = straightened(route, [&](const Polyline& leg) {
                    return m_rock.isFree({leg, from.width}, m_spacing.gap);
                });
            for (Placement& placed : placementsAt(route))
                if (fits(placed) &&
                    (m_framed ||
                     crowding(placed) <=
                         cost::borneForExit * static_cast<double>(placed.exits.size()) + cost::borneAfar)) {
                    found = std::move(placed);
                    return true;
                }
            return false;
        };
        findRoute(search);
        return found;
    }

private:
    /// How far from a joint the two things joined are bound to be near each other.
    double slack() const { return m_exit.portal.width + m_spacing.gap + 0.6; }

    static Point middleOfNeighbours(const Map& map, const Space& parent) {
        Point sum;
        const auto spaces = map.near<Space>(parent.level, bounds(parent.shape).grown(neighbourhood));
        for (const Space* space : spaces)
            sum = sum + bounds(space->shape).centre();
        return sum * (1 / static_cast<double>(spaces.size()));
    }

    std::vector<Placement> placementsAt(Polyline lead) const {
        if (m_spacing.align)
            lead = m_spacing.align(lead);
        if (lead.empty())
            return {};
        Portal wayIn = m_exit.portal;
        if (lead.size() > 1)
            wayIn = {lead.back(), tidy(unit(lead.back() - lead[lead.size() - 2])), wayIn.width};
        if (m_spacing.square)
            wayIn.out = squared(wayIn.out);
        std::vector<Placement> placements = m_poses(wayIn);
        for (Placement& placed : placements) {
            placed.lead = lead;
            if (placed.wayIn == Portal())
                placed.wayIn = wayIn;
        }
        return placements;
    }

    bool leadIsFree(const Polyline& lead) const {
        if (lead.size() < 2)
            return true;
        const double width = m_exit.portal.width;
        const Footprint print(trimmed(lead, std::min(width / 2 + m_spacing.gap, length(lead))), width);
        return m_rock.isFree(print, m_spacing.gap, {m_exit.side.space}) &&
               !m_rock.blocksExit(print, 1.5, m_exit.id) &&
               !(m_parent && length(lead) > slack() &&
                 comeWithin({trimmed(lead, slack()), width}, *m_parent, m_spacing.gap / 2));
    }

    bool fits(const Placement& placed) const {
        const Footprint whole(placed.shape);
        const Passage* passage = std::get_if<Passage>(&placed.shape);
        // A passage's round footprint reaches back past its flat end.
        const Footprint body =
            passage ? Footprint(trimmed(passage->line, passage->width / 2), passage->width) : whole;
        const bool direct = placed.lead.size() < 2;
        if (!m_rock.isFree(body, m_spacing.gap, {m_exit.side.space}) ||
            m_rock.blocksExit(body, roomBeforeExit, m_exit.id))
            return false;
        const Footprint beyond =
            passage && direct ? Footprint(trimmed(passage->line, slack()), passage->width) : body;
        if (m_parent &&
            comeWithin(beyond, *m_parent,
                       direct && !passage && m_exit.side.end == End::Wall ? -1 : m_spacing.gap * 0.75))
            return false;
        if (length(placed.lead) > slack() &&
            comeWithin(body, {trimmed(reversed(placed.lead), slack()), m_exit.portal.width},
                       m_spacing.gap / 2))
            return false;
        // A slanting wall may take a sliver off the end of the tunnel that leads to it, but no more.
        const double sliver = direct ? 0.06 * m_exit.portal.width * m_exit.portal.width : 0.001;
        if (m_parentSpace &&
            area(overlapOf(*m_parentSpace,
                           {.shape = placed.shape, .look = m_spacing.square ? Look::Dressed : Look::Rough})) >
                sliver)
            return false;
        return std::ranges::all_of(placed.exits, [&](const Portal& exit) {
            const Footprint before(
                {exit.at + exit.out * (exit.width / 2), exit.at + exit.out * roomBeforeExit}, exit.width);
            return m_rock.spaceNear(before, m_spacing.gap / 2) == Id::None &&
                   !m_rock.isBeforeEntrance(before) &&
                   (direct || !comeWithin(before, {placed.lead, m_exit.portal.width}, 0.3));
        });
    }

    /// What the placement would cost later rolls: its own exits facing walls, and others' exits facing it.
    double crowding(const Placement& placed) const {
        double sum = 0;
        for (const double depth : {7.0, 14.0})
            if (m_rock.blocksExit(Footprint(placed.shape), depth, m_exit.id) ||
                m_rock.blocksExit({trimmed(placed.lead, 3), m_exit.portal.width}, depth, m_exit.id))
                sum += cost::exitFaced;
        for (const Portal& exit : placed.exits)
            for (const auto& [ahead, radius, toll] : cost::outlooks)
                if (const auto before = Footprint::disc(exit.at + exit.out * ahead, radius);
                    !m_rock.isFree(before, 0) ||
                    (ahead < 20 && m_rock.blocksExit(before, ahead + 2, m_exit.id)))
                    sum += toll;
        return sum;
    }

    const Exit& m_exit;
    const Poses& m_poses;
    const Spacing& m_spacing;
    Rock m_rock;
    bool m_framed;
    const Space* m_parentSpace = nullptr;
    std::optional<Footprint> m_parent; ///< without the stretch next to the exit
    Point m_centre;
};

} // namespace

std::optional<Placement> findPlace(const Step& step, const Exit& exit, const Poses& poses,
                                   const Spacing& spacing) {
    const PlaceSearch search(step, exit, poses, spacing);
    std::optional<Placement> placed = search.nearby();
    if (!placed)
        placed = search.afar();
    if (!placed && !step.run.frame)
        throw RequestError(Text::tr("No free rock can be reached from this exit."));
    return placed;
}

} // namespace pipdelve
