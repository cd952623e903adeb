#include "widgets/canvas/players_window.h"

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/play/tokens.h"
#include "core/render/land/land_inker.h"
#include "core/render/painting.h"
#include "core/views/explored.h"
#include "widgets/canvas/pinch.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>

namespace pipdelve {

PlayersWindow::PlayersWindow(Document& document) : m_document(document) {
    setObjectName("players");
    setWindowTitle(Text::tr("Players"));
    setAccessibleName(Text::tr("The players' map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_ShowWithoutActivating);
    resize(960, 600);
    connect(&m_tiles, &Tiles::failed, &document, &Document::refused);
    connect(&m_tiles, &Tiles::painted, this, [this] { update(); });
    for (const auto signal : {&Document::changed, &Document::levelChanged})
        connect(&document, signal, this, &PlayersWindow::invalidate);
    connect(&document, &Document::replaced, this, [this] { showPicture({}); });
    connect(&document, &Document::pointedAt, this, [this](Point place) {
        if (m_document.level() == m_subject.level)
            m_ping.start(place);
    });
    connect(&document, &Document::measured, this, [this](const Polyline& line, const QString& reading) {
        m_measure = m_document.level() == m_subject.level ? line : Polyline();
        m_reading = reading;
        update();
    });
    connect(qApp, &QGuiApplication::screenRemoved, this, [this](const QScreen* gone) {
        if (gone != m_filled || !isVisible() || !isFullScreen())
            return;
        hide();
        m_waitsForScreen = true;
        Q_EMIT m_document.told(Text::tr("The players' screen is gone. Their window waits until it is back."));
    });
    connect(qApp, &QGuiApplication::screenAdded, this, [this](QScreen* found) {
        if (m_waitsForScreen)
            fill(*found);
    });
    grabGesture(Qt::PinchGesture);
}

void PlayersWindow::fill(QScreen& screen) {
    m_filled = &screen;
    m_waitsForScreen = false;
    setScreen(&screen);
    setGeometry(screen.geometry());
    showFullScreen();
}

void PlayersWindow::openBeside(const QWidget& gm) {
    for (QScreen* other : QApplication::screens())
        if (other != gm.screen())
            return fill(*other);
    m_waitsForScreen = false;
    showNormal();
}

void PlayersWindow::toggleFullScreen() {
    m_filled = screen();
    isFullScreen() ? showNormal() : showFullScreen();
}

void PlayersWindow::showPicture(const QImage& picture) {
    m_picture = picture;
    update();
}

void PlayersWindow::invalidate() {
    m_stale = true;
    update();
}

void PlayersWindow::setFollows(bool follows) {
    m_follows = follows;
    invalidate();
}

void PlayersWindow::setBlank(bool blank) {
    m_blank = blank;
    update();
}

void PlayersWindow::lookAt(Point centre) {
    m_follows = false;
    m_centre = centre;
    update();
}

void PlayersWindow::zoomBy(double factor) {
    m_zoom = std::clamp(m_zoom * factor, 4.0, 400.0);
    update();
}

void PlayersWindow::setTrueScale(double diagonalInches) {
    const QSize pixels = screen()->size();
    m_zoom = std::hypot(pixels.width(), pixels.height()) / diagonalInches;
    if (const Map& map = m_document.map(); map.game().party && isWilderness(map, map.game().party->level))
        m_zoom /= HexGrid::across;
    update();
}

void PlayersWindow::updateSubject() {
    const Map& map = m_document.map();
    const std::optional<Position> party = whereIs(map, leadOf(map));
    if (party && m_follows)
        m_centre = party->at;
    const Point half = Point{1.0 * width(), 1.0 * height()} * (0.5 / m_zoom);
    const Box window{m_centre - half, m_centre + half};
    const double reach = party && isWilderness(map, party->level) ? landReach : 2 * inkReach;
    if (!std::exchange(m_stale, false) && m_covered.contains(window.grown(reach)))
        return;
    m_covered = window.grown(window.longerSide() / 2 + reach);
    m_subject.level = party ? party->level : m_document.level();
    if (!m_subject.inker || m_subject.inker->style() != styleOf(map))
        m_subject.inker = std::make_shared<Inker>(styleOf(map));
    m_subject.map = exploredView(map, m_subject.level, m_covered, m_subject.map);
    m_tiles.setSubject(m_subject);

    const std::optional<Position>& marker = map.game().party;
    m_party = marker && marker->level == m_subject.level
                  ? std::optional(partyMarkerOf(m_subject.map, *marker))
                  : std::nullopt;
    m_figures = figuresInSight(map, m_subject.level, m_sight.of(map));
    m_inSight.clear();
    m_lights.clear();
    for (const auto& [place, ground] : m_sight.of(map)) {
        const Visit* visit = map.find<Visit>(place);
        if (!visit || (place != m_subject.level && levelOf(map, place) != m_subject.level))
            continue;
        const Region known = visit->seen.empty() ? ground : intersected(ground, visit->seen);
        m_inSight = united(m_inSight, offset(known, 0.15));
        for (const Light& light : map.game().lights)
            if (map.game().rules.dark && light.hold != Hold::Carried && light.shines() &&
                light.position.space == place && contains(known, light.position.at))
                m_lights.push_back(light.position.at);
    }
}

/// All but what is seen now lies in shadow, like a map drawn from memory.
void PlayersWindow::drawShadow(Overlay& overlay) const {
    if ((!m_party && m_figures.empty()) || isWilderness(m_subject.map, m_subject.level))
        return;
    QPainterPath shadow = pathOf(transformed(m_inSight, viewOnto(*this, m_centre, m_zoom)), true);
    shadow.addRect(rect().adjusted(-2, -2, 2, 2));
    overlay.painter().fillPath(shadow, QColor(14, 16, 26, 150));
}

void PlayersWindow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_blank || showsPicture())
        painter.fillRect(rect(), Qt::black);
    if (m_blank)
        return;
    if (showsPicture()) {
        QRectF place({}, QSizeF(m_picture.size()).scaled(QSizeF(size()) * 0.92, Qt::KeepAspectRatio));
        place.moveCenter(QRectF(rect()).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        return painter.drawImage(place, m_picture);
    }
    updateSubject();
    const Transform toScreen = viewOnto(*this, m_centre, m_zoom);
    m_tiles.paint(painter, *this, toScreen);
    painter.setRenderHint(QPainter::Antialiasing);
    Overlay overlay(painter, toScreen);
    drawShadow(overlay);
    for (const Point light : m_lights)
        drawLight(overlay, light, true);
    if (m_party)
        drawParty(overlay, *m_party, partyRadius(m_subject.map, m_subject.level, m_zoom));
    for (const Figure& figure : m_figures)
        drawFigure(overlay, figure);
    drawMeasure(overlay, m_measure, m_reading);
    m_ping.draw(overlay);
}

bool PlayersWindow::event(QEvent* event) {
    const std::optional<Pinch> pinch = pinchIn(*event, *this);
    if (pinch)
        zoomBy(pinch->factor);
    return pinch || QWidget::event(event);
}

void PlayersWindow::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
}

void PlayersWindow::mousePressEvent(QMouseEvent* event) {
    m_panFrom = event->position();
}

void PlayersWindow::mouseMoveEvent(QMouseEvent* event) {
    lookAt(m_centre - fromQt(event->position() - m_panFrom) * (1 / m_zoom));
    m_panFrom = event->position();
}

void PlayersWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen()))
        toggleFullScreen();
}

} // namespace pipdelve
