#include "core/render/land/land_sheet.h"

#include "core/base/text.h"
#include "core/map/waterways.h"
#include "core/render/land/glyphs.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

/// All the hexes whose centres are in the box.
std::vector<Axial> hexesIn(const HexGrid& grid, const Box& box) {
    std::vector<Axial> hexes = hexesAround(
        grid.at(box.centre()), static_cast<int>(distance(box.low, box.high) / (3 * HexGrid::radius)) + 1);
    std::erase_if(hexes, [&](Axial at) { return !box.contains(grid.centre(at)); });
    return hexes;
}

std::optional<Point> placeForRose(const Drawing& land, const Map& map, Id level, const Box& frame,
                                  double radius) {
    const HexGrid grid = gridOf(map, level);
    std::vector<const Hex*> sea = map.on<Hex>(level);
    std::erase_if(sea, [](const Hex* hex) { return hex->terrain.water != Water::Sea; });
    std::ranges::stable_sort(sea, std::greater(),
                             [&](const Hex* hex) { return distance(grid.centre(hex->at), frame.centre()); });
    const Box inner = frame.grown(-radius - 0.7);
    for (const Hex* hex : inner.empty() ? std::vector<const Hex*>() : sea) {
        const Point centre = grid.centre(hex->at);
        const Point at{std::clamp(centre.x, inner.low.x, inner.high.x),
                       std::clamp(centre.y, inner.low.y, inner.high.y)};
        if (std::ranges::all_of(ellipse(at, radius + 0.8, radius + 0.8, 12),
                                [&](Point point) { return isSea(map, level, grid.at(point)); }) &&
            std::ranges::none_of(land.layer(Layer::Labels), [&](const auto& item) {
                return item->box.touches(Box::around(at, radius * 0.9));
            }))
            return at;
    }
    return std::nullopt;
}

} // namespace

std::optional<Box> frameOfLand(const Map& map, Id level) {
    constexpr std::size_t fewest = 20;
    const std::vector<const Hex*> hexes = map.on<Hex>(level);
    const HexGrid grid = gridOf(map, level);
    Box centres;
    for (const Hex* hex : hexes)
        centres.add(grid.centre(hex->at));
    constexpr double areaOfHex = 1.5 * HexGrid::radius * HexGrid::across;
    if (hexes.size() < fewest ||
        centres.width() * centres.height() > areaOfHex * static_cast<double>(hexes.size()) ||
        std::ranges::any_of(hexesIn(grid, centres.grown(-0.1)),
                            [&](Axial at) { return !hexAt(map, level, at); }))
        return std::nullopt;
    // A place's name needs room under it.
    const Box frame{centres.low - Point{2.7, 2.7}, centres.high + Point{2.7, 3}};
    const auto liesOutside = [&](const Feature* each) {
        return !routeOf(*each) && !frame.grown(0.5).contains(centreOf(each->form));
    };
    return std::ranges::any_of(map.on<Feature>(level), liesOutside) ? std::nullopt : std::optional(frame);
}

Map withLandBeyond(const Map& map, Id level, const Box& frame) {
    Map wider = map;
    const HexGrid grid = gridOf(map, level);
    for (const Axial at : hexesIn(grid, frame.grown(HexGrid::radius)))
        for (const Axial near : hexAt(map, level, at) ? std::vector<Axial>() : hexesAround(at, 2))
            if (const Hex* like = hexAt(map, level, near)) {
                const bool lake = like->terrain.water == Water::Lake;
                wider.put(Hex{.level = level,
                              .at = at,
                              .terrain = {like->terrain.elevation,
                                          like->terrain.vegetation,
                                          lake ? Water::None : like->terrain.water,
                                          {},
                                          like->terrain.cover},
                              .key = std::nullopt,
                              .tract = lake ? Id::None : like->tract});
                break;
            }
    const auto carriedOn = [&](Polyline line) {
        const Point way = unit(line.back() - line[line.size() - 2]);
        if (!hexAt(map, level, grid.at(line.back() + way * 2)))
            line.push_back(tidy(line.back() + way * 1.7 * HexGrid::across));
        return line;
    };
    for (const Feature* feature : map.on<Feature>(level))
        if (isRiver(*feature))
            wider.update<Feature>(feature->id, [&](Feature& river) {
                Polyline& line = std::get<Barrier>(river.form).line;
                line = reversed(carriedOn(reversed(carriedOn(line))));
            });
    return wider;
}

Drawing cutToFrame(const Drawing& land, const Map& map, Id level, const Style& style) {
    const Box frame = style.frame.value();
    const double pen = std::sqrt(style.weight);
    Drawing all = land;
    const double radius = 2.8 * coarsenessOf(style);
    const LandColours colours(style);
    if (const std::optional<Point> at = placeForRose(land, map, level, frame, radius)) {
        all = Drawing();
        for (const Layer layer : everyValue<Layer>())
            for (const auto& item : land.layer(layer))
                if ((layer != Layer::Numbers && layer != Layer::Doors && layer != Layer::Cast) ||
                    !item->box.touches(Box::around(*at, radius * 0.8)))
                    all.add(layer, item->mark);
        all.add(artOf("emblems/rose", {style.ink, style.coloured ? 0xFFD9B657 : style.shade, colours.halo},
                      pen * 0.75),
                Transform::placing(*at, {1, 0}, radius / 2), Layer::Symbols);
    }
    for (const Paint& coat : style.ground())
        all.add(Layer::Walls, Fill{{rectangle(land.box().grown(1)), reversed(rectangle(frame))}, coat});
    const Box outer = frame.grown(0.42 * pen);
    all.add(Layer::Walls, Fill{{rectangle(outer), reversed(rectangle(frame))}, colours.halo});
    all.add(Layer::Walls, Stroke{{unrolled(rectangle(frame))}, 0.06 * pen, style.ink, Nib::Square});
    all.add(Layer::Walls, Stroke{{unrolled(rectangle(outer))}, 0.2 * pen, style.ink, Nib::Square});
    Drawing sheet;
    sheet.addBleeding(all);
    sheet.include(outer.grown(0.15));
    return sheet;
}

std::map<QString, Drawing> landLegend(const Map& map, Id level, const Style& style) {
    std::map<QString, QString> kinds;
    for (const Hex* hex : map.on<Hex>(level)) {
        const Terrain& land = hex->terrain;
        for (const Special special : land.specials)
            if (special != Special::Dense)
                kinds[specialTitles()[static_cast<int>(special)]] =
                    std::array{"plateau", "crag", "snag", "flood", "", "thorn"}.at(
                        static_cast<std::size_t>(special));
        const LandKind kind = kindOf(land);
        if (kind == LandKind::Forest && land.elevation == Elevation::Hilly &&
            land.vegetation != Vegetation::Lush)
            kinds[Text::tr("Wooded hills")] = "pine";
        else if (const QString glyph =
                     std::array{"", "hill", "fell", "tree", "reeds", "dune", "drift", "", "", ""}.at(
                         static_cast<std::size_t>(kind));
                 !glyph.isEmpty())
            kinds[titleOf(kind)] = glyph;
    }
    Glyphs glyphs(style);
    std::map<QString, Drawing> items;
    for (const auto& [title, kind] : kinds) {
        Stamp stamp = glyphs.terrain(kind, {}, {}, 1.15);
        const Box box = stamp.drawing->box();
        items[title].add(*stamp.drawing,
                         Transform::placing({}, {1, 0}, std::min(1.25 / box.width(), 1.05 / box.height())),
                         Layer::Symbols);
    }
    return items;
}

} // namespace pipdelve
