#pragma once

#include "core/rolling/step.h"

/// A river is a feature whose line runs downstream. An end that is still to be rolled is marked as open, and
/// is found again from the line itself, so a river that the GM has reshaped goes on from where it now ends.
namespace pipdelve::wilderness {

/// A river that enters and leaves by sides that face no known hex.
void startRiver(Step& step, Axial hex);

/// One that has its mouth on this hex's shore, if it has a shore with room for one.
void startRiverAtSea(Step& step, Axial hex);

/// Rolls on every open end that has reached known land at or beside this hex, for as long as it stays there.
void rollRiversOn(Step& step, Axial hex);

} // namespace pipdelve::wilderness
