#pragma once

#include "core/map/map.h"

#include <functional>

namespace pipdelve {

/// A procedure's say in what an area of an adventure holds. What it leaves unset is chosen there.
struct Calling {
    enum class Rank {
        Common,
        Lair,  ///< the residents' own place, and their leader's if it lies deep enough
        Queen, ///< a leader is here: the residents', or else that of a further faction
        King   ///< likewise, but the residents' only if there is no Queen
    };

    std::optional<bool> creatures;
    Threat threat = Threat::Low; ///< of creatures that are called for
    std::optional<bool> trap;
    std::optional<bool> treasure;
    bool twist = false; ///< of a meeting
    bool person = false;
    bool omen = false;
    /// Something here tells of another area. It is `None` until that is decided, or if nobody is there to
    /// tell of.
    std::optional<Id> about;
    Rank rank = Rank::Common;

    QStringList rooms;          ///< tags, of which its room should have one, the best first
    bool keepsRoom = false;     ///< even as the leader's lair or the vault
    bool passage = false;       ///< though its shape is a room's
    bool blocked = false;       ///< a dead end that is a fall, a drop or bars
    QString piece;              ///< its geomorph, whose shape and furniture lead its text
    QStringList keeps;          ///< the symbols of that piece
    std::optional<Key> special; ///< the words of a ready-made room

    bool isQuiet() const { return rooms.contains("quiet"); }
};

/// None for an area whose procedure has yet to say.
using Callings = std::function<std::optional<Calling>(const Map& map, Id area)>;

} // namespace pipdelve
