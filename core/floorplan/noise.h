#pragma once

#include "core/dice/random.h"
#include "core/geometry/point.h"

/// Chance that is looked up by place, so that what is drawn here does not depend on what was drawn elsewhere.
namespace pipdelve {

/// Smooth, between -1 and 1, and changing over about one unit of `place`.
inline double swell(Stream grain, double place) {
    const double floor = std::floor(place);
    const double t = place - floor;
    const double from = grain.branch(std::llround(floor)).share();
    const double to = grain.branch(std::llround(floor) + 1).share();
    return (from + (to - from) * t * t * (3 - 2 * t)) * 2 - 1;
}

inline double swell(Stream grain, Point place) {
    const double row = std::floor(place.y);
    const double t = place.y - row;
    const double from = swell(grain.branch(std::llround(row)), place.x);
    return from + (swell(grain.branch(std::llround(row) + 1), place.x) - from) * t * t * (3 - 2 * t);
}

/// The stream of the cell, `size` across, that holds the place.
inline Stream cellStream(Stream grain, Point place, double size = 1) {
    return grain.branch(std::llround(std::floor(place.y / size)))
        .branch(std::llround(std::floor(place.x / size)));
}

/// The `draw`th number of a stream, from -1 to 1.
inline double jitter(Stream stream, int draw) {
    return stream.branch(draw).share() * 2 - 1;
}

/// Calls `visit(place, stream)` for one place somewhere in each cell, `size` across, that the box touches.
template <class Visit>
void eachPlace(Stream grain, const Box& box, double size, Visit visit) {
    if (box.empty())
        return;
    const auto cell = [&](double coordinate) { return std::llround(std::floor(coordinate / size)); };
    for (auto row = cell(box.low.y); row <= cell(box.high.y); ++row)
        for (auto column = cell(box.low.x); column <= cell(box.high.x); ++column) {
            const Stream stream = grain.branch(row).branch(column);
            visit(Point{static_cast<double>(column) + 0.5 + 0.4 * jitter(stream, -1),
                        static_cast<double>(row) + 0.5 + 0.4 * jitter(stream, -2)} *
                      size,
                  stream);
        }
}

} // namespace pipdelve
