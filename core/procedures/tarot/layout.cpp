#include "core/procedures/tarot/layout.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/tarot/halls.h"
#include "core/procedures/tarot/reading.h"
#include "core/procedures/tarot/records.h"
#include "core/rolling/chambers.h"
#include "core/rolling/placement.h"

namespace pipdelve::tarot {
namespace {

constexpr int roomPitch = 9;
constexpr int piecePitch = 11;
constexpr int tightestPitch = 4;

/// Every room covers this square of its cell, so a straight hall can always join two neighbours. The last
/// row and column of squares in each cell stay rock.
Point hubOf(const Spread& spread, int place) {
    const double offset = std::floor((spread.pitch - 2) / 2.0) + 0.5;
    return spread.cell(place).low + Point{offset, offset};
}

bool opensFourWays(const Region& outline, Point hub, double reach) {
    return std::ranges::all_of(everyValue<Compass>(), [&](Compass side) {
        return wallAhead(outline, hub + wayOf(side) * reach, -wayOf(side), reach + 1).has_value();
    });
}

Piece chamberFor(Step& step, const Spread& spread, int place) {
    const int room = spread.pitch - 1;
    const Point hub = hubOf(spread, place);
    const Point low = spread.cell(place).low;
    const bool grand = place != spread.start && !spread.cards[place].quiet() &&
                       (spread.cards[place].rank >= knight || spread.cards[place].rank == ace);
    const std::vector<const Piece*> deck = geomorph::deckOf(step.map.kit());
    // Pools and chasms would quarrel with what the card says is in the room.
    const auto isWet = [](const Form& form) {
        return std::holds_alternative<Patch>(form) && std::get<Patch>(form).kind != PatchKind::Dais;
    };
    std::vector<int> copies;
    for (const Piece* each : deck)
        copies.push_back(each->special || each->hallway || bounds(each->floor).longerSide() > room ||
                                 std::ranges::any_of(each->features, isWet)
                             ? 0
                             : std::min(each->copies, 1));
    if (std::ranges::count(copies, 1) == 0)
        copies.front() = 1;
    for (int tries = 0; tries < 60 && place != spread.start; ++tries) {
        Piece piece;
        if (step.option("draw") == "geomorphs") {
            const Piece* drawn = deck.at(std::max(0, step.dealer.drawIndex("pieces", copies)));
            piece = geomorph::transformed(*drawn,
                                          geomorph::orientation(step.noise.below(geomorph::orientations)));
            if (grand && tries < 8 && piece.blocks.size() < 3) {
                step.dealer.putBack("pieces");
                continue;
            }
        } else {
            const auto side = [&] {
                return 1.0 * std::min(room, grand ? room - step.noise.below(3)
                                                  : 3 + step.noise.below(std::max(1, room - 3)));
            };
            const double width = side();
            const Point size{width, side()};
            piece.floor =
                transformed(step.look() == Look::Rough ? cavern(size, step.noise) : hall(size, step.noise),
                            Transform::moving(size * 0.5));
        }
        const Box box = bounds(piece.floor);
        const Point origin{std::floor(box.low.x), std::floor(box.low.y)};
        const Point spare = Point{1, 1} * room - (box.high - origin);
        if (spare.x < 0 || spare.y < 0)
            continue;
        const double across = step.noise.below(static_cast<int>(spare.x) + 1);
        const double down = step.noise.below(static_cast<int>(spare.y) + 1);
        piece = geomorph::transformed(piece, Transform::moving(low + Point{across, down} - origin));
        if (opensFourWays(piece.floor, hub, spread.pitch))
            return piece;
    }
    return {.floor = {rectangle(Box::around(hub, spread.pitch >= 7 ? 2.5 : 1.5))}};
}

int nearEdge(const Spread& spread, Point way) {
    const auto along = [](double heading, int count) {
        return heading == 0 ? count / 2 : (heading > 0 ? 0 : count - 1);
    };
    return along(way.y, spread.rows) * spread.columns + along(way.x, spread.columns);
}

bool onNearEdge(const Spread& spread, int place, Point way) {
    const int edge = nearEdge(spread, way);
    return way.x != 0 ? place % spread.columns == edge % spread.columns
                      : place / spread.columns == edge / spread.columns;
}

} // namespace

Id addRoom(Step& step, const Spread& spread, int place) {
    Piece chamber = chamberFor(step, spread, place);
    // Only what the GM has dragged here since the deal can be in the way.
    const Rock rock(step.map, step.run.level, &step.run);
    const auto inTheWay = [&](const Region& floor) {
        const Id other = rock.spaceNear(Footprint(Room{floor}), 0.45);
        return other != Id::None && !(step.map.space(other).origin.record.holds<WayInRecord>() &&
                                      rock.spaceNear(Footprint(Room{floor}), 0.45, {other}) == Id::None);
    };
    const Piece wanted = chamber;
    for (int tries = 1; inTheWay(chamber.floor); ++tries)
        chamber = geomorph::transformed(
            wanted, Transform::moving(snapped(heading(tries * 137.5) * std::sqrt(tries), 1)));
    const Id area = step.addArea(Room{chamber.floor}, "room", step.look(),
                                 Record::of(RoomRecord{place % spread.columns, place / spread.columns}));
    step.map.update<Space>(area, [&](Space& space) { present(step.run.options, space); });
    for (const Form& form : chamber.features)
        step.map.put(Feature{.level = step.run.level, .space = area, .form = form});
    return area;
}

void layStart(Step& step, Spread& spread) {
    spread.pitch = step.option("draw") == "geomorphs" ? piecePitch : roomPitch;
    if (const auto& frame = step.run.frame) {
        const double lead = step.exit ? 8 : 0;
        spread.pitch = std::min({spread.pitch, static_cast<int>((frame->width() - lead) / spread.columns),
                                 static_cast<int>((frame->height() - lead) / spread.rows)});
        if (spread.pitch < tightestPitch)
            throw RequestError(
                Text::tr("A spread of %1 × %2 does not go within %3 squares. Use fewer columns or rows.")
                    .arg(QString::number(spread.columns), QString::number(spread.rows),
                         step.option("within")));
    }
    const Point size = Point{1.0 * spread.columns, 1.0 * spread.rows} * spread.pitch;
    const auto startFor = [&, asked = spread.start](Point way) {
        return asked >= 0 ? asked : nearEdge(spread, way);
    };
    // A start inside the spread is reached along the rock between two rows of cells.
    const auto laneFor = [&](Point way) {
        const int start = startFor(way);
        return dot(onNearEdge(spread, start, way) ? hubOf(spread, start)
                                                  : spread.cell(start).high - Point{0.5, 0.5},
                   {std::abs(way.y), std::abs(way.x)});
    };
    std::optional<Placement> placed;
    if (step.exit) {
        placed = findPlaceForBox(step, narrowed(*step.exit, 1), size, laneFor);
        if (!placed)
            throw RequestError(
                Text::tr("There is no room to start here within %1 squares.").arg(step.option("within")));
        spread.corner = bounds(placed->shape).low;
    }
    spread.start = startFor(placed ? placed->wayIn.out : Point());
    step.run.reserved = Box{spread.corner, spread.corner + size};
    deal(spread, step.run.options, step.dealer.random());

    const Id area = spread.areas[spread.start] = addRoom(step, spread, spread.start);
    const Box room = bounds(step.map.space(area).shape);
    step.map.update<Space>(area, [](Space& space) {
        space.key->name = Text::tr("The start");
        space.kind = "start";
    });
    if (!placed) {
        step.map.put(Feature{.level = step.run.level,
                             .space = area,
                             .form = Symbol{"stairs-up", room.centre(), {1, 0}, spread.pitch >= 7 ? 1 : 0.7},
                             .entrance = true});
        return;
    }
    Point way = placed->wayIn.out;
    if (!onNearEdge(spread, spread.start, way)) {
        placed->lead.push_back(placed->lead.back() + way * dot(room.centre() - placed->lead.back(), way));
        way = squared(room.centre() - placed->lead.back());
    }
    placed->lead.push_back(room.centre() - way * (room.width() / 2));
    placed->lead = simplified(placed->lead, 0.002);
    placed->wayIn = {placed->lead.back(), way, std::min(1.0, step.exit->portal.width)};
    joinPlaced(step, narrowed(*step.exit, 1), *placed, area);
    step.map.update<Space>(step.map.of<Link>(area).front().a.space,
                           [](Space& space) { space.origin.record.set(WayInRecord()); });
}

} // namespace pipdelve::tarot
