#include "core/render/land/ground_art.h"

#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/geometry/contours.h"
#include "core/map/land.h"

namespace pipdelve {
namespace {

constexpr double boxOverlap = 0.3;

Region smoothed(Region region) {
    for (Ring& ring : region)
        ring = simplifiedRing(ring, 0.006);
    return region;
}

void addTints(LandInk& ink, const Lie& lie, const Region& known, const LandColours& colours) {
    const std::array<std::pair<Lie::Test, QRgb>, 5> tints{
        {{[](const Terrain& land) { return land.elevation >= Elevation::Hilly; }, colours.high},
         {[](const Terrain& land) { return land.water == Water::Wetland || kindOf(land) == LandKind::Marsh; },
          colours.wet},
         {[](const Terrain& land) { return land.cover == GroundCover::Desert; }, colours.sand},
         {[](const Terrain& land) { return land.cover == GroundCover::Snow; }, colours.snow},
         {[](const Terrain& land) { return land.cover == GroundCover::Farmland; },
          mixed(colours.crops, colours.ground, 0.55)}}};
    for (const auto& [test, colour] : tints)
        for (const std::size_t coat : {1, 2})
            if (lie.has(test)) {
                // It comes on in two steps.
                const auto depth = [&, test = test](Point at) {
                    return lie.depthIn(test, at) + (coat == 1 ? 0.45 : -0.3);
                };
                ink.coats.at(coat).add(
                    Layer::Floor, Fill{smoothed(intersected(contourOf(lie.box.grown(1), 0.5, depth), known)),
                                       coat == 1 ? mixed(colour, colours.ground, 0.5) : colour});
            }
}

void addWater(LandInk& ink, const Lie& lie, const Region& known, const Style& style) {
    static const Stream grain = Stream::of("ripples");
    const LandColours colours(style);
    const double coarseness = coarsenessOf(style);
    const Region water = contourOf(lie.box.grown(1.6 * coarseness + 0.5), 0.2 * coarseness,
                                   [&](Point at) { return lie.depthInWater(at); });
    const Region own = intersected(known, {rectangle(lie.box)});
    const auto add = [&](Layer layer, std::vector<Polyline> lines, double width, QRgb colour) {
        for (Polyline& line : lines)
            line = simplified(line, 0.006);
        ink.coats[3].add(layer, Stroke{std::move(lines), width, colour});
    };
    // The water lies over the inner half of the shore's line.
    add(Layer::Shadow, linesWithin(unrolled(water), own), style.detailLine() * 3.3, style.ink);
    ink.coats[0].add(Layer::Water, Fill{smoothed(intersected(water, known)), colours.shallows});
    int ripple = 0;
    for (const double out : {0.24, 0.56, 1.0}) {
        const Region inner = offset(water, -out * coarseness);
        if (colours.shallows != colours.water && ripple > 0)
            ink.coats.at(ripple).add(Layer::Water,
                                     Fill{smoothed(intersected(inner, known)),
                                          mixed(colours.shallows, colours.water, ripple / 2.0)});
        std::vector<Polyline> lines;
        for (const Polyline& line : linesWithin(unrolled(inner), own))
            std::ranges::move(stretchesWhere(line,
                                             [&](Point at) {
                                                 return swell(grain.branch(ripple), at * 0.9) >
                                                        -0.95 + 0.36 * ripple;
                                             }),
                              std::back_inserter(lines));
        add(Layer::Depths, lines, style.detailLine() * (0.8 - 0.12 * ripple),
            mixed(style.ink, colours.water, (style.coloured ? 0.55 : 0.2) + 0.15 * ripple));
        ++ripple;
    }
}

} // namespace

Region knownGroundOf(const Lie& lie) {
    const Box box = lie.box.grown(boxOverlap);
    Region outlines;
    bool whole = true;
    for (const Axial hex :
         hexesAround(lie.grid.at(box.centre()), static_cast<int>(box.longerSide() / HexGrid::across) + 1)) {
        const Point centre = lie.grid.centre(hex);
        if (!box.grown(HexGrid::radius).contains(centre))
            continue;
        whole = whole && lie.at(hex);
        if (lie.at(hex))
            outlines.push_back(
                transformed(lie.grid.outline(hex), Transform::stretching(centre, 1.003, 1.003)));
    }
    return whole ? Region{rectangle(box)} : intersected(united(outlines), {rectangle(box)});
}

void addGround(LandInk& ink, const Lie& lie, const Region& known, const Style& style) {
    ink.coats[0].add(Layer::Floor, Fill{known, LandColours(style).ground});
    if (style.coloured)
        addTints(ink, lie, known, LandColours(style));
    if (lie.has([](const Terrain& land) { return land.isWater(); }))
        addWater(ink, lie, known, style);
}

} // namespace pipdelve
