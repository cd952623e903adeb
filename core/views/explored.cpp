#include "core/views/explored.h"

#include "core/floorplan/frames.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/play/doorways.h"

namespace pipdelve {
namespace {

class Explored {
public:
    explicit Explored(const Map& map) : m_map(map) {
        m_view.setSettings(map.settings().withoutWords());
        m_view.setLastId(map.lastId());
        for (const Level& level : map.all<Level>()) {
            Level bare = level.withoutWords();
            if (standingOf(map, level.id) != Standing::Rock)
                bare.dungeon().seen.emplace();
            m_view.put(bare);
        }
    }

    void add(Id level, const Box& window) {
        std::vector<const Space*> spaces = m_map.near<Space>(level, window);
        const Region air = addOpenAir(level, spaces);
        for (const Space* space : spaces)
            if (const std::optional<Region> seen = knownOf(*space, air))
                m_view.put(Space{.id = space->id,
                                 .level = level,
                                 .shape = space->shape,
                                 .look = space->look,
                                 .grain = space->grain,
                                 .material = space->material,
                                 .yard = space->yard,
                                 .wall = space->wall,
                                 .seen = *seen});
        for (const Space* space : spaces)
            if (m_view.find<Space>(space->id))
                addWays(space->id);
        for (const Hex* hex : hexesNear(m_map, level, window))
            if (m_map.find<Visit>(hex->id))
                addHex(*hex);
        for (const Feature* feature : m_map.near<Feature>(level, window))
            if (!feature->gmOnly && !feature->tracing)
                addFeature(*feature);
    }

    Map finish() {
        m_view.setKit({.pictures = m_pictures});
        return m_view;
    }

private:
    /// What is known of a yard or of the outdoors, right up to the walls of what stands on it.
    Region openPartOf(Id level, const Region& known) const {
        return subtracted(known, roofsNear(m_map, level, bounds(known)));
    }

    Region knownOfYard(const Space& yard) const {
        const Visit* visit = m_map.find<Visit>(yard.id);
        return visit
                   ? openPartOf(yard.level, visit->seen.empty() ? offset(outlineOf(yard), 0.4) : visit->seen)
                   : Region();
    }

    /// Returns all the open air that is known, a hair into the walls round it.
    Region addOpenAir(Id level, const std::vector<const Space*>& spaces) {
        constexpr double hair = 0.008;
        Region air;
        if (const Visit* visit = m_map.find<Visit>(level);
            visit && standingOf(m_map, level) != Standing::Rock) {
            air = openPartOf(level, intersected(visit->seen, {rectangle(outdoorsOf(m_map, level))}));
            m_view.update<Level>(
                level, [&](Level& each) { each.dungeon().seen = offset(air, hair, Corners::Sharp); });
        }
        for (const Space* space : spaces)
            if (space->yard)
                air = united(air, intersected(knownOfYard(*space), outlineOf(*space)));
        return offset(air, hair, Corners::Sharp);
    }

    /// Empty for all of it. From the open air a building shows its walls, and nothing within.
    std::optional<Region> knownOf(const Space& space, const Region& air) const {
        const Visit* visit = m_map.find<Visit>(space.id);
        if (visit && visit->seen.empty() && !space.yard)
            return Region();
        Region seen =
            space.yard ? offset(knownOfYard(space), 0.008, Corners::Sharp) : (visit ? visit->seen : Region());
        if (!air.empty() && !intersected(air, outlineOf(space)).empty())
            seen = united(seen, intersected(air, offset(outlineOf(space), 0.4, Corners::Sharp)));
        return seen.empty() ? std::nullopt : std::optional(seen);
    }

    bool isKnown(Id space, Point point) const {
        const Visit* visit = m_map.find<Visit>(space);
        return visit && (visit->seen.empty() || contains(visit->seen, point));
    }

    void addHex(const Hex& hex) {
        m_view.put(Hex{.id = hex.id,
                       .level = hex.level,
                       .at = hex.at,
                       .terrain = hex.terrain,
                       .key = std::nullopt,
                       .tract = hex.tract});
        // Where the heart of its region lies would tell of land that they have not seen.
        if (const Tract* tract = m_map.find<Tract>(hex.tract); tract && !m_view.find<Tract>(hex.tract))
            m_view.put(Tract{tract->id, tract->level, tract->kind, tract->name, hex.at});
    }

    void addWays(Id space) {
        for (const Exit& exit : m_map.of<Exit>(space))
            if (const Doorway doorway = doorwayOf(m_map, exit.id); !doorway.hidden)
                addExit({.id = exit.id, .side = exit.side, .portal = exit.portal, .kind = exit.kind},
                        doorway);
        for (const Link& link : m_map.of<Link>(space)) {
            const Doorway doorway = doorwayOf(m_map, link.id);
            const Space& far = m_map.space(link.far(space).space);
            const bool both = m_view.find<Space>(far.id) != nullptr;
            if (both && link.b.space != space)
                continue;
            if (doorway.hidden) {
                if (!both)
                    m_view.put(Space{.id = far.id, .level = far.level, .shape = far.shape, .look = far.look});
                wallUp(m_view, link);
                if (!both)
                    m_view.erase<Space>(far.id);
            } else if (both) {
                m_view.put(Link{link.id, link.a, link.b, link.portal, doorway.asSeen(), link.overlap});

            } else if (!link.overlap) {
                std::optional<Portal> frame = frameOf(m_map, link);
                if (frame && link.b.space == space)
                    frame = turnedBack(*frame);
                addExit({.id = link.id, .side = link.near(space), .portal = link.from(space), .frame = frame},
                        doorway);
            }
        }
    }

    /// Nothing shows behind a shut door, not even the stub that an open exit has.
    void addExit(Exit exit, const Doorway& doorway) {
        exit.door = doorway.asSeen();
        exit.blind = exit.kind == ExitKind::Open
                         ? doorway.blocksSight()
                         : exit.kind == ExitKind::Entrance && opensOnAir(m_map, exit.side.space, exit.portal);
        m_view.put(exit);
    }

    bool isKnownGround(Id level, Point point) const {
        if (isWilderness(m_map, level))
            return std::ranges::any_of(
                std::array<Point, 4>{{{0.3, 0}, {0, 0.3}, {-0.3, 0}, {0, -0.3}}}, [&](Point aside) {
                    return hexAt(m_view, level, gridOf(m_map, level).at(point + aside)) != nullptr;
                });
        if (const std::optional<Region>& air = m_view.get<Level>(level).dungeon().seen;
            air && contains(*air, point))
            return true;
        return std::ranges::any_of(m_view.near<Space>(level, Box::around(point, 1)), [&](const Space* space) {
            return isKnown(space->id, point) && distanceTo(outlineOf(*space), point) < 0.3;
        });
    }

    void addFeature(const Feature& feature) {
        Feature shown{.id = feature.id,
                      .level = feature.level,
                      .space = m_view.find<Space>(feature.space) ? feature.space : Id::None,
                      .form = feature.form,
                      .byHand = feature.byHand,
                      .name = feature.name,
                      .outdoors = feature.outdoors};
        if (feature.window()) {
            if (isKnownGround(feature.level, centreOf(feature.form)))
                m_view.put(shown);
            return;
        }
        const auto* barrier = std::get_if<Barrier>(&feature.form);
        if (barrier && (!isTerrain(feature.form) || barrier->kind == BarrierKind::Bridge))
            return addKnownStretches(shown, *barrier);
        if (isTerrain(feature.form) && !isWilderness(m_map, feature.level))
            return addTerrain(shown, feature.space);
        const auto known = [&](Point point) {
            return feature.space == Id::None ? isKnownGround(feature.level, point)
                                             : shown.space != Id::None && isKnown(feature.space, point);
        };
        const auto* patch = std::get_if<Patch>(&feature.form);

        if (!known(centreOf(feature.form)) && !(patch && std::ranges::any_of(patch->outline.front(), known)))
            return;
        if (const Symbol* symbol = feature.symbol(); symbol && m_map.kit().pictures.contains(symbol->name))
            m_pictures[symbol->name] = m_map.kit().pictures.at(symbol->name);
        m_view.put(shown);
    }

    /// It is cut to the floor that is known, so any glimpse of it will do.
    void addTerrain(Feature shown, Id own) {
        const Region ground = groundOf(shown.form);
        if (const std::optional<Region>& air = m_view.get<Level>(shown.level).dungeon().seen;
            shown.outdoors && air && !intersected(*air, ground).empty()) {
            m_view.put(shown);
            return;
        }
        for (const Space* space : m_view.near<Space>(shown.level, bounds(ground))) {
            if (shown.byHand ? space->yard != shown.outdoors : space->id != own)
                continue;
            const Region on = intersected(ground, outlineOf(*space));
            if (!(space->seen.empty() ? on : intersected(on, space->seen)).empty()) {
                shown.space = space->id;
                m_view.put(shown);
                return;
            }
        }
    }

    void addKnownStretches(Feature shown, const Barrier& barrier) {
        std::vector<Polyline> stretches(1);
        bool whole = true;
        for (std::size_t i = 1; i < barrier.line.size(); ++i)
            for (const Point point : resampled({barrier.line[i - 1], barrier.line[i]}, 0.5)) {
                if (isKnownGround(shown.level, point)) {
                    stretches.back().push_back(tidy(point));
                } else {
                    whole = false;
                    stretches.resize(stretches.size() + (stretches.back().empty() ? 0 : 1));
                }
            }
        for (const Polyline& line : whole ? std::vector<Polyline>{barrier.line} : stretches) {
            if (length(line) < 0.01)
                continue;
            std::get<Barrier>(shown.form).line = whole ? line : simplified(line, 0.005);
            m_view.put(shown);
            shown.id = Id::None;
        }
    }

    const Map& m_map;
    Map m_view;
    std::map<QString, QByteArray> m_pictures;
};

} // namespace

Map exploredView(const Map& map) {
    Explored explored(map);
    for (const Level& level : map.all<Level>())
        explored.add(level.id, Box::around({}, 1e6));
    return explored.finish();
}

Map exploredView(const Map& map, Id level, const Box& window, Map previous) {
    Explored explored(map);
    explored.add(level, window);
    const Map fresh = explored.finish();
    const Map old = previous;
    previous.setSettings(fresh.settings());
    previous.setKit(fresh.kit());
    // All that has gone goes first, because an exit stands in for a link under the link's own id.
    eachStore([&]<class T>(const char* /*name*/, const T&) {
        for (const T& thing : old.all<T>())
            if (!fresh.find<T>(thing.id))
                previous.erase<T>(thing.id);
    });
    eachStore([&]<class T>(const char* /*name*/, const T&) {
        for (const T& thing : fresh.all<T>())
            if (const T* was = old.find<T>(thing.id); !was || *was != thing)
                previous.put(thing);
    });
    return previous;
}

} // namespace pipdelve
