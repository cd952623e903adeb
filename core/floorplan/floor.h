#pragma once

#include "core/floorplan/footing.h"

#include <compare>

namespace pipdelve {

/// A door as one of its sides has it.
struct DoorFrame {
    Id way = Id::None;    ///< its link or exit
    Id beyond = Id::None; ///< the floor behind it, if there is one
    Door door;
    Portal portal;       ///< faces out of this side
    bool drawn = false;  ///< with this side
    bool turned = false; ///< the door itself faces the other way
    bool toAir = false;  ///< a yard or the outdoors is behind it
};

/// One stretch of ground with a wall round it: a space's own, the porch outside one of its exits, or a
/// level's outdoors.
struct Floor {
    enum class Kind {
        Room,
        Passage,
        Outside, ///< the open air before an entrance in rock
        Stub,    ///< the start of what is not yet rolled
        Yard,
        Outdoors
    };
    /// Where two that are not joined overlap, the lesser lies on top. Only a sunken passage goes under a
    /// porch.
    struct Height {
        int depth = 0;
        Kind kind = Kind::Room;
        Id id = Id::None;
        auto operator<=>(const Height&) const = default;
    };
    /// A way with no door into another floor.
    struct Mouth {
        Id way = Id::None;
        Id into = Id::None;
        Portal portal;
    };

    Id id = Id::None; ///< of its space; for a porch, of its exit; outdoors, of its level
    Id space = Id::None;
    Id level = Id::None;
    Kind kind = Kind::Room;
    int depth = 0; ///< of a passage
    Look look = Look::Rough;
    Stream grain;
    bool outdoors = false; ///< its level is not in rock
    Portal portal;         ///< of a porch
    Polyline middle;       ///< the line that one walks along; empty in a room

    std::shared_ptr<const Region> bare; ///< the space's own floor, with no throats
    Region whole;
    Box box;
    Region seen;     ///< the part that is known, if not all
    Region ground;   ///< as much of `whole` as is known
    Region unwalled; ///< where the ground runs on into the unknown or the open air
    Region cliff;    ///< where the open air has a wall even so
    Region solid;    ///< of the outdoors: gaps within a building

    std::vector<DoorFrame> doors;
    std::vector<Mouth> mouths;

    bool isPorch() const { return id != space; }
    bool isUnroofed() const { return kind >= Kind::Yard; }
    bool isKnown(Point point) const { return seen.empty() || distanceTo(seen, point) < 0.2; }
    Height height() const;
};

/// Cuts its ground to what is known of it, once its whole is shaped.
void keepToSeen(Floor& floor);

/// Whether their walls open where they overlap. A door does not join its sides: they only meet.
bool areJoined(const Floor& a, const Floor& b);

/// A body's own floor as it is drawn, wobble and all.
Region bareFloor(const Body& body);
inline Region bareFloor(const Space& space) {
    return bareFloor({space.shape, space.look, space.grain, space.drawnBack});
}

/// Looks up bareFloor() for the space with this id.
using BareFloors = std::function<std::shared_ptr<const Region>(Id, const Body&)>;

/// The space's own floor, and then its porches, as they are if nothing else is near.
std::vector<Floor> floorsOn(const Footing& footing, const BareFloors& bare);

} // namespace pipdelve
