#include "core/render/dungeon/wall_art.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

/// Points are added where the line passes whole squares, so that a doorway cut in it moves none of them, and
/// the two sides of one wall agree.
Polyline wavering(const Polyline& wall, Stream pen, double most) {
    constexpr double clearOfCorners = 0.25;
    Polyline line{wall.front()};
    for (std::size_t i = 1; i < wall.size(); ++i) {
        const Point way = unit(wall[i] - wall[i - 1]);
        const double start = dot(wall[i - 1], way);
        for (long step = std::lround(std::ceil(start + clearOfCorners));
             static_cast<double>(step) < dot(wall[i], way) - clearOfCorners; ++step) {
            const Point at = wall[i - 1] + way * (static_cast<double>(step) - start);
            const Stream here = cellStream(pen, at + Point{0.25, 0.25}, 0.5);
            line.push_back(tidy(at + Point{jitter(here, 0), jitter(here, 1)} * most));
        }
        line.push_back(wall[i]);
    }
    return line;
}

void drawBuilt(Drawing& drawing, const std::vector<Polyline>& walls, bool thin, const Style& style) {
    const double width = style.wall * style.weight * (thin ? 0.9 : 1.15);
    if (style.coloured && !thin)
        return drawMasonry(drawing, walls, style.wall * style.weight * 2.6, Nib::Square, style);
    if (style.coloured) {
        // The plaster goes over every outline, so that partitions run into each other.
        drawing.add(Layer::Light, Stroke{walls, 2 * insetOfWall(style), style.ink, Nib::Square});
        return drawing.add(Layer::Partitions, Stroke{walls, insetOfWall(style), hues::plaster, Nib::Square});
    }
    if (!style.byHand)
        return drawing.add(Layer::Walls, Stroke{walls, width, style.ink, Nib::Square});
    // Two passes of the pen, each unsteady in its own way, make the line swell and thin.
    std::vector<Polyline> lines;
    for (const Polyline& wall : walls)
        for (const int pass : {0, 1})
            lines.push_back(wavering(wall, Stream::of("wall").branch(pass), width * 0.19));
    drawing.add(Layer::Walls, Stroke{lines, width * 0.96, style.ink});
}

} // namespace

void drawMasonry(Drawing& drawing, const std::vector<Polyline>& walls, double width, Nib ends,
                 const Style& style) {
    const double joint = std::min(style.detailLine() * 0.85, width / 4);
    const Stream quarry = Stream::of("masonry");
    std::array<std::vector<Polyline>, 3> blocks;
    for (const Polyline& wall : walls) {
        const Polyline points = subdivided(wall, 0.3 * style.weight);
        Polyline block{points.front()};
        for (std::size_t i = 1; i < points.size(); ++i) {
            block.push_back(points[i]);
            const Stream here = cellStream(quarry, points[i] + Point{0.01, 0.01}, 0.2);
            const bool last = i + 1 == points.size();
            const bool atCorner =
                !last && dot(unit(points[i] - points[i - 1]), unit(points[i + 1] - points[i])) < 0.9;
            const double span = length(block);
            if (!last && (atCorner || span < style.weight * (0.55 + 0.3 * jitter(here, 0))))
                continue;
            if (span > 2 * joint)
                blocks.at(static_cast<std::size_t>(here.share() * 3))
                    .push_back(transformed(
                        simplified(trimmed(startOf(block, span - joint / 2), joint / 2), 0.005), {}));
            block = {points[i]};
        }
    }
    drawing.add(Layer::Walls, Stroke{walls, width, style.ink, ends});
    for (std::size_t tone = 0; tone < blocks.size(); ++tone)
        drawing.add(Layer::Walls,
                    Stroke{blocks.at(tone), width - 2 * joint,
                           mixed(style.tint, style.floor, 0.12 * static_cast<double>(tone)), Nib::Flat});
}

double insetOfWall(const Style& style) {
    return style.wall * style.weight * (style.coloured ? 0.75 : 0.5);
}

void drawOuterWalls(Drawing& drawing, const std::vector<Polyline>& walls, double thickness,
                    const Style& style) {
    const double inset = insetOfWall(style);
    std::vector<Polyline> middles;
    std::vector<Polyline> faces;
    for (const Polyline& wall : walls) {
        const Polyline line = simplified(wall, 0.002);
        middles.push_back(beside(line, (inset - thickness) / 2));
        for (const double face : {inset * 0.4, inset * 0.6 - thickness})
            faces.push_back(wavering(beside(line, face), Stream::of("wall"), inset * 0.3));
    }
    if (style.coloured)
        return drawMasonry(drawing, middles, thickness + inset, Nib::Flat, style);
    drawing.add(Layer::Walls,
                Stroke{middles, thickness + inset * (style.byHand ? 0.3 : 1), style.ink, Nib::Flat});
    if (style.byHand)
        drawing.add(Layer::Walls, Stroke{faces, inset * 1.4, style.ink});
}

void drawWalls(Drawing& drawing, const std::vector<Polyline>& walls, Walling walling, Stream grain,
               Point origin, const Style& style) {
    if (walling != Walling::Rough)
        return drawBuilt(drawing, walls, walling == Walling::Partition, style);
    const double width = style.wall * style.weight;
    std::vector<Polyline> lines;
    for (const Polyline& wall : walls) {
        lines.push_back(simplified(wall, 0.008));
        if (!style.byHand)
            continue;
        // The second pass wanders into the rock.
        Polyline second = swayed(lines.back(), [&](Point at, double) {
            return -width * (0.25 + 0.25 * swell(grain, (at - origin) * 0.9));
        });
        second.front() = wall.front();
        second.back() = wall.back();
        lines.push_back(std::move(second));
    }
    drawing.add(Layer::Walls, Stroke{lines, width, style.ink});
}

void drawLooseEnd(Drawing& drawing, const Portal& portal, const Region& floor, const Style& style) {
    if (style.coloured)
        return drawing.add(Layer::Light,
                           Fill{offset(floor, 0.02), Gradient{Gradient::Shape::Linear,
                                                              portal.at + portal.out * 0.2,
                                                              portal.at + portal.out * 1.3,
                                                              {{0, faded(style.rock, 0)}, {1, style.rock}}}});
    std::vector<Polyline> dashes;
    for (const double side : {-portal.width / 2, portal.width / 2})
        for (const auto& [from, to] : {std::pair(1.55, 1.72), std::pair(1.97, 2.02)})
            dashes.push_back(
                transformed(Polyline{{from, side}, {to, side}}, Transform::placing(portal.at, portal.out)));
    drawing.add(Layer::Walls, Stroke{dashes, style.wall * style.weight * 0.8, style.ink});
}

} // namespace pipdelve
