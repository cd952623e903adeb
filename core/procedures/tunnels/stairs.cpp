#include "core/procedures/tunnels/stairs.h"

#include "core/base/text.h"
#include "core/floorplan/floor.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/symbols.h"
#include "core/procedures/tunnels/records.h"
#include "core/procedures/tunnels/ways.h"
#include "core/rolling/placement.h"

namespace pipdelve::tunnels {
namespace {

/// In squares, and square squares.
constexpr double smallestRoomForAFlight = 16;
constexpr double beyondTheSide = 0.45;
constexpr double furthestFromDoorsThatCounts = 6;

class Stairwell {
public:
    Stairwell(const Map& map, Id area)
        : m_floor(outlineOf(map.space(area))), m_rough(map.space(area).look == Look::Rough),
          m_drawn(m_rough ? bareFloor(map.space(area)) : m_floor) {
        for (const Portal& way : portalsOf(map, area)) {
            m_doors.push_back(nearestOnWall(m_floor, way.at).at);
            m_taken = united(m_taken, {band(m_doors.back(), m_doors.back() - way.out, way.width)});
        }
        for (const Feature& feature : map.of<Feature>(area))
            m_taken = united(m_taken, groundOf(feature.form));
    }

    /// The snuggest place for it, if it has any.
    std::optional<Symbol> placeFor(const QString& name, double size) const {
        const Point half = findSymbol(name)->size * (size / 2);
        std::optional<Symbol> best;
        double most = 0;
        for (const Spot& wall : placesAlongWalls())
            for (const Point on : {wall.outward(), wall.along, -wall.along})
                for (const double inset : {0.0, 0.2, 0.4}) {
                    const bool endOn = on == wall.outward();
                    const Point at = wall.at - wall.outward() * ((endOn ? half.y : half.x) + inset) +
                                     (endOn ? Point() : on * (0.5 - half.y));
                    const Symbol symbol{name, tidy(at), tidy(-rightOf(on)), size};
                    if (const double merit = meritOf(symbol, half) - inset;
                        merit > most && fits(symbol, half)) {
                        most = merit;
                        best = symbol;
                    }
                }
        return best;
    }

private:
    /// In masonry, these are the middles of the squares.
    std::vector<Spot> placesAlongWalls() const {
        std::vector<Spot> places;
        const Polyline wall = unrolled(m_floor.front());
        for (const Point point : resampled(wall, 0.5)) {
            Spot spot = nearestOnWall(m_floor, point);
            if (!m_rough && spot.along == squared(spot.along)) {
                const double along = dot(spot.at, spot.along);
                spot.at = spot.at + spot.along * (std::floor(along) + 0.5 - along);
            }
            if (places.empty() || distance(places.back().at, spot.at) > 0.01)
                places.push_back(spot);
        }
        return places;
    }

    /// As a flight down, which is entered at its north end. One that goes up is the other way about.
    bool fits(const Symbol& symbol, Point half) const {
        const Transform lying = Transform::placing(symbol.at, symbol.way);
        const Region flight{transformed(rectangle(Box{-half, half}.grown(-0.02)), lying)};
        const Point landing = lying({0, -half.y - 0.5});
        return subtracted(m_rough ? offset(flight, 0.1) : flight, m_drawn).empty() &&
               intersected(flight, m_taken).empty() && contains(m_floor, landing) &&
               nearestOnWall(m_floor, landing).distance > 0.4;
    }

    double meritOf(const Symbol& symbol, Point half) const {
        const Transform lying = Transform::placing(symbol.at, symbol.way);
        const auto isRock = [&](Point place) { return contains(m_floor, lying(place)) ? 0 : 1; };
        const Point side{half.x + beyondTheSide, half.y / 2};
        const int left = isRock({-side.x, side.y});
        const int right = isRock(side);
        double fromDoors = furthestFromDoorsThatCounts;
        for (const Point door : m_doors)
            fromDoors = std::min(fromDoors, distance(door, symbol.at));
        return left + right + 2 * left * right + isRock({side.x, -side.y}) + isRock(-side) +
               isRock({0, half.y + beyondTheSide}) + (symbol.way == squared(symbol.way) ? 0.5 : 0) +
               2 * fromDoors / furthestFromDoorsThatCounts;
    }

    Region m_floor;
    bool m_rough;
    Region m_drawn; ///< with the wobble of a cave's walls
    Region m_taken;
    std::vector<Point> m_doors;
};

Symbol stairsFor(const Map& map, Id space, int levelsDown) {
    constexpr double smallSize = 0.6;
    const Stairwell well(map, space);
    const QString flight = levelsDown < 0 ? "stairs-up" : "stairs-down";
    const QString small = levelsDown < 0 ? "ladder" : "trapdoor";
    const Region floor = outlineOf(map.space(space));
    std::optional<Symbol> symbol;
    if (area(floor) >= smallestRoomForAFlight)
        symbol = well.placeFor(flight, 1);
    if (!symbol)
        symbol = well.placeFor("short-" + flight, 1);
    if (!symbol)
        symbol = well.placeFor(small, smallSize);
    if (symbol && levelsDown < 0)
        symbol->way = -symbol->way;
    return symbol.value_or(Symbol{small, tidy(heartOf(floor)), {1, 0}, smallSize});
}

} // namespace

void addStairs(Step& step, Id area, int levelsDown, Purpose beyond) {
    step.map.put(Feature{.level = step.run.level,
                         .space = area,
                         .form = stairsFor(step.map, area, levelsDown),
                         .beyond = Record::of(Beyond{beyond}),
                         .fixture = true});
}

void thinStairs(Step& step) {
    constexpr int most = 2;
    std::vector<Feature> flights;
    for (const Feature* feature : step.map.on<Feature>(step.run.level))
        if (feature->beyond.holds<Beyond>())
            flights.push_back(*feature);
    const auto mustStay = [&](const Feature& flight) {
        return flight.byHand || flight.entrance || flight.leadsTo != Id::None ||
               !step.map.find<Space>(flight.space) || step.map.space(flight.space).locked ||
               step.map.find<Visit>(flight.space);
    };
    std::ranges::stable_sort(flights, {}, [&](const Feature& flight) {
        const auto chamber = mustStay(flight)
                                 ? std::nullopt
                                 : step.map.space(flight.space).origin.record.peek<ChamberRecord>();
        return !chamber ? 0 : (chamber->purpose == Purpose::Stairs ? 1 : 2);
    });
    for (std::size_t i = most; i < flights.size(); ++i)
        if (!mustStay(flights[i])) {
            step.map.erase<Feature>(flights[i].id);
            step.say(
                (levelsDown(flights[i]) < 0
                     ? Text::tr("The way up from %1 was bricked up long ago, and is left off the map.")
                     : Text::tr("The way down from %1 was paved over long ago, and is left off the map."))
                    .arg(referenceTo(flights[i].space)));
        }
}

void resetStairs(Map& map, Id area) {
    for (Feature feature : map.of<Feature>(area))
        if (levelsDown(feature) != 0 && !feature.byHand) {
            Map without = map;
            without.erase<Feature>(feature.id);
            feature.form = stairsFor(without, area, levelsDown(feature));
            map.put(feature);
        }
}

} // namespace pipdelve::tunnels
