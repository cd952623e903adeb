#include "core/procedures/wilderness/rivers.h"

#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/waterways.h"
#include "core/procedures/wilderness/records.h"
#include "core/procedures/wilderness/rules.h"

#include <deque>

namespace pipdelve::wilderness {
namespace {

struct RiverEnd {
    Id river = Id::None;
    bool downstream = true;
    auto field() const { return downstream ? &RiverRecord::mouth : &RiverRecord::head; }
};

class Rivers {
public:
    explicit Rivers(Step& step)
        : m_step(step), m_map(step.map), m_level(step.run.level), m_grid(gridOf(step.map, m_level)),
          m_edges(step.option("course") == "edges") {}

    void start(Axial hex) {
        std::vector<int> sides;
        for (int side = 0; side < 6; ++side)
            if (!hexAt(m_map, m_level, hex.beyond(side)) && isFree(hex, side))
                sides.push_back(side);
        if (sides.empty() || (!m_edges && isWet(m_grid.centre(hex))))
            return pool(hex);
        m_step.dealer.random().shuffle(sides);
        const std::optional<Point> seaward = seawardFrom(m_map, m_level, m_grid.centre(hex));
        if (seaward)
            std::ranges::stable_sort(sides, std::greater(),
                                     [&](int side) { return dot(middleOf(hex, side), *seaward); });
        Polyline line = m_edges ? alongSides(hex, sides) : throughCentre(hex, sides);
        if (m_edges && seaward && dot(line.back() - line.front(), *seaward) < 0)
            line = reversed(line);
        const bool rises = sides.size() == 1;
        const Id river = m_map.put(Feature{.level = m_level, .form = Barrier{BarrierKind::River, line}});
        setOpen({river, true}, 0);
        if (rises)
            mark("spring", line.front());
        else
            setOpen({river, false}, 0);
        m_step.say(rises ? Text::tr("A river rises here.") : Text::tr("A new river runs through."));
    }

    void startAtSea(Axial hex) {
        std::vector<Polyline> mouths;
        for (int side = 0; side < 6; ++side) {
            if (!isSea(m_map, m_level, hex.beyond(side)))
                continue;
            const auto add = [&](const Polyline& line) {
                if (std::ranges::none_of(hexesAround(hex, 1),
                                         [&](Axial near) { return hasRiver(m_map, m_level, near); }) &&
                    !touchesSea(m_map, m_level, line.front()) && !entersSeenLand(line[1], line[0]))
                    mouths.push_back(line);
            };
            if (m_edges)
                add({m_grid.corner(hex, side + 2), m_grid.corner(hex, side + 1)});
            else
                add({middleOf(hex, side + 3), m_grid.centre(hex), middleOf(hex, side)});
        }
        if (mouths.empty())
            return;
        const Barrier mouth{BarrierKind::River, m_step.dealer.random().pick(mouths)};
        setOpen({m_map.put(Feature{.level = m_level, .form = mouth}), false}, 0);
        m_step.say(Text::tr("A river meets the sea here."));
    }

    void rollOnAround(Axial hex) {
        for (const Feature* feature :
             m_map.near<Feature>(m_level, Box::around(m_grid.centre(hex), HexGrid::across)))
            for (const bool downstream : {true, false})
                if (isRiver(*feature))
                    m_queue.push_back({feature->id, downstream});
        for (; !m_queue.empty(); m_queue.pop_front())
            for (const RiverEnd end = m_queue.front(); advance(end);) {
            }
    }

private:
    Polyline lineTo(const RiverEnd& end) const {
        const Polyline& line = std::get<Barrier>(m_map.get<Feature>(end.river).form).line;
        return end.downstream ? line : reversed(line);
    }

    void setLine(const RiverEnd& end, const Polyline& line) {
        m_map.update<Feature>(end.river, [&](Feature& feature) {
            std::get<Barrier>(feature.form).line = end.downstream ? line : reversed(line);
        });
    }

    /// An open end holds the river's last turn.
    void setOpen(const RiverEnd& end, std::optional<int> lastTurn) {
        m_map.update<Feature>(end.river, [&](Feature& feature) {
            feature.record.update<RiverRecord>([&](RiverRecord& ends) { ends.*end.field() = lastTurn; });
        });
    }

    bool isWet(Point point) const { return !riversAt(m_map, m_level, point).empty(); }

    Point middleOf(Axial hex, int side) const {
        return tidy(between(m_grid.centre(hex), m_grid.centre(hex.beyond(side)), 0.5));
    }

    /// Whether a new river may run along this side, or through it.
    bool isFree(Axial hex, int side) const {
        const Polyline points = m_edges ? Polyline{m_grid.corner(hex, side), m_grid.corner(hex, side + 1)}
                                        : Polyline{middleOf(hex, side)};
        return std::ranges::none_of(points,
                                    [&](Point at) { return isWet(at) || touchesSea(m_map, m_level, at); });
    }

    bool isOpen(const RiverEnd& end) const {
        return (m_map.get<Feature>(end.river).record.as<RiverRecord>().*end.field()).has_value();
    }

    /// In a realm, what the party has seen gets no more water.
    bool entersSeenLand(Point from, Point to) const {
        const auto isSeen = [&](Point at) {
            const Hex* hex = hexAt(m_map, m_level, m_grid.at(at));
            return hex && hex->id != m_step.roll.area && m_map.find<Visit>(hex->id);
        };
        const Point way = unit(to - from);
        const Point middle = between(from, to, 0.5);
        return m_step.option("sites") == "yes" &&
               (m_edges ? isSeen(middle + rightOf(way)) && isSeen(middle - rightOf(way)) : isSeen(to + way));
    }

    void mark(const QString& symbol, Point at, Point way = {1, 0}) {
        // On the rim of the known land it belongs to a known hex, so that some entry tells of it.
        for (int degrees = 0; degrees < 360 && !hexAt(m_map, m_level, m_grid.at(at)); degrees += 60)
            if (const Point aside = at + heading(degrees + 15) * 0.02;
                hexAt(m_map, m_level, m_grid.at(aside)))
                at = aside;
        m_map.put(Feature{.level = m_level, .form = Symbol{symbol, tidy(at), tidy(way)}});
    }

    void pool(Axial hex) {
        mark("spring", m_grid.centre(hex) + Point{1.1, 0.9});
        m_step.say(Text::tr("A spring feeds a pool here."));
    }

    /// A river through the centres waits at the side of unknown land.
    Polyline throughCentre(Axial hex, const std::vector<int>& sides) const {
        Polyline line{m_grid.centre(hex), middleOf(hex, sides[0])};
        // It comes in by a side that is not beside the way out, if there is one.
        const auto across =
            std::ranges::find_if(sides, [&](int side) { return (side - sides[0] + 7) % 6 > 2; });
        if (sides.size() > 1)
            line.insert(line.begin(), middleOf(hex, across == sides.end() ? sides[1] : *across));
        return line;
    }

    /// Up to three sides in a row.
    Polyline alongSides(Axial hex, const std::vector<int>& sides) {
        const auto goesOn = [&](int side) { return std::ranges::count(sides, (side + 6) % 6) > 0; };
        int first = sides[0];
        int last = first;
        while (last - first < 2 && goesOn(last + 1))
            ++last;
        while (last - first < 2 && goesOn(first - 1))
            --first;
        Polyline line;
        for (int corner = first; corner <= last + 1; ++corner)
            line.push_back(m_grid.corner(hex, corner));
        return m_step.dealer.random().chance(0.5) ? reversed(line) : line;
    }

    /// The lattice point nearest to a place, which keeps rounding from adding up.
    Point nodeNear(Point point) const {
        const Axial hex = m_grid.at(point);
        return m_edges ? std::ranges::min(m_grid.outline(hex), {},
                                          [&](Point corner) { return distance(corner, point); })
                       : m_grid.centre(hex);
    }

    /// Why it cannot run on to a point, if it cannot. Water only ever gathers, so rivers make trees.
    QString hindranceAt(const RiverEnd& end, Point to) const {
        const Feature& own = m_map.get<Feature>(end.river);
        for (const Feature* other : riversAt(m_map, m_level, to)) {
            const bool waitsHere =
                isOpen({other->id, true}) && distance(routeOf(*other)->line.back(), to) < samePoint;
            if (other->id == own.id || trunkOf(m_map, *other) == trunkOf(m_map, own))
                return Text::tr("A branch would meet its own river again, so it ends short of it.");
            // Through the centres, a mouth that waits at a side comes head on.
            if (end.downstream ? waitsHere && !m_edges : !waitsHere)
                return Text::tr("A river ends short of another, which it cannot drain into.");
        }
        if (!end.downstream && touchesSea(m_map, m_level, to))
            return Text::tr("A river rises near the sea.");
        return entersSeenLand(lineTo(end).back(), to)
                   ? Text::tr("A river ends short of land that the party has seen.")
                   : QString();
    }

    /// In a spring or a sink, unless it is one with another river there.
    void finish(const RiverEnd& end) {
        const Polyline line = lineTo(end);
        setOpen(end, std::nullopt);
        if (end.downstream || riversAt(m_map, m_level, line.back()).size() < 2)
            mark(end.downstream ? "sink" : "spring", line.back());
    }

    /// Runs to a point. False if it has ended, there or short of it.
    bool runTo(const RiverEnd& end, Point to) {
        if (const QString hindrance = hindranceAt(end, to); !hindrance.isEmpty()) {
            if (!m_step.roll.text.contains(hindrance))
                m_step.say(hindrance);
            finish(end);
            return false;
        }
        std::vector<Id> met;
        for (const Feature* other : riversAt(m_map, m_level, to))
            met.push_back(other->id);
        // Where a head and a mouth meet, the one river goes on as the other.
        for (const Id other : met)
            if (const RiverEnd theirs{other, !end.downstream};
                distance(lineTo(theirs).back(), to) < samePoint)
                setOpen(theirs, std::nullopt);
        Polyline line = lineTo(end);
        line.push_back(tidy(to));
        setLine(end, line);
        const bool atSea = touchesSea(m_map, m_level, to);
        if (atSea)
            m_step.say(Text::tr("The river runs into the sea."));
        if (atSea || !met.empty())
            setOpen(end, std::nullopt);
        return !atSea && met.empty();
    }

    /// `way` is how it came to the point where it turns.
    bool bend(const RiverEnd& end, Point way, int by) {
        setOpen(end, by);
        if (!m_edges)
            return runTo(end, lineTo(end).back() + turned(way, 60 * by) * (HexGrid::across / 2));
        for (int side = 0; side < std::abs(by); ++side) {
            way = turned(way, by < 0 ? -60 : 60);
            if (!runTo(end, nodeNear(lineTo(end).back() + way * HexGrid::radius)))
                return false;
        }
        return true;
    }

    /// The turn of a fork's branch. One that would fork again, or follow its twin, is rolled again.
    int branchTurn(int last, int twin) {
        for (;;) {
            const std::size_t before = m_step.dice.fallen().size();
            const Turn turn = rollTurn(m_step.dice, m_step.number("river-table"), last);
            if (turn.kind == Turn::Kind::Bend && (m_edges ? turn.by * twin <= 0 : turn.by != twin))
                return turn.by;
            for (std::size_t i = before; i < m_step.dice.fallen().size(); ++i)
                m_step.dice.fallen()[i].setAside = true;
        }
    }

    bool fork(const RiverEnd& end, Point way, int last) {
        const int first = branchTurn(last, 0);
        const int second = branchTurn(last, first);
        const Point at = lineTo(end).back();
        const bool goesOn = bend(end, way, first);
        // The second arm is a tributary, whichever way the river is being followed. A line needs two points,
        // and the spare one goes once it has its own.
        const RiverEnd branch{
            m_map.put(Feature{.level = m_level, .form = Barrier{BarrierKind::River, {at, at}}}), false};
        bend(branch, way, second);
        if (const Polyline line = lineTo(branch); line.size() > 2) {
            setLine(branch, Polyline(line.begin() + 1, line.end()));
            m_queue.push_back(branch);
            m_step.say(Text::tr("The river forks."));
        } else {
            m_map.erase<Feature>(branch.river);
        }
        return goesOn;
    }

    /// Only the hex being rolled takes water from a river; land that was known stays as it is.
    void flood(const Hex& hex, Water water, const QString& elsewhere, Point at) {
        if (hex.id == m_step.roll.area)
            m_map.update<Hex>(hex.id, [&](Hex& each) { each.terrain.water = water; });
        else if (!elsewhere.isEmpty())
            mark(elsewhere, at);
    }

    void markGorge(const RiverEnd& end, const Hex& ahead, Point at, Point way) {
        const Hex* behind = hexAt(
            m_map, m_level, m_grid.at(at - way * (m_edges ? 1.5 : HexGrid::across) + rightOf(way) * 0.3));
        if (!behind || behind->terrain.elevation == ahead.terrain.elevation ||
            (ahead.terrain.elevation > behind->terrain.elevation) != end.downstream)
            return;
        mark("gorge", at - way * (m_edges ? 1.5 : (end.downstream ? 1.3 : HexGrid::across - 1.3)), way);
        m_step.say(Text::tr("The river cuts a gorge."));
    }

    /// In mountains, or after eight hexes, or three for a tributary.
    bool risesSoon(const RiverEnd& end, const Hex& hex) const {
        if (end.downstream || m_step.option("springs") != "soon")
            return false;
        const double hexes = length(lineTo(end)) / HexGrid::across;
        return (hex.terrain.elevation == Elevation::Mountainous && hexes > 0.9) ||
               hexes > (outfallOf(m_map, m_map.get<Feature>(end.river)).river ? 2.9 : 7.9);
    }

    /// A river that is one step from a rolled coast takes it, and reads no die.
    std::optional<int> turnToTheSea(Point at, Point way) const {
        const double step = m_edges ? HexGrid::radius : HexGrid::across / 2;
        for (const int by : m_edges ? std::vector{-1, 1} : std::vector{0, -1, 1, -2, 2})
            if (seawardFrom(m_map, m_level, at) &&
                touchesSea(m_map, m_level, at + turned(way, 60 * by) * step))
                return by;
        return std::nullopt;
    }

    /// One roll. False once this end waits at unknown land, or has ended.
    bool advance(const RiverEnd& end) {
        const std::optional<int> open = m_map.get<Feature>(end.river).record.as<RiverRecord>().*end.field();
        const Polyline line = lineTo(end);
        if (!open)
            return false;
        const Point way = unit(line.back() - line[line.size() - 2]);
        const Hex* found = hexAt(
            m_map, m_level, m_grid.at(line.back() + way * (m_edges ? HexGrid::radius : HexGrid::across / 2)));
        if (!found)
            return false;
        const Hex hex = *found;
        // The GM may have painted sea there since.
        if (hex.terrain.water == Water::Sea) {
            setOpen(end, std::nullopt);
            return false;
        }
        if (!m_edges && !runTo(end, m_grid.centre(hex.at)))
            return false;
        const Point at = lineTo(end).back();
        markGorge(end, hex, at, way);
        if (const std::optional<int> by = end.downstream ? turnToTheSea(at, way) : std::nullopt)
            return bend(end, way, *by);
        for (;;) {
            const Turn turn = risesSoon(end, hex)
                                  ? Turn{Turn::Kind::End}
                                  : rollTurn(m_step.dice, m_step.number("river-table"), *open);
            if (turn.kind == Turn::Kind::Bend)
                return bend(end, way, turn.by);
            if (turn.kind == Turn::Kind::Fork)
                return fork(end, way, *open);
            if (turn.kind == Turn::Kind::End) {
                finish(end);
                m_step.say(end.downstream ? Text::tr("The river sinks underground.")
                                          : Text::tr("The river rises here, from a spring or tarn."));
                return false;
            }
            // After a lake, a swamp or a cataract, it is rolled on.
            if (turn.kind == Turn::Kind::Lake) {
                flood(hex, Water::Lake, "spring", at);
                m_step.say(Text::tr("The river widens into a lake."));
            } else if (hex.terrain.elevation <= Elevation::Flat) {
                flood(hex, hex.terrain.water == Water::Lake ? Water::Lake : Water::Wetland, {}, at);
                m_step.say(Text::tr("The river spreads into a swamp."));
            } else {
                mark("cataract", at - way * 0.9, end.downstream ? way : -way);
                m_step.say(Text::tr("The river falls in a cataract."));
            }
        }
    }

    Step& m_step;
    Map& m_map;
    Id m_level;
    HexGrid m_grid;
    bool m_edges;
    std::deque<RiverEnd> m_queue;
};

} // namespace

void startRiver(Step& step, Axial hex) {
    Rivers(step).start(hex);
}

void startRiverAtSea(Step& step, Axial hex) {
    Rivers(step).startAtSea(hex);
}

void rollRiversOn(Step& step, Axial hex) {
    Rivers(step).rollOnAround(hex);
}

} // namespace pipdelve::wilderness
