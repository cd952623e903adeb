#include "core/export/vtt_walls.h"

#include "core/edit/clearance.h"
#include "core/geometry/clipping.h"
#include "core/render/inker.h"

namespace pipdelve {
namespace {

/// About the width of a rough wall's ink, and much less for masonry.
constexpr double roughTolerance = 0.125;
constexpr double dressedTolerance = 0.03;
/// Foundry thins out anything shorter.
constexpr double shortestSegment = 0.3;
constexpr double touching = 0.035;

/// The fewest of the line's points that stay within the tolerance, avoiding short segments. simplified() is
/// quicker, but keeps more.
Polyline coarsened(const Polyline& line, double tolerance) {
    constexpr std::size_t farthest = 40;
    std::vector<int> cost(line.size(), 0);
    std::vector<std::size_t> before(line.size(), 0);
    for (std::size_t to = 1; to < line.size(); ++to) {
        cost[to] = std::numeric_limits<int>::max();
        for (std::size_t from = to - std::min(to, farthest); from < to; ++from) {
            const int total = cost[from] + (distance(line[from], line[to]) < shortestSegment ? 3 : 1);
            const auto isNear = [&](Point point) {
                return distance(point, nearestOnSegment(line[from], line[to], point)) < tolerance;
            };
            if (total < cost[to] && std::all_of(&line[from + 1], &line[to], isNear)) {
                cost[to] = total;
                before[to] = from;
            }
        }
    }
    Polyline few{line.back()};
    for (std::size_t at = line.size() - 1; at > 0; at = before[at])
        few.push_back(line[before[at]]);
    return reversed(few);
}

/// Simplifies a wall, but keeps it passing through each point at which a door or another wall meets it.
Polyline pinned(const Polyline& wall, const Polyline& pins, bool rough) {
    std::vector<std::tuple<std::size_t, double, double, double>> cuts;
    for (const Point pin : pins)
        if (const Spot spot = nearestOnLine(wall, pin); spot.distance < touching &&
                                                        distance(pin, wall.front()) > touching &&
                                                        distance(pin, wall.back()) > touching)
            cuts.emplace_back(spot.segment, distance(wall[spot.segment], spot.at), pin.x, pin.y);
    std::ranges::sort(cuts);
    cuts.emplace_back(wall.size() - 2, 0, wall.back().x, wall.back().y);
    Polyline whole{wall.front()};
    std::size_t next = 1;
    for (const auto& [segment, along, x, y] : cuts) {
        Polyline part{whole.back()};
        for (; next <= segment; ++next)
            part.push_back(wall[next]);
        part.push_back({x, y});
        part = coarsened(part, rough ? roughTolerance : dressedTolerance);
        whole.insert(whole.end(), part.begin() + 1, part.end());
    }
    return whole;
}

/// Joins lines whose ends touch. Every wall has its floor on the right, so an end meets a start.
std::vector<Polyline> chained(std::vector<Polyline> lines) {
    std::multimap<double, std::size_t> starts;
    for (std::size_t i = 0; i < lines.size(); ++i)
        starts.emplace(lines[i].front().x, i);
    for (Polyline& line : lines)
        while (!line.empty()) {
            const Point end = line.back();
            if (distance(line.front(), end) < touching && length(line) > 4 * touching) {
                line.back() = line.front();
                break;
            }
            const auto last = starts.upper_bound(end.x + touching);
            const auto next =
                std::find_if(starts.lower_bound(end.x - touching), last, [&](const auto& start) {
                    const Polyline& other = lines[start.second];
                    return &other != &line && !other.empty() && other.front() != other.back() &&
                           distance(other.front(), end) < touching;
                });
            if (next == last)
                break;
            const Polyline more = std::exchange(lines[next->second], {});
            line.insert(line.end(), more.begin() + 1, more.end());
            starts.erase(next);
        }
    for (Polyline& line : lines)
        line = line.empty() ? line : simplified(line, 0.002);
    std::erase_if(lines, [](const Polyline& line) { return length(line) < 0.01; });
    return lines;
}

std::optional<Polyline> obstacleIn(const Feature& feature) {
    if (const auto* wall = std::get_if<Barrier>(&feature.form); wall && wall->kind == BarrierKind::Wall)
        return wall->line;
    const Symbol* symbol = feature.symbol();
    if (!symbol || (symbol->name != "pillar" && symbol->name != "square-pillar"))
        return std::nullopt;
    const Ring ring = symbol->name == "pillar" ? ellipse({}, 0.3, 0.3, symbol->size < 1 ? 4 : 6)
                                               : rectangle(Box::around({}, 0.25));
    return unrolled(transformed(ring, Transform::placing(symbol->at, symbol->way, symbol->size)));
}

} // namespace

FlatLevel flattened(const Map& map, Id level) {
    FlatLevel flat;
    Inker inker{Style()};
    std::map<Id, std::vector<Polyline>> walls;
    std::map<Id, Polyline> pins;
    for (const Space* space : map.on<Space>(level)) {
        Walls own = inker.wallsOf(map, *space);
        // The open air before an entrance has no walls of its own to keep in a way that passes under it.
        for (const Polyline& wall : own.underneath)
            if (Rock(map, level).isBeforeEntrance({wall, 0}))
                flat.straightened.push_back(own.seen.emplace_back(wall));
        flat.hasCrossings =
            flat.hasCrossings ||
            std::ranges::any_of(own.underneath, [](const Polyline& line) { return length(line) > 0.5; });
        for (const Polyline& wall : own.seen)
            if (wall.front() != wall.back())
                pins[space->id].insert(pins[space->id].end(), {wall.front(), wall.back()});
        walls[space->id] = std::move(own.seen);
        for (const auto& [door, frame] : inker.doorsOf(map, *space))
            if (door.type != DoorType::Doorway) {
                flat.doors.push_back({{tidy(frame[0]), tidy(frame[1])}, door.type == DoorType::Portcullis});
                pins[space->id].insert(pins[space->id].end(), {tidy(frame[0]), tidy(frame[1])});
            }
    }
    for (const auto& [id, own] : walls) {
        Polyline near;
        for (const Space* other : map.near<Space>(level, bounds(own).grown(inkReach)))
            near.insert(near.end(), pins[other->id].begin(), pins[other->id].end());
        const bool rough = map.space(id).look == Look::Rough;
        for (const Polyline& wall : own) {
            flat.walls.push_back(pinned(wall, near, rough));
            if (rough)
                flat.straightened.push_back(flat.walls.back());
        }
    }
    flat.walls = chained(std::move(flat.walls));
    for (const Feature* feature : map.on<Feature>(level))
        if (const auto obstacle = obstacleIn(*feature))
            flat.walls.push_back(*obstacle);
    return flat;
}

} // namespace pipdelve
