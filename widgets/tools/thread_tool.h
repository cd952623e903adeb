#pragma once

#include "core/adventure/handwork.h"
#include "widgets/tools/tool.h"

namespace pipdelve {

/// Shows the level's threads, and lets them be followed, moved and made.
class ThreadTool : public Tool {
public:
    /// As a board it lies under the select tool, makes none, and shows only those of the selected area unless
    /// all are asked for.
    enum class Role { Tool, Board };

    ThreadTool(Document& document, const ToolSettings& settings, Role role)
        : Tool(document, settings), m_role(role) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override {
        return m_role == Role::Tool ? Qt::CrossCursor : Qt::PointingHandCursor;
    }
    bool covers(Point point) const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void draw(Overlay& overlay, const Box& seen) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;

private:
    struct Arc {
        Thread thread;
        Polyline line;
    };
    /// An end of a thread, or with no end its tag. With no thread, the area where a new one starts.
    struct Hold {
        Id thread = Id::None;
        ThreadEnd end = nullptr;
        Id area = Id::None;
        Point from;
        Point at;
    };

    bool showsAll() const { return m_role == Role::Tool || chosen().threads; }
    std::vector<Arc> arcs() const;
    std::optional<Hold> holdAt(Point point) const;

    Role m_role;
    std::optional<Hold> m_held;
    double m_zoom = 20; ///< as last drawn
};

} // namespace pipdelve
