#include "core/geometry/point.h"

#include <numbers>

namespace pipdelve {

Point heading(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double x = (degrees - quarters * 90) * (std::numbers::pi / 180);
    double sine = 1;
    double cosine = 1;
    for (int n = 14; n > 0; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    Point way{cosine, sine * x};
    const int turns = (static_cast<int>(std::fmod(quarters, 4)) + 4) % 4;
    for (int i = 0; i < turns; ++i)
        way = rightOf(way);
    return way;
}

} // namespace pipdelve
