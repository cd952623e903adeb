#include "core/render/painting.h"

#include "core/render/lettering.h"

#include <QPainter>

namespace pipdelve {
namespace {

struct MarkPainter {
    QPainter& painter;
    double thinnest;

    void operator()(const Fill& fill) const {
        painter.fillPath(pathOf(fill.region, true), QColor(fill.colour));
    }

    void operator()(const Stroke& stroke) const {
        const auto cap =
            std::array{Qt::RoundCap, Qt::SquareCap, Qt::FlatCap}.at(static_cast<std::size_t>(stroke.nib));
        const QPen pen(QColor(stroke.colour), std::max(stroke.width, thinnest), Qt::SolidLine, cap,
                       stroke.nib == Nib::Round ? Qt::RoundJoin : Qt::MiterJoin);
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        if (stroke.nib != Nib::Flat ||
            std::ranges::any_of(stroke.lines, [](const Polyline& line) { return line.size() != 2; })) {
            painter.drawPath(pathOf(stroke.lines, false));
            return;
        }
        // Hatching and grid: single flat-ended lines have a much faster way through the rasteriser.
        QList<QLineF> lines;
        for (const Polyline& line : stroke.lines)
            lines.emplace_back(toQt(line[0]), toQt(line[1]));
        painter.drawLines(lines);
    }

    void operator()(const Lettering& text) const {
        painter.save();
        painter.translate(toQt(startOf(text)));
        painter.scale(text.size / letteringPixels, text.size / letteringPixels);
        painter.setFont(fontOf(text.face));
        const bool onPixels = painter.device()->devType() == QInternal::Image;
        QPainterPath outline;
        if (text.halo || onPixels)
            outline.addText(0, 0, painter.font(), text.text);
        outline.setFillRule(Qt::WindingFill);
        if (text.halo)
            painter.strokePath(outline, QPen(QColor(*text.halo), 0.26 * letteringPixels, Qt::SolidLine,
                                             Qt::RoundCap, Qt::RoundJoin));
        painter.setPen(QColor(text.colour));
        // Glyph bitmaps snap to whole pixels, and would not match their halo or the next tile.
        if (onPixels)
            painter.fillPath(outline, QColor(text.colour));
        else
            painter.drawText(QPointF(), text.text);
        painter.restore();
    }

    void operator()(const Picture& picture) const {
        const Transform& t = picture.placing;
        painter.save();
        painter.setTransform(QTransform(t.east.x, t.east.y, t.south.x, t.south.y, t.origin.x, t.origin.y),
                             true);
        painter.setOpacity(painter.opacity() * picture.opacity);
        painter.drawImage(QRectF(0, 0, 1, 1), picture.image);
        painter.restore();
    }
};

} // namespace

QPainterPath pathOf(const std::vector<Polyline>& lines, bool closed) {
    QPainterPath path;
    for (const Polyline& line : lines) {
        if (line.empty())
            continue;
        path.moveTo(toQt(line.front()));
        for (std::size_t i = 1; i < line.size(); ++i)
            path.lineTo(toQt(line[i]));
        if (closed)
            path.closeSubpath();
    }
    return path;
}

void paint(QPainter& painter, const Drawing& drawing, const Box& window, double thinnest) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    const Box reach = window.grown(thinnest);
    for (const Layer layer : everyValue<Layer>())
        for (const auto& item : drawing.layer(layer))
            if (item->box.touches(reach))
                std::visit(MarkPainter{painter, thinnest}, item->mark);
}

} // namespace pipdelve
