#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Doors in play. A `way` is a link or an exit.

struct Doorway {
    std::optional<Door> door; ///< as it was prepared
    bool hidden = false;      ///< a secret that has not been found, and so a wall
    bool open = true;
    bool held = false; ///< locked, barred or jammed, so that a push does not move it

    bool blocksSight() const { return hidden || (!open && door->type != DoorType::Portcullis); }
    bool canClose() const { return door && door->type != DoorType::Doorway; }
    /// What the players are shown. A lock, a jam or a trap does not show until the door is tried.
    std::optional<Door> asSeen() const;
};

Doorway doorwayOf(const Map& map, Id way);
/// The same before any play.
Doorway doorwayOf(const std::optional<Door>& door);

enum class DoorAct { Find, Unlock, Open, Close };
/// What is next to be done with it, if anything.
std::optional<DoorAct> nextAct(const Doorway& doorway);
QString titleOf(DoorAct act);
/// Opening a door also finds and unlocks it.
void workDoor(Map& map, Id way, DoorAct act);

/// Takes a hidden link out of a view, and stops a passage short of the wall, where it would bulge through.
void wallUp(Map& view, const Link& link);

} // namespace pipdelve
