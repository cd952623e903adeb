#pragma once

#include "core/floorplan/plan.h"
#include "core/render/feature_art.h"

namespace pipdelve {

/// The streams, pools and chasms whose bounds touch the box. Adds them to `sources`.
std::vector<const Feature*> hollowsNear(const Map& map, Id level, const Box& box, Sources& sources);

/// Finds what a feature lies on, which is cheap, and then works out its bed if that is asked for.
class Bedding {
public:
    /// `lit` if its light is drawn.
    Bedding(FloorPlan& plan, const Feature& feature, bool lit);

    const Sources& sources() const { return m_sources; }
    const QString& caption() const { return m_caption; }
    /// What else of its room its ink depends on.
    std::pair<bool, bool> setting() const { return {m_wooden, m_inBuilding}; }
    Bed bed() const;

private:
    const Feature& m_feature;
    Sources m_sources;
    QString m_caption;
    bool m_wooden = false;
    bool m_inBuilding = false;
    std::vector<std::shared_ptr<const WalledFloor>> m_floors;
    std::vector<const Feature*> m_hollows;
};

} // namespace pipdelve
