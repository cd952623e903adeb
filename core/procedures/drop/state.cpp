#include "core/procedures/drop/state.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QJsonArray>

namespace pipdelve::drop {

Walk State::walk() const {
    Walk replayed(dice, sheet);
    for (const int room : walked)
        replayed.next(room);
    return replayed;
}

State stateOf(const Run& run) {
    State state;
    if (run.steps == 0)
        return state;
    const QJsonObject& stored = run.state;
    const auto pointIn = [](const QJsonValue& pair, int first = 0) {
        return Point{pair[first].toDouble(), pair[first + 1].toDouble()};
    };
    state.stage = named<Stage>(stored["stage"].toString()).value_or(Stage::Done);
    for (const QJsonValue die : stored["dice"].toArray())
        state.dice.push_back(
            {die[0].toInt(), die[1].toInt(), pointIn(die, 2), std::fmod(die[4].toDouble(), 360)});
    state.sheet = pointIn(stored["sheet"]);
    state.corner = pointIn(stored["corner"]);
    state.wayIn = Id{stored["wayIn"].toInt()};
    for (const QJsonValue id : stored["areas"].toArray())
        state.areas.push_back(Id{id.toInt()});
    for (const QJsonValue room : stored["walked"].toArray())
        state.walked.push_back(room.toInt());
    for (const QJsonValue font : stored["fonts"].toArray())
        state.fonts.push_back(named<Font>(font.toString()).value_or(Font::Animals));
    checkThrow(state.dice);
    const std::size_t rooms = state.stage > Stage::Bubbles ? bubblesOf(state.dice, state.sheet).size() : 0;
    const bool sound = state.areas.size() == rooms && state.walked.size() <= rooms &&
                       (state.stage <= Stage::Bubbles || rooms > 0) &&
                       (state.stage <= Stage::Tunnels || state.walked.size() == rooms) &&
                       length(state.corner) < 1e6 && length(state.sheet) < 1e3;
    if (!sound)
        throw RequestError(Text::tr("The throw of this run is damaged."));
    return state;
}

void store(const State& state, Run& run) {
    QJsonArray dice;
    for (const DroppedDie& die : state.dice)
        dice.append(QJsonArray{die.sides, die.face, die.at.x, die.at.y, die.degrees});
    QJsonArray areas;
    for (const Id id : state.areas)
        areas << static_cast<int>(id);
    QJsonArray walked;
    for (const int room : state.walked)
        walked << room;
    QJsonArray fonts;
    for (const Font font : state.fonts)
        fonts << nameOf(font);
    run.state = {{"stage", nameOf(state.stage)},
                 {"dice", dice},
                 {"sheet", QJsonArray{state.sheet.x, state.sheet.y}},
                 {"corner", QJsonArray{state.corner.x, state.corner.y}},
                 {"wayIn", static_cast<int>(state.wayIn)},
                 {"areas", areas},
                 {"walked", walked},
                 {"fonts", fonts}};
}

QString describeThrow(const State& state) {
    const auto on = static_cast<int>(
        std::ranges::count_if(state.dice, [&](const DroppedDie& die) { return onSheet(die, state.sheet); }));
    const int off = static_cast<int>(state.dice.size()) - on;
    return joined({Text::tr("%n die/dice land on the sheet.", nullptr, on),
                   off > 0 ? Text::tr("%n rolled off, and is/are set aside.", nullptr, off) : QString()},
                  " ");
}

void setThrow(Map& map, Id run, const Throw& dice) {
    checkThrow(dice);
    map.update<Run>(run, [&](Run& each) {
        State state = stateOf(each);
        if (state.stage != Stage::Bubbles)
            throw RequestError(Text::tr("The dice cannot be moved once the rooms are drawn."));
        state.dice = dice;
        store(state, each);
    });
    // The log's line for the throw shows the dice as they now lie.
    const State state = stateOf(map.get<Run>(run));
    const auto line = std::ranges::find(map.all<Roll>(), run, &Roll::run);
    if (line != map.all<Roll>().end())
        map.update<Roll>(line->id, [&](Roll& roll) {
            roll.dice.clear();
            for (const DroppedDie& die : dice)
                roll.dice.push_back({die.sides, die.face, false, !onSheet(die, state.sheet)});
            roll.text = describeThrow(state);
        });
}

} // namespace pipdelve::drop
