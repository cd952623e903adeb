#include "core/generators/tarot/layout.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/connecting.h"
#include "core/edit/furnishing.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/generators/chambers.h"
#include "core/generators/geomorph/pieces.h"
#include "core/generators/placement.h"

#include <QJsonArray>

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

/// Where a hall one square wide, coming from `from`, meets the outline across its whole width.
std::optional<Point> wallAhead(const Region& outline, Point from, Point way, double reach) {
    std::vector<double> depths;
    for (const double side : {0.0, -0.48, 0.48}) {
        const Point start = from + rightOf(way) * side;
        const std::vector<double> hits = crossings(start, start + way * reach, outline);
        if (hits.empty() || contains(outline, start))
            return std::nullopt;
        depths.push_back(hits.front() * reach);
    }
    if (std::ranges::max(depths) - std::ranges::min(depths) > 0.45)
        return std::nullopt;
    // Nor may it run along a wall of the room on its way there.
    const Point wall = from + way * depths.front();
    if (depths.front() > 1.2 && std::ranges::any_of(outline, [&](const Ring& ring) {
            return comeWithin({from, wall - way * 1.2}, unrolled(ring), 0.75);
        }))
        return std::nullopt;
    return tidy(wall);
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

/// A straight hall from one room to the other, on a row of squares that both reach.
std::optional<Polyline> straightHall(const Step& step, const Space& a, const Space& b, Point way,
                                     Random& random) {
    if (!a.room() || !b.room())
        return std::nullopt;
    const Box boxA = bounds(a.shape);
    const Box boxB = bounds(b.shape);
    const Point side{way.y, way.x};
    const double gap = (dot(boxA.high, way) + dot(boxB.low, way)) / 2;
    std::vector<Polyline> halls;
    const Rock rock(step.map, step.run.level, &step.run);
    for (int row = static_cast<int>(std::floor(std::max(dot(boxA.low, side), dot(boxB.low, side))));
         row < std::min(dot(boxA.high, side), dot(boxB.high, side)); ++row) {
        const Point middle = way * gap + side * (row + 0.5);
        const auto from = wallAhead(a.room()->outline, middle, -way, 20);
        const auto to = wallAhead(b.room()->outline, middle, way, 20);
        if (!from || !to)
            continue;
        // The way in from an older map passes under any hall that it crosses.
        const Id blocker =
            rock.spaceNear(Footprint(bounds(band(*from, *to, 1)).grown(-0.05)), 0.4, {a.id, b.id});
        if (blocker == Id::None || step.map.space(blocker).origin.detail.contains("wayIn"))
            halls.push_back({*from, *to});
    }
    // Not in a corner, where there is a choice.
    if (halls.size() > 2)
        halls = {halls.begin() + 1, halls.end() - 1};
    return halls.empty() ? std::nullopt : std::optional(random.pick(halls));
}

void digHall(Step& step, const Spread& spread, Edge edge, const std::optional<Door>& islandDoor, int near) {
    const Space a = step.map.space(spread.areas[edge.first]);
    const Space b = step.map.space(spread.areas[edge.second]);
    Random random(step.run.stream.branch("hall").branch(edge.first).branch(edge.second));
    const Point way = edge.second - edge.first == spread.columns ? Point{0, 1} : Point{1, 0};
    Id hall = Id::None;
    if (const auto line = straightHall(step, a, b, way, random))
        hall = joinBy(step.map, {.side = {a.id}, .portal = {line->front(), way, 1}}, *line, {b.id},
                      {line->back(), way, 1}, step.look());
    else
        hall = connectSpaces(step.map, a.id, b.id, {1, step.look(), false}, &step.run);
    step.map.update<Space>(hall, [&](Space& space) {
        space.grain = random.fork();
        space.passage()->depth = 0;
        space.origin.detail = {{"edge", QJsonArray{edge.first, edge.second}},
                               {"island", islandDoor.has_value()},
                               {"secret", islandDoor && islandDoor->secret}};
    });
    std::optional<Door> door = islandDoor;
    if (!door && step.look() == Look::Dressed && random.chance(0.72))
        door = Door{
            random.pick(std::array{DoorType::Closed, DoorType::Closed, DoorType::Closed, DoorType::Doorway})};
    const bool atFirst = islandDoor ? near == edge.first : random.chance(0.5);
    const std::vector<Link> ends = step.map.of<Link>(hall);
    step.map.update<Link>((atFirst ? ends.front() : ends.back()).id, [&](Link& link) { link.door = door; });
    for (const Link& end : ends)
        makeWay(step.map, end.id, random);
}

/// For each door, the place on its near side: the one that is reached first.
std::map<Edge, int> nearSides(const Spread& spread) {
    const std::vector<int> groups = spread.groups();
    std::set<int> reached{groups[spread.start]};
    std::map<Edge, int> sides;
    for (std::size_t round = 0; round < spread.doors.size(); ++round)
        for (const Edge& door : spread.doors)
            if (const bool first = reached.contains(groups[door.first]);
                first != reached.contains(groups[door.second])) {
                sides[door] = first ? door.first : door.second;
                reached.insert(groups[first ? door.second : door.first]);
            }
    return sides;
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
        return other != Id::None && !(step.map.space(other).origin.detail.contains("wayIn") &&
                                      rock.spaceNear(Footprint(Room{floor}), 0.45, {other}) == Id::None);
    };
    const Piece wanted = chamber;
    for (int tries = 1; inTheWay(chamber.floor); ++tries)
        chamber = geomorph::transformed(
            wanted, Transform::moving(snapped(heading(tries * 137.5) * std::sqrt(tries), 1)));
    const Id area = step.addArea(Room{chamber.floor}, "room", step.look(),
                                 {{"column", place % spread.columns}, {"row", place / spread.columns}});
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
    std::optional<Site> site;
    if (step.exit) {
        site = findSiteForBox(step, narrowed(*step.exit, 1), size, laneFor);
        if (!site)
            throw RequestError(
                Text::tr("There is no room to start here within %1 squares.").arg(step.option("within")));
        spread.corner = bounds(site->shape).low;
    }
    spread.start = startFor(site ? site->wayIn.out : Point());
    step.run.reserved = Box{spread.corner, spread.corner + size};
    deal(spread, step.run.options, step.dealer.random());

    const Id area = spread.areas[spread.start] = addRoom(step, spread, spread.start);
    const Box room = bounds(step.map.space(area).shape);
    step.map.update<Space>(area, [](Space& space) {
        space.key->name = Text::tr("The start");
        space.kind = "start";
    });
    if (!site) {
        step.map.put(Feature{.level = step.run.level,
                             .space = area,
                             .form = Symbol{"stairs-up", room.centre(), {1, 0}, spread.pitch >= 7 ? 1 : 0.7},
                             .entrance = true});
        return;
    }
    Point way = site->wayIn.out;
    if (!onNearEdge(spread, spread.start, way)) {
        site->lead.push_back(site->lead.back() + way * dot(room.centre() - site->lead.back(), way));
        way = squared(room.centre() - site->lead.back());
    }
    site->lead.push_back(room.centre() - way * (room.width() / 2));
    site->lead = simplified(site->lead, 0.002);
    site->wayIn = {site->lead.back(), way, std::min(1.0, step.exit->portal.width)};
    joinSite(step, narrowed(*step.exit, 1), *site, area);
    step.map.update<Space>(step.map.of<Link>(area).front().a.space,
                           [](Space& space) { space.origin.detail["wayIn"] = true; });
}

void followLinks(Step& step, Spread& spread) {
    const std::map<Edge, int> near = nearSides(spread);
    const std::vector<int> groups = spread.groups();
    std::map<Edge, std::optional<Door>> wanted;
    for (const Edge& edge : spread.edges()) {
        if (!step.map.find<Space>(spread.areas[edge.first]) ||
            !step.map.find<Space>(spread.areas[edge.second]))
            continue;
        if (spread.linked(edge))
            wanted[edge] = std::nullopt;
        if (!near.contains(edge))
            continue;
        const bool lone = std::ranges::count(groups, groups[edge.first + edge.second - near.at(edge)]) == 1;
        wanted[edge] = Door{DoorType::Closed, lone || step.option("islands") == "secret"};
    }
    const Map before = step.map;
    for (const Space* space : before.on<Space>(step.run.level)) {
        const QJsonObject& detail = space->origin.detail;
        if (space->origin.run != step.run.id || !detail.contains("edge"))
            continue;
        const Edge edge{detail["edge"][0].toInt(), detail["edge"][1].toInt()};
        const auto found = wanted.find(edge);
        const bool right = found != wanted.end() && found->second.has_value() == detail["island"].toBool() &&
                           (found->second && found->second->secret) == detail["secret"].toBool();
        if (right && spread.dug.contains(edge))
            continue;
        eraseSpace(step.map, space->id);
        spread.dug.erase(edge);
    }
    std::erase_if(spread.dug, [&](const Edge& edge) { return !wanted.contains(edge); });
    for (const auto& [edge, door] : wanted)
        if (spread.dug.insert(edge).second)
            digHall(step, spread, edge, door, door ? near.at(edge) : 0);
}

} // namespace pipdelve::tarot
