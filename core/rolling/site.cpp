#include "core/rolling/site.h"

#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

/// In squares.
constexpr double wallBesideAWay = 0.5;
constexpr double thresholdDepth = 1;
constexpr double approachDepth = 1.5;

bool shareGround(const Region& a, const Region& b) {
    return area(intersected(a, b)) > 0.001;
}

} // namespace

Site::Site(const Box& box, Point head, const std::vector<Portal>& ways)
    : m_half(head.x != 0 ? Point{box.height(), box.width()} * 0.5 : Point{box.width(), box.height()} * 0.5),
      m_toMap(Transform::placing(box.centre(), -rightOf(head))) {
    const auto local = [&](Point way) { return Point{dot(way, m_toMap.east), dot(way, m_toMap.south)}; };
    for (const Portal& way : ways) {
        const Point out = squared(local(way.out));
        const Point outside = local(way.at - box.centre());
        const Point at = outside + out * (std::abs(dot(m_half, out)) - dot(outside, out));
        m_thresholds.push_back(
            rectangle(bounds(band(at, at - out * thresholdDepth, way.width + 2 * wallBesideAWay))));
        m_approaches.push_back(rectangle(bounds(band(at, at - out * approachDepth, way.width + 0.2))));
    }
    m_thresholds = intersected(united(m_thresholds), {whole()});
    m_approaches = united(m_approaches);
}

bool Site::spoilsAWall(const Region& rock) const {
    return shareGround(rock, m_thresholds);
}

bool Site::standsInAWay(const Region& ground) const {
    return shareGround(ground, m_approaches);
}

Region mirrored(const Ring& ring) {
    const Ring outer = area(ring) < 0 ? reversed(ring) : ring;
    return united(Region{outer}, transformed(Region{outer}, Transform::stretching({}, -1, 1)));
}

std::vector<double> stationsAlong(double span, double pitch, double margin) {
    std::vector<double> stations;
    const int bays = static_cast<int>(std::floor((span - 2 * margin) / pitch));
    for (int i = 0; i <= bays; ++i)
        stations.push_back((i - bays / 2.0) * pitch);
    return stations;
}

} // namespace pipdelve
