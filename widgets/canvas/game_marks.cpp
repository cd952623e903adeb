#include "widgets/canvas/game_marks.h"

#include "core/map/change.h"
#include "core/map/land.h"
#include "core/render/repaint.h"

#include <QPainter>
#include <QPainterPath>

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

const Sight& SightCache::of(const Map& map) {
    const auto& party = map.game().party;
    if (map.game() != m_map.game() || map.settings() != m_map.settings() || differs<Latch>(m_map, map) ||
        (party && !changedBoxes(m_map, map, party->level).empty()))
        m_sight = partySight(map);
    m_map = map;
    return m_sight;
}

} // namespace pipdelve
