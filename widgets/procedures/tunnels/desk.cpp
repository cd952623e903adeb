#include "widgets/procedures/desk.h"
#include "core/base/text.h"
#include "core/map/change.h"
#include "core/procedures/tunnels/records.h"
#include "core/procedures/tunnels/ways.h"
#include "widgets/canvas/dice_art.h"

#include <QMenu>

namespace pipdelve::tunnels {
namespace {

/// Shows the three dice along a section that has just been rolled.
class SectionBoard final : public Tool {
public:
    SectionBoard(Document& document, const ToolSettings& settings, Roller& /*roller*/)
        : Tool(document, settings) {}

    QString hint() const override { return {}; }

    void draw(Overlay& overlay, const Box& /*seen*/) override {
        // Only until the GM turns to something else, so that the dice do not stay in the way.
        const History& history = document().history();
        if (history.done() == 0 || !differs<Roll>(history.changes()[history.done() - 1].before, map()))
            return;
        const Roll* last = map().all<Roll>().last();
        const Space* section = last ? document().shown().find<Space>(last->area) : nullptr;
        if (!section || !section->origin.record.holds<SectionRecord>() || !section->passage() ||
            section->level != level() || last->dice.size() < 3)
            return;
        Polyline line = section->passage()->line;
        if (dot(line.back() - line.front(), {1, 1}) < 0)
            line = reversed(line);
        for (int third = 0; third < 3; ++third)
            paintDie(overlay.painter(),
                     overlay.onScreen(spotAlong(line, length(line) * (third + 0.3) / 3).at),
                     std::min(overlay.zoom() * 1.3, 44.0), last->dice[third]);
    }
};

class TunnelsDesk final : public DeskWith<SectionBoard> {
public:
    using DeskWith::DeskWith;

    void fillExitMenu(QMenu& menu, const Exit& exit) override {
        const QString text = Text::tr("Move it to the other side");
        if (exit.record.peek<Beyond>().value_or(Beyond()).third > 0 && exit.side.end == End::Wall &&
            map().space(exit.side.space).passage())
            menu.addAction(text, [this, text, id = exit.id] {
                document().apply(text, [&](Map& draft) { moveExitAcross(draft, id); });
            });
    }
};

} // namespace

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<TunnelsDesk>(parts);
}

} // namespace pipdelve::tunnels
