#pragma once

#include "core/rolling/step.h"

/// A stream belongs to the whole cave. Each space that it runs through has its own stretch, as a fixture.
namespace pipdelve {

/// Whether a run's cave has one. About half do.
bool isWet(const Run& run);

/// Leads it through a space between two of its ways, each given facing out. With none `in`, it comes from a
/// crack. With none `out`, it pools if there is room, and leaves by a crack.
void layStream(Step& step, Id space, const std::optional<Portal>& in, const std::optional<Portal>& out);

} // namespace pipdelve
