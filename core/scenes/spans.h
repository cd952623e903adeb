#pragma once

#include "core/scenes/setter.h"

/// What is drawn only where it reaches across something.
namespace pipdelve {

bool mustSpan(const SymbolEntry& entry);
/// Of the size and length to reach from one place to the other.
Symbol stretched(Symbol symbol, Point from, Point to);

/// From wall to wall: across a passage, or closing off a part of a room.
void setAcross(Setter& setter);
/// Across a passage just before its end.
void setBarring(Setter& setter);

bool isCrossing(const SymbolEntry& entry);
/// A bridge from bank to bank of the stage's water or chasm, or these stones. Returns whether there is one.
bool bridgeHollow(Stage& stage, const SymbolEntry* entry = nullptr);
/// Whether the hollow lies between two of the stage's ways.
bool partsTheWays(const Stage& stage, const Region& hollow);

} // namespace pipdelve
