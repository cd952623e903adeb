#include "core/adventure/handwork.h"

#include "core/adventure/locks.h"
#include "core/adventure/placing.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/picking.h"
#include "core/map/key.h"
#include "core/map/slots.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

void requireAreas(const Map& map, Id level, Id one, Id other) {
    const auto isHere = [&](Id id) { return isArea(map, id) && map.space(id).level == level; };
    if (one == other || !isHere(one) || (map.find<Space>(other) && !isHere(other)))
        throw RequestError(Text::tr("A thread joins two numbered areas of one level."));
}

Thread& threadIn(Author& author, Id thread) {
    const auto found = std::ranges::find(author.threads, thread, &Thread::id);
    if (found == author.threads.end())
        throw RequestError(Text::tr("Nothing on the map has the id %1.").arg(static_cast<int>(thread)));
    return *found;
}

void edit(Map& map, Id level, const std::function<void(Author&)>& change) {
    Author author(map, level, streamFor(map, Id{map.lastId()}));
    change(author);
    author.finish();
}

} // namespace

Id tieThread(Map& map, ThreadKind kind, Id from, Id to) {
    Id made = Id::None;
    requireAreas(map, map.space(from).level, from, map.space(to).id);
    edit(map, map.space(from).level, [&](Author& author) {
        made = addThread(author, {.kind = kind, .from = from, .to = to, .byHand = true}).id;
    });
    return made;
}

void cutThread(Map& map, Id level, Id thread) {
    edit(map, level, [&](Author& author) { removeThread(author, threadIn(author, thread).id); });
}

void moveThread(Map& map, Id level, Id thread, ThreadEnd end, Id area) {
    edit(map, level, [&](Author& author) {
        const Thread old = threadIn(author, thread);
        if (old.*end == area)
            return;
        const bool opens = std::ranges::any_of(
            doorsOn(map, level), [&](const Doorpost& post) { return post.door.opener == thread; });
        if (opens && end == &Thread::to)
            throw RequestError(
                Text::tr("That end stays with its door. To have it open another, select that door."));
        requireAreas(map, level, area, end == &Thread::to ? old.from : old.to);
        if (end == &Thread::from) {
            strike(author, old.from, old.scene);
            if (author.contentsOf(area))
                trySetOut(author, area, old.scene);
        }
        for (Thread& each : author.threads)
            if (each.id == thread || (opens && isSameKey(each, old)))
                each.*end = area;
        threadIn(author, thread).byHand = old.byHand || end == &Thread::to;
    });
}

void changeThread(Map& map, Id level, Id thread, const std::function<void(Thread&)>& change) {
    edit(map, level, [&](Author& author) {
        Thread& own = threadIn(author, thread);
        change(own);
        own.byHand = true;
    });
}

void rewordThread(Map& map, Id level, Id thread, ThreadEnd end, const QString& shown) {
    changeThread(map, level, thread, [&](Thread& own) {
        const bool atStart = end == &Thread::from;
        QString text = storedText(map, level, shown);
        text.replace(referenceTo(atStart ? own.to : own.from), "{there}")
            .replace(referenceTo(own.*end), "{here}");
        if (const Space* area = map.find<Space>(own.*end); area && area->contents)
            for (const QString& spot : area->contents->spots)
                if (text.startsWith(spot + ':'))
                    text.replace(0, spot.size(), "{spot}");
        (atStart ? own.fromText : own.toText) = text;
    });
}

void setOpener(Map& map, Id way, Id area) {
    const Id level = levelOf(map, way);
    std::optional<Door> door = doorOf(map, way);
    if (!door)
        throw RequestError(Text::tr("Only a door can have a key."));
    if (findThread(map, level, door->opener) && area != Id::None) {
        moveThread(map, level, door->opener, &Thread::from, area);
        return;
    }
    if (findThread(map, level, door->opener))
        cutThread(map, level, door->opener);
    door->opener = Id::None;
    if (std::vector<Id> sides = areasBeside(map, way); area != Id::None) {
        const Routes routes(map, level);
        std::ranges::stable_sort(sides, {}, [&](Id side) { return routes.depthOf(side); });
        const Id beyond = sides.size() > 1 ? sides.back() : Id::None;
        requireAreas(map, level, area, beyond);
        edit(map, level, [&](Author& author) {
            door->opener =
                addThread(author, {.kind = ThreadKind::Key, .from = area, .to = beyond, .byHand = true}).id;
        });
        door->toldIn = sides.empty() ? Id::None : sides.front();
        door->type = needsOpener(*door) ? door->type : DoorType::Locked;
    }
    setDoor(map, way, door);
}

} // namespace pipdelve
