#pragma once

#include "core/floorplan/plan.h"

namespace pipdelve {

struct Problem {
    enum class Kind {
        NoEntrance,
        Unreachable,
        Wall,
        Boss,
        KeyBehindDoor,
        NoOpener,
        Thread,
        TooHard,
        NotDrawn,
        StairsToNowhere,
        OpenExit
    };
    Kind kind = Kind::NoEntrance;
    Id thing = Id::None;
    QString text;
    Id level = Id::None;
    Point at;
};
constexpr auto spellings(Problem::Kind) {
    return std::array{"no-entrance",     "unreachable",       "wall",     "boss",
                      "key-behind-door", "no-opener",         "thread",   "too-hard",
                      "not-drawn",       "stairs-to-nowhere", "open-exit"};
}

/// `%1` in the form is the area that the space is, or is next to.
Problem problemIn(const Map& map, Problem::Kind kind, Id thing, Id space, Point at, const QString& form);

/// What Check the map lists of the plan, for every level, the gravest first. It derives every floor that
/// `memory` does not hold, so a large map takes a while.
std::vector<Problem>
problemsOf(const Map& map,
           const std::shared_ptr<FloorPlan::Memory>& memory = std::make_shared<FloorPlan::Memory>());

/// What Check says when it lists nothing.
QString allIsWell();

} // namespace pipdelve
