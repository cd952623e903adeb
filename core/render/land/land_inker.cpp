#include "core/render/land/land_inker.h"

#include "core/base/parallel.h"
#include "core/floorplan/noise.h"
#include "core/map/places.h"
#include "core/render/land/names.h"
#include "core/render/land/planting.h"

#include <set>

namespace pipdelve {
namespace {

constexpr double boxSide = 18;
/// How far a box's pictures reach outside it.
constexpr double standingReach = 7;

int boxAt(double coordinate) {
    return static_cast<int>(std::floor(coordinate / boxSide));
}

/// Tells whether any of many small boxes is near a place.
class Clutter {
public:
    void add(const Box& box) {
        for (long row = std::lround(box.low.y * 2); row <= std::lround(box.high.y * 2); ++row)
            for (long column = std::lround(box.low.x * 2); column <= std::lround(box.high.x * 2); ++column)
                m_cells.push_back({row, column});
    }
    void finish() { std::ranges::sort(m_cells); }
    bool touches(const Box& box) const {
        for (long row = std::lround(box.low.y * 2); row <= std::lround(box.high.y * 2); ++row)
            if (touchesIn(row, box))
                return true;
        return false;
    }
    bool crosses(const Box& box) const { return touchesIn(std::lround(box.centre().y * 2), box); }

private:
    bool touchesIn(long row, const Box& box) const {
        const auto first = std::ranges::lower_bound(m_cells, std::pair(row, std::lround(box.low.x * 2)));
        return first != m_cells.end() && *first <= std::pair(row, std::lround(box.high.x * 2));
    }

    std::vector<std::pair<long, long>> m_cells;
};

/// Without its tip and its skirts.
Box bulkOf(const Stamp& stamp) {
    const Box box = bounds(Mark(stamp));
    return {{box.low.x + 0.28 * box.width(), box.low.y + 0.3 * box.height()},
            {box.high.x - 0.28 * box.width(), box.high.y - 0.22 * box.height()}};
}

} // namespace

bool isOfTheLand(const Feature& feature) {
    const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
    return routeOf(feature) || (entry && entry->isOverland());
}

std::shared_ptr<const LandInk> LandInker::inkOf(const Map& map, Id level, int column, int row) {
    const Point corner = Point{static_cast<double>(column), static_cast<double>(row)} * boxSide;
    const Box box{corner, corner + Point{boxSide, boxSide}};
    const HexGrid grid = gridOf(map, level);
    const std::vector<const Hex*> hexes = hexesNear(map, level, box.grown(Lie::margin - HexGrid::radius));
    const std::vector<RouteInkPtr> courses = m_courses.near(map, level, box.grown(Lie::reach));
    std::vector<const Feature*> symbols = map.near<Feature>(level, box.grown(Lie::margin));
    std::erase_if(symbols, [&](const Feature* each) {
        return !each->symbol() || each->tracing || !showsAt(*each, m_style);
    });
    Sources sources(courses.begin(), courses.end());
    for (const Hex* hex : hexes)
        sources.push_back(map.all<Hex>().identity(hex->id));
    for (const Feature* symbol : symbols)
        sources.push_back(map.all<Feature>().identity(symbol->id));
    return m_inks.get(Id{column * 32768 + row}, {std::move(sources), grid.pointed}, [&] {
        const Lie lie(box, grid, hexes, courses, symbols, m_style);
        LandInk ink;
        const Region known = knownGroundOf(lie);
        std::erase_if(symbols, [](const Feature* each) {
            return !isSettlement(siteKindOf(*each).value_or(SiteKind::Wonder));
        });
        addGround(ink, lie, known, m_style);
        addPlanting(ink, lie, known, symbols, m_glyphs, m_style);
        return ink;
    });
}

void LandInker::addGrid(Drawing& drawing, const Map& map, Id level, const Box& window) const {
    const HexGrid grid = gridOf(map, level);
    const std::vector<Axial> shown =
        hexesShown(map, level, window.grown(HexGrid::across), m_style.blankHexes);
    // A dungeon's grid is thin black pen, which would swamp the land.
    const bool dark = qGray(m_style.gridColour) < 100;
    const double pen = m_style.gridLine * 1.5 * m_style.weight;
    Stroke known{{}, pen, faded(m_style.gridColour, dark ? 0.22 : 0.55), Nib::Flat};
    Stroke blank{{},
                 pen,
                 m_style.hasDarkRock() ? faded(LandColours(m_style).ground, 0.4)
                                       : faded(m_style.gridColour, dark ? 0.4 : 1),
                 Nib::Flat};
    for (const Axial at : shown) {
        const bool isKnown = hexAt(map, level, at) != nullptr;
        // Each side is drawn once.
        for (int side = 0; side < 6 && (!isKnown || (m_style.grid && coarsenessOf(m_style) < 2)); ++side)
            if (side < 3 || !std::ranges::binary_search(shown, at.beyond(side)))
                (isKnown ? known : blank).lines.push_back({grid.corner(at, side), grid.corner(at, side + 1)});
    }
    drawing.addScattered(Layer::Grid, known);
    drawing.addScattered(Layer::Grid, blank);
}

void LandInker::addSymbol(Drawing& drawing, const Map& map, const Feature& feature) {
    Symbol symbol = enlarged(*feature.symbol(), m_style);
    const Hex* hex = hexAt(map, feature.level, hexOf(map, feature));
    if (!siteKindOf(feature) && !feature.byHand && hex && hex->terrain.isWater())
        return;
    // What is in a river follows it as it is drawn.
    RouteInkPtr river;
    Spot spot{.distance = 1.6};
    for (const RouteInkPtr& course : siteKindOf(feature)
                                         ? std::vector<RouteInkPtr>()
                                         : m_courses.near(map, feature.level, Box::around(symbol.at, 0)))
        if (const Spot near = nearestOnLine(course->line, symbol.at);
            course->kind == BarrierKind::River && near.distance < spot.distance)
            std::tie(river, spot) = std::pair(course, near);
    if (river && symbol.name == "gorge")
        return drawing.add(gorgeArt(*river, spot.at, m_style));
    if (river)
        std::tie(symbol.at, symbol.way) =
            std::pair(spot.at, symbol.name == "cataract" ? spot.along : Point{1, 0});
    // A rolled river simply begins.
    if (river && !feature.byHand && symbol.name == "spring" && distance(spot.at, river->line.front()) < 0.3)
        return;
    drawing.add(
        Layer::Symbols,
        m_glyphs.symbol(symbol, Stream::of(feature.name.left(1)).branch(static_cast<int>(feature.id))));
}

Drawing LandInker::draw(const Map& map, Id level, const Box& window, bool lettered) {
    std::set<std::pair<int, int>> wanted;
    const Box seen = window.grown(standingReach);
    for (const Hex* hex : hexesNear(map, level, seen)) {
        const Box own = Box::around(gridOf(map, level).centre(hex->at), HexGrid::radius);
        for (int row = boxAt(std::max(own.low.y, seen.low.y));
             row <= boxAt(std::min(own.high.y, seen.high.y)); ++row)
            for (int column = boxAt(std::max(own.low.x, seen.low.x));
                 column <= boxAt(std::min(own.high.x, seen.high.x)); ++column)
                wanted.emplace(column, row);
    }
    const std::vector<std::pair<int, int>> boxes(wanted.begin(), wanted.end());
    std::vector<std::shared_ptr<const LandInk>> inks(boxes.size());
    inParallel(boxes.size(),
               [&](std::size_t i) { inks[i] = inkOf(map, level, boxes[i].first, boxes[i].second); });

    Drawing drawing;
    Clutter clutter;
    const bool numbered = lettered && m_style.hexNumbers && !isFromFarOff(m_style);
    for (const RouteInkPtr& course : m_courses.near(map, level, window.grown(2))) {
        drawing.add(course->art);
        for (const Point point : numbered ? course->line : Polyline())
            if (seen.contains(point))
                clutter.add(Box::around(point, 0.1));
    }
    std::vector<const std::pair<double, Stamp>*> standing;
    for (std::size_t coat = 0; coat < LandInk().coats.size(); ++coat)
        for (const auto& ink : inks)
            drawing.add(ink->coats.at(coat));
    Names names(map, level, m_courses, m_style);
    Clutter clearings;
    for (const Box& box : lettered ? names.clearingsNear(seen.grown(standingReach)) : std::vector<Box>())
        clearings.add(box.grown(-0.2 * std::min(box.width(), box.height())));
    clearings.finish();
    for (const auto& ink : inks)
        for (const auto& each : ink->standing)
            if (seen.contains(each.second.placing.origin) && !clearings.touches(bulkOf(each.second)))
                standing.push_back(&each);
    std::ranges::sort(standing, {},
                      [](const auto* each) { return std::pair(each->first, each->second.placing.origin.x); });
    for (const auto* each : standing) {
        drawing.add(Layer::Cast, each->second);
        if (const Box box = drawing.layer(Layer::Cast).back()->box; numbered)
            clutter.add({{box.low.x + box.width() / 4, box.low.y + 0.15},
                         {box.high.x - box.width() / 4, box.high.y - 0.15}});
    }
    addGrid(drawing, map, level, window);
    for (const Feature* feature : map.near<Feature>(level, seen))
        if (feature->symbol() && isOfTheLand(*feature) && showsAt(*feature, m_style))
            addSymbol(drawing, map, *feature);
    clutter.finish();
    if (lettered)
        drawing.add(names.within(window, [&](const Box& box) { return clutter.crosses(box); }));
    return drawing;
}

Drawing LandInker::sketch(const Map& map, Id level, const Box& window) const {
    const LandColours colours(m_style);
    const HexGrid grid = gridOf(map, level);
    const QRgb woods = mixed(colours.leaves, m_style.ink, 0.16);
    const std::array tints{colours.ground, colours.high, colours.high,  woods,         colours.wet,
                           colours.sand,   colours.snow, colours.crops, colours.water, colours.water};
    Drawing drawing;
    Stroke shores{{}, 0.7, m_style.ink};
    Stroke ridges{{}, 0.55, m_style.ink};
    for (const Hex* hex : hexesNear(map, level, window.grown(2))) {
        const LandKind kind = kindOf(hex->terrain);
        const Point at = grid.centre(hex->at);
        // They overlap, so that no seam shows.
        drawing.add(Layer::Floor,
                    Fill{{transformed(grid.outline(hex->at), Transform::stretching(at, 1.15, 1.15))},
                         tints.at(static_cast<std::size_t>(kind))});
        if (kind == LandKind::Mountains)
            ridges.lines.push_back({at + Point{-2.6, 1.9}, at + Point{0, -2.4}, at + Point{2.6, 1.9}});
        for (int side = 0; side < 6 && hex->terrain.isWater(); ++side)
            if (const Hex* other = hexAt(map, level, hex->at.beyond(side));
                other && !other->terrain.isWater())
                shores.lines.push_back({grid.corner(hex->at, side), grid.corner(hex->at, side + 1)});
    }
    drawing.add(Layer::Water, shores);
    drawing.add(Layer::Cast, ridges);
    for (const Feature* feature : map.near<Feature>(level, window.grown(3))) {
        if (const Barrier* route = routeOf(*feature); route && route->kind <= BarrierKind::Road)
            drawing.add(Layer::Terrain,
                        Stroke{{route->line},
                               0.6,
                               isRiver(*feature) ? mixed(m_style.ink, colours.water, 0.4) : colours.road});
        if (siteKindOf(*feature) == SiteKind::Town)
            drawing.addOutlined(Layer::Symbols, {ellipse(feature->symbol()->at, 2, 2, 12)}, m_style.ink, 0.7,
                                colours.halo);
    }
    return drawing;
}

} // namespace pipdelve
