#include "core/render/feature_art.h"

#include "core/base/cases.h"
#include "core/base/text.h"

#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/symbols.h"
#include "core/render/dungeon/building_art.h"
#include "core/render/dungeon/cover_art.h"
#include "core/render/dungeon/flight_art.h"
#include "core/render/dungeon/height_art.h"
#include "core/render/dungeon/hollow_art.h"
#include "core/render/dungeon/stone_art.h"
#include "core/render/dungeon/wall_art.h"
#include "core/render/land/courses.h"
#include "core/render/lettering.h"
#include "core/render/stretching.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

void drawHollow(Drawing& art, const Form& form, const Bed& bed, const Style& style) {
    const Region ground = bed.ground.empty() ? Region{rectangle(bounds(form).grown(2))} : bed.ground;
    art.add(hollowArt(hollowsOf(form), ground, ground, style));
}

void drawPatch(Drawing& art, const Patch& patch, const Bed& bed, const Style& style) {
    switch (patch.kind) {
    case PatchKind::Water:
    case PatchKind::Chasm:
        return drawHollow(art, patch, bed, style);
    case PatchKind::Rubble:
        if (const Region heap = bed.ground.empty() ? patch.outline : intersected(patch.outline, bed.ground);
            !heap.empty())
            drawRubble(art, heap, bed.ground, bed.grain, style);
        return;
    case PatchKind::Dais:
        return drawDais(art, patch.outline, bed, style);
    case PatchKind::Grass:
    case PatchKind::Paving:
    case PatchKind::Earth:
        return drawCover(art, patch, bed, style);
    case PatchKind::Gallery:
        return drawGallery(art, patch.outline, bed, style);
    }
}

void drawBarrier(Drawing& art, const Barrier& barrier, const Bed& bed, const Style& style) {
    switch (barrier.kind) {
    case BarrierKind::Wall:
        return drawWalls(art, {barrier.line}, bed.inBuilding ? Walling::Partition : Walling::Masonry, {}, {},
                         style);
    case BarrierKind::Curtain:
    case BarrierKind::Railing:
    case BarrierKind::LowWall:
    case BarrierKind::Fence:
        return drawScreen(art, barrier, style);
    case BarrierKind::Window:
    case BarrierKind::Slit:
        return drawWindow(art, barrier, 0, style);
    case BarrierKind::Path:
        return drawCover(art, barrier, bed, style);
    case BarrierKind::Ledge:
        return drawDrop(art, barrier, bed, style);
    case BarrierKind::Shelf:
        return drawShelf(art, barrier, bed, style);
    case BarrierKind::Steps:
        return drawSteps(art, barrier, bed, style);
    case BarrierKind::Bridge:
        return drawBridge(art, barrier, bed, style);
    case BarrierKind::Stream:
        return drawHollow(art, barrier, bed, style);
    case BarrierKind::River:
    case BarrierKind::Road:
    case BarrierKind::Trail:
    case BarrierKind::Border:
        return art.add(routeArt(barrier, style));
    }
}

void drawGlow(Drawing& art, Point at, const SymbolEntry::Glow& glow, const Bed& bed) {
    constexpr double feetToASquareOfGlow = 9;
    const double radius = std::clamp(glow.feet / feetToASquareOfGlow, 1.5, featureReach - 0.5);
    const QRgb warm =
        mixed(glow.colour, qRed(glow.colour) > qBlue(glow.colour) ? 0xFFFF9A30 : glow.colour, 0.45);
    const Region disc{ellipse(at, radius, radius, 24)};
    art.add(Layer::Cast, Fill{bed.ground.empty() ? disc : intersected(disc, bed.ground),
                              Gradient{Gradient::Shape::Radial,
                                       at,
                                       at + Point{radius, 0},
                                       {{0, faded(mixed(warm, 0xFFFFF2B0, 0.5), 0.56)},
                                        {0.25, faded(warm, 0.4)},
                                        {0.6, faded(warm, 0.15)},
                                        {0.98, faded(warm, 0)}}}});
}

void drawSymbol(Drawing& art, const Symbol& symbol, const Bed& bed, const Style& style) {
    const SymbolEntry* entry = findSymbol(symbol.name);
    if (!entry)
        return;
    const QString file =
        entry->forms.at(static_cast<qsizetype>(bed.grain.share() * static_cast<double>(entry->forms.size())));
    const bool coloured = style.coloured && !entry->isOverland();
    Drawing picture = artOf(
        file,
        {style.ink, style.coloured && !coloured ? hues::stone : style.shade, style.halo(), style.coloured},
        std::sqrt(style.weight / symbol.size) * (coloured ? 0.75 : (entry->isOverland() ? 1 : 1.28)),
        style.weight / symbol.size < 1.7 || entry->isOverland());
    const int copies =
        entry->fit == Fit::Repeats ? std::max(1, static_cast<int>(std::round(symbol.length))) : 1;
    const Point each{symbol.length / copies, symbol.breadth};
    if (each != Point{1, 1})
        picture = stretched(picture, entry->size, each);
    Region outline;
    for (int i = 0; i < copies; ++i) {
        const Transform placing =
            Transform::moving({(i - (copies - 1) / 2.0) * each.x * entry->size.x, 0})
                .then(Transform::placing(symbol.at, entry->upright ? Point{1, 0} : unit(symbol.way),
                                         symbol.size));
        art.add(picture, placing,
                entry->beneath ? Layer::Terrain : (entry->overhead ? Layer::Light : Layer::Symbols));
        if ((coloured || entry->overhead) && !entry->flat && !entry->beneath && entry->levelsDown == 0)
            outline = united(outline, transformed(silhouetteOf(file),
                                                  Transform::stretching({}, each.x, each.y).then(placing)));
    }
    for (const auto& [fall, spread] : {std::pair(0.07, 0.075), std::pair(0.05, 0.03)})
        if (!outline.empty() && coloured)
            art.add(Layer::Cast,
                    Fill{offset(transformed(outline, Transform::moving(Point{0.8, 1} * fall)), spread),
                         faded(hues::night, 0.2)});
    if (entry->overhead && style.hatching)
        art.add(coloured ? Layer::Cast : Layer::Shadow,
                Fill{transformed(outline, Transform::moving(Point{0.12, 0.15} * symbol.size)),
                     coloured ? faded(hues::night, 0.25) : style.shade});
    if (coloured && entry->light)
        drawGlow(art, symbol.at, *entry->light, bed);
}

void drawLabel(Drawing& art, const Label& label, const Style& style) {
    const QStringList lines = label.text.split('\n');
    Point at = label.at - Point{0, label.size * 0.6 * static_cast<double>(lines.size() - 1)};
    for (const QString& line : lines) {
        art.add(Layer::Labels, Lettering{line, baselineFor(at, label.size), label.size, style.ink,
                                         Face::Italic, Align::Centre, style.halo()});
        at.y += label.size * 1.2;
    }
}

} // namespace

Drawing featureArt(const Form& form, const Bed& bed, const Style& style) {
    Drawing art;
    byKind(
        form, [&](const Symbol& symbol) { drawSymbol(art, symbol, bed, style); },
        [&](const Patch& patch) { drawPatch(art, patch, bed, style); },
        [&](const Barrier& barrier) { drawBarrier(art, barrier, bed, style); },
        [&](const Label& label) { drawLabel(art, label, style); },
        [&](const Flight& flight) { drawFlight(art, flight, bed, style); });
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
        [](const Barrier& barrier) { return barrierTitles().at(static_cast<int>(barrier.kind)); },
        [](const Label&) { return Text::tr("Label"); },
        [](const Flight& flight) { return flight.up ? Text::tr("Stairs up") : Text::tr("Stairs down"); });
}

} // namespace pipdelve
