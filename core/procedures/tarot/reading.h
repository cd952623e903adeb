#pragma once

#include "core/adventure/calling.h"
#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

namespace pipdelve::tarot {

/// Draws a suggestion for a card's room from its table, and furnishes it.
void suggest(Step& step, const Spread& spread, int place);

/// Writes the key and the facts of the rooms that lie face up. Clues get their names once the spread is read.
/// What the GM has added to a note stays.
void writeReading(Step& step, const Spread& spread);

/// Gives a room its card as a mark, and its place in the key, if the options ask for those.
void present(const Options& options, Space& area);
/// What its card asks of an adventure.
Calling callingOf(const Space& area);
QJsonObject factsOf(const Space& area);

} // namespace pipdelve::tarot
