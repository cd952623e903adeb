#pragma once

#include "widgets/tools/tool.h"

/// What every tool shows on the map.
namespace pipdelve {

/// The open exits. `faint` where a click would not roll them.
void drawExitMarkers(Overlay& overlay, const Map& map, Id level, const Box& seen, Id hot, bool faint);
Id exitMarkerAt(const Map& map, Id level, const Pointer& pointer);

/// While it is `moving`, it is only outlined.
void drawSelection(Overlay& overlay, const Map& map, const Things& selection, const Box& seen, bool moving);
/// A padlock on each locked area or hex.
void drawLocks(Overlay& overlay, const Map& map, Id level, const Box& seen);

void drawSymmetry(Overlay& overlay, const ToolSettings::Symmetry& symmetry, const Box& seen);

} // namespace pipdelve
