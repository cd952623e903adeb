#include "core/procedures/tarot/rooms.h"

#include "core/edit/clearance.h"
#include "core/edit/removal.h"
#include "core/geometry/clipping.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/tarot/courses.h"
#include "core/procedures/tarot/plots.h"
#include "core/procedures/tarot/reading.h"
#include "core/procedures/tarot/records.h"
#include "core/procedures/tarot/sizes.h"
#include "core/rolling/architecture.h"
#include "core/rolling/caverns.h"
#include "core/rolling/chambers.h"
#include "core/rolling/placement.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/rough_walls.h"

namespace pipdelve::tarot {
namespace {

constexpr int triesAtAShape = 20;
constexpr int cavernsCompared = 4;
/// The share of the lesser rooms that may be more than a rectangle.
constexpr double shapedIfSmall = 0.3;
/// The share of the rooms with architecture in which columns or a dais are not enough.
constexpr double shapedByItsWalls = 0.6;
// In square squares.
constexpr double largeRoom = 30;
constexpr double largePiece = 55;
constexpr double smallPiece = 30;
/// In squares.
constexpr double leastRock = 0.45;

bool suits(const Piece& piece, const Card& card) {
    const Box box = bounds(piece.floor);
    const double size = box.width() * box.height();
    return card.quiet() ? size <= smallPiece : isGrand(card) == (size >= largePiece);
}

/// Pools and chasms would quarrel with what the card says is in the room.
bool isWet(const Form& form) {
    return std::holds_alternative<Patch>(form) && std::get<Patch>(form).kind != PatchKind::Dais;
}

/// Where the lanes to its linked neighbours, or to the others, leave a place. The first is the likeliest way
/// in.
std::vector<Portal> mouthsOf(const Step& step, const Spread& spread, int place, bool linked) {
    std::vector<Tie> ties = tiesOf(spread, step.run.stream);
    std::erase_if(ties, [&](const Tie& tie) {
        return tie.linked != linked || (tie.edge.first != place && tie.edge.second != place);
    });
    std::ranges::stable_sort(ties, {}, [&](const Tie& tie) {
        return spread.distance(tie.edge.first + tie.edge.second - place, spread.start);
    });
    std::vector<Portal> mouths;
    for (const Tie& tie : ties) {
        const Lane lane = laneOf(spread, tie);
        if (tie.edge.first == place)
            mouths.push_back({lane.line().front(), lane.leaving, lane.width});
        else
            mouths.push_back({lane.line().back(), -lane.arriving, lane.width});
    }
    return mouths;
}

/// Whether it has a stretch of wall in common with each floor that it comes near, not just a point.
bool liesWell(const Step& step, const Spread& spread, int place, const Region& floor) {
    for (int other = 0; other < spread.size(); ++other) {
        if (other == place || !spread.cell(other).touches(spread.cell(place)))
            continue;
        const Space* room = step.map.find<Space>(spread.areas[other]);
        const Region theirs = room ? outlineOf(*room) : Region{rectangle(spread.cell(other))};
        if (!comeWithin(Footprint(Room{floor}), Footprint(Room{theirs}), leastRock))
            continue;
        const std::vector<Region> contacts =
            piecesOf(intersected(offset(floor, 0.004, Corners::Sharp), theirs));
        if (contacts.empty() ||
            std::ranges::any_of(contacts, [](const Region& each) { return bounds(each).longerSide() < 0.9; }))
            return false;
    }
    return true;
}

/// Among rooms that share walls, a partition would be read as the wall of another room.
bool isPartition(const Form& form) {
    return std::holds_alternative<Barrier>(form) && std::get<Barrier>(form).kind == BarrierKind::Wall;
}

/// For a large room whose doors leave room for no other design.
std::vector<Form> fourColumns(const Box& box) {
    const auto inset = [](double side) { return side >= 6 ? 2 : 1.5; };
    const Point in{inset(box.width()), inset(box.height())};
    std::vector<Form> columns;
    for (const Point at : rectangle({box.low + in, box.high - in}))
        columns.emplace_back(Symbol{"pillar", at});
    return columns;
}

Piece masonryFor(Step& step, const Spread& spread, int place) {
    const Box box = spread.cell(place);
    const double whole = box.width() * box.height();
    Piece best{.floor = {rectangle(box)}};
    if (whole < largeRoom && !step.noise.chance(shapedIfSmall))
        return best;
    if (whole > largeRoom && std::min(box.width(), box.height()) >= 5)
        best.features = fourColumns(box);
    const bool wantsAnOutline = step.noise.chance(shapedByItsWalls);
    const std::vector<Portal> ways = mouthsOf(step, spread, place, true);
    // A secret door, or a card that is turned round, may yet call for any of these.
    const std::vector<Portal> spare = mouthsOf(step, spread, place, false);
    for (int tries = 0; tries < triesAtAShape; ++tries) {
        const Architecture built = architectureFor(box, ways, step.noise);
        const bool square = area(built.floor) >= whole;
        const auto opens = [&](const Portal& mouth) { return wallBehind(built.floor, mouth).has_value(); };
        if ((square && built.features.empty()) || std::ranges::any_of(built.features, isPartition) ||
            !std::ranges::all_of(spare, opens) || !liesWell(step, spread, place, built.floor))
            continue;
        best = {.floor = built.floor, .features = built.features};
        if (!square || !wantsAnOutline)
            break;
    }
    return best;
}

/// The fullest of a few, so that little rock is left between it and the next.
Region cavernIn(const Box& box, Random& random) {
    Region fullest;
    for (int tries = 0; tries < cavernsCompared; ++tries)
        if (Region floor = cavern(box.high - box.low, random); area(floor) > area(fullest))
            fullest = std::move(floor);
    return transformed(fullest, Transform::moving(box.centre()));
}

Piece chamberFor(Step& step, const Spread& spread, int place) {
    const Box box = spread.cell(place);
    if (const auto piece = pieceFor(step, spread, spread.cards[place]))
        if (Piece laid = geomorph::transformed(*piece, Transform::moving(box.low));
            box.contains(squaresOf(bounds(laid.floor))))
            return laid;
    if (step.look() == Look::Rough)
        return {.floor = cavernIn(box, step.noise)};
    return masonryFor(step, spread, place);
}

/// Only what the GM has dragged or drawn here since the deal can be in the way.
Point stepAside(const Step& step, const Region& floor) {
    const Rock rock(step.map, step.run.level, &step.run);
    if (rock.spaceNear(Footprint(Room{offset(floor, -0.05)}), 0) == Id::None)
        return {};
    for (int tries = 1;; ++tries) {
        const Point shift = snapped(heading(tries * 137.5) * std::sqrt(tries), 1);
        if (rock.spaceNear(Footprint(Room{transformed(floor, Transform::moving(shift))}), leastRock) ==
            Id::None)
            return shift;
    }
}

void addFixtures(Step& step, Id area, const std::vector<Form>& forms) {
    for (const Form& form : forms)
        step.map.put(Feature{.level = step.run.level, .space = area, .form = form, .fixture = true});
    fitToRoughWalls(step.map, area);
}

Id addChamber(Step& step, const Spread& spread, int place, const Piece& chamber) {
    const Id area = step.addArea(Room{chamber.floor}, "room", step.look(),
                                 Record::of(RoomRecord{place % spread.columns, place / spread.columns}));
    step.map.update<Space>(area, [&](Space& space) { present(step.run.options, space); });
    addFixtures(step, area, chamber.features);
    return area;
}

} // namespace

std::optional<Piece> pieceFor(const Step& step, const Spread& spread, const Card& card) {
    if (step.option("draw") != "geomorphs")
        return std::nullopt;
    std::vector<const Piece*> deck = geomorph::deckOf(step.map.kit());
    std::erase_if(deck, [&](const Piece* each) {
        return each->special || each->hallway || each->copies == 0 ||
               bounds(each->floor).longerSide() > spread.pitch - 1 ||
               std::ranges::any_of(each->features, isWet);
    });
    if (const auto fitting = [&](const Piece* each) { return suits(*each, card); };
        std::ranges::any_of(deck, fitting))
        std::erase_if(deck, std::not_fn(fitting));
    if (deck.empty())
        return std::nullopt;
    // It goes by the card and not the place, so that it is the same after a swap.
    Random random(step.run.stream.branch("pieces").branch(card.quiet() ? 1 : 0));
    random.shuffle(deck);
    const auto earlier = static_cast<std::size_t>(std::ranges::count_if(spread.cards, [&](const Card& other) {
        return other.quiet() == card.quiet() && isGrand(other) == isGrand(card) &&
               std::pair(other.suit, other.rank) < std::pair(card.suit, card.rank);
    }));
    const double turn = step.run.stream.branch(nameOf(card.suit)).branch(card.rank).share();
    const Piece piece = geomorph::transformed(
        *deck[earlier % deck.size()], geomorph::orientation(static_cast<int>(turn * geomorph::orientations)));
    return geomorph::transformed(piece, Transform::moving(-squaresOf(bounds(piece.floor)).low));
}

Id addStart(Step& step, const Spread& spread, const Box& box) {
    const Ring floor =
        step.look() == Look::Rough ? roundedRing(rectangle(box), box.width() / 3) : rectangle(box);
    return addChamber(step, spread, spread.start, {.floor = united({floor})});
}

Id addRoom(Step& step, const Spread& spread, int place) {
    const Piece chamber = chamberFor(step, spread, place);
    return addChamber(step, spread, place,
                      geomorph::transformed(chamber, Transform::moving(stepAside(step, chamber.floor))));
}

bool rebuildRoom(Step& step, const Spread& spread, int place) {
    const Space old = step.map.space(spread.areas[place]);
    const Box box = spread.cell(place);
    if (!old.room() || old.look != Look::Dressed || squaresOf(bounds(old.shape)) != box)
        return false;
    const std::vector<Portal> ways = portalsOf(step.map, old.id);
    for (int tries = 0; tries < 2 * triesAtAShape; ++tries) {
        const Architecture built =
            tries < triesAtAShape
                ? architectureFor(box, ways, step.noise)
                : Architecture{
                      transformed(hall(box.high - box.low, step.noise), Transform::moving(box.centre())), {}};
        const auto stays = [&](const Portal& way) { return wallBehind(built.floor, way) == way.at; };
        const bool alike =
            std::abs(area(built.floor) - area(old.room()->outline)) < 0.01 && built.features.empty();
        if (alike || std::ranges::any_of(built.features, isPartition) || !std::ranges::all_of(ways, stays) ||
            !liesWell(step, spread, place, built.floor))
            continue;
        step.map.update<Space>(old.id, [&](Space& space) {
            space.shape = Room{built.floor};
            space.drawn = false;
        });
        refit(step.map, old.id, built.features, step.noise);
        return true;
    }
    return false;
}

} // namespace pipdelve::tarot
