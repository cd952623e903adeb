#include "core/procedures/tarot/editing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/procedures/tarot/halls.h"
#include "core/procedures/tarot/reading.h"
#include "core/procedures/tarot/records.h"

namespace pipdelve::tarot {
namespace {

void requireCard(const Spread& spread, int place) {
    if (place < 0 || place >= spread.size() || place == spread.start)
        throw RequestError(Text::tr("There is no card on the start."));
}

QString titleAt(const Step& step, const Spread& spread, int place) {
    return spread.faceUp(place) ? titleOf(spread.cards[place], step.option("deck") == "playing")
                                : Text::tr("A card lying face down");
}

void follow(Step& step, Spread& spread) {
    if (spread.read)
        placeDoors(spread, step.noise);
    followLinks(step, spread);
    writeReading(step, spread);
    step.run.record.set(spread);
}

} // namespace

void turnRound(Step& step, int place) {
    Spread spread = spreadOf(step.run);
    requireCard(spread, place);
    spread.cards[place].upright = !spread.cards[place].upright;
    step.say(Text::tr("%1 is turned round.").arg(titleAt(step, spread, place)));
    step.roll.area = spread.areas[place];
    if (spread.faceUp(place))
        step.roll.card = codeOf(spread.cards[place]);
    follow(step, spread);
}

void swapCards(Step& step, int a, int b) {
    Spread spread = spreadOf(step.run);
    requireCard(spread, a);
    requireCard(spread, b);
    step.say(Text::tr("%1 changes places with %2.").arg(titleAt(step, spread, a), titleAt(step, spread, b)));
    // Their halls are filled in before the rooms move, and dug anew afterwards.
    const auto atEither = [&](const Edge& edge) {
        return edge.first == a || edge.second == a || edge.first == b || edge.second == b;
    };
    const Map before = step.map;
    for (const Space* space : before.on<Space>(step.run.level))
        if (const auto hall = space->origin.record.peek<HallRecord>();
            space->origin.run == step.run.id && hall && atEither(hall->edge))
            eraseSpace(step.map, space->id);
    std::erase_if(spread.dug, atEither);
    const auto carry = [&](int from, int to) {
        const Space* room = step.map.find<Space>(spread.areas[from]);
        if (!room)
            return;
        // One that the GM has dragged out of its place lands in the middle of the new one.
        const Box box = bounds(room->shape);
        const Point shift = spread.cell(from).grown(0.01).contains(box)
                                ? spread.cell(to).low - spread.cell(from).low
                                : snapped(spread.cell(to).centre() - Point{0.51, 0.51} - box.centre(), 1);
        transformThings(step.map, {room->id}, Transform::moving(shift));
    };
    carry(a, b);
    carry(b, a);
    std::swap(spread.cards[a], spread.cards[b]);
    std::swap(spread.areas[a], spread.areas[b]);
    follow(step, spread);
}

void moveDoor(Step& step, Edge edge) {
    Spread spread = spreadOf(step.run);
    if (!spread.read)
        throw RequestError(Text::tr("The secret doors are placed once every card has been turned."));
    if (!moveDoorTo(spread, edge))
        throw RequestError(Text::tr("A secret door there would open no way to a cut-off group."));
    step.say(Text::tr("A secret door is moved."));
    follow(step, spread);
}

} // namespace pipdelve::tarot
