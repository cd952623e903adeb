#include "core/scenes/setter.h"

namespace pipdelve {
namespace {

/// Long walls that are far from the ways come first.
std::vector<Polyline> wallsByMerit(const Stage& stage) {
    std::vector<std::pair<double, const Polyline*>> ranked;
    for (const Polyline& wall : stage.walls())
        if (const Point middle = spotAlong(wall, length(wall) / 2).at;
            stage.box().grown(1).touches(bounds(wall)))
            ranked.emplace_back(std::min(length(wall), 7.0) + std::min(stage.distanceToWays(middle), 3.0) +
                                    stage.random().between(0, 2.5),
                                &wall);
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Polyline> walls;
    walls.reserve(ranked.size());
    for (const auto& [merit, wall] : ranked)
        walls.push_back(*wall);
    return walls;
}

/// Those that fit of so many, a pitch apart, about a place so far along the wall.
std::vector<Symbol> rowOn(const Setter& setter, const Polyline& wall, int count, double pitch,
                          double middle) {
    std::vector<Symbol> row;
    for (int i = 0; i < count; ++i) {
        const double along = middle + (i - (count - 1) / 2.0) * pitch;
        const Point inward = rightOf(unit(spotAlong(wall, std::min(along + 0.3, length(wall))).at -
                                          spotAlong(wall, std::max(along - 0.3, 0.0)).at));
        if (const auto symbol = setter.seated(spotAlong(wall, along).at, inward))
            row.push_back(*symbol);
    }
    return row;
}

/// A bed needs room to get into, and barrels none.
double pitchInRow(const Setter& setter) {
    const Point half = setter.half();
    const bool deep = half.y > half.x * 1.3;
    return deep && !setter.stage.rough()
               ? std::ceil((2 * half.x + 0.2) * 2) / 2 + (setter.stage.size() > 40 ? 0.5 : 0)
               : 2 * half.x + (deep ? 0.5 : (setter.entry.fit == Fit::Repeats ? 0.04 : 0.16));
}

int roomOn(const Polyline& wall, const Setter& setter, double pitch) {
    return static_cast<int>(std::floor((length(wall) - 2 * setter.half().x - 0.16) / pitch)) + 1;
}

std::vector<Stage::Nook> nooksByMerit(const Stage& stage) {
    std::vector<std::pair<double, Stage::Nook>> ranked;
    for (const Stage::Nook& nook : stage.nooks())
        if (stage.isClear(Footprint::disc(nook.at + nook.inward * 0.7, 0.3)))
            ranked.emplace_back(std::min(stage.distanceToWays(nook.at), 4.0) + stage.random().between(0, 2),
                                nook);
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Stage::Nook> nooks;
    nooks.reserve(ranked.size());
    for (const auto& [merit, nook] : ranked)
        nooks.push_back(nook);
    return nooks;
}

/// In masonry it stands square with the walls, and in a cave it faces out of the bay.
bool tuckInto(Setter& setter, const Stage::Nook& nook) {
    const bool square = !setter.stage.rough() || setter.entry.stance == Stance::Corner;
    const Point way = square ? turned(nook.inward, -45) : facing(nook.inward);
    Symbol symbol = setter.at(nook.at, way);
    if (setter.entry.stance == Stance::Corner && setter.stage.size() > 24)
        symbol.size *= 1.5;
    const Point start = square ? nook.at + turned(halfOf(symbol) + Point{0.08, 0.08}, way) : nook.at;
    for (int push = 0; push < (setter.stage.rough() ? 12 : 4); ++push)
        if (symbol.at = tidy(start + nook.inward * (push * 0.13)); setter.put(symbol))
            return true;
    return false;
}

} // namespace

void setAtFocus(Setter& setter) {
    Stage& stage = setter.stage;
    if (!stage.walk().empty())
        return stage.endsBlind() ? setAtEnd(setter) : setInRow(setter);
    const double pitch = pitchInRow(setter) + 0.3;
    for (const double turn : stage.rough() ? std::vector<double>{0, 25, -25, 55, -55, 90, -90, 125, -125}
                                           : std::vector<double>{0, 90, -90, 180}) {
        const Point way = turned(stage.axis, turn);
        std::optional<Point> wall = stage.wallFrom(stage.heart(), way);
        if (!wall)
            continue;
        // What one walks round stands clear of the wall, where there is room for that.
        if (setter.entry.stance != Stance::Wall && distance(*wall, stage.heart()) > 2.6)
            wall = *wall - way * 0.6;
        const Point aside = rightOf(way) * 20;
        const auto row = rowOn(setter, {*wall - aside, *wall + aside}, setter.left(), pitch, 20);
        if (row.empty() || std::ssize(row) < setter.left() - 1)
            continue;
        for (const Symbol& symbol : row)
            setter.put(symbol);
        stage.axis = way;
        return;
    }
}

void setInRow(Setter& setter) {
    const double pitch = pitchInRow(setter);
    std::vector<Polyline> walls = wallsByMerit(setter.stage);
    walls.resize(std::min<std::size_t>(walls.size(), 10));
    while (setter.left() > 0) {
        std::vector<Symbol> best;
        for (const Polyline& wall : walls) {
            const int count = std::min(setter.left(), roomOn(wall, setter, pitch));
            const double slack =
                std::max(0.0, (length(wall) - (count - 1) * pitch) / 2 - setter.half().x - 0.09);
            for (const double shift : {0.0, -1.0, 1.0, -0.5, 0.5})
                if (count > std::ssize(best) && (shift == 0 || slack > 0.2))
                    if (auto row = rowOn(setter, wall, count, pitch, length(wall) / 2 + shift * slack);
                        row.size() > best.size())
                        best = std::move(row);
        }
        const std::size_t before = setter.placed().size();
        for (const Symbol& symbol : best)
            setter.put(symbol);
        if (setter.placed().size() == before)
            return;
    }
}

void setLining(Setter& setter) {
    const std::vector<Polyline> walls = wallsByMerit(setter.stage);
    double round = 0;
    for (const Polyline& wall : walls)
        round += length(wall);
    const bool endToEnd = setter.entry.fit == Fit::Repeats;
    const double pitch = std::max(pitchInRow(setter), endToEnd ? 0 : round / (setter.left() + 0.5));
    for (const Polyline& wall : walls) {
        const int count =
            std::min(setter.left(), endToEnd ? roomOn(wall, setter, pitch)
                                             : static_cast<int>(std::lround(length(wall) / pitch)));
        for (const Symbol& symbol : rowOn(
                 setter, wall, count, endToEnd ? pitch : length(wall) / std::max(count, 1), length(wall) / 2))
            setter.put(symbol);
    }
}

void setInHeap(Setter& setter) {
    constexpr int mostInAHeap = 7;
    for (const Stage::Nook& nook : nooksByMerit(setter.stage)) {
        if (setter.left() == 0 || !tuckInto(setter, nook))
            continue;
        const Symbol first = setter.placed().back();
        for (int count = 1; count < mostInAHeap; ++count)
            if (!setter.putNear(setter.loose(first.at, first.way),
                                length(setter.half()) * (2 + std::sqrt(count))))
                break;
    }
}

void setInCorners(Setter& setter) {
    for (const Stage::Nook& nook : nooksByMerit(setter.stage))
        if (setter.left() > 0)
            tuckInto(setter, nook);
}

void setByDoor(Setter& setter) {
    for (const Portal& way : setter.stage.ways())
        for (const double further : {0.0, 0.4, 0.9})
            for (const double side : {-1.0, 1.0}) {
                const Point aside = rightOf(way.out) * side;
                const double clear = way.width / 2 + setter.half().x + 0.1 + further;
                // The way into a passage is as wide as it is, so there it stands by the wall just inside.
                const Point inside = way.at - way.out * (doorwayDepth + setter.half().x + 0.1 + further);
                if (!setter.put(setter.seated(way.at + aside * clear, -way.out)))
                    if (const auto wall = setter.stage.wallFrom(inside, aside);
                        wall && distance(*wall, inside) < 2.2)
                        setter.put(setter.seated(*wall, -aside));
            }
}

void setAtEnd(Setter& setter) {
    const Polyline& walk = setter.stage.walk();
    if (walk.empty())
        return setAtFocus(setter);
    const Point back = unit(walk[walk.size() - 2] - walk.back());
    const Symbol wanted = setter.at(
        walk.back() + back * (setter.half().y + (setter.stage.rough() ? -0.1 : 0.09)), facing(back));
    while (setter.putNear(wanted, 2.2)) {
    }
}

} // namespace pipdelve
