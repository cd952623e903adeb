#include "core/pages/surround.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/render/dungeon/door_art.h"
#include "core/render/feature_art.h"
#include "core/render/land/land_art.h"
#include "core/render/lettering.h"

#include <QJsonArray>

namespace pipdelve {
namespace {

constexpr double smallText = 2.9;

/// Each is drawn in about one square round the origin.
std::map<QString, Drawing> legendOf(const LevelView& shown) {
    std::map<QString, Drawing> items = landLegend(shown.map, shown.level, shown.style);
    const auto addDoor = [&](const std::optional<Door>& door) {
        if (!door)
            return;
        const Door plain = door->secret ? Door{DoorType::Closed, true} : Door{door->type};
        items.try_emplace(capitalised(titleOf(plain)), doorArt(plain, {-0.55, 0}, {0.55, 0}, shown.style));
        if (const Door trapped{DoorType::Closed, false, true}; door->trapped)
            items.try_emplace(capitalised(titleOf(trapped)),
                              doorArt(trapped, {-0.55, 0.2}, {0.55, 0.2}, shown.style));
    };
    for (const Space* space : shown.map.on<Space>(shown.level)) {
        if (space->key && space->origin.blocks.lettered)
            for (const Arena arena : space->origin.blocks.arenas) {
                if (const auto [item, fresh] = items.try_emplace(Text::tr("Arena: %1").arg(titleOf(arena)));
                    fresh)
                    item->second.add(Layer::Labels, Lettering{nameOf(arena).left(1).toUpper(),
                                                              {0, 0.25},
                                                              0.8,
                                                              shown.style.ink,
                                                              Face::Italic,
                                                              Align::Centre});
            }
        if (space->secret)
            addDoor(Door{.secret = true});
        for (const Link& link : shown.map.of<Link>(space->id))
            addDoor(link.door);
        for (const Exit& exit : shown.map.of<Exit>(space->id))
            addDoor(exit.door);
    }
    for (const Feature* feature : shown.map.on<Feature>(shown.level)) {
        if (items.contains(titleOf(feature->form)))
            continue;
        std::optional<Form> sample;
        if (const SymbolEntry* entry = feature->symbol() ? findSymbol(feature->symbol()->name) : nullptr)
            sample = Symbol{entry->name, {}, {1, 0}, 1 / std::max(entry->size.x, entry->size.y)};
        if (const auto* patch = std::get_if<Patch>(&feature->form))
            sample = Patch{patch->kind, {ellipse({}, 0.6, 0.45, 20)}};
        if (const auto* barrier = std::get_if<Barrier>(&feature->form);
            barrier && barrier->kind != BarrierKind::Wall)
            sample = Barrier{barrier->kind, {{-0.55, -0.15}, {0.55, -0.15}}};
        if (sample)
            items[titleOf(*sample)] = featureArt(*sample, {}, shown.style);
    }
    return items;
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
    const double longest = std::min(room, 55.0);
    int squares = 1;
    for (const int round : {2, 4, 5, 10, 20, 40, 50, 100, 200, 400, 1000, 2000, 10000})
        if (round * square.value <= longest)
            squares = round;
    const int parts = squares <= 5 ? squares : (squares % 5 == 0 && squares % 20 != 0 ? 5 : 4);
    const double part = squares * square.value / parts;
    for (int i = 0; i < parts; ++i)
        marks.addOutlined(Layer::Symbols, {rectangle({{i * part, 6.2}, {(i + 1) * part, 7.6}})},
                          i % 2 == 0 ? ink : shown.style.paper, 0.22, ink);
    marks.add(Layer::Labels, Lettering{"0", {0, 5}, smallText, ink});
    marks.add(Layer::Labels,
              Lettering{lengthOf(squares), {parts * part, 5}, smallText, ink, Face::Regular, Align::Right});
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

Strip titleStrip(const LevelView& shown, double width) {
    Strip strip;
    const QRgb ink = shown.style.ink;
    const QString title = shown.title.simplified();
    const double size = widthOf(title, Face::Bold) * 8.5 <= width ? 8.5 : 5.5;
    for (const QString& line :
         title.isEmpty() ? QStringList() : wrapped(title, Face::Bold, width / size).mid(0, 4)) {
        strip.marks.add(
            Layer::Labels,
            Lettering{line, {width / 2, strip.height + size * 0.9}, size, ink, Face::Bold, Align::Centre});
        strip.height += size * 1.2;
    }
    if (!shown.subtitle.isEmpty()) {
        const QString line = wrapped(shown.subtitle.simplified(), Face::Italic, width / 4.4).value(0);
        strip.marks.add(
            Layer::Labels,
            Lettering{line, {width / 2, strip.height + 4.2}, 4.4, ink, Face::Italic, Align::Centre});
        strip.height += 6;
    }
    const Point middle{width / 2, strip.height + 1.6};
    for (const double side : {-1.0, 1.0})
        strip.marks.add(Layer::Symbols, Fill{{{middle + Point{side * 2.2, -0.22},
                                               middle + Point{side * std::min(34.0, width / 3), 0},
                                               middle + Point{side * 2.2, 0.22}}},
                                             ink});
    strip.marks.add(Layer::Symbols, Fill{{ellipse(middle, 1.2, 0.8, 4)}, ink});
    strip.height += 5.5;
    return strip;
}

Strip footStrip(const LevelView& shown, double width, Millimetres square) {
    Strip strip{.height = 15};
    drawScale(strip.marks, shown, width - 20, square);
    drawNorth(strip.marks, shown, {width - 5, 10.2});

    constexpr double icon = 4.6;
    constexpr double row = 5.6;
    constexpr double scaleRoom = 62;
    const auto items = legendOf(shown);
    double widest = 0;
    for (const auto& [title, art] : items)
        widest = std::max(widest, widthOf(title, Face::Regular) * smallText + icon + 5);
    // Between the scale bar and the arrow if it fits there in two rows; else under them.
    const auto count = static_cast<int>(items.size());
    const bool beside = count > 0 && static_cast<int>((width - scaleRoom - 14) / widest) * 2 >= count;
    const Point corner = beside ? Point{scaleRoom, 3} : Point{0, strip.height + 1};
    const int columns =
        count == 0 ? 1 : std::max(1, static_cast<int>((beside ? width - scaleRoom - 14 : width) / widest));
    const int rows = (count + columns - 1) / columns;
    int index = 0;
    for (const auto& [title, art] : items) {
        const int column = index / rows;
        const Point at = corner + Point{column * (beside ? widest : width / columns) + icon / 2,
                                        (index % rows + 0.5) * row};
        strip.marks.add(art, Transform::placing(at, {1, 0}, icon), Layer::Symbols);
        strip.marks.add(Layer::Labels, Lettering{title, baselineFor(at + Point{icon / 2 + 1.6, 0}, smallText),
                                                 smallText, shown.style.ink});
        ++index;
    }
    if (count > 0)
        strip.height = std::max(strip.height, corner.y + rows * row);
    return strip;
}

} // namespace pipdelve
