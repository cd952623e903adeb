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

    /// Full screen on another screen than `gm`'s, or else as an ordinary window.
    void openBeside(const QWidget& gm);
    void toggleFullScreen();
    bool follows() const { return m_follows; }
    void setFollows(bool follows);
    bool isBlank() const { return m_blank; }
    void setBlank(bool blank);
    /// Holds still on this place.
    void lookAt(Point centre);
    void zoomBy(double factor);
    /// An inch to the square, on a screen of this diagonal.
    void setTrueScale(double diagonalInches);
    double zoom() const { return m_zoom; }
    Point centre() const { return m_centre; }
    bool isPainting() const { return m_tiles.isBusy(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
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
    Point m_centre;
    double m_zoom = 40;
    QPointF m_panFrom;
    bool m_stale = true;
    bool m_follows = true;
    bool m_blank = false;
};

} // namespace pipdelve
