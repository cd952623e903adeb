#include "widgets/canvas/canvas.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/levels.h"
#include "core/map/outdoors.h"
#include "core/render/painting.h"
#include "core/views/view.h"

#include <QMouseEvent>
#include <QPainter>

namespace pipdelve {
namespace {

constexpr double reachInPixels = 7;

QString typedBy(const QKeyEvent& event) {
    if (event.modifiers().testFlag(Qt::ControlModifier))
        return {};
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return "\r";
    return event.key() == Qt::Key_Backspace ? "\b" : event.text();
}

} // namespace

Canvas::Canvas(Document& document) : m_document(document) {
    setObjectName("canvas");
    setAccessibleName(Text::tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    grabGesture(Qt::PinchGesture);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    m_fade.setStartValue(1.6);
    m_fade.setEndValue(0.0);
    m_fade.setDuration(1100);
    const auto repaint = [this] { update(); };
    connect(&m_fade, &QVariantAnimation::valueChanged, this, repaint);
    connect(&m_tiles, &Tiles::failed, &document, &Document::refused);
    connect(&m_tiles, &Tiles::painted, this,
            [this](bool inView) { update(inView ? rect() : QRect(0, 0, 1, 1)); });
    connect(&document, &Document::selectionChanged, this, repaint);
    connect(&document, &Document::tokenPicked, this, repaint);
    connect(&document, &Document::pointedAt, this, [this](Point place) { m_ping.start(place); });
    connect(&document, &Document::shownChanged, this, &Canvas::updateSubject);
    connect(&document, &Document::revealed, this, [this](const Box& box) {
        closeInOn(box);
        flash(m_document.selection());
    });
    connect(&document, &Document::replaced, this, &Canvas::fit);
    // An undo or a roll in mid-gesture pulls the map from under the tool.
    connect(&document, &Document::changed, this, &Canvas::abandonGesture);
    connect(&document, &Document::levelChanged, this, [this] {
        abandonGesture();
        updateSubject();
        if (const Box extent = extentOf(m_document.map(), m_document.level());
            !extent.empty() && !extent.touches(visible()))
            fit();
    });
    updateSubject();
}

void Canvas::updateSubject() {
    const Map& map = m_document.shown();
    const Standing standing = standingOf(map, m_document.level());
    if (std::exchange(m_standing, standing) != standing || !m_inker ||
        map.settings().style != m_styled.style || map.settings().styleChanges != m_styled.styleChanges)
        m_inker = std::make_shared<Inker>(outOfDoors(styleOf(map), standing));
    m_styled = map.settings();
    const int position = positionOf(map, m_document.level()) + m_ghost;
    const bool ghostly = m_ghost != 0 && !m_playerView && position >= 0 && position < map.all<Level>().size();
    QStringList warnings;
    m_tiles.setSubject({m_playerView ? viewOf(map, View::Player, warnings) : map, m_document.level(),
                        ghostly ? map.levels()[position] : Id::None, m_inker});
    update();
}

void Canvas::abandonGesture() {
    if (Tool* held = std::exchange(m_held, nullptr))
        held->cancel();
}

void Canvas::setTool(Tool* tool) {
    abandonGesture();
    if (m_tool)
        m_tool->cancel();
    m_document.cancelPreview();
    m_tool = tool;
    showHintOf(tool);
    update();
}

Tool* Canvas::toolAt(Point point) const {
    for (Tool* board : m_boards)
        if (m_tool && !m_playerView &&
            (m_tool->yieldsToBoards() || (m_tool->isInPlay() && board->isInPlay())) && board->covers(point))
            return board;
    return m_tool;
}

void Canvas::showHintOf(const Tool* tool) {
    setCursor(m_panFrom ? Qt::ClosedHandCursor : (m_spaceDown ? Qt::OpenHandCursor : tool->cursor()));
    Q_EMIT hintChanged(tool->hint());
}

void Canvas::setPlayerView(bool shown) {
    m_playerView = shown;
    updateSubject();
}

void Canvas::setGhost(int offset) {
    m_ghost = offset;
    updateSubject();
}

Pointer Canvas::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    return {tidy(toMap(pixel)), reachInPixels / zoom(), zoom(), modifiers.testFlag(Qt::ShiftModifier),
            modifiers.testFlag(Qt::AltModifier)};
}

void Canvas::fit() {
    m_fitPending = !isVisible();
    Box extent = extentOf(m_document.map(), m_document.level()).grown(4);
    for (const Tool* board : m_boards)
        extent.add(board->extent());
    fitTo(extent);
}

void Canvas::flash(const Things& things) {
    constexpr std::size_t mostLit = 12;
    m_highlighted = things.size() <= mostLit ? things : Things();
    m_fade.stop();
    m_fade.start();
}

void Canvas::highlight(const Things& things) {
    flash(things);
    Box wanted = boundsOf(m_document.map(), things);
    // Only a small map can show whole, so a large one is not measured.
    constexpr int manyAreas = 400;
    Box whole = m_document.map().areaCount() < manyAreas ? extentOf(m_document.map(), m_document.level())
                                                         : Box::around({}, limits::squaresFromOrigin);
    for (const Tool* board : m_boards)
        wanted.add(board->extent());
    keepInView(wanted, whole.add(wanted));
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitPending)
        fit();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    m_fitPending = false;
    QPainter painter(this);
    m_tiles.paint(painter, *this, toScreen());
    painter.setRenderHint(QPainter::Antialiasing);
    drawOver(painter);
}

void Canvas::drawOver(QPainter& painter) {
    Overlay overlay(painter, toScreen());
    if (m_playerView) {
        overlay.caption(toMap({0, 44}), Text::tr("The players' view. Press F4 to go back to yours."));
        return;
    }
    const Map& map = m_document.shown();
    const Box seen = visible();
    if (m_fade.state() == QAbstractAnimation::Running)
        for (const Id id : m_highlighted)
            if (levelOf(map, id) == m_document.level()) {
                const Box box = boundsOf(map, {id});
                const Region ground = map.find<Space>(id)
                                          ? outlineOf(map.space(id))
                                          : Region{circle(box.centre(), box.longerSide() / 2 + 1.5)};
                overlay.shade(ground, Overlay::rolling, m_fade.currentValue().toDouble());
            }
    if (m_tool)
        m_tool->draw(overlay, seen);
    for (Tool* board : m_boards)
        if (board->isInPlay() || (m_tool && m_tool->yieldsToBoards()))
            board->draw(overlay, seen);
    m_ping.draw(overlay);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton ||
        (event->button() == Qt::LeftButton && (m_spaceDown || m_playerView))) {
        m_panFrom = event->position();
    } else if (event->button() == Qt::LeftButton) {
        const Pointer pointer = pointerAt(event->position(), event->modifiers());
        Tool* tool = toolAt(pointer.at);
        tool->press(pointer);
        m_held = tool;
    }
    showHintOf(m_held ? m_held : m_tool);
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_panFrom) {
        panBy(event->position() - *std::exchange(m_panFrom, event->position()));
        return;
    }
    if (m_playerView)
        return;
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    Tool* tool = m_held ? m_held : toolAt(pointer.at);
    if (m_held)
        tool->drag(pointer);
    else if (!event->buttons().testFlag(Qt::LeftButton))
        tool->hover(pointer);
    showHintOf(tool);
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_panFrom)
        m_panFrom.reset();
    else if (event->button() == Qt::LeftButton && m_held)
        std::exchange(m_held, nullptr)->release(pointerAt(event->position(), event->modifiers()));
    showHintOf(toolAt(toMap(event->position())));
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (event->button() != Qt::LeftButton || m_spaceDown || m_playerView ||
        !toolAt(pointer.at)->doubleClick(pointer))
        mousePressEvent(event);
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const std::map<int, Point> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const QString typed = typedBy(*event); m_tool->takes(typed) && typed == "\r") {
        m_held = nullptr;
        m_tool->finish();
    } else if (m_tool->takes(typed)) {
        m_tool->type(typed);
    } else if (event->key() == Qt::Key_Space) {
        m_spaceDown = true;
    } else if (event->key() == Qt::Key_Escape) {
        Tool* tool = m_held ? std::exchange(m_held, nullptr) : m_tool;
        if (!tool->cancel())
            m_document.select({});
        m_document.cancelPreview();
    } else if (arrows.contains(event->key())) {
        if (m_held || !m_tool->nudge(arrows.at(event->key())))
            panBy(toQt(arrows.at(event->key())) * -60);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (!m_held)
            m_tool->finish();
    } else {
        QWidget::keyPressEvent(event);
    }
    showHintOf(m_tool);
    update();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceDown = false;
    showHintOf(m_tool);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (m_held || m_playerView)
        return;
    QPointF pixel = event->pos();
    if (const Box box = boundsOf(m_document.map(), m_document.selection());
        event->reason() == QContextMenuEvent::Keyboard && !box.empty())
        pixel = toPixel(box.centre());
    m_tool->cancel();
    m_document.cancelPreview();
    Q_EMIT menuWanted(pointerAt(pixel, event->modifiers()), mapToGlobal(pixel.toPoint()));
}

bool Canvas::event(QEvent* event) {
    // The x of a size is no shortcut.
    if (event->type() == QEvent::ShortcutOverride && m_tool &&
        m_tool->takes(typedBy(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        m_spaceDown = false;
    if (event->type() == QEvent::Leave && !m_held && m_tool) {
        m_tool->leave();
        update();
    }
    return Viewport::event(event);
}

} // namespace pipdelve
