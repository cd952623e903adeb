#include "core/render/symbol_art.h"

#include "core/base/files.h"
#include "core/geometry/clipping.h"
#include "core/render/painting.h"

#include <QPaintEngine>
#include <QSvgRenderer>

#include <map>
#include <mutex>

namespace pipdelve {
namespace {

/// Lets Qt SVG do the parsing, and keeps the shapes that it would paint.
class Recorder final : public QPaintDevice, QPaintEngine {
public:
    explicit Recorder(QSizeF size) : QPaintEngine(AllFeatures), m_size(size) {}

    std::vector<Mark> marks;

    QPaintEngine* paintEngine() const override {
        return const_cast<Recorder*>(this);
    } // NOLINT: as QPaintDevice demands

private:
    int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        return metric == PdmDevicePixelRatio ? 1 : 100;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode)
            path.closeSubpath();
        record(path, mode != PolylineMode);
    }
    void drawPath(const QPainterPath& path) override { record(path, true); }

    void record(const QPainterPath& path, bool fill) {
        const QTransform transform = painter()->transform();
        // Curves are flattened to about a device unit, so that is done enlarged.
        constexpr double enlarged = 4;
        std::vector<Polyline> lines;
        for (const QPolygonF& polygon :
             path.toSubpathPolygons(transform * QTransform::fromScale(enlarged, enlarged))) {
            Polyline line;
            for (const QPointF point : polygon)
                line.push_back(
                    (fromQt(point) * (1 / enlarged) - Point{m_size.width(), m_size.height()} * 0.5) * 0.01);
            lines.push_back(simplified(line, 0.003));
        }
        const QPen pen = painter()->pen();
        if (fill && painter()->brush().style() != Qt::NoBrush)
            marks.emplace_back(Fill{lines, faded(painter()->brush().color().rgba(), painter()->opacity())});
        if (pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush)
            marks.emplace_back(Stroke{lines,
                                      pen.widthF() * std::sqrt(std::abs(transform.determinant())) * 0.01,
                                      faded(pen.color().rgba(), painter()->opacity())});
    }

    QSizeF m_size;
};

const std::vector<Mark>& marksOf(const QString& name) {
    static std::mutex lock;
    static std::map<QString, std::vector<Mark>> parsed;
    const std::scoped_lock guard(lock);
    if (!parsed.contains(name)) {
        QSvgRenderer svg(resource(name + ".svg"));
        Recorder recorder(svg.viewBoxF().size());
        QPainter painter(&recorder);
        svg.render(&painter, svg.viewBoxF());
        painter.end();
        parsed[name] = std::move(recorder.marks);
    }
    return parsed[name];
}

} // namespace

Drawing artOf(const QString& name, const Palette& palette, double weight, bool innerLines) {
    constexpr double thinnestOutline = 0.029;
    const auto recoloured = [&](QRgb colour, QRgb otherwise) {
        if (qAlpha(colour) < 255 || !qIsGray(colour))
            return palette.coloured ? colour : otherwise;
        if (qGray(colour) < 100)
            return palette.ink;
        return qGray(colour) < 240 ? palette.shade : palette.paper;
    };
    Drawing art;
    for (Mark mark : marksOf(name)) {
        auto* stroke = std::get_if<Stroke>(&mark);
        Paint& paint = stroke ? stroke->paint : std::get<Fill>(mark).paint;
        const QRgb colour = std::get<QRgb>(paint);
        if ((qAlpha(colour) < 255 && !palette.coloured) ||
            (stroke && stroke->width < thinnestOutline && !innerLines))
            continue;
        paint = recoloured(colour, stroke ? palette.ink : palette.paper);
        if (stroke && paint == Paint(palette.ink))
            stroke->width *= weight;
        art.add(Layer::Symbols, std::move(mark));
    }
    return art;
}

const Region& silhouetteOf(const QString& name) {
    static std::mutex lock;
    static std::map<QString, Region> known;
    const std::scoped_lock guard(lock);
    const auto [place, fresh] = known.try_emplace(name);
    if (fresh)
        for (const Mark& mark : marksOf(name))
            if (const auto* fill = std::get_if<Fill>(&mark);
                fill && qAlpha(std::get<QRgb>(fill->paint)) == 255)
                for (const Ring& ring : fill->region)
                    place->second = united(place->second, {simplifiedRing(ring, 0.015)});
    return place->second;
}

} // namespace pipdelve
