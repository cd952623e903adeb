#pragma once

#include "widgets/tools/tool.h"

namespace pipdelve {

class Roller;

/// Draws the party's marker and the tokens, whatever tool is in hand. A token is picked and dragged here: a
/// character walks, and a creature is set down.
class TokenBoard final : public Tool {
public:
    TokenBoard(Document& document, const ToolSettings& settings, Roller& roller)
        : Tool(document, settings), m_roller(roller) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    bool isInPlay() const override { return true; }
    bool covers(Point point) const override { return tokenAt(point) != Id::None; }
    void hover(const Pointer& pointer) override { m_hot = tokenAt(pointer.at); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override { return !std::exchange(m_trail, {}).empty(); }
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    Id tokenAt(Point point) const;

    Roller& m_roller;
    Id m_hot = Id::None;
    Polyline m_trail;
    double m_zoom = 20;
};

} // namespace pipdelve
