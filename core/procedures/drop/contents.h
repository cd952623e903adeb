#pragma once

#include "core/procedures/drop/state.h"
#include "core/rolling/step.h"

/// Stages 4 to 6: what the cave holds.
namespace pipdelve::drop {

void readKey(Step& step, const State& state);
void readFont(Step& step, State& state);
/// Fills one room from the fonts' tables.
void fillRoom(Step& step, const State& state, Id area);
void answerQuestions(Step& step, const State& state);

} // namespace pipdelve::drop
