#include "core/render/dungeon/cover_art.h"

#include "core/floorplan/hollows.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

void drawCover(Drawing& art, const Form& cover, const Bed& bed, const Style& style) {
    const auto* patch = std::get_if<Patch>(&cover);
    const Material material = !patch || patch->kind == PatchKind::Earth
                                  ? Material::Earth
                                  : (patch->kind == PatchKind::Grass ? Material::Grass : Material::Cobbles);
    // It has the sway of a shore.
    const Region shape = hollowOf(cover);
    const auto onGround = [&](const Region& region) {
        return bed.ground.empty() ? region : intersected(region, bed.ground);
    };
    const Region ground = onGround(shape);
    const std::vector<Paint> coats = style.coatsOf(material);
    const QRgb* first = coats.empty() ? nullptr : std::get_if<QRgb>(&coats.front());
    if (first && style.coloured)
        for (const double fringe : {0.2, 0.12, 0.05})
            art.add(Layer::Cover, Fill{onGround(offset(shape, fringe)), faded(*first, 0.3)});
    art.add(Layer::Cover, Fill{ground, style.floor});
    for (const Paint& coat : coats)
        art.add(Layer::Cover, Fill{ground, coat});
    if (style.coloured || material == Material::Grass)
        return;
    std::vector<Polyline> edge;
    for (const Polyline& line :
         bed.ground.empty() ? unrolled(shape) : linesWithin(unrolled(shape), offset(bed.ground, -0.02)))
        std::ranges::move(material == Material::Earth ? dashed(line, 0.42, 0.14)
                                                      : std::vector<Polyline>{line},
                          std::back_inserter(edge));
    // Half of it is under every cover, so that paths run into each other.
    art.add(Layer::Material, Stroke{transformed(edge, {}), style.detailLine() * 1.7, style.ink, Nib::Flat});
}

} // namespace pipdelve
