#include "core/pages/surround.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/manuscript/manuscript.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/pages/legend.h"
#include "core/pages/typesetting.h"
#include "core/render/lettering.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

constexpr double smallText = 2.9;

constexpr double padding = 2.4;

/// It hides what bleeds under it. Where the ground is not the paper, it is a card with a rule round it.
Plate plateOf(const Drawing& marks, Point size, const Style& style) {
    Plate plate{{}, size + Point{2 * padding, 2 * padding}};
    const Box card{{}, plate.size};
    plate.marks.add(Layer::Rock, Fill{{rectangle(card)}, style.paper});
    if (style.rock != style.paper)
        plate.marks.add(Layer::Rock,
                        Stroke{{unrolled(rectangle(card.grown(-0.8)))}, 0.2, style.ink, Nib::Square});
    plate.marks.add(marks, Transform::moving({padding, padding}), Layer::Labels);
    return plate;
}

Plate titlePlate(const QStringList& lines, double size, const LevelView& shown, double most) {
    constexpr double subtitleSize = 4.4;
    const QRgb ink = shown.style.ink;
    const QString subtitle = wrapped(shown.subtitle.simplified(), Face::Italic, most / subtitleSize).value(0);
    double width = std::max(20.0, widthOf(subtitle, Face::Italic) * subtitleSize);
    for (const QString& line : lines)
        width = std::max(width, widthOf(line, Face::Bold) * size + 2);
    Drawing marks;
    double y = 0;
    for (const QString& line : lines) {
        marks.add(Layer::Labels,
                  Lettering{line, {width / 2, y + size * 0.85}, size, ink, Face::Bold, Align::Centre});
        y += size * 1.15;
    }
    if (!subtitle.isEmpty()) {
        marks.add(Layer::Labels,
                  Lettering{subtitle, {width / 2, y + 4}, subtitleSize, ink, Face::Italic, Align::Centre});
        y += 5.6;
    }
    const Point middle{width / 2, y + 1.2};
    for (const double side : {-1.0, 1.0})
        marks.add(Layer::Symbols,
                  Fill{{{middle + Point{side * 2.2, -0.22}, middle + Point{side * width * 0.42, 0},
                         middle + Point{side * 2.2, 0.22}}},
                       ink});
    marks.add(Layer::Symbols, Fill{{ellipse(middle, 1.2, 0.8, 4)}, ink});
    return plateOf(marks, {width, y + 2.4}, shown.style);
}

void drawScale(Drawing& marks, const LevelView& shown, double room, Millimetres square) {
    const QRgb ink = shown.style.ink;
    // In the wilderness the bar counts hexes.
    const bool overland = isWilderness(shown.map, shown.level);
    if (overland)
        square.value *= HexGrid::across;
    const auto lengthOf = [&](int count) {
        return overland ? milesText(shown.map, shown.level, count) : lengthText(shown.map.settings(), count);
    };

    int squares = 1;
    for (const int round : {2, 4, 5, 10, 20, 40, 50, 100, 200, 400, 1000, 2000, 10000})
        if (round * square.value <= room)
            squares = round;
    const int parts = squares <= 5 ? squares : (squares % 5 == 0 && squares % 20 != 0 ? 5 : 4);
    const double part = squares * square.value / parts;
    // One cell that is longer than the room has no bar.
    const bool barred = squares * square.value <= room;
    for (int i = 0; barred && i < parts; ++i)
        marks.addOutlined(Layer::Symbols, {rectangle({{i * part, 6.2}, {(i + 1) * part, 7.6}})},
                          i % 2 == 0 ? ink : shown.style.paper, 0.22, ink);
    if (barred) {
        marks.add(Layer::Labels, Lettering{"0", {0, 5}, smallText, ink});
        marks.add(
            Layer::Labels,
            Lettering{lengthOf(squares), {parts * part, 5}, smallText, ink, Face::Regular, Align::Right});
    }
    marks.add(Layer::Labels,
              Lettering{(overland ? Text::tr("1 hex = %1") : Text::tr("1 square = %1")).arg(lengthOf(1)),
                        {0, 11.4},
                        smallText,
                        ink,
                        Face::Italic});
}

void drawNorth(Drawing& marks, const LevelView& shown, Point centre) {
    const QRgb ink = shown.style.ink;
    marks.add(Layer::Symbols, Stroke{{unrolled(ellipse(centre, 3.1, 3.1, 48))}, 0.2, ink});
    for (const Point way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}})
        for (const double side : {-1.0, 1.0}) {
            const Ring blade{centre, centre + way * (way.y < 0 ? 5.6 : 4.2),
                             centre + (way + rightOf(way) * side) * 0.95};
            marks.addOutlined(Layer::Symbols, {blade}, side > 0 ? ink : shown.style.paper, 0.16, ink);
        }
    marks.add(Layer::Labels,
              Lettering{Text::tr("N", "north"), centre - Point{0, 6.3}, 3.6, ink, Face::Bold, Align::Centre});
}

} // namespace

std::vector<Plate> titlePlates(const LevelView& shown, double width) {
    constexpr qsizetype mostLines = 4;
    const QString title = shown.title.simplified();
    if (title.isEmpty() && shown.subtitle.isEmpty())
        return {};
    const double most = width - 2 * padding - 2;
    const double whole = widthOf(title, Face::Bold);
    const double size = whole * 8 <= most ? 8 : 5.5;
    double longestWord = 0;
    for (const QString& word : title.split(' '))
        longestWord = std::max(longestWord, widthOf(word, Face::Bold) + 0.1);
    std::vector<Plate> plates;
    qsizetype count = -1;
    for (const double share : {1.1, 0.66, 0.45}) {
        const double measure = std::min(most / size, std::max(whole * share, longestWord));
        const QStringList lines = title.isEmpty() ? QStringList() : wrapped(title, Face::Bold, measure);
        if (lines.size() > count && (plates.empty() || lines.size() < mostLines))
            plates.push_back(titlePlate(lines.mid(0, mostLines), size, shown, most));
        count = lines.size();
    }
    return plates;
}

std::vector<Plate> legendPlates(const LevelView& shown, double width) {
    constexpr double icon = 4.2;
    constexpr double row = 5.2;
    constexpr double gap = 3;
    const std::vector<Convention> items = legendOf(shown);
    std::vector<Plate> plates;
    std::size_t before = 0;
    for (const std::size_t columns : {1, 2, 3, 4, 6}) {
        const std::size_t rows = (items.size() + columns - 1) / columns;
        if (rows == std::exchange(before, rows))
            continue;
        Drawing marks;
        double left = 0;
        double right = 0;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (i > 0 && i % rows == 0)
                left = right + gap;
            const Point at{left + icon * 0.6, (static_cast<double>(i % rows) + 0.5) * row};
            const Point text = at + Point{icon * 0.6 + 1.4, 0};
            marks.add(items[i].art, Transform::placing(at, {1, 0}, icon), Layer::Symbols);
            marks.add(Layer::Labels,
                      Lettering{items[i].title, baselineFor(text, smallText), smallText, shown.style.ink});
            right = std::max(right, text.x + widthOf(items[i].title, Face::Regular) * smallText);
        }
        if (plates.empty() || right + 2 * padding <= width)
            plates.push_back(plateOf(marks, {right, static_cast<double>(rows) * row}, shown.style));
    }
    return plates;
}

Plate bearingsPlate(const LevelView& shown, Millimetres square) {
    constexpr Point size{45, 14};
    Drawing marks;
    Drawing scale;
    // A framed sea has its own compass.
    const bool north = !shown.style.frame || std::ranges::none_of(shown.map.all<Hex>(), [](const Hex& hex) {
        return hex.terrain.water == Water::Sea;
    });
    drawScale(scale, shown, size.x - (north ? 12 : 0), square);
    marks.add(scale, Transform::moving({0, 1.4}), Layer::Labels);
    if (north)
        drawNorth(marks, shown, {size.x - 4.6, 9.4});
    return plateOf(marks, size, shown.style);
}

Plate headpieceOf(const LevelView& shown, const QString& title, const QString& subtitle, double width) {
    constexpr double emblem = 17;
    LevelView named = shown;
    std::tie(named.title, named.subtitle) = std::tie(title, subtitle);
    const std::vector<Plate> plates = titlePlates(named, width);
    const Adventure* story = subtitle.isEmpty() ? nullptr : adventureOn(shown.map, shown.level);
    if (plates.empty() || !story || !resourceNames("emblems").contains(story->factions.front().kind))
        return plates.empty() ? Plate() : plates.front();
    Plate plate{{}, plates.front().size + Point{0, emblem}};
    plate.marks.add(plates.front().marks, Point{0, emblem});
    plate.marks.add(artOf("emblems/" + story->factions.front().kind,
                          {shown.style.ink, shown.style.shade, shown.style.paper}),
                    Transform::placing({plate.size.x / 2, emblem / 2}, {1, 0}, emblem), Layer::Symbols);
    return plate;
}

Plate mastheadOf(const LevelView& shown, double width) {
    const QRgb ink = shown.style.ink;
    const QString title = shown.title.simplified();
    const double size = std::clamp(width / std::max(1.0, widthOf(title, Face::Bold)) * 0.98, 4.5, 8.0);
    Slugs lines =
        setWords({{title, true}}, {.size = size, .leading = 1, .colour = ink, .align = Align::Centre}, width);
    if (const QString line = joined({shown.subtitle.simplified(), billingOf(shown.map, shown.level)}, " · ");
        !line.isEmpty())
        append(lines,
               setWords({{line, false, true}}, {.size = 3.2, .colour = ink, .align = Align::Centre}, width),
               0);
    return {stacked(lines), {width, heightOf(lines)}};
}

Plate legendStripOf(const LevelView& shown, double width) {
    constexpr double icon = 3.4;
    constexpr double row = 4.2;
    std::vector<Convention> items = legendOf(shown);
    items.push_back({isWilderness(shown.map, shown.level)
                         ? Text::tr("1 hex = %1").arg(milesText(shown.map, shown.level, 1))
                         : Text::tr("1 square = %1").arg(lengthText(shown.map.settings(), 1))});
    items.push_back({Text::tr("North is up")});
    Plate plate{{}, {width, 0}};
    Drawing line;
    double left = 0;
    const auto closeLine = [&] {
        plate.marks.add(std::exchange(line, {}),
                        Point{(width - std::exchange(left, 0) + icon) / 2, plate.size.y});
        plate.size.y += row;
    };
    for (const auto& [title, art] : items) {
        const double lead = art.box().empty() ? 0 : icon * 1.4;
        const double needed = lead + widthOf(title, Face::Regular) * smallText;
        if (left > 0 && left + needed > width)
            closeLine();
        line.add(art, Transform::placing({left + icon * 0.6, row / 2}, {1, 0}, icon), Layer::Symbols);
        line.add(Layer::Labels, Lettering{title, baselineFor({left + lead, row / 2}, smallText), smallText,
                                          shown.style.ink});
        left += needed + icon;
    }
    closeLine();
    return plate;
}

Drawing frameRound(const Box& area, const Style& style) {
    Drawing marks;
    marks.add(Layer::Walls, Stroke{{unrolled(rectangle(area.grown(1.2)))}, 0.7, style.ink, Nib::Square});
    marks.add(Layer::Walls, Stroke{{unrolled(rectangle(area))}, 0.2, style.ink, Nib::Square});
    return marks;
}

} // namespace pipdelve
