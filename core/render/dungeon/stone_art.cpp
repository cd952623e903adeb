#include "core/render/dungeon/stone_art.h"

#include "core/floorplan/noise.h"

namespace pipdelve {
namespace {

/// Past this, in square squares, a floor is left bare and a heap is drawn coarser.
constexpr double largestStrewn = 10'000;

bool isNear(const std::vector<Polyline>& walls, Point at, double reach) {
    return std::ranges::any_of(walls, [&](const Polyline& wall) { return comeWithin({at}, wall, reach); });
}

bool liesOn(const Region& floor, Point at, double radius) {
    return contains(floor, at) && nearestOnWall(floor, at).distance > radius;
}

} // namespace

bool Stones::lay(Point centre, double radius, Stream stream) {
    const long row = std::lround(centre.y);
    const long column = std::lround(centre.x);
    for (long y = row - 1; y <= row + 1; ++y)
        for (long x = column - 1; x <= column + 1; ++x)
            if (const auto near = m_laid.find({y, x}); near != m_laid.end())
                for (const auto& [at, other] : near->second)
                    if (distance(at, centre) < (other + radius) * 1.12 + 0.02)
                        return false;
    m_laid[{row, column}].emplace_back(centre, radius);
    const int corners = radius < 0.1 ? 6 : 7;
    const Point lie = heading(180 * jitter(stream, 0));
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const Point way = heading(360 * (i + 0.28 * jitter(stream, 2 * i + 1)) / corners);
        ring.push_back(tidy(centre + turned(Point{way.x * 1.12, way.y * 0.84}, lie) *
                                         (radius * (0.92 + 0.1 * jitter(stream, 2 * i + 2)))));
    }
    if (radius > 0.16)
        m_facets.push_back(transformed(
            Polyline{ring[0], between(centre, ring[1], 0.35), between(centre, ring[3], 0.6)}, {}));
    m_faces.push_back(
        transformed(ring, Transform::stretching(centre - Point{0.5, 0.6} * radius, 0.62, 0.62)));
    m_shapes.push_back(std::move(ring));
    return true;
}

void Stones::draw(Drawing& drawing, Layer layer, const Style& style) const {
    const double pen = style.detailLine() * (style.coloured ? 0.55 : 0.8);
    if (style.coloured)
        drawing.add(layer,
                    Fill{transformed(m_shapes, Transform::moving({0.035, 0.045})), faded(hues::night, 0.3)});
    drawing.add(layer, Fill{m_shapes, style.hue(mixed(hues::stone, style.tint, 0.4))});
    if (style.coloured)
        drawing.add(layer, Fill{m_faces, hues::stone});
    drawing.add(layer, Stroke{unrolled(m_shapes), pen, style.ink});
    if (!style.showsDetail())
        return;
    drawing.add(layer, Stroke{m_facets, pen * 0.55, style.ink});
    drawing.add(layer,
                Stroke{m_grit, style.detailLine(), style.coloured ? faded(style.ink, 0.6) : style.ink});
}

void drawCaveStones(Drawing& drawing, const Floor& floor, const std::vector<Polyline>& walls,
                    const Region& visible, const Style& style) {
    const Region& bare = *floor.bare;
    const double roomy = floor.kind == Floor::Kind::Room ? std::clamp(area(bare) / 40, 0.65, 1.1) : 0.6;
    const auto fits = [&](Point at, double radius) {
        return liesOn(visible, at, radius + 0.08) && isNear(walls, at, 1.1);
    };
    Stones stones;
    int place = 0;
    for (const Ring& ring : bare) {
        const Polyline feet = resampled(unrolled(ring), 1.1);
        for (std::size_t i = 1; i + 1 < feet.size(); ++i) {
            // Each place has its own stream, so that a new doorway moves no stone elsewhere.
            Random random(floor.grain.branch("stones").branch(place++));
            const Point along = unit(feet[i + 1] - feet[i - 1]);
            const bool bay = cross(unit(feet[i] - feet[i - 1]), unit(feet[i + 1] - feet[i])) > 0.5;
            const bool narrows = !contains(bare, feet[i] + rightOf(along) * 1.2);
            if (!random.chance(bay ? 0.5 : (narrows ? 0.1 : 0.06)))
                continue;
            const auto scatter = [&](double spread, double depth) {
                return feet[i] + along * random.between(-spread, spread) + rightOf(along) * depth;
            };
            for (int stone = 0, count = 3 + random.below(4); stone < count; ++stone) {
                const double radius =
                    (stone == 0 ? random.between(0.13, 0.24) : random.between(0.06, 0.12)) * roomy;
                const Point at =
                    scatter(stone == 0 ? 0.1 : 0.55, radius + random.between(0.12, stone == 0 ? 0.2 : 0.5));
                if (const Stream shape = random.fork(); fits(at, radius))
                    stones.lay(at, radius, shape);
            }
            for (int grit = 3 + random.below(4); grit > 0; --grit)
                if (const Point at = scatter(0.9, random.between(0.16, 0.85)); fits(at, 0.03))
                    stones.addGrit(at);
        }
    }
    stones.draw(drawing, Layer::Wear, style);
}

void drawWear(Drawing& drawing, const std::vector<Polyline>& walls, const Region& visible,
              const Style& style) {
    if (area(visible) > largestStrewn)
        return;
    Stones stones;
    std::vector<Polyline> cracks;
    eachPlace(Stream::of("wear"), bounds(visible), 1, [&](Point at, Stream square) {
        const double luck = square.share();
        if (luck > 0.26 || !liesOn(visible, at, 0.17))
            return;
        const Point corner = snapped(at, 1);
        const Point inward{at.x < corner.x ? -1.0 : 1.0, at.y < corner.y ? -1.0 : 1.0};
        const Point rough = Point{jitter(square, 0), jitter(square, 1)} * 0.05;
        if (luck < 0.07) {
            const Point a = corner + Point{inward.x * (0.24 + 0.1 * jitter(square, 2)), 0};
            const Point b = corner + Point{0, inward.y * (0.24 + 0.1 * jitter(square, 3))};
            cracks.push_back({a, between(a, b, 0.5) + rough * 0.7, b});
        } else if (luck < 0.115) {
            const Point way = heading(180 * jitter(square, 2));
            const Point root = jitter(square, 3) < 0 ? Point{corner.x, at.y} : Point{at.x, corner.y};
            const Point tip = between(root, corner + inward * 0.5, 1.15) + way * 0.12;
            const Point fork = between(root, tip, 0.4) + rough;
            cracks.push_back({root, fork, between(root, tip, 0.7) - rough, tip});
            cracks.push_back({fork, fork + turned(tip - root, 55) * 0.35});
        } else if (luck < 0.125 || (luck > 0.17 && isNear(walls, at, 0.42))) {
            stones.lay(at, 0.07 + 0.025 * jitter(square, 2), square);
            for (const int grit : {3, 5})
                if (const Point near = at + heading(180 * jitter(square, grit)) * (0.06 * grit);
                    liesOn(visible, near, 0.1))
                    stones.addGrit(near);
        }
    });
    if (!style.coloured)
        drawing.addScattered(Layer::Wear, Stroke{transformed(linesWithin(cracks, visible), {}),
                                                 style.detailLine() * 0.45, style.ink, Nib::Flat});
    stones.draw(drawing, Layer::Wear, style);
}

void drawRubble(Drawing& drawing, const Region& heap, const Region& ground, Stream grain,
                const Style& style) {
    const Box box = bounds(heap);
    const Point heart = heartOf(heap);
    const Spot wall = nearestOnWall(ground, heart);
    const bool leans = !ground.empty() && distanceTo(heap, wall.at) < 0.5;
    const double deepest = std::max(0.3, nearestOnWall(heap, heart).distance);
    const auto heightAt = [&](Point at) {
        const double inside = std::min(1.0, nearestOnWall(heap, at).distance / std::min(deepest, 1.2));
        return leans ? std::max(inside * 0.6,
                                1 - nearestOnWall(ground, at).distance / (wall.distance + deepest))
                     : inside;
    };
    const double coarse = std::max(1.0, std::sqrt(box.width() * box.height() * 25 / largestStrewn));
    Stones stones;
    // The largest go down first, and only where the heap is high.
    for (const auto& [radius, lowest] :
         {std::pair(0.25, 0.55), std::pair(0.15, 0.3), std::pair(0.085, 0.08), std::pair(0.0, 0.0)})
        eachPlace(grain.branch(std::lround(radius * 100)), box.moved(-box.low),
                  std::max(radius * 2.1, 0.24) * coarse,
                  [&, radius = radius, lowest = lowest](Point place, Stream stream) {
                      const Point at = box.low + place;
                      if (!contains(heap, at) || heightAt(at) < lowest + 0.35 * stream.share())
                          return;
                      if (radius == 0 && stream.share() < 0.5)
                          stones.addGrit(at);
                      else if (radius > 0 &&
                               (ground.empty() || nearestOnWall(ground, at).distance > radius * 0.8))
                          stones.lay(at, radius * (1 + 0.25 * jitter(stream, 20)), stream);
                  });
    stones.draw(drawing, Layer::Terrain, style);
}

} // namespace pipdelve
