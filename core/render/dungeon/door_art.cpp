#include "core/render/dungeon/door_art.h"

namespace pipdelve {
namespace {

constexpr double thickness = 0.15; // half of it

/// Draws about the origin, with the wall along x.
struct DoorPen {
    const Style& style;
    double half; ///< of the leaf
    Drawing art;

    void lines(const std::vector<Polyline>& all, double heavier = 1) {
        art.add(Layer::Doors, Stroke{all, style.detailLine() * 1.2 * heavier, style.ink});
    }
    void shape(const Ring& ring, bool solid = false) {
        art.addOutlined(Layer::Doors, {ring}, solid ? style.ink : style.floor, style.detailLine() * 1.2,
                        style.ink);
    }
    void leaf(bool solid = false) {
        shape(rectangle({{-half, -thickness}, {half, thickness}}), solid);
        if (half > 0.55 && !solid)
            lines({{{0, -thickness}, {0, thickness}}});
    }
    void posts() {
        for (const double side : {-1.0, 1.0})
            shape(rectangle(Box::around({side * (half + 0.05), 0}, 0.085)), true);
    }
    void swungLeaf(bool jammed) {
        posts();
        const Point hinge{-half, 0};
        const Point tip = hinge + heading(55) * std::min(half * 2, 0.7);
        shape(band(hinge, tip, 0.15), jammed);
    }
    void secretMark() {
        // An S that lies along the wall, so that it reads the same from either side.
        Polyline s;
        for (int degrees = -30; degrees >= -270; degrees -= 30)
            s.push_back(Point{0, -0.17} + heading(degrees) * 0.17);
        for (int degrees = -60; degrees <= 150; degrees += 30)
            s.push_back(Point{0, 0.17} + heading(degrees) * 0.17);
        art.add(Layer::Doors, Stroke{{s}, 0.22, style.floor});
        lines({s}, 1.6);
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

Drawing doorArt(const Door& door, Point left, Point right, const Style& style) {
    const double span = distance(left, right) / 2;
    const bool gate = door.type == DoorType::Portcullis || door.type == DoorType::Doorway;
    DoorPen pen{style, gate ? std::max(span - 0.16, span * 0.6) : std::min(span * 0.66, 0.75)};
    const double gap = door.secret ? 0 : pen.half;
    pen.art.add(Layer::Doors, Stroke{{{{-span, 0}, {-gap, 0}}, {{gap, 0}, {span, 0}}},
                                     style.wall * style.weight,
                                     style.ink,
                                     Nib::Flat});
    if (!door.secret)
        pen.draw(door.type);

    const Point middle = between(left, right, 0.5);
    Drawing placed;
    placed.add(pen.art, Transform::placing(middle, unit(right - left)), Layer::Doors);
    // Letters stay upright however the wall runs.
    DoorPen letters{style, 0};
    if (door.secret && style.secretMarks)
        letters.secretMark();
    if (door.trapped) {
        const Point at = rightOf(unit(right - left)) * -0.48;
        letters.shape(circle(at, 0.22));
        letters.lines(
            {{at + Point{-0.1, -0.1}, at + Point{0.1, -0.1}}, {at + Point{0, -0.1}, at + Point{0, 0.12}}});
    }
    placed.add(letters.art, Transform::moving(middle), Layer::Doors);
    return placed;
}

} // namespace pipdelve
