#include "core/scenes/landforms.h"

#include "core/floorplan/hollows.h"
#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"
#include "core/geometry/gates.h"
#include "core/geometry/lines.h"
#include "core/scenes/cuts.h"
#include "core/scenes/spans.h"

namespace pipdelve {
namespace {

/// Terrain runs on so far under the walls that it meets, in squares.
constexpr double underTheWall = 0.45;

bool hasBarrier(const Stage& stage, BarrierKind kind) {
    return stage.holds([&](const Form& form) {
        const auto* barrier = std::get_if<Barrier>(&form);
        return barrier && barrier->kind == kind;
    });
}

/// The cut as nature would draw it, bowed out into the room and wavering, where that crosses nothing.
Polyline wandering(const Stage& stage, const Cut& cut) {
    const double span = distance(cut.from, cut.to);
    const Stream grain = stage.random().fork();
    for (const double bow : {stage.random().between(0.1, 0.26), -0.12}) {
        const Polyline line = swayed(resampled({cut.from, cut.to}, 0.8), [&](Point, double along) {
            const double arch = 4 * along * (span - along) / (span * span);
            return std::min(1.8, span * bow) * arch +
                   std::min(0.7, span / 9) * swell(grain, along / 1.9) * std::sqrt(std::max(arch, 0.0));
        });
        const Polyline inner(line.begin() + 1, line.end() - 1);
        if (inner.size() > 1 && stage.isClear({line, 0.5}) && linesOutside({inner}, stage.floor()).empty())
            return line;
    }
    return {cut.from, cut.to};
}

Region partBehind(const Cut& cut, const Polyline& edge) {
    Ring ring = cut.part;
    ring.insert(ring.end(), edge.rbegin() + 1, edge.rend() - 1);
    return united({ring});
}

bool addPatch(Stage& stage, PatchKind kind, const Region& outline) {
    const Region shown = intersected(outline, stage.floor());
    if (area(shown) < 0.4 || !stage.isClear(Footprint(Room{shown})))
        return false;
    stage.add(Patch{kind, outline});
    stage.host = {.ground = shown, .bottomless = kind == PatchKind::Chasm};
    return true;
}

/// Half of it lies under the rock, so that the wall is its far edge.
bool addFan(Stage& stage, PatchKind kind) {
    constexpr int tries = 16;
    Random& random = stage.random();
    for (int i = 0; i < tries; ++i) {
        const double span = stage.walk().empty() ? std::sqrt(stage.size()) : 3.4;
        const double radius = std::max(0.8, span * random.between(0.26, 0.36)) * (1 - 0.5 * i / tries);
        const double x = random.between(stage.box().low.x, stage.box().high.x);
        const Spot wall =
            nearestOnWall(stage.floor(), {x, random.between(stage.box().low.y, stage.box().high.y)});
        const Ring shape = blob({}, radius * 1.4, radius, random);
        if (stage.box().grown(0.1).contains(wall.at) &&
            addPatch(stage, kind, united({transformed(shape, Transform::placing(wall.at, wall.along))})))
            return true;
    }
    return false;
}

/// What lies past a cut near the blind end of a passage.
bool fillEnd(Stage& stage, PatchKind kind) {
    const Polyline& walk = stage.walk();
    const double depth = std::min(1.7, length(walk) * 0.4);
    Polyline end = trimmed(walk, length(walk) - depth);
    end.push_back(end.back() + unit(walk.back() - walk[walk.size() - 2]) * 1.2);
    return addPatch(stage, kind,
                    intersected(stroked(end, 4.4, Corners::Sharp), offset(stage.floor(), underTheWall)));
}

bool addPool(Stage& stage, double least, double most) {
    if (stage.endsBlind())
        return fillEnd(stage, PatchKind::Water);
    for (const double less : {1.0, 0.75, 0.5}) {
        const auto cut = stage.walk().empty()
                             ? findCut(stage, {stage.size() * least * less, stage.size() * most * less})
                             : std::nullopt;
        if (!cut)
            continue;
        const Region part = partBehind(*cut, wandering(stage, *cut));
        if (addPatch(stage, PatchKind::Water,
                     united(part, subtracted(offset(part, underTheWall),
                                             offset(subtracted(stage.floor(), part), 0.1)))))
            return true;
    }
    return addFan(stage, PatchKind::Water);
}

bool addBasin(Stage& stage) {
    const Box& box = stage.box();
    if (!stage.rough() && stage.walk().empty())
        for (const double share : {0.42, 0.3, 0.2}) {
            const auto side = [&](double room) {
                return std::max(1.0, room - 2 * std::round(room * (1 - share) / 2)) / 2;
            };
            const Point half{side(box.width()), side(box.height())};
            const Ring basin = half.x == half.y && half.x >= 1
                                   ? circle(stage.heart(), half.x)
                                   : rectangle({stage.heart() - half, stage.heart() + half});
            if (subtracted({basin}, stage.floor()).empty() && addPatch(stage, PatchKind::Water, {basin}))
                return true;
        }
    return addPool(stage, 0.12, 0.3);
}

Ring cleft(double halfLength, double halfWidth, Random& random) {
    const int joints = 5 + static_cast<int>(halfLength * 2);
    Ring upper;
    Ring lower;
    double middle = 0;
    for (int i = 0; i <= joints; ++i) {
        const double t = 2.0 * i / joints - 1;
        middle = middle * 0.6 + halfWidth * random.between(-0.5, 0.5);
        upper.push_back({t * halfLength, middle - halfWidth * (1 - t * t) * random.between(0.6, 1.2)});
        lower.push_back(
            {(t + 0.6 / joints) * halfLength, middle + halfWidth * (1 - t * t) * random.between(0.6, 1.2)});
    }
    upper.insert(upper.end(), lower.rbegin() + 1, lower.rend() - 1);
    return upper;
}

/// From wall to wall and on under both, with a way over if it parts the ways.
bool addChasm(Stage& stage) {
    if (stage.endsBlind())
        return fillEnd(stage, PatchKind::Chasm);
    for (const double narrowing : {1.0, 0.8, 0.6, 0.6, 0.5, 0.4}) {
        const double halfWidth = std::clamp(std::sqrt(stage.size()) * 0.13, 0.55, 1.4) * narrowing;
        const auto cut =
            stage.walk().empty()
                ? findCut(stage, {.least = stage.size() * 0.25, .most = stage.size() * 0.5, .wayless = false})
                : cutAcrossPassage(stage, stage.random().between(0.3, 0.7), 1.2);
        if (!cut)
            continue;
        const Ring shape =
            cleft(distance(cut->from, cut->to) * 0.68 + 1, std::max(0.4, halfWidth), stage.random());
        const Point way = unit(cut->to - cut->from);
        const Region whole =
            united({transformed(shape, Transform::placing(between(cut->from, cut->to, 0.5), way))});
        Stage trial = stage;
        if (addPatch(trial, PatchKind::Chasm,
                     intersected(whole, {band(cut->from - way * 0.8, cut->to + way * 0.8, 8)})) &&
            (!partsTheWays(trial, trial.hollows()) || bridgeHollow(trial))) {
            stage = std::move(trial);
            return true;
        }
    }
    return false;
}

/// Returns its edge. A shelf is raised, and a drop falls away.
std::optional<Polyline> addHeight(Stage& stage, BarrierKind kind) {
    const auto cut =
        stage.walk().empty()
            ? findCut(stage,
                      {.least = stage.size() * 0.13, .most = stage.size() * 0.36, .square = !stage.rough()})
            : cutAcrossPassage(stage, stage.random().between(0.3, 0.7), 0.5);
    if (!cut)
        return std::nullopt;
    const bool room = !cut->part.empty();
    Polyline edge = room && stage.rough() ? wandering(stage, *cut) : Polyline{cut->from, cut->to};
    const double feet = kind == BarrierKind::Ledge && room ? 10 + 5 * stage.random().below(3) : 0;
    stage.add(Barrier{kind, kind == BarrierKind::Shelf ? edge : reversed(edge), 1, feet});
    stage.host = {.ground = room ? partBehind(*cut, edge) : Region()};
    return edge;
}

bool addSteps(Stage& stage) {
    if (stage.walk().empty() && stage.rough()) {
        // They go from wall to wall, so they need a neck.
        const auto neck =
            findCut(stage, {.least = 5, .most = stage.size() / 2, .longest = 3.4, .wayless = false});
        const Point middle = neck ? between(neck->from, neck->to, 0.5) : Point();
        const Point half = neck ? rightOf(unit(neck->to - neck->from)) * 0.6 : Point();
        if (!neck || !stage.isClear(Footprint(Room{{band(neck->from, neck->to, 1.4)}})))
            return addHeight(stage, BarrierKind::Shelf).has_value();
        stage.add(Barrier{BarrierKind::Steps, {middle - half, middle + half}});
        return true;
    }
    if (stage.walk().empty()) {
        const auto edge = addHeight(stage, BarrierKind::Shelf);
        if (const Spot top = edge ? spotAlong(*edge, length(*edge) / 2) : Spot(); edge)
            stage.add(Barrier{BarrierKind::Steps,
                              {top.at + rightOf(top.along) * 0.25, top.at + rightOf(top.along)}});
        return edge.has_value();
    }
    const double half = stage.rough() ? stage.random().between(0.7, 1.15) : 0.75;
    const auto cut = cutAcrossPassage(stage, stage.random().between(0.25, 0.75), half);
    if (!cut)
        return false;
    const double along = distanceAlong(stage.walk(), between(cut->from, cut->to, 0.5));
    const Polyline flight = trimmed(startOf(stage.walk(), along + half), along - half);
    stage.add(Barrier{BarrierKind::Steps, stage.random().chance(0.75) ? flight : reversed(flight)});
    return true;
}

bool addDais(Stage& stage) {
    if (stage.holds([](const Form& form) {
            return std::holds_alternative<Patch>(form) && std::get<Patch>(form).kind == PatchKind::Dais;
        }))
        return true;
    if (stage.rough() || !stage.walk().empty())
        return addHeight(stage, BarrierKind::Shelf).has_value();
    for (const double turn : {0.0, 90.0, -90.0, 180.0}) {
        const Point way = turned(stage.axis, turn);
        const Point room = stage.box().high - stage.box().low;
        const double breadth = std::abs(dot(room, rightOf(way)));
        const auto wall = stage.wallFrom(stage.heart(), way);
        if (!wall || breadth < 3 || std::abs(dot(room, way)) < 4)
            continue;
        const double depth = std::abs(dot(room, way)) >= 9 ? 3 : (std::abs(dot(room, way)) >= 6 ? 2 : 1.5);
        const double width = breadth - (breadth >= 8 ? 4 : (breadth >= 5 ? 2 : 1));
        if (addPatch(stage, PatchKind::Dais,
                     {band(*wall + way * underTheWall, *wall - way * depth, width)})) {
            stage.axis = way;
            return true;
        }
    }
    return false;
}

bool addStream(Stage& stage) {
    if (hasBarrier(stage, BarrierKind::Stream))
        return true;
    const auto cut =
        stage.walk().empty()
            ? findCut(stage, {.least = stage.size() * 0.25, .most = stage.size() * 0.5, .wayless = false})
            : cutAcrossPassage(stage, 0.5, 0.7);
    if (!cut)
        return false;
    Polyline line = wandering(stage, *cut);
    const Point on = unit(cut->to - cut->from) * underTheWall;
    line.front() = line.front() - on;
    line.back() = line.back() + on;
    stage.add(Barrier{BarrierKind::Stream, line, 0.75});
    stage.host = {.ground = stage.hollows()};
    return true;
}

/// Its lip lies across the water, a little way out from the wall that is furthest from the shore.
bool addWaterfall(Stage& stage) {
    if (!addPool(stage, 0.2, 0.42))
        return false;
    const Region pool = stage.host.ground;
    const Region dry = subtracted(stage.floor(), offset(pool, 0.05));
    const Point back =
        std::ranges::max(pool.front(), {}, [&](Point place) { return distanceTo(dry, place); });
    const Point down = unit(heartOf(pool) - back);
    constexpr double widestFall = 3.2; // squares
    for (const double share : {1.0, 0.6, 0.35}) {
        const Point lip = back + down * (share * std::min(1.0, distance(back, heartOf(pool)) / 2));
        const auto left = stage.wallFrom(lip, rightOf(down));
        const auto right = stage.wallFrom(lip, -rightOf(down));
        if (left && right && contains(pool, lip) &&
            distanceTo(pool, *left) + distanceTo(pool, *right) < 0.5 && distance(*left, *right) > 0.5 &&
            (distance(*left, *right) < widestFall || share < 0.5)) {
            stage.add(Barrier{BarrierKind::Ledge, {*left, *right}});
            break;
        }
    }
    return true;
}

} // namespace

bool layLandform(Stage& stage, Landform landform) {
    // The pool that a stream has made, or that the room was built with, will do.
    if (Region pool;
        (landform == Landform::Pool || landform == Landform::Basin) && stage.holds([&](const Form& form) {
            const bool found = isWater(form) && std::holds_alternative<Patch>(form);
            pool = found ? intersected(std::get<Patch>(form).outline, stage.floor()) : Region();
            return area(pool) > 1;
        })) {
        stage.host = {.ground = pool};
        return true;
    }
    switch (landform) {
    case Landform::Pool:
        return addPool(stage, 0.14, 0.3);
    case Landform::Lake:
        return addPool(stage, 0.38, 0.58);
    case Landform::Basin:
        return addBasin(stage);
    case Landform::Chasm:
        return addChasm(stage);
    case Landform::Rubble:
        return (stage.endsBlind() && fillEnd(stage, PatchKind::Rubble)) || addFan(stage, PatchKind::Rubble);
    case Landform::Dais:
        return addDais(stage);
    case Landform::Shelf:
        return addHeight(stage, BarrierKind::Shelf).has_value();
    case Landform::Drop:
        return stage.endsBlind() ? fillEnd(stage, PatchKind::Chasm)
                                 : addHeight(stage, BarrierKind::Ledge).has_value();
    case Landform::Steps:
        return addSteps(stage);
    case Landform::Stream:
        return addStream(stage);
    case Landform::Waterfall:
        return addWaterfall(stage);
    }
    return false;
}

Polyline watercourse(const Region& floor, Point from, Point to, Stream noise) {
    // In half squares, since a whole step could leap a fin of rock.
    constexpr double fineness = 2;
    GateSearch search{.origin = from * fineness};
    for (const Point way : {unit(to - from), unit(from - to)}) {
        search.starts.push_back({from * fineness, way});
        search.goals.push_back({to * fineness, way});
    }
    search.toll = [&](Point fine) {
        constexpr int inRock = 600;
        const Point place = fine * (1 / fineness);
        const double room = nearestOnWall(floor, place).distance;
        if (!contains(floor, place) || room < 0.36)
            return contains(floor, place) ? inRock / 3 : inRock;
        return (room < 0.6 ? 20 : (room < 1.3 ? 5 : 1)) + static_cast<int>(3 + 3 * swell(noise, place * 0.4));
    };
    Polyline line = routeBetweenGates(search).value_or(GateRoute()).corners;
    for (Point& corner : line)
        corner = corner * (1 / fineness);
    line.resize(std::max<std::size_t>(line.size(), 2));
    line.front() = from;
    line.back() = to;
    return simplified(line, 0.35);
}

} // namespace pipdelve
