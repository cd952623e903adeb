#include "widgets/procedures/desk.h"
#include "widgets/procedures/wilderness/hex_board.h"

namespace pipdelve::wilderness {

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<DeskWith<HexBoard>>(parts);
}

} // namespace pipdelve::wilderness
