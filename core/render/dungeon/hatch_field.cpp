#include "core/render/dungeon/hatch_field.h"

#include "core/dice/random.h"
#include "core/render/cells.h"

namespace pipdelve {
namespace {

using Knot = HatchField::Knot;

// In squares.
constexpr double strokeGap = 0.138;
constexpr double shortestStroke = 0.11;
constexpr double largestHole = 0.118; ///< from its middle to the nearest stroke
constexpr double leastTurn = 35;      ///< degrees between bundles that meet

/// The bundles that are drawn already round one spot, as a pen would meet them.
class Knitting {
public:
    void add(const Knot& knot, Point shift) {
        m_knots.push_back({knot.centre + shift, knot.degrees});
        for (std::size_t i = 0; i < knot.strokes.size(); ++i) {
            const Polyline& stroke = knot.strokes[i];
            const Point past = unit(stroke.back() - stroke.front()) * 0.03;
            m_strokes.push_back({stroke.front() + shift, stroke.back() + shift});
            m_fences.push_back({stroke.front() + shift - past, stroke.back() + shift + past});
            // No stroke slips in between two others.
            if (i == 0)
                continue;
            m_fences.push_back({knot.strokes[i - 1].front() + shift, stroke.front() + shift});
            m_fences.push_back({knot.strokes[i - 1].back() + shift, stroke.back() + shift});
        }
    }

    bool hasRoom(Point at, double room) const {
        return std::ranges::none_of(m_strokes, [&](const Line& line) {
            const Point apart = nearestOnSegment(line[0], line[1], at) - at;
            return dot(apart, apart) < room * room;
        });
    }

    double turnAt(Point at, double degrees) const {
        double turn = 90;
        for (const Knot& other : m_knots)
            if (const double apart = std::abs(other.degrees - degrees); distance(other.centre, at) < 0.78)
                turn = std::min({turn, apart, 180 - apart});
        return turn;
    }

    /// A stroke through `start`, and more beside it for as long as there is room. Each runs until it meets
    /// another bundle.
    Knot bundle(Point start, double degrees, Random& random) const {
        const Point way = heading(degrees);
        const int count = 4 + random.below(3);
        const double reach = random.between(0.36, 0.5);
        Knot knot{start, degrees, {strokeFrom(start, way, reach * 2)}};
        Polyline& first = knot.strokes.front();
        // Where only one end has met something, the stroke is measured from that end.
        if (distance(first[0], start) > distance(first[1], start))
            first[0] = first[1] - way * std::min(length(first), reach * 2);
        else
            first[1] = first[0] + way * std::min(length(first), reach * 2);
        if (length(first) < shortestStroke || distance(nearestOnLine(first, start).at, start) > 0.01)
            first = strokeFrom(start, way, reach);
        for (const double side : {1.0, -1.0}) {
            while (std::ssize(knot.strokes) < count) {
                const Polyline& last = knot.strokes.back();
                const Point middle = between(last[0], last[1], 0.5) + rightOf(way) * (side * strokeGap);
                const auto places = std::array{middle, middle + way * (length(last) * 0.3),
                                               middle - way * (length(last) * 0.3)};
                const auto* place =
                    std::ranges::find_if(places, [&](Point at) { return hasRoom(at, strokeGap * 0.55); });
                if (place == places.end())
                    break;
                Polyline next = strokeFrom(*place, heading(degrees + random.between(-1.8, 1.8)),
                                           reach * random.between(0.92, 1.08));
                if (length(next) < shortestStroke)
                    break;
                knot.strokes.push_back(std::move(next));
            }
            std::ranges::reverse(knot.strokes);
        }
        knot.centre = {};
        for (const Polyline& stroke : knot.strokes) {
            knot.ink += length(stroke);
            knot.centre = knot.centre + between(stroke[0], stroke[1], 0.5) * length(stroke);
        }
        knot.centre = knot.centre * (1 / knot.ink);
        return knot;
    }

private:
    using Line = std::array<Point, 2>;

    Polyline strokeFrom(Point middle, Point way, double reach) const {
        double back = reach;
        double on = reach;
        for (const auto& [a, b] : m_fences) {
            const double sideA = cross(way, a - middle);
            const double sideB = cross(way, b - middle);
            if ((sideA < 0) == (sideB < 0))
                continue;
            const double along = dot(between(a, b, sideA / (sideA - sideB)) - middle, way);
            (along < 0 ? back : on) = std::min(along < 0 ? back : on, std::abs(along));
        }
        return {middle - way * back, middle + way * on};
    }

    std::vector<Knot> m_knots;
    std::vector<Line> m_strokes;
    std::vector<Line> m_fences;
};

/// Of a few directions, the one that takes most ink and differs enough from its neighbours.
Knot bestBundle(const Knitting& knitting, Point at, Random& random) {
    constexpr int tries = 5;
    Knot best;
    double most = -1;
    for (int i = 0, tried = 0; i < 40 && tried < tries; ++i) {
        const double degrees = random.between(0, 180);
        if (i < 36 && knitting.turnAt(at, degrees) < leastTurn - 10)
            continue;
        ++tried;
        Knot knot = knitting.bundle(at, degrees, random);
        const double turn = std::min(1.0, knitting.turnAt(knot.centre, degrees) / leastTurn);
        if (const double score = std::min(knot.ink, 2.6) * turn * turn; score > most) {
            most = score;
            best = std::move(knot);
        }
    }
    return best;
}

} // namespace

const HatchField& HatchField::only() {
    static const HatchField field;
    return field;
}

/// As a hand does it: each bundle begins at the edge of what is done.
HatchField::HatchField() {
    Random random(Stream::of("hatching"));
    constexpr int probes = 12; // to a square
    for (int square = 0; square < squares * squares; ++square) {
        const int row = square / squares;
        const Point corner{static_cast<double>(square % squares), static_cast<double>(row)};
        const auto knittingIn = [&](const Box& box) {
            Knitting knitting;
            each(box, [&](int index, Point shift) {
                if (box.contains(m_knots[index].centre + shift))
                    knitting.add(m_knots[index], shift);
            });
            return knitting;
        };
        const Box near = Box{corner, corner + Point{1, 1}}.grown(0.7);
        Knitting done = knittingIn(near);
        for (int probe = 0; probe < probes * probes; ++probe) {
            const int down = probe / probes;
            const Point at = corner + Point{probe % probes + 0.5, down + 0.5} * (1.0 / probes);
            if (!done.hasRoom(at, largestHole))
                continue;
            keep(bestBundle(knittingIn(Box::around(at, 1.6)), at, random));
            done = knittingIn(near);
        }
    }
    for (Knot& knot : m_knots) {
        const auto lengthOf = [](const Polyline& stroke) { return length(stroke); };
        const double longest = length(std::ranges::max(knot.strokes, {}, lengthOf));
        knot.ragged = std::ranges::count_if(knot.strokes, [&](const Polyline& each) {
                          return length(each) > 0.66 * longest;
                      }) < 3;
        const double bow = random.between(0.015, 0.04) * random.sign();
        for (Polyline& stroke : knot.strokes)
            if (length(stroke) > 0.4)
                stroke.insert(stroke.begin() + 1,
                              between(stroke[0], stroke[1], 0.5) + rightOf(stroke[1] - stroke[0]) * bow);
    }
}

void HatchField::keep(Knot knot) {
    const int row = squareOf(knot.centre.y);
    const int column = squareOf(knot.centre.x);
    const Point home{static_cast<double>(wrapped(column) - column), static_cast<double>(wrapped(row) - row)};
    knot.centre = knot.centre + home;
    knot.strokes = transformed(knot.strokes, Transform::moving(home));
    m_squares[wrapped(row)][wrapped(column)].push_back(static_cast<int>(m_knots.size()));
    m_knots.push_back(std::move(knot));
}

const Ring& HatchField::cragOf(int index) {
    static const std::vector<Ring> crags = [] {
        // A scrap of a bundle has none, which makes its neighbours' larger.
        const auto hasOne = [](const Knot& knot) { return knot.ink > 1; };
        std::vector<Point> seeds;
        for (const Knot& knot : only().m_knots)
            if (hasOne(knot))
                seeds.push_back(knot.centre);
        const std::vector<Ring> cells = cellsOf(seeds, squares);
        std::vector<Ring> all;
        auto cell = cells.begin();
        for (const Knot& knot : only().m_knots) {
            Ring& crag =
                all.emplace_back(hasOne(knot) ? simplifiedRing(roundedRing(*cell++, 0.1), 0.012) : Ring());
            for (Point& corner : crag)
                corner = corner - unit(corner - knot.centre) * 0.025;
        }
        return all;
    }();
    return crags[index];
}

} // namespace pipdelve
