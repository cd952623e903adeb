#include "widgets/canvas/overlay.h"

#include "core/render/painting.h"

#include <QPainter>

namespace pipdelve {

QPointF Overlay::onScreen(Point point) const {
    return toQt(m_toScreen(point));
}

QRectF Overlay::onScreen(const Box& box) const {
    return {onScreen(box.low), onScreen(box.high)};
}

void Overlay::shade(const Region& region, QRgb colour, double strength) {
    QColor wash(colour);
    wash.setAlphaF(static_cast<float>(0.14 * strength));
    QColor edge(colour);
    edge.setAlphaF(static_cast<float>(std::min(1.0, 0.9 * strength)));
    const QPainterPath path = pathOf(transformed(region, m_toScreen), true);
    // A white casing keeps the line visible on blue rock.
    m_painter.strokePath(path, QPen(QColor(255, 255, 255, edge.alpha() * 2 / 3), 3.6));
    m_painter.setPen(QPen(edge, 1.6));
    m_painter.setBrush(wash);
    m_painter.drawPath(path);
}

void Overlay::outline(const Region& region) {
    m_painter.strokePath(pathOf(transformed(region, m_toScreen), true), QPen(QColor(accent), 0));
}

void Overlay::wash(const Region& region, QRgb colour, bool hatched) {
    QColor thin(colour);
    thin.setAlpha(hatched ? 110 : 70);
    m_painter.setBrushOrigin(onScreen(Point()));
    m_painter.fillPath(pathOf(transformed(region, m_toScreen), true),
                       QBrush(thin, hatched ? Qt::BDiagPattern : Qt::SolidPattern));
}

void Overlay::tag(Point at, const QString& text) {
    QRectF box(QPointF(), m_painter.fontMetrics().size(0, text) + QSize(8, 0));
    box.moveCenter(onScreen(at) - QPointF(0, text.size() > 1 ? zoom() * 0.4 + box.height() / 2 : 0));
    m_painter.setPen(QColor(accent));
    m_painter.setBrush(QColor(255, 255, 255, 225));
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

void Overlay::line(const Polyline& points, QRgb colour, bool dashed) {
    m_painter.strokePath(pathOf({transformed(points, m_toScreen)}, false),
                         QPen(QColor(colour), 1.4, dashed ? Qt::DashLine : Qt::SolidLine));
}

void Overlay::grip(Point at, Grip kind, bool hot) {
    const QPointF centre = onScreen(at);
    const double size = (kind == Grip::Round || kind == Grip::Turn ? 5.5 : 4) + (hot ? 1.5 : 0);
    m_painter.setPen(QPen(QColor(accent), 1.5));
    m_painter.setBrush(hot || kind == Grip::Round ? QColor(accent).lighter(hot ? 150 : 100)
                                                  : QColor(Qt::white));
    if (kind == Grip::Square)
        m_painter.drawRect(QRectF(centre - QPointF(size, size), centre + QPointF(size, size)));
    else if (kind == Grip::Diamond)
        m_painter.drawPath(pathOf({ellipse(fromQt(centre), size + 1.5, size + 1.5, 4)}, true));
    else
        m_painter.drawEllipse(centre, size + (kind == Grip::Plus ? 1 : 0),
                              size + (kind == Grip::Plus ? 1 : 0));
    if (kind == Grip::Turn)
        m_painter.drawArc(QRectF(centre - QPointF(2.5, 2.5), QSizeF(5, 5)), 0, 270 * 16);
    if (kind != Grip::Plus)
        return;
    m_painter.drawLine(centre - QPointF(2.5, 0), centre + QPointF(2.5, 0));
    m_painter.drawLine(centre - QPointF(0, 2.5), centre + QPointF(0, 2.5));
}

void Overlay::rollMarker(Point at, bool hot, bool faint) {
    const QPointF centre = onScreen(at);
    const double radius = markerRadius(zoom()) * (hot ? 1.18 : 1);
    m_painter.setOpacity(faint ? 0.45 : 1);
    m_painter.setPen(QPen(Qt::white, 2));
    m_painter.setBrush(QColor(rolling).lighter(hot ? 115 : 100));
    m_painter.drawRoundedRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)),
                              radius * 0.4, radius * 0.4);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(Qt::white);
    for (const double along : {-0.45, 0.0, 0.45})
        m_painter.drawEllipse(centre + QPointF(along, -along) * radius, radius * 0.17, radius * 0.17);
    m_painter.setOpacity(1);
}

void Overlay::grid(const Box& seen) {
    constexpr double finest = 8;
    if (zoom() < finest)
        return;
    QList<QLineF> lines;
    for (int x = static_cast<int>(std::ceil(seen.low.x)); x < seen.high.x; ++x)
        lines.emplace_back(onScreen(Point{1.0 * x, seen.low.y}), onScreen(Point{1.0 * x, seen.high.y}));
    for (int y = static_cast<int>(std::ceil(seen.low.y)); y < seen.high.y; ++y)
        lines.emplace_back(onScreen(Point{seen.low.x, 1.0 * y}), onScreen(Point{seen.high.x, 1.0 * y}));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(QColor(31, 111, 208, 30), 0));
    m_painter.drawLines(lines);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void Overlay::caption(Point at, const QString& text) {
    QRectF box(QPointF(), m_painter.fontMetrics().size(0, text) + QSize(12, 6));
    box.moveBottomLeft(onScreen(at) + QPointF(12, -10));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(30, 30, 30, 220));
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.setPen(Qt::white);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace pipdelve
