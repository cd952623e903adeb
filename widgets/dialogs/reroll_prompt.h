#pragma once

#include "core/rolling/rerolling.h"
#include "widgets/document.h"

namespace pipdelve {

/// Rerolls as one undo entry, and first asks if anything locked, written or drawn would be lost.
/// Returns whether it was done.
bool rerollAsking(Document& document, QWidget* window, Id area, Reroll what);

} // namespace pipdelve
