#pragma once

#include "core/dice/dice.h"
#include "core/map/piece.h"

namespace pipdelve::tunnels {

enum class Match { Loose, Double, Triple };
constexpr auto spellings(Match) {
    return std::array{"loose", "double", "triple"};
}

/// But for a tunnel, each names the table `tunnels-NAME`.
enum class Purpose {
    Tunnel,
    Littered,
    Open,
    Water,
    Stairs,
    Memorial,
    Kennels,
    Store,
    Cells,
    Kitchen,
    Quarters,
    GuardPost,
    Weapons,
    Gallows,
    Worship,
    Smithy,
    Books,
    Wizard,
    NoFloor,
    Food,
    Farm,
    Lair,
    SpecialStore,
    Monument,
    DeathTrap,
    DrowningHole,
    Workshop,
    Wrecked
};
constexpr auto spellings(Purpose) {
    return std::array{"tunnel",     "littered",      "open",     "water",   "stairs",        "memorial",
                      "kennels",    "store",         "cells",    "kitchen", "quarters",      "guard-post",
                      "weapons",    "gallows",       "worship",  "smithy",  "books",         "wizard",
                      "no-floor",   "food",          "farm",     "lair",    "special-store", "monument",
                      "death-trap", "drowning-hole", "workshop", "wrecked"};
}

enum class Way { Left, Straight, Right };
constexpr auto spellings(Way) {
    return std::array{"left", "straight", "right"};
}

/// One die, or several that match, read on the table of exits.
struct Reading {
    int face = 1;
    Match match = Match::Loose;

    Purpose purpose() const { return static_cast<Purpose>(static_cast<int>(match) * 6 + face - 1); }
    Door door() const {
        return {std::array{DoorType::Doorway, DoorType::Closed, DoorType::Heavy}.at(
            static_cast<std::size_t>(match))};
    }
};

struct SideExit {
    int third = 1; ///< from the west or the north
    Reading reading;
    std::optional<bool> odd; ///< north or west. None where the rule leaves it to the GM.
};

struct Branch {
    Way way = Way::Straight;
    Reading reading;
};

/// `sides` is the option of that name.
std::vector<SideExit> rollSideExits(Dice& dice, const QString& sides);
std::vector<Branch> rollJunction(Dice& dice);

/// In squares.
Point rollChamberSize(Dice& dice);

struct ChamberExit {
    std::optional<Compass> wall;
    int levelsDown = 0; ///< where it is no wall
    Purpose beyond = Purpose::Tunnel;
};

std::vector<ChamberExit> rollChamberExits(Dice& dice, int count, Compass wallOfWayIn);

QString titleOf(Purpose purpose);

} // namespace pipdelve::tunnels
