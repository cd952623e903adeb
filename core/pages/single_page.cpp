#include "core/pages/single_page.h"

#include "core/map/outdoors.h"
#include "core/pages/margins.h"

namespace pipdelve {
namespace {

/// A cave of one room should not be blown up past this, in millimetres to the square.
constexpr double largestSquare = 12.7;

Transform laid(const Box& extent, const Box& area, double square, Point share) {
    const Point slack = area.high - area.low - (extent.high - extent.low) * square;
    return Transform::placing(area.low + Point{slack.x * share.x, slack.y * share.y} - extent.low * square,
                              {1, 0}, square);
}

struct Fitting {
    double square = 1;
    Transform placing;
    Margins::Berths berths;
};

/// As large as leaves room for what goes in the margins, and then as near the middle. On a sheet too small
/// for both, the map has it all.
Fitting fitting(const Box& extent, const Box& area, const Margins* margins) {
    constexpr std::array shares{0.5, 0.65, 0.35, 0.8, 0.2, 1.0, 0.0};
    const double most =
        std::min({area.width() / extent.width(), area.height() / extent.height(), largestSquare});
    for (int step = 0; margins && step < 80; ++step)
        for (const double across : shares)
            for (const double down : shares) {
                const double square = most * std::pow(0.985, step);
                const Transform placing = laid(extent, area, square, {across, down});
                if (auto berths = margins->berthsIn(area, placing))
                    return {square, placing, std::move(*berths)};
            }
    return {most, laid(extent, area, most, {0.5, 0.5})};
}

Box extentOf(const Drawing& drawing, const LevelView& shown) {
    return drawing.box().grown(shown.style.rock == shown.style.paper && !shown.framed ? 0.2 : 0.7);
}

} // namespace

Millimetres fittedSquare(const LevelView& shown, const Box& area, bool bare) {
    const Box extent = shown.roughExtent().grown(2);
    const Margins margins(shown, extent, {}, area.width());
    return {fitting(extent, area, bare ? nullptr : &margins).square};
}

void addFramed(Page& page, const LevelView& shown, const std::shared_ptr<const Drawing>& drawing,
               const Box& extent, const Box& area, bool bare) {
    const Margins margins(shown, extent, *drawing, area.width());
    const auto [square, placing, berths] = fitting(extent, area, bare ? nullptr : &margins);
    const Box window{(area.low - placing.origin) * (1 / square), (area.high - placing.origin) * (1 / square)};
    page.panels.push_back({drawing, window, area.low, square, shown.style.ground()});
    margins.addTo(page, berths, {square});
    if (shown.framed)
        page.add(frameRound(area, shown.style));
}

void addFitted(Page& page, const LevelView& shown, const Box& area, bool bare) {
    // A little is lost to the outside and to numbers on the rock, which are not known before inking.
    const auto drawing = shown.inked(weightFor({fittedSquare(shown, area, bare).value * 0.93}));
    addFramed(page, shown, drawing, extentOf(*drawing, shown), area, bare);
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
    // Open ground needs no margin.
    const Box ground =
        standingOf(shown.map, shown.level) == Standing::Ground ? outdoorsOf(shown.map, shown.level) : Box();
    const Box ink = bare && !ground.empty()
                        ? ground
                        : drawing->box().grown(shown.style.rock == shown.style.paper ? 0.05 : 0.6);
    Box window{{std::floor(ink.low.x), std::floor(ink.low.y)},
               {std::ceil(ink.high.x), std::ceil(ink.high.y)}};
    if (bare)
        return {{{window.width() * square.value}, {window.height() * square.value}},
                shown.style.paper,
                {{drawing, window, {}, square.value, shown.style.ground()}}};

    // Laid out as if on an ordinary sheet, so that the lettering is in proportion, then scaled.
    const double unit = std::min(230 / window.longerSide(), 8.0);
    const double widen = std::max(0.0, std::ceil((120 / unit - window.width()) / 2));
    window = {window.low - Point{widen, 0}, window.high + Point{widen, 0}};
    const double margin = std::ceil(3 / unit) * unit;
    const Margins margins(shown, window, *drawing, window.width() * unit);
    // Rows are added, above and below, until all has room.
    constexpr int mostRows = 80;
    const double step = std::ceil(3 / unit);
    for (int rows = 0;; ++rows)
        for (int above = rows; above >= 0; --above) {
            const Box all{window.low - Point{0, above * step}, window.high + Point{0, (rows - above) * step}};
            const Box area{{margin, margin}, Point{margin, margin} + (all.high - all.low) * unit};
            const auto berths = margins.berthsIn(area, laid(all, area, unit, {}));
            if (!berths && rows < mostRows)
                continue;
            Page page{{{area.high.x + margin}, {area.high.y + margin}},
                      shown.style.paper,
                      {{drawing, all, area.low, unit, shown.style.ground()}}};
            margins.addTo(page, berths.value_or(Margins::Berths()), {unit});
            if (shown.framed)
                page.add(frameRound(area, shown.style));
            return scaled(page, square.value / unit);
        }
}

} // namespace pipdelve
