#pragma once

#include "core/geometry/shapes.h"

#include <QRgb>

#include <variant>

namespace pipdelve {

/// Lines that repeat in tiles. It is tied to the map, so that floors painted apart meet without a seam.
struct Pattern {
    Point tile{1, 1};
    std::vector<Polyline> lines; ///< within the tile
    double width = 0;
    QRgb colour = 0;
    Transform placing; ///< of the first tile
    bool operator==(const Pattern&) const = default;
};

struct Gradient {
    enum class Shape { Linear, Radial };

    Shape shape = Shape::Linear;
    Point from;                                 ///< or the centre
    Point to;                                   ///< or a point on the rim
    std::vector<std::pair<double, QRgb>> stops; ///< by their share of the way, rising
    bool operator==(const Gradient&) const = default;
};

/// A colour may be see-through. Only the painter and the SVG writer interpret paint.
using Paint = std::variant<QRgb, Pattern, Gradient>;

Paint transformed(Paint paint, const Transform& transform);
bool isGrey(const Paint& paint);

} // namespace pipdelve
