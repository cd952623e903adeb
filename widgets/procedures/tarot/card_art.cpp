#include "widgets/procedures/tarot/card_art.h"

#include "core/render/lettering.h"
#include "core/render/painting.h"
#include "core/render/symbol_art.h"
#include "widgets/canvas/dice_art.h"

#include <QPainter>

namespace pipdelve {
namespace {

void paintArt(QPainter& painter, const QString& name, Point centre, double size, QRgb ink) {
    Drawing placed;
    placed.add(artOf("cards/" + name, {ink, 0xFFE0CFA8, ivory}), Transform::placing(centre, {1, 0}, size),
               Layer::Symbols);
    paint(painter, placed, placed.box());
}

/// Leaves the painter at the card's middle, in units that make it 100 by 150.
void beginCard(QPainter& painter, const QRectF& place) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.center());
    painter.scale(place.width() / 100, place.height() / 150);
    painter.setPen(QPen(QColor(soot), 1.6));
    painter.setBrush(QColor(ivory));
    painter.drawRoundedRect(QRectF(-50, -75, 100, 150), 8, 8);
}

QString romanOf(int number) {
    static const QStringList ones{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    return number == 0 ? "0" : QString(number / 10, 'X') + ones[number % 10];
}

} // namespace

void paintCard(QPainter& painter, const QRectF& place, const tarot::Card& card, bool playing) {
    using tarot::Suit;
    beginCard(painter, place);
    const QRgb ink =
        std::array{QRgb{0xFF3F6B2A}, QRgb{0xFF2A4A73}, wine, QRgb{0xFF96650E}, QRgb{0xFF5B3A78}}.at(
            static_cast<std::size_t>(card.suit));
    const QString suit =
        card.suit == Suit::Major
            ? "arcana"
            : (playing ? QStringList{"clubs", "spades", "hearts", "diamonds"}[static_cast<int>(card.suit)]
                       : nameOf(card.suit));
    const bool court = card.suit != Suit::Major && card.rank >= tarot::page;
    const double up = card.upright ? 1 : -1;
    // The rank reads the right way up either way, at the card's head.
    QString rank =
        card.suit == Suit::Major ? romanOf(card.rank) : tarot::codeOf({card.suit, card.rank}).chopped(1);
    if (playing)
        rank.replace('N', 'J');
    paintWords(painter, rank, {0, -32 * up}, rank.size() > 3 ? 27 : 42, ink);
    painter.scale(up, up);
    painter.fillPath(pathOf({{{0, -70}, {17, -55}, {-17, -55}}}, true), QColor(ink));
    if (court)
        paintArt(painter, rankName(card), {-21, 25}, 46, ink);
    paintArt(painter, suit, {court ? 23.0 : 0.0, 27}, court ? 46 : 74, ink);
    painter.restore();
}

void paintCardBack(QPainter& painter, const QRectF& place) {
    // Painted once: a whole spread of these is on screen while the first cards are turned.
    static const QImage back = [] {
        QImage image(200, 300, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter into(&image);
        beginCard(into, QRectF(2, 3, 196, 294));
        paintArt(into, "back", {}, 96, wine);
        into.restore();
        return image;
    }();
    static QImage scaled;
    const QSize size = (place.size() * painter.device()->devicePixelRatioF())
                           .toSize()
                           .boundedTo(back.size())
                           .expandedTo({1, 1});
    if (scaled.size() != size)
        scaled = back.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(place, scaled);
}

} // namespace pipdelve
