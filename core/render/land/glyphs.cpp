#include "core/render/land/glyphs.h"

#include "core/base/files.h"
#include "core/map/symbols.h"
#include "core/render/symbol_art.h"

namespace pipdelve {
namespace {

struct Variant {
    QString file;
    Point size;
};

const std::vector<Variant>& variantsOf(const QString& kind) {
    static const std::map<QString, std::vector<Variant>> all = [] {
        std::map<QString, std::vector<Variant>> found;
        for (const QString& name : resourceNames("terrain"))
            found[name.section('-', 0, 0)].push_back(
                {"terrain/" + name, describeSymbol(name, resource("terrain/" + name + ".svg")).size});
        return found;
    }();
    return all.at(kind);
}

/// The outlines of peaks and hills are filled shapes.
Drawing withoutHatching(const Drawing& art) {
    Drawing plain;
    for (const auto& item : art.layer(Layer::Symbols))
        if (std::holds_alternative<Fill>(item->mark))
            plain.add(Layer::Symbols, item->mark);
    return plain;
}

Palette paletteOf(const QString& kind, const Style& style, const LandColours& colours) {
    const bool needles = kind == "pine" || kind == "spire";
    if (needles || kind == "tree" || kind == "crown" || kind == "palm" || kind == "thorn" ||
        kind == "scrub") {
        const QRgb body = needles ? colours.needles : colours.leaves;
        return {style.ink,
                style.shade == style.floor ? body : mixed(body, style.ink, style.coloured ? 0.36 : 0.38),
                body};
    }
    if (!style.coloured)
        return {style.ink, style.shade == style.floor ? style.floor : mixed(style.shade, style.ink, 0.06),
                style.floor};
    const std::map<QString, QRgb> grounds{{"dune", colours.sand},
                                          {"drift", colours.snow},
                                          {"peak", mixed(colours.high, hues::white, 0.38)},
                                          {"fell", mixed(colours.high, hues::white, 0.2)}};
    const QRgb body = grounds.contains(kind) ? grounds.at(kind) : colours.high;
    return {kind == "wave" ? mixed(colours.water, hues::white, 0.55) : style.ink,
            mixed(body, 0xFF3A3040, 0.33), body};
}

} // namespace

LandColours::LandColours(const Style& style)
    : ground(style.hue(0xFFCDD29A)), high(style.hue(0xFFC9BE92)), wet(style.hue(0xFFB9CA9E)),
      sand(style.hue(0xFFE8D6A4)), snow(style.hue(0xFFF1F4F3)), crops(style.hue(0xFFE0CF82)),
      // In one ink only water is tinted, so that no wood is taken for a lake.
      leaves(style.coloured ? 0xFF8AAC60 : mixed(style.floor, style.shade, qIsGray(style.floor) ? 0 : 0.7)),
      needles(style.coloured ? 0xFF749E64 : leaves),
      water(style.coloured ? mixed(style.water, 0xFFA9C6DC, 0.55)
                           : (qIsGray(style.water) ? mixed(style.water, style.floor, 0.1) : style.water)),
      shallows(style.coloured ? mixed(water, 0xFFE4F2EC, 0.45) : water),
      road(style.coloured ? 0xFF8A2E1C : style.ink), halo(style.coloured ? 0xFFF6F0D8 : style.floor) {}

/// Its lines keep about one width at any size.
std::shared_ptr<const Drawing> Glyphs::kept(const QString& name, double scale,
                                            const std::function<Drawing(double)>& make) {
    const long step = std::lround(2 * std::log2(scale));
    const std::scoped_lock guard(m_lock);
    auto& drawing = m_kept[{name, step}];
    if (!drawing)
        drawing = std::make_shared<const Drawing>(
            make(std::sqrt(m_style.weight / std::exp2(static_cast<double>(step) / 2))));
    return drawing;
}

Stamp Glyphs::terrain(const QString& kind, Stream variant, Point foot, double width) {
    const std::vector<Variant>& variants = variantsOf(kind);
    const Variant& own = variants[variant.key % variants.size()];
    const double scale = width / own.size.x;
    return {kept(own.file, scale,
                 [&](double weight) {
                     const Drawing art = artOf(own.file, paletteOf(kind, m_style, m_colours), weight * 0.76);
                     return isFromFarOff(m_style) && own.size.x > 2.5 ? withoutHatching(art) : art;
                 }),
            Transform::placing(foot - Point{0, own.size.y * scale / 2}, {1, 0}, scale)};
}

Stamp Glyphs::symbol(const Symbol& symbol, Stream variant) {
    const SymbolEntry& entry = *findSymbol(symbol.name);
    const QString file = entry.forms.at(static_cast<qsizetype>(variant.key % entry.forms.size()));
    const Palette palette{m_style.ink,
                          !entry.site ? m_colours.water : (m_style.coloured ? hues::stone : m_style.shade),
                          m_colours.halo, m_style.coloured};
    return {kept(file, symbol.size, [&](double weight) { return artOf(file, palette, weight * 0.85); }),
            Transform::placing(symbol.at, unit(symbol.way), symbol.size)};
}

Stamp Glyphs::field(Stream variant, Point at, Point way, double width) {
    const auto crop = static_cast<int>(variant.key % 3);
    const auto make = [&](double weight) {
        const double half = 0.3 + 0.05 * crop;
        Drawing art;
        if (m_style.coloured)
            art.add(Layer::Symbols, Fill{{rectangle(Box{{-0.5, -half}, {0.5, half}}.grown(0.04))},
                                         mixed(m_colours.crops, crop == 0 ? 0xFFB08A50 : m_colours.leaves,
                                               0.2 * (2 - crop))});
        Stroke furrows{{}, 0.02 * weight, mixed(m_style.ink, m_colours.crops, 0.3)};
        for (int furrow = 0; furrow < 5; ++furrow) {
            const double y = half * (furrow / 2.0 - 1);
            const double ragged = 0.04 * ((furrow + crop) % 3);
            furrows.lines.push_back({{ragged - 0.5, y}, {0.5 - ragged, y}});
        }
        art.add(Layer::Symbols, furrows);
        return art;
    };
    return {kept(QString("field %1").arg(crop), 1, make), Transform::placing(at, way, width)};
}

} // namespace pipdelve
