#pragma once

#include "core/pages/prop_art.h"

namespace pipdelve {

struct PropOrder {
    std::vector<Id> levels;
    Paper paper;
    Counters counters = Counters::Flat;
    Millimetres square;
    bool labelled = true; ///< beside each cut line, the GM is told what it is for
};

/// The props of the file and of these levels, with a torn map from `playersView` for each adventure, and the
/// counters. No pages if there is nothing to cut out.
std::vector<Page> propPages(const Map& map, const Map& playersView, const PropOrder& order);

} // namespace pipdelve
