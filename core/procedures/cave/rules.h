#pragma once

#include "core/map/map.h"

namespace pipdelve::cave {

/// From the worst to the best, as `first=best-of-2` ranks them.
enum class Result { DeadEnd, SmallCave, LargeCave, ShortTunnel, LongTunnel, Crossing };

struct Rules {
    enum class First { RerollOne, Any, Crossing, BestOfTwo };

    explicit Rules(const Options& options);

    First first = First::RerollOne;
    int minAreas = 0;
    int maxAreas = 0;
    bool swapFourAndFive = false;
    bool binary = false;
    bool narrowing = false;
    bool cavesLeadOn = false; ///< `keep-open=exit`

    double entranceFeet() const { return narrowing ? 20 : 10; }
};

struct Situation {
    int areas = 0; ///< in the run so far
    bool lastExit = true;
    double feetWide = 10;
    bool anyCave = false;
};

struct Outcome {
    Result result = Result::DeadEnd;
    int face = 0;               ///< 0 if no die was read
    std::vector<double> waysOn; ///< their widths in feet
    int cracks = 0;             ///< branches too narrow to enter
    bool firstOneRerolled = false;
    bool keptOpen = false; ///< for `min-areas`
    bool betterOfTwo = false;
    bool ledOn = false; ///< a cave that has gained a way on, for `min-areas`
};

Outcome rollArea(const Rules& rules, const Situation& situation, Dice& dice);
/// What a result leads on to, at a way in of this width.
Outcome outcomeOf(const Rules& rules, Result result, double feetWide);
QString kindOf(Result result);
inline bool isCave(Result result) {
    return result == Result::SmallCave || result == Result::LargeCave;
}

/// The areas of a whole complex, counted without drawing it, from the same streams as a drawn one.
int countAreas(const Rules& rules, Stream run);

} // namespace pipdelve::cave
