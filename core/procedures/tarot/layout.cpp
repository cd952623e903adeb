#include "core/procedures/tarot/layout.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/tarot/records.h"
#include "core/procedures/tarot/rooms.h"
#include "core/rolling/placement.h"

namespace pipdelve::tarot {
namespace {

constexpr int roomPitch = 9;
constexpr int piecePitch = 11;
constexpr int tightestPitch = 4;

/// The middle of the start. The last row and column of squares in each seat stay rock.
Point hubOf(const Spread& spread, int place) {
    const double offset = std::floor((spread.pitch - 2) / 2.0) + 0.5;
    return spread.seat(place).low + Point{offset, offset};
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
    // A start inside the spread is reached along the rock between two rows of seats.
    const auto laneFor = [&](Point way) {
        const int start = startFor(way);
        return dot(onNearEdge(spread, start, way) ? hubOf(spread, start)
                                                  : spread.seat(start).high - Point{0.5, 0.5},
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

    const Box room = Box::around(hubOf(spread, spread.start), spread.pitch >= 7 ? 2.5 : 1.5);
    const Id area = spread.areas[spread.start] = addStart(step, spread, room);
    step.map.update<Space>(area, [&](Space& space) {
        if (!step.tellsAStory())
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
