#include "core/pages/single_page.h"

#include "core/pages/surround.h"

namespace pipdelve {
namespace {

/// A cave of one room should not be blown up past this, in millimetres to the square.
constexpr double largestSquare = 12.7;

Box mapArea(const LevelView& shown, const Box& area, bool bare) {
    if (bare)
        return area;
    Box room{area.low + Point{0, titleStrip(shown, area.width()).height},
             area.high - Point{0, footStrip(shown, area.width(), {5}).height + 2}};
    room.high.y = std::max(room.high.y, room.low.y + 10);
    return room;
}

double squareFor(const Box& extent, const Box& room) {
    return std::min({room.width() / extent.width(), room.height() / extent.height(), largestSquare});
}

} // namespace

Millimetres fittedSquare(const LevelView& shown, const Box& area, bool bare) {
    return {squareFor(shown.roughExtent().grown(2), mapArea(shown, area, bare))};
}

void addFramed(Page& page, const LevelView& shown, const std::shared_ptr<const Drawing>& drawing,
               const Box& extent, const Box& area, bool bare) {
    const Box room = mapArea(shown, area, bare);
    const double square = squareFor(extent, room);
    const Point half = Point{room.width(), room.height()} * (0.5 / square);
    page.panels.push_back(
        {drawing, {extent.centre() - half, extent.centre() + half}, room.low, square, shown.style.rock});
    if (!bare) {
        page.add(titleStrip(shown, area.width()).marks, area.low);
        page.add(footStrip(shown, area.width(), {square}).marks, {area.low.x, room.high.y + 2});
    }
}

void addFitted(Page& page, const LevelView& shown, const Box& area, bool bare) {
    const auto drawing = shown.inked(weightFor(fittedSquare(shown, area, bare)));
    addFramed(page, shown, drawing, drawing->box().grown(shown.style.rock == shown.style.paper ? 0.2 : 1),
              area, bare);
}

Page fittedPage(const LevelView& shown, Paper paper, bool bare) {
    const auto squareOn = [&](const Paper& sheet) {
        return fittedSquare(shown, sheet.box().grown(-pageMargin), bare).value;
    };
    Page page{squareOn(paper.turned()) > squareOn(paper) * 1.03 ? paper.turned() : paper, shown.style.paper};
    addFitted(page, shown, page.paper.box().grown(-pageMargin), bare);
    return page;
}

Page trueScalePage(const LevelView& shown, Millimetres square, double weight, bool bare) {
    const auto drawing = shown.inked(weight);
    const Box ink = drawing->box().grown(shown.style.rock == shown.style.paper ? 0.05 : 0.6);
    Box window{{std::floor(ink.low.x), std::floor(ink.low.y)},
               {std::ceil(ink.high.x), std::ceil(ink.high.y)}};
    if (bare)
        return {{{window.width() * square.value}, {window.height() * square.value}},
                shown.style.paper,
                {{drawing, window, {}, square.value, shown.style.rock}}};

    // Laid out as if on an ordinary sheet, so that the lettering is in proportion, then scaled.
    const double unit = std::min(230 / window.longerSide(), 8.0);
    const auto whole = [&](double millimetres) { return std::ceil(millimetres / unit - 1e-9) * unit; };
    const double widen = std::max(0.0, std::ceil((120 / unit - window.width()) / 2));
    window = {window.low - Point{widen, 0}, window.high + Point{widen, 0}};
    const double margin = whole(6);
    const double width = window.width() * unit;
    const Strip head = titleStrip(shown, width);
    const Strip foot = footStrip(shown, width, {unit});
    const double top = whole(margin + head.height);
    const double bottom = top + window.height() * unit;
    Page page{{{width + 2 * margin}, {bottom + whole(foot.height + 2 + margin)}},
              shown.style.paper,
              {{drawing, window, {margin, top}, unit, shown.style.rock}}};
    page.add(head.marks, {margin, top - head.height});
    page.add(foot.marks, {margin, bottom + 2});
    return scaled(page, square.value / unit);
}

} // namespace pipdelve
