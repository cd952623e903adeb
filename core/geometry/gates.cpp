#include "core/geometry/gates.h"

#include <array>
#include <queue>
#include <unordered_map>
#include <utility>

namespace pipdelve {
namespace {

/// Costs are whole tenths of a square, so that ties fall alike everywhere.
using Tenths = long;

class GateFinder {
public:
    explicit GateFinder(const GateSearch& search) : m_search(search) {
        for (std::size_t i = 0; i < search.goals.size(); ++i) {
            const Point cell = cellOf(search.goals[i].at);
            m_ground[keyOf(cell)].goals.push_back(i);
            m_goals.add(cell);
            m_cheapestGoal = std::min(m_cheapestGoal, tenths(search.goals[i].cost));
        }
        m_field = m_goals;
        for (std::size_t i = 0; i < search.starts.size(); ++i) {
            const Gate& gate = search.starts[i];
            m_field.add(cellOf(gate.at));
            offer({cellOf(gate.at), wayNearest(gate.way), -1, tenths(gate.cost), i});
        }
        m_field = m_field.grown(widestDetour);
    }

    std::optional<GateRoute> find() {
        Tenths cheapest = tenths(m_search.dearest);
        std::optional<GateRoute> found;
        for (int tried = 0; !m_queue.empty() && m_queue.top().first < cheapest && tried < patience; ++tried) {
            const int index = m_queue.top().second;
            m_queue.pop();
            const Stride stride = m_strides[index];
            const Cell& here = m_ground[keyOf(stride.cell)];
            if (stride.cost > here.reached.at(stride.way))
                continue;
            for (const std::size_t goal : here.goals) {
                const Gate& gate = m_search.goals[goal];
                const int turn = std::abs((wayNearest(gate.way) - stride.way + 12) % 8 - 4);
                if (const Tenths cost = stride.cost + tenths(gate.cost) + costOfTurn(turn);
                    turn <= 2 && cost < cheapest) {
                    cheapest = cost;
                    found = GateRoute{stride.start, goal, cornersUpTo(index)};
                }
            }
            for (const int turn : {0, -1, 1, -2, 2})
                if (!m_search.square || turn % 2 == 0)
                    stepOn(index, turn);
        }
        return found;
    }

private:
    static constexpr double widestDetour = 40;
    static constexpr int patience = 250'000;
    static constexpr Tenths never = std::numeric_limits<Tenths>::max() / 2;
    static constexpr std::array<Point, 8> ways{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

    struct Stride {
        Point cell;
        int way = 0;
        int from = -1;
        Tenths cost = 0;
        std::size_t start = 0;
    };
    struct Cell {
        int toll = 0; ///< 0 until it is asked for
        std::array<Tenths, 8> reached{never, never, never, never, never, never, never, never};
        std::vector<std::size_t> goals;
    };

    static Tenths tenths(double squares) { return std::lround(squares * 10); }
    static std::int64_t keyOf(Point cell) { return std::llround(cell.x) * 4'000'037 + std::llround(cell.y); }
    Point cellOf(Point at) const { return snapped(at - m_search.origin, 1); }
    /// Of so many eighths of a circle. A built corridor would rather be longer than have another corner.
    Tenths costOfTurn(int turn) const { return (m_search.square ? 8L : 4L) * turn * turn; }

    int wayNearest(Point way) const {
        int best = 0;
        for (int each = 0; each < 8; each += m_search.square ? 2 : 1)
            if (dot(unit(ways.at(each)), way) > dot(unit(ways.at(best)), way))
                best = each;
        return best;
    }

    void offer(const Stride& stride) {
        std::array<Tenths, 8>& reached = m_ground[keyOf(stride.cell)].reached;
        if (stride.cost >= reached.at(stride.way) ||
            stride.cost > std::ranges::min(reached) + 2 * costOfTurn(2))
            return;
        reached.at(stride.way) = stride.cost;
        const double across = std::max({m_goals.low.x - stride.cell.x, stride.cell.x - m_goals.high.x, 0.0});
        const double down = std::max({m_goals.low.y - stride.cell.y, stride.cell.y - m_goals.high.y, 0.0});
        // A little over the truth, so that of the many equal ways across open rock only one is tried.
        const double left =
            1.03 * (std::max(across, down) + std::min(across, down) * (m_search.square ? 1 : 0.4));
        m_queue.emplace(stride.cost + tenths(left) + m_cheapestGoal, static_cast<int>(m_strides.size()));
        m_strides.push_back(stride);
    }

    void stepOn(int from, int turn) {
        const Stride last = m_strides[from];
        const int way = (last.way + turn + 8) % 8;
        const Point cell = last.cell + ways.at(way);
        if (!m_field.contains(cell))
            return;
        int& toll = m_ground[keyOf(cell)].toll;
        if (toll == 0)
            toll = m_search.toll(m_search.origin + cell);
        offer(
            {cell, way, from, last.cost + toll * (way % 2 == 0 ? 10L : 14L) + costOfTurn(turn), last.start});
    }

    Polyline cornersUpTo(int last) const {
        Polyline corners;
        int way = -1;
        for (int i = last; i >= 0; i = m_strides[i].from)
            if (std::exchange(way, m_strides[i].way) != m_strides[i].way || m_strides[i].from < 0)
                corners.push_back(m_search.origin + m_strides[i].cell);
        return reversed(std::move(corners));
    }

    const GateSearch& m_search;
    Box m_goals;
    Box m_field;
    Tenths m_cheapestGoal = never;
    std::vector<Stride> m_strides;
    std::unordered_map<std::int64_t, Cell> m_ground;
    std::priority_queue<std::pair<Tenths, int>, std::vector<std::pair<Tenths, int>>, std::greater<>> m_queue;
};

} // namespace

std::optional<GateRoute> routeBetweenGates(const GateSearch& search) {
    return GateFinder(search).find();
}

} // namespace pipdelve
