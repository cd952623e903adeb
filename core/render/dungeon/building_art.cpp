#include "core/render/dungeon/building_art.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/render/dungeon/wall_art.h"

namespace pipdelve {
namespace {

/// Between two lines beside this one.
Ring stripAlong(const Polyline& line, double left, double right) {
    Ring ring = beside(line, -left);
    std::ranges::copy(reversed(beside(line, right)), std::back_inserter(ring));
    return ring;
}

/// Its corners and ends, and between those at even distances of about `apart`.
Polyline postsOf(const Polyline& line, double apart) {
    const Polyline corners = simplified(line, 0.2);
    Polyline posts{corners.front()};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const int bays =
            std::max(1, static_cast<int>(std::lround(distance(corners[i - 1], corners[i]) / apart)));
        for (int bay = 1; bay <= bays; ++bay)
            posts.push_back(
                tidy(nearestOnLine(line, between(corners[i - 1], corners[i], 1.0 * bay / bays)).at));
    }
    return posts;
}

void drawRail(Drawing& art, const Polyline& line, bool rustic, const Style& style) {
    const double pen = style.detailLine();
    const double scale = std::sqrt(style.weight);
    const Polyline posts = postsOf(line, (rustic ? 1 : 0.5) * scale);
    Region heads;
    Polyline rail = rustic ? posts : line;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        const Stream here = cellStream(Stream::of("fence"), posts[i], 0.25);
        if (rustic && i > 0 && i + 1 < posts.size())
            rail[i] = tidy(posts[i] + Point{jitter(here, 0), jitter(here, 1)} * 0.025);
        heads.push_back(rustic ? transformed(rectangle(Box::around({}, 0.085 * scale)),
                                             Transform::placing(rail[i], heading(12 * jitter(here, 2))))
                               : ellipse(posts[i], 0.065 * scale, 0.065 * scale, 10));
    }
    if (style.coloured)
        art.add(Layer::Cast,
                Stroke{{transformed(rail, Transform::moving({0.08, 0.1}))}, 0.12, faded(hues::night, 0.28)});
    const double body = style.coloured || rustic ? 0.055 * scale : 0;
    art.add(Layer::Symbols, Stroke{{rail}, body + pen * (body > 0 ? 1.3 : 1), style.ink});
    if (body > 0)
        art.add(Layer::Symbols, Stroke{{rail}, body, style.hue(hues::wood)});
    art.addOutlined(Layer::Symbols, united(heads), style.hue(rustic ? hues::darkWood : hues::wood),
                    pen * 0.75, style.ink);
}

void drawCurtain(Drawing& art, const Polyline& line, const Style& style) {
    const double scale = std::sqrt(style.weight);
    const double folds = std::max(1.0, std::round(length(line) / (0.3 * scale)));
    const Polyline cloth =
        transformed(swayed(resampled(line, 0.03 * scale),
                           [&](Point, double along) {
                               return 0.075 * scale * heading(along / length(line) * folds * 360).y;
                           }),
                    {});
    if (style.coloured)
        art.add(Layer::Cast,
                Stroke{{transformed(line, Transform::moving({0.05, 0.07}))}, 0.3, faded(hues::night, 0.25)});
    art.add(Layer::Symbols, Stroke{{cloth}, style.detailLine() * (style.coloured ? 2.8 : 1.2), style.ink});
    if (style.coloured)
        art.add(Layer::Symbols, Stroke{{cloth}, style.detailLine() * 1.7, hues::cloth});
}

void drawLowWall(Drawing& art, const Polyline& line, const Style& style) {
    const double width = 0.24 * std::sqrt(style.weight);
    Drawing stones;
    Style pale = style;
    pale.tint = style.hue(hues::stone);
    drawMasonry(stones, {line}, width, Nib::Square, pale);
    if (style.coloured)
        art.add(Layer::Cast, Stroke{{transformed(line, Transform::moving({0.07, 0.09}))},
                                    width + 0.06,
                                    faded(hues::night, 0.3)});
    art.add(stones, {}, Layer::Symbols);
}

} // namespace

void drawWindow(Drawing& drawing, const Barrier& window, double thickness, const Style& style) {
    const double pen = style.detailLine();
    const double inset = std::max(insetOfWall(style), thickness > 0 ? 0 : 0.1);
    const double outset = std::max(thickness, inset);
    const Polyline line = simplified(window.line, 0.002);
    if (window.kind == BarrierKind::Slit) {
        const Point along = unit(line.back() - line.front());
        const Transform placing = Transform::placing(between(line.front(), line.back(), 0.5), along);
        const double half = std::max(0.3, length(line) / 2);
        drawing.add(Layer::Doors, Fill{{transformed(rectangle({{-half, -outset}, {half, inset}}), placing)},
                                       style.coloured ? style.tint : style.ink});
        drawing.addOutlined(Layer::Doors,
                            {transformed(Ring{{-0.055, -outset},
                                              {0.055, -outset},
                                              {0.055, -outset * 0.6},
                                              {0.27, inset},
                                              {-0.27, inset},
                                              {-0.055, -outset * 0.6}},
                                         placing)},
                            style.coloured ? mixed(hues::stone, hues::night, 0.85) : style.floor, pen * 0.4,
                            style.ink);
        return;
    }
    drawing.addOutlined(Layer::Doors, {stripAlong(line, outset - pen * 0.3, inset - pen * 0.3)},
                        style.hue(hues::plaster), pen * 0.7, style.ink);
    const double middle = (outset - inset) / 2;
    if (style.coloured)
        drawing.addOutlined(Layer::Doors, {stripAlong(line, middle + 0.055, 0.055 - middle)}, hues::glass,
                            pen * 0.6, style.ink);
    else
        drawing.add(Layer::Doors, Stroke{{beside(line, -middle)}, pen, style.ink, Nib::Flat});
}

void drawBuilding(Drawing& drawing, const WalledFloor& walls, double thickness, const Style& style) {
    std::vector<Polyline> outer;
    std::vector<Polyline> inner;
    for (const WallRun& run : walls.runs) {
        if (run.lie != WallRun::Lie::Top || length(run.line) < 0.02)
            continue;
        const bool outside = run.back == WallRun::Back::Air;
        const auto frame = std::ranges::find(walls.floor->doors, run.way, &DoorFrame::way);
        const bool secret =
            run.kind == WallRun::Kind::Door && frame != walls.floor->doors.end() && frame->door.secret;
        if (run.isWindow()) {
            drawWindow(drawing,
                       {run.kind == WallRun::Kind::Slit ? BarrierKind::Slit : BarrierKind::Window, run.line},
                       outside ? thickness : 0, style);
        } else if (outside && (run.kind == WallRun::Kind::Wall || secret)) {
            if (!outer.empty() && outer.back().back() == run.line.front())
                outer.back().insert(outer.back().end(), run.line.begin() + 1, run.line.end());
            else
                outer.push_back(run.line);
        } else if (outside && run.kind == WallRun::Kind::Door) {
            drawing.addOutlined(Layer::Terrain, {stripAlong(simplified(run.line, 0.002), thickness + 0.1, 0)},
                                style.hue(hues::stone), style.detailLine() * 0.7, style.ink);
        } else if (run.back == WallRun::Back::Room && run.kind == WallRun::Kind::Wall) {
            inner.push_back(run.line);
        }
    }
    if (outer.size() > 1 && outer.back().back() == outer.front().front()) {
        outer.back().insert(outer.back().end(), outer.front().begin() + 1, outer.front().end());
        outer.erase(outer.begin());
    }
    drawWalls(drawing, inner, Walling::Partition, {}, {}, style);
    drawOuterWalls(drawing, outer, thickness, style);
}

void drawScreen(Drawing& art, const Barrier& screen, const Style& style) {
    if (screen.kind == BarrierKind::Curtain)
        drawCurtain(art, screen.line, style);
    else if (screen.kind == BarrierKind::LowWall)
        drawLowWall(art, screen.line, style);
    else
        drawRail(art, screen.line, screen.kind == BarrierKind::Fence, style);
}

void drawGallery(Drawing& art, const Region& opening, const Bed& bed, const Style& style) {
    const Region hole = bed.ground.empty() ? opening : intersected(opening, bed.ground);
    const Box box = bounds(hole);
    if (hole.empty())
        return;
    art.add(Layer::Terrain, Fill{hole, style.coloured ? faded(hues::night, 0.5) : style.shade});
    if (style.coloured)
        for (const double depth : {0.15, 0.35, 0.6})
            art.add(Layer::Terrain, Fill{subtracted(hole, offset(hole, -depth)), faded(hues::night, 0.2)});
    std::vector<Polyline> cross;
    for (const Polyline& line :
         linesWithin({{box.low, box.high}, {{box.low.x, box.high.y}, {box.high.x, box.low.y}}}, hole))
        std::ranges::move(dashed(line, 0.24, 0.16), std::back_inserter(cross));
    if (!style.coloured)
        art.add(Layer::Terrain, Stroke{transformed(cross, {}), style.detailLine() * 0.6, style.ink});
    for (const Polyline& edge :
         bed.ground.empty() ? unrolled(hole)
                            : linesWithin(unrolled(opening), offset(bed.ground, -0.04, Corners::Sharp)))
        if (length(edge) > 0.2)
            drawRail(art, edge, false, style);
}

} // namespace pipdelve
