#include "core/render/stretching.h"

#include <numeric>

namespace pipdelve {
namespace {

// As shares of the length.
constexpr double keptEnd = 0.15;
constexpr double fromEndToEnd = 0.6;
/// A line no deeper than this, in squares, is grain, and belongs to nothing.
constexpr double grainDepth = 0.05;

std::vector<Polyline>& linesOf(Mark& mark) {
    auto* stroke = std::get_if<Stroke>(&mark);
    return stroke ? stroke->lines : std::get<Fill>(mark).region;
}

/// For each line, the bounds of the thing that it is part of: a plate, with its rim and its food.
std::vector<Box> thingsOf(std::vector<Box> boxes, double size) {
    const auto isLoose = [&](const Box& box) {
        return box.width() < size * fromEndToEnd && (box.height() > grainDepth || box.width() < 0.2);
    };
    std::vector<std::size_t> thing(boxes.size());
    std::iota(thing.begin(), thing.end(), 0);
    for (std::size_t i = 0; i < boxes.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (isLoose(boxes[i]) && isLoose(boxes[j]) && boxes[i].touches(boxes[j]))
                std::ranges::replace(thing, std::size_t(thing[i]), std::size_t(thing[j]));
    std::vector<Box> wholes(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i)
        wholes[thing[i]].add(boxes[i]);
    for (std::size_t i = 0; i < boxes.size(); ++i)
        boxes[i] = wholes[thing[i]].width() < size * fromEndToEnd ? wholes[thing[i]] : boxes[i];
    return boxes;
}

void lengthen(std::vector<Mark>& marks, double size, double times) {
    const double middle = size * (0.5 - keptEnd);
    const double longer = std::max(middle * 0.2, middle + size * (times - 1) / 2);
    const auto moved = [&](double x) {
        return std::abs(x) <= middle ? x * longer / middle : x + std::copysign(size * (times - 1) / 2, x);
    };
    // Small things are never crowded by much, and where there is no room for them they are left off.
    const int copies = static_cast<int>(longer / middle + 0.3);
    std::vector<Box> boxes;
    for (Mark& mark : marks)
        for (const Polyline& line : linesOf(mark))
            boxes.push_back(bounds(line));
    const std::vector<Box> things = thingsOf(boxes, size);
    auto thing = things.begin();
    for (Mark& mark : marks)
        for (Polyline& line : std::exchange(linesOf(mark), {})) {
            const double centre = thing->centre().x;
            const bool drawnOut = (thing++)->width() >= size * fromEndToEnd;
            if (drawnOut || std::abs(centre) > middle) {
                for (Point& point : line)
                    point.x = drawnOut ? moved(point.x) : point.x + moved(centre) - centre;
                linesOf(mark).push_back(std::move(line));
                continue;
            }
            for (int copy = 0; copy < copies; ++copy) {
                const double place = longer * ((2 * copy + 1 + centre / middle) / copies - 1);
                linesOf(mark).push_back(transformed(line, Transform::moving({place - centre, 0})));
            }
        }
}

} // namespace

Drawing stretched(const Drawing& picture, Point size, Point times) {
    std::vector<Mark> marks;
    for (const auto& item : picture.layer(Layer::Symbols))
        marks.push_back(item->mark);
    const auto swapAxes = [&] {
        for (Mark& mark : marks)
            for (Polyline& line : linesOf(mark))
                line = transformed(std::move(line), Transform{{0, 1}, {1, 0}, {}});
    };
    if (times.x != 1)
        lengthen(marks, size.x, times.x);
    if (times.y != 1) {
        swapAxes();
        lengthen(marks, size.y, times.y);
        swapAxes();
    }
    Drawing art;
    for (Mark& mark : marks)
        art.add(Layer::Symbols, std::move(mark));
    return art;
}

} // namespace pipdelve
