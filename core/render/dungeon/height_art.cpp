#include "core/render/dungeon/height_art.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/render/dungeon/hollow_art.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

std::vector<Polyline> onBed(const std::vector<Polyline>& lines, const Bed& bed) {
    return transformed(bed.ground.empty() ? lines : linesWithin(lines, bed.ground), {});
}

/// With an end that stops just short of a wall taken on to it, and in a cave with nature's sway.
Polyline wallToWall(const Barrier& barrier, const Bed& bed) {
    constexpr double justShort = 0.9;
    Polyline line = barrier.line;
    for (int end = 0; end < 2; ++end) {
        const Point on = line.back() + unit(line.back() - line[line.size() - 2]) * justShort;
        if (!bed.ground.empty() && !contains(bed.ground, on))
            line.back() = on;
        line = reversed(line);
    }
    if (bed.look == Look::Dressed)
        return line;
    return swayed(resampled(rounded(line, 1), 0.2), [&](Point at, double) {
        const Point place = at - barrier.line.front();
        return 0.16 * swell(bed.grain, place * 0.9) + 0.04 * swell(bed.grain, place * 3.1);
    });
}

/// The shadow that falls on the right of a line, and the light that catches its brink.
void drawShade(Drawing& art, const Polyline& line, double depth, const Bed& bed, const Style& style) {
    if (!style.coloured)
        return;
    const auto strip = [&](double width) {
        Ring ring = swayed(line, [&](Point, double) { return width; });
        ring.insert(ring.end(), line.rbegin(), line.rend());
        return bed.ground.empty() ? united({ring}) : intersected({ring}, bed.ground);
    };
    for (const double share : {1.0, 0.65, 0.35})
        art.add(Layer::Terrain, Fill{strip(depth * share), faded(hues::night, 0.16)});
    art.add(Layer::Terrain, Fill{strip(-0.08), faded(hues::white, 0.22)});
}

void drawFall(Drawing& art, const Polyline& lip, const Bed& bed, const Style& style) {
    const Polyline points = resampled(lip, 0.11 * std::sqrt(style.weight));
    const Point down = rightOf(unit(lip.back() - lip.front()));
    std::vector<Polyline> streaks;
    Region foam;
    std::vector<Polyline> spray;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const Stream here = bed.grain.branch(static_cast<std::int64_t>(i));
        streaks.push_back({points[i], points[i] + down * (0.36 + 0.1 * jitter(here, 0))});
        foam.push_back(ellipse(points[i] + down * (0.56 + 0.09 * jitter(here, 1)), 0.12, 0.12, 9));
        const Point drop = points[i] + down * (0.95 + 0.16 * jitter(here, 2));
        if (i % 2 == 0)
            spray.push_back({drop, drop + down * 0.03});
    }
    const double pen = style.detailLine();
    const QRgb white = style.hue(hues::foam);
    Ring sheet = transformed(lip, Transform::moving(down * 0.55));
    sheet.insert(sheet.end(), lip.rbegin(), lip.rend());
    art.add(Layer::Terrain,
            Fill{intersected({sheet}, bed.water), style.coloured ? faded(white, 0.55) : white});
    const QRgb line = style.coloured ? style.water : style.ink;
    art.add(Layer::Terrain, Stroke{transformed(linesWithin(streaks, bed.water), {}), pen * 0.55, line});
    art.addOutlined(Layer::Terrain, intersected(foam, offset(bed.water, 0.08)), white, pen * 0.6, line);
    art.add(Layer::Terrain, Stroke{transformed(linesWithin(spray, bed.water), {}), pen * 1.1,
                                   style.coloured ? white : style.ink});
}

/// The stretch of a line, across a floor, that holds `middle`.
std::optional<Polyline> treadThrough(const Polyline& line, Point middle, const Bed& bed) {
    for (Polyline& part : onBed({line}, bed))
        if (nearestOnLine(part, middle).distance < 0.2)
            return std::move(part);
    return std::nullopt;
}

} // namespace

void drawDrop(Drawing& art, const Barrier& ledge, const Bed& bed, const Style& style) {
    const Polyline line = wallToWall(ledge, bed);
    const std::vector<Polyline> brink = onBed({line}, bed);
    const double pen = style.detailLine();
    drawShade(art, line, 0.7, bed, style);
    art.add(Layer::Terrain, Stroke{onBed(linesOutside(ticksAlong({line}, 0.42, style), bed.water), bed),
                                   pen * 0.9, style.ink, Nib::Flat});
    for (const Polyline& lip : linesWithin(brink, bed.water))
        drawFall(art, lip, bed, style);
    art.add(Layer::Terrain, Stroke{brink, pen * 1.8, style.ink});
    const std::vector<Polyline> dry = linesOutside(brink, bed.water);
    if (bed.caption.isEmpty() || brink.empty())
        return;
    const Polyline longest =
        std::ranges::max(dry.empty() ? brink : dry, {}, [](const Polyline& part) { return length(part); });
    const double size = 0.48 * std::pow(style.weight, 0.7);
    const Point low = rightOf(unit(longest.back() - longest.front()));
    const double clear = 0.5 + size * (0.4 * std::abs(low.y) +
                                       0.25 * static_cast<double>(bed.caption.size()) * std::abs(low.x));
    art.add(Layer::Labels,
            Lettering{bed.caption,
                      baselineFor(spotAlong(longest, length(longest) / 2).at + low * clear, size), size,
                      style.ink, Face::Italic, Align::Centre, style.halo()});
}

void drawShelf(Drawing& art, const Barrier& shelf, const Bed& bed, const Style& style) {
    const Polyline line = subdivided(wallToWall(shelf, bed), 0.25);
    const double apart = 0.12 * std::pow(style.weight, 0.75);
    const Polyline foot = swayed(line, [&](Point at, double) {
        const double wander = swell(bed.grain.branch(1), (at - shelf.line.front()) * 1.1);
        return bed.look == Look::Dressed ? apart : apart * std::max(0.0, 0.9 + 1.6 * wander);
    });
    drawShade(art, line, 0.36, bed, style);
    art.add(Layer::Terrain,
            Stroke{onBed({simplified(line, 0.005)}, bed), style.detailLine() * 1.3, style.ink});
    art.add(Layer::Terrain,
            Stroke{onBed({simplified(foot, 0.005)}, bed), style.detailLine() * 0.85, style.ink});
}

void drawSteps(Drawing& art, const Barrier& steps, const Bed& bed, const Style& style) {
    const bool rough = bed.look == Look::Rough;
    const Polyline way = rough ? rounded(steps.line, 1) : steps.line;
    const double total = length(way);
    const int count = std::max(
        4, static_cast<int>(std::lround(total / ((rough ? 0.42 : 0.25) * std::sqrt(style.weight)))) + 1);
    // In a room, where no wall is within reach, a flight is this far from its middle to its side.
    constexpr double furthestWall = 2.2;
    const double half = bed.ground.empty() ? 0.5 : furthestWall;

    for (int i = 0; i < count; ++i) {
        const Stream tread = bed.grain.branch(i);
        const Spot spot = spotAlong(way, total * (i + (rough ? 0.16 * jitter(tread, 0) : 0)) / (count - 1));
        const Point across =
            turned(-rightOf(spot.along), rough ? (i % 2 == 0 ? 3 : -3) + 3 * jitter(tread, 1) : 0);
        const auto reach = [&](double side) {
            return bed.ground.empty() ||
                           !crossings(spot.at, spot.at + across * (side * half), bed.ground).empty()
                       ? half
                       : 1;
        };
        Polyline line{spot.at + across * reach(1), spot.at - across * reach(-1)};
        if (rough)
            line = swayed(resampled(line, 0.3),
                          [&](Point, double along) { return 0.06 * swell(tread, along * 1.6); });
        if (const std::optional<Polyline> part = treadThrough(reversed(line), spot.at, bed)) {
            drawShade(art, reversed(*part), rough ? 0.26 : 0.16, bed, style);
            // The pen thins as they go down.
            art.add(Layer::Terrain,
                    Stroke{{*part}, style.detailLine() * (2 - 1.25 * i / (count - 1)), style.ink});
        }
    }
}

void drawBridge(Drawing& art, const Barrier& bridge, const Bed& bed, const Style& style) {
    const double pen = style.detailLine();
    const double half = bridge.width / 2;
    const Region deck = stroked(bridge.line, bridge.width, Corners::Sharp);
    if (style.coloured)
        art.add(Layer::Cast,
                Fill{transformed(deck, Transform::moving({0.13, 0.17})), faded(hues::night, 0.35)});
    art.add(Layer::Symbols, Fill{deck, style.hue(bed.look == Look::Rough ? hues::wood : hues::stone)});
    std::vector<Polyline> joints;
    const double total = length(bridge.line);
    const int count =
        std::max(1, static_cast<int>(std::lround(
                        total / ((bed.look == Look::Rough ? 0.24 : 0.5) * std::sqrt(style.weight)))));
    for (int i = 0; i <= count; ++i) {
        const Spot spot = spotAlong(bridge.line, total * i / count);
        const Point across = turned(rightOf(spot.along), 2.5 * jitter(bed.grain, i)) * half;
        joints.push_back({tidy(spot.at - across), tidy(spot.at + across)});
    }
    art.add(Layer::Symbols, Stroke{joints, pen * 0.6, style.ink});
    const Polyline line = subdivided(bridge.line, 0.5);
    for (const double side : {-half, half}) {
        const Polyline rail = swayed(line, [&](Point, double) { return side; });
        Region shape = stroked(rail, 0.11, Corners::Sharp);
        for (const Point end : {rail.front(), rail.back()})
            shape = united(shape, {ellipse(end, 0.11, 0.11, 10)});
        art.addOutlined(Layer::Symbols, shape,
                        style.hue(bed.look == Look::Rough ? hues::darkWood : style.tint), pen * 0.9,
                        style.ink);
    }
}

void drawDais(Drawing& art, const Region& dais, const Bed& bed, const Style& style) {
    const double pen = style.detailLine();
    for (const double inset : {0.0, 0.2}) {
        const Region step = offset(dais, -inset, Corners::Sharp);
        const auto onGround = [&](const Region& region) {
            return bed.ground.empty() ? region : intersected(region, bed.ground);
        };
        if (style.coloured) {
            art.add(Layer::Terrain,
                    Fill{onGround(subtracted(offset(transformed(step, Transform::moving({0.04, 0.05})), 0.06),
                                             step)),
                         faded(hues::night, 0.25)});
            art.add(Layer::Terrain, Fill{onGround(step), faded(hues::white, 0.13)});
        }
        art.add(Layer::Terrain,
                Stroke{onBed(unrolled(step), bed), pen * (inset == 0 ? 1.1 : 0.7), style.ink});
    }
}

} // namespace pipdelve
