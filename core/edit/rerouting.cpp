#include "core/edit/rerouting.h"

#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/edit/swelling.h"
#include "core/edit/wayfinding.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

/// What a square of the old line costs, against 1 for a new one.
constexpr double keptOfTheGms = 0.55;
constexpr double keptOfARoll = 0.9;
/// What moving a mouth costs: at all, and for each square.
constexpr double mouthMoved = 2;
constexpr double mouthPull = 0.25;
/// Floors closer than this, in squares, run into each other.
constexpr double touching = 0.35;

double detourOf(const Polyline& line, bool square) {
    const Point span = line.back() - line.front();
    return length(line) - (square ? std::abs(span.x) + std::abs(span.y) : length(span));
}

/// The cosine of its sharpest turn.
double sharpestTurn(const Polyline& line) {
    double least = 1;
    for (std::size_t i = 2; i < line.size(); ++i)
        least = std::min(least, dot(unit(line[i - 1] - line[i - 2]), unit(line[i] - line[i - 1])));
    return least;
}

/// The mouth faces into the passage.
void setMouth(Map& map, Link link, Id passage, const Portal& mouth) {
    link.portal = {tidy(mouth.at), tidy(link.b.space == passage ? mouth.out : -mouth.out), link.portal.width};
    map.put(link);
}

class Rerouting {
public:
    Rerouting(Map& map, const Map& before, const Stretched& stretched, const Link& link,
              const Things& pending)
        : m_map(map), m_before(before), m_end(stretched.end), m_mouth(stretched.mouth),
          m_chosen(stretched.chosen), m_space(map.space(m_end.space)),
          m_line(m_space.passage()->from(opposite(m_end.end))),
          m_old(stretched.was.from(opposite(m_end.end))), m_link(link),
          m_farLink(linkAt(map, {m_end.space, opposite(m_end.end)})),
          m_bore{m_space.level,
                 m_space.passage()->width,
                 m_space.look == Look::Dressed && runsSquare(m_old),
                 {host().id},
                 {m_space.id},
                 nullptr,
                 pending} {
        if (m_farLink)
            m_bore.hosts.insert(farSide().space);
        for (const Id id : map.attachedTo(m_space.id)) {
            const Link* side = map.find<Link>(id);
            const Exit* exit = map.find<Exit>(id);

            if ((side && side->near(m_space.id).end == End::Wall) || (exit && exit->side.end == End::Wall))
                m_pinned = std::max(m_pinned, distanceAlong(m_old, side ? side->portal.at : exit->portal.at) +
                                                  m_bore.width / 2 + 0.5);
        }
    }

    void run() {
        if ((!m_chosen && closeUp()) || serves() || (!m_chosen && meetWall()))
            return;
        // With both ends moved, the old line is no guide.
        if (distance(m_old.front(), m_line.front()) > 0.01 &&
            (!m_farLink || farSide().end != End::Wall || hasMoved(farSide().space) ||
             distanceTo(outlineOf(m_map.space(farSide().space)), m_old.front()) > m_bore.width))
            m_old = m_line;
        Tolls tolls(m_map, m_bore);
        const std::vector<Outlet> starts = startingPlaces(tolls);
        const std::vector<Outlet> ends =
            m_chosen ? std::vector{Outlet{m_mouth, 0, host().id}} : mouthsOf(m_link.far(m_space.id), m_mouth);
        if (m_pinned > m_bore.width + 2 * Bore::gap)
            tolls.avoid(startOf(m_old, m_pinned - m_bore.width - Bore::gap));
        const Course course = findCourse(tolls, starts, ends);
        const Outlet& start = starts[course.start];
        Polyline line = start.inLine ? startOf(m_old, distanceAlong(m_old, start.portal.at)) : Polyline();
        line.insert(line.end(), course.line.begin() + (start.inLine ? 1 : 0), course.line.end());
        line = simplified(transformed(line, {}), m_bore.square ? 0.002 : 0.05);
        lay(line, start.inLine ? farMouth() : start.portal, ends[course.end].portal);
    }

private:
    void lay(const Polyline& line, const Portal& start, const Portal& end) {
        m_map.update<Space>(m_space.id, [&](Space& space) {
            space.passage()->line = m_end.end == End::Last ? line : reversed(line);
        });
        setMouth(m_map, m_link, m_space.id, end);
        if (m_farLink)
            setMouth(m_map, *m_farLink, m_space.id, start);
        mend(m_map, m_space.id);
        sinkUnderWhatItCrosses();
    }

    /// Ends the old line where it now runs square into the room, or would if it went on a little.
    bool meetWall() {
        constexpr double furthestOn = 3;
        const Region outline = outlineOf(host());
        if (m_link.far(m_space.id).end != End::Wall || host().junction || contains(outline, m_old.front()) ||
            (m_farLink && hasMoved(farSide().space)))
            return false;
        Polyline line = m_old;
        line.back() = line.back() + unit(line.back() - line[line.size() - 2]) * furthestOn;
        for (std::size_t i = 1; i < line.size(); ++i) {
            const std::vector<double> hits = crossings(line[i - 1], line[i], outline);
            if (hits.empty())
                continue;
            const Point way = unit(line[i] - line[i - 1]);
            line[i] = tidy(between(line[i - 1], line[i], hits.front()));
            line.resize(i + 1);
            Link link = m_link;
            link.portal.at = line.back();
            const Point jamb = rightOf(way) * (m_bore.width / 2 - 0.05);
            const Point inside = line.back() + way * (m_bore.square ? 0.3 : 1.2);
            if (distance(line[i - 1], line[i]) < (i > 1 ? m_bore.lead() : 0.9) ||
                !contains(outline, inside + jamb) || !contains(outline, inside - jamb) ||
                (m_pinned == 0 && (!isClearOfOtherWays(link) ||
                                   isFurnished(m_map, host().id, {line.back(), -way, m_bore.width}))))
                return false;
            lay(line, farMouth(), {line.back(), -way, m_bore.width});
            return true;
        }
        return false;
    }
    const Space& host() const { return m_map.space(m_link.far(m_space.id).space); }
    Side farSide() const { return m_farLink.value().far(m_space.id); }
    bool hasMoved(Id space) const {
        return !m_before.find<Space>(space) || m_before.space(space).shape != m_map.space(space).shape;
    }

    /// Where the old line starts, facing along it.
    Portal farMouth() const {
        const Link* old = m_farLink ? m_before.find<Link>(m_farLink->id) : nullptr;
        const bool asItWas = old && !old->overlap && old->portal.at == m_old.front();
        const Point way = unit(m_old[1] - m_old[0]);
        const bool atWall = m_farLink && farSide().end == End::Wall;
        const Portal now =
            atWall ? m_farLink->from(farSide().space) : Portal{m_old.front(), way, m_bore.width};
        return atWall && asItWas ? old->from(farSide().space) : Portal{m_old.front(), now.out, m_bore.width};
    }

    /// Takes out a mere connecting passage whose two neighbours now meet.
    bool closeUp() {
        if (m_space.key || m_space.locked || m_space.secret || !m_farLink || m_pinned > 0 ||
            farSide().space == host().id || m_link.far(m_space.id).end != End::Wall)
            return false;
        const Side far = farSide();
        const Space other = m_map.space(far.space);
        const std::optional<Door> door = m_link.door ? m_link.door : m_farLink->door;
        Link link{.a = far, .b = {host().id}, .door = door};
        if (far.end != End::Wall) {
            Polyline line = other.passage()->from(far.end);
            const Region outline = outlineOf(host());
            if (distanceTo(outline, line.front()) > 1 || contains(outline, line.back()) || length(line) < 3)
                return false;
            const Portal mouth = trimToWall(line, host(), other.passage()->width);
            m_map.update<Space>(far.space, [&](Space& space) {
                space.passage()->line = far.end == End::First ? line : reversed(line);
            });
            link.portal = {mouth.at, -mouth.out, mouth.width};
        } else if (const Region shared = overlapOf(other, host()); area(shared) > 0.05) {
            link = {.a = far,
                    .b = link.b,
                    .portal = {tidy(bounds(shared).centre()), m_mouth.out, m_bore.width},
                    .overlap = true,
                    .lasting = true};
        } else if (const auto portal = wayThroughSharedWall(m_map, other, host(), m_bore.width, m_mouth.at)) {
            link.portal = *portal;
        } else {
            return false;
        }
        for (const Feature& feature : m_map.of<Feature>(m_space.id))
            if (feature.byHand)
                m_map.update<Feature>(feature.id, [&](Feature& each) { each.space = link.b.space; });
        eraseSpace(m_map, m_space.id);
        if (!link.overlap || !areLinked(m_map, link.a.space, link.b.space))
            m_map.put(link);
        mend(m_map, far.space);
        return true;
    }

    bool serves() const {
        const bool square = m_bore.square;
        if (const double kept = std::min(m_pinned, length(m_old));
            kept > 0 && distance(spotAlong(m_line, kept).at, spotAlong(m_old, kept).at) > 0.05)
            return false;
        const double borne =
            m_space.drawn ? detourOf(m_old, square) + 6 : (square ? 2 : 0.25 * length(m_line) + 1);
        return detourOf(m_line, square) <= std::max(borne, detourOf(m_old, square) + 1) &&
               sharpestTurn(m_line) >= std::min(square ? -0.01 : 0.1, sharpestTurn(m_old)) &&
               entersWell(m_link, reversed(m_line), reversed(m_old), m_mouth) &&
               (!m_farLink || entersWell(*m_farLink, m_line, m_old, farMouth())) && !runsIntoAnything();
    }

    /// Both lines start at this link.
    bool entersWell(const Link& link, const Polyline& line, const Polyline& old, const Portal& wanted) const {
        const Side side = link.far(m_space.id);
        const Space& space = m_map.space(side.space);
        const Portal mouth = link.from(side.space);
        const bool slid = distance(mouth.at, wanted.at) > 0.01;
        if (slid && (space.junction || (m_chosen && &link == &m_link) || !isClearOfOtherWays(link) ||
                     isFurnished(m_map, space.id, mouth)))
            return false;
        const double first = distance(line[0], line[1]);
        if (m_bore.square && line.size() > 2 &&
            first < std::min(m_bore.lead(), distance(old[0], old[1])) - 0.01)
            return false;
        const Point facing =
            side.end != End::Wall ? space.passage()->outward(side.end) : (slid ? mouth.out : wanted.out);
        if (dot(unit(line[1] - line[0]), facing) <
                (m_bore.square ? 0.9 : (side.end == End::Wall ? 0.7 : 0.4)) &&
            (slid || &link == &m_link || line[1] != old[1]))
            return false;
        const double lead = m_bore.lead() + m_bore.width / 2;
        return length(line) <= lead ||
               !comeWithin({trimmed(line, lead), m_bore.width}, Footprint(space.shape), touching);
    }

    bool isClearOfOtherWays(const Link& link) const {
        const auto clashes = [&](const auto& way) {
            return way.id != link.id && distance(way.portal.at, link.portal.at) <
                                            (way.portal.width + link.portal.width) / 2 + touching;
        };
        const Id space = link.far(m_space.id).space;
        return std::ranges::none_of(m_map.of<Link>(space), clashes) &&
               std::ranges::none_of(m_map.of<Exit>(space), clashes);
    }

    /// That it did not run into before.
    bool runsIntoAnything() const {
        const Footprint now(Passage{m_space.passage()->line, m_bore.width});
        const Footprint then(Passage{m_old, m_bore.width});
        for (const Space* other : m_map.near<Space>(m_space.level, now.box.grown(touching))) {
            if (other->id == m_space.id || m_bore.hosts.contains(other->id) ||
                m_bore.pending.contains(other->id))
                continue;
            const Space* old = m_before.find<Space>(other->id);
            if (comeWithin(now, Footprint(other->shape), touching) &&
                !(old && comeWithin(then, Footprint(old->shape), touching)))
                return true;
        }
        const Rock rock(m_map, m_space.level);
        return (rock.isBeforeEntrance(now) && !rock.isBeforeEntrance(then)) ||
               (rock.blocksExit(now, 1.5, Id::None) && !rock.blocksExit(then, 1.5, Id::None));
    }

    /// A junction's arm and a passage's end stay in use: another mouth would leave them as stumps.
    std::vector<Outlet> mouthsOf(const Side& side, Portal mouth) const {
        const Space& space = m_map.space(side.space);
        if (side.end != End::Wall)
            mouth = endPortal(*space.passage(), side.end);
        const bool fixed = side.end != End::Wall || space.junction;
        std::vector<Outlet> outlets =
            fixed ? std::vector<Outlet>() : outletsOf(m_map, space, m_bore, mouth.at, mouthPull);
        for (Outlet& outlet : outlets)
            outlet.cost += mouthMoved;
        if (fixed || (isSeated(space, mouth) && (!m_bore.square || mouth.out == squared(mouth.out))))
            outlets.push_back({mouth, 0, side.space});
        return outlets;
    }

    std::vector<Outlet> startingPlaces(Tolls& tolls) const {
        std::vector<Outlet> starts;
        if (m_pinned == 0)
            starts = m_farLink ? mouthsOf(farSide(), farMouth()) : std::vector{Outlet{farMouth()}};
        const double share = m_space.drawn ? keptOfTheGms : keptOfARoll;
        const double first = std::min(std::max(m_pinned, m_bore.lead()), length(m_old));
        double cost = first * share;
        for (int step = 0; first + step < length(m_old) || starts.empty(); ++step) {
            const Spot spot = spotAlong(m_old, first + step);
            starts.push_back({{tidy(spot.at), spot.along, m_bore.width}, cost, Id::None, true});
            cost += share + tolls.at(spot.at) - 1;
        }
        return starts;
    }

    void sinkUnderWhatItCrosses() {
        const Space self = m_map.space(m_space.id);
        int depth = self.passage()->depth;
        for (const Space* other : m_map.near<Space>(self.level, bounds(self.shape)))
            if (other->id != self.id && other->passage() && other->passage()->depth >= depth &&
                !areLinked(m_map, self.id, other->id) && area(overlapOf(self, *other)) > 0.05)
                depth = other->passage()->depth + 1;
        m_map.update<Space>(self.id, [&](Space& space) { space.passage()->depth = depth; });
    }

    Map& m_map;
    const Map& m_before;
    Side m_end;
    Portal m_mouth;
    bool m_chosen;
    Space m_space;
    Polyline m_line; ///< as stretched. Like the old one, it ends at the space that was followed
    Polyline m_old;
    Link m_link;
    std::optional<Link> m_farLink;
    Bore m_bore;

    double m_pinned = 0; ///< how much of the old line must stay, for the ways in its walls
};

/// Two tunnels of a junction change arms where that saves them crossing each other.
void shareOutArms(Map& map, std::vector<Stretched>& stretched) {
    constexpr double worthIt = 3; // squares
    const auto hostOf = [&](const Stretched& each) {
        return linkAt(map, each.end).value().far(each.end.space).space;
    };
    const auto farTo = [](const Stretched& each, const Portal& arm) {
        return distance(each.was.point(opposite(each.end.end)), arm.at + arm.out * (2 * arm.width));
    };
    for (bool swapped = true; std::exchange(swapped, false);)
        for (Stretched& a : stretched)
            for (Stretched& b : stretched) {
                if (hostOf(a) != hostOf(b) || !map.space(hostOf(a)).junction ||
                    a.mouth.width != b.mouth.width ||
                    farTo(a, b.mouth) + farTo(b, a.mouth) + worthIt > farTo(a, a.mouth) + farTo(b, b.mouth))
                    continue;
                std::swap(a.mouth, b.mouth);
                for (const Stretched* each : {&a, &b}) {
                    setMouth(map, linkAt(map, each->end).value(), each->end.space, each->mouth);
                    moveEnd(map, each->end, each->mouth);
                }
                swapped = true;
            }
}

} // namespace

void reroute(Map& map, const Map& before, std::vector<Stretched> stretched) {
    shareOutArms(map, stretched);
    // The shortest go first, since the long ones lose least by giving way.
    std::ranges::stable_sort(stretched, std::greater(), [&](const Stretched& each) {
        return length(map.space(each.end.space).passage()->line);
    });
    while (!stretched.empty()) {
        const Stretched next = stretched.back();
        stretched.pop_back();
        Things pending;
        for (const Stretched& other : stretched)
            if (other.end.space != next.end.space)
                pending.insert(other.end.space);
        if (const auto link = map.find<Space>(next.end.space) ? linkAt(map, next.end) : std::nullopt;
            link && !link->overlap)
            Rerouting(map, before, next, *link, pending).run();
        if (map.find<Space>(next.end.space) && map.space(next.end.space).passage()->swells()) {
            pinchToFit(map, next.end.space);
            mend(map, next.end.space);
        }
    }
}

} // namespace pipdelve
