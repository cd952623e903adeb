#include "core/export/vtt_walls.h"
#include "core/base/text.h"
#include "core/floorplan/obstacles.h"
#include "core/floorplan/plan.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"
#include <map>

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

/// The points at which walls end and doors hang. Those that nearly touch become one, so no gap is left.
class Pins {
public:
    /// The pin that is already there, if there is one.
    Point add(Point point) {
        for (const Point pin : within(Box::around(point, touching)))
            if (distance(pin, point) < touching)
                return pin;
        m_byX.emplace(point.x, point.y);
        return point;
    }
    Polyline within(const Box& box) const {
        Polyline pins;
        for (auto pin = m_byX.lower_bound(box.low.x); pin != m_byX.end() && pin->first <= box.high.x; ++pin)
            if (box.contains(Point{pin->first, pin->second}))
                pins.push_back({pin->first, pin->second});
        return pins;
    }

private:
    std::multimap<double, double> m_byX;
};

/// Simplifies a wall, but keeps it passing through each point at which a door or another wall meets it.
Polyline pinned(const Polyline& wall, const Polyline& pins, bool rough) {
    std::vector<std::tuple<std::size_t, double, double, double>> cuts;
    for (const Point pin : pins)
        if (const Spot spot = nearestOnLine(wall, pin);
            spot.distance < 1.5 * touching && pin != wall.front() && pin != wall.back())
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

bool passesUnder(const WalledFloor& walls) {
    constexpr double leastShared = 0.05; // square squares
    return walls.floor->kind != Floor::Kind::Stub && !walls.floor->isUnroofed() &&
           std::ranges::any_of(walls.neighbours, [&](const Neighbour& other) {
               return other.relation == Neighbour::Relation::Above &&
                      area(intersected(walls.floor->ground, other.floor->ground)) > leastShared;
           });
}

/// Joins lines that meet. Every wall has its floor on the right, so an end meets a start.
std::vector<Polyline> chained(std::vector<Polyline> lines) {
    std::multimap<std::pair<double, double>, std::size_t> starts;
    for (std::size_t i = 0; i < lines.size(); ++i)
        starts.emplace(std::pair(lines[i].front().x, lines[i].front().y), i);
    for (Polyline& line : lines)
        while (!line.empty() && line.front() != line.back()) {
            const auto [first, last] = starts.equal_range({line.back().x, line.back().y});
            const auto next = std::find_if(first, last, [&](const auto& start) {
                const Polyline& other = lines[start.second];
                return !other.empty() && other.front() != other.back();
            });
            if (next == last)
                break;
            const Polyline more = std::exchange(lines[next->second], {});
            line.insert(line.end(), more.begin() + 1, more.end());
        }
    std::erase_if(lines, [](const Polyline& line) { return length(line) < 0.01; });
    for (Polyline& line : lines)
        line = simplified(line, 0.0005);
    return lines;
}

/// A curtain is a door, which can be drawn aside, and a rail is a window.
void addObstacle(FlatLevel& flat, const Obstacle& obstacle) {
    if (obstacle.kind != Obstacle::Kind::Curtain && obstacle.kind != Obstacle::Kind::Rail)
        return flat.walls.push_back(obstacle.line);
    const Polyline line = simplified(obstacle.line, roughTolerance);
    for (std::size_t i = 1; i < line.size(); ++i)
        flat.doors.push_back({{line[i - 1], line[i]},
                              obstacle.kind == Obstacle::Kind::Rail ? FlatLevel::Leaf::Kind::Rail
                                                                    : FlatLevel::Leaf::Kind::Curtain});
}

} // namespace

FlatLevel flattened(const Map& map, Id level) {
    FlatLevel flat;
    FloorPlan plan(map);
    Pins pins;
    std::vector<std::pair<Polyline, Look>> walls;
    for (const Space* space : map.on<Space>(level))
        for (const FloorPtr& floor : plan.floorsOf(space->id)) {
            const auto own = plan.wallsOf(floor);
            for (Polyline& wall : own->flatWalls())
                walls.emplace_back(std::move(wall), floor->look);
            for (const WallRun& run : own->runs) {
                if (!run.isWindow() || run.lie != WallRun::Lie::Top)
                    continue;
                const std::array ends{pins.add(run.line.front()), pins.add(run.line.back())};
                if (run.beyond == Id::None)
                    walls.emplace_back(run.line, floor->look);
                else if (std::ranges::count(flat.doors, std::array{ends[1], ends[0]},
                                            &FlatLevel::Leaf::frame) == 0)
                    flat.doors.push_back({ends, FlatLevel::Leaf::Kind::Window});
            }
            if (passesUnder(*own))
                flat.underpasses.insert(space->id);
            for (const DoorFrame& frame : floor->doors) {
                const auto [left, right] = jambsOf(frame.turned ? turnedBack(frame.portal) : frame.portal);
                const std::array jambs{pins.add(left), pins.add(right)};
                if (frame.drawn && frame.door.type != DoorType::Doorway && floor->isKnown(frame.portal.at) &&
                    std::ranges::find(flat.doors, jambs, &FlatLevel::Leaf::frame) == flat.doors.end())
                    flat.doors.push_back({jambs, FlatLevel::Leaf::Kind::Door, frame.way});
            }
        }
    if (const FloorPtr air = standingOf(map, level) == Standing::Ground ? plan.outdoors(level) : nullptr)
        for (Polyline& rock : plan.wallsOf(air)->flatWalls())
            walls.emplace_back(std::move(rock), Look::Rough);
    for (auto& [wall, look] : walls)
        if (wall.front() != wall.back()) {
            wall.front() = pins.add(wall.front());
            wall.back() = pins.add(wall.back());
        }
    for (const auto& [wall, look] : walls) {
        if (length(wall) < 0.01)
            continue;
        flat.walls.push_back(
            pinned(wall, pins.within(bounds(wall).grown(2 * touching)), look == Look::Rough));
        if (look == Look::Rough)
            flat.straightened.push_back(flat.walls.back());
    }
    flat.walls = chained(std::move(flat.walls));
    for (const Feature* feature : map.on<Feature>(level))
        if (const auto obstacle = obstacleOf(*feature))
            addObstacle(flat, *obstacle);
    return flat;
}

std::shared_ptr<const Drawing> inkedAlong(const FlatLevel& flat, const Drawing& drawing, const Style& style) {
    auto inked = std::make_shared<Drawing>(drawing);
    inked->add(Layer::Walls, Stroke{flat.straightened, style.wall * 1.3, style.ink});
    return inked;
}

std::vector<Lamp> lampsOn(const LevelView& shown, const Map& map) {
    constexpr QRgb flame = 0xFFFFC680;
    std::vector<Lamp> lamps;
    for (const Feature* feature : shown.map.on<Feature>(shown.level))
        if (const SymbolEntry* entry = feature->symbol() ? findSymbol(feature->symbol()->name) : nullptr;
            entry && entry->light)
            lamps.push_back({feature->symbol()->at, entry->light->feet, entry->light->colour});
    for (const Light& light : map.game().lights)
        if (light.hold == Hold::Fixed && light.shines() && light.position.level == shown.level &&
            shown.map.find<Space>(light.position.space))
            lamps.push_back({light.position.at, light.arenas * feetToAnArena, flame});
    return lamps;
}

QStringList sealedOff(const LevelView& shown, const FlatLevel& flat, const Map& map) {
    const auto marksOf = [&](std::vector<Id> spaces) {
        std::erase_if(spaces, [&](Id id) { return !map.space(id).key; });
        std::ranges::sort(spaces, {}, [&](Id id) { return map.space(id).key->number; });
        QStringList marks;
        for (const Id id : spaces)
            marks << markOf(map.space(id));
        marks.removeDuplicates();
        return marks;
    };
    QStringList ways;
    Map cut = shown.map;
    for (const Id lower : flat.underpasses) {
        std::vector<Id> ends{lower};
        if (!map.space(lower).key)
            std::ranges::transform(connectionsOf(map, lower), std::back_inserter(ends), &Connection::to);
        ways << marksOf(ends).join("–");
        for (const Link& link : shown.map.of<Link>(lower))
            cut.erase<Link>(link.id);
    }
    ways.removeAll(QString());
    ways.removeDuplicates();
    // Tokens start at the entrances, and wherever stairs arrive.
    std::vector<Id> starts = entrances(shown.map);
    for (const Feature* feature : shown.map.on<Feature>(shown.level))
        if (feature->space != Id::None && map.find<Feature>(feature->id) &&
            map.get<Feature>(feature->id).leadsTo != Id::None)
            starts.push_back(feature->space);
    const std::set<Id> walked = reachedFrom(cut, starts, Secrets::Found);
    std::vector<Id> sealed;
    for (const Id id : reachedFrom(map, starts, Secrets::Found))
        if (const Space* space = shown.map.find<Space>(id);
            space && space->level == shown.level && !walked.contains(id) && !flat.underpasses.contains(id))
            sealed.push_back(id);
    QStringList warnings;
    if (!flat.underpasses.empty())
        warnings
            << Text::tr(
                   "A tabletop is flat: where one way passes under another, the upper one's walls cut it off. That is so at: %1.")
                   .arg(ways.isEmpty() ? Text::tr("a passage") : ways.join(", "));
    if (const QStringList marks = marksOf(sealed); !marks.isEmpty())
        warnings
            << Text::tr(
                   "Tokens must be lifted into these areas, which lie behind an underpass or a secret way that is a wall here: %1.")
                   .arg(marks.join(", "));
    for (QString& warning : warnings)
        warning = joined({shown.subtitle, warning}, ": ");
    return warnings;
}

} // namespace pipdelve
