#pragma once

#include "core/base/names.h"
#include "core/geometry/shapes.h"
#include "core/map/store.h"
#include "core/tables/bestiary.h"
#include "core/tables/table.h"

#include <optional>

namespace pipdelve {

/// What happens in play. It is kept apart from what was prepared, so that it can be reset for another group.

/// What the party knows of the space or the hex with this id, or of the outdoors of the level that has it.
struct Visit {
    Id id = Id::None;
    Region seen; ///< empty for all of it
    bool entered = false;

    bool operator==(const Visit&) const = default;
};

/// What the party has done to the link or the exit with this id.
struct Latch {
    Id id = Id::None;
    std::optional<bool> open; ///< none if the door stands as it was prepared
    bool unlocked = false;    ///< or unbarred, or forced
    bool found = false;

    bool operator==(const Latch&) const = default;
};

/// Where the party or a light is. The space tells upper from lower at a crossing, and may since have gone.
/// Outdoors it is the level's own id.
struct Position {
    Id level = Id::None;
    Id space = Id::None;
    Point at;

    bool operator==(const Position&) const = default;
};

/// One creature on the table, or one character of the party.
struct Token {
    Id id = Id::None;
    QString name;
    std::optional<Creature> creature; ///< none for a character
    QString emblem;                   ///< in resources/emblems
    int number = 0;                   ///< of a creature, given when it is first seen
    Id area = Id::None;               ///< whose creature it is; that may since have gone
    std::optional<Position> position; ///< none for a character who is with the party
    int squares = 1;
    int hitPoints = 1;
    int fullHitPoints = 1;
    bool seesInDark = false;
    bool hidden = false; ///< from the players, even in plain sight

    bool isCharacter() const { return !creature; }
    bool isDown() const { return hitPoints <= 0; }
    bool operator==(const Token&) const = default;
};

/// One thing that happened. It has its own words, so it outlasts any change to the map.
struct Deed {
    enum class Kind { Entered, Beaten, Taken, Noted };
    Id id = Id::None;
    Kind kind = Kind::Noted;
    int turn = 0;
    Id about = Id::None; ///< the token that was beaten, or else the area
    QString where;
    QString text;
    int xp = 0;
    bool operator==(const Deed&) const = default;
};
constexpr auto spellings(Deed::Kind) {
    return std::array{"entered", "beaten", "taken", "noted"};
}

enum class LightKind { Candle, Torch, Lantern, Magic };
constexpr auto spellings(LightKind) {
    return std::array{"candle", "torch", "lantern", "magic"};
}

/// A floating light keeps its place beside the party, wherever the GM has sent it.
enum class Hold { Carried, Fixed, Floating };
constexpr auto spellings(Hold) {
    return std::array{"carried", "fixed", "floating"};
}

/// How far an arena reaches where there are no blocks.
inline constexpr double feetToAnArena = 25;

struct Light {
    LightKind kind = LightKind::Torch;
    int arenas = 2;
    std::optional<int> turnsLeft; ///< none if it never fails
    bool lit = true;
    int relitIn = 0; ///< turns until a doused light burns again; 0 for not by itself
    Hold hold = Hold::Carried;
    Position position;    ///< unless it is carried
    Id bearer = Id::None; ///< the token that carries it, or none for the party

    bool isSpent() const { return turnsLeft && *turnsLeft <= 0; }
    bool shines() const { return lit && !isSpent(); }
    bool operator==(const Light&) const = default;
};

enum class CardsOnEntry { Never, FirstTime, EveryTime };
constexpr auto spellings(CardsOnEntry) {
    return std::array{"never", "first-time", "every-time"};
}

/// How this table plays. It outlasts a reset.
struct TableRules {
    bool dark = false; ///< only what is lit is seen
    bool supplies = false;
    CardsOnEntry cards = CardsOnEntry::Never;

    bool operator==(const TableRules&) const = default;
};

struct Game {
    TableRules rules;
    std::optional<Position> party;
    bool seesInDark = false;
    int turn = 0;
    std::vector<Light> lights;
    int food = 7; ///< days of it
    int water = 7;
    Discards discards;
    QStringList journal;
    Id lead = Id::None; ///< the character who is being moved, apart from the party

    bool operator==(const Game&) const = default;
};

} // namespace pipdelve
