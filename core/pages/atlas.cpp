#include "core/pages/atlas.h"

#include "core/map/land.h"
#include "core/pages/single_page.h"
#include "core/pages/surround.h"
#include "core/pages/tiling.h"
#include "core/render/inker.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

/// The square at which a number is about 3.5 pt. Those of areas grow with the pen; those of hexes do not.
Millimetres smallestSquare(const LevelView& shown) {
    return {isWilderness(shown.map, shown.level) ? 2.4 : 1.1};
}

Page indexPage(const LevelView& shown, Paper paper, const Tiling& tiling, int firstNumber) {
    Box all;
    for (const auto& sheet : tiling.sheets)
        all.add(sheet.window);
    Page page{paper, shown.style.paper};
    const Box area = paper.box().grown(-pageMargin);
    // Only a sketch, since ink would be a grey blur here, and would double the file.
    addFramed(
        page, shown,
        std::make_shared<const Drawing>(Inker(shown.style).drawLevel(shown.map, shown.level, Detail::Sketch)),
        all, area, false);
    const Transform placing = page.panels.front().transform();
    Drawing frames;
    int number = firstNumber;
    for (const Sheet& sheet : tiling.sheets) {
        const Ring frame = transformed(rectangle(sheet.window), placing);
        const double size = std::min(7.0, bounds(frame).width() / 3);
        frames.add(Layer::Symbols, Stroke{{unrolled(frame)}, 0.25, shown.style.ink, Nib::Square});
        frames.add(Layer::Labels,
                   Lettering{QString::number(number++), baselineFor(bounds(frame).centre(), size), size,
                             shown.style.ink, Face::Bold, Align::Centre, shown.style.paper});
    }
    page.add(frames);
    return page;
}

/// In the margin, the page on which the map goes on.
Drawing signposts(const Box& area, const Tiling& tiling, const Sheet& sheet, int firstNumber, QRgb ink) {
    Drawing marks;
    for (const auto& [other, way, shared] : overlapsOf(tiling.sheets, sheet)) {
        const Point aside = (shared.centre() - sheet.window.centre()) * tiling.square.value;
        const Point at = area.centre() + (way.x == 0 ? Point{aside.x, way.y * (area.height() / 2 + 3)}
                                                     : Point{way.x * (area.width() / 2 + 3), aside.y});
        marks.add(Layer::Labels,
                  Fill{{{at + way, at - way + rightOf(way) * 1.4, at - way - rightOf(way) * 1.4}}, ink});
        marks.add(Layer::Labels, Lettering{QString::number(firstNumber + other),
                                           baselineFor(at + (way.x == 0 ? Point{5, 0} : Point{0, 4}), 3.2),
                                           3.2, ink, Face::Bold, Align::Centre});
    }
    return marks;
}

} // namespace

bool isLegibleOn(const LevelView& shown, Paper paper, Turning turning) {
    return std::ranges::any_of(
        std::array{paper, turning == Turning::Never ? paper : paper.turned()}, [&](const Paper& sheet) {
            return fittedSquare(shown, sheet.box().grown(-pageMargin), false) >= smallestSquare(shown);
        });
}

std::vector<Page> atlasPages(const LevelView& shown, Paper paper, int firstNumber) {
    const Millimetres square{isWilderness(shown.map, shown.level) ? 3.6 : 2.5};
    const auto grown = [](const Paper& sheet, double by) {
        return Paper{{sheet.width.value + by}, {sheet.height.value + by}};
    };
    constexpr double moreMargin = 2 * (pageMargin - tileMargin);
    // The overlap is a hex, so that each is whole on some page.
    const Tiling tiling = bestTiling(shown, grown(paper, -moreMargin), square,
                                     {2 * HexGrid::radius * square.value}, Turning::Never);

    std::vector<Page> pages{indexPage(shown, paper, tiling, firstNumber + 1)};
    const auto drawing = shown.inked(weightFor(square));
    const Box area = paper.box().grown(-pageMargin);
    for (const auto& sheet : tiling.sheets)
        pages
            .emplace_back(Page{paper,
                               shown.style.paper,
                               {{drawing, sheet.window, area.low, square.value, shown.style.ground()}}})
            .add(signposts(area, tiling, sheet, firstNumber + 1, shown.style.ink));
    return pages;
}

} // namespace pipdelve
