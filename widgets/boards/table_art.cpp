#include "widgets/boards/table_art.h"

#include "core/render/lettering.h"
#include "core/render/painting.h"
#include "core/render/symbol_art.h"

#include <QPainter>

namespace pipdelve {
namespace {

constexpr QRgb ivory = 0xFFFFFAEE;
constexpr QRgb soot = 0xFF2B2622;
constexpr QRgb wine = 0xFF8C2B2B;

struct Solid {
    Ring outline;
    Ring face; ///< the uppermost, with lines from its corners to the outline
    QRgb colour;
};

Ring regular(int corners, double radius, double degrees) {
    return transformed(ellipse({}, radius, radius, corners), Transform::turning({}, degrees));
}

/// A hundred units across.
Solid solidOf(int sides) {
    switch (sides) {
    case 4:
        return {regular(3, 60, -90), {}, 0xFFF6D9A8};
    case 8:
        return {regular(6, 53, -90), regular(3, 53, -90), 0xFFCFE5C3};
    case 10:
        return {{{0, -53}, {50, -8}, {50, 14}, {0, 50}, {-50, 14}, {-50, -8}},
                {{0, -53}, {31, 17}, {0, 33}, {-31, 17}},
                0xFFC6DDF0};
    case 12:
        return {regular(10, 52, -90), regular(5, 36, -90), 0xFFE2CDEA};
    case 20:
        return {regular(6, 54, -90), regular(3, 41, -90), 0xFFF3C4BC};
    default:
        return {sides <= 6 ? roundedRing(rectangle(Box::around({}, 43)), 14) : regular(24, 48, 0), {}, ivory};
    }
}

void paintPips(QPainter& painter, int face) {
    std::vector<QPointF> pips;
    if (face % 2 == 1)
        pips.emplace_back(0, 0);
    for (const auto& [from, at] :
         {std::pair(2, QPointF(22, -22)), std::pair(4, QPointF(22, 22)), std::pair(6, QPointF(22, 0))})
        if (face >= from)
            pips.insert(pips.end(), {at, -at});
    painter.setBrush(painter.pen().color());
    for (const QPointF pip : pips)
        painter.drawEllipse(pip, 6, 6);
}

void paintArt(QPainter& painter, const QString& name, Point centre, double size, QRgb ink) {
    Drawing placed;
    placed.add(artOf("cards/" + name, {ink, 0xFFE0CFA8, ivory}), Transform::placing(centre, {1, 0}, size),
               Layer::Symbols);
    paint(painter, placed, placed.box());
}

void paintWords(QPainter& painter, const QString& text, Point centre, double size, QRgb ink) {
    Drawing words;
    words.add(Layer::Labels,
              Lettering{text, baselineFor(centre, size), size, ink, Face::Bold, Align::Centre});
    paint(painter, words, words.box());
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

void paintDie(QPainter& painter, QPointF centre, double across, const Die& die, double degrees) {
    const Solid solid = solidOf(die.sides);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(painter.opacity() * (die.setAside ? 0.42 : 1));
    painter.translate(centre);
    painter.scale(across / 100, across / 100);
    painter.rotate(degrees);
    painter.setPen(QPen(QColor(soot), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(die.dark ? soot : solid.colour));
    painter.drawPath(pathOf({solid.outline}, true));
    std::vector<Polyline> edges{unrolled(solid.face)};
    for (const Point corner : solid.face)
        edges.push_back({corner, std::ranges::min(solid.outline, {},
                                                  [&](Point outer) { return distance(outer, corner); })});
    painter.strokePath(pathOf(edges, false), QPen(QColor(43, 38, 34, 110), 2));
    painter.setPen(QPen(QColor(die.dark ? ivory : soot), 4));
    if (die.sides == 6) {
        paintPips(painter, die.face);
    } else {
        painter.rotate(-degrees);
        paintWords(painter, QString::number(die.face), {0, 1}, die.face > 9 ? 44 : 52, soot);
    }
    if (die.setAside)
        painter.drawLine(QPointF(-52, 40), QPointF(52, -40));
    painter.restore();
}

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
