#include "core/pages/tiling.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/floorplan/plan.h"
#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/pages/single_page.h"
#include "core/render/lettering.h"

#include <QLocale>

namespace pipdelve {
namespace {

constexpr QRgb markColour = 0xFF000000;
constexpr double labelSize = 3;

/// The floor with its walls, and whatever is drawn outside any floor.
std::vector<Region> floorsOf(const LevelView& shown) {
    std::vector<Region> ground;
    FloorPlan plan(shown.map);
    for (const Space* space : shown.map.on<Space>(shown.level)) {
        Region region;
        // The cliff beside an entrance is not worth a sheet.
        for (const FloorPtr& floor : plan.floorsOf(space->id)) {
            Region own = subtracted(floor->ground, floor->unwalled);
            if (floor->kind == Floor::Kind::Outside)
                own = intersected(own, {band(floor->portal.at - floor->portal.out * longestStub,
                                             floor->middle.back(), floor->portal.width + 1)});
            region = united(region, own);
        }
        region = offset(region, shown.style.wall, Corners::Sharp);
        for (Ring& ring : region)
            ring = simplifiedRing(ring, 0.02);
        if (!region.empty())
            ground.push_back(std::move(region));
    }
    for (const Hex* hex : shown.map.on<Hex>(shown.level))
        ground.push_back({gridOf(shown.map, shown.level).outline(hex->at)});
    for (const Feature* feature : shown.map.on<Feature>(shown.level))
        if (feature->space == Id::None)
            ground.push_back(groundOf(feature->form));
    return ground;
}

/// "B3": the row's letter and the column's number.
QString labelOf(const Sheet& sheet) {
    QString letters;
    for (int row = sheet.row; row >= 0; row = row / 26 - 1)
        letters.prepend(QChar('A' + row % 26));
    return letters + QString::number(sheet.column + 1);
}

void drawCheckBar(Drawing& marks, Point left, const Tiling& tiling) {
    const int squares = std::max(1, static_cast<int>(52 / tiling.square.value));
    const double span = squares * tiling.square.value;
    std::vector<Polyline> lines{{left, left + Point{span, 0}}};
    for (int i = 0; i <= squares; ++i)
        lines.push_back(
            {left + Point{i * tiling.square.value, -1.6}, left + Point{i * tiling.square.value, 0}});
    marks.add(Layer::Labels, Stroke{lines, 0.2, markColour});
    const QString text =
        Text::tr("%1 mm, %2 in")
            .arg(QLocale().toString(span, 'g', 4), QLocale().toString(Millimetres{span}.inches(), 'g', 3));
    marks.add(Layer::Labels, Lettering{text, left + Point{span + 1.5, 0.2}, 2.6, markColour});
}

/// Cut marks in the margin, and crosses in the overlap that fall on the same spot of both sheets.
void drawMarks(Drawing& marks, const Tiling& tiling, const Sheet& sheet, const Box& area) {
    const Transform onPaper =
        Transform::placing(area.low - sheet.window.low * tiling.square.value, {1, 0}, tiling.square.value);
    std::vector<Polyline> lines;
    for (const Point corner : rectangle(area))
        for (const Point way :
             {Point{corner.x == area.low.x ? -1.0 : 1.0, 0}, Point{0, corner.y == area.low.y ? -1.0 : 1.0}})
            lines.push_back({corner + way * 0.8, corner + way * 5});
    for (const auto& [other, way, shared] : overlapsOf(tiling.sheets, sheet)) {
        const bool down = way.y != 0;
        const Point middle = onPaper(shared.centre());
        const Point edge = down ? Point{middle.x, area.centre().y + way.y * area.height() / 2}
                                : Point{area.centre().x + way.x * area.width() / 2, middle.y};
        const Point along =
            (down ? Point{shared.width(), 0} : Point{0, shared.height()}) * (tiling.square.value / 2);
        for (const double share : {-0.7, 0.7}) {
            const Point at = middle + along * share;
            lines.insert(lines.end(), {{at - Point{2.2, 0}, at + Point{2.2, 0}},
                                       {at - Point{0, 2.2}, at + Point{0, 2.2}},
                                       unrolled(ellipse(at, 1.2, 1.2, 20))});
        }
        const Point tip = edge + way * 2.2;
        marks.add(Layer::Labels,
                  Fill{{{tip, tip - way * 1.4 + rightOf(way) * 1.2, tip - way * 1.4 - rightOf(way) * 1.2}},
                       markColour});
        const Point at = down ? edge + way * 2.6 + Point{5.5, 0} : edge + way * 3.4 + Point{0, 4};
        marks.add(Layer::Labels, Lettering{labelOf(tiling.sheets[other]), baselineFor(at, labelSize),
                                           labelSize, markColour, Face::Regular, Align::Centre});
    }
    marks.add(Layer::Labels, Stroke{lines, 0.15, markColour});
}

Page overviewPage(const LevelView& shown, const Tiling& tiling) {
    Page page{tiling.paper, shown.style.paper};
    const Box area = page.paper.box().grown(-pageMargin);
    Drawing words;
    double y = area.low.y;
    const auto say = [&](const QString& text, Face face, double size) {
        for (const QString& line : wrapped(text.simplified(), face, area.width() / size).mid(0, 3))
            words.add(Layer::Labels,
                      Lettering{line, {area.low.x, y += size * 1.25}, size, shown.style.ink, face});
    };
    say(joined({shown.title, shown.subtitle}, " · "), Face::Bold, 6);
    say(Text::tr(
            "%n sheet(s). Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.",
            nullptr, static_cast<int>(tiling.sheets.size())),
        Face::Regular, 3.6);

    Box all;
    for (const Sheet& sheet : tiling.sheets)
        all.add(sheet.window);
    const Box room{{area.low.x, y + 5}, {area.high.x, std::max(area.high.y, y + 15)}};
    const double scale = std::min(room.width() / all.width(), room.height() / all.height());
    const Panel panel{shown.inked(weightFor({scale})),
                      all,
                      {room.centre().x - all.width() * scale / 2, room.low.y},
                      scale,
                      shown.style.ground()};
    page.panels.push_back(panel);
    for (const Sheet& sheet : tiling.sheets) {
        const Ring frame = transformed(rectangle(sheet.window), panel.transform());
        const double size = std::min(6.0, bounds(frame).width() / 4);
        words.add(Layer::Symbols, Stroke{{unrolled(frame)}, 0.25, 0xFFB03020, Nib::Square});
        words.add(Layer::Labels, Lettering{labelOf(sheet), frame.front() + Point{size * 0.45, size * 1.25},
                                           size, 0xFFB03020, Face::Bold, Align::Left, shown.style.paper});
    }
    page.add(words);
    return page;
}

} // namespace

Tiling bestTiling(const LevelView& shown, Paper paper, Millimetres square, Millimetres overlap,
                  Turning turning) {
    const double usable = std::min(paper.width, paper.height).value - 2 * tileMargin;
    if (overlap.value > usable / 2)
        throw RequestError(
            Text::tr("On this paper the overlap can be at most %1 mm.").arg(std::floor(usable / 2)));
    const auto tooMany = [](double sheets) {
        return RequestError(Text::tr("That comes to %L1 sheets or more, past the limit of %L2 pages.")
                                .arg(static_cast<qint64>(sheets))
                                .arg(limits::pdfPages));
    };
    double floor = 0;
    for (const Space* space : shown.map.on<Space>(shown.level))
        floor += area(outlineOf(*space));
    if (const double atLeast = floor * square.value * square.value / (paper.width.value * paper.height.value);
        atLeast > limits::pdfPages)
        throw tooMany(atLeast);

    const std::vector<Region> ground = floorsOf(shown);
    std::optional<Tiling> best;
    for (const Paper& sheet : {paper, paper.turned()}) {
        if (best && turning == Turning::Never)
            break;
        if (shown.progress)
            shown.progress(0);
        const Box area = sheet.box().grown(-tileMargin);
        Tiling tiling{sheet, square,
                      sheetsCovering(ground, (area.high - area.low) * (1 / square.value),
                                     overlap.value / square.value)};
        if (!best || tiling.sheets.size() < best->sheets.size())
            best = std::move(tiling);
    }
    if (std::ssize(best->sheets) >= limits::pdfPages)
        throw tooMany(static_cast<double>(best->sheets.size()));
    return *best;
}

std::vector<Page> tiledPages(const LevelView& shown, const Tiling& tiling, bool overview) {
    std::vector<Page> pages;
    if (overview && tiling.sheets.size() > 1)
        pages.push_back(overviewPage(shown, tiling));
    const auto drawing = shown.inked(weightFor(tiling.square));
    const Box area = tiling.paper.box().grown(-tileMargin);
    const QString caption = wrapped(joined({shown.subtitle, shown.title}, " · ").simplified(), Face::Italic,
                                    std::max(3.0, (area.width() / 2 - 20) / labelSize))
                                .value(0);
    for (const Sheet& sheet : tiling.sheets) {
        Page& page = pages.emplace_back(
            Page{tiling.paper,
                 0xFFFFFFFF,
                 {{drawing, sheet.window, area.low, tiling.square.value, shown.style.ground()}}});
        Drawing marks;
        drawMarks(marks, tiling, sheet, area);
        marks.add(Layer::Labels,
                  Lettering{labelOf(sheet), area.low + Point{2, -1.5}, 4.2, markColour, Face::Bold});
        marks.add(Layer::Labels,
                  Lettering{caption, area.low + Point{14, -1.5}, labelSize, markColour, Face::Italic});
        drawCheckBar(marks, {area.low.x + 2, area.high.y + 3.8}, tiling);
        page.add(marks);
    }
    return pages;
}

} // namespace pipdelve
