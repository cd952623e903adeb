#include "core/adventure/locks.h"

#include "core/adventure/filling.h"
#include "core/adventure/placing.h"
#include "core/adventure/rooms.h"
#include "core/adventure/routes.h"
#include "core/adventure/telling.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/floorplan/breaches.h"
#include "core/map/key.h"
#include "core/scenes/furnishing.h"

#include <deque>

namespace pipdelve {
namespace {

class LockWalk {
public:
    using Stuck = std::function<void(const Lock&, const std::vector<Id>&)>;

    LockWalk(const Map& map, const std::vector<Thread>& threads, const Stuck& stuck)
        : m_map(map), m_threads(threads), m_stuck(stuck) {}

    void from(Id start) {
        enter(start);
        while (!m_queue.empty() || !m_shut.empty() || !m_secret.empty()) {
            if (!m_queue.empty()) {
                lookRound(take(m_queue, m_queue.begin()));
            } else if (!m_shut.empty()) {
                const auto opens =
                    std::ranges::find_if(m_shut, [&](const Way& way) { return hasOpener(way.id); });
                const bool stuck = opens == m_shut.end();
                const Way way = take(m_shut, stuck ? m_shut.begin() : opens);
                if (stuck)
                    m_stuck(lockAt(way), m_areas);
                enter(way.far);
            } else {
                comeTo(take(m_secret, m_secret.begin()));
            }
        }
    }

private:
    struct Way {
        Id id;
        Id near;
        Id far;
    };

    template <class T>
    static T take(std::deque<T>& from, const typename std::deque<T>::iterator& which) {
        const T taken = *which;
        from.erase(which);
        return taken;
    }

    void enter(Id space) {
        if (space == Id::None || !m_reached.insert(space).second)
            return;
        m_queue.push_back(space);
        if (m_map.space(space).key)
            m_areas.push_back(space);
    }

    void lookRound(Id space) {
        for (const Id id : m_map.attachedTo(space)) {
            const Link* link = m_map.find<Link>(id);
            if ((!link && !m_map.find<Exit>(id)) || !m_met.insert(id).second)
                continue;
            const Way way{id, space, link ? link->far(space).space : Id::None};
            if (link && (link->secret() || (m_map.space(way.far).secret && !m_map.space(space).secret)))
                m_secret.push_back(way);
            else
                comeTo(way);
        }
    }

    void comeTo(const Way& way) {
        if (const auto door = doorOf(m_map, way.id); door && needsOpener(*door))
            m_shut.push_back(way);
        else
            enter(way.far);
    }

    bool hasOpener(Id way) const {
        const auto key = std::ranges::find(m_threads, doorOf(m_map, way)->opener, &Thread::id);
        return key != m_threads.end() && m_reached.contains(key->from);
    }

    Lock lockAt(const Way& way) const {
        const Id near = areaBehind(m_map, way.near, way.id);
        const Exit* exit = m_map.find<Exit>(way.id);
        if (exit)
            return {way.id, near, exit->kind == ExitKind::Entrance ? near : Id::None};
        const Id beyond = areaBehind(m_map, way.far, way.id);
        return {way.id, near, beyond == Id::None ? near : beyond};
    }

    const Map& m_map;
    const std::vector<Thread>& m_threads;
    const Stuck& m_stuck;
    std::set<Id> m_reached;
    std::set<Id> m_met;
    std::vector<Id> m_areas;
    std::deque<Id> m_queue;
    std::deque<Way> m_shut;
    std::deque<Way> m_secret;
};

void changeDoor(Map& map, Id way, const std::function<void(Door&)>& edit) {
    Door door = *doorOf(map, way);
    edit(door);
    setDoor(map, way, door);
}

class Locksmith {
public:
    explicit Locksmith(Author& author) : m_author(author), m_routes(author.map, author.level) {}

    void serve(const Lock& lock, const std::vector<Id>& reached) {
        const Door door = *doorOf(m_author.map, lock.way);
        if (const auto old = std::ranges::find(m_author.threads, door.opener, &Thread::id);
            old != m_author.threads.end()) {
            moveKey(m_author.threads, Thread(*old), hidingPlace(lock, reached));
            return;
        }
        const Thread* like = keyToShare(lock, door.type, reached);
        Thread key{.kind = ThreadKind::Key, .to = lock.beyond};
        if (like) {
            key.from = like->from;
            key.what = like->what;
        } else {
            const Lore lore = drawKey(door.type);
            key.from = hidingPlace(lock, reached);
            key.what = lore[0];
            key.fromText = isOwnWayIn(lock)
                               ? filled(lore[1], Slots{{"spot", Text::tr("Outside, under a flat stone")}})
                               : lore[1];
            key.doorNote = lore[2];
        }
        // Two doors into one area are told of as one.
        key = like && like->to == lock.beyond && like->to != Id::None ? *like : addThread(m_author, key);
        const Id id = key.id;
        changeDoor(m_author.map, lock.way, [&](Door& each) {
            each.opener = id;
            each.toldIn = lock.near;
            if (each.note.isEmpty() && !each.secret && !like)
                each.note = key.doorNote;
        });
        m_types[id] = door.type;
    }

private:
    static void moveKey(std::vector<Thread>& threads, const Thread& key, Id to) {
        for (Thread& each : threads)
            if (isSameKey(each, key))
                each.from = to;
    }

    bool isOwnWayIn(const Lock& lock) const {
        const Exit* exit = m_author.map.find<Exit>(lock.way);
        return exit && exit->side.space == waysInto(m_author.map, m_author.level).front() &&
               exit->kind == ExitKind::Entrance;
    }

    /// A key is guarded, and some way from its door.
    Id hidingPlace(const Lock& lock, const std::vector<Id>& reached) {
        if (isOwnWayIn(lock))
            return lock.near;
        const std::set<Id> within(reached.begin(), reached.end());
        const std::map<Id, int> distances =
            lock.near == Id::None ? std::map<Id, int>() : distancesFrom(m_author.map, lock.near);
        const Id place = placeFor(m_author, [&](Id area) -> std::optional<double> {
            if (!within.contains(area))
                return std::nullopt;
            const int away = distances.contains(area) ? distances.at(area) : 9;
            return 0.9 * std::min(away, 3) - 0.2 * std::max(0, away - 4) +
                   (hasCreatures(m_author.map.space(area)) ? 1.2 : 0) + (m_routes.isOpen(area) ? 2 : 0) +
                   (m_routes.depthOf(area) > 0 ? 1 : 0) -
                   (m_routes.depthOf(area) > m_routes.depthOf(lock.beyond) &&
                            lock.beyond != m_author.story.vault
                        ? 3
                        : 0) -
                   (area == lock.beyond ? 20 : (area == lock.near ? 4 : 0));
        });
        if (place != Id::None || reached.empty())
            return place;
        return openExits(m_author.map, m_author.level).empty() ? reached.back() : Id::None;
    }

    /// One key is enough for an evening's doors of one type. The vault has its own.
    const Thread* keyToShare(const Lock& lock, DoorType type, const std::vector<Id>& reached) const {
        constexpr int areasToAKey = 14;
        const Id vault = m_author.story.vault;
        const Thread* nearest = nullptr;
        std::set<QString> names;
        for (const Thread& key : m_author.threads) {
            if (key.kind != ThreadKind::Key || !m_types.contains(key.id) || m_types.at(key.id) != type ||
                (key.to == vault && vault != Id::None) != (lock.beyond == vault && vault != Id::None) ||
                std::ranges::count(reached, key.from) == 0 || key.from == lock.beyond)
                continue;
            if (key.to == lock.beyond && key.to != Id::None)
                return &key;
            names.insert(key.what);
            nearest = &key;
        }
        const bool enough = std::ssize(names) > std::ssize(reached) / areasToAKey;
        return enough && !isOwnWayIn(lock) ? nearest : nullptr;
    }

    Lore drawKey(DoorType type) {
        const auto suits = [type](const Lore& key) {
            return (type == DoorType::Locked ? !key.is("barred") && !key.is("portcullis")
                                             : key.is(nameOf(type)))
                       ? 1.0
                       : 0.0;
        };
        return m_author.draw(m_author.ofSite("keys"), needed({suits})).value_or(Lore());
    }

    Author& m_author;
    Routes m_routes;
    std::map<Id, DoorType> m_types; ///< of the door that each new key opens
};

/// The door's own thread leads to what is behind it now.
void followDoors(Author& author) {
    std::map<Id, std::vector<Id>> behind;
    for (const Doorpost& post : doorsOn(author.map, author.level)) {
        const auto key = std::ranges::find(author.threads, post.door.opener, &Thread::id);
        if (key != author.threads.end() && key->kind == ThreadKind::Key &&
            (needsOpener(post.door) || key->byHand))
            std::ranges::copy(areasBeside(author.map, post.way), std::back_inserter(behind[key->id]));
        else if (post.door.opener != Id::None)
            changeDoor(author.map, post.way, [&](Door& door) {
                door.opener = Id::None;
                if (key != author.threads.end() && door.note == key->doorNote)
                    door.note.clear();
            });
    }
    for (const Thread& key : std::vector(author.threads)) {
        if (key.kind != ThreadKind::Key)
            continue;
        if (!behind.contains(key.id) && !key.byHand) {
            // The next door that it fits takes over the words that say where it lies.
            const auto twin = std::ranges::find_if(author.threads, [&](const Thread& other) {
                return other.id > key.id && isSameKey(other, key) && !other.byHand;
            });
            if (twin != author.threads.end())
                twin->fromText = std::ranges::find(author.threads, key.id, &Thread::id)->fromText;
            removeThread(author, key.id);
        }
    }
    const Routes routes(author.map, author.level);
    for (Thread& key : author.threads)
        if (const auto sides = behind.find(key.id);
            sides != behind.end() && std::ranges::count(sides->second, key.to) == 0)
            key.to = sides->second.size() > 1
                         ? std::ranges::max(sides->second, {}, [&](Id side) { return routes.depthOf(side); })
                         : (key.to == Id::None || sides->second.empty() ? Id::None : sides->second.front());
}

/// The link in each way out of a room that is to hold its lock: the first with a door, or else the first.
std::vector<Id> waysToLock(const Map& map, Id room) {
    std::vector<Id> ways;
    for (const Link& first : map.of<Link>(room)) {
        Link link = first;
        for (Id at = first.far(room).space;
             !link.door && !map.space(at).key && map.of<Link>(at).size() == 2;) {
            const std::vector<Link> ends = map.of<Link>(at);
            link = ends[ends[0].id == link.id ? 1 : 0];
            at = link.far(at).space;
        }
        ways.push_back(link.door ? link.id : first.id);
    }
    return ways;
}

bool isTight(const Map& map, Id link) {
    FloorPlan plan(map);
    return std::ranges::none_of(breachesOf(plan, map.get<Link>(link).a.space),
                                [&](const Breach& breach) { return breach.thing == link; });
}

/// How much must be changed to lock it up. None if that is not to be done.
std::optional<double> costOfLocking(const Author& author, Id room) {
    const Map& map = author.map;
    const std::vector<Id> ways = waysToLock(map, room);
    const auto leadsOn = [](const Feature& feature) {
        return feature.entrance || feature.leadsTo != Id::None;
    };
    if (ways.empty() || !map.of<Exit>(room).empty() || std::ranges::any_of(map.of<Feature>(room), leadsOn))
        return std::nullopt;
    double cost = 5.0 * static_cast<double>(ways.size() - 1);
    for (const Id way : ways) {
        const Link& link = map.get<Link>(way);
        if (link.door && link.door->type == DoorType::Locked)
            continue;
        if (author.story.brief.vault != Vault::Yes || link.overlap || author.isSealed(link.a.space) ||
            author.isSealed(link.b.space))
            return std::nullopt;
        cost += link.door ? 1 : 1 + link.portal.width;
    }
    return cost;
}

} // namespace

bool needsOpener(const Door& door) {
    return door.type == DoorType::Locked || door.type == DoorType::Barred ||
           door.type == DoorType::Portcullis;
}

bool isSameKey(const Thread& one, const Thread& other) {
    return one.kind == ThreadKind::Key && other.kind == ThreadKind::Key && one.from == other.from &&
           (one.id == other.id || (one.what == other.what && !one.what.isEmpty()));
}

void walkTheLocks(const Map& map, Id level, const std::vector<Thread>& threads,
                  const std::function<void(const Lock&, const std::vector<Id>&)>& stuck) {
    LockWalk walk(map, threads, stuck);
    for (const Id way : waysInto(map, level))
        walk.from(way);
    for (const Space* area : areasByNumber(map, level))
        walk.from(area->id);
}

void mendLocks(Author& author) {
    followDoors(author);
    Locksmith smith(author);
    walkTheLocks(author.map, author.level, author.threads,
                 [&](const Lock& lock, const std::vector<Id>& reached) { smith.serve(lock, reached); });
}

void describeDoors(Author& author) {
    const Routes routes(author.map, author.level);
    const auto tell = [&] { return author.draw(author.ofSite("tells"), needed()).value_or(Lore())[0]; };
    for (const Doorpost& post : doorsOn(author.map, author.level)) {
        const std::vector<Id> sides = areasBeside(author.map, post.way);
        const bool wantsTell = post.door.secret && post.door.note.isEmpty();
        const bool wantsTrap = post.door.trapped && post.door.trap.isEmpty();
        if (sides.empty() || (!wantsTell && !wantsTrap))
            continue;
        changeDoor(author.map, post.way, [&](Door& door) {
            if (wantsTell)
                door.note = tell();
            if (wantsTrap)
                door.trap = author.draw({"story-doors"}, needed()).value_or(Lore())[0];
            door.toldIn = std::ranges::min(
                sides, {}, [&](Id side) { return std::pair(!routes.isOpen(side), routes.depthOf(side)); });
        });
    }
    // A secret passage has no door to hold its tell.
    std::set<std::pair<Id, Id>> told;
    for (const Id area : author.filledAreas())
        for (const Remark& remark : author.contentsOf(area)->remarks)
            if (remark.kind == Remark::Kind::Tell)
                told.insert(std::minmax(area, Id{remark.index}));
    for (const Id area : author.filledAreas()) {
        if (author.isSealed(area))
            continue;
        std::set<int> hidden;
        for (const Connection& way : connectionsOf(author.map, area)) {
            if (!way.secret || (way.door && way.door->secret) || way.via == Via::Stairs)
                continue;
            hidden.insert(static_cast<int>(way.to));
            if (routes.depthOf(area) <= routes.depthOf(way.to) &&
                told.insert(std::minmax(area, way.to)).second) {
                const Remark remark{Remark::Kind::Tell,
                                    Text::tr("Secret way between %1 and %2: %3")
                                        .arg(referenceTo(area), referenceTo(way.to), tell()),
                                    static_cast<int>(way.to)};
                author.change(area, [&](Contents& contents) { contents.remarks.push_back(remark); });
            }
        }
        author.change(area, [&](Contents& contents) {
            std::erase_if(contents.remarks, [&](const Remark& each) {
                return each.kind == Remark::Kind::Tell && !hidden.contains(each.index);
            });
        });
    }
}

void chooseVault(Author& author) {
    Adventure& story = author.story;
    if (author.contentsOf(story.vault) || story.brief.vault == Vault::No)
        return;
    story.vault = Id::None;
    // A finale that turns on the prize has it at hand, unless a vault is asked for.
    if (const Contents* finale = author.contentsOf(story.boss());
        story.brief.vault == Vault::Any && finale &&
        std::ranges::any_of(finale->remarks,
                            [](const Remark& each) { return each.text.contains("{prize}"); }))
        return;
    const Routes routes(author.map, author.level);
    for (std::set<Id> refused; story.vault == Id::None;) {
        const Id room = placeFor(
            author,
            [&](Id area) -> std::optional<double> {
                const Calling calling = author.callingOf(area);
                const std::optional<double> cost = costOfLocking(author, area);
                const bool passage = isPassageLike(author.map.space(area), calling);
                if (!cost || refused.contains(area) || leaderIn(story, area) || area == story.workings ||
                    routes.depthOf(area) < 1 || !author.contentsOf(area)->special.isEmpty() ||
                    calling.rank != Calling::Rank::Common ||
                    (story.brief.vault == Vault::Any &&
                     (passage || *cost > 0 || !routes.isOpen(area) || calling.treasure == false)))
                    return std::nullopt;
                return -*cost + 3 * routes.shareOf(area) + (routes.isOpen(area) ? 6 : 0) - (passage ? 7 : 0) -
                       (calling.creatures == true ? 2 : 0) - (calling.treasure == false ? 2 : 0) -
                       (author.isFree(area) ? 0 : 4);
            },
            Load::Ignored);
        if (room == Id::None)
            return;
        refused.insert(room);
        Map locked = author.map;
        const std::vector<Id> ways = waysToLock(locked, room);
        for (const Id way : ways) {
            Door door = doorOf(locked, way).value_or(Door());
            door.type = DoorType::Locked;
            setDoor(locked, way, door);
        }
        if (!std::ranges::all_of(ways, [&](Id way) { return isTight(locked, way); }))
            continue;
        author.map = std::move(locked);
        for (const Id way : ways)
            makeWay(author.map, way, author.random);
        story.vault = room;
    }
    const Calling calling = author.callingOf(story.vault);
    if (author.isFree(story.vault) && !calling.keepsRoom)
        fill(author, story.vault, calling);
}

} // namespace pipdelve
