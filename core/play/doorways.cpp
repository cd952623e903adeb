#include "core/play/doorways.h"

#include "core/base/text.h"
#include "core/floorplan/footing.h"

namespace pipdelve {

std::optional<Door> Doorway::asSeen() const {
    if (!canClose())
        return door ? std::optional(Door{door->type}) : std::nullopt;
    if (open)
        return door->lookingLike(door->type == DoorType::Portcullis ? DoorType::Doorway : DoorType::Open);
    const bool plain = door->type == DoorType::Heavy || door->type == DoorType::Portcullis ||
                       (door->type == DoorType::Barred && held);
    return door->lookingLike(plain ? door->type : DoorType::Closed);
}

Doorway doorwayOf(const std::optional<Door>& door) {
    if (!door)
        return {};
    const DoorType type = door->type;
    return {door, door->secret,
            type == DoorType::Doorway || type == DoorType::Open || type == DoorType::JammedOpen,
            type == DoorType::JammedOpen || type == DoorType::JammedClosed || type == DoorType::Locked ||
                type == DoorType::Barred || type == DoorType::Portcullis};
}

Doorway doorwayOf(const Map& map, Id way) {
    const Link* link = map.find<Link>(way);
    Doorway doorway = doorwayOf(link ? link->door : map.get<Exit>(way).door);
    if (link && map.space(link->a.space).secret != map.space(link->b.space).secret)
        doorway.hidden = true;
    if (const Latch* latch = map.find<Latch>(way)) {
        doorway.hidden = doorway.hidden && !latch->found;
        doorway.held = doorway.held && !latch->unlocked;
        if (doorway.canClose())
            doorway.open = latch->open.value_or(doorway.open);
    }
    return doorway;
}

std::optional<DoorAct> nextAct(const Doorway& doorway) {
    if (doorway.hidden)
        return DoorAct::Find;
    if (!doorway.canClose())
        return std::nullopt;
    if (doorway.held)
        return DoorAct::Unlock;
    return doorway.open ? DoorAct::Close : DoorAct::Open;
}

QString titleOf(DoorAct act) {
    return QStringList{Text::tr("Discover the door"), Text::tr("Unlock or force the door"),
                       Text::tr("Open the door"), Text::tr("Close the door")}
        .at(static_cast<int>(act));
}

void workDoor(Map& map, Id way, DoorAct act) {
    Latch latch = map.find<Latch>(way) ? map.get<Latch>(way) : Latch{way};
    latch.found = true;
    latch.unlocked = latch.unlocked || act != DoorAct::Find;
    if (act == DoorAct::Open || act == DoorAct::Close)
        latch.open = act == DoorAct::Open;
    map.put(latch);
}

void wallUp(Map& view, const Link& link) {
    view.erase<Link>(link.id);
    for (const Side& side : {link.a, link.b})
        if (view.find<Space>(side.space))
            view.update<Space>(side.space,
                               [&](Space& space) { stopShort(space.drawnBack, view, link, side); });
}

} // namespace pipdelve
