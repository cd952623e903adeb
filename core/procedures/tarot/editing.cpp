#include "core/procedures/tarot/editing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/moving.h"
#include "core/procedures/tarot/halls.h"
#include "core/procedures/tarot/plots.h"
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

/// The ways of a room that moves, and any that lie where it lands, are filled in first and made anew
/// afterwards.
void carryRooms(Step& step, Spread& spread, const std::map<int, Point>& shifts) {
    // A way that the GM has deleted stays deleted.
    for (const Edge& edge : std::set(spread.dug))
        if ((shifts.contains(edge.first) || shifts.contains(edge.second)) && !fillIn(step, spread, edge))
            spread.dug.insert(edge);
    for (const auto& [place, shift] : shifts) {
        const Map before = step.map;
        for (const Space* space : before.near<Space>(step.run.level, spread.cell(place)))
            if (const auto hall = space->origin.record.peek<HallRecord>();
                hall && space->origin.run == step.run.id && spread.dug.contains(hall->edge))
                fillIn(step, spread, hall->edge);
        if (step.map.find<Space>(spread.areas[place]))
            transformThings(step.map, {spread.areas[place]}, Transform::moving(shift));
    }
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
    planPlots(step, spread);
    for (const Edge& edge : std::set(spread.dug))
        if (edge.first == a || edge.second == a || edge.first == b || edge.second == b)
            fillIn(step, spread, edge);
    std::swap(spread.cards[a], spread.cards[b]);
    std::swap(spread.areas[a], spread.areas[b]);
    carryRooms(step, spread, replanPlots(step, spread, a, b));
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
