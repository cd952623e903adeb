#pragma once

#include "core/procedures/cave/rules.h"
#include "core/rolling/step.h"

/// What the program's own dice will show at each exit is known beforehand, since it depends only on the exit.
/// Drawing uses that to leave room where room will be needed. A GM who rolls otherwise only gets a looser
/// map.
namespace pipdelve::cave {

struct Prospect {
    Result next = Result::DeadEnd;
    int depth = 0;    ///< areas on the longest way beyond; none if the run ends first
    double floor = 0; ///< square squares of all that lies beyond
};

struct Foresight {
    std::vector<Prospect> own; ///< at each way on from the area being placed
    std::vector<std::pair<Portal, Prospect>> others;
    double floor = 0; ///< all that is still to come, with that area
};

Foresight lookAhead(const Step& step, const Rules& rules, const Outcome& outcome, bool anyCave);

} // namespace pipdelve::cave
