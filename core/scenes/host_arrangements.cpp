#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/scenes/setter.h"

namespace pipdelve {
namespace {

constexpr double elbowRoom = 0.09; // squares

/// Down both long sides of a table, and then at its ends.
void seatAt(Setter& setter, const Symbol& table, int count) {
    Point half = halfOf(table);
    Point along = table.way;
    if (half.y > half.x) {
        half = {half.y, half.x};
        along = rightOf(along);
    }
    const Point own = setter.half();
    const int abreast =
        std::clamp(static_cast<int>(2 * half.x / (2 * own.x + elbowRoom)), 1, (count + 1) / 2);
    const auto seat = [&](Point place, Point out) {
        if (count > 0 && setter.put(setter.at(place + out * (own.y + elbowRoom), facing(-out))))
            --count;
    };
    for (int i = 0; i < abreast; ++i)
        for (const Point out : {rightOf(along), -rightOf(along)})
            seat(table.at + along * (half.x * (2 * i + 1 - abreast) / abreast) + out * half.y, out);
    for (const Point out : {along, -along})
        seat(table.at + out * half.x, out);
}

void encircle(Setter& setter, const Symbol& host, int count) {
    const Stage& stage = setter.stage;
    const Point own = setter.half();
    const bool fire = findSymbol(host.name)->light.has_value();
    const double inner = std::max(length(halfOf(host)) * 0.9 + (fire && stage.size() > 20 ? 0.45 : elbowRoom),
                                  count * (2 * own.x + 0.25) / 6.3);
    const double start = stage.rough() ? stage.random().between(0, 360) : (count == 4 ? 45 : 0);
    for (int i = 0; i < count; ++i) {
        const double stray = stage.rough() ? stage.random().between(-0.12, 0.12) : 0;
        const Point out = turned(host.way, start + 360 * (i + stray) / count);
        for (const double further : {0.0, 0.15, 0.35})
            if (setter.put(setter.at(host.at + out * (inner + own.y + further), facing(-out))))
                break;
    }
}

/// Furniture goes next to furniture with its back to the same wall.
bool putAlongTheWall(Setter& setter, const Symbol& host) {
    const Point front = rightOf(host.way);
    const auto wall = setter.stage.wallFrom(host.at, -front);
    if (!wall || distance(*wall, host.at) > halfOf(host).y + 0.5 || setter.entry.flat ||
        setter.entry.isNatural() || (setter.entry.plentiful && setter.half().x + setter.half().y < 0.8))
        return false;
    for (int further = 0; further < 8; ++further)
        for (const double side : {1.0, -1.0})
            if (setter.put(setter.seated(*wall + host.way * (side * (halfOf(host).x + setter.half().x +
                                                                     elbowRoom + further * 0.3)),
                                         front)))
                return true;
    return false;
}

/// Where the water or the chasm meets dry floor.
Polyline shoreOf(const Stage& stage) {
    Polyline shore;
    const Region& hollows = stage.host.ground.empty() ? stage.hollows() : stage.host.ground;
    for (const Polyline& line : linesWithin(unrolled(hollows), offset(stage.floor(), -0.5)))
        std::ranges::copy(resampled(line, 0.7), std::back_inserter(shore));
    return shore;
}

void setOnTerrain(Setter& setter, const Region& ground) {
    const Region inner =
        offset(intersected(ground, setter.stage.floor()), -std::min(setter.half().x, setter.half().y));
    if (inner.empty())
        return;
    const Point heart = heartOf(inner);
    for (int i = 0; i < 60 && setter.left() > 0; ++i) {
        const Point place = heart + heading(i * 137.5) * (0.4 * std::sqrt(i));
        const Point along = nearestOnWall(inner, place).along;
        const Symbol symbol = setter.at(place, setter.half().y > setter.half().x ? rightOf(along) : along);
        const Footprint print(Room{groundOf(symbol)});
        if (contains(inner, place) && setter.stage.isOffTheWalls(symbol) &&
            setter.stage.isOutOfDoorways(print) && !setter.stage.holds([&](const Form& other) {
                return !isTerrain(other) && comeWithin(print, Footprint(Room{groundOf(other)}), 0.1);
            }))
            setter.force(symbol);
    }
}

/// One straight length of what repeats, as long as will lie down a passage, or from the host towards a way.
void layTrack(Setter& setter) {
    constexpr int longest = 12; // squares
    const Stage& stage = setter.stage;
    const auto lay = [&](Point from, Point to) {
        Symbol track = setter.at(between(from, to, 0.5), unit(to - from));
        track.length = std::round(distance(from, to) / (2 * setter.half().x) * 100) / 100;
        return track.length >= 1 && setter.put(track);
    };
    const Symbol* host = stage.host.symbols.empty() ? nullptr : &stage.host.symbols.front();
    const Point middle = host ? host->at : stage.heart();
    std::vector<Point> ways;
    if (host)
        ways = {host->way, -host->way, rightOf(host->way), -rightOf(host->way)};
    else
        ways = {-stage.axis, stage.axis};
    if (host && halfOf(*host).x != halfOf(*host).y)
        std::erase_if(ways, [&](Point way) {
            return (std::abs(dot(way, host->way)) > 0.5) != (halfOf(*host).x > halfOf(*host).y);
        });
    const double gap = host ? std::max(halfOf(*host).x, halfOf(*host).y) + 0.05 : 0;
    for (int squares = longest; squares > 0; --squares) {
        for (const Point way : host || stage.walk().empty() ? ways : std::vector<Point>())
            if (lay(middle + way * gap, middle + way * (gap + squares)))
                return;
        for (int along = 1; !host && along + squares < length(stage.walk()); ++along)
            if (lay(spotAlong(stage.walk(), along).at, spotAlong(stage.walk(), along + squares).at))
                return;
    }
}

} // namespace

void setInRing(Setter& setter) {
    const std::vector<Symbol> hosts = setter.stage.host.symbols;
    if (hosts.empty())
        return setOnShore(setter);
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        const auto others = static_cast<int>(hosts.size() - i);
        const int count = (setter.left() + others - 1) / others;
        const Point half = halfOf(hosts[i]);
        if (count > 0 && std::max(half.x, half.y) > 1.4 * std::min(half.x, half.y) &&
            !findSymbol(hosts[i].name)->light)
            seatAt(setter, hosts[i], count);
        else if (count > 0)
            encircle(setter, hosts[i], count);
    }
}

void setFlanking(Setter& setter) {
    const Point own = setter.half();
    const double gap = setter.stage.size() > 30 ? 0.35 : elbowRoom;
    for (int further = 0; further < 3; ++further)
        for (const Symbol& host : std::vector(setter.stage.host.symbols))
            for (const double side : {-1.0, 1.0}) {
                const Point half = halfOf(host);
                const Point place = host.at +
                                    host.way * (side * (half.x + gap + own.x + further * (2 * own.x + gap))) +
                                    rightOf(host.way) * std::max(0.0, own.y - half.y);
                for (const double forward : {0.0, 0.3, 0.7})
                    if (setter.put(setter.at(place + rightOf(host.way) * forward, host.way)))
                        break;
            }
}

void setBefore(Setter& setter) {
    const std::vector<Symbol> hosts = setter.stage.host.symbols;
    if (hosts.empty())
        return setOnShore(setter);
    const Point own = setter.half();
    const int each = (setter.left() + static_cast<int>(hosts.size()) - 1) / static_cast<int>(hosts.size());
    const double gap = hosts.size() == 1 && setter.stage.size() > 24 && setter.entry.stance != Stance::Loose
                           ? 0.5
                           : elbowRoom;
    for (int i = 0; i < each; ++i)
        for (const Symbol& host : hosts) {
            const Point place = host.at + rightOf(host.way) * (halfOf(host).y + own.y + gap) +
                                host.way * ((i - (each - 1) / 2.0) * (2 * own.x + 0.2));
            // A seat is drawn up to its host, and anything else looks the same way.
            const bool seat = setter.entry.stance == Stance::Loose && !setter.entry.isNatural();
            setter.putNear(setter.at(place, seat ? -host.way : host.way), 0.4);
        }
}

void setBeside(Setter& setter) {
    const std::vector<Symbol> hosts = setter.stage.host.symbols;
    if (hosts.empty())
        return setOnShore(setter);
    for (std::size_t i = 0, misses = 0; setter.left() > 0 && misses < hosts.size(); ++i) {
        const Symbol& host = hosts[i % hosts.size()];
        if (putAlongTheWall(setter, host))
            continue;
        const double reach = length(halfOf(host)) + 2 * length(setter.half()) + 0.5;
        misses += setter.putNear(setter.loose(host.at, host.way), reach) ? 0 : 1;
    }
}

void setOn(Setter& setter) {
    const std::vector<Symbol> hosts = setter.stage.host.symbols;
    if (hosts.empty())
        return setter.stage.host.bottomless ? setOnShore(setter)
                                            : setOnTerrain(setter, setter.stage.host.ground);
    for (const Symbol& host : hosts) {
        const Point room = halfOf(host);
        const Point own = setter.half();
        const double size = std::min({1.0, 0.85 * room.x / own.x, 0.85 * room.y / own.y});
        const int count = std::clamp(static_cast<int>(room.x / (own.x * size)), 1,
                                     std::max(1, setter.left() / static_cast<int>(hosts.size())));
        // What is there already keeps its place, so the next thing goes beside the host.
        const bool laden = setter.stage.holds([&](const Form& other) {
            const auto* symbol = std::get_if<Symbol>(&other);
            return symbol && symbol->name != host.name && contains(groundOf(host), symbol->at);
        });
        for (int i = 0; i < count && setter.left() > 0 && !laden; ++i) {
            Symbol symbol = setter.at(host.at + host.way * (room.x * (2 * i + 1 - count) / count), host.way);
            symbol.size = std::floor(symbol.size * size * 100) / 100;
            if (setter.stage.isOffTheWalls(symbol) &&
                setter.stage.isOutOfDoorways(Footprint(Room{groundOf(symbol)})))
                setter.force(symbol);
        }
    }
}

void setOnShore(Setter& setter) {
    Polyline shore = shoreOf(setter.stage);
    setter.stage.random().shuffle(shore);
    shore.resize(std::min<std::size_t>(shore.size(), 14));
    for (const Point place : shore) {
        if (setter.left() == 0)
            return;
        const Point out = setter.stage.hollows().empty()
                              ? unit(setter.stage.heart() - place)
                              : nearestOnWall(setter.stage.hollows(), place).outward();
        setter.putNear(setter.loose(place + out * (setter.half().y + 0.15), facing(-out)), 0.7);
    }
}

void setInTrail(Setter& setter) {
    const Stage& stage = setter.stage;
    const Point half = setter.half();
    const bool joined = setter.entry.fit == Fit::Repeats;
    if (joined && !setter.entry.isNatural())
        return layTrack(setter);
    const bool sideways = half.x > half.y;
    const double pace = 2 * std::max(half.x, half.y) + (joined ? 0.06 : 0.45);
    std::vector<Polyline> trails;
    if (!stage.walk().empty())
        trails.push_back(stage.walk());
    for (const Portal& way : stage.ways()) {
        const Point goal = stage.host.symbols.empty() ? stage.heart() : stage.host.symbols.front().at;
        const Point turn =
            way.at - way.out * (stage.rough() ? 1.5 : std::max(1.0, dot(way.at - goal, way.out)));
        trails.push_back(stage.rough() ? rounded({way.at, turn, goal}, 1.5) : Polyline{way.at, turn, goal});
    }
    for (const Polyline& trail : trails) {
        // One that is too short to reach all the way lies at the host's end.
        const double first = doorwayDepth + pace / 2 + 0.3;
        const double start =
            stage.host.symbols.empty() ? first : std::max(first, length(trail) - (setter.left() + 1) * pace);
        for (int i = 0; start + i * pace < length(trail) && setter.left() > 0; ++i) {
            const Spot spot = spotAlong(trail, start + i * pace);
            const Point way = sideways ? spot.along : rightOf(spot.along);
            setter.putNear(joined || setter.entry.startsHidden ? setter.at(spot.at, way)
                                                               : setter.loose(spot.at, way),
                           0.3);
        }
        if (!setter.placed().empty())
            return;
    }
}

} // namespace pipdelve
