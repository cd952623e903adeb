#pragma once

#include "core/procedures/cave/foresight.h"

namespace pipdelve::cave {

/// Carries the stream that flows out at `exit` through the area that was rolled there, or lets one rise in
/// it. It goes on by the exit that has the most cave beyond it.
void followStream(Step& step, const Exit& exit, Id area, const Foresight& foresight);

} // namespace pipdelve::cave
