#include "widgets/canvas/dice_art.h"

#include "core/render/lettering.h"
#include "core/render/painting.h"

#include <QPainter>

namespace pipdelve {
namespace {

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

} // namespace

void paintWords(QPainter& painter, const QString& text, Point centre, double size, QRgb ink) {
    Drawing words;
    words.add(Layer::Labels,
              Lettering{text, baselineFor(centre, size), size, ink, Face::Bold, Align::Centre});
    paint(painter, words, words.box());
}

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

} // namespace pipdelve
