#include "widgets/procedures/desk.h"
#include "core/base/text.h"
#include "widgets/procedures/drop/dice_board.h"

namespace pipdelve::drop {
namespace {

class DropDesk final : public DeskWith<DiceBoard> {
public:
    using DeskWith::DeskWith;

    std::vector<Command> commands(QWidget* /*window*/) override {
        const auto laySheet = [this] {
            roller().setGenerator("drop");
            roller().setPick(EmptySheetPick());
            if (const Run* run = roller().currentRun(); run && !isFinished(map(), *run))
                roller().startAgain();
            else
                roller().rollNext();
        };
        return {{.id = "real-throw", .text = Text::tr("Copy a real throw"), .run = laySheet}};
    }
};

} // namespace

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<DropDesk>(parts);
}

} // namespace pipdelve::drop
