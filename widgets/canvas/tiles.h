#pragma once

#include "core/render/subject.h"

#include <QFutureWatcher>

#include <set>

class QPainter;
class QWidget;

namespace pipdelve {

/// From squares to a widget's pixels. The origin lies on a whole device pixel, so that tiles are copied and
/// never resampled.
Transform viewOnto(const QWidget& widget, Point centre, double zoom);

/// The map as square pictures, painted off the interface thread and kept until something on them changes.
class Tiles : public QObject {
    Q_OBJECT
public:
    Tiles();
    ~Tiles() override;

    /// Marks only what differs from the last subject as stale.
    void setSubject(const Subject& subject);
    /// Draws what there is, even if stale or at another scale, and starts on what is missing.
    /// `toScreen` has its origin on a whole device pixel: see viewOnto().
    void paint(QPainter& painter, const QWidget& widget, const Transform& toScreen);
    bool isBusy() const { return m_busy; }
    /// Whether the last paint left nothing in view missing or stale.
    bool isUpToDate() const { return m_upToDate; }

Q_SIGNALS:
    /// Another paint is due, even if nothing `inView` has changed, to start on the next tiles.
    void painted(bool inView);
    /// With the cause. The tiles in question stay blank until something on them changes.
    void failed(const QString& message);

private:
    using Place = std::pair<int, int>;
    struct Tile {
        QImage image;
        bool stale = false;
    };
    struct Job {
        Place place;
        QImage image;
    };

    struct Batch {
        std::vector<Job> jobs;
        QString failure;
    };

    /// `view` is in device pixels from the map's origin, and so is the painter.
    void paintPixels(QPainter& painter, double scale, const QRect& view);
    void start(std::vector<Job> jobs);
    void collect();

    Subject m_subject;
    double m_scale = 0;
    std::map<Place, Tile> m_tiles;
    /// From before the last zoom, to stretch over the gaps.
    std::map<Place, Tile> m_backdrop;
    double m_backdropScale = 0;

    QFutureWatcher<Batch> m_watcher;
    bool m_busy = false;
    bool m_upToDate = false;
    double m_jobScale = 0;
    bool m_jobObsolete = false;
    bool m_jobInView = false;
    std::vector<Box> m_changedMeanwhile;
};

} // namespace pipdelve
