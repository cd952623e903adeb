#include "core/render/textures.h"

#include "core/floorplan/roughness.h"
#include "core/geometry/lines.h"
#include "core/render/cells.h"

#include <mutex>

namespace pipdelve {
namespace {

/// A whole number of squares, so that slabs and planks keep to the grid.
constexpr int tileSquares = 12;

class Weaver {
public:
    explicit Weaver(Texture texture) : m_random(Stream::of(nameOf(texture))) {
        constexpr std::array makers{&Weaver::slabs,   &Weaver::planks,  &Weaver::mottle, &Weaver::cracks,
                                    &Weaver::specks,  &Weaver::pebbles, &Weaver::tufts,  &Weaver::ripples,
                                    &Weaver::streaks, &Weaver::cobbles};
        (this->*makers.at(static_cast<std::size_t>(texture)))();
        // Fills go under lines, and those that are alike stand together.
        std::ranges::stable_sort(m_motifs, {},
                                 [](const Motif& motif) { return std::pair(motif.width, motif.strength); });
    }

    std::vector<Motif> take() { return std::move(m_motifs); }

private:
    void add(const std::vector<Polyline>& lines, double width, double strength) {
        const std::vector<Polyline> tidied = transformed(lines, {});
        m_motifs.push_back({tidied, width, strength, bounds(tidied).grown(width)});
    }

    Point nudged(Point point, double most) {
        const double x = m_random.between(-most, most);
        return point + Point{x, m_random.between(-most, most)};
    }

    template <class Make>
    void scatter(double toASquare, Make make) {
        const double cell = tileSquares / std::round(tileSquares * std::sqrt(toASquare));
        eachPlace(m_random.fork(), {{}, Point{1, 1} * (tileSquares - 0.001)}, cell,
                  [&](Point place, Stream) { make(nudged(place, cell * 0.2)); });
    }

    /// A little darker or lighter than its neighbours, or neither.
    void tone(const Ring& shape) {
        if (const double strength = m_random.pick(std::array{0.0, 0.0, 0.07, 0.13, 0.21, -0.18, -0.36});
            strength != 0)
            add({shape}, 0, strength);
    }

    Polyline wander(Point from, double degrees, int steps, double pace, double swerve) {
        Polyline line{from};
        for (int i = 0; i < steps; ++i) {
            const Point way = heading(degrees + m_random.between(-swerve, swerve));
            line.push_back(line.back() + way * (pace * m_random.between(0.6, 1.3)));
        }
        return line;
    }

    void slab(const Box& box) {
        Ring shape;
        const Ring corners = rectangle(box.grown(-0.012));
        for (std::size_t i = 0; i < 4; ++i) {
            const double chip = m_random.chance(0.12) ? 0.11 : 0.035;
            for (const Point towards : {corners[(i + 3) % 4], corners[(i + 1) % 4]})
                shape.push_back(nudged(corners[i] + unit(towards - corners[i]) * chip, 0.008));
        }
        tone(shape);
        add({unrolled(shape)}, 0.024, 0.8);
        const Box face = box.grown(-0.055);
        add({{{face.low.x, face.high.y - 0.06},
              face.low + Point{0, 0.03},
              face.low + Point{0.03, 0},
              {face.high.x - 0.06, face.low.y}}},
            0.03, -0.55);
        if (m_random.chance(0.07))
            add({wander({box.centre().x, box.low.y}, 80, 3, box.height() / 4.5, 45)}, 0.014, 0.8);
    }

    void slabs() {
        for (int row = 0; row < tileSquares; ++row)
            for (int column = 0; column < tileSquares; ++column) {
                const Point corner{static_cast<double>(column), static_cast<double>(row)};
                std::vector<Box> parts{{corner, corner + Point{1, 1}}};
                bool across = m_random.chance(0.5);
                for (int cuts = m_random.pick(std::array{0, 1, 1, 2, 2, 2}); cuts > 0;
                     --cuts, across = !across) {
                    m_random.shuffle(parts);
                    Box other = parts.back();
                    const Point cut = between(other.low, other.high, m_random.between(0.38, 0.62));
                    (across ? parts.back().high.y : parts.back().high.x) = across ? cut.y : cut.x;
                    (across ? other.low.y : other.low.x) = across ? cut.y : cut.x;
                    parts.push_back(other);
                }
                for (const Box& part : parts)
                    slab(part);
            }
    }

    void planks() {
        constexpr int toASquare = 4;
        for (int row = 0; row < tileSquares * toASquare; ++row) {
            const double top = static_cast<double>(row) / toASquare;
            const double bottom = top + 1.0 / toASquare;
            const double start = m_random.between(0, 2);
            for (double left = start; left < start + tileSquares - 0.01;) {
                double right = left + m_random.between(1.4, 3);
                right = right > start + tileSquares - 1 ? start + tileSquares : right;
                tone(rectangle({{left, top}, {right, bottom}}));
                add({{{left, top}, {right, top}}, {{left, top}, {left, bottom}}}, 0.016, 1);
                add({{{left + 0.03, top + 0.03}, {right - 0.03, top + 0.03}}}, 0.018, -0.5);
                const double grain = m_random.between(top + 0.08, bottom - 0.06);
                add({wander({m_random.between(left, right - 1.2), grain}, 0, 3, 0.3, 5)}, 0.01, 0.4);
                left = right;
            }
        }
    }

    void mottle() {
        // Those of one strength must not overlap, so each sort has its own.
        for (const auto& [strength, toASquare] :
             {std::pair(1.0, 0.08), std::pair(0.8, 0.16), std::pair(0.7, 0.44), std::pair(-1.0, 0.11),
              std::pair(-0.8, 0.34)}) {
            Region laid;
            scatter(toASquare, [&, strength = strength, toASquare = toASquare](Point at) {
                const double radius = m_random.between(0.2, 0.42) / std::sqrt(toASquare);
                const Ring shape = blob({}, radius * 1.25, radius * 0.8, m_random);
                const Ring spot =
                    transformed(shape, Transform::placing(at, heading(m_random.between(0, 180))));
                const auto meets = [&](const Ring& other) {
                    const Point apart = bounds(other).centre() - bounds(spot).centre();
                    const Point round = snapped(apart, tileSquares);
                    return bounds(other).moved(-round).touches(bounds(spot));
                };
                if (std::ranges::none_of(laid, meets))
                    add({laid.emplace_back(spot)}, 0, strength);
            });
        }
    }

    void cracks() {
        std::vector<Point> seeds;
        scatter(0.44, [&](Point at) { seeds.push_back(at); });
        const Stream bend = m_random.fork();
        // Both cells beside an edge bend it alike, in every tile.
        const auto bent = [&](Point point) {
            const Stream place =
                cellStream(bend, point - snapped(point, tileSquares) + Point{0.0037, 0.0037}, 0.01);
            return point + Point{jitter(place, 0), jitter(place, 1)} * 0.09;
        };
        for (const Ring& cell : cellsOf(seeds, tileSquares)) {
            Ring edge = subdivided(unrolled(cell), 0.4);
            for (Point& point : edge)
                point = bent(point);
            tone(edge);
            for (const Polyline& crack :
                 stretchesWhere(edge, [&](Point at) { return swell(bend, at * 0.9) > 0.2; })) {
                add({crack}, 0.02, 0.55);
                add({transformed(crack, Transform::moving({0.02, 0.025}))}, 0.018, -0.35);
            }
        }
    }

    void specks() {
        scatter(4, [&](Point at) {
            const Point way = heading(m_random.between(0, 180));
            const double width = m_random.pick(std::array{0.02, 0.032});
            add({{at, at + way * (width * 1.3)}}, width, m_random.pick(std::array{1.0, 0.6, 0.6, -1.0}));
        });
    }

    void pebbles() {
        scatter(0.7, [&](Point at) {
            for (int i = m_random.below(3); i > 0; --i) {
                const double radius = m_random.between(0.025, 0.065);
                const Point centre = at + Point{0.16 * i, m_random.between(-0.15, 0.15)};
                const Ring shape = transformed(ellipse({}, radius * 1.3, radius, 6),
                                               Transform::placing(centre, heading(m_random.between(0, 180))));
                add({shape}, 0, -1);
                add({unrolled(shape)}, 0.014, 1);
            }
        });
    }

    void tufts() {
        scatter(1.4, [&](Point root) {
            std::vector<Polyline> blades;
            const int count = 2 + m_random.below(3);
            for (int i = 0; i < count; ++i) {
                const double lean = (i - (count - 1) / 2.0) * 24;
                blades.push_back(wander(root + Point{lean / 600, 0}, lean - 88, 2, 0.075, 12));
            }
            add(blades, 0.02, m_random.pick(std::array{1.0, 1.0, 0.6, -1.0}));
        });
    }

    void ripples() {
        scatter(0.85, [&](Point at) {
            const double phase = m_random.between(0, 360);
            Polyline line;
            for (int i = 0, count = 4 + m_random.below(5); i < count; ++i)
                line.push_back(at + Point{i * 0.11, 0.035 * heading(phase + i * 55).y - 0.02 * i});
            add({line}, 0.022, 1);
            add({transformed(line, Transform::moving({0, -0.035}))}, 0.024, -1);
        });
    }

    void streaks() {
        scatter(0.44, [&](Point at) {
            const double span = m_random.between(0.25, 0.7);
            const Point way = heading(-52);
            add({{at, at + way * span},
                 {at + Point{0.12, 0.02}, at + Point{0.12, 0.02} + way * (span * 0.55)}},
                0.02, m_random.pick(std::array{1.0, -1.0, -1.0}));
        });
    }

    /// Only some have a line round them, in drifts, as a pen would leave it.
    void cobbles() {
        constexpr int toASquare = 3;
        const Stream drift = m_random.fork();
        for (int row = 0; row < tileSquares * toASquare; ++row)
            for (int column = 0; column < tileSquares * toASquare; ++column) {
                const Point at = nudged(Point{column + 0.5 * (row % 2), row + 0.5} * (1.0 / toASquare), 0.02);
                Ring stone;
                for (int degrees = 25; degrees < 360; degrees += 52)
                    stone.push_back(nudged(at + heading(degrees) * 0.148, 0.022));
                tone(stone);
                add({unrolled(stone)}, 0.018, swell(drift, at * 0.8) > 0.05 ? 1 : 0.3);
            }
    }

    Random m_random;
    std::vector<Motif> m_motifs;
};

} // namespace

Pattern patternOf(Texture texture, QRgb colour, QRgb light, double size) {
    static std::mutex lock;
    static std::map<Texture, std::shared_ptr<const std::vector<Motif>>> made;
    const std::scoped_lock guard(lock);
    auto& motifs = made[texture];
    if (!motifs)
        motifs = std::make_shared<const std::vector<Motif>>(Weaver(texture).take());
    return {tileSquares, motifs, colour, light, Transform::placing({}, {1, 0}, size)};
}

} // namespace pipdelve
