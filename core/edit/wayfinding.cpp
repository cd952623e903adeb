#include "core/edit/wayfinding.h"

#include "core/edit/joining.h"
#include "core/geometry/gates.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

/// The cosine of the most slant at which a tunnel may meet a wall.
constexpr double mostSlant = 0.65;
/// In squares, for meeting a wall at a right angle's slant, and for each square of wall missing from a jamb.
constexpr double costOfSlant = 8;
constexpr double costOfRecess = 3;
constexpr double costOfFurniture = 9; ///< just inside the mouth

/// The middle of a corridor whose sides are on grid lines lies this far from one.
double offGrid(double width) {
    return std::fmod(std::max(1.0, std::round(width)) / 2, 1);
}

/// Where the lanes of the grid, seen from each side, first meet the wall with their whole width.
std::vector<Outlet> squareOutlets(const Region& outline, double width) {
    std::vector<Outlet> outlets;
    const Box box = bounds(outline);
    for (const Compass side : everyValue<Compass>()) {
        const Point out = wayOf(side);
        const Point across{std::abs(out.y), std::abs(out.x)};
        const double first = std::floor(dot(box.low, across)) + offGrid(width);
        const double depth = box.longerSide() + 2;
        for (int lane = 0; first + lane < dot(box.high, across); ++lane) {
            const Point middle = box.centre() + across * (first + lane - dot(box.centre(), across));
            const Point from = middle + out * (depth / 2);
            const std::vector<double> hits = crossings(from, from - out * depth, outline);
            for (const double hit : hits) {
                const Point at = tidy(from - out * (depth * hit));
                const double square = dot(nearestOnWall(outline, at).outward(), out);
                const Point jamb = across * (width / 2 - 0.02);
                const double recess = std::max(nearestOnWall(outline, at + jamb).distance,
                                               nearestOnWall(outline, at - jamb).distance);
                if (square > mostSlant && contains(outline, at + jamb - out * 0.9 * std::min(width, 1.5)) &&
                    contains(outline, at - jamb - out * 0.9 * std::min(width, 1.5)))
                    outlets.push_back({{at, out, width}, costOfSlant * (1 - square) + costOfRecess * recess});
            }
        }
    }
    return outlets;
}

/// A cave's wall faces as its chord across the whole mouth does.
std::vector<Outlet> roughOutlets(const Space& space, const Region& outline, double width) {
    std::vector<Outlet> outlets;
    const Polyline wall = unrolled(outline.front());
    const double round = length(wall);
    const auto along = [&](double way) { return spotAlong(wall, std::fmod(way + round * 4, round)).at; };
    const double step = std::max(0.8, round / 150);
    for (int i = 0; i * step < round; ++i) {
        Portal portal = wallPortal(space, along(i * step), width);
        const Point chord = along(i * step + width / 2) - along(i * step - width / 2);
        if (space.look == Look::Rough && isSeated(space, {portal.at, -rightOf(unit(chord)), width}))
            portal.out = tidy(-rightOf(unit(chord)));
        if (outlets.empty() || outlets.back().portal.at != portal.at)
            outlets.push_back(
                {portal, space.look == Look::Rough ? costOfSlant * (1 - length(chord) / width) : 0});
    }
    return outlets;
}

/// Each corner that is sharper than a right angle becomes two.
Polyline bevelled(const Polyline& line) {
    Polyline blunt{line.front()};
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const Point in = line[i] - line[i - 1];
        const Point out = line[i + 1] - line[i];
        const double cut = std::min(length(in), length(out)) * 0.3;
        if (dot(unit(in), unit(out)) < -0.2)
            blunt.insert(blunt.end(), {line[i] - unit(in) * cut, line[i] + unit(out) * cut});
        else if (length(in) > 0.001)
            blunt.push_back(line[i]);
    }
    blunt.push_back(line.back());
    return blunt;
}

class Wayfinder {
public:
    Wayfinder(Tolls& tolls, const std::vector<Outlet>& starts, const std::vector<Outlet>& ends)
        : m_tolls(tolls), m_bore(tolls.bore()), m_starts(starts), m_ends(ends) {}

    Course find() {
        GateSearch search{.origin = m_bore.square ? Point{1, 1} * offGrid(m_bore.width) : Point(),
                          .square = m_bore.square};
        const std::optional<Course> direct = straightCourse(search.dearest);
        for (const Outlet& start : m_starts)
            search.starts.push_back(gateOf(start, 1));
        for (const Outlet& end : m_ends)
            search.goals.push_back(gateOf(end, -1));
        search.toll = [&](Point point) { return m_tolls.at(point); };
        std::optional<GateRoute> route = routeBetweenGates(search);
        if (!route && direct)
            return *direct;
        if (!route)
            route = GateRoute{cheapestOf(search.starts), cheapestOf(search.goals), {}};
        const Outlet& start = m_starts[route->start];
        const Outlet& end = m_ends[route->goal];
        return {route->start, route->goal,
                transformed(m_bore.square ? squareLine(start, route->corners, end)
                                          : smoothLine(start, route->corners, end),
                            {})};
    }

private:
    static std::size_t cheapestOf(const std::vector<Gate>& gates) {
        return std::ranges::min_element(gates, {}, &Gate::cost) - gates.begin();
    }

    Point pastLead(const Outlet& outlet) const {
        const Portal& portal = outlet.portal;
        if (!m_bore.square)
            return portal.at + portal.out * (outlet.inLine ? 1 : m_bore.lead());
        const Point out = squared(portal.out);
        const double wall = dot(portal.at, out) - offGrid(m_bore.width);
        return portal.at + out * (std::ceil(wall + (outlet.inLine ? 0.3 : m_bore.lead() - 0.05)) - wall);
    }

    Gate gateOf(const Outlet& outlet, double sense) {
        const Point at = pastLead(outlet);
        return {at, outlet.portal.out * sense,
                outlet.cost + m_tolls.along({outlet.portal.at, at}, {outlet.host}) + m_tolls.at(at) - 1};
    }

    /// What a straight line between two outlets costs at the least, if they face each other.
    std::optional<double> leastStraight(const Outlet& start, const Outlet& end) const {
        const Point span = end.portal.at - start.portal.at;
        const double leaves = dot(unit(span), start.portal.out);
        const double arrives = dot(-unit(span), end.portal.out);
        if (length(span) < 0.3 || std::min(leaves, arrives) < mostSlant ||
            (m_bore.square && std::min(std::abs(span.x), std::abs(span.y)) > 0.002))
            return std::nullopt;
        return start.cost + end.cost + length(span) + costOfSlant * (2 - leaves - arrives);
    }

    /// The lattice cannot find a way that is shorter than its two leads.
    std::optional<Course> straightCourse(double& cheapest) {
        std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
        for (std::size_t i = 0; i < m_starts.size(); ++i)
            for (std::size_t j = 0; j < m_ends.size(); ++j)
                if (const auto least = leastStraight(m_starts[i], m_ends[j]))
                    pairs.emplace_back(*least, i, j);
        std::ranges::sort(pairs);
        constexpr std::size_t mostTried = 60;
        pairs.resize(std::min(pairs.size(), mostTried));
        std::optional<Course> best;
        for (const auto& [least, i, j] : pairs) {
            if (least >= cheapest)
                break;
            const Polyline line{m_starts[i].portal.at, m_ends[j].portal.at};
            if (const double cost = least - length(line) + costOf(line, m_starts[i], m_ends[j]);
                cost < cheapest) {
                cheapest = cost;
                best = Course{i, j, line};
            }
        }
        return best;
    }

    /// Of any stretch of a passage between these outlets. Close to each, its host is no obstacle.
    double costOf(const Polyline& line, const Outlet& start, const Outlet& end) {
        const Polyline points = resampled(line, 0.5);
        double sum = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Point point = between(points[i - 1], points[i], 0.5);
            Things spared;
            for (const Outlet* outlet : {&start, &end})
                if (distance(point, outlet->portal.at) < m_bore.lead() + 0.3 && outlet->host != Id::None)
                    spared.insert(outlet->host);
            sum += m_tolls.at(point, spared);
        }
        return sum * length(line) / static_cast<double>(points.size() - 1);
    }

    Polyline squareLine(const Outlet& start, Polyline line, const Outlet& end) const {
        const auto inLineWith = [](const Portal& portal, Point point) {
            return portal.at + squared(portal.out) * dot(point - portal.at, squared(portal.out));
        };
        if (line.empty())
            line = {pastLead(start), {pastLead(start).x, pastLead(end).y}, pastLead(end)};
        // An outlet off the grid is led to as if it were on it, and then its stretch is shifted across.
        line.insert(line.begin(), line.front() - squared(start.portal.out) * 0.25);
        line.push_back(line.back() - squared(end.portal.out) * 0.25);
        line = simplified(line, 0.001);
        if (line.size() == 2)
            line.insert(line.begin() + 1, 2, between(line[0], line[1], 0.5));
        line[1] = inLineWith(start.portal, line[1]);
        line[line.size() - 2] = inLineWith(end.portal, line[line.size() - 2]);
        line.front() = start.portal.at;
        line.back() = end.portal.at;
        return simplified(line, 0.001);
    }

    /// Drops each corner that the tunnel is no dearer without, unless that makes it turn sharply.
    Polyline smoothLine(const Outlet& start, Polyline line, const Outlet& end) {
        line.resize(std::max<std::size_t>(line.size(), 2));
        line.front() = pastLead(start);
        line.back() = pastLead(end);
        line.insert(line.begin(), {start.portal.at - start.portal.out, start.portal.at});
        line.insert(line.end(), {end.portal.at, end.portal.at - end.portal.out});
        const auto straightness = [](Point a, Point b, Point c) { return dot(unit(b - a), unit(c - b)); };
        for (bool dropped = true; std::exchange(dropped, false);)
            for (std::size_t i = 2; i + 2 < line.size(); ++i) {
                // A corner that crowds the next one is an artefact of the lattice.
                const bool crowded =
                    std::min(distance(line[i], line[i - 1]), distance(line[i], line[i + 1])) < 0.9;
                const auto turnsGently = [&](Point outer, Point corner, Point inner, bool atWall) {
                    return straightness(outer, corner, inner) >
                           std::min(atWall ? 0.85 : (crowded ? -0.2 : 0.35),
                                    straightness(outer, corner, line[i]) - 1e-9);
                };
                if (!turnsGently(line[i - 2], line[i - 1], line[i + 1], i == 2) ||
                    !turnsGently(line[i + 2], line[i + 1], line[i - 1], i + 3 == line.size()) ||
                    (!crowded && costOf({line[i - 1], line[i + 1]}, start, end) >
                                     costOf({line[i - 1], line[i], line[i + 1]}, start, end) + 0.01))
                    continue;
                line.erase(line.begin() + static_cast<std::ptrdiff_t>(i));
                dropped = true;
            }
        return bevelled({line.begin() + 1, line.end() - 1});
    }

    Tolls& m_tolls;
    const Bore& m_bore;
    const std::vector<Outlet>& m_starts;
    const std::vector<Outlet>& m_ends;
};

} // namespace

bool isFurnished(const Map& map, Id space, const Portal& leaving) {
    const Footprint inside(Room{{band(leaving.at, leaving.at - leaving.out * 0.9, leaving.width - 0.2)}});
    return std::ranges::any_of(
        map.near<Feature>(map.space(space).level, inside.box), [&](const Feature* feature) {
            const SymbolEntry* entry = feature->symbol() ? findSymbol(feature->symbol()->name) : nullptr;
            return feature->space == space && !std::holds_alternative<Label>(feature->form) &&
                   !(entry && entry->flat) &&
                   comeWithin(inside, Footprint(Room{groundOf(feature->form)}), 0.01);
        });
}

std::vector<Outlet> outletsOf(const Map& map, const Space& space, const Bore& bore, Point wanted,
                              double pull) {
    const Region outline = outlineOf(space);
    std::vector<Outlet> outlets =
        bore.square ? squareOutlets({outline.front()}, bore.width) : roughOutlets(space, outline, bore.width);
    if (outlets.empty())
        outlets.push_back({wallPortal(space, wanted, bore.width)});
    for (Outlet& outlet : outlets) {
        outlet.host = space.id;
        outlet.cost += pull * distance(outlet.portal.at, wanted) +
                       (isFurnished(map, space.id, outlet.portal) ? costOfFurniture : 0);
    }
    return outlets;
}

Course findCourse(Tolls& tolls, const std::vector<Outlet>& starts, const std::vector<Outlet>& ends) {
    return Wayfinder(tolls, starts, ends).find();
}

std::optional<Portal> wayThroughSharedWall(const Map& map, const Space& a, const Space& b, double width,
                                           Point wanted) {
    const Region own = outlineOf(a);
    const Region other = outlineOf(b);
    std::vector<Outlet> outlets = outletsOf(map, a, {.width = width, .square = true}, wanted, 1);
    std::erase_if(outlets, [&](const Outlet& outlet) {
        const Portal& portal = outlet.portal;
        return contains(other, portal.at - portal.out * 0.1) ||
               !std::ranges::all_of(std::array{-0.48, 0.48}, [&](double side) {
                   const Point beyond = portal.at + rightOf(portal.out) * (side * width) + portal.out * 0.3;
                   return contains(other, beyond) && !contains(own, beyond);
               });
    });
    return outlets.empty() ? std::nullopt
                           : std::optional(std::ranges::min(outlets, {}, &Outlet::cost).portal);
}

} // namespace pipdelve
