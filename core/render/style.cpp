#include "core/render/style.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QColor>
#include <QJsonDocument>

namespace pipdelve {
namespace {

void apply(Style& style, const QJsonObject& values) {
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
    return std::ranges::all_of(std::array{paper, rock, floor, ink, shade, gridColour, water}, qIsGray);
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
