#include "core/render/land/land_art.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/render/lettering.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

/// So many of one kind of picture, each needing this much room.
struct Planting {
    const char* kind;
    int count;
    double radius;
    QString title;
};

void addVegetation(std::vector<Planting>& all, const Terrain& land) {
    const bool high = land.elevation == Elevation::Mountainous;
    const int trees = land.has(Special::Dense)
                          ? 44
                          : std::array{0, 0, 6, 26, 26}.at(static_cast<std::size_t>(land.vegetation));
    const double room = land.has(Special::Dense) ? 0.25 : 0.34;
    if (land.has(Special::Burned))
        all.push_back({"snag", std::clamp(trees, 4, 12), 0.4, Text::tr("Burned")});
    else if (land.vegetation == Vegetation::Lush && land.elevation >= Elevation::Hilly)
        all.push_back({"palm", trees, room, Text::tr("Rainforest")});
    else if (land.vegetation == Vegetation::Lush)
        all.insert(all.end(),
                   {{"reeds", 7, 0.5, Text::tr("Wetland")},
                    {"palm", land.elevation == Elevation::Low ? 0 : 12, 0.4, Text::tr("Rainforest")}});
    else
        all.push_back(
            {high ? "pine" : "tree", trees, room, high ? Text::tr("Mountain forest") : Text::tr("Trees")});
    if (land.vegetation == Vegetation::Sparse)
        all.push_back({"scrub", 6, 0.5, Text::tr("Sparse land")});
    if (land.vegetation == Vegetation::Open || land.vegetation == Vegetation::Mixed)
        all.push_back({"grass", 6, 0.45, Text::tr("Open land")});
}

/// The largest first, since each takes what room is left.
std::vector<Planting> plantingsOf(const Terrain& land) {
    std::vector<Planting> all;
    const int share = land.vegetation >= Vegetation::Forest ? 1 : 0;
    if (land.has(Special::Plateau))
        all.push_back({"plateau", 2, 1.05, Text::tr("Plateau")});
    if (land.has(Special::Rugged))
        all.push_back({"crag", 4, 0.5, Text::tr("Rugged")});
    if (land.has(Special::Impassable))
        all.push_back({"thorn", 8, 0.45, Text::tr("Impassable")});
    if (land.has(Special::Flooded))
        all.push_back({"flood", 6, 0.5, Text::tr("Flooded")});
    if (land.elevation == Elevation::Mountainous)
        all.push_back({"peak", 5 - 2 * share, 0.78, Text::tr("Mountains")});
    if (land.elevation == Elevation::Hilly)
        all.push_back({"hill", 5 - 2 * share, 0.72, Text::tr("Hills")});
    if (land.water == Water::Wetland)
        all.push_back({"reeds", 10 - 4 * share, 0.48, Text::tr("Wetland")});
    if (land.elevation == Elevation::Low)
        all.push_back({"low", 3, 0.5, Text::tr("Lowland")});
    addVegetation(all, land);
    return all;
}

Stream streamAt(Point place) {
    return Stream::of("land").branch(std::llround(place.x * 4)).branch(std::llround(place.y * 4));
}

QRgb groundColour(const Terrain& land, const Style& style) {
    constexpr std::array<QRgb, 5> greens{0xFFD8C995, 0xFFBFC784, 0xFFA5BA74, 0xFF8CAA66, 0xFF74995C};
    const QRgb green = greens.at(static_cast<std::size_t>(land.vegetation));
    const double height = std::max(0, static_cast<int>(land.elevation) - 1) * 0.3;
    return style.hue(land.water == Water::Wetland ? mixed(green, style.water, 0.3)
                                                  : mixed(green, 0xFFB8AD9A, height));
}

Drawing glyph(const QString& kind, int variant, const Style& style) {
    static const QStringList names = resourceNames("terrain");
    const QStringList variants = names.filter(kind + '-');
    const QRgb body = kind == "peak" || kind == "crag"
                          ? hues::stone
                          : (kind == "hill" || kind == "plateau" ? 0xFFB9A873 : 0xFF5E8A48);
    return artOf("terrain/" + variants.at(variant % variants.size()),
                 {style.ink, style.coloured ? mixed(body, style.ink, 0.3) : style.shade, style.hue(body)},
                 std::sqrt(style.weight));
}

/// Through every point of the line, so that a river that joins another meets it.
Polyline meander(const Polyline& line, double sway) {
    Polyline points{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point middle = between(line[i - 1], line[i], 0.5);
        const double span = std::min(distance(line[i - 1], line[i]), 3.0);
        points.push_back(middle + heading(streamAt(middle).share() * 360) * (sway * span));
        points.push_back(line[i]);
    }
    Polyline curve{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point from = points[i - 1] + (points[i] - points[i < 2 ? 0 : i - 2]) * 0.2;
        const Point to = points[i] - (points[std::min(i + 1, points.size() - 1)] - points[i - 1]) * 0.2;
        for (const double t : {0.25, 0.5, 0.75, 1.0}) {
            const Point mid = between(from, to, t);
            curve.push_back(tidy(between(between(between(points[i - 1], from, t), mid, t),
                                         between(mid, between(to, points[i], t), t), t)));
        }
    }
    return curve;
}

void addWater(Drawing& art, const Region& water, const Style& style) {
    art.add(Layer::Shadow, Stroke{unrolled(water), style.detailLine() * 3.4, style.ink});
    art.add(Layer::Terrain, Fill{water, style.water});
}

Region lakeOf(const Hex& hex, const HexGrid& grid, const std::vector<Axial>& lakesBeside, Random& random) {
    const Point centre = grid.centre(hex.at);
    Region water{blob(centre + Point{0, 0.15}, 2.05, 1.65, random)};
    for (const Axial other : lakesBeside) {
        const Point side = between(centre, grid.centre(other), 0.5);
        Random shared(streamAt(side));
        water.push_back(blob(side, 1.6, 1.5, shared));
        // Where three lakes meet, no speck of land is left between them.
        for (const Axial third : lakesBeside)
            if (other < third && other.stepsTo(third) == 1)
                water.push_back({centre, grid.centre(other), grid.centre(third)});
    }
    return water;
}

/// A town or a ruin in a lake stands on an island, or on a spit of its shore.
Region dryGroundOf(const std::vector<const Feature*>& features) {
    Region dry;
    for (const Feature* feature : features)
        if (const Symbol* symbol = feature->symbol(); symbol && !feature->tracing) {
            Random random(streamAt(symbol->at));
            const Box box = bounds(groundOf(*symbol));
            dry.push_back(blob(symbol->at, box.width() * 0.6 + 0.25, box.height() * 0.6 + 0.25, random));
        }
    return united(dry);
}

} // namespace

Drawing terrainArt(const Hex& hex, const HexGrid& grid, const std::vector<Axial>& lakesBeside,
                   const std::vector<const Feature*>& features, const Style& style) {
    Drawing art;
    const Point centre = grid.centre(hex.at);
    Random random(Stream::of("terrain").branch(hex.at.q).branch(hex.at.r));
    art.add(Layer::Floor, Fill{{grid.outline(hex.at)}, groundColour(hex.terrain, style)});
    std::vector<std::pair<Polyline, double>> avoided{
        {{centre + Point{-0.6, -1.85}, centre + Point{0.6, -1.85}}, 0.15}};
    Region lake;
    if (hex.terrain.water == Water::Lake) {
        lake = united(lakeOf(hex, grid, lakesBeside, random));
        const Region dry = dryGroundOf(features);
        addWater(art, subtracted(lake, dry), style);
        for (const Ring& shore : lake)
            avoided.emplace_back(unrolled(shore), 0.1);
        for (const Point at : {centre + Point{-0.5, -0.3}, centre + Point{0.5, 0.5}})
            if (const int variant = random.below(2); distanceTo(dry, at) > 0.45)
                art.add(glyph("flood", variant, style), Transform::placing(at, {1, 0}, 0.9), Layer::Symbols);
    }
    for (const Feature* feature : features) {
        if (const auto* route = std::get_if<Barrier>(&feature->form))
            avoided.emplace_back(route->line, 0.42);
        else if (!feature->tracing)
            avoided.emplace_back(unrolled(groundOf(feature->form).front()), 0.05);
        if (!feature->tracing && !std::holds_alternative<Barrier>(feature->form))
            lake.push_back(groundOf(feature->form).front());
    }

    struct Planted {
        Point at;
        double radius;
        const char* kind;
    };
    std::vector<Planted> planted;
    for (const Planting& planting : plantingsOf(hex.terrain))
        for (int tries = 0, count = 0; count < planting.count && tries < planting.count * 14; ++tries) {
            const Point way = heading(random.between(0, 360));
            const Point at =
                centre + way * (std::sqrt(random.between(0, 1)) * (2.85 - planting.radius * 0.9));
            const bool clear =
                std::ranges::none_of(planted,
                                     [&](const Planted& other) {
                                         return distance(other.at, at) < other.radius + planting.radius;
                                     }) &&
                std::ranges::none_of(lake, [&](const Ring& ring) { return contains(ring, at); }) &&
                std::ranges::none_of(avoided, [&](const auto& line) {
                    return comeWithin({at}, line.first, line.second + planting.radius);
                });
            if (!clear)
                continue;
            planted.push_back({at, planting.radius, planting.kind});
            ++count;
        }
    // From the back to the front.
    std::ranges::stable_sort(planted, {}, [](const Planted& each) { return each.at.y + each.radius; });
    for (const Planted& each : planted) {
        const Drawing picture = glyph(each.kind, random.below(6), style);
        art.add(picture, Transform::placing(each.at, {1, 0}, random.between(0.85, 1.08)), Layer::Symbols);
    }
    return art;
}

Drawing hexArt(Axial hex, const HexGrid& grid, bool known, bool numbered, const Style& style) {
    Drawing art;
    // A dungeon's grid is thin black pen, which would swamp the land.
    const QRgb faint =
        style.byHand || style.coloured ? mixed(style.gridColour, style.floor, 0.6) : style.gridColour;
    if (style.grid || !known)
        art.add(Layer::Grid, Stroke{{unrolled(grid.outline(hex))}, style.gridLine * 2 * style.weight, faint});
    const bool onRock = !known && style.rock != style.floor;
    if (numbered)
        art.add(Layer::Numbers,
                Lettering{numberOf(hex), grid.centre(hex) + Point{0, -1.7}, 0.52,
                          known ? style.ink : (onRock ? style.floor : faint), Face::Regular, Align::Centre,
                          known ? std::optional(style.halo()) : std::nullopt, numberOf(hex)});
    return art;
}

Drawing routeArt(const Barrier& route, const Style& style) {
    Drawing art;
    const double pen = style.detailLine();
    if (route.kind != BarrierKind::River) {
        const Polyline line = meander(route.line, 0.04);
        art.add(Layer::Terrain, Stroke{{line}, pen * 7, style.floor});
        if (route.kind == BarrierKind::Road)
            art.add(Layer::Terrain, Stroke{{line}, pen * 3.2, style.ink});
        else
            art.add(Layer::Terrain, Stroke{dashed(line, 0.3, 0.3), pen * 2.4, style.ink});
        return art;
    }
    // It widens downstream, a stretch at a time.
    const Polyline line = meander(route.line, 0.13);
    constexpr std::ptrdiff_t stretch = 8;
    double run = 0;
    for (std::ptrdiff_t i = 0; i + 1 < std::ssize(line); i += stretch) {
        const Polyline part(line.begin() + i, line.begin() + std::min(i + stretch + 1, std::ssize(line)));
        const double width = 0.12 + 0.32 * run / (run + 30);
        run += length(part);
        art.add(Layer::Shadow, Stroke{{part}, width + pen * 3.4, style.ink});
        art.add(Layer::Terrain, Stroke{{part}, width, style.water});
    }
    return art;
}

std::map<QString, Drawing> landLegend(const Map& map, Id level, const Style& style) {
    std::map<QString, Drawing> items;
    for (const Hex* hex : map.on<Hex>(level)) {
        if (hex->terrain.water == Water::Lake && !items.contains(Text::tr("Lake")))
            addWater(items[Text::tr("Lake")], {ellipse({}, 0.5, 0.35, 20)}, style);
        for (const Planting& planting : plantingsOf(hex->terrain)) {
            if (planting.count == 0 || items.contains(planting.title))
                continue;
            const Drawing picture = glyph(planting.kind, 0, style);
            items[planting.title].add(
                picture, Transform::placing({}, {1, 0}, 1.15 / std::max(1.15, picture.box().longerSide())),
                Layer::Symbols);
        }
    }
    return items;
}

} // namespace pipdelve
