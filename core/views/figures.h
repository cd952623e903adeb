#pragma once

#include "core/play/sight.h"

namespace pipdelve {

/// As much of a token as the players may know.
struct Figure {
    Point at;
    int squares = 1;
    QString emblem; ///< empty for a character
    QString mark;   ///< a character's name, or a creature's number
    bool down = false;
};

Figure figureOf(const Token& token);
/// Those on a level that are in this sight, with the fallen first.
std::vector<Figure> figuresInSight(const Map& map, Id level, const Sight& sight);

} // namespace pipdelve
