#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// What a room is wanted for.
struct RoomWish {
    QStringList roles;          ///< tags such as `entry` or `vault`, the best first
    std::optional<int> faction; ///< that lives here
    bool peopled = false;
    bool busy = false; ///< it is to have creatures, a trap or some such thing besides
};

bool isPassageLike(const Space& area, const Calling& calling);

/// Chooses a room that suits the site, the area and the procedure's say, sets it out, shows the state of the
/// place in it, and starts the area's contents with its words.
void chooseRoom(Author& author, Id area, const Calling& calling, const RoomWish& wish);

} // namespace pipdelve
