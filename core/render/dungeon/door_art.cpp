#include "core/render/dungeon/door_art.h"

#include "core/render/dungeon/wall_art.h"

namespace pipdelve {
namespace {

constexpr double thickness = 0.15; // half of it

/// Draws about the origin, with the wall along x.
struct DoorPen {
    const Style& style;
    double half; ///< of the leaf, or of both
    std::optional<int> leaves;
    Drawing art;

    void lines(const std::vector<Polyline>& all, double heavier = 1) {
        art.add(Layer::Doors, Stroke{all, style.detailLine() * 1.2 * heavier, style.ink});
    }
    void shape(const Ring& ring, bool solid = false, QRgb fill = hues::wood) {
        art.addOutlined(Layer::Doors, {ring},
                        solid ? (style.coloured ? hues::iron : style.ink) : style.hue(fill),
                        style.detailLine() * (style.coloured ? 0.8 : 1.2), style.ink);
    }
    void leaf(bool solid = false) {
        shape(rectangle({{-half, -thickness}, {half, thickness}}), solid);
        if (style.coloured)
            art.add(Layer::Doors, Stroke{{{{-half, -0.05}, {half, -0.05}}, {{-half, 0.05}, {half, 0.05}}},
                                         0.016,
                                         faded(style.ink, 0.5),
                                         Nib::Flat});
        if (leaves == 2) {
            art.add(Layer::Doors, Stroke{{{{0, -thickness}, {0, thickness}}},
                                         style.detailLine() * 1.3,
                                         solid && !style.coloured ? style.floor : style.ink});
            for (const double side : {-0.17, 0.17})
                shape(circle({side, 0}, 0.025), true);
        } else if (!leaves && half > 0.55 && !solid) {
            lines({{{0, -thickness}, {0, thickness}}});
        }
    }
    void posts() {
        for (const double side : {-1.0, 1.0})
            shape(rectangle(Box::around({side * (half + 0.05), 0}, 0.085)), true);
    }
    void swungLeaf(bool jammed) {
        posts();
        for (const double side : leaves == 2 ? std::vector{-1.0, 1.0} : std::vector{-1.0}) {
            const Point hinge{side * half, 0};
            const double span = leaves ? half * 2 / *leaves : std::min(half * 2, 0.7);
            shape(band(hinge, hinge + heading(90 + 35 * side) * span, 0.15), jammed);
        }
    }
    void secretMark() {
        Polyline s;
        for (int degrees = -30; degrees >= -270; degrees -= 30)
            s.push_back(Point{0, -0.17} + heading(degrees) * 0.17);
        for (int degrees = -60; degrees <= 150; degrees += 30)
            s.push_back(Point{0, 0.17} + heading(degrees) * 0.17);
        s = transformed(s, Transform::stretching({}, 1.35, 0.92));
        // The halo clears the hatching, and lies under the wall, which stays unbroken.
        art.add(style.coloured ? Layer::Doors : Layer::Symbols, Stroke{{s}, 0.24, style.halo()});
        lines({s}, 1.15);
    }

    void draw(DoorType type) {
        switch (type) {
        case DoorType::Doorway:
            return posts();
        case DoorType::Open:
            return swungLeaf(false);
        case DoorType::JammedOpen:
            return swungLeaf(true);
        case DoorType::Closed:
            return leaf();
        case DoorType::Heavy:
            return leaf(true);
        case DoorType::JammedClosed:
            leaf();
            return lines({{{-half, -thickness}, {half, thickness}}, {{-half, thickness}, {half, -thickness}}},
                         0.8);
        case DoorType::Locked:
            leaf();
            return shape(circle({}, 0.06), true);
        case DoorType::Barred:
            leaf();
            return lines({{{-half - 0.06, thickness + 0.11}, {half + 0.06, thickness + 0.11}}}, 1.8);
        case DoorType::Portcullis:
            for (const Point dot : resampled({{-half + 0.04, 0}, {half - 0.04, 0}}, 0.2))
                shape(circle(dot, 0.04), true);
        }
    }
};

} // namespace

Drawing doorArt(const Door& door, Point left, Point right, const Style& style, Walling walling) {
    const double span = distance(left, right) / 2;
    const bool gate = door.type == DoorType::Portcullis || door.type == DoorType::Doorway;
    const bool thin = walling == Walling::Partition;
    DoorPen pen{style,
                gate || door.leaves || thin ? std::max(span - 0.16, span * 0.6) : std::min(span * 0.66, 0.75),
                door.leaves};
    const double gap =
        std::min(span, pen.half + style.wall * style.weight * (style.coloured && !thin ? 1.2 : 0.4));
    if (!door.secret)
        pen.draw(door.type);
    else if (style.secretMarks)
        pen.secretMark();

    const Point middle = between(left, right, 0.5);
    const Point along = unit(right - left);
    Drawing placed;
    drawWalls(placed,
              door.secret
                  ? std::vector<Polyline>{{left, right}}
                  : std::vector<Polyline>{{left, middle - along * gap}, {middle + along * gap, right}},
              walling, {}, {}, style);
    for (const Layer layer : {Layer::Symbols, Layer::Doors})
        for (const auto& item : pen.art.layer(layer))
            placed.add(layer, transformed(item->mark,
                                          Transform::placing(middle, door.secret ? Point{1, 0} : along)));
    // Letters stay upright however the wall runs.
    DoorPen letters{style, 0};

    if (door.trapped) {
        const Point at = rightOf(unit(right - left)) * -0.48;
        letters.shape(circle(at, 0.22), false, style.paper);
        letters.lines(
            {{at + Point{-0.1, -0.1}, at + Point{0.1, -0.1}}, {at + Point{0, -0.1}, at + Point{0, 0.12}}});
    }
    placed.add(letters.art, Transform::moving(middle), Layer::Doors);
    return placed;
}

} // namespace pipdelve
