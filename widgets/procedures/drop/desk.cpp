#include "widgets/procedures/desk.h"
#include "widgets/procedures/drop/dice_board.h"

namespace pipdelve::drop {

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<DeskWith<DiceBoard>>(parts);
}

} // namespace pipdelve::drop
