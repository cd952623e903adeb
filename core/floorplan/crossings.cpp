#include "core/floorplan/crossings.h"

#include "core/geometry/clipping.h"

namespace pipdelve {

namespace {

/// Less than this, in square squares, comes of rounding.
constexpr double leastShared = 0.004;

bool runsThrough(const Polyline& middle, const Region& ground) {
    constexpr double step = 0.1;
    constexpr int leastSteps = 3;
    const Box box = bounds(ground);
    return !middle.empty() && std::ranges::count_if(resampled(middle, step), [&](Point point) {
                                  return box.contains(point) && contains(ground, point);
                              }) >= leastSteps;
}

std::ptrdiff_t partsOf(const Region& region) {
    constexpr double leastPart = 0.1;
    return std::ranges::count_if(region, [](const Ring& ring) { return area(ring) > leastPart; });
}

} // namespace

bool isCrossing(const Region& shared, const Floor& a, const Floor& b) {
    return runsThrough(a.middle, shared) || runsThrough(b.middle, shared);
}

bool mayYield(const Floor& floor, const Floor& other) {
    if (floor.id == other.id || !floor.box.touches(other.box))
        return false;
    if (floor.kind == Floor::Kind::Outside && other.kind == Floor::Kind::Outside)
        return true;
    if (floor.isUnroofed() && other.kind == Floor::Kind::Room && other.look == Look::Dressed)
        return !areJoined(floor, other);
    // A porch gives way to every space's own floor, however deep that lies.
    return (floor.isPorch() == other.isPorch() ? other.height() < floor.height() : floor.isPorch()) &&
           !areJoined(floor, other);
}

std::optional<Floor> yielded(const Floor& floor, const std::vector<const Floor*>& others) {
    std::optional<Floor> left;
    const auto changed = [&]() -> Floor& { return left ? *left : left.emplace(floor); };
    const bool air = floor.kind == Floor::Kind::Outside;
    for (const Floor* other : others) {
        if (air && other->kind == Floor::Kind::Outside) {
            changed().cliff = united(changed().cliff, other->cliff);
            continue;
        }
        // A yard is what the buildings on it leave, in however many pieces.
        if (floor.isUnroofed() && other->kind == Floor::Kind::Room && other->look == Look::Dressed) {
            changed().whole = subtracted(changed().whole, other->whole);
            changed().ground = subtracted(changed().ground, other->whole);
            continue;
        }
        for (const Region& shared : piecesOf(intersected(floor.whole, other->ground))) {
            // The open air never runs under anything.
            const bool covered = air && other->height() < floor.height();
            if (area(shared) < leastShared || (!covered && isCrossing(shared, floor, *other)))
                continue;
            // The other's own edge makes the cut, so that rounding leaves no sliver along this one's.
            const Region cut = intersected(other->ground, offset(shared, 0.02, Corners::Sharp));
            const Region before = left ? left->whole : floor.whole;
            Region rest = subtracted(before, cut);
            if (!air && partsOf(rest) > partsOf(before))
                continue;
            std::erase_if(rest, [](const Ring& ring) { return std::abs(area(ring)) < leastShared; });
            changed().ground = floor.seen.empty() ? rest : subtracted(changed().ground, cut);
            changed().whole = std::move(rest);
        }
    }
    return left;
}

} // namespace pipdelve
