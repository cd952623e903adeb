#include "core/procedures/tunnels/fitting.h"

#include "core/edit/joining.h"
#include "core/geometry/clipping.h"
#include "core/procedures/tunnels/stairs.h"
#include "core/procedures/tunnels/ways.h"
#include "core/rolling/architecture.h"
#include "core/rolling/caverns.h"
#include "core/rolling/chambers.h"
#include "core/rolling/placement.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::tunnels {
namespace {

/// In squares.
constexpr double costOfASquareOffCentre = 0.6;
constexpr double costOfAStub = 1.5;

/// A room so deep and so broad, so far back from the portal, for each place of its door, the middle first.
std::vector<Box> boxesBehind(const Portal& portal, int deep, int broad, double back) {
    // A door in the end of a tunnel stands on a grid line, and any other in the middle of a square.
    const double offGrid = isOnGrid({portal.at, portal.out, 1}) ? 0.5 : 0;
    std::vector<int> lefts;
    for (int left = offGrid > 0 ? 0 : 1; left < broad; ++left)
        lefts.push_back(left);
    std::ranges::stable_sort(lefts, {}, [&](int left) { return std::abs(2 * (left + offGrid) - broad); });
    std::vector<Box> boxes;
    for (const int left : lefts) {
        const Point corner = portal.at + portal.out * back - rightOf(portal.out) * (left + offGrid);
        boxes.push_back(Box::spanning(corner, corner + portal.out * deep + rightOf(portal.out) * broad));
    }
    return boxes;
}

/// A cave that fills the box, and reaches out to each of its ways.
Region caveIn(const Box& box, const std::vector<Portal>& ways, Random& random) {
    constexpr double smallestCavern = 4; // squares
    const Point size = box.high - box.low;
    const double narrow = std::min(size.x, size.y);
    Region floor = narrow < smallestCavern
                       ? Region{roundedRing(rectangle(box), narrow / 2)}
                       : transformed(cavern(size, random), Transform::moving(box.centre()));
    for (const Portal& way : ways) {
        const Point mouth = nearestOnWall({rectangle(box)}, way.at).at;
        const Point inside = mouth - way.out;
        floor = united(floor, stroked({mouth, inside, between(inside, heartOf(floor), 0.9)}, way.width + 0.8,
                                      Corners::Round));
    }
    // Growing and shrinking back fills the slits between a cave and the way to its mouth.
    floor = intersected(offset(offset(floor, 0.4), -0.4), {rectangle(box)});
    Region cave;
    const std::vector<Region> pieces = piecesOf(floor);
    for (const Ring& ring : pieces.front())
        if (std::abs(area(ring)) > 1)
            cave.push_back(simplifiedRing(ring, 0.04));
    const Box taken = bounds(cave);
    return transformed(cave,
                       Transform::moving(-taken.centre())
                           .then(Transform::stretching({}, size.x / taken.width(), size.y / taken.height()))
                           .then(Transform::moving(box.centre())));
}

Architecture masonryIn(Step& step, Id area, const Box& box, std::vector<Portal> ways) {
    constexpr int patience = 12;
    for (int tries = 0; tries < patience; ++tries)
        if (Architecture built = architectureFor(box, ways, step.noise); liesWell(step, built.floor, area))
            return built;
    // With a way as wide as each wall, all four stay straight.
    for (const Point out : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}})
        ways.push_back({box.centre() + out * box.longerSide(), out, box.longerSide()});
    return architectureFor(box, ways, step.noise);
}

void build(Step& step, Id area, const Architecture& built) {
    step.map.update<Space>(area, [&](Space& space) { space.shape = Room{built.floor}; });
    for (const Form& form : built.features)
        step.map.put(Feature{.level = step.run.level, .space = area, .form = form, .fixture = true});
}

} // namespace

std::optional<Box> cutToFit(const Step& step, const Portal& portal, Id exit, Point size, Walls walls) {
    const Rock rock(step.map, step.run.level, &step.run);
    const auto [shorter, longer] = std::minmax({static_cast<int>(size.x), static_cast<int>(size.y)});
    std::map<int, std::vector<Box>, std::greater<>> byArea;
    for (int back = walls == Walls::Shared ? 0 : 1; back <= 1; ++back)
        for (int deep = longer; deep >= 2; --deep)
            for (int broad = longer; broad >= 2; --broad)
                if (std::min(deep, broad) <= shorter && std::max(deep, broad) <= 3 * std::min(deep, broad))
                    std::ranges::copy(boxesBehind(portal, deep, broad, back),
                                      std::back_inserter(byArea[deep * broad]));
    const std::optional<PageFit> page = pageFitOf(step);
    for (auto& [squares, boxes] : byArea) {
        if (page)
            std::ranges::stable_sort(boxes, {}, [&](const Box& box) {
                return page->costOf(box) + (box.contains(portal.at) ? 0 : costOfAStub) +
                       costOfASquareOffCentre * std::abs(cross(portal.out, box.centre() - portal.at));
            });
        for (const Box& box : boxes)
            if (hasRoomFor(step, rock, {rectangle(box)}, walls) &&
                !rock.blocksExit(Footprint(box.grown(-0.8)), 2.5, exit))
                return box;
    }
    return std::nullopt;
}

void shapeChamber(Step& step, Id area) {
    const Box box = bounds(step.map.space(area).shape);
    const std::vector<Portal> ways = portalsOf(step.map, area);
    build(step, area,
          step.look() == Look::Rough ? Architecture{caveIn(box, ways, step.noise), {}}
                                     : masonryIn(step, area, box, ways));
}

bool rebuildChamber(Step& step, Id area) {
    constexpr int patience = 8;
    const Space old = step.map.space(area);
    const Box box = bounds(old.shape);
    if (!old.room() || old.look != Look::Dressed || old.drawn || old.level != step.run.level)
        return false;
    for (int tries = 0; tries < patience; ++tries) {
        const Architecture built = masonryIn(step, area, box, portalsOf(step.map, area));
        if (built.floor == old.room()->outline || !liesWell(step, built.floor, area))
            continue;
        build(step, area, {built.floor, {}});
        mend(step.map, area);
        refit(step.map, area, built.features, step.noise);
        resetStairs(step.map, area);
        return true;
    }
    return false;
}

} // namespace pipdelve::tunnels
