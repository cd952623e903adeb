#pragma once

#include "core/base/names.h"
#include "core/dice/random.h"
#include "core/geometry/point.h"
#include "core/map/record.h"
#include "core/map/store.h"

/// The ways between spaces, and out of them.
namespace pipdelve {

enum class DoorType { Doorway, Open, Closed, JammedOpen, JammedClosed, Locked, Heavy, Barred, Portcullis };
constexpr auto spellings(DoorType) {
    return std::array{"doorway", "open",  "closed", "jammed-open", "jammed-closed",
                      "locked",  "heavy", "barred", "portcullis"};
}

struct Door {
    DoorType type = DoorType::Closed;
    bool secret = false;
    bool trapped = false;
    QString note;
    QString trap;
    Id opener = Id::None;      ///< a thread of the kind `Key`
    Id toldIn = Id::None;      ///< the area, of the two that it parts, in whose entry its words stand
    std::optional<int> leaves; ///< 1 or 2, which fill its frame. With none said, a wide frame has two
    bool operator==(const Door&) const = default;

    /// Without its secret, its trap and its words.
    Door lookingLike(DoorType other) const { return {.type = other, .leaves = leaves}; }
    int leavesIn(double width) const {
        constexpr double widestSingle = 1.67; // squares
        return type == DoorType::Doorway || type == DoorType::Portcullis
                   ? 1
                   : leaves.value_or(width > widestSingle ? 2 : 1);
    }
};

/// Where a way leaves a space: through a wall, or by one end of a passage.
enum class End { Wall, First, Last };
constexpr auto spellings(End) {
    return std::array{"wall", "first", "last"};
}
constexpr End opposite(End end) {
    return end == End::First ? End::Last : End::First;
}

struct Side {
    Id space = Id::None;
    End end = End::Wall;
    bool operator==(const Side&) const = default;
};

/// An opening. It may stand up to `longestStub` clear of a wall; a stub is then dug back to that wall.
struct Portal {
    Point at;
    Point out{1, 0};
    double width = 1;
    bool operator==(const Portal&) const = default;
};
inline Portal transformed(const Portal& portal, const Transform& transform) {
    const bool turns = transform != Transform::moving(transform.origin);
    return {tidy(transform(portal.at)), turns ? tidy(unit(transform.way(portal.out))) : portal.out,
            portal.width};
}
inline constexpr double longestStub = 3.3;
/// How far a crack runs into the rock, in squares.
inline constexpr double crackDepth = 1.6;

/// Walls open only where there is a link. Its portal points from `a` to `b`.
struct Link {
    Id id = Id::None;
    Side a;
    Side b;
    Portal portal;
    std::optional<Door> door;
    bool overlap = false; ///< made by the two floors overlapping, so the portal is only a mark
    bool lasting = false; ///< it was a way before they overlapped, and is one again when they part
    bool loop = false;    ///< it was added to a finished map, to close a loop

    const Side& near(Id space) const { return a.space == space ? a : b; }
    const Side& far(Id space) const { return a.space == space ? b : a; }
    /// The portal as seen when leaving `space`.
    Portal from(Id space) const {
        return {portal.at, a.space == space ? portal.out : -portal.out, portal.width};
    }
    bool secret() const { return door && door->secret; }
    bool operator==(const Link&) const = default;
};

enum class ExitKind { Open, Entrance, Crack };
constexpr auto spellings(ExitKind) {
    return std::array{"open", "entrance", "crack"};
}

/// A way that leads to no other space: to what is not yet rolled, to the outside, or nowhere.
struct Exit {
    Id id = Id::None;
    Side side;
    Portal portal;
    ExitKind kind = ExitKind::Open;
    std::optional<Door> door;
    Id run = Id::None;
    Stream stream; ///< keys what will be rolled here
    Record record; ///< what a procedure already knows about the far side

    // Only in a view, and never saved.
    std::optional<Portal> frame; ///< where the door hangs, if it stands in for a link
    bool blind = false;          ///< nothing shows behind its door
    bool operator==(const Exit&) const = default;
};

} // namespace pipdelve
