#include "widgets/procedures/desk.h"
#include "core/base/text.h"
#include "core/procedures/cave/lair.h"

namespace pipdelve::cave {
namespace {

class CaveDesk final : public Desk {
public:
    using Desk::Desk;

    std::vector<Command> commands(QWidget* /*window*/) override {
        const auto move = [this] {
            roller().act(Text::tr("Move the lair"), selected()->origin.run,
                         [id = selected()->id](Step& step) { moveBand(step, id); });
        };
        const auto change = [this] {
            roller().act(Text::tr("Change the band"), selected()->origin.run, changeBand);
        };
        return {{.id = "move-lair",
                 .text = Text::tr("Move the &lair here"),
                 .run = move,
                 .enabled = [this] { return selected() && !isLair(*selected()); },
                 .onRightClick = true},
                {.id = "change-band",
                 .text = Text::tr("Draw another band"),
                 .run = change,
                 .enabled = [this] { return selected() && isLair(*selected()); },
                 .onRightClick = true}};
    }

private:
    /// The one selected area, if it is of a cave. An adventure has its own ways to move and change its
    /// residents.
    const Space* selected() const {
        const Space* area = map().find<Space>(document().selectedSpace());
        const Run* run = area && area->key ? map().find<Run>(area->origin.run) : nullptr;
        return run && run->generator == "cave" && !asksForAdventure(run->options) ? area : nullptr;
    }
};

} // namespace

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<CaveDesk>(parts);
}

} // namespace pipdelve::cave
