#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

/// The rooms that the cards call for.
namespace pipdelve::tarot {

/// The geomorph that stands for a card, with its corner at the origin. None if the run draws rooms, or no
/// piece is small enough.
std::optional<Piece> pieceFor(const Step& step, const Spread& spread, const Card& card);

Id addStart(Step& step, const Spread& spread, const Box& box);
/// Draws the room of one card, in its plot.
Id addRoom(Step& step, const Spread& spread, int place);
/// Gives a room another shape in its plot, with its ways where they are. False if none was found.
bool rebuildRoom(Step& step, const Spread& spread, int place);

} // namespace pipdelve::tarot
