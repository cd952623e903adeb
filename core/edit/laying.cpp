#include "core/edit/laying.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/picking.h"
#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

Fit fitOf(const Symbol& symbol) {
    return findSymbol(symbol.name) ? findSymbol(symbol.name)->fit : Fit::Fixed;
}

Point naturalSizeOf(const Symbol& symbol) {
    return (findSymbol(symbol.name) ? findSymbol(symbol.name)->size : symbol.proportions) * symbol.size;
}

/// A symbol's own south is its front.
Point wayFacing(Point front) {
    return -rightOf(front);
}

Symbol standing(const Laying& laying, Point at, Point way) {
    Symbol symbol = laying.symbol;
    symbol.at = tidy(at);
    symbol.way = tidy(laying.facing ? wayFacing(wayOf(*laying.facing)) : way);
    return symbol;
}

/// With its back to the wall, if it lies along one that is near enough.
Symbol backedUp(const Map& map, Id level, Symbol symbol, bool mayTurn) {
    constexpr double besideTheInk = 0.05; // squares
    const Space* room = map.find<Space>(spaceAt(map, level, symbol.at, 0.01));
    if (!room || room->look != Look::Dressed || room->yard)
        return symbol;
    const Spot wall = nearestOnWall(outlineOf(*room), symbol.at);
    const double half = sizeOf(symbol).y / 2;
    if (wall.distance > half + 0.45 || (!mayTurn && std::abs(dot(wall.along, symbol.way)) < 0.98))
        return symbol;
    symbol.way = tidy(wall.along);
    // It keeps out of the corners, if the wall is long enough.
    const Ring ring = outlineOf(*room)[wall.ring];
    const double span = distance(ring[wall.segment], ring[(wall.segment + 1) % ring.size()]);
    const double end = sizeOf(symbol).x / 2;
    const double along = span < sizeOf(symbol).x
                             ? dot(wall.at - ring[wall.segment], wall.along)
                             : std::clamp(dot(wall.at - ring[wall.segment], wall.along), end, span - end);
    symbol.at = tidy(ring[wall.segment] + wall.along * along - wall.outward() * (half + besideTheInk));
    return symbol;
}

bool belongsAtWall(const Laying& laying) {
    const SymbolEntry* entry = findSymbol(laying.symbol.name);
    return laying.byWalls && !laying.facing && entry && entry->stance == Stance::Wall;
}

double pitchOf(const Laying& laying, double size) {
    const SymbolEntry* entry = findSymbol(laying.symbol.name);
    constexpr double betweenPillars = 2;
    if (laying.apart > 0)
        return laying.apart;
    return entry && !entry->blocksSight.empty() ? betweenPillars
                                                : std::max(1.0, std::ceil(size * 2 - 0.1) / 2);
}

void checkCount(double count) {
    if (count > limits::symbolsAtOnce)
        throw RequestError(Text::tr("At most %L1 symbols can be laid at once.").arg(limits::symbolsAtOnce));
}

} // namespace

Point sizeOf(const Symbol& symbol) {
    return {naturalSizeOf(symbol).x * symbol.length, naturalSizeOf(symbol).y * symbol.breadth};
}

Symbol stretchedTo(Symbol symbol, Point size) {
    const auto times = [](double wanted, double natural) {
        return std::clamp(std::round(wanted / natural * 1000) / 1000, 0.4, 1.0 * limits::symbolLengths);
    };
    if (fitOf(symbol) != Fit::Fixed)
        symbol.length = times(size.x, naturalSizeOf(symbol).x);
    if (fitOf(symbol) == Fit::Spreads)
        symbol.breadth = times(size.y, naturalSizeOf(symbol).y);
    return symbol;
}

Symbol laidAt(const Map& map, Id level, const Laying& laying, Point at) {
    const Symbol symbol = standing(laying, at, {1, 0});
    return belongsAtWall(laying) ? backedUp(map, level, symbol, true) : symbol;
}

std::vector<Symbol> laidAlong(const Map& map, Id level, const Laying& laying, Point from, Point to) {
    const Box box = Box::spanning(from, to);
    const Point natural = naturalSizeOf(laying.symbol);
    if (fitOf(laying.symbol) == Fit::Spreads && std::min(box.width(), box.height()) >= 0.5) {
        const bool upright = (box.width() >= box.height()) == (natural.x >= natural.y);
        const Symbol symbol = standing(laying, box.centre(), upright ? Point{1, 0} : Point{0, 1});
        return {
            stretchedTo(symbol, symbol.way.x != 0 ? box.high - box.low : Point{box.height(), box.width()})};
    }
    const Point along = unit(to - from);
    if (fitOf(laying.symbol) != Fit::Fixed) {
        Symbol symbol = stretchedTo(standing(laying, box.centre(), along), {distance(from, to), natural.y});
        // It lies along the drag, whichever side it is to face.
        symbol.way = tidy(dot(symbol.way, along) < 0 ? -along : along);
        return {laying.byWalls && !laying.facing ? backedUp(map, level, symbol, false) : symbol};
    }
    const double gaps = std::floor(distance(from, to) / pitchOf(laying, natural.x) + 0.05);
    checkCount(gaps + 1);
    std::vector<Symbol> row;
    for (int i = 0; i <= gaps; ++i) {
        const Symbol symbol = standing(laying, between(from, to, i / std::max(gaps, 1.0)), along);
        row.push_back(belongsAtWall(laying) ? backedUp(map, level, symbol, false) : symbol);
    }
    return row;
}

std::vector<Symbol> laidInRows(const Laying& laying, Point from, Point to) {
    const Point front = laying.facing ? wayOf(*laying.facing) : squared(from - to);
    const Point across = wayFacing(front);
    const double depth = std::abs(dot(to - from, front));
    const double breadth = std::abs(dot(to - from, across));
    const Point natural = naturalSizeOf(laying.symbol);
    const bool stretches = fitOf(laying.symbol) != Fit::Fixed && breadth >= 0.5;
    const auto countIn = [&](double room, double size) {
        constexpr double aisle = 0.35; // squares
        return std::max(1.0, std::floor(room / pitchOf(laying, size + aisle) + 0.05));
    };
    const double rows = countIn(depth, natural.y);
    const double columns = stretches ? 1 : countIn(breadth, natural.x);
    checkCount(rows * columns);
    std::vector<Symbol> symbols;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const Point at = between(from, to, 0.5) - front * (depth * ((row + 0.5) / rows - 0.5)) +
                             across * (breadth * ((column + 0.5) / columns - 0.5));
            const Symbol symbol = standing(laying, at, across);
            symbols.push_back(stretches ? stretchedTo(symbol, {breadth, natural.y}) : symbol);
        }
    return symbols;
}

std::vector<Symbol> scatteredAlong(const Map& map, Id level, const Laying& laying, const Polyline& stroke,
                                   double width) {
    const Point natural = naturalSizeOf(laying.symbol);
    const double across = std::max(natural.x, natural.y);
    const SymbolEntry* entry = findSymbol(laying.symbol.name);
    const bool grows = entry && entry->isNatural();
    const double cell = laying.apart > 0 ? laying.apart : std::max(0.5, across * (grows ? 0.95 : 1.9));
    const Region brushed = stroked(simplified(stroke, 0.1), width, Corners::Round);
    checkCount(area(brushed) / (cell * cell));
    const Region roofs = roofsNear(map, level, bounds(brushed).grown(across));
    const bool indoors = contains(roofs, stroke.front());
    Things rooms;
    for (const Point at : stroke)
        rooms.insert(spaceAt(map, level, at));
    std::vector<Symbol> symbols;
    const auto isClear = [&](Point at) {
        if (const Space* room = indoors ? map.find<Space>(spaceAt(map, level, at)) : nullptr;
            room && (!rooms.contains(room->id) || nearestOnWall(outlineOf(*room), at).distance < across / 2))
            return false;
        if (contains(roofs, at) != indoors ||
            (!roofs.empty() && nearestOnWall(roofs, at).distance < across / 2 + (indoors ? 0 : usualWall)))
            return false;
        return std::ranges::none_of(
                   symbols, [&](const Symbol& other) { return distance(other.at, at) < cell * 0.55; }) &&
               std::ranges::none_of(
                   map.near<Feature>(level, Box::around(at, across)), [&](const Feature* other) {
                       const auto* patch = std::get_if<Patch>(&other->form);
                       const Symbol* thing = other->symbol();
                       if (thing && findSymbol(thing->name) && findSymbol(thing->name)->overhead)
                           return distance(thing->at, at) < sizeOf(*thing).x * 0.45 + across * 0.15;
                       return !other->tracing && !(patch && patch->isCover()) &&
                              distanceTo(groundOf(other->form), at) < across * 0.3;
                   });
    };
    const auto sow = [&](Point at, Stream luck) {
        if (!contains(brushed, at) || !isClear(at))
            return;
        // What grows is lit from one side, so it is turned only a little.
        Symbol& symbol =
            symbols.emplace_back(standing(laying, at, heading((grows ? 35 : 180) * jitter(luck, 0))));
        symbol.size *= grows ? std::round(100 + 20 * jitter(luck, 1)) / 100 : 1;
    };
    const Stream grain = Stream::of(map.settings().seed).branch(map.lastId());
    sow(stroke.front(), grain);
    eachPlace(grain, bounds(brushed), cell, sow);
    return symbols;
}

} // namespace pipdelve
