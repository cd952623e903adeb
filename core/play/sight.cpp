#include "core/play/sight.h"

#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/play/rays.h"
#include "core/play/tokens.h"

#include <numbers>
#include <set>

namespace pipdelve {
namespace {

/// Slivers below this, in square squares, are not worth knowing.
constexpr double leastGlimpse = 0.02;
/// Two wedges of sight that lie side by side may miss each other by twice this, in squares.
constexpr double crack = 0.002;

/// Rays all round an eye: just beside each corner of each floor that they reach, and between any two that end
/// differently. Between two that end alike, what is seen has straight sides.
class Sweep {
public:
    Sweep(Rays& rays, const Position& eye, double reach) : m_rays(rays), m_eye(eye), m_reach(reach) {
        constexpr int spokes = 64;
        for (int i = 0; i <= spokes; ++i)
            cast(std::numbers::pi * (2.0 * i / spokes - 1));
        do {
            while (!m_unswept.empty())
                castAtCorners(m_unswept.extract(m_unswept.begin()).value());
            castBetween();
        } while (!m_unswept.empty());
    }

    Sight sight() {
        std::map<Id, Region> seen;
        for (const auto& [floor, wedges] : wedgesCrossed()) {
            const WalledFloor& walls = m_rays.wallsOf(floor);
            const Region own =
                intersected(offset(united(wedges), crack, Corners::Sharp), walls.floor->ground);
            add(seen[walls.floor->space], own);
            // Where joined floors overlap, a ray is in only one of them, but both are seen.
            for (const auto& [other, relation] : walls.neighbours)
                if (relation == Neighbour::Relation::Joined)
                    add(seen[other->space], intersected(own, other->ground));
        }
        std::erase_if(seen, [](const auto& each) { return area(each.second) <= leastGlimpse; });
        return seen;
    }

private:
    static void add(Region& region, const Region& more) {
        if (!more.empty())
            region = region.empty() ? more : united(region, more);
    }

    /// For each floor, the ground that neighbouring rays cross in it.
    std::map<Id, Region> wedgesCrossed() const {
        struct Wedge {
            Polyline near;
            Polyline far;
        };
        // A ray may cross a floor more than once.
        using Crossing = std::pair<Id, int>;
        std::map<Id, Region> wedges;
        std::map<Crossing, Wedge> open;
        const auto closeAll = [&] {
            for (auto& [crossing, wedge] : open) {
                wedge.far.insert(wedge.far.end(), wedge.near.rbegin(), wedge.near.rend());
                wedges[crossing.first].push_back(std::move(wedge.far));
            }
        };
        for (const auto& [angle, ray] : m_cast) {
            std::map<Crossing, Wedge> goingOn;
            double from = 0;
            for (const Rays::Leg& leg : ray.legs) {
                Crossing crossing{leg.floor, 0};
                while (goingOn.contains(crossing))
                    ++crossing.second;
                auto old = open.extract(crossing);
                Wedge& wedge = old ? goingOn.insert(std::move(old)).position->second : goingOn[crossing];
                // It begins a little early, so that it leaves no crack.
                wedge.near.push_back(m_eye.at + wayAt(angle) * std::max(0.0, from - 0.01));
                wedge.far.push_back(m_eye.at + wayAt(angle) * leg.until);
                from = leg.until;
            }
            closeAll();
            open = std::move(goingOn);
        }
        closeAll();
        return wedges;
    }

    static Point wayAt(double angle) { return {std::cos(angle), std::sin(angle)}; }

    void cast(double angle) {
        if (std::abs(angle) > std::numbers::pi)
            return;
        for (const Rays::Leg& leg : (m_cast[angle] = m_rays.cast(m_eye, wayAt(angle), m_reach)).legs)
            if (m_reached.insert(leg.floor).second)
                m_unswept.insert(leg.floor);
    }

    void castAtCorners(Id floor) {
        for (const Point corner : m_rays.cornersOf(floor))
            if (distance(corner, m_eye.at) < m_reach)
                for (const double aside : {-hair, hair})
                    cast(std::atan2(corner.y - m_eye.at.y, corner.x - m_eye.at.x) + aside);
    }

    void castBetween() {
        const auto alike = [](const Rays::Leg& a, const Rays::Leg& b) {
            return a.floor == b.floor && a.edge == b.edge;
        };
        for (auto ray = m_cast.begin(); std::next(ray) != m_cast.end();) {
            const auto next = std::next(ray);
            if (next->first - ray->first > 3 * hair &&
                !std::ranges::equal(ray->second.legs, next->second.legs, alike))
                cast((ray->first + next->first) / 2);
            else
                ++ray;
        }
    }

    static constexpr double hair = 2e-5; ///< radians

    Rays& m_rays;
    Position m_eye;
    double m_reach;
    std::map<double, Rays::Ray> m_cast;
    std::set<Id> m_reached;
    std::set<Id> m_unswept;
};

/// The bearer's block, and those up to so many steps from it.
Region blocksLit(Point at, int arenas) {
    Region blocks;
    for (int row = 1 - arenas; row < arenas; ++row) {
        const double across = arenas - std::abs(row) - 0.5;
        const Point middle = Block::at(at).centre() + Point{0, 1.0 * row * blockSquares};
        const Point half = Point{across, 0.5} * blockSquares;
        blocks.push_back(rectangle({middle - half, middle + half}));
    }
    return united(blocks);
}

void addLit(const Map& map, const Position& from, int arenas, const Sight& reached, Sight& lit) {
    const Region blocks = blocksLit(from.at, arenas);
    const Region disc{circle(from.at, arenas * feetToAnArena / map.settings().feetPerSquare)};
    const auto isOfBlocks = [&](Id floor) { return map.find<Space>(floor) && isPiece(map.space(floor)); };
    for (const auto& [space, ground] : reached)
        lit[space] = united(lit[space],
                            intersected(ground, isOfBlocks(from.space) && isOfBlocks(space) ? blocks : disc));
}

} // namespace

Sight sightFrom(const Map& map, const Position& eye, Id character) {
    if (isWilderness(map, eye.level)) {
        const Hex* hex = hexAt(map, eye.level, gridOf(map, eye.level).at(eye.at));
        return hex ? Sight{{hex->id, {gridOf(map, eye.level).outline(hex->at)}}} : Sight();
    }
    Rays rays(map, Rays::Kind::Sight);
    const std::optional<Position> from = rays.onFloor(eye);
    if (!from)
        return {};
    Sight sight = Sweep(rays, *from, farthestSight).sight();
    // Those who are with the party lend it their eyes, and their lights.
    const auto isHere = [&](Id token) {
        return token == character ||
               (character == Id::None && !(map.find<Token>(token) && map.get<Token>(token).position));
    };
    if (!map.game().rules.dark || (character == Id::None && map.game().seesInDark) ||
        std::ranges::any_of(map.all<Token>(),
                            [&](const Token& token) { return token.seesInDark && isHere(token.id); }))
        return sight;
    // With no light at all, they know what they can touch.
    Sight lit;
    for (const auto& [space, ground] : sight)
        lit[space] = {circle(eye.at, 0.75)};
    for (const Light& light : map.game().lights) {
        const bool carried = light.hold == Hold::Carried;
        const Token* bearer = carried ? map.find<Token>(light.bearer) : nullptr;
        const std::optional<Position> place = carried ? whereIs(map, light.bearer) : light.position;
        if (!light.shines() || (bearer && bearer->hidden && !bearer->isCharacter()))
            continue;
        if (carried && isHere(light.bearer))
            addLit(map, *from, light.arenas, sight, lit);
        else if (place && place->level == eye.level && distance(place->at, eye.at) < 2 * farthestSight)
            if (const std::optional<Position> source = rays.onFloor(*place))
                addLit(map, *source, light.arenas, Sweep(rays, *source, farthestSight).sight(), lit);
    }
    for (auto& [space, ground] : sight)
        ground = intersected(ground, lit[space]);
    std::erase_if(sight, [](const auto& each) { return area(each.second) <= leastGlimpse; });
    return sight;
}

Sight partySight(const Map& map) {
    Sight all = map.game().party ? sightFrom(map, *map.game().party) : Sight();
    for (const Token& token : map.all<Token>())
        if (token.isCharacter() && token.position && !token.isDown())
            for (const auto& [space, ground] : sightFrom(map, *token.position, token.id))
                all[space] = all.contains(space) ? united(all[space], ground) : ground;
    return all;
}

bool sees(const Sight& sight, Id space, Point point) {
    return sight.contains(space) && contains(sight.at(space), point);
}

} // namespace pipdelve
