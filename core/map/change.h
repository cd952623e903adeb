#pragma once

#include "core/map/map.h"
#include <set>

namespace pipdelve {

/// What was and what is. A roll, a drag and a typed note are all one of these. The two maps share all that
/// did not change.
struct Change {
    QString label;
    Map before;
    Map after;
};

/// The levels on which any space, way, feature, hex or region differs.
std::set<Id> changedLevels(const Map& before, const Map& after);

/// Spaces that only `after` has, oldest first.
std::vector<Id> addedSpaces(const Map& before, const Map& after);

template <class T>
bool differs(const Map& before, const Map& after) {
    return before.all<T>() != after.all<T>();
}

} // namespace pipdelve
