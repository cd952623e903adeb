#include "core/scenes/stage.h"

#include "core/floorplan/floor.h"
#include "core/floorplan/frames.h"
#include "core/floorplan/hollows.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

// In squares.
constexpr double besideAWall = 0.07; ///< half the pen, and a hair
constexpr double besideAThing = 0.03;
constexpr double roomToPass = 0.55;
constexpr double mostCovered = 0.32; ///< of the floor
constexpr double roomyEnough = 36;   ///< square squares, in which a number always finds a gap

Portal onTheWall(const Region& floor, const Portal& leaving) {
    const Point from = leaving.at + leaving.out * 0.6;
    const std::vector<double> hits = crossings(from, from - leaving.out * (longestStub + 1), floor);
    const bool beside = hits.empty() || contains(floor, from);
    return {beside ? leaving.at : from - leaving.out * ((longestStub + 1) * hits.front()), leaving.out,
            leaving.width};
}

} // namespace

Point halfOf(const Symbol& symbol) {
    const Point size = findSymbol(symbol.name)->footprint;
    return Point{size.x * symbol.length, size.y * symbol.breadth} * (symbol.size / 2);
}

Ring doorwayOf(const Region& floor, const Portal& leaving) {
    const Point wall = onTheWall(floor, leaving).at;
    // A cave's wall may lie on either side of its way.
    const auto [inner, outer] =
        dot(wall - leaving.at, leaving.out) < 0 ? std::pair(wall, leaving.at) : std::pair(leaving.at, wall);
    return band(outer + leaving.out * 0.1, inner - leaving.out * doorwayDepth, leaving.width - 0.02);
}

Stage::Stage(const Map& map, Id space, Random& random, const std::optional<Box>& within)
    : m_random(&random), m_look(map.space(space).look), m_floor(bareFloor(map.space(space))) {
    const Space& own = map.space(space);
    for (Ring& ring : m_floor) {
        if (rough())
            ring = simplifiedRing(ring, 0.03);
        m_edges.push_back(unrolled(ring));
    }
    std::ranges::stable_sort(m_floor, {}, [](const Ring& ring) { return -area(ring); });
    const Region ground = within ? intersected(m_floor, {rectangle(*within)}) : m_floor;
    m_size = area(ground);
    m_box = bounds(ground);
    m_heart = m_box.centre();
    if (!ground.empty() && (rough() || !contains(ground, m_heart)))
        m_heart = heartOf(ground);

    std::vector<Portal> ways;
    for (const Link& link : map.of<Link>(space))
        ways.push_back(link.from(space));
    for (const Exit& exit : map.of<Exit>(space))
        if (exit.kind != ExitKind::Crack)
            ways.insert(exit.kind == ExitKind::Entrance ? ways.begin() : ways.end(), exit.portal);
    for (const Portal& way : ways) {
        m_ways.push_back(onTheWall(m_floor, way));
        m_doorways.emplace_back(Room{{doorwayOf(m_floor, way)}});
    }
    // In a cave a door may hang some way from its link.
    for (const Link& link : rough() ? map.of<Link>(space) : std::vector<Link>())
        if (const std::optional<Portal> frame = frameOf(map, link)) {
            const Point depth = frame->out * doorwayDepth;
            m_doorways.emplace_back(Room{{band(frame->at - depth, frame->at + depth, frame->width)}});
        }
    if (!m_ways.empty())
        axis = rough() ? unit(m_heart - m_ways.front().at) : squared(-m_ways.front().out);
    if (const Passage* passage = own.passage()) {
        const auto isBlind = [&](End end) {
            return !linkAt(map, {space, end}) && !exitAt(map, {space, end});
        };
        const End start = isBlind(End::First) && !isBlind(End::Last) ? End::Last : End::First;
        m_walk = rough() ? rounded(passage->from(start), passage->width) : passage->from(start);
        m_blind = isBlind(opposite(start));
        m_heart = within ? m_heart : heartOf(own.shape);
    }
    findWalls(outlineOf(own));
    // A floor that crosses over this one would hide what is put there.
    for (const Space* other : map.near<Space>(own.level, bounds(own.shape)))
        if (other->id != space && (other->passage() || own.passage() || own.yard) &&
            !areLinked(map, space, other->id) && !liesAbove(own, *other))
            m_taken.emplace_back(other->shape);
    for (const Feature* feature : map.near<Feature>(own.level, bounds(m_floor)))
        if (!feature->tracing && !isCover(feature->form) && !feature->window() &&
            (feature->space == space || feature->byHand))
            take(m_found.emplace_back(feature->form));
    if (own.key && !own.key->numberAt && !within && m_size < roomyEnough)
        findPlacesForNumber(own);
}

void Stage::findWalls(const Region& outline) {
    const double straightEnough = rough() ? 0.72 : 0.9; // the cosine of a turn
    for (const Ring& whole : outline) {
        const Ring ring = simplifiedRing(whole, rough() ? 0.35 : 0.002);
        const std::size_t n = ring.size();
        const auto wayFrom = [&](std::size_t i) { return unit(ring[(i + 1) % n] - ring[i % n]); };
        const auto turnsAt = [&](std::size_t i) {
            return dot(wayFrom(i + n - 1), wayFrom(i)) < straightEnough;
        };
        std::size_t first = 0;
        while (first < n && !turnsAt(first))
            ++first;
        for (std::size_t i = first; i < first + n; ++i) {
            if (i == first || turnsAt(i))
                m_walls.push_back({ring[i % n]});
            m_walls.back().push_back(ring[(i + 1) % n]);
            if (cross(wayFrom(i + n - 1), wayFrom(i)) > 0.5 && m_box.grown(0.5).contains(ring[i % n]))
                m_nooks.push_back({ring[i % n], unit(rightOf(wayFrom(i + n - 1) + wayFrom(i)))});
        }
    }
}

void Stage::findPlacesForNumber(const Space& own) {
    constexpr double high = 0.72;
    const Point middle = bounds(own.shape).centre();
    const int reach = static_cast<int>(m_box.longerSide());
    Polyline places = m_walk.empty() ? Polyline() : resampled(m_walk, 0.5);
    for (int row = -reach; m_walk.empty() && row <= reach; ++row)
        for (int column = -reach; column <= reach; ++column)
            places.push_back(middle + Point{column * 0.5, row * 0.5});
    std::erase_if(places, [&](Point place) {
        return !m_box.contains(place) || !contains(m_floor, place) || distanceToWays(place) < 0.4;
    });
    // Room for two digits, or else for one.
    for (const Point aside : {Point{0.2, 0}, Point{0.02, 0}}) {
        for (const Point place : places)
            if (const Footprint print({place - aside, place + aside}, high);
                nearestOnWall(m_floor, place).distance > aside.x + high / 2 + besideAWall &&
                std::ranges::none_of(
                    m_taken, [&](const Footprint& other) { return comeWithin(print, other, besideAThing); }))
                m_forNumber.push_back(print);
        if (!m_forNumber.empty())
            return;
    }
}

double Stage::distanceToWays(Point point) const {
    double nearest = 100;
    for (const Portal& way : m_ways)
        nearest = std::min(nearest, distance(point, way.at) - way.width / 2);
    return nearest;
}

std::optional<Point> Stage::wallFrom(Point from, Point way) const {
    const Point far = way * (2 * bounds(m_floor.front()).longerSide() + 1);
    const std::vector<double> hits = crossings(from, from + far, m_floor);
    return hits.empty() ? std::nullopt : std::optional(from + far * hits.front());
}

bool Stage::isOffTheWalls(const Symbol& symbol) const {
    if (!m_box.contains(symbol.at) || !contains(m_floor, symbol.at))
        return false;
    const double room = nearestOnWall(m_floor, symbol.at).distance - besideAWall;
    const Point half = halfOf(symbol);
    if (room >= length(half) || room < std::min(half.x, half.y) - 1e-6)
        return room >= length(half);
    const Ring ground = groundOf(symbol).front();
    const Polyline edge = unrolled(ground);
    return std::ranges::none_of(m_edges, [&](const Polyline& wall) {
        return comeWithin(edge, wall, besideAWall - 0.005) || contains(ground, wall.front());
    });
}

bool Stage::isOutOfDoorways(const Footprint& print) const {
    return std::ranges::none_of(m_doorways,
                                [&](const Footprint& way) { return comeWithin(print, way, 0.005); });
}

bool Stage::isClear(const Footprint& print) const {
    return isOutOfDoorways(print) && std::ranges::none_of(m_taken, [&](const Footprint& other) {
               return comeWithin(print, other, besideAThing);
           });
}

bool Stage::stopsTheWay(const Symbol& symbol) const {
    const Point half = halfOf(symbol);
    const auto extent = [&](Point way) {
        return half.x * std::abs(dot(way, symbol.way)) + half.y * std::abs(cross(way, symbol.way));
    };
    const auto gapTo = [&](Point way) {
        const double far = extent(way) + 2 * roomToPass;
        const std::vector<double> hits = crossings(symbol.at, symbol.at + way * far, m_floor);
        return (hits.empty() ? 1 : hits.front()) * far - extent(way);
    };
    for (const double turn : {0, 45, 90, 135}) {
        const Point across = turned(symbol.way, turn);
        const Point along = rightOf(across);
        const double left = gapTo(-across);
        const double right = gapTo(across);
        // With a wall before or behind it as well, it stands in a niche.
        if (std::max(left, right) > 1.9 * roomToPass || std::min(gapTo(along), gapTo(-along)) < roomToPass)
            continue;
        const Point side = left > right ? -across : across;
        const Footprint gap(
            Room{{band(symbol.at + side * (extent(side) + 0.1),
                       symbol.at + side * (extent(side) + roomToPass), 2 * (extent(along) + roomToPass))}});
        if (std::max(left, right) < roomToPass ||
            std::ranges::any_of(m_standing,
                                [&](const Footprint& other) { return comeWithin(gap, other, 0.005); }))
            return true;
    }
    return false;
}

bool Stage::fits(const Symbol& symbol) const {
    if (!m_box.contains(symbol.at))
        return false;
    const Footprint print(Room{groundOf(symbol)});
    const auto isCovered = [&](const Footprint& place) { return comeWithin(print, place, besideAThing); };
    return isClear(print) && isOffTheWalls(symbol) &&
           (findSymbol(symbol.name)->flat || !stopsTheWay(symbol)) &&
           (m_forNumber.empty() || !std::ranges::all_of(m_forNumber, isCovered));
}

bool Stage::canBeWalkedRound(const Symbol& symbol) const {
    const Footprint print(Room{groundOf(symbol)});
    return std::ranges::none_of(
        m_standing, [&](const Footprint& other) { return comeWithin(print, other, roomToPass / 2); });
}

bool Stage::isCrowded() const {
    return m_covered > m_size * mostCovered;
}

bool Stage::holds(const std::function<bool(const Form&)>& test) const {
    return std::ranges::any_of(m_found, test) || std::ranges::any_of(m_made, test, &Made::form);
}

void Stage::take(const Form& form) {
    if (const auto* patch = std::get_if<Patch>(&form); patch && patch->shallow)
        return;
    const auto* patch = std::get_if<Patch>(&form);
    const auto* barrier = std::get_if<Barrier>(&form);
    if (patch && patch->kind == PatchKind::Dais) {
        // Things stand on it or before it, and not on its step.
        for (const Ring& ring : offset(patch->outline, -0.1, Corners::Sharp))
            for (const Polyline& step : linesWithin({unrolled(ring)}, offset(m_floor, -0.25, Corners::Sharp)))
                m_taken.emplace_back(step, 0.2);
    } else if (isHollow(form)) {
        const Region wet = intersected(hollowOf(form), m_floor);
        m_hollows = united(m_hollows, wet);
        m_taken.emplace_back(Room{wet});
    } else if (barrier) {
        const double width = barrier->hasWidth() ? barrier->width : (rough() ? 0.7 : 0.3);
        const Region flight = stroked(barrier->line, rough() ? 3 : 2, Corners::Sharp);
        m_taken.push_back(barrier->kind == BarrierKind::Steps ? Footprint(Room{flight})
                                                              : Footprint(barrier->line, width));
    } else {
        const Region ground = groundOf(form);
        m_taken.emplace_back(Room{ground});
        if (std::holds_alternative<Symbol>(form) && m_box.contains(centreOf(form)))
            m_covered += area(ground);
        if (const auto* symbol = std::get_if<Symbol>(&form);
            symbol && !(findSymbol(symbol->name) && findSymbol(symbol->name)->flat))
            m_standing.push_back(m_taken.back());
        std::erase_if(m_forNumber, [&](const Footprint& place) {
            return comeWithin(m_taken.back(), place, besideAThing);
        });
    }
}

void Stage::add(const Form& form) {
    Form kept = transformed(form, {});
    if (auto* symbol = std::get_if<Symbol>(&kept))
        symbol->way = tidy(symbol->way);
    const auto* symbol = std::get_if<Symbol>(&kept);
    m_made.push_back({kept, hidden || (symbol && startsHidden(symbol->name)), fixture});
    take(kept);
}

} // namespace pipdelve
