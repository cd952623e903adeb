#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// What was and what is. A roll, a drag and a typed note are all one of these. The two maps share all that
/// did not change.
struct Change {
    QString label;
    Map before;
    Map after;
};

/// How far ink can lie from the bounds of the space that it belongs to: a stub, the ground before an
/// entrance, and its hatching.
inline constexpr double inkReach = 9;

/// The boxes on a level within which things differ between two maps. Ink differs up to `inkReach` beyond
/// them.
std::vector<Box> changedBoxes(const Map& before, const Map& after, Id level);

/// Spaces that only `after` has, oldest first.
std::vector<Id> addedSpaces(const Map& before, const Map& after);

template <class T>
bool differs(const Map& before, const Map& after) {
    return before.all<T>() != after.all<T>();
}

} // namespace pipdelve
