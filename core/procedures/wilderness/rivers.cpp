#include "core/procedures/wilderness/rivers.h"

#include "core/base/text.h"
#include "core/map/land.h"
#include "core/procedures/wilderness/records.h"
#include "core/procedures/wilderness/rules.h"

#include <deque>

namespace pipdelve::wilderness {
namespace {

/// Rivers run on a lattice, and can only meet at its points. Closer than this is the same point.
constexpr double samePoint = 0.4;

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
            if (!hexAt(m_map, m_level, hex.beyond(side)) &&
                !isWet(between(m_grid.corner(hex, side), m_grid.corner(hex, side + 1), 0.5)))
                sides.push_back(side);
        if (sides.empty() || (!m_edges && isWet(m_grid.centre(hex))))
            return pool(hex);
        m_step.dealer.random().shuffle(sides);
        const Polyline line = m_edges ? alongSides(hex, sides) : throughCentre(hex, sides);
        const bool rises = sides.size() == 1;
        const Id river = m_map.put(Feature{.level = m_level, .form = Barrier{BarrierKind::River, line}});
        if (!rises && !isWet(line.front(), river))
            setOpen({river, false}, 0);
        if (!isWet(line.back(), river))
            setOpen({river, true}, 0);
        if (rises && !isWet(line.front(), river))
            mark("spring", line.front());
        m_step.say(rises ? Text::tr("A river rises here.") : Text::tr("A new river runs through."));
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

    bool isWet(Point point, Id ignored = Id::None) const {
        return std::ranges::any_of(
            m_map.near<Feature>(m_level, Box::around(point, samePoint)), [&](const Feature* feature) {
                return feature->id != ignored && isRiver(*feature) &&
                       nearestOnLine(std::get<Barrier>(feature->form).line, point).distance < samePoint;
            });
    }

    void mark(const QString& symbol, Point at, Point way = {1, 0}) {
        m_map.put(Feature{.level = m_level, .form = Symbol{symbol, tidy(at), tidy(way)}});
    }

    void pool(Axial hex) {
        mark("spring", m_grid.centre(hex) + Point{1.1, 0.9});
        m_step.say(Text::tr("A spring feeds a pool here."));
    }

    /// A river through the centres waits at the side of unknown land.
    Polyline throughCentre(Axial hex, const std::vector<int>& sides) const {
        const auto middle = [&](int side) {
            return tidy(between(m_grid.centre(hex), m_grid.centre(hex.beyond(side)), 0.5));
        };
        Polyline line{m_grid.centre(hex), middle(sides[0])};
        // It comes in by a side that is not beside the way out, if there is one.
        const auto across =
            std::ranges::find_if(sides, [&](int side) { return (side - sides[0] + 7) % 6 > 2; });
        if (sides.size() > 1)
            line.insert(line.begin(), middle(across == sides.end() ? sides[1] : *across));
        return line;
    }

    /// Up to three sides in a row, and no further than the first river that it meets.
    Polyline alongSides(Axial hex, const std::vector<int>& sides) {
        const auto goesOn = [&](int side, int corner) {
            return std::ranges::count(sides, (side + 6) % 6) > 0 && !isWet(m_grid.corner(hex, corner));
        };
        int first = sides[0];
        int last = first;
        while (last - first < 2 && goesOn(last + 1, last + 1))
            ++last;
        while (last - first < 2 && goesOn(first - 1, first))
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

    /// Runs to a point. False if it meets a river there, and so has ended.
    bool runTo(const RiverEnd& end, Point to) {
        Polyline line = lineTo(end);
        const bool meets = isWet(to);
        line.push_back(tidy(to));
        setLine(end, line);
        if (meets)
            setOpen(end, std::nullopt);
        return !meets;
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
        // A line needs two points; the spare one goes once the branch has its own.
        const RiverEnd branch{
            m_map.put(Feature{.level = m_level, .form = Barrier{BarrierKind::River, {at, at}}}),
            end.downstream};
        const bool goesOn = bend(end, way, first);
        bend(branch, way, second);
        const Polyline line = lineTo(branch);
        setLine(branch, Polyline(line.begin() + 1, line.end()));
        m_queue.push_back(branch);
        m_step.say(Text::tr("The river forks."));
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
        // While this end waited, a river may have run into it, even its own other end.
        const bool met = isWet(line.back(), end.river) || distance(line.front(), line.back()) < samePoint;
        if (met || (!m_edges && !runTo(end, m_grid.centre(hex.at)))) {
            setOpen(end, std::nullopt);
            return false;
        }
        const Point at = lineTo(end).back();
        markGorge(end, hex, at, way);
        for (;;) {
            const Turn turn = rollTurn(m_step.dice, m_step.number("river-table"), *open);
            if (turn.kind == Turn::Kind::Bend)
                return bend(end, way, turn.by);
            if (turn.kind == Turn::Kind::Fork)
                return fork(end, way, *open);
            if (turn.kind == Turn::Kind::End) {
                mark(end.downstream ? "sink" : "spring", at, end.downstream ? way : -way);
                m_step.say(end.downstream ? Text::tr("The river sinks underground.")
                                          : Text::tr("The river rises here, from a spring or tarn."));
                setOpen(end, std::nullopt);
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

void rollRiversOn(Step& step, Axial hex) {
    Rivers(step).rollOnAround(hex);
}

} // namespace pipdelve::wilderness
