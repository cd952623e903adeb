#include "core/pages/columns.h"

namespace pipdelve {
namespace {

constexpr double neverWhole = std::numeric_limits<double>::max();

std::size_t columnEnd(const Slugs& slugs, std::size_t first, double height, bool mustTake, bool endsPage) {
    std::size_t end = first;
    for (double used = 0; end < slugs.size(); ++end) {
        used += slugs[end].height + (end == first ? 0 : slugs[end].spaceBefore);
        if (used > height + 1e-6 && (end > first || !mustTake))
            break;
    }
    for (const bool strictly : {endsPage, false}) {
        std::size_t tidyEnd = end;
        while (end < slugs.size() && tidyEnd > first &&
               (slugs[tidyEnd - 1].keepWithNext || (strictly && slugs[tidyEnd - 1].keepOnPage)))
            --tidyEnd;
        if (tidyEnd > first)
            return tidyEnd;
    }
    return mustTake ? end : first;
}

} // namespace

std::vector<Box> columnsIn(const Box& area, int count, double gutter) {
    const double pitch = (area.width() + gutter) / count;
    std::vector<Box> columns;
    columns.reserve(count);
    for (int i = 0; i < count; ++i)
        columns.push_back(
            {{area.low.x + i * pitch, area.low.y}, {area.low.x + (i + 1) * pitch - gutter, area.high.y}});
    return columns;
}

std::vector<std::size_t> breaksOf(const Slugs& slugs, std::size_t first, const std::vector<Box>& columns,
                                  double whole) {
    std::vector<std::size_t> breaks;
    breaks.reserve(columns.size());
    for (const Box& column : columns)
        breaks.push_back(first = columnEnd(slugs, first, column.height(), column.height() >= whole,
                                           &column == &columns.back()));
    return breaks;
}

std::vector<Box> balanced(const Slugs& slugs, std::size_t first, std::vector<Box> columns) {
    if (breaksOf(slugs, first, columns, neverWhole).back() < slugs.size())
        return columns;
    const double top = std::ranges::min(columns, {}, [](const Box& each) { return each.low.y; }).low.y;
    for (int height = 0;; ++height) {
        std::vector<Box> cut = columns;
        for (Box& column : cut)
            column.high.y = std::clamp(top + height, column.low.y, column.high.y);
        if (breaksOf(slugs, first, cut, neverWhole).back() == slugs.size())
            return cut;
    }
}

Poured pour(Page& page, const Slugs& slugs, std::size_t first, const std::vector<Box>& columns,
            double whole) {
    Poured poured{first};
    Drawing marks;
    const std::vector<std::size_t> breaks = breaksOf(slugs, first, columns, whole);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        Point at = columns[column].low;
        for (std::size_t i = poured.next; i < breaks[column]; ++i) {
            const Slug& slug = slugs[i];
            at.y += i == poured.next ? 0 : slug.spaceBefore;
            marks.add(slug.marks, at);
            if (slug.anchor)
                page.anchors.emplace_back(*slug.anchor).at = at;
            if (slug.place != Id::None && (poured.places.empty() || poured.places.back() != slug.place))
                poured.places.push_back(slug.place);
            at.y += slug.height;
            if (!slug.pageOf.isEmpty())
                poured.pageMarks.emplace_back(slug.pageOf, Point{columns[column].high.x, at.y - slug.height});
        }
        poured.next = breaks[column];
        poured.bottom = std::max(poured.bottom, at.y);
    }
    page.add(marks);
    return poured;
}

} // namespace pipdelve
