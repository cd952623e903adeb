#include "core/pages/covering.h"

#include "core/geometry/clipping.h"

#include <map>

namespace pipdelve {

namespace {

/// Rows of sheets may part at so many places in a sheet's height.
constexpr int slicesToASheet = 48;

/// From west to east, in order and apart.
using Spans = std::vector<std::pair<double, double>>;

Spans merged(Spans spans) {
    std::ranges::sort(spans);
    Spans apart;
    for (const auto& span : spans)
        if (apart.empty() || span.first > apart.back().second)
            apart.push_back(span);
        else
            apart.back().second = std::max(apart.back().second, span.second);
    return apart;
}

/// The ground in one thin row of the map.
struct Slice {
    Box box;
    Spans spans;
};

std::vector<Slice> slicesOf(const std::vector<Region>& ground, double height) {
    std::map<long, Slice> found;
    for (const Region& region : ground) {
        const Box box = bounds(region);
        for (long row = std::lround(std::floor(box.low.y / height));
             !box.empty() && static_cast<double>(row) * height < box.high.y; ++row) {
            const double top = static_cast<double>(row) * height;
            for (const Ring& ring :
                 intersected(region, {rectangle({{box.low.x - 1, top}, {box.high.x + 1, top + height}})})) {
                found[row].box.add(bounds(ring));
                found[row].spans.emplace_back(bounds(ring).low.x, bounds(ring).high.x);
            }
        }
    }
    std::vector<Slice> slices;
    slices.reserve(found.size());
    for (auto& [row, slice] : found)
        slices.push_back({slice.box, merged(std::move(slice.spans))});
    return slices;
}

/// The west edges of the sheets in one row. Those that hang together are spread evenly over their ground.
std::vector<double> edgesOver(const Spans& spans, double width, double overlap) {
    std::vector<double> edges;
    for (auto span = spans.begin(); span != spans.end();) {
        const double start = span->first;
        double end = start;
        int count = 1;
        const auto reach = [&] { return start + width + (count - 1) * (width - overlap); };
        for (; span != spans.end() && span->first < reach(); ++span) {
            end = span->second;
            while (end > reach() + 1e-6)
                ++count;
        }
        const double first = count == 1 ? (start + end - width) / 2 : start - (reach() - end) / 4;
        const double last = start + end - width - first;
        for (int i = 0; i < count; ++i)
            edges.push_back(count == 1 ? first : first + (last - first) * i / (count - 1));
    }
    return edges;
}

/// The best way to cover all slices before some slice, by its last row.
struct Parting {
    std::size_t sheets = std::numeric_limits<std::size_t>::max();
    double thinnest = 0; ///< of its rows, which is best kept from being a sliver
    std::size_t from = 0;
    double middle = 0;
    std::vector<double> edges;
};

} // namespace

std::vector<Sheet> sheetsCovering(const std::vector<Region>& ground, Point size, double overlap) {
    const std::vector<Slice> slices = slicesOf(ground, size.y / slicesToASheet);
    const auto marginAbove = [&](std::size_t i) {
        return i > 0 && i < slices.size() && slices[i].box.low.y < slices[i - 1].box.high.y + 0.01
                   ? overlap / 2
                   : 0;
    };
    std::vector<Parting> best(slices.size() + 1);
    best[0] = {0, size.y};
    for (std::size_t from = 0; from < slices.size(); ++from) {
        const double top = slices[from].box.low.y - marginAbove(from);
        Spans spans;
        for (std::size_t to = from + 1; to <= slices.size() && slices[to - 1].box.high.y - top <= size.y;
             ++to) {
            spans.insert(spans.end(), slices[to - 1].spans.begin(), slices[to - 1].spans.end());
            spans = merged(std::move(spans));
            const double bottom = slices[to - 1].box.high.y + marginAbove(to);
            Parting way{0, std::min(best[from].thinnest, bottom - top), from, (top + bottom) / 2,
                        edgesOver(spans, size.x, overlap)};
            way.sheets = best[from].sheets + way.edges.size();
            if (bottom - top <= size.y &&
                std::pair(way.sheets, -way.thinnest) < std::pair(best[to].sheets, -best[to].thinnest))
                best[to] = std::move(way);
        }
    }
    std::vector<const Parting*> rows;
    for (std::size_t to = slices.size(); to > 0; to = best[to].from)
        rows.insert(rows.begin(), &best[to]);
    std::vector<Sheet> sheets;
    for (int row = 0; row < std::ssize(rows); ++row)
        for (int column = 0; column < std::ssize(rows[row]->edges); ++column) {
            const Point low{rows[row]->edges[column], rows[row]->middle - size.y / 2};
            sheets.push_back({row, column, {low, low + size}});
        }
    return sheets;
}

std::vector<Overlap> overlapsOf(const std::vector<Sheet>& sheets, const Sheet& sheet) {
    // Sheets that meet along less of a side than this share are not worth joining.
    constexpr double leastSide = 0.1;
    std::vector<Overlap> overlaps;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const Sheet& other = sheets[i];
        if (&other == &sheet || std::abs(other.row - sheet.row) > 1 ||
            !other.window.grown(1e-6).touches(sheet.window))
            continue;
        const Box shared = Box::spanning({std::max(sheet.window.low.x, other.window.low.x),
                                          std::max(sheet.window.low.y, other.window.low.y)},
                                         {std::min(sheet.window.high.x, other.window.high.x),
                                          std::min(sheet.window.high.y, other.window.high.y)});
        if (other.row == sheet.row)
            overlaps.push_back({i, {other.column < sheet.column ? -1.0 : 1.0, 0}, shared});
        else if (shared.width() > leastSide * sheet.window.width())
            overlaps.push_back({i, {0, other.row < sheet.row ? -1.0 : 1.0}, shared});
    }
    return overlaps;
}

} // namespace pipdelve
