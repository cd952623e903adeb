#include "widgets/canvas/game_marks.h"

#include "core/map/change.h"
#include "core/map/land.h"
#include "core/map/places.h"
#include "core/render/painting.h"
#include "core/render/repaint.h"
#include "core/render/symbol_art.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace pipdelve {

void drawParty(Overlay& overlay, Point at, double radius) {
    QPainter& painter = overlay.painter();
    painter.save();
    painter.translate(overlay.onScreen(at));
    painter.scale(radius * overlay.zoom(), radius * overlay.zoom());
    painter.setPen(QPen(Qt::white, 0.16));
    painter.setBrush(QColor(0xB0, 0x20, 0x2A));
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(0, -0.3), 0.26, 0.26);
    painter.drawChord(QRectF(-0.48, 0.04, 0.96, 1.04), 0, 180 * 16);
    painter.restore();
}

void drawLight(Overlay& overlay, Point at, bool shines) {
    QPainter& painter = overlay.painter();
    const double size = std::clamp(overlay.zoom() * 0.35, 7.0, 22.0);
    QPainterPath flame(QPointF(0, -1.2));
    flame.cubicTo(0.3, -0.5, 0.8, -0.2, 0.7, 0.35);
    flame.cubicTo(0.55, 1.15, -0.55, 1.15, -0.7, 0.35);
    flame.cubicTo(-0.8, -0.2, -0.1, -0.4, 0, -1.2);
    painter.save();
    painter.translate(overlay.onScreen(at));
    painter.scale(size, size);
    painter.setPen(QPen(QColor(90, 50, 0), 0.16, shines ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(shines ? QColor(255, 190, 40) : QColor(Qt::white));
    painter.drawPath(flame);
    painter.restore();
}

double partyRadius(const Map& map, Id level, double zoom) {
    return std::max(isWilderness(map, level) ? 0.9 : 0.46, 9 / zoom);
}

Point partyMarkerOf(const Map& map, const Position& party) {
    const Feature* place = isWilderness(map, party.level)
                               ? placeIn(map, party.level, gridOf(map, party.level).at(party.at))
                               : nullptr;
    return place ? party.at + Point{place->symbol()->at.x < party.at.x - 0.1 ? 1.9 : -1.9, -1.1} : party.at;
}

void drawFigure(Overlay& overlay, const Figure& figure) {
    const bool character = figure.emblem.isEmpty();
    const double radius = std::max(7.0, (figure.squares / 2.0 - 0.04) * overlay.zoom());
    QPainter& painter = overlay.painter();
    painter.save();
    painter.translate(overlay.onScreen(figure.at));
    painter.setOpacity(painter.opacity() * (figure.down ? 0.6 : 1));
    painter.setPen(
        QPen(character ? QColor(Qt::white) : QColor(0x2B, 0x20, 0x16), std::max(1.5, radius * 0.13)));
    painter.setBrush(character ? QColor(0x1F, 0x5F, 0xB0) : QColor(0xF4, 0xE2, 0xB8));
    painter.drawEllipse(QPointF(), radius * 0.94, radius * 0.94);
    if (!character) {
        painter.save();
        painter.scale(radius * 1.5, radius * 1.5);
        paint(painter, artOf("emblems/" + figure.emblem, {0xFF2B2016, 0xFFC9A96E, 0xFFFFFBF0}),
              Box::around({}, 2));
        painter.restore();
    }
    QFont font = painter.font();
    font.setBold(true);
    const double badge = character ? radius : std::clamp(radius * 0.5, 6.0, 13.0);
    font.setPixelSize(static_cast<int>(badge * (character ? 0.95 : 1.3)));
    painter.setFont(font);
    const QPointF middle = character ? QPointF() : QPointF(radius * 0.68, radius * 0.68);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2B, 0x20, 0x16));
    if (!character && !figure.mark.isEmpty())
        painter.drawEllipse(middle, badge, badge);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(middle - QPointF(2 * badge, badge), QSizeF(4 * badge, 2 * badge)),
                     Qt::AlignCenter, character ? figure.mark.left(2) : figure.mark);
    painter.setPen(QPen(QColor(0xB0, 0x20, 0x2A), std::max(2.0, radius * 0.18), Qt::SolidLine, Qt::RoundCap));
    for (const double side : figure.down ? std::vector{-0.62, 0.62} : std::vector<double>())
        painter.drawLine(QPointF(side, -0.62) * radius, QPointF(-side, 0.62) * radius);
    painter.restore();
}

void drawMeasure(Overlay& overlay, const Polyline& line, const QString& reading) {
    if (line.empty())
        return;
    overlay.line(line);
    for (const Point end : line)
        overlay.grip(end, Overlay::Grip::Diamond);
    overlay.caption(line.back(), reading);
}

Ping::Ping(QWidget& shownIn) {
    constexpr int milliseconds = 2800;
    m_time.setStartValue(0.0);
    m_time.setEndValue(3.0);
    m_time.setDuration(milliseconds);
    const auto repaint = [&shownIn] { shownIn.update(); };
    QObject::connect(&m_time, &QVariantAnimation::valueChanged, &m_time, repaint);
    QObject::connect(&m_time, &QVariantAnimation::finished, &m_time, repaint);
}

void Ping::start(Point at) {
    m_at = at;
    m_time.stop();
    m_time.start();
}

void Ping::draw(Overlay& overlay) const {
    if (m_time.state() != QAbstractAnimation::Running)
        return;
    QPainter& painter = overlay.painter();
    painter.save();
    painter.setBrush(Qt::NoBrush);
    for (const double radius : {12.0, 12 + 60 * (1 - std::fmod(m_time.currentValue().toDouble(), 1))})
        for (const auto& [colour, width] :
             {std::pair(QColor(Qt::white), 7), std::pair(QColor(Overlay::rolling), 4)}) {
            painter.setPen(QPen(colour, width));
            painter.drawEllipse(overlay.onScreen(m_at), radius, radius);
        }
    painter.restore();
}

const Sight& SightCache::of(const Map& map) {
    const auto isChangedFor = [&](const std::optional<Position>& eye) {
        return eye && !changedBoxes(m_map, map, eye->level).empty();
    };
    if (map.game() != m_map.game() || map.settings() != m_map.settings() || differs<Latch>(m_map, map) ||
        differs<Token>(m_map, map) || isChangedFor(map.game().party) ||
        std::ranges::any_of(map.all<Token>(), [&](const Token& token) {
            return token.isCharacter() && isChangedFor(token.position);
        }))
        m_sight = partySight(map);
    m_map = map;
    return m_sight;
}

} // namespace pipdelve
