#include "core/edit/upkeep.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/passages.h"
#include "core/edit/picking.h"
#include "core/floorplan/breaches.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"

namespace pipdelve {
namespace {

constexpr std::size_t mostSpacesMended = 400;

/// The spaces, of either map, whose floor or ways differ.
Things rebuilt(const Map& before, const Map& map) {
    Things spaces;
    before.all<Space>().compare(map.all<Space>(), [&](const Space* was, const Space* is) {
        if (!was || !is || was->shape != is->shape || was->look != is->look || was->secret != is->secret ||
            was->grain != is->grain || was->yard != is->yard)
            spaces.insert(was ? was->id : is->id);
    });
    before.all<Level>().compare(map.all<Level>(), [&](const Level* was, const Level* is) {
        if (was && is && standingOf(before, is->id) != standingOf(map, is->id))
            for (const Space* space : map.on<Space>(is->id))
                spaces.insert(space->id);
    });
    before.all<Link>().compare(map.all<Link>(), [&](const Link* was, const Link* is) {
        for (const Link* link : {was, is})
            if (link && !(was && is && *was == *is))
                spaces.insert({link->a.space, link->b.space});
    });
    before.all<Exit>().compare(map.all<Exit>(), [&](const Exit* was, const Exit* is) {
        if (!was || !is || was->portal != is->portal || was->kind != is->kind || was->door != is->door)
            spaces.insert((is ? is : was)->side.space);
    });
    return spaces;
}

class Upkeep {
public:
    Upkeep(const Map& before, std::shared_ptr<FloorPlan::Memory> memory)
        : m_before(before), m_old(before), m_memory(std::move(memory)) {}

    std::vector<Breach> newBreaches(const Map& map) {
        Things suspects;
        for (const Id id : rebuilt(m_before, map)) {
            for (const Space* space : {m_before.find<Space>(id), map.find<Space>(id)})
                if (space)
                    for (const Space* near :
                         map.near<Space>(space->level, bounds(space->shape).grown(floorReach)))
                        suspects.insert(near->id);
            if (suspects.size() > mostSpacesMended)
                return {};
        }
        FloorPlan plan(map, m_memory);
        std::vector<Breach> breaches;
        for (const Id space : suspects)
            for (const Breach& breach : breachesOf(plan, space))
                if (!m_before.find<Space>(space) ||
                    std::ranges::count(breachesOf(m_old, space), breach.thing, &Breach::thing) == 0)
                    breaches.push_back(breach);
        return breaches;
    }

private:
    const Map& m_before;
    FloorPlan m_old;
    std::shared_ptr<FloorPlan::Memory> m_memory;
};

Things sidesOf(const Map& map, const Breach& breach) {
    const Link* link = map.find<Link>(breach.thing);
    return link ? Things{link->a.space, link->b.space} : Things{breach.space};
}

/// The other spaces that reach the breach.
std::vector<Id> intrudersOn(const Map& map, const Breach& breach) {
    constexpr double reach = 2;
    std::vector<Id> others;
    for (const Space* space : map.near<Space>(map.space(breach.space).level, Box::around(breach.at, reach)))
        if (!sidesOf(map, breach).contains(space->id) && !isOnYard(*space, map.space(breach.space)) &&
            distanceTo(outlineOf(*space), breach.at) < reach)
            others.push_back(space->id);
    return others;
}

void sinkIntruders(Map& map, const Breach& breach) {
    int deepest = 0;
    for (const Id side : sidesOf(map, breach))
        deepest = std::max(deepest, map.space(side).passage() ? map.space(side).passage()->depth : 0);
    for (const Id other : intrudersOn(map, breach))
        map.update<Space>(other, [&](Space& space) {
            if (Passage* passage = space.passage())
                passage->depth = std::max(passage->depth, deepest + 1);
        });
}

/// Moves a door in a wall along it, by so many squares.
template <int Squares>
void slideAlong(Map& map, const Breach& breach) {
    const auto slid = [&](const Portal& portal) {
        return wallPortal(map.space(breach.space), portal.at + rightOf(portal.out) * Squares, portal.width);
    };
    if (const Exit* exit = map.find<Exit>(breach.thing); exit && exit->side.end == End::Wall)
        map.update<Exit>(exit->id, [&](Exit& each) { each.portal = slid(each.portal); });
    const Link* link = map.find<Link>(breach.thing);
    if (!link || link->overlap || link->a.end != End::Wall || link->b.end != End::Wall)
        return;
    if (const Portal portal = slid(link->portal);
        isSeated(map.space(link->b.space), {portal.at, -portal.out, portal.width}))
        map.update<Link>(link->id, [&](Link& each) { each.portal = portal; });
}

void joinIntruders(Map& map, const Breach& breach) {
    for (const Id other : intrudersOn(map, breach))
        for (const Id side : sidesOf(map, breach))
            makeJunction(map, side, other);
}

void takeOutDoor(Map& map, const Breach& breach) {
    if (doorOf(map, breach.thing))
        setDoor(map, breach.thing, std::nullopt);
}

void takeOutDoorAndJoin(Map& map, const Breach& breach) {
    takeOutDoor(map, breach);
    joinIntruders(map, breach);
}

/// Rooms that overlap run into each other, whatever way they had before.
void openUp(Map& map, const Breach& breach) {
    if (breach.kind != Breach::Kind::SharedFloor)
        return;
    for (const Id other : intrudersOn(map, breach)) {
        if (!map.space(other).room() || map.space(other).yard ||
            area(overlapOf(map.space(breach.space), map.space(other))) < 0.05)
            continue;
        bool lasting = false;
        for (const Link& link : map.of<Link>(breach.space))
            if (link.far(breach.space).space == other) {
                map.erase<Link>(link.id);
                lasting = true;
            }
        map.put(Link{.a = {other},
                     .b = {breach.space},
                     .portal = {tidy(breach.at)},
                     .overlap = true,
                     .lasting = lasting});
    }
}

void wallUp(Map& map, const Breach& breach) {
    const Things sides = sidesOf(map, breach);
    const bool wasAWay = map.find<Link>(breach.thing) && !map.get<Link>(breach.thing).overlap;
    map.erase<Link>(breach.thing);
    map.erase<Exit>(breach.thing);
    if (wasAWay)
        makeJunction(map, *sides.begin(), *sides.rbegin());
}

/// The least harmful first.
constexpr std::array remedies{openUp,         sinkIntruders,      slideAlong<0>,  slideAlong<1>,
                              slideAlong<-1>, slideAlong<2>,      slideAlong<-2>, joinIntruders,
                              takeOutDoor,    takeOutDoorAndJoin, wallUp};

QString markNear(const Map& map, Id space) {
    const Id area = areaFor(map, space);
    return area == Id::None ? Text::tr("a passage") : markOf(map.space(area));
}

/// Counts the doors of the spaces that both maps have, and those that came with new spaces.
int doorsLost(const Map& before, const Map& map) {
    int lost = 0;
    const auto stays = [&](const Side& side) { return map.find<Space>(side.space) != nullptr; };
    before.all<Link>().compare(map.all<Link>(), [&](const Link* was, const Link* is) {
        const auto isKept = [&](const Side& side) { return stays(side) || !before.space(side.space).key; };
        lost +=
            (was && was->door && isKept(was->a) && isKept(was->b) && (stays(was->a) || stays(was->b)) ? 1
                                                                                                      : 0) -
            (is && is->door ? 1 : 0);
    });
    before.all<Exit>().compare(map.all<Exit>(), [&](const Exit* was, const Exit* is) {
        lost += (was && was->door && stays(was->side) ? 1 : 0) - (is && is->door ? 1 : 0);
    });
    return lost;
}

} // namespace

void keepSound(const Map& before, Map& map, const std::shared_ptr<FloorPlan::Memory>& memory) {
    Upkeep upkeep(before, memory);
    // Mending one breach may bare another. What then takes a door or a way out is bound to come to an end.
    int detours = 8;
    for (std::vector<Breach> breaches = upkeep.newBreaches(map); !breaches.empty();) {
        const Breach breach = breaches.front();
        const auto helps = [&](const auto remedy, bool atAnyCost) {
            Map trial = map;
            remedy(trial, breach);
            std::vector<Breach> left = trial == map ? breaches : upkeep.newBreaches(trial);
            if (atAnyCost ? std::ranges::count(left, breach.thing, &Breach::thing) > 0
                          : left.size() >= breaches.size())
                return false;
            map = std::move(trial);
            breaches = std::move(left);
            return true;
        };
        if (std::ranges::any_of(remedies, [&](const auto remedy) { return helps(remedy, false); }))
            continue;
        if (--detours < 0 || std::ranges::none_of(
                                 std::array{openUp, takeOutDoor, wallUp},
                                 [&](const auto remedy) { return helps(remedy, true); }))
            throw RequestError(
                Text::tr("That would leave a gap in the walls at %1.").arg(markNear(map, breach.space)));
    }
}

QStringList lossesOf(const Map& before, const Map& map) {
    QStringList news;
    before.all<Link>().compare(map.all<Link>(), [&](const Link* was, const Link* is) {
        const Link& link = is ? *is : *was;
        const auto inBoth = [&](const Side& side) {
            return before.find<Space>(side.space) && map.find<Space>(side.space);
        };
        if (!inBoth(link.a) || !inBoth(link.b))
            return;
        if (is && is->overlap && !(was && was->overlap))
            news << Text::tr("%1 and %2 now run into each other.")
                        .arg(markNear(map, link.a.space), markNear(map, link.b.space));
        else if (!is && !link.overlap &&
                 !reachedFrom(map, {link.a.space}, Secrets::Found).contains(link.b.space))
            news << Text::tr("No way is left between %1 and %2.")
                        .arg(markNear(before, link.a.space), markNear(before, link.b.space));
    });
    news.removeDuplicates();
    constexpr int mostTold = 3;
    news = news.mid(0, mostTold);
    if (const int doors = doorsLost(before, map); doors > 0)
        news << Text::tr("%n door(s) is/are gone.", nullptr, doors);
    return news;
}

void markHandiwork(const Map& before, Map& map) {
    const Map after = map;
    const Things rebuiltSpaces = rebuilt(before, after);
    Things changed;
    // A passage that has only followed its room is not the GM's work, and nor is the room at its other end.
    before.all<Space>().compare(after.all<Space>(), [&](const Space* was, const Space* is) {
        const auto traits = [](const Space* space) {
            return std::tuple(space->look, space->secret, space->material, space->yard, space->wall,
                              space->key ? space->key->numberAt : std::nullopt);
        };
        if (was && is && (traits(was) != traits(is) || (is->key && was->shape != is->shape)))
            changed.insert(is->id);
    });
    before.all<Link>().compare(after.all<Link>(), [&](const Link* was, const Link* is) {
        if (!is)
            return;
        const Space& a = after.space(is->a.space);
        const Space& b = after.space(is->b.space);
        const bool made =
            !was && (a.drawn || b.drawn || (before.find<Space>(a.id) && before.find<Space>(b.id)));
        for (const Space* side : {&a, &b})
            if ((made || (was && was->door != is->door)) && (side->key || (!a.key && !b.key)))
                changed.insert(side->id);
    });
    before.all<Exit>().compare(after.all<Exit>(), [&](const Exit* was, const Exit* is) {
        if (!was || !is || was->kind != is->kind || was->door != is->door)
            changed.insert((is ? is : was)->side.space);
    });
    before.all<Feature>().compare(after.all<Feature>(), [&](const Feature* was, const Feature* is) {
        if (was && is && *was != *is && !rebuiltSpaces.contains(is->space))
            map.update<Feature>(is->id, [](Feature& feature) { feature.byHand = true; });
        if (was && !is)
            changed.insert(was->space);
    });
    for (const Id id : changed)
        if (before.find<Space>(id) && after.find<Space>(id))
            map.update<Space>(id, [](Space& space) { space.edited = true; });
}

} // namespace pipdelve
