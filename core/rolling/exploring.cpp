#include "core/rolling/exploring.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/picking.h"
#include "core/geometry/lines.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/play/doorways.h"
#include "core/play/memory.h"
#include "core/play/rays.h"
#include "core/play/tokens.h"
#include "core/play/turns.h"
#include "core/play/walks.h"

namespace pipdelve {
namespace {

/// The party looks about it this often, in squares, on a long walk.
constexpr double stride = 2;
/// A step that ended right on a wall could go on from its other side.
constexpr double offTheWall = 0.01;

/// The open exit of this space whose stub the point is in.
const Exit* exitAround(const Map& map, const Position& position) {
    for (const Id id : map.attachedTo(position.space))
        if (const Exit* exit = map.find<Exit>(id);
            exit && exit->kind == ExitKind::Open && !doorwayOf(map, id).hidden) {
            const Point from = position.at - exit->portal.at;
            if (const double ahead = dot(from, exit->portal.out);
                ahead > 0.3 && ahead < 2.5 &&
                std::abs(cross(exit->portal.out, from)) < exit->portal.width / 2 + 0.3)
                return exit;
        }
    return nullptr;
}

} // namespace

std::optional<Position> Exploring::where() const {
    return whereIs(m_map, leadOf(m_map));
}

void Exploring::lead(Id character) {
    m_map.updateGame([&](Game& game) { game.lead = character; });
}

void Exploring::look() {
    Sight sight = partySight(m_map);
    for (bool rolled = true; std::exchange(rolled, false);) {
        for (const auto& [place, ground] : sight) {
            const Space* space = m_map.find<Space>(place);
            const Run* run = space ? m_map.find<Run>(space->origin.run) : nullptr;
            if (const Pick pick =
                    run ? generatorNamed(run->generator).stepOnSight(*run, *space, ground) : Pick();
                pick.has_value()) {
                rollStep(m_map, {.generator = run->generator, .run = run->id, .pick = pick, .onSight = true},
                         m_dice);
                rolled = true;
            }
        }
        if (rolled)
            sight = partySight(m_map);
    }
    remember(m_map, sight);
    numberThoseSeen(m_map, sight);
}

void Exploring::arrive(const Position& position) {
    const std::optional<Position> from = where();
    const Id character = leadOf(m_map);
    Rays rays(m_map, Rays::Kind::Sight);
    std::vector<Light> lights = m_map.game().lights;
    for (Light& light : lights)
        if (light.hold == Hold::Floating && from && character == Id::None)
            light.position = rays.onFloor({position.level, light.position.space,
                                           tidy(light.position.at + position.at - from->at)})
                                 .value_or(position);
    if (character != Id::None)
        m_map.update<Token>(character, [&](Token& token) { token.position = position; });
    else
        m_map.updateGame([&](Game& game) {
            game.party = position;
            game.lights = lights;
        });
    look();
    if (!from || from->space != position.space)
        enter(m_map, position.space);
}

void Exploring::travelTo(Id level, Point target) {
    const HexGrid grid = gridOf(m_map, level);
    const Axial at = grid.at(target);
    for (const Token& token : Store<Token>(m_map.all<Token>()))
        if (token.isCharacter())
            rejoin(m_map, token.id);
    if (!hexAt(m_map, level, at)) {
        RollRequest request = generatorNamed(m_fallback.generator).info().overland
                                  ? m_fallback
                                  : RollRequest{firstGenerator(true).info().name};
        request.level = level;
        request.pick = HexPick{at, m_map.game().party.value_or(Position()).space};
        rollStep(m_map, request, m_dice);
    }
    if (const Hex* left = m_map.find<Hex>(m_map.game().party.value_or(Position()).space);
        left && left->level == level && left->at.stepsTo(at) == 1)
        travel(m_map, left->id, hexAt(m_map, level, at)->id);
    arrive({level, hexAt(m_map, level, at)->id, tidy(grid.centre(at))});
}

void Exploring::place(const Position& position) {
    if (isWilderness(m_map, position.level))
        return travelTo(position.level, position.at);
    const std::optional<Position> floor = Rays(m_map, Rays::Kind::Walking).onFloor(position);
    if (!floor)
        throw RequestError(standingOf(m_map, position.level) == Standing::Rock
                               ? Text::tr("The party cannot stand in solid rock.")
                               : Text::tr("There is no ground there for the party to stand on."));
    if (const Exit* exit = exitAround(m_map, *floor))
        return goThrough(exit->id);
    arrive(*floor);
}

void Exploring::placeAtStart() {
    lead(Id::None);
    const Id top = m_map.levels().front();
    if (const std::vector<const Hex*> hexes = m_map.on<Hex>(top); !hexes.empty())
        return travelTo(top, gridOf(m_map, top).centre(hexes.front()->at));
    if (m_map.all<Space>().empty())
        throw RequestError(Text::tr("There is no floor yet for the party to stand on."));
    std::vector<Id> starts = entrances(m_map, Secrets::Hidden);
    if (starts.empty())
        starts = entrances(m_map);
    const Space space = starts.empty() ? *m_map.all<Space>().begin() : m_map.space(starts.front());
    Polyline places;
    for (const Exit& exit : m_map.of<Exit>(space.id))
        if (exit.kind == ExitKind::Entrance)
            places.push_back(tidy(exit.portal.at - exit.portal.out * 0.5));
    for (const Feature& stairs : m_map.of<Feature>(space.id))
        if (stairs.entrance || stairs.leadsTo != Id::None)
            places.push_back(centreOf(stairs.form));
    Rays rays(m_map, Rays::Kind::Walking);
    const auto inside = std::ranges::find_if(places, [&](Point at) {
        return rays.onFloor({space.level, space.id, at}).value_or(Position()).space == space.id;
    });
    arrive({space.level, space.id, inside == places.end() ? heartOf(space.shape) : *inside});
}

void Exploring::goThrough(Id exit) {
    const Exit way = m_map.get<Exit>(exit);
    const Id level = m_map.space(way.side.space).level;
    const Doorway doorway = doorwayOf(m_map, exit);
    if (doorway.hidden || (doorway.held && !doorway.open))
        throw RequestError(
            Text::tr("The way is barred: %1. Click the door first.").arg(titleOf(*doorway.door)));
    if (!doorway.open)
        workDoor(m_map, exit, DoorAct::Open);
    if (const auto before = Rays(m_map, Rays::Kind::Walking)
                                .onFloor({level, way.side.space, tidy(way.portal.at - way.portal.out * 0.5)}))
        arrive(*before);
    RollRequest request = m_fallback;
    if (const Run* run = m_map.find<Run>(way.run); run && !request.pick.has_value() &&
                                                   run->generator != request.generator &&
                                                   generatorNamed(run->generator).info().growsAtExits)
        request = {run->generator};
    request.level = level;
    request.exit = exit;
    m_fallback.pick.reset();
    rollStep(m_map, request, m_dice);
    // A spread or a throw takes several steps before there is any floor to walk on.
    if (const Run& run = m_map.get<Run>(m_map.all<Roll>().last()->run);
        !generatorNamed(run.generator).info().growsAtExits && !isFinished(m_map, run))
        rollOn(m_map, {.generator = run.generator, .run = run.id}, m_dice);
    Rays rays(m_map, Rays::Kind::Walking);
    for (const double ahead : {1.5, 1.0, 0.5})
        if (const auto beyond = rays.onFloor({level, Id::None, tidy(way.portal.at + way.portal.out * ahead)});
            beyond && beyond->space != way.side.space && !exitAround(m_map, *beyond))
            return arrive(*beyond);
    look();
}

bool Exploring::walkTo(Point target) {
    for (;;) {
        Rays rays(m_map, Rays::Kind::Walking);
        const std::optional<Position> here = where();
        const std::optional<Position> from = here ? rays.onFloor(*here) : std::nullopt;
        if (!from)
            return false;
        const double left = distance(from->at, target);
        if (left < 0.01)
            return true;
        const Point way = unit(target - from->at);
        const double step = left < stride * 1.25 ? left : stride;
        const Rays::Ray ray = rays.cast(*from, way, step + offTheWall);
        if (ray.door != Id::None && !doorwayOf(m_map, ray.door).held) {
            workDoor(m_map, ray.door, DoorAct::Open);
            continue;
        }
        const bool stopped = ray.length() < step + offTheWall;
        const auto last = std::ranges::find_if(
            ray.legs, [&](const Rays::Leg& leg) { return leg.until >= std::min(step, ray.length()); });
        const Position to{from->level, last->space,
                          tidy(from->at + way * (stopped ? ray.length() - 0.05 : step))};
        if (const Exit* exit = ray.door == Id::None ? exitAround(m_map, to) : nullptr) {
            goThrough(exit->id);
            return true;
        }
        if (stopped) {
            look();
            return false;
        }
        arrive(to);
    }
}

void Exploring::follow(Id level, const Polyline& trail) {
    const std::optional<Position> start = where();
    const bool here = start && start->level == level;
    if (isWilderness(m_map, level)) {
        for (const Point point : here&& trail.size() > 1 ? resampled(trail, 0.5) : Polyline{trail.back()})
            // Cutting a corner is not entering.
            if (const HexGrid grid = gridOf(m_map, level);
                point == trail.back() || distance(point, grid.centre(grid.at(point))) < HexGrid::radius * 0.7)
                travelTo(level, point);
        return;
    }
    bool arrived = false;
    const auto areas = m_map.all<Space>().size();
    Polyline way = trail;
    const std::optional<Polyline> found =
        here && trail.size() == 1 ? walkBetween(m_map, *start, trail.back()) : std::nullopt;
    if (found) {
        way = {start->at};
        way.insert(way.end(), found->begin(), found->end());
        way = subdivided(way, stride);
    }
    const Id goal = spaceAt(m_map, level, trail.back());
    for (const Point point : here ? way : Polyline()) {
        const auto deeds = m_map.all<Deed>().size();
        arrived = walkTo(point);
        // They halt in a new area on the way, if there is something to tell of it.
        if (const Id area = where().value_or(Position()).space;
            found && m_map.all<Deed>().size() > deeds && area != goal && keyOf(m_map, area) &&
            !(keyOf(m_map, area)->readAloud.isEmpty() && keyOf(m_map, area)->creatures.empty()))
            return;
        // What was aimed at in the unknown means nothing once that has been rolled.
        if (m_map.all<Space>().size() > areas)
            return;
    }
    const Position end{level, Id::None, trail.back()};
    if (!arrived && (trail.size() == 1 || Rays(m_map, Rays::Kind::Walking).onFloor(end)))
        place(end);
}

} // namespace pipdelve
