#include "core/procedures/geomorph/rules.h"

namespace pipdelve::geomorph {

bool rollOpening(Dice& dice) {
    return dice.roll(6) >= 4;
}

Door rollDoor(Dice& dice) {
    const int face = dice.roll(6);
    if (face == 1)
        return {DoorType::Doorway};
    if (face >= 5)
        return {DoorType::Locked};
    const bool jammed = dice.roll(6) == 1;
    if (face == 2)
        return {jammed ? DoorType::JammedOpen : DoorType::Open};
    return {jammed ? DoorType::JammedClosed : DoorType::Closed};
}

Arena rollArena(Dice& dice, bool hallway) {
    // The highest face of the d12 for each arena in turn.
    const auto highest = hallway ? std::array{5, 7, 10, 12, 12} : std::array{1, 3, 8, 10, 12};
    return static_cast<Arena>(std::ranges::lower_bound(highest, dice.roll(12)) - highest.begin());
}

} // namespace pipdelve::geomorph
