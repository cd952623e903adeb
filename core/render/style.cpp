#include "core/render/style.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>

namespace pipdelve {
namespace {

/// Each is a colour, or an object with `texture`, `colour`, `light` and `size`.
std::vector<Coat> coatsIn(const QJsonArray& list) {
    constexpr std::size_t mostCoats = 8;
    std::vector<Coat> coats;
    for (const QJsonValue coat : list) {
        const QColor colour((coat.isObject() ? coat["colour"] : coat).toString());
        const QColor light(coat["light"].toString());
        const std::optional<Texture> texture = named<Texture>(coat["texture"].toString());
        if (colour.isValid() && texture.has_value() == coat.isObject() && coats.size() < mostCoats)
            coats.push_back({colour.rgba(), texture, light.isValid() ? light.rgba() : 0,
                             std::clamp(coat["size"].toDouble(1), 0.5, 8.0)});
    }
    return coats;
}

std::vector<Paint> paintsOf(const std::vector<Coat>& coats, bool textured) {
    std::vector<Paint> paints;
    for (const Coat& coat : coats)
        if (!coat.texture)
            paints.emplace_back(coat.colour);
        else if (textured)
            paints.emplace_back(patternOf(*coat.texture, coat.colour, coat.light, coat.size));
    return paints;
}

bool areGrey(const std::vector<Coat>& coats) {
    return std::ranges::all_of(coats,
                               [](const Coat& coat) { return qIsGray(coat.colour) && qIsGray(coat.light); });
}

QString styleNames(const OwnStyles& own) {
    QStringList names = resourceNames("styles");
    for (const auto& [name, style] : own)
        names << excerpt(name);
    return names.join(", ");
}

void apply(Style& style, const QJsonObject& values) {
    for (const Material material : everyValue<Material>())
        if (const QJsonValue coats = values["materials"][nameOf(material)]; coats.isArray())
            style.recipes[material] = coatsIn(coats.toArray());
    if (values["grain"].isArray())
        style.grain = coatsIn(values["grain"].toArray());
    for (const StyleField& field : styleFields()) {
        const QJsonValue value = values[field.name];
        if (const auto* colour = std::get_if<QRgb Style::*>(&field.member)) {
            if (const QColor given(value.toString()); given.isValid())
                style.** colour = given.rgb();
        } else if (const auto* number = std::get_if<double Style::*>(&field.member)) {
            style.** number = std::clamp(value.toDouble(style.**number), field.lowest, field.highest);
        } else {
            bool& flag = style.*std::get<bool Style::*>(field.member);
            flag = value.toBool(flag);
        }
    }
}

} // namespace

std::vector<Paint> Style::coatsOf(Material material) const {
    return recipes.contains(material) ? paintsOf(recipes.at(material), showsDetail()) : std::vector<Paint>();
}

std::vector<Paint> Style::ground() const {
    std::vector<Paint> coats = paintsOf(grain, showsDetail());
    coats.insert(coats.begin(), rock);
    return coats;
}

bool Style::isGrey() const {
    return !coloured && areGrey(grain) &&
           std::ranges::all_of(std::array{paper, rock, tint, floor, ink, shade, gridColour, water},
                               qIsGray) &&
           std::ranges::all_of(recipes, [](const auto& recipe) { return areGrey(recipe.second); });
}

std::vector<StyleField> styleFields() {
    return {{"hatching", Text::tr("Hatching"), &Style::hatching},
            {"shadow", Text::tr("Inner shadow"), &Style::shadow},
            {"stones", Text::tr("Loose stones"), &Style::stones},
            {"grid", Text::tr("Grid"), &Style::grid},
            {"byHand", Text::tr("Hand-drawn line"), &Style::byHand},
            {"coloured", Text::tr("Colours and light"), &Style::coloured},
            {"wall", Text::tr("Wall weight"), &Style::wall, 0.02, 0.3},
            {"hatchLine", Text::tr("Hatch weight"), &Style::hatchLine, 0.01, 0.08},
            {"hatchDepth", Text::tr("Hatch depth"), &Style::hatchDepth, 0.4, 2},
            {"gridLine", Text::tr("Grid weight"), &Style::gridLine, 0.005, 0.08},
            {"ink", Text::tr("Ink"), &Style::ink},
            {"paper", Text::tr("Paper"), &Style::paper},
            {"rock", Text::tr("Rock"), &Style::rock},
            {"tint", Text::tr("Rock by the walls"), &Style::tint},
            {"floor", Text::tr("Floor"), &Style::floor},
            {"shade", Text::tr("Shade"), &Style::shade},
            {"water", Text::tr("Water"), &Style::water},
            {"gridColour", Text::tr("Grid lines"), &Style::gridColour}};
}

std::vector<std::pair<QString, QString>> styleChoices(const OwnStyles& own) {
    std::vector<std::pair<QString, QString>> choices{{"ink", Text::tr("Ink")},
                                                     {"blue", Text::tr("Old-school blue")},
                                                     {"plain", Text::tr("Plain")},
                                                     {"parchment", Text::tr("Parchment")},
                                                     {"colour", Text::tr("Colour")}};
    for (const auto& [name, style] : own)
        choices.emplace_back(name, name);
    return choices;
}

OwnStyle styleChosen(const QString& name, const OwnStyles& own) {
    if (resourceNames("styles").contains(name.toLower()))
        return {name.toLower()};
    for (const auto& [each, style] : own)
        if (each.compare(name, Qt::CaseInsensitive) == 0)
            return style;
    throw RequestError(
        Text::tr("There is no style “%1”. The styles are %2.").arg(excerpt(name), styleNames(own)));
}

Style styleNamed(const QString& name, const QJsonObject& changes) {
    const QString file = "styles/" + styleChosen(name, {}).base + ".json";
    Style style;
    apply(style, QJsonDocument::fromJson(resource(file)).object());
    const Style plain = style;
    apply(style, changes);
    // A map from release 1 may change the rock, and knows of no tint.
    if (!changes.contains("tint") && style.rock != plain.rock)
        style.tint = plain.tint == plain.rock ? style.rock : mixed(style.rock, style.ink, 0.15);
    return style;
}

Style styleOf(const Map& map) {
    return styleNamed(map.settings().style, map.settings().styleChanges);
}

Style outOfDoors(Style style, Standing standing) {
    if (standing == Standing::Rock || !style.coloured || !style.recipes.contains(Material::Grass))
        return style;
    style.grain = style.recipes.at(Material::Grass);
    std::erase_if(style.grain, [](const Coat& coat) { return coat.texture != Texture::Mottle; });
    style.rock = mixed(style.recipes.at(Material::Grass).front().colour, hues::night, 0.5);
    return style;
}

} // namespace pipdelve
