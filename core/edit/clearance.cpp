#include "core/edit/clearance.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

/// How far from a space's own bounds its exits can lie.
constexpr double exitReach = 12;

bool encloses(const Footprint& outer, const Footprint& inner) {
    return outer.solid && std::ranges::any_of(inner.lines, [&](const Polyline& line) {
               return contains(outer.lines, line.front());
           });
}

} // namespace

Footprint::Footprint(const Polyline& line, double width)
    : lines{line}, radius(width / 2), box(bounds(line).grown(width / 2)) {}

Footprint::Footprint(const Shape& shape) : solid(std::holds_alternative<Room>(shape)) {
    if (const auto* passage = std::get_if<Passage>(&shape)) {
        *this = Footprint(passage->line, passage->width);
        if (const Ring walls = passage->swells() ? passage->walls() : Ring(); area(walls) > 0) {
            *this = Footprint(Room{{walls}});
            return;
        }
        if (!runsSquare(passage->line) || length(passage->line) < 0.01)
            return;
        // A corridor has flat ends and sharp corners, and others may stand a whole square from those.
        const Region outline = passage->line.size() == 2
                                   ? Region{band(passage->line[0], passage->line[1], passage->width)}
                                   : stroked(passage->line, passage->width, Corners::Sharp);
        if (!outline.empty())
            *this = Footprint(Room{outline});
        return;
    }
    // A room's pillars and courtyards are not free rock.
    for (const Ring& ring : std::get<Room>(shape).outline)
        if (area(ring) > 0)
            lines.push_back(unrolled(ring));
    box = bounds(lines);
}

double Footprint::distanceTo(Point point) const {
    double nearest = std::numeric_limits<double>::max();
    for (const Polyline& line : lines)
        nearest = std::min(nearest, line.size() > 1 ? nearestOnLine(line, point).distance
                                                    : distance(line.front(), point));
    return solid && contains(lines, point) ? -nearest : nearest - radius;
}

bool comeWithin(const Footprint& a, const Footprint& b, double gap) {
    if (!a.box.grown(std::max(gap, 0.0)).touches(b.box))
        return false;
    for (const Polyline& first : a.lines)
        for (const Polyline& second : b.lines)
            if (comeWithin(first, second, a.radius + b.radius + gap))
                return true;
    return encloses(a, b) || encloses(b, a);
}

Rock::Rock(const Map& map, Id level, const Run* run)
    : m_map(map), m_level(level), m_frame(run ? run->frame : std::nullopt) {
    for (const Run& other : map.all<Run>())
        if (other.reserved && other.level == level && !(run && run->id == other.id))
            m_reserved.emplace_back(*other.reserved);
    for (const Exit* mouth : map.mouthsOn(level))
        m_outside.emplace_back(Room{{run ? countryBefore(mouth->portal) : groundBefore(mouth->portal)}});
}

Id Rock::spaceNear(const Footprint& print, double gap, const std::vector<Id>& ignored) const {
    for (const Space* space : m_map.near<Space>(m_level, print.box.grown(gap + 1)))
        if (std::ranges::find(ignored, space->id) == ignored.end() &&
            comeWithin(print, Footprint(space->shape), gap))
            return space->id;
    return Id::None;
}

bool Rock::isFree(const Footprint& print, double gap, const std::vector<Id>& ignored) const {
    if (!isInFrame(print) || spaceNear(print, gap, ignored) != Id::None)
        return false;
    if (std::ranges::any_of(m_reserved,
                            [&](const Footprint& taken) { return comeWithin(print, taken, gap); }))
        return false;
    const auto counts = [&](Id space) { return std::ranges::find(ignored, space) == ignored.end(); };
    // Cracks, and the stubs between two rooms, belong to no outline.
    for (const Space* space : m_map.near<Space>(m_level, print.box.grown(longestStub + gap + 1)))
        for (const Id id : m_map.attachedTo(space->id)) {
            if (const Exit* crack = m_map.find<Exit>(id);
                crack && crack->kind == ExitKind::Crack && counts(space->id) &&
                comeWithin(print,
                           {{crack->portal.at, crack->portal.at + crack->portal.out * crackDepth}, 0.1},
                           gap * 0.7))
                return false;
            const Link* link = m_map.find<Link>(id);
            if (!link || link->a.end != End::Wall || link->b.end != End::Wall || !counts(link->a.space) ||
                !counts(link->b.space))
                continue;
            const Point reach = link->portal.out * 0.5;
            if (comeWithin(print, {{link->portal.at - reach, link->portal.at + reach}, link->portal.width},
                           gap))
                return false;
        }
    return !isBeforeEntrance(print);
}

bool Rock::isBeforeEntrance(const Footprint& print) const {
    return std::ranges::any_of(m_outside,
                               [&](const Footprint& open) { return comeWithin(print, open, 0.3); });
}

bool Rock::blocksExit(const Footprint& print, double depth, Id own) const {
    for (const Space* space : m_map.near<Space>(m_level, print.box.grown(exitReach + depth)))
        for (const Id id : m_map.attachedTo(space->id)) {
            const Exit* exit = m_map.find<Exit>(id);
            if (!exit || exit->kind != ExitKind::Open || id == own)
                continue;
            const Portal& portal = exit->portal;
            if (comeWithin(print, {{portal.at + portal.out, portal.at + portal.out * depth}, portal.width},
                           wallOfRock))
                return true;
        }
    return false;
}

} // namespace pipdelve
