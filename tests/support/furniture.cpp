#include "tests/support/furniture.h"

#include "core/floorplan/hollows.h"
#include "core/floorplan/plan.h"
#include "core/geometry/clipping.h"
#include "core/map/symbols.h"

namespace pipdelve::test {
namespace {

/// Overlaps of less than this, in square squares, are of no more than a footprint's corner.
constexpr double speck = 0.012;

Region floorsAround(FloorPlan& plan, const Floor& own) {
    Region ground = own.ground;
    for (const FloorPtr& other : plan.floorsNear(own.level, own.box))
        if (areJoined(own, *other))
            ground = united(ground, other->ground);
    return ground;
}

QString faultOfBridge(const Map& map, const Feature& feature, const Polyline& span, const Region& ground) {
    Region hollows;
    for (const Feature& other : map.of<Feature>(feature.space))
        if (isHollow(other.form))
            hollows = united(hollows, hollowOf(other.form));
    if (!contains(hollows, between(span.front(), span.back(), 0.5)))
        return "a bridge lies on dry floor";
    for (const Point end : {span.front(), span.back()})
        if (!contains(ground, end) || contains(offset(hollows, -0.2), end))
            return "a bridge stops short of its bank";
    return {};
}

QString faultOfSymbol(const Symbol& symbol, const Floor& floor, const Region& ground) {
    const SymbolEntry& entry = *findSymbol(symbol.name);
    const Region print = groundOf(symbol);
    if (entry.stance == Stance::Spanning || entry.stance == Stance::Barring) {
        const Point half = symbol.way * (entry.size.x * symbol.size * symbol.length / 2);
        for (const Point end : {symbol.at - half, symbol.at + half})
            if (nearestOnWall(ground, end).distance > 0.22)
                return symbol.name + " does not reach from wall to wall, by " +
                       QString::number(nearestOnWall(ground, end).distance);
        return {};
    }
    if (area(subtracted(print, ground)) > speck)
        return symbol.name + " lies on a wall";
    std::vector<Portal> ways;
    for (const DoorFrame& door : floor.doors)
        ways.push_back(door.portal);
    for (const Floor::Mouth& mouth : floor.mouths)
        ways.push_back(mouth.portal);
    for (const Portal& way : ways)
        if (area(intersected(print, {band(way.at, way.at - way.out * 0.45, way.width * 0.9)})) > speck)
            return symbol.name + " lies in a doorway";
    return {};
}

} // namespace

QString furnitureFault(const Map& map) {
    FloorPlan plan(map);
    for (const Space& space : map.all<Space>()) {
        const FloorPtr floor = plan.floor(space.id);
        const Region ground = floorsAround(plan, *floor);
        for (const Feature& feature : map.of<Feature>(space.id)) {
            const auto* barrier = std::get_if<Barrier>(&feature.form);
            QString fault;
            if (feature.byHand)
                continue;
            if (barrier && barrier->kind == BarrierKind::Bridge)
                fault = faultOfBridge(map, feature, barrier->line, ground);
            if (const Symbol* symbol = feature.symbol(); symbol && symbol->name.endsWith("bridge")) {
                const Point half =
                    rightOf(symbol->way) * (findSymbol(symbol->name)->size.y * symbol->size / 2);
                fault = faultOfBridge(map, feature, {symbol->at - half, symbol->at + half}, ground);
            } else if (symbol) {
                fault = faultOfSymbol(*symbol, *floor, ground);
            }
            if (!fault.isEmpty())
                return QString("%1 in “%2” at %3,%4")
                    .arg(fault, space.key ? space.key->name : space.kind)
                    .arg(centreOf(feature.form).x)
                    .arg(centreOf(feature.form).y);
        }
    }
    return {};
}

} // namespace pipdelve::test
