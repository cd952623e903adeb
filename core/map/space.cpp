#include "core/map/space.h"

#include "core/geometry/clipping.h"

namespace pipdelve {

Ring Passage::walls() const {
    const Polyline middle = resampled(rounded(line, width), 0.5);
    const double total = length(middle);
    const std::size_t last = middle.size() - 1;
    Ring wall;
    for (const double side : {1.0, -1.0}) {
        wall = reversed(wall);
        for (std::size_t i = 0; i <= last; ++i) {
            const Point way = i == 0 ? -outward(End::First)
                                     : (i == last ? outward(End::Last) : unit(middle[i + 1] - middle[i - 1]));
            const double along = total * static_cast<double>(i) / static_cast<double>(last);
            wall.push_back(middle[i] + rightOf(way) * (side * reach(side, along, total)));
        }
    }
    return wall;
}

double Passage::reach(double side, double along, double total) const {
    constexpr double trueAtEnds = 1.3; // squares over which it comes back to its width
    const std::vector<double>& shares = side < 0 ? left : right;
    const auto at = [&](std::size_t square) { return square < shares.size() ? shares[square] : 1; };
    const auto square = static_cast<std::size_t>(std::max(0.0, along));
    const double t = along - static_cast<double>(square);
    const double share = at(square) + (at(square + 1) - at(square)) * t * t * (3 - 2 * t);
    return width / 2 * (1 + (share - 1) * std::clamp(std::min(along, total - along) / trueAtEnds, 0.0, 1.0));
}

double Passage::widestReach() const {
    double most = 1;
    for (const auto* shares : {&left, &right})
        for (const double share : *shares)
            most = std::max(most, share);
    return most * width / 2;
}

Box bounds(const Shape& shape) {
    if (const auto* room = std::get_if<Room>(&shape))
        return bounds(room->outline);
    const auto& passage = std::get<Passage>(shape);
    Box box;
    for (std::size_t i = 1; i < passage.line.size(); ++i) {
        box.add(bounds(band(passage.line[i - 1], passage.line[i], passage.width)));
        if (i > 1)
            box.add(Box::around(passage.line[i - 1], passage.width / 2));
    }
    return box.grown(passage.widestReach() - passage.width / 2);
}

Region outlineOf(const Shape& shape, Look look) {
    if (const auto* room = std::get_if<Room>(&shape))
        return room->outline;
    const auto& passage = std::get<Passage>(shape);
    const Polyline middle = look == Look::Rough ? rounded(passage.line, passage.width) : passage.line;
    const bool swollen = look == Look::Rough && passage.swells();
    Region outline = stroked(middle, passage.width * (swollen ? 0.4 : 1), Corners::Sharp);
    if (swollen) {
        outline = united({passage.walls()}, outline);
        std::erase_if(outline, [](const Ring& ring) { return std::abs(area(ring)) < 0.1; });
    }
    return outline.empty() ? Region{circle(passage.line.front(), passage.width / 2)} : outline;
}

Shape transformed(Shape shape, const Transform& transform) {
    if (auto* room = std::get_if<Room>(&shape))
        room->outline = transformed(std::move(room->outline), transform);
    if (auto* passage = std::get_if<Passage>(&shape)) {
        passage->line = transformed(std::move(passage->line), transform);
        if (transform.mirrors())
            std::swap(passage->left, passage->right);
    }
    return shape;
}

Point heartOf(const Shape& shape) {
    if (const auto* room = std::get_if<Room>(&shape))
        return heartOf(room->outline);
    const auto& passage = std::get<Passage>(shape);
    return tidy(spotAlong(passage.line, length(passage.line) / 2).at);
}

bool liesAbove(const Space& a, const Space& b) {
    const auto rank = [](const Space& space) {
        return std::tuple(space.yard, space.passage() ? space.passage()->depth : 0,
                          space.passage() != nullptr, space.id);
    };
    return rank(a) < rank(b);
}

} // namespace pipdelve
