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

#include <set>

namespace pipdelve {
namespace {

using Sheet = std::pair<int, int>;
constexpr QRgb markColour = 0xFF000000;
constexpr double labelSize = 3;

/// The floor with its walls, and whatever is drawn outside any floor.
std::vector<Region> floorsOf(const LevelView& shown) {
    std::vector<Region> ground;
    FloorPlan plan(shown.map);
    for (const Space* space : shown.map.on<Space>(shown.level)) {
        Region region;
        for (const FloorPtr& floor : plan.floorsOf(space->id))
            region = united(region, subtracted(floor->ground, floor->unwalled));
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

bool touches(const Region& region, const Box& box) {
    const Ring edge = rectangle(box);
    if (contains(region, box.centre()))
        return true;
    return std::ranges::any_of(region, [&](const Ring& ring) {
        return box.contains(ring.front()) || comeWithin(unrolled(edge), unrolled(ring), 0);
    });
}

/// Each sheet answers for its step; the overlap beyond that is the next one's, if that is printed.
std::vector<Sheet> sheetsNeeded(const Tiling& tiling, const std::vector<Region>& ground, const Box& extent) {
    const auto count = [](double span, double size, double step) {
        return std::max(1, static_cast<int>(std::ceil((span - size) / step - 1e-9)) + 1);
    };
    const int columns = count(extent.high.x - tiling.corner.x, tiling.size.x, tiling.step.x);
    const int rows = count(extent.high.y - tiling.corner.y, tiling.size.y, tiling.step.y);
    std::set<Sheet> sheets;
    for (const Region& region : ground) {
        const Box box = bounds(region).moved(-tiling.corner);
        const auto cell = [](double at, double step, int cells) {
            return std::clamp(static_cast<int>(at / step), 0, cells - 1);
        };
        for (int row = cell(box.low.y, tiling.step.y, rows); row <= cell(box.high.y, tiling.step.y, rows);
             ++row)
            for (int column = cell(box.low.x, tiling.step.x, columns);
                 column <= cell(box.high.x, tiling.step.x, columns); ++column) {
                Box own = tiling.window({row, column});
                if (column + 1 < columns)
                    own.high.x = own.low.x + tiling.step.x;
                if (row + 1 < rows)
                    own.high.y = own.low.y + tiling.step.y;
                if (!sheets.contains({row, column}) && touches(region, own))
                    sheets.emplace(row, column);
            }
    }
    return {sheets.begin(), sheets.end()};
}

/// "B3": the row's letter and the column's number.
QString labelOf(Sheet sheet) {
    QString letters;
    for (int row = sheet.first; row >= 0; row = row / 26 - 1)
        letters.prepend(QChar('A' + row % 26));
    return letters + QString::number(sheet.second + 1);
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
void drawMarks(Drawing& marks, const Tiling& tiling, Sheet sheet, const Box& area) {
    const auto has = [&](int down, int across) {
        return std::ranges::binary_search(tiling.sheets, Sheet{sheet.first + down, sheet.second + across});
    };
    const Point overlap = (tiling.size - tiling.step) * tiling.square.value;
    std::vector<Polyline> lines;
    for (const Point corner : rectangle(area))
        for (const Point way :
             {Point{corner.x == area.low.x ? -1.0 : 1.0, 0}, Point{0, corner.y == area.low.y ? -1.0 : 1.0}})
            lines.push_back({corner + way * 0.8, corner + way * 5});
    for (const Point way : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
        const int down = static_cast<int>(way.y);
        const int across = static_cast<int>(way.x);
        if (!has(down, across))
            continue;
        const Point half{area.width() / 2, area.height() / 2};
        const Point edge = area.centre() + Point{way.x * half.x, way.y * half.y};
        const Point along = down != 0 ? Point{half.x, 0} : Point{0, half.y};
        for (const double share : {-0.7, 0.7}) {
            const Point at = edge - way * (overlap.x / 2) + along * share;
            lines.insert(lines.end(), {{at - Point{2.2, 0}, at + Point{2.2, 0}},
                                       {at - Point{0, 2.2}, at + Point{0, 2.2}},
                                       unrolled(ellipse(at, 1.2, 1.2, 20))});
        }
        const Point tip = edge + way * 2.2;
        marks.add(Layer::Labels,
                  Fill{{{tip, tip - way * 1.4 + rightOf(way) * 1.2, tip - way * 1.4 - rightOf(way) * 1.2}},
                       markColour});
        const Point at = down != 0 ? edge + way * 2.6 + Point{5.5, 0} : edge + way * 3.4 + Point{0, 4};
        marks.add(Layer::Labels,
                  Lettering{labelOf({sheet.first + down, sheet.second + across}), baselineFor(at, labelSize),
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
        all.add(tiling.window(sheet));
    const Box room{{area.low.x, y + 5}, {area.high.x, std::max(area.high.y, y + 15)}};
    const double scale = std::min(room.width() / all.width(), room.height() / all.height());
    const Panel panel{shown.inked(weightFor({scale})),
                      all,
                      {room.centre().x - all.width() * scale / 2, room.low.y},
                      scale,
                      shown.style.rock};
    page.panels.push_back(panel);
    for (const Sheet& sheet : tiling.sheets) {
        const Ring frame = transformed(rectangle(tiling.window(sheet)), panel.transform());
        const double size = std::min(6.0, bounds(frame).width() / 4);
        words.add(Layer::Symbols, Stroke{{unrolled(frame)}, 0.25, 0xFFB03020, Nib::Square});
        words.add(Layer::Labels, Lettering{labelOf(sheet), frame.front() + Point{size * 0.45, size * 1.25},
                                           size, 0xFFB03020, Face::Bold, Align::Left, shown.style.paper});
    }
    page.add(words);
    return page;
}

} // namespace

Box Tiling::window(std::pair<int, int> sheet) const {
    const Point low = corner + Point{sheet.second * step.x, sheet.first * step.y};
    return {low, low + size};
}

Tiling bestTiling(const LevelView& shown, Paper paper, Millimetres square, Millimetres overlap) {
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
    Box extent;
    for (const Region& region : ground)
        extent.add(bounds(region));
    const int offsets = ground.size() > 150 ? 3 : 9;
    std::optional<Tiling> best;
    for (const Paper& sheet : {paper, paper.turned()}) {
        Tiling tiling{sheet, square};
        tiling.size = Point{sheet.width.value - 2 * tileMargin, sheet.height.value - 2 * tileMargin} *
                      (1 / square.value);
        tiling.step = tiling.size - Point{overlap.value, overlap.value} * (1 / square.value);
        // The first offset centres the map on the smallest block of sheets that holds it.
        const auto lead = [&](double span, double size, double step, int index) {
            const double slack = std::max(0.0, std::ceil((span - size) / step)) * step + size - span;
            return std::fmod(slack / 2 + step * index / offsets, step);
        };
        for (int i = 0; i < offsets * offsets; ++i) {
            if (shown.progress)
                shown.progress(0);
            tiling.corner =
                extent.low - Point{lead(extent.width(), tiling.size.x, tiling.step.x, i % offsets),
                                   lead(extent.height(), tiling.size.y, tiling.step.y, i / offsets)};
            tiling.sheets = sheetsNeeded(tiling, ground, extent);
            if (!best || tiling.sheets.size() < best->sheets.size())
                best = tiling;
        }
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
                 {{drawing, tiling.window(sheet), area.low, tiling.square.value, shown.style.rock}}});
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
