#include "core/render/dungeon/hatching.h"

#include "core/dice/random.h"

#include <array>

namespace pipdelve {
namespace {

constexpr int patchSquares = 16;
constexpr double spacing = 0.47;
constexpr double strokeGap = 0.15;
constexpr double leastTurn = 25;
constexpr double smallestHole = 0.125;

struct Line {
    Point from;
    Point to;
};

struct Knot {
    Point centre;
    double degrees = 0;
    double reach = 1; ///< as a share of the band's depth: what makes the outer edge ragged
    std::vector<Line> strokes;
};

int wrapped(int cell) {
    return (cell % patchSquares + patchSquares) % patchSquares;
}
int cellOf(double coordinate) {
    return static_cast<int>(std::floor(coordinate));
}

/// One patch of the field. Its edges meet, so it repeats without a seam.
class HatchField {
public:
    HatchField() : m_random(Stream::of("hatching")) {
        scatter();
        for (Knot& knot : m_knots)
            aim(knot);
        for (Knot& knot : m_knots)
            sow(knot, m_random.chance(0.6) ? 4 : 3);
        growFrom(0);
        const std::size_t firstFiller = m_knots.size();
        fillGaps();
        growFrom(firstFiller);
        for (Knot& knot : m_knots)
            std::erase_if(knot.strokes, [](const Line& line) { return distance(line.from, line.to) < 0.14; });
    }

    const Knot& knot(int index) const { return m_knots[index]; }

    /// Calls `visit(index, shift)` for each knot whose centre, so shifted by whole patches, is in these
    /// cells.
    template <class Visit>
    void each(const Box& box, Visit visit) const {
        for (int row = cellOf(box.low.y); row <= cellOf(box.high.y); ++row)
            for (int column = cellOf(box.low.x); column <= cellOf(box.high.x); ++column)
                for (const int index : m_cells[wrapped(row)][wrapped(column)])
                    visit(index, Point{static_cast<double>(column - wrapped(column)),
                                       static_cast<double>(row - wrapped(row))});
    }

private:
    void scatter() {
        constexpr int darts = 120 * patchSquares * patchSquares;
        for (int i = 0; i < darts; ++i) {
            const double x = m_random.between(0, patchSquares);
            const Point at{x, m_random.between(0, patchSquares)};
            bool clear = true;
            each(Box::around(at, spacing), [&](int index, Point shift) {
                clear = clear && distance(m_knots[index].centre + shift, at) >= spacing;
            });
            if (!clear)
                continue;
            m_cells[cellOf(at.y)][cellOf(at.x)].push_back(static_cast<int>(m_knots.size()));
            m_knots.push_back({at, -1, m_random.between(0.74, 1.05)});
        }
    }

    double roomAt(Point at) const {
        double room = 1;
        each(Box::around(at, 0.75), [&](int index, Point shift) {
            if (distance(m_knots[index].centre + shift, at) > 0.75)
                return;
            for (const Line& line : m_knots[index].strokes)
                room = std::min(room, distance(at - shift, nearestOnSegment(line.from, line.to, at - shift)));
        });
        return room;
    }

    /// Smaller clusters go into the holes that the first ones have left, the largest holes first.
    void fillGaps() {
        constexpr int probes = patchSquares * 10;
        std::vector<std::pair<double, Point>> holes;
        for (int row = 0; row < probes; ++row)
            for (int column = 0; column < probes; ++column)
                if (const Point at = Point{column + 0.5, row + 0.5} * 0.1; roomAt(at) > smallestHole)
                    holes.emplace_back(roomAt(at), at);
        std::ranges::stable_sort(holes, std::greater{}, [](const auto& hole) { return hole.first; });
        const std::size_t first = m_knots.size();
        for (const auto& [room, at] : holes) {
            bool taken = false;
            each(Box::around(at, 0.4), [&, at = at](int index, Point shift) {
                taken = taken || (static_cast<std::size_t>(index) >= first &&
                                  distance(m_knots[index].centre + shift, at) < 0.36);
            });
            if (taken)
                continue;
            Knot knot{at, -1, 0.72};
            aim(knot);
            sow(knot, 3);
            std::erase_if(knot.strokes, [&](const Line& line) { return roomAt(line.from) < 0.06; });
            m_cells[cellOf(at.y)][cellOf(at.x)].push_back(static_cast<int>(m_knots.size()));
            m_knots.push_back(knot);
        }
    }

    void growFrom(std::size_t first) {
        constexpr int rounds = 12;
        for (int round = 0; round < rounds; ++round)
            for (std::size_t i = first; i < m_knots.size(); ++i)
                grow(m_knots[i], round);
    }

    /// Of a few directions, takes the one that differs most from the neighbours'.
    void aim(Knot& knot) {
        double widest = -1;
        double chosen = 0;
        for (int i = 0; i < 60 && (i < 6 || widest < leastTurn); ++i) {
            const double degrees = m_random.between(0, 180);
            double turn = 90;
            each(Box::around(knot.centre, 1), [&](int index, Point shift) {
                const Knot& other = m_knots[index];
                const double apart = std::abs(other.degrees - degrees);
                if (other.degrees >= 0 && distance(other.centre + shift, knot.centre) < spacing * 1.6)
                    turn = std::min({turn, apart, 180 - apart});
            });
            if (turn > widest) {
                widest = turn;
                chosen = degrees;
            }
        }
        knot.degrees = chosen;
    }

    void sow(Knot& knot, int count) {
        const double gap = strokeGap * (count == 4 ? 0.86 : 1);
        for (int i = 0; i < count; ++i) {
            const Point way = heading(knot.degrees + m_random.between(-2.5, 2.5));
            const Point middle = knot.centre + rightOf(way) * ((i - (count - 1) / 2.0) * gap);
            knot.strokes.push_back({middle - way * 0.02, middle + way * 0.02});
        }
    }

    /// All strokes lengthen a little at a time, and each end stops where it meets another cluster's stroke.
    void grow(Knot& knot, int round) {
        constexpr double growth = 0.03;
        std::vector<Line> others;
        each(Box::around(knot.centre, 0.9), [&](int index, Point shift) {
            if (&m_knots[index] != &knot && distance(m_knots[index].centre + shift, knot.centre) < 0.9)
                for (const Line& line : m_knots[index].strokes)
                    others.push_back({line.from + shift, line.to + shift});
        });
        for (Line& line : knot.strokes)
            for (const auto& [tip, tail] :
                 {std::pair(&line.from, &line.to), std::pair(&line.to, &line.from)}) {
                const Point way = unit(*tip - *tail);
                const Point from = *tip;
                if (round > 7 && m_random.chance(0.3))
                    continue;
                const bool meets = std::ranges::any_of(others, [&](const Line& other) {
                    const Point overhang = unit(other.to - other.from) * 0.045;
                    return crossing(from - way * 0.01, from + way * (growth + 0.008), other.from - overhang,
                                    other.to + overhang)
                        .has_value();
                });
                if (!meets)
                    *tip = from + way * growth;
            }
    }

    Random m_random;
    std::vector<Knot> m_knots;
    std::array<std::array<std::vector<int>, patchSquares>, patchSquares> m_cells;
};

const HatchField& hatchField() {
    static const HatchField field;
    return field;
}

} // namespace

std::vector<Cluster> clustersAlong(const std::vector<Polyline>& walls, const Region& open, double depth,
                                   double scale) {
    std::vector<Cluster> clusters;
    const auto beside = [&](Point a, Point b) {
        const Point inward = rightOf(unit(b - a));
        hatchField().each(Box::spanning(a, b).grown(depth * 1.05), [&](int index, Point shift) {
            const Knot& knot = hatchField().knot(index);
            const Point away = knot.centre + shift - nearestOnSegment(a, b, knot.centre + shift);
            const double reach = dot(away, inward) > 0.05 ? 0.35 : depth * knot.reach;
            if (dot(away, away) < reach * reach && !contains(open, (knot.centre + shift) * scale))
                clusters.push_back({cellOf(shift.y / patchSquares), cellOf(shift.x / patchSquares), index});
        });
    };
    for (const Polyline& wall : walls) {
        const Polyline line = simplified(wall, 0.1 * scale);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Polyline parts = resampled({line[i - 1] * (1 / scale), line[i] * (1 / scale)}, 2);
            for (std::size_t j = 1; j < parts.size(); ++j)
                beside(parts[j - 1], parts[j]);
        }
    }
    std::ranges::sort(clusters);
    clusters.erase(std::unique(clusters.begin(), clusters.end()), clusters.end());
    return clusters;
}

std::vector<Polyline> strokesOf(const Cluster& cluster, double scale) {
    const Point shift =
        Point{static_cast<double>(cluster.column), static_cast<double>(cluster.row)} * patchSquares;
    std::vector<Polyline> strokes;
    for (const Line& line : hatchField().knot(cluster.index).strokes)
        strokes.push_back({tidy((line.from + shift) * scale), tidy((line.to + shift) * scale)});
    return strokes;
}

} // namespace pipdelve
