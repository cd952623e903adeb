#pragma once

#include "core/map/map.h"
#include "core/render/paint.h"

#include <QRgb>

namespace pipdelve {

/// A file in resources/styles, with the GM's changes. Widths are in squares.
struct Style {
    QRgb paper = 0;
    QRgb rock = 0;
    QRgb floor = 0;
    QRgb ink = 0;
    QRgb shade = 0;
    QRgb gridColour = 0;
    QRgb water = 0;
    double wall = 0;
    double hatchLine = 0;
    double hatchDepth = 0;
    double gridLine = 0;
    bool hatching = false;
    bool shadow = false;
    bool stones = false;
    bool grid = false;
    /// The coats that go over the floor's colour, from the bottom up.
    std::map<Material, std::vector<Paint>> recipes;
    bool secretMarks = true; ///< without them, a secret door is drawn as wall

    /// Above 1, lines and hatching are coarser, to stay legible where a square is drawn very small.
    double weight = 1;

    /// The pen for symbols and doors.
    double detailLine() const { return 0.04 * weight; }
    bool isGrey() const;
    bool operator==(const Style&) const = default;
};

/// One thing about a style that the GM can change.
struct StyleField {
    QString name;
    QString title;
    std::variant<QRgb Style::*, double Style::*, bool Style::*> member;
    double lowest = 0;
    double highest = 0;
};

std::vector<StyleField> styleFields();
/// Names and titles, the default first.
std::vector<std::pair<QString, QString>> styleChoices();

/// Throws RequestError for an unknown name. A change that makes no sense is ignored.
Style styleNamed(const QString& name, const QJsonObject& changes = {});
Style styleOf(const Map& map);

} // namespace pipdelve
