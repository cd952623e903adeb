#include "core/generators/site_search.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/geometry/routing.h"

namespace pipdelve {
namespace {

class SiteSearch {
public:
    SiteSearch(const Step& step, const Exit& exit, const Poses& poses, const Siting& siting)
        : m_exit(exit), m_poses(poses), m_siting(siting), m_rock(step.map, step.run.level, &step.run),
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

    std::optional<Site> nearby() const {
        const Portal& from = m_exit.portal;
        const Point way = m_siting.square ? squared(from.out) : from.out;
        std::vector<std::pair<double, Site>> sites;
        for (const double extra : {0.0, 2.0, 4.0, 7.0, 11.0, 15.0}) {
            const double reach = m_siting.shortestLead + extra;
            for (const double turn : m_siting.square ? std::vector<double>{0, -90, 90}
                                                     : std::vector<double>{0, -25, 25, -55, 55}) {
                if (turn != 0 && reach < (m_siting.square ? 4 : (std::abs(turn) > 30 ? 3 : 1)))
                    continue;
                Polyline lead{from.at};
                const Point bent = turned(way, turn);
                const double straight =
                    m_siting.square ? std::ceil(reach / 2) + std::fmod(from.width / 2, 1) : reach / 2;
                if (turn != 0)
                    lead.push_back(tidy(from.at + way * straight));
                if (reach > 0)
                    lead.push_back(tidy(lead.back() + bent * (turn != 0 ? straight : reach)));
                for (Site& site : sitesAt(lead))
                    sites.emplace_back(extra * 1.6 + std::abs(turn) / 45 +
                                           0.3 * distance(bounds(site.shape).centre(), m_centre),
                                       std::move(site));
            }
        }
        std::ranges::stable_sort(sites, {}, [](const auto& ranked) { return ranked.first; });
        const Site* best = nullptr;
        double lowest = std::numeric_limits<double>::max();
        for (const auto& [cost, site] : sites) {
            if (cost >= lowest)
                break;
            if (!leadIsFree(site.lead) || !fits(site))
                continue;
            if (const double total = cost + crowding(site); total < lowest) {
                lowest = total;
                best = &site;
            }
        }
        return best ? std::optional(*best) : std::nullopt;
    }

    std::optional<Site> afar() const {
        const Portal& from = m_exit.portal;
        std::optional<Site> found;
        RouteSearch search{.start = from.at, .way = from.out, .step = 2, .square = m_siting.square};
        if (m_siting.square)
            search.start = from.at + squared(from.out) * std::fmod(from.width / 2, 1);
        search.toll = [&](Point point) -> std::optional<int> {
            const Footprint print = Footprint::disc(point, from.width / 2 + 0.3);
            if (!m_rock.isInFrame(print))
                return std::nullopt;
            if (m_parent && distance(point, from.at) > slack() && comeWithin(print, *m_parent, m_siting.gap))
                return 40;
            return m_rock.isFree(print, m_siting.gap, {m_exit.side.space}) &&
                           !m_rock.blocksExit(print, roomBeforeExit, m_exit.id)
                       ? 1
                       : 7;
        };
        search.accept = [&](Polyline route) {
            route.front() = from.at;
            if (m_siting.square)
                route.back() = route.back() +
                               squared(route.back() - route[route.size() - 2]) * std::fmod(from.width / 2, 1);
            else
                route = straightened(route, [&](const Polyline& leg) {
                    return m_rock.isFree({leg, from.width}, m_siting.gap);
                });
            for (Site& site : sitesAt(route))
                if (fits(site) &&
                    (m_framed || crowding(site) <= 8.0 * static_cast<double>(site.exits.size()) + 18)) {
                    found = std::move(site);
                    return true;
                }
            return false;
        };
        findRoute(search);
        return found;
    }

private:
    /// How far from a joint the two things joined are bound to be near each other.
    double slack() const { return m_exit.portal.width + m_siting.gap + 0.6; }

    static Point middleOfNeighbours(const Map& map, const Space& parent) {
        Point sum;
        const auto spaces = map.near<Space>(parent.level, bounds(parent.shape).grown(45));
        for (const Space* space : spaces)
            sum = sum + bounds(space->shape).centre();
        return sum * (1 / static_cast<double>(spaces.size()));
    }

    std::vector<Site> sitesAt(Polyline lead) const {
        if (m_siting.align)
            lead = m_siting.align(lead);
        if (lead.empty())
            return {};
        Portal wayIn = m_exit.portal;
        if (lead.size() > 1)
            wayIn = {lead.back(), tidy(unit(lead.back() - lead[lead.size() - 2])), wayIn.width};
        if (m_siting.square)
            wayIn.out = squared(wayIn.out);
        std::vector<Site> sites = m_poses(wayIn);
        for (Site& site : sites) {
            site.lead = lead;
            if (site.wayIn == Portal())
                site.wayIn = wayIn;
        }
        return sites;
    }

    bool leadIsFree(const Polyline& lead) const {
        if (lead.size() < 2)
            return true;
        const double width = m_exit.portal.width;
        const Footprint print(trimmed(lead, std::min(width / 2 + m_siting.gap, length(lead))), width);
        return m_rock.isFree(print, m_siting.gap, {m_exit.side.space}) &&
               !m_rock.blocksExit(print, 1.5, m_exit.id) &&
               !(m_parent && length(lead) > slack() &&
                 comeWithin({trimmed(lead, slack()), width}, *m_parent, m_siting.gap / 2));
    }

    bool fits(const Site& site) const {
        const Footprint whole(site.shape);
        const Passage* passage = std::get_if<Passage>(&site.shape);
        // A passage's round footprint reaches back past its flat end.
        const Footprint body =
            passage ? Footprint(trimmed(passage->line, passage->width / 2), passage->width) : whole;
        const bool direct = site.lead.size() < 2;
        if (!m_rock.isFree(body, m_siting.gap, {m_exit.side.space}) ||
            m_rock.blocksExit(body, roomBeforeExit, m_exit.id))
            return false;
        const Footprint beyond =
            passage && direct ? Footprint(trimmed(passage->line, slack()), passage->width) : body;
        if (m_parent &&
            comeWithin(beyond, *m_parent,
                       direct && !passage && m_exit.side.end == End::Wall ? -1 : m_siting.gap * 0.75))
            return false;
        if (length(site.lead) > slack() &&
            comeWithin(body, {trimmed(reversed(site.lead), slack()), m_exit.portal.width}, m_siting.gap / 2))
            return false;
        // A slanting wall may take a sliver off the end of the tunnel that leads to it, but no more.
        const double sliver = direct ? 0.06 * m_exit.portal.width * m_exit.portal.width : 0.001;
        if (m_parentSpace &&
            area(overlapOf(*m_parentSpace, {.shape = site.shape,
                                            .look = m_siting.square ? Look::Dressed : Look::Rough})) > sliver)
            return false;
        return std::ranges::all_of(site.exits, [&](const Portal& exit) {
            const Footprint before(
                {exit.at + exit.out * (exit.width / 2), exit.at + exit.out * roomBeforeExit}, exit.width);
            return m_rock.spaceNear(before, m_siting.gap / 2) == Id::None &&
                   (direct || !comeWithin(before, {site.lead, m_exit.portal.width}, 0.3));
        });
    }

    /// What the site would cost later rolls: its own exits facing walls, and others' exits facing it.
    double crowding(const Site& site) const {
        double cost = 0;
        for (const double depth : {7.0, 14.0})
            if (m_rock.blocksExit(Footprint(site.shape), depth, m_exit.id) ||
                m_rock.blocksExit({trimmed(site.lead, 3), m_exit.portal.width}, depth, m_exit.id))
                cost += 9;
        for (const Portal& exit : site.exits)
            for (const auto& [ahead, radius, toll] :
                 {std::tuple(5.0, 3.5, 9.0), std::tuple(11.0, 7.0, 5.0), std::tuple(24.0, 10.0, 3.0)})
                if (const auto before = Footprint::disc(exit.at + exit.out * ahead, radius);
                    !m_rock.isFree(before, 0) ||
                    (ahead < 20 && m_rock.blocksExit(before, ahead + 2, m_exit.id)))
                    cost += toll;
        return cost;
    }

    const Exit& m_exit;
    const Poses& m_poses;
    const Siting& m_siting;
    Rock m_rock;
    bool m_framed;
    const Space* m_parentSpace = nullptr;
    std::optional<Footprint> m_parent; ///< without the stretch next to the exit
    Point m_centre;
};

} // namespace

std::optional<Site> findSite(const Step& step, const Exit& exit, const Poses& poses, const Siting& siting) {
    const SiteSearch search(step, exit, poses, siting);
    std::optional<Site> site = search.nearby();
    if (!site)
        site = search.afar();
    if (!site && !step.run.frame)
        throw RequestError(Text::tr("No free rock can be reached from this exit."));
    return site;
}

} // namespace pipdelve
