#include "widgets/procedures/desk.h"
#include "core/base/text.h"
#include "widgets/procedures/tarot/card_art.h"
#include "widgets/procedures/tarot/card_board.h"

namespace pipdelve::tarot {
namespace {

class TarotDesk final : public DeskWith<CardBoard> {
public:
    using DeskWith::DeskWith;

    QString boardSwitch(bool shown) const override {
        return shown ? Text::tr("Show map") : Text::tr("Show cards");
    }

    void paintCard(QPainter& painter, const QRectF& room, const Roll& roll) const override {
        const Run* run = map().find<Run>(roll.run);
        const double wide = room.height() * cardProportion;
        if (const auto card = cardCoded(roll.card); card && run)
            pipdelve::paintCard(
                painter, QRectF(room.center().x() - wide / 2, room.top(), wide, room.height()), *card,
                optionsFor(generatorNamed(run->generator), run->options).at("deck") == "playing");
    }
};

} // namespace

std::unique_ptr<Desk> makeDesk(const DeskParts& parts) {
    return std::make_unique<TarotDesk>(parts);
}

} // namespace pipdelve::tarot
