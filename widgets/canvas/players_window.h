#pragma once

#include "widgets/canvas/game_marks.h"
#include "widgets/canvas/tiles.h"
#include "widgets/document.h"

#include <QWidget>

namespace pipdelve {

/// For a television or a projector. It paints only from the explored view of the map as last changed, never
/// from the GM's map or from a gesture under way.
class PlayersWindow : public QWidget {
public:
    explicit PlayersWindow(Document& document);

    /// Full screen on another screen than `gm`'s, or else as an ordinary window. If that screen is unplugged,
    /// it hides until one is plugged in.
    void openBeside(const QWidget& gm);
    void toggleFullScreen();
    bool follows() const { return m_follows; }
    void setFollows(bool follows);
    bool isBlank() const { return m_blank; }
    void setBlank(bool blank);
    /// In place of the map, until a null one is given.
    void showPicture(const QImage& picture);
    bool showsPicture() const { return !m_picture.isNull(); }
    /// Holds still on this place.
    void lookAt(Point centre);
    void zoomBy(double factor);
    /// An inch to the square, on a screen of this diagonal.
    void setTrueScale(double diagonalInches);
    double zoom() const { return m_zoom; }
    Point centre() const { return m_centre; }
    bool isPainting() const { return m_tiles.isBusy(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(QScreen& screen);
    void invalidate();
    void updateSubject();
    void drawShadow(Overlay& overlay) const;

    Document& m_document;
    Tiles m_tiles;
    Subject m_subject;
    Box m_covered; ///< the part of the level that the subject holds
    SightCache m_sight;
    Region m_inSight;
    std::optional<Point> m_party;
    Polyline m_lights;
    std::vector<Figure> m_figures;
    Ping m_ping{*this};
    Polyline m_measure;
    QString m_reading;
    QImage m_picture;
    const QScreen* m_filled = nullptr;
    bool m_waitsForScreen = false;
    Point m_centre;
    double m_zoom = 40;
    QPointF m_panFrom;
    bool m_stale = true;
    bool m_follows = true;
    bool m_blank = false;
};

} // namespace pipdelve
