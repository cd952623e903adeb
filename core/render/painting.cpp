#include "core/render/painting.h"

#include "core/base/cases.h"
#include "core/render/lettering.h"

#include <QPainter>

namespace pipdelve {
namespace {

/// In a line no wider than this, in the drawing's units, a slight bend needs no join.
constexpr double hairline = 0.1;
constexpr double haloWidth = 0.26; // ems

QTransform matrixOf(const Transform& t) {
    return {t.east.x, t.east.y, t.south.x, t.south.y, t.origin.x, t.origin.y};
}

QBrush brushOf(const Gradient& gradient) {
    QGradient brush = gradient.shape == Gradient::Shape::Linear
                          ? QGradient(QLinearGradient(toQt(gradient.from), toQt(gradient.to)))
                          : QRadialGradient(toQt(gradient.from), distance(gradient.from, gradient.to));
    for (const auto& [share, colour] : gradient.stops)
        brush.setColorAt(share, QColor::fromRgba(colour));
    return brush;
}

struct MarkPainter {
    QPainter& painter;
    Box window;
    double thinnest;

    template <class Painted>
    void clipped(const Painted& mark, const std::function<void()>& draw) const {
        if (!mark.clip)
            return draw();
        painter.save();
        painter.setClipPath(pathOf(*mark.clip, true), Qt::IntersectClip);
        draw();
        painter.restore();
    }

    /// As shapes, because Qt fixes a pattern's brush to the page, and in a PDF makes pixels of it.
    void paintPattern(const QPainterPath& area, const Pattern& pattern) const {
        const QTransform placing = matrixOf(pattern.placing);
        const QRectF seen = placing.inverted().mapRect(area.boundingRect().intersected(toQt(window)));
        if (seen.isEmpty())
            return;
        painter.save();
        painter.setClipPath(area, Qt::IntersectClip);
        painter.setTransform(placing, true);
        // Motifs that follow each other in one colour and width are painted in one go.
        const Motif* kind = nullptr;
        std::vector<Polyline> lines;
        const auto flush = [&] {
            if (kind && kind->width > 0)
                MarkPainter{painter, window, 0}.paintLines(
                    {lines, kind->width, pattern.colourOf(*kind), Nib::Flat});
            else if (kind)
                painter.fillPath(pathOf(lines, true), QColor::fromRgba(pattern.colourOf(*kind)));
            lines.clear();
        };
        pattern.eachMotif({fromQt(seen.topLeft()), fromQt(seen.bottomRight())},
                          [&](const Motif& motif, Point shift) {
                              if (kind && (motif.width != kind->width || motif.strength != kind->strength))
                                  flush();
                              kind = &motif;
                              for (Polyline line : motif.lines) {
                                  for (Point& point : line)
                                      point = point + shift;
                                  lines.push_back(std::move(line));
                              }
                          });
        flush();
        painter.restore();
    }

    void paintArea(const QPainterPath& area, const Paint& paint) const {
        byKind(
            paint, [&](QRgb colour) { painter.fillPath(area, QColor::fromRgba(colour)); },
            [&](const Pattern& pattern) { paintPattern(area, pattern); },
            [&](const Gradient& gradient) { painter.fillPath(area, brushOf(gradient)); });
    }

    void operator()(const Fill& fill) const {
        clipped(fill, [&] { paintArea(pathOf(fill.region, true), fill.paint); });
    }

    void operator()(const Stroke& stroke) const {
        clipped(stroke, [&] { paintLines(stroke); });
    }

    void paintLines(const Stroke& stroke) const {
        const auto cap =
            std::array{Qt::RoundCap, Qt::SquareCap, Qt::FlatCap}.at(static_cast<std::size_t>(stroke.nib));
        QPen pen(Qt::black, std::max(stroke.width, thinnest), Qt::SolidLine, cap,
                 stroke.nib == Nib::Round ? Qt::RoundJoin : Qt::MiterJoin);
        const QRgb* colour = std::get_if<QRgb>(&stroke.paint);
        if (!colour)
            return paintArea(QPainterPathStroker(pen).createStroke(pathOf(stroke.lines, false)),
                             stroke.paint);
        pen.setColor(QColor::fromRgba(*colour));
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        if (stroke.nib != Nib::Flat || stroke.width > hairline ||
            painter.device()->devType() != QInternal::Image) {
            painter.drawPath(pathOf(stroke.lines, false));
            return;
        }
        // Hatching and grid: single flat-ended lines have a much faster way through the rasteriser.
        QList<QLineF> lines;
        for (const Polyline& line : stroke.lines)
            for (std::size_t i = 1; i < line.size(); ++i)
                lines.emplace_back(toQt(line[i - 1]), toQt(line[i]));
        painter.drawLines(lines);
    }

    /// A letter at a time, which takes a tenth of the bytes. False where that cannot be done.
    bool stampHalo(const Lettering& text, QRgb colour) const {
        auto* keeper = dynamic_cast<StampKeeper*>(painter.device());
        if (!keeper || isJoinedUp(text.text))
            return false;
        Point at = startOf(text);
        for (const QChar letter : text.text) {
            if (const auto& halo = keeper->haloOf(letter, text.face, colour); !halo->box().empty())
                (*this)(Stamp{halo, Transform::placing(at, text.way, text.size)});
            at = at + text.way * (widthOf(letter, text.face) * text.size);
        }
        return true;
    }

    void operator()(const Lettering& text) const {
        const bool haloed = text.halo && !stampHalo(text, *text.halo);
        painter.save();
        painter.setTransform(matrixOf(Transform::placing(startOf(text), text.way)), true);
        painter.scale(text.size / letteringPixels, text.size / letteringPixels);
        painter.setFont(fontOf(text.face, text.text));
        const bool onPixels = painter.device()->devType() == QInternal::Image;
        QPainterPath outline;
        if (haloed || onPixels)
            outline.addText(0, 0, painter.font(), text.text);
        outline.setFillRule(Qt::WindingFill);
        if (haloed)
            painter.strokePath(outline, QPen(QColor(*text.halo), haloWidth * letteringPixels, Qt::SolidLine,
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
        painter.save();
        painter.setTransform(matrixOf(picture.placing), true);
        painter.setOpacity(painter.opacity() * picture.opacity);
        painter.drawImage(QRectF(0, 0, 1, 1), picture.image);
        painter.restore();
    }

    void operator()(const Stamp& stamp) const {
        const QTransform before = painter.transform();
        painter.setTransform(matrixOf(stamp.placing), true);
        if (auto* keeper = dynamic_cast<StampKeeper*>(painter.device()))
            painter.drawImage(QRectF(0, 0, 1, 1), keeper->tokenFor(stamp.drawing));
        else
            paint(painter, *stamp.drawing, stamp.drawing->box(), thinnest / length(stamp.placing.south));
        painter.setTransform(before);
    }
};

} // namespace

const std::shared_ptr<const Drawing>& StampKeeper::haloOf(QChar letter, Face face, QRgb colour) {
    auto& halo = m_halos[{letter, face, colour}];
    if (!halo) {
        Drawing art;
        art.add(Layer::Labels, haloStrokeOf({.text = letter, .face = face}, colour));
        halo = std::make_shared<const Drawing>(art);
    }
    return halo;
}

Stroke haloStrokeOf(const Lettering& text, QRgb colour) {
    QPainterPath outline;
    outline.addText(0, 0, fontOf(text.face, text.text), text.text);
    const Transform placing = Transform::placing(startOf(text), text.way, text.size / letteringPixels);
    Stroke halo{{}, haloWidth * text.size, colour};
    for (const QPolygonF& polygon : outline.toSubpathPolygons()) {
        Polyline line;
        for (const QPointF point : polygon)
            line.push_back(snapped(placing(fromQt(point)), text.size < 2 ? 0.01 : 1e-4));
        halo.lines.push_back(simplified(line, text.size / 50));
    }
    return halo;
}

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

void paint(QPainter& painter, const std::vector<Paint>& coats, const Box& ground, const Box& window) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Paint& coat : coats)
        MarkPainter{painter, window, 0}(Fill{{rectangle(ground)}, coat});
}

void paint(QPainter& painter, const Drawing& drawing, const Box& window, double thinnest) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    const Box reach = window.grown(thinnest);
    for (const Layer layer : everyValue<Layer>())
        for (const auto& item : drawing.layer(layer))
            if (item->box.touches(reach))
                std::visit(MarkPainter{painter, reach, thinnest}, item->mark);
}

} // namespace pipdelve
