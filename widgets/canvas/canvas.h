#pragma once

#include "widgets/canvas/game_marks.h"
#include "widgets/canvas/tiles.h"
#include "widgets/canvas/viewport.h"
#include "widgets/tools/tool.h"

#include <QVariantAnimation>

namespace pipdelve {

/// Shows the level, and hands the pointer to a tool. It knows no tool in particular.
class Canvas : public Viewport {
    Q_OBJECT
public:
    explicit Canvas(Document& document);

    void setTool(Tool* tool);
    /// Cards or dice that lie on the map. They get the pointer before the tool does.
    void addBoard(Tool* board) { m_boards.push_back(board); }
    /// The board or the tool that has the pointer at this place.
    Tool* toolAt(Point point) const;

    void fit();
    /// Lights things up for a moment, and brings them into view.
    void highlight(const Things& things);

    bool showsPlayerView() const { return m_playerView; }
    void setPlayerView(bool shown);
    /// -1 for the level above, 1 for the one below, 0 for none.
    int ghost() const { return m_ghost; }
    void setGhost(int offset);

    Inker& inker() { return *m_inker; }
    /// What is on screen shows the map as it is now, in full detail.
    bool isUpToDate() const { return m_tiles.isUpToDate(); }
    bool isPainting() const { return m_tiles.isBusy(); }

Q_SIGNALS:
    void hintChanged(const QString& hint);
    void menuWanted(const pipdelve::Pointer& pointer, const QPoint& onScreen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    void flash(const Things& things);
    void updateSubject();
    void abandonGesture();
    void showHintOf(const Tool* tool);
    void drawOver(QPainter& painter);

    Document& m_document;
    Tiles m_tiles;
    std::shared_ptr<Inker> m_inker;
    Settings m_styled;
    Standing m_standing = Standing::Rock;
    Tool* m_tool = nullptr;
    Tool* m_held = nullptr; ///< has the pointer from press to release
    std::vector<Tool*> m_boards;

    std::optional<QPointF> m_panFrom;
    bool m_spaceDown = false;
    bool m_fitPending = false;
    bool m_playerView = false;
    int m_ghost = 0;
    Things m_highlighted;
    QVariantAnimation m_fade;
    Ping m_ping{*this};
};

} // namespace pipdelve
