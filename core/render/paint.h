#pragma once

#include "core/geometry/shapes.h"

#include <QRgb>

#include <functional>
#include <memory>
#include <variant>

namespace pipdelve {

/// One small mark of a pattern. It may hang over the edge of its tile.
struct Motif {
    std::vector<Polyline> lines;
    double width = 0;    ///< 0 for shapes that are filled
    double strength = 1; ///< the share of the pattern's colour that it gets; below 0, of the pattern's light
    Box box;
};

/// Marks that repeat in square tiles. It is tied to the map, so that floors painted apart meet without a
/// seam.
struct Pattern {
    double tile = 1;
    std::shared_ptr<const std::vector<Motif>> motifs;
    QRgb colour = 0;
    QRgb light = 0;
    Transform placing; ///< of the first tile

    QRgb colourOf(const Motif& motif) const;
    /// Calls `visit(motif, shift)` for each copy that shows within a box, given in the tile's units.
    void eachMotif(const Box& box, const std::function<void(const Motif&, Point)>& visit) const;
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

/// The colour with its opacity multiplied.
QRgb faded(QRgb colour, double share);
QRgb mixed(QRgb from, QRgb to, double share);

} // namespace pipdelve
