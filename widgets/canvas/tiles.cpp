#include "widgets/canvas/tiles.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/map/change.h"
#include "core/render/painting.h"

#include <QPainter>
#include <QWidget>
#include <QtConcurrentRun>

namespace pipdelve {
namespace {

constexpr int tileSide = 256;
constexpr std::size_t mostTiles = 400;

QRect pixelsOf(std::pair<int, int> place) {
    return {place.first * tileSide, place.second * tileSide, tileSide, tileSide};
}
int placeOf(int pixel) {
    return static_cast<int>(std::floor(static_cast<double>(pixel) / tileSide));
}

bool isTouched(const Box& tile, const std::vector<Box>& boxes) {
    return std::ranges::any_of(boxes, [&](const Box& box) { return box.grown(inkReach).touches(tile); });
}

} // namespace

Transform viewOnto(const QWidget& widget, Point centre, double zoom) {
    return Transform::placing(snapped(Point{widget.width() / 2.0, widget.height() / 2.0} - centre * zoom,
                                      1 / widget.devicePixelRatioF()),
                              {1, 0}, zoom);
}

Tiles::Tiles() {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Tiles::collect);
}

Tiles::~Tiles() {
    m_watcher.waitForFinished();
}

void Tiles::setSubject(const Subject& subject) {
    if (subject.level != m_subject.level || subject.ghost != m_subject.ghost ||
        subject.inker != m_subject.inker) {
        m_jobObsolete = true;
        for (auto& [place, tile] : m_tiles)
            tile.stale = true;
        if (subject.level != m_subject.level)
            m_tiles.clear();
        m_backdrop.clear();
    } else {
        std::vector<Box> boxes = changedBoxes(m_subject.map, subject.map, subject.level);
        if (subject.ghost != Id::None)
            std::ranges::copy(changedBoxes(m_subject.map, subject.map, subject.ghost),
                              std::back_inserter(boxes));
        for (auto& [place, tile] : m_tiles)
            tile.stale = tile.stale || isTouched(squaresOf(pixelsOf(place), m_scale), boxes);
        if (m_busy)
            m_changedMeanwhile.insert(m_changedMeanwhile.end(), boxes.begin(), boxes.end());
    }
    m_subject = subject;
    m_upToDate = false;
}

void Tiles::paint(QPainter& painter, const QWidget& widget, const Transform& toScreen) {
    // Qt 6.4 sends no event when the ratio changes, so it is read at each paint.
    const double ratio = widget.devicePixelRatioF();
    const QPoint origin = (toQt(toScreen.origin) * ratio).toPoint();
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(origin);
    paintPixels(painter, toScreen.east.x * ratio,
                QRect(-origin, (QSizeF(widget.size()) * ratio).toSize() + QSize(1, 1)));
    painter.restore();
}

void Tiles::paintPixels(QPainter& painter, double scale, const QRect& view) {
    if (scale != m_scale) {
        if (!m_tiles.empty()) {
            m_backdrop = std::exchange(m_tiles, {});
            m_backdropScale = m_scale;
        }
        m_scale = scale;
    }
    const QRect wanted(QPoint(placeOf(view.left()), placeOf(view.top())),
                       QPoint(placeOf(view.right()), placeOf(view.bottom())));
    std::vector<Job> jobs;
    std::vector<Job> margin;
    bool gaps = false;
    for (int row = wanted.top() - 1; row <= wanted.bottom() + 1; ++row)
        for (int column = wanted.left() - 1; column <= wanted.right() + 1; ++column) {
            const auto tile = m_tiles.find({column, row});
            const bool seen = wanted.contains(column, row);
            gaps = gaps || (seen && tile == m_tiles.end());
            if (seen && (tile == m_tiles.end() || tile->second.stale))
                jobs.push_back({{column, row}});
            if (!seen && tile == m_tiles.end() && margin.size() < 4)
                margin.push_back({{column, row}});
        }
    if (gaps) {
        painter.fillRect(view, QColor(m_subject.inker->style().rock));
        const double stretch = scale / m_backdropScale;
        for (const auto& [place, tile] : m_backdrop)
            if (const QRectF to(QPointF(pixelsOf(place).topLeft()) * stretch,
                                QSizeF(tileSide, tileSide) * stretch);
                to.intersects(view))
                painter.drawImage(to, tile.image);
    } else {
        m_backdrop.clear();
    }
    for (const auto& [place, tile] : m_tiles)
        if (wanted.contains(place.first, place.second))
            painter.drawImage(pixelsOf(place).topLeft(), tile.image);
    if (m_tiles.size() > mostTiles)
        std::erase_if(m_tiles, [&](const auto& each) {
            return !wanted.adjusted(-1, -1, 1, 1).contains(each.first.first, each.first.second);
        });
    m_upToDate = jobs.empty();
    // With the view complete, the ring of tiles round it is painted ahead of a pan.
    if (m_busy)
        return;
    m_jobInView = !jobs.empty();
    start(jobs.empty() ? std::move(margin) : std::move(jobs));
}

void Tiles::start(std::vector<Job> jobs) {
    if (jobs.empty())
        return;
    m_busy = true;
    m_jobScale = m_scale;
    m_jobObsolete = false;
    // One batch from one snapshot, shown all at once, so that a dragged room never tears between tiles.
    m_watcher.setFuture(QtConcurrent::run(backgroundPool(), [subject = m_subject, scale = m_scale,
                                                             jobs = std::move(jobs)]() mutable {
        giveWayToInterface();
        std::vector<QRect> parts;
        for (const Job& job : jobs)
            parts.push_back(pixelsOf(job.place));
        try {
            const std::vector<QImage> images = paintSubject(subject, scale, parts);
            for (std::size_t i = 0; i < jobs.size(); ++i)
                jobs[i].image = images[i];
        } catch (const std::exception& fault) {
            QImage blank(tileSide, tileSide, QImage::Format_RGB32);
            blank.fill(Qt::gray);
            for (Job& job : jobs)
                job.image = blank;
            return Batch{jobs,
                         Text::tr("A part of the map could not be drawn (%1). The map itself is unharmed.")
                             .arg(fault.what())};
        }
        return Batch{jobs};
    }));
}

void Tiles::collect() {
    m_busy = false;
    const std::vector<Box> changed = std::exchange(m_changedMeanwhile, {});
    if (!m_jobObsolete && m_jobScale != m_scale && m_tiles.empty()) {
        m_backdrop.clear();
        m_backdropScale = m_jobScale;
    }
    const Batch batch = m_watcher.result();
    if (!batch.failure.isEmpty())
        Q_EMIT failed(batch.failure);
    for (const Job& job : batch.jobs) {
        if (m_jobObsolete)
            break;
        if (m_jobScale == m_scale)
            m_tiles[job.place] = {job.image, isTouched(squaresOf(pixelsOf(job.place), m_scale), changed)};
        else if (m_jobScale == m_backdropScale)
            m_backdrop[job.place] = {job.image};
    }
    Q_EMIT painted(m_jobInView || !m_upToDate);
}

} // namespace pipdelve
