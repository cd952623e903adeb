#pragma once

#include "core/adventure/calling.h"
#include "core/procedures/drop/state.h"
#include "core/rolling/step.h"

/// Stages 4 to 6: what the cave holds.
namespace pipdelve::drop {

void readKey(Step& step, const State& state);
void readFont(Step& step, State& state);
/// Fills one room from the fonts' tables.
void fillRoom(Step& step, const State& state, Id area);
void answerQuestions(Step& step, const State& state);

/// The kinds of resident that go with the font, as it is or as the dice now promise.
QStringList residentsFor(const Run& run, const State& state);
/// What an area's dice ask of an adventure. None until the font is read.
std::optional<Calling> callingOf(const State& state, const Space& area);

} // namespace pipdelve::drop
