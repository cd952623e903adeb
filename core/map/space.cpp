#include "core/map/space.h"

#include "core/geometry/clipping.h"

namespace pipdelve {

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
    return box;
}

Region outlineOf(const Shape& shape, Look look) {
    if (const auto* room = std::get_if<Room>(&shape))
        return room->outline;
    const auto& passage = std::get<Passage>(shape);
    Region outline = stroked(look == Look::Rough ? rounded(passage.line, passage.width) : passage.line,
                             passage.width, Corners::Sharp);
    return outline.empty() ? Region{circle(passage.line.front(), passage.width / 2)} : outline;
}

Shape transformed(Shape shape, const Transform& transform) {
    if (auto* room = std::get_if<Room>(&shape))
        room->outline = transformed(std::move(room->outline), transform);
    if (auto* passage = std::get_if<Passage>(&shape))
        passage->line = transformed(std::move(passage->line), transform);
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
        return std::tuple(space.passage() ? space.passage()->depth : 0, space.passage() != nullptr, space.id);
    };
    return rank(a) < rank(b);
}

} // namespace pipdelve
