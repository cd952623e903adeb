#pragma once

#include "core/rolling/step.h"

namespace pipdelve::tunnels {

/// Rolls and draws 60 ft of tunnel. With `mustGoOn` it never ends by joining mapped ground.
/// False, with no die read, if the frame has no room for it.
bool rollSection(Step& step, const Exit& exit, bool mustGoOn);

} // namespace pipdelve::tunnels
