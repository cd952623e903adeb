#include "core/procedures/drop/state.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/drop/records.h"

namespace pipdelve::drop {

Walk State::walk() const {
    Walk replayed(dice, sheet);
    for (const int room : walked)
        replayed.next(room);
    return replayed;
}

State stateOf(const Run& run) {
    if (run.steps == 0)
        return {};
    auto state = run.record.as<State>();
    try {
        if (!state.dice.empty())
            checkThrow(state.dice);
    } catch (const RequestError& error) {
        throw FileError(error.message());
    }
    for (DroppedDie& die : state.dice)
        die.degrees = std::fmod(die.degrees, 360);
    const std::size_t rooms = state.stage > Stage::Bubbles ? bubblesOf(state.dice, state.sheet).size() : 0;
    const bool sound = state.areas.size() == rooms && state.walked.size() <= rooms &&
                       (state.stage <= Stage::Bubbles || rooms > 0) &&
                       (state.stage <= Stage::Tunnels || state.walked.size() == rooms) &&
                       length(state.corner) < 1e6 && length(state.sheet) < 1e3;
    if (!sound)
        throw FileError(Text::tr("The throw of this run is damaged."));
    return state;
}

QString describeThrow(const State& state) {
    if (state.dice.empty())
        return Text::tr("Throw your dice on a sheet of paper, and click here where each one lies.");
    const auto on = static_cast<int>(
        std::ranges::count_if(state.dice, [&](const DroppedDie& die) { return onSheet(die, state.sheet); }));
    const int off = static_cast<int>(state.dice.size()) - on;
    return joined({Text::tr("%n die/dice land on the sheet.", nullptr, on),
                   off > 0 ? Text::tr("%n rolled off, and is/are set aside.", nullptr, off) : QString()},
                  " ");
}

void setThrow(Map& map, Id run, const Throw& dice) {
    if (!dice.empty())
        checkThrow(dice);
    map.update<Run>(run, [&](Run& each) {
        State state = stateOf(each);
        if (state.stage != Stage::Bubbles)
            throw RequestError(Text::tr("The dice cannot be moved once the rooms are drawn."));
        state.dice = dice;
        each.record.set(state);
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
