#pragma once

#include "core/map/map.h"

namespace pipdelve {

struct Problem {
    enum class Kind { NoEntrance, Unreachable, StairsToNowhere, OpenExit };
    Kind kind = Kind::NoEntrance;
    Id thing = Id::None;
    QString text;
};

/// What Check the map lists, for every level, the gravest first.
std::vector<Problem> problemsOf(const Map& map);

} // namespace pipdelve
