#pragma once

#include "core/pages/typesetting.h"

/// Lines into columns.
namespace pipdelve {

/// So many, side by side.
std::vector<Box> columnsIn(const Box& area, int count, double gutter);

/// Where each column's lines end, when they start at `first`. A column that is at least `whole` high takes
/// some, even if it must part lines that belong together; a lower one stays empty instead.
std::vector<std::size_t> breaksOf(const Slugs& slugs, std::size_t first, const std::vector<Box>& columns,
                                  double whole);
/// The columns cut off level at the foot, as high up as leaves room for all the lines. As they are, if there
/// is no such room.
std::vector<Box> balanced(const Slugs& slugs, std::size_t first, std::vector<Box> columns);

struct Poured {
    std::size_t next = 0; ///< the first line that found no room
    double bottom = 0;
    std::vector<Id> places;                           ///< whose entries are there, wholly or in part
    std::vector<std::pair<QString, Point>> pageMarks; ///< an anchor, and where its page's number goes
};
Poured pour(Page& page, const Slugs& slugs, std::size_t first, const std::vector<Box>& columns, double whole);

} // namespace pipdelve
