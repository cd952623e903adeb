#pragma once

#include "core/rolling/rerolling.h"
#include "widgets/document.h"

namespace pipdelve {

/// Rerolls as one undo entry, and first asks if anything locked, written or drawn would be lost.
/// Returns whether it was done.
bool rerollAsking(Document& document, QWidget* window, Id area, Reroll what, const EnteredDice& dice);

/// Whether the GM is willing to lose this run, if it holds anything of that kind.
bool mayTakeBack(const Map& map, QWidget* window, Id run);

} // namespace pipdelve
