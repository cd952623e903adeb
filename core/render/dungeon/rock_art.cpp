#include "core/render/dungeon/rock_art.h"

#include "core/floorplan/roughness.h"

namespace pipdelve {

Ring stone(Point centre, double radius, Random& random) {
    const int corners = 5 + random.below(2);
    const Point lie = heading(random.between(0, 180));
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const Point way = heading(360 * (i + random.between(-0.25, 0.25)) / corners);
        ring.push_back(tidy(centre + turned(Point{way.x * 1.15, way.y * 0.82}, lie) *
                                         (radius * random.between(0.8, 1.1))));
    }
    return ring;
}

void drawWalls(Drawing& drawing, const std::vector<Polyline>& walls, const Floor& floor, const Style& style) {
    const double width = style.wall * style.weight;
    if (floor.look == Look::Dressed) {
        drawing.add(Layer::Walls, Stroke{walls, width * 1.15, style.ink, Nib::Square});
        return;
    }
    std::vector<Polyline> lines;
    const Point corner = bounds(*floor.bare).low;
    for (const Polyline& wall : walls) {
        lines.push_back(simplified(wall, 0.008));
        if (!style.hatching)
            continue;
        // A second pass of the pen, wandering into the rock, makes the line swell and thin.
        Polyline second = lines.back();
        for (std::size_t i = 1; i + 1 < second.size(); ++i) {
            const Point at = lines.back()[i];
            const double pressure =
                0.3 + 0.3 * swell(floor.grain, (at.x - corner.x) * 0.9 + (at.y - corner.y) * 0.7);
            second[i] =
                tidy(at - rightOf(unit(lines.back()[i + 1] - lines.back()[i - 1])) * (width * pressure));
        }
        lines.push_back(std::move(second));
    }
    drawing.add(Layer::Walls, Stroke{lines, width, style.ink});
}

void drawStones(Drawing& drawing, const Region& bare, const std::vector<Polyline>& walls, const Region& floor,
                Stream grain, const Style& style) {
    Region stones;
    std::vector<Polyline> grit;
    std::vector<std::pair<Point, double>> laid;
    const auto fits = [&](Point at, double radius) {
        return contains(floor, at) && nearestOnWall(floor, at).distance > radius + 0.1 &&
               std::ranges::any_of(walls,
                                   [&](const Polyline& wall) { return comeWithin({at}, wall, 0.85); }) &&
               std::ranges::none_of(laid, [&](const auto& other) {
                   return distance(other.first, at) < (other.second + radius) * 1.2 + 0.03;
               });
    };
    const double roomy = std::clamp(area(bare) / 45, 0.5, 1.15);
    int place = 0;
    for (const Ring& ring : bare)
        for (const Point foot : resampled(unrolled(ring), 1.5)) {
            // Each place has its own stream, so that a new doorway moves no stone elsewhere.
            Random random(grain.branch("stones").branch(place++));
            const Spot wall = nearestOnWall(bare, foot);
            const auto scatter = [&](double spread, double depth) {
                const double along = random.between(-spread, spread);
                return foot + wall.along * along - wall.outward() * depth;
            };
            const int count = random.chance(0.42 * roomy) ? 2 + random.below(4) : 0;
            for (int i = 0; i < count; ++i) {
                const double radius =
                    (i == 0 ? random.between(0.14, 0.26) : random.between(0.06, 0.13)) * roomy;
                const Point at =
                    scatter(i == 0 ? 0.1 : 0.6, radius + random.between(0.14, i == 0 ? 0.25 : 0.5));
                const Ring shape = stone(at, radius, random);
                if (!fits(at, radius))
                    continue;
                laid.emplace_back(at, radius);
                stones.push_back(shape);
            }
            for (int i = random.below(3) + count; i > 0; --i)
                if (const Point at = scatter(0.8, random.between(0.18, 0.7)); fits(at, 0.03))
                    grit.push_back({tidy(at), tidy(at + Point{0.015, 0.008})});
        }
    drawing.addOutlined(Layer::Terrain, stones, style.floor, style.detailLine() * 0.8, style.ink);
    drawing.add(Layer::Terrain, Stroke{grit, style.detailLine(), style.ink});
}

void drawEntrance(Drawing& drawing, const Floor& floor, const Style& style) {
    const Portal& portal = floor.portal;
    const Transform ahead = Transform::placing(portal.at, portal.out);
    const double half = portal.width / 2;
    drawing.add(Layer::Symbols,
                Fill{{transformed(Ring{{1.75, 0}, {2.55, -0.38}, {2.35, 0}, {2.55, 0.38}}, ahead)},
                     style.rock != style.floor ? style.floor : style.ink});
    std::vector<Polyline> lines;
    if (floor.look == Look::Dressed) {
        for (int i = 0; i < 4; ++i)
            lines.push_back(transformed(Polyline{{0.25 * (i + 1), -half}, {0.25 * (i + 1), half}}, ahead));
    } else if (style.stones) {
        Random random(floor.grain.branch("grass"));
        for (int i = 0; i < 8; ++i) {
            const double across =
                (i % 2 == 0 ? -1 : 1) * (0.9 + (half + 1.9) * (i + random.between(0, 1)) / 8);
            const Point root = ahead({random.between(1.45, 2.7), across});
            for (const double lean : {-38.0, -8.0, 26.0})
                lines.push_back(
                    {tidy(root + Point{lean / 450, 0}),
                     tidy(root + Point{lean / 450, 0} + heading(lean - 90) * random.between(0.18, 0.32))});
        }
    }
    drawing.add(Layer::Terrain, Stroke{lines, style.detailLine(), style.ink});
}

void drawLooseEnd(Drawing& drawing, const Portal& portal, const Style& style) {
    std::vector<Polyline> dashes;
    for (const double side : {-portal.width / 2, portal.width / 2})
        for (const auto& [from, to] : {std::pair(1.55, 1.72), std::pair(1.97, 2.02)})
            dashes.push_back(
                transformed(Polyline{{from, side}, {to, side}}, Transform::placing(portal.at, portal.out)));
    drawing.add(Layer::Walls, Stroke{dashes, style.wall * style.weight * 0.8, style.ink});
}

} // namespace pipdelve
