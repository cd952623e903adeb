#include "core/render/feature_art.h"

#include "core/base/cases.h"
#include "core/base/text.h"
#include "core/floorplan/walls.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/symbols.h"
#include "core/render/dungeon/rock_art.h"
#include "core/render/land/land_art.h"
#include "core/render/lettering.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

/// Pieces of a line, of uneven length, with uneven gaps.
void addBroken(std::vector<Polyline>& out, const Polyline& line, double share, Random& random) {
    const Polyline points = resampled(line, 0.15);
    for (std::ptrdiff_t i = random.below(4); i + 2 < std::ssize(points);) {
        const std::ptrdiff_t end = std::min<std::ptrdiff_t>(i + 3 + random.below(7), std::ssize(points));
        if (random.chance(share))
            out.push_back(transformed(Polyline(points.begin() + i, points.begin() + end), {}));
        i = end + 1 + random.below(3);
    }
}

/// Short strokes to the right of a line, long and short by turns: a drop.
std::vector<Polyline> hachures(const Polyline& line, double depth, Random& random) {
    std::vector<Polyline> ticks;
    const Polyline points = resampled(line, 0.16);
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const double reach = depth * (i % 2 == 0 ? random.between(0.8, 1.1) : random.between(0.35, 0.6));
        ticks.push_back(
            {tidy(points[i]), tidy(points[i] + rightOf(unit(points[i + 1] - points[i - 1])) * reach)});
    }
    return ticks;
}

Region scatteredStones(const Region& region, Random& random) {
    Region stones;
    const Box box = bounds(region);
    const double step = std::max(0.36, std::sqrt(box.width() * box.height() / 4000));
    for (int row = 0; row * step < box.height(); ++row)
        for (int column = 0; column * step < box.width(); ++column) {
            const double x = (column + random.between(0.25, 0.75) + 0.5 * (row % 2)) * step;
            const Point at = box.low + Point{x, (row + random.between(0.25, 0.75)) * step};
            const Ring ring = stone(at, random.between(0.04, 0.15), random);
            if (random.chance(0.8) && contains(region, at))
                stones.push_back(ring);
        }
    return stones;
}

void drawPatch(Drawing& art, const Patch& patch, const Bed& bed, const Style& style) {
    Region region = intersected(patch.outline, bed.ground);
    if (region.empty())
        region = patch.outline;
    const auto edges = [&](double inset, Corners corners = Corners::Round) {
        return rimOf(offset(region, -inset, corners), offset(bed.unwalled, inset * 1.3));
    };
    const std::vector<Polyline> rim = edges(0);
    // Keyed by size, which a drag does not change.
    Random random(Stream{}.branch(std::llround(area(patch.outline) * 10)));
    const double pen = style.detailLine();
    std::vector<Polyline> lines;
    switch (patch.kind) {
    case PatchKind::Water:
        art.add(Layer::Terrain, Fill{region, style.water});
        art.add(Layer::Terrain, Stroke{rim, pen * 1.2, style.ink});
        for (const auto& [inset, share] : {std::pair(0.17, 0.85), std::pair(0.4, 0.5), std::pair(0.8, 0.3)})
            for (const Polyline& edge : edges(inset))
                addBroken(lines, edge, share, random);
        break;
    case PatchKind::Chasm:
        art.add(Layer::Terrain, Fill{region, style.shade});
        art.add(Layer::Terrain, Stroke{rim, pen * 1.6, style.ink});
        if (style.shadow)
            art.add(Layer::Terrain, Fill{subtracted(region, stroked(rim, 0.72)), style.ink});
        for (const Polyline& edge : rim)
            std::ranges::move(hachures(edge, 0.36, random), std::back_inserter(lines));
        break;
    case PatchKind::Rubble:
        art.addOutlined(Layer::Terrain, scatteredStones(region, random), style.floor, pen * 0.75, style.ink);
        break;
    case PatchKind::Dais:
        lines = edges(0.2, Corners::Sharp);
        art.add(Layer::Terrain, Stroke{rim, pen * 1.2, style.ink});
    }
    art.add(Layer::Terrain, Stroke{lines, pen * 0.7, style.ink});
}

void drawBarrier(Drawing& art, const Barrier& barrier, const Style& style) {
    if (barrier.kind >= BarrierKind::River)
        return art.add(routeArt(barrier, style));
    if (barrier.kind == BarrierKind::Wall) {
        art.add(Layer::Walls,
                Stroke{{barrier.line}, style.wall * style.weight * 1.15, style.ink, Nib::Square});
        return;
    }
    Random random(Stream::of("ledge"));
    art.add(Layer::Terrain, Stroke{{barrier.line}, style.detailLine() * 1.4, style.ink});
    art.add(Layer::Terrain,
            Stroke{hachures(barrier.line, 0.32, random), style.detailLine() * 0.7, style.ink});
}

void drawSymbol(Drawing& art, const Symbol& symbol, const Style& style) {
    const SymbolEntry* entry = findSymbol(symbol.name);
    if (!entry)
        return;
    const Drawing picture = artOf("symbols/" + symbol.name, {style.ink, style.shade, style.floor},
                                  std::sqrt(style.weight / symbol.size));
    const int copies =
        entry->fit == Fit::Repeats ? std::max(1, static_cast<int>(std::round(symbol.length))) : 1;
    const double each = symbol.length / copies;
    for (int i = 0; i < copies; ++i)
        art.add(picture,
                Transform{{each, 0}, {0, 1}, {(i - (copies - 1) / 2.0) * each * entry->size.x, 0}}.then(
                    Transform::placing(symbol.at, unit(symbol.way), symbol.size)),
                Layer::Symbols);
}

void drawLabel(Drawing& art, const Label& label, const Style& style) {
    const QStringList lines = label.text.split('\n');
    Point at = label.at - Point{0, label.size * 0.6 * static_cast<double>(lines.size() - 1)};
    for (const QString& line : lines) {
        art.add(Layer::Labels, Lettering{line, baselineFor(at, label.size), label.size, style.ink,
                                         Face::Italic, Align::Centre, style.floor});
        at.y += label.size * 1.2;
    }
}

} // namespace

Drawing featureArt(const Form& form, const Bed& bed, const Style& style) {
    Drawing art;
    byKind(
        form, [&](const Symbol& symbol) { drawSymbol(art, symbol, style); },
        [&](const Patch& patch) { drawPatch(art, patch, bed, style); },
        [&](const Barrier& barrier) { drawBarrier(art, barrier, style); },
        [&](const Label& label) { drawLabel(art, label, style); });
    return art;
}

Drawing pictureArt(const Feature& feature, const QImage& image) {
    Drawing art;
    if (image.isNull())
        return art;
    const Symbol& symbol = *feature.symbol();
    const Point size = Point{static_cast<double>(image.width()), static_cast<double>(image.height())} *
                       (symbol.size / std::max(image.width(), image.height()));
    const Transform placing = Transform{{size.x, 0}, {0, size.y}, size * -0.5}.then(
        Transform::placing(symbol.at, unit(symbol.way)));
    art.add(feature.tracing ? Layer::Tracing : Layer::Symbols,
            Picture{image, placing, feature.tracing ? 0.35 : 1});
    return art;
}

QString titleOf(const Form& form) {
    return byKind(
        form,
        [](const Symbol& symbol) {
            return findSymbol(symbol.name) ? findSymbol(symbol.name)->title : Text::tr("Picture");
        },
        [](const Patch& patch) { return patchTitles().at(static_cast<int>(patch.kind)); },
        [](const Barrier& barrier) {
            return QStringList{Text::tr("Inner wall"), Text::tr("Ledge"), Text::tr("River"), Text::tr("Road"),
                               Text::tr("Trail")}
                .at(static_cast<int>(barrier.kind));
        },
        [](const Label&) { return Text::tr("Label"); });
}

} // namespace pipdelve
