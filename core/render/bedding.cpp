#include "core/render/bedding.h"

#include "core/base/text.h"
#include "core/floorplan/hollows.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"

namespace pipdelve {

std::vector<const Feature*> hollowsNear(const Map& map, Id level, const Box& box, Sources& sources) {
    std::vector<const Feature*> near = map.near<Feature>(level, box);
    std::erase_if(near, [](const Feature* feature) { return !isHollow(feature->form); });
    for (const Feature* feature : near)
        sources.push_back(map.all<Feature>().identity(feature->id));
    return near;
}

Bedding::Bedding(FloorPlan& plan, const Feature& feature, bool lit)
    : m_feature(feature), m_sources{plan.map().all<Feature>().identity(feature.id)} {
    const Map& map = plan.map();
    const Box reach = bounds(feature.form).grown(2.5);
    const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
    if (isTerrain(feature.form)) {
        for (const FloorPtr& floor : plan.floorsNear(feature.level, reach))
            if (showsOn(feature, *floor))
                m_floors.push_back(plan.wallsOf(floor));
        if (const FloorPtr air = feature.outdoors ? plan.outdoors(feature.level) : nullptr)
            m_floors.push_back(plan.wallsOf(air));
    } else if (const Space* room = entry ? nullptr : map.find<Space>(feature.space)) {
        m_inBuilding = isInBuilding(map, *room);
        m_wooden = materialOf(*room) == Material::Planks;
    } else if (lit && entry && entry->light && map.find<Space>(feature.space)) {
        m_floors.push_back(plan.wallsOf(plan.floor(feature.space)));
    }
    m_sources.insert(m_sources.end(), m_floors.begin(), m_floors.end());
    if (const auto* flight = std::get_if<Flight>(&feature.form))
        m_caption = flight->up ? Text::tr("up", "stairs") : Text::tr("down", "stairs");
    if (const auto* ledge = std::get_if<Barrier>(&feature.form); ledge && ledge->kind == BarrierKind::Ledge) {
        m_hollows = hollowsNear(map, feature.level, reach.grown(hollowReach), m_sources);
        if (ledge->height > 0)
            m_caption = lengthText(map.settings(), ledge->height / map.settings().feetPerSquare);
    }
}

Bed Bedding::bed() const {
    Bed bed{.grain = Stream::of("feature").branch(static_cast<std::int64_t>(m_feature.id)),
            .wooden = m_wooden,
            .inBuilding = m_inBuilding};
    if (m_feature.symbol()) {
        if (!m_floors.empty())
            bed.ground = groundAround(*m_floors.front());
        return bed;
    }
    if (m_floors.empty())
        return bed;
    const auto* barrier = std::get_if<Barrier>(&m_feature.form);
    const Region covered =
        barrier ? stroked(barrier->line, barrier->hasWidth() ? barrier->width : 0.5, Corners::Round)
                : groundOf(m_feature.form);
    double most = 0;
    for (const auto& walls : m_floors) {
        const Floor& floor = *walls->floor;
        bed.ground = united(bed.ground, floor.ground);
        const Region inside = floor.isPorch() ? subtracted(floor.ground, floor.unwalled) : floor.ground;
        if (const double shared = area(intersected(covered, inside)); shared > most) {
            most = shared;
            bed.look = floor.kind == Floor::Kind::Outdoors && barrier && barrier->kind == BarrierKind::Steps
                           ? Look::Dressed
                           : floor.look;
        }
        if (!m_hollows.empty())
            bed.water = united(bed.water, intersected(hollowsOn(*walls, m_hollows).water, floor.ground));
    }
    if (most == 0 && m_feature.space == Id::None && !m_feature.outdoors)
        bed.ground.clear();
    return bed;
}

} // namespace pipdelve
