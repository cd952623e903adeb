#include "core/procedures/drop/layout.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/edit/swelling.h"
#include "core/floorplan/noise.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/procedures/drop/digging.h"
#include "core/procedures/drop/records.h"
#include "core/rolling/caverns.h"
#include "core/rolling/placement.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::drop {
namespace {

constexpr double rockBetweenBubbles = 1.5;

/// In squares. Rooms are drawn tighter on the small sheet of a frame.
double widestBubble(const State& state) {
    return state.sheet == sheetSize ? 5.6 : 2.4;
}

/// What the rooms can come to cover, in squares from the sheet's corner.
Box groundOf(const State& state) {
    Box box;
    for (const DroppedDie& die : state.dice)
        if (onSheet(die, state.sheet))
            box.add(die.at * (1 / millimetresToSquare));
    if (box.empty())
        box = {{}, state.sheet * (1 / millimetresToSquare)};
    box = box.grown(widestBubble(state));
    return {{std::floor(box.low.x), std::floor(box.low.y)}, {std::ceil(box.high.x), std::ceil(box.high.y)}};
}

/// A loose outline round one die, kept to its own side of the rock between it and other rooms' dice.
Region bubbleRound(Step& step, Point centre, double widest, const std::vector<Point>& strangers) {
    Ring ring;
    if (step.look() == Look::Dressed) {
        const int most = static_cast<int>(widest - 0.5);
        const double across = std::min(most, 2 + step.noise.below(2));
        const double down = std::min(most, 2 + step.noise.below(2));
        ring =
            rectangle({snapped(centre, 1) - Point{across, down}, snapped(centre, 1) + Point{across, down}});
    } else {
        const double least = widest < 3 ? 0.85 : 0.58;
        const double across = step.noise.between(least, 1);
        const Point size = Point{across, step.noise.between(least, 1)} * (2 * widest - 0.2);
        ring = transformed(lenses(size, grainOf(step.run.stream), step.noise), Transform::moving(centre));
    }
    Region beyond;
    for (const Point other : strangers) {
        const Point way = unit(other - centre);
        const Point border = between(centre, other, 0.5) - way * (rockBetweenBubbles / 2);
        if (distance(centre, border) > widest * 1.5)
            continue;
        // The rock between two caves winds, the same for both.
        Ring& theirs = beyond.emplace_back(
            Ring{border + way * 10 - rightOf(way) * 10, border + way * 10 + rightOf(way) * 10});
        const Point sense = way.x > 0 || (way.x == 0 && way.y > 0) ? way : -way;
        for (int aside = 10; aside >= -10; --aside) {
            const Point place = between(centre, other, 0.5) + rightOf(way) * aside;
            const double sway =
                step.look() == Look::Rough && widest > 3 ? 0.7 * swell(step.run.stream, place * 0.4) : 0;
            theirs.push_back(border + rightOf(way) * aside + sense * sway);
        }
    }
    const Region own = subtracted({ring}, beyond);
    const Region blunt = step.look() == Look::Rough ? offset(offset(own, -0.6), 0.6) : Region();
    return blunt.empty() ? own : piecesOf(blunt).front();
}

bool drawMouth(Step& step, const State& state, Id area) {
    const Space room = step.map.space(area);
    const Rock rock(step.map, step.run.level, &step.run);
    const Point heart = heartOf(room.shape);
    const Point outward = unit(heart - state.corner - groundOf(state).centre());
    const Region outline = outlineOf(room);
    const double width = step.look() == Look::Rough ? 1.6 : 1;
    for (const double reach : {2.0, 4.0, 7.0, 11.0})
        for (const double turn : {0, 30, -30, 60, -60, 90, -90, 130, -130, 180}) {
            const Point way =
                step.look() == Look::Rough ? tidy(turned(outward, turn)) : squared(turned(outward, turn));
            const Point from =
                step.look() == Look::Rough ? heart : snapped(heart - Point{0.5, 0.5}, 1) + Point{0.5, 0.5};
            const std::vector<double> hits = crossings(from, from + way * 100, outline);
            if (hits.empty())
                continue;
            const Portal wall{tidy(from + way * (100 * hits.back())), way, width};
            const Portal mouth{tidy(wall.at + way * reach), way, width};
            const Footprint apron(Room{{groundBefore(mouth)}});
            const bool openAir =
                rock.spaceNear({{mouth.at + way * 4, mouth.at + way * 40}, 5}, 0) == Id::None;
            if (!openAir || rock.spaceNear(apron, wallOfRock) != Id::None ||
                !rock.isFree({{wall.at + way, mouth.at}, width}, wallOfRock, {area}))
                continue;
            const Id passage = step.map.put(Space{.level = room.level,
                                                  .shape = Passage{{wall.at, mouth.at}, width},
                                                  .look = step.look(),
                                                  .grain = step.noise.fork(),
                                                  .kind = "passage",
                                                  .origin = {step.run.id, step.roll.id}});
            step.map.put(Link{.a = {area}, .b = {passage, End::First}, .portal = wall});
            step.map.put(Exit{.side = {passage, End::Last}, .portal = mouth, .kind = ExitKind::Entrance});
            if (step.look() == Look::Rough) {
                wind(step.map, passage, 0.9, &step.run);
                swell(step.map, passage, &step.run);
            }
            return true;
        }
    return false;
}

} // namespace

void placeSheet(Step& step, State& state) {
    const Box ground = groundOf(state);
    const Point size = ground.high - ground.low;
    const Rock rock(step.map, step.run.level, &step.run);
    const Exit* exit = step.map.find<Exit>(state.wayIn);
    const auto noRoom = [&] {
        return RequestError(
            Text::tr("The throw does not go within %1 squares here.").arg(step.option("within")));
    };
    if (step.run.steps == 0 && !exit && step.run.frame)
        state.corner = snapped(step.run.frame->centre() - ground.centre(), 1);
    if ((step.run.steps == 0 && exit) || !rock.isFree(Footprint(ground.moved(state.corner)), 0.5)) {
        if (exit) {
            const auto placed = findPlaceForBox(step, narrowed(*exit, 1), size, [&](Point way) {
                return std::floor((way.x != 0 ? size.y : size.x) / 2) + 0.5;
            });
            if (!placed)
                throw noRoom();
            state.corner = bounds(placed->shape).low - ground.low;
        } else if (step.run.frame) {
            throw noRoom();
        } else {
            Box taken = extentOf(step.map, step.run.level);
            for (const Run& other : step.map.all<Run>())
                if (other.reserved && other.level == step.run.level && other.id != step.run.id)
                    taken.add(*other.reserved);
            state.corner.x = std::ceil(taken.high.x) + 10 - ground.low.x;
        }
    }
    step.run.reserved = ground.moved(state.corner);
}

void drawBubbles(Step& step, State& state) {
    for (const Bubble& bubble : bubblesOf(state.dice, state.sheet)) {
        std::vector<Point> strangers;
        for (int die = 0; die < std::ssize(state.dice); ++die)
            if (onSheet(state.dice[die], state.sheet) && std::ranges::count(bubble.dice, die) == 0)
                strangers.push_back(state.onMap(state.dice[die].at));
        Region floor;

        for (const int die : bubble.dice) {
            const Point centre = state.onMap(state.dice[die].at);
            floor = united(floor, bubbleRound(step, centre, widestBubble(state), strangers));
            for (const int other : bubble.dice)
                if (const Point there = state.onMap(state.dice[other].at);
                    other < die && distance(centre, there) < 5.8)
                    floor = united(floor, {band(centre, there, 2.2)});
        }
        std::erase_if(floor, [](const Ring& ring) { return std::abs(area(ring)) < 1; });
        if (step.look() == Look::Rough && floor.size() == 1)
            floor = carved(simplifiedRing(floor.front(), 0.08), grainOf(step.run.stream), {}, step.noise,
                           [&](Point place) {
                               return std::ranges::all_of(strangers, [&](Point other) {
                                   return distance(place, other) > widestBubble(state) * 1.4 + 1;
                               });
                           });
        state.areas.push_back(
            step.addArea(Room{floor}, "room", step.look(), Record::of(RoomRecord{bubble.dice, bubble.sum})));
    }
}

void drawEntrance(Step& step, State& state, Id area) {
    if (const Exit* exit = step.map.find<Exit>(std::exchange(state.wayIn, Id::None))) {
        Digging how = diggingFor(step, false);
        how.width = std::min(how.width, exit->portal.width);
        if (exit->portal.out != squared(exit->portal.out))
            how.look = Look::Rough;
        connectExit(step.map, *exit, area, how, &step.run);
    } else if (!drawMouth(step, state, area)) {
        const std::vector<Id> placed = furnish(step.map, area, {"ladder"}, step.noise);
        const Id ladder =
            placed.empty()
                ? step.map.put(Feature{.level = step.run.level,
                                       .space = area,
                                       .form = Symbol{"ladder", heartOf(step.map.space(area).shape)}})
                : placed.front();
        step.map.update<Feature>(ladder, [](Feature& feature) { feature.entrance = true; });
    }
}

} // namespace pipdelve::drop
