#include "core/render/style.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>

namespace pipdelve {
namespace {

/// A colour, or an object with `colour`, `width`, `tile` and `lines`. None if it makes no sense.
std::optional<Paint> coatIn(const QJsonValue& coat) {
    const QColor colour((coat.isObject() ? coat["colour"] : coat).toString());
    if (!colour.isValid())
        return std::nullopt;
    if (!coat.isObject())
        return colour.rgba();
    constexpr double smallestTile = 0.5;
    constexpr double largestTile = 100;
    Pattern pattern{{coat["tile"][0].toDouble(), coat["tile"][1].toDouble()},
                    {},
                    std::clamp(coat["width"].toDouble(), 0.005, smallestTile),
                    colour.rgba()};
    try {
        for (const QJsonValue line : coat["lines"].toArray())
            pattern.lines.push_back(json::points(line));
    } catch (const json::Fault&) {
        return std::nullopt;
    }
    const bool sound = Box{{smallestTile, smallestTile}, {largestTile, largestTile}}.contains(pattern.tile) &&
                       Box{{}, pattern.tile}.contains(bounds(pattern.lines));
    return sound ? std::optional<Paint>(pattern) : std::nullopt;
}

void apply(Style& style, const QJsonObject& values) {
    for (const Material material : everyValue<Material>())
        if (const QJsonValue coats = values["materials"][nameOf(material)]; coats.isArray()) {
            std::vector<Paint>& recipe = style.recipes[material] = {};
            for (const QJsonValue coat : coats.toArray())
                if (const std::optional<Paint> paint = coatIn(coat))
                    recipe.push_back(*paint);
        }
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

bool Style::isGrey() const {
    return std::ranges::all_of(std::array{paper, rock, floor, ink, shade, gridColour, water}, qIsGray) &&
           std::ranges::all_of(recipes, [](const auto& recipe) {
               return std::ranges::all_of(recipe.second, pipdelve::isGrey);
           });
}

std::vector<StyleField> styleFields() {
    return {{"hatching", Text::tr("Hatching"), &Style::hatching},
            {"shadow", Text::tr("Inner shadow"), &Style::shadow},
            {"stones", Text::tr("Loose stones"), &Style::stones},
            {"grid", Text::tr("Grid"), &Style::grid},
            {"wall", Text::tr("Wall weight"), &Style::wall, 0.02, 0.3},
            {"hatchLine", Text::tr("Hatch weight"), &Style::hatchLine, 0.01, 0.08},
            {"hatchDepth", Text::tr("Hatch depth"), &Style::hatchDepth, 0.4, 2},
            {"gridLine", Text::tr("Grid weight"), &Style::gridLine, 0.005, 0.08},
            {"ink", Text::tr("Ink"), &Style::ink},
            {"paper", Text::tr("Paper"), &Style::paper},
            {"rock", Text::tr("Rock"), &Style::rock},
            {"floor", Text::tr("Floor"), &Style::floor},
            {"shade", Text::tr("Shade"), &Style::shade},
            {"water", Text::tr("Water"), &Style::water},
            {"gridColour", Text::tr("Grid lines"), &Style::gridColour}};
}

std::vector<std::pair<QString, QString>> styleChoices() {
    return {{"ink", Text::tr("Ink")},
            {"blue", Text::tr("Old-school blue")},
            {"plain", Text::tr("Plain")},
            {"parchment", Text::tr("Parchment")}};
}

Style styleNamed(const QString& name, const QJsonObject& changes) {
    const QStringList names = resourceNames("styles");
    if (!names.contains(name))
        throw RequestError(
            Text::tr("There is no style “%1”. The styles are %2.").arg(excerpt(name), names.join(", ")));
    Style style;
    apply(style, QJsonDocument::fromJson(resource("styles/" + name + ".json")).object());
    apply(style, changes);
    return style;
}

Style styleOf(const Map& map) {
    return styleNamed(map.settings().style, map.settings().styleChanges);
}

} // namespace pipdelve
