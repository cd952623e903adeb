#include "core/floorplan/walls.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

namespace {

/// What lies to either side of an edge is judged this far from it, in squares: just past all rounding.
constexpr double hair = 0.004;

/// A region near the floor, and whether it is on each side of the piece of edge that is being typed.
struct Cover {
    const Region* region = nullptr;
    Box box;
    const Floor* floor = nullptr;
    bool joined = false;
    bool inside = false;
    bool outside = false;

    bool spans() const { return inside && outside; }
};

struct Pane {
    const Feature* window = nullptr;
    Region region;
    Cover cover;
};

/// The topmost of these floors, and all that are joined to it through the others.
std::vector<const Floor*> topSheet(std::vector<const Floor*> floors) {
    std::ranges::sort(floors, {}, &Floor::height);
    auto end = floors.begin() + (floors.empty() ? 0 : 1);
    for (std::ptrdiff_t i = 0; i < end - floors.begin(); ++i)
        end = std::partition(end, floors.end(),
                             [from = floors[i]](const Floor* other) { return areJoined(*from, *other); });
    floors.erase(end, floors.end());
    return floors;
}

class Tracer {
public:
    Tracer(WalledFloor& walls, const std::vector<const Feature*>& windows)
        : m_floor(*walls.floor), m_runs(walls.runs), m_doors(m_floor.doors),
          m_unwalled{&m_floor.unwalled, bounds(m_floor.unwalled)},
          m_cliff{&m_floor.cliff, bounds(m_floor.cliff)}, m_seen{&m_floor.seen, bounds(m_floor.seen)} {
        // What is not known of a floor leaves no trace on another, but for the opening into it.
        for (const auto& [other, relation] : walls.neighbours) {
            const bool joined = relation == Neighbour::Relation::Joined;
            m_inBuilding = m_inBuilding || other->isUnroofed();
            m_others.push_back({joined ? &other->whole : &other->ground, other->box, other.get(), joined});
            // Its edge may run along the frame of a floor that it is joined to, and is no wall there.
            if (joined)
                m_doors.insert(m_doors.end(), other->doors.begin(), other->doors.end());
            for (const DoorFrame& frame : other->doors)
                if (frame.toAir && m_floor.isUnroofed())
                    m_doors.push_back({frame.way, other->id, frame.door, turnedBack(frame.portal)});
        }
        constexpr double astride = 0.12; // squares
        m_panes.reserve(windows.size());
        for (const Feature* window : windows) {
            Pane& pane =
                m_panes.emplace_back(Pane{window, stroked(window->window()->line, astride, Corners::Sharp)});
            pane.cover = {&pane.region, bounds(pane.region)};
        }
    }

    void trace(const Ring& ring) {
        const std::size_t first = m_runs.size();
        for (std::size_t i = 0; i < ring.size(); ++i)
            traceEdge(ring[i], ring[(i + 1) % ring.size()], first);
        if (m_runs.size() > first + 1 && areAlike(m_runs[first], m_runs.back())) {
            Polyline& last = m_runs.back().line;
            last.insert(last.end(), m_runs[first].line.begin() + 1, m_runs[first].line.end());
            m_runs.erase(m_runs.begin() + static_cast<std::ptrdiff_t>(first));
        }
    }

private:
    static bool areAlike(const WallRun& a, const WallRun& b) {
        return a.kind == b.kind && a.lie == b.lie && a.beyond == b.beyond && a.way == b.way &&
               a.back == b.back;
    }

    void traceEdge(Point a, Point b, std::size_t firstRun) {
        const Point inward = rightOf(unit(b - a)) * hair;
        const Box box = Box::spanning(a, b).grown(hair);
        std::vector<double> cuts{0, 1};
        m_near.clear();
        const auto cutBy = [&](Cover& cover) {
            cover.inside = cover.outside = false;
            if (!cover.box.touches(box))
                return;
            m_near.push_back(&cover);
            for (const Point aside : {inward, -inward})
                std::ranges::copy(crossings(a + aside, b + aside, *cover.region), std::back_inserter(cuts));
        };
        cutBy(m_unwalled);
        cutBy(m_cliff);
        cutBy(m_seen);
        std::ranges::for_each(m_others, cutBy);
        std::ranges::for_each(m_panes, cutBy, &Pane::cover);
        for (const DoorFrame& frame : m_doors)
            if (isInPlane(frame, a) && isInPlane(frame, b))
                for (const Point jamb : jambsOf(frame.portal))
                    cuts.push_back(std::clamp(dot(jamb - a, b - a) / dot(b - a, b - a), 0.0, 1.0));
        std::ranges::sort(cuts);

        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const Point from = tidy(between(a, b, cuts[i - 1]));
            const Point to = tidy(between(a, b, cuts[i]));
            if (from == to)
                continue;
            const Point middle = between(a, b, (cuts[i - 1] + cuts[i]) / 2);
            for (Cover* cover : m_near) {
                cover->inside = contains(*cover->region, middle + inward);
                cover->outside = contains(*cover->region, middle - inward);
            }
            WallRun run = typeOf(from, to);
            if (m_runs.size() == firstRun || !areAlike(m_runs.back(), run))
                m_runs.emplace_back(std::move(run)).line = {from};
            m_runs.back().line.push_back(to);
        }
    }

    static bool isInPlane(const DoorFrame& frame, Point point) {
        return std::abs(dot(point - frame.portal.at, frame.portal.out)) < hair;
    }

    const DoorFrame* doorAlong(Point from, Point to) const {
        for (const DoorFrame& frame : m_doors)
            if (isInPlane(frame, from) && isInPlane(frame, to) && cross(frame.portal.out, to - from) > 0 &&
                distance(between(from, to, 0.5), frame.portal.at) < frame.portal.width / 2)
                return &frame;
        return nullptr;
    }

    const Feature* windowAlong(Point from, Point to) const {
        for (const Pane& pane : m_panes)
            if (pane.cover.spans() &&
                std::abs(dot(nearestOnLine(pane.window->window()->line, between(from, to, 0.5)).along,
                             unit(to - from))) > 0.5)
                return pane.window;
        return nullptr;
    }

    /// The topmost floor that lies back to back with this one here.
    const Floor* floorBehind() const {
        const Floor* behind = nullptr;
        for (const Cover& cover : m_others)
            if (cover.outside && !cover.inside && (!behind || cover.floor->height() < behind->height()))
                behind = cover.floor;
        return behind;
    }

    /// What the open air, or a window, makes of a stretch of wall or a door.
    void meetAir(WallRun& run, Point from, Point to) const {
        const Floor* behind = floorBehind();
        const bool inRock = !m_floor.outdoors || m_floor.kind == Floor::Kind::Outdoors;
        const Id past = behind ? behind->id : (inRock ? Id::None : m_floor.level);
        const bool air = behind ? behind->isUnroofed() : !inRock;
        const bool built = m_floor.look == Look::Dressed && !m_floor.isUnroofed();
        if (built && (air || (behind && m_inBuilding)))
            run.back = air ? WallRun::Back::Air : WallRun::Back::Room;
        if (run.kind == WallRun::Kind::Door) {
            if (doorAlong(from, to)->toAir)
                run.beyond = air ? past : Id::None;
            return;
        }
        const bool borrowed = m_floor.isUnroofed() && behind && !air && behind->look == Look::Dressed;
        if (borrowed)
            run.lie = WallRun::Lie::Borrowed;
        if (m_floor.isUnroofed() && air && m_floor.outdoors) {
            run.kind = WallRun::Kind::Opening;
            run.beyond = past;
        } else if (const Feature* window = built || borrowed ? windowAlong(from, to) : nullptr) {
            run.kind =
                window->window()->kind == BarrierKind::Slit ? WallRun::Kind::Slit : WallRun::Kind::Window;
            run.way = window->id;
            run.beyond = past;
        }
    }

    WallRun typeOf(Point from, Point to) const {
        if (!m_floor.seen.empty() && !m_seen.inside)
            return {WallRun::Kind::Edge};
        WallRun run;
        if (const auto joined = std::ranges::find_if(
                m_others, [](const Cover& cover) { return cover.joined && cover.spans(); });
            joined != m_others.end())
            run = {.kind = WallRun::Kind::Opening, .beyond = joined->floor->id};
        else if (const DoorFrame* frame = doorAlong(from, to))
            run = {.kind = WallRun::Kind::Door, .beyond = frame->beyond, .way = frame->way};
        else if (m_unwalled.spans() && !m_cliff.inside)
            run.kind = WallRun::Kind::Edge;
        run.lie = lieOf(run);
        if ((run.kind == WallRun::Kind::Wall || run.kind == WallRun::Kind::Door) &&
            run.lie == WallRun::Lie::Top)
            meetAir(run, from, to);
        return run;
    }

    WallRun::Lie lieOf(const WallRun& run) const {
        if (std::ranges::none_of(m_others, [](const Cover& cover) { return cover.inside || cover.outside; }))
            return WallRun::Lie::Top;
        std::vector<const Floor*> inside{&m_floor};
        std::vector<const Floor*> outside;
        for (const Cover& cover : m_others) {
            if (cover.inside)
                inside.push_back(cover.floor);
            if (cover.outside)
                outside.push_back(cover.floor);
        }
        inside = topSheet(inside);
        outside = topSheet(outside);
        const bool runsOn = std::ranges::find_first_of(inside, outside) != inside.end();
        const bool onTop = std::ranges::find(inside, &m_floor) != inside.end();
        if (run.kind == WallRun::Kind::Wall || (run.kind == WallRun::Kind::Door && runsOn))
            return runsOn ? WallRun::Lie::Beneath : WallRun::Lie::Top;
        if (!onTop && run.kind != WallRun::Kind::Door)
            return WallRun::Lie::Beneath;
        // A door on to a yard does not know which floor that is.
        const bool toYard = run.kind == WallRun::Kind::Door && run.beyond == Id::None && !outside.empty() &&
                            outside.front()->isUnroofed();
        const bool meetsAnother = !toYard && !outside.empty() &&
                                  std::ranges::find(outside, run.beyond, &Floor::id) == outside.end();
        return !runsOn && meetsAnother ? WallRun::Lie::Seam : WallRun::Lie::Top;
    }

    const Floor& m_floor;
    std::vector<WallRun>& m_runs;
    std::vector<DoorFrame> m_doors;
    bool m_inBuilding = m_floor.outdoors;
    Cover m_unwalled;
    Cover m_cliff;
    Cover m_seen;
    std::vector<Cover> m_others;
    std::vector<Pane> m_panes;
    std::vector<Cover*> m_near;
};

} // namespace

std::vector<Polyline> WalledFloor::flatWalls() const {
    std::vector<Polyline> lines;
    for (const WallRun& run : runs)
        if (run.isFlatWall())
            lines.push_back(run.line);
    return lines;
}

std::vector<Polyline> WalledFloor::wallsBeneath() const {
    std::vector<Polyline> lines;
    for (const WallRun& run : runs)
        if (run.kind == WallRun::Kind::Wall && run.lie == WallRun::Lie::Beneath)
            lines.push_back(run.line);
    return lines;
}

WalledFloor walled(const FloorPtr& floor, const std::vector<FloorPtr>& near,
                   const std::vector<const Feature*>& windows) {
    using enum Neighbour::Relation;
    WalledFloor walls{floor};
    for (const FloorPtr& other : near)
        walls.neighbours.push_back({other, areJoined(*floor, *other)
                                               ? Joined
                                               : (other->height() < floor->height() ? Above : Below)});
    Tracer tracer(walls, windows);
    for (const Ring& ring : floor->ground)
        tracer.trace(ring);
    return walls;
}

std::vector<Polyline> rimOf(Region region, Region open) {
    return walled(
               std::make_shared<const Floor>(Floor{.ground = std::move(region), .unwalled = std::move(open)}),
               {})
        .flatWalls();
}

} // namespace pipdelve
