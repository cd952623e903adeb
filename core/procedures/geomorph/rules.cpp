#include "core/procedures/geomorph/rules.h"
#include "core/base/text.h"

namespace pipdelve::geomorph {

bool rollOpening(Dice& dice) {
    return dice.roll(6, Text::tr("whether the next side of the piece opens")) >= 4;
}

Door rollDoor(Dice& dice) {
    const int face = dice.roll(6, Text::tr("the kind of the next door"));
    if (face == 1)
        return {DoorType::Doorway};
    if (face >= 5)
        return {DoorType::Locked};
    const bool jammed = dice.roll(6, Text::tr("whether that door is jammed")) == 1;
    if (face == 2)
        return {jammed ? DoorType::JammedOpen : DoorType::Open};
    return {jammed ? DoorType::JammedClosed : DoorType::Closed};
}

Arena rollArena(Dice& dice, bool hallway) {
    // The highest face of the d12 for each arena in turn.
    const auto highest = hallway ? std::array{5, 7, 10, 12, 12} : std::array{1, 3, 8, 10, 12};
    return static_cast<Arena>(
        std::ranges::lower_bound(highest, dice.roll(12, Text::tr("the arena of the next block"))) -
        highest.begin());
}

} // namespace pipdelve::geomorph
