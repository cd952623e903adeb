#pragma once

#include "core/floorplan/footing.h"

/// A door is tight because of how it is built: each side's floor is cut off at the frame, and brought up to
/// it across its whole width. The frame is then part of the edge of both.
namespace pipdelve {

/// Where the door of a joint hangs, facing as the joint leaves `own`. Both sides get the same answer.
Portal frameOf(const Body& own, const Joint& joint);
Portal frameOf(const Body& own, const Exit& exit);
/// Facing from its side `a` to `b`. None if it has no door.
std::optional<Portal> frameOf(const Map& map, const Link& link);

/// What a door does to the floor on one side of it.
struct Threshold {
    Ring cut;     ///< where its own floor reaches past the frame
    Region added; ///< from inside its floor up to the frame
};

Threshold thresholdOf(const Body& body, End end, const Portal& leaving, const Portal& frame);
/// The floor just behind a frame, from jamb to jamb.
Ring sillOf(const Portal& frame);
/// The ground past a frame, as far as any throat reaches.
Ring allPast(const Portal& frame);

} // namespace pipdelve
