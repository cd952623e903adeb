#include "core/geometry/contours.h"

#include <array>
#include <utility>

namespace pipdelve {

Region contourOf(const Box& box, double cell, const std::function<double(Point)>& field) {
    const Point first{std::floor(box.low.x / cell) - 1, std::floor(box.low.y / cell) - 1};
    const auto width = static_cast<std::size_t>(box.width() / cell) + 5;
    const auto height = static_cast<std::size_t>(box.height() / cell) + 5;
    const auto placeOf = [&](std::size_t node) {
        const std::size_t row = node / width;
        return (first + Point{static_cast<double>(node % width), static_cast<double>(row)}) * cell;
    };
    // The rim is outside, so every ring closes.
    std::vector<double> values(width * height, -1);
    for (std::size_t row = 1; row + 1 < height; ++row)
        for (std::size_t node = row * width + 1; node + 1 < (row + 1) * width; ++node)
            values[node] = field(placeOf(node));

    // Each node has two edges, to the east and to the south. A ring goes from one edge that it crosses to the
    // next.
    std::vector<std::size_t> next(2 * values.size());
    for (std::size_t node = 0; node + width + 1 < values.size(); ++node) {
        const std::array inside{values[node] > 0, values[node + 1] > 0, values[node + width + 1] > 0,
                                values[node + width] > 0};
        const std::array edges{2 * node, 2 * (node + 1) + 1, 2 * (node + width), 2 * node + 1};
        for (std::size_t out = 0; out < 4; ++out) {
            if (!inside.at(out) || inside.at((out + 1) % 4))
                continue;
            std::size_t in = out + 1;
            while (!inside.at((in + 1) % 4))
                ++in;
            next[edges.at(out)] = edges.at(in % 4);
        }
    }
    Region rings;
    for (std::size_t start = 0; start < next.size(); ++start) {
        Ring ring;
        for (std::size_t edge = start; next[edge] != 0; edge = std::exchange(next[edge], 0)) {
            const std::size_t from = edge / 2;
            const std::size_t to = from + (edge % 2 == 0 ? 1 : width);
            ring.push_back(
                tidy(between(placeOf(from), placeOf(to), values[from] / (values[from] - values[to]))));
        }
        if (ring.size() > 2)
            rings.push_back(std::move(ring));
    }
    return rings;
}

} // namespace pipdelve
