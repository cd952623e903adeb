#pragma once

#include "core/procedures/tarot/spread.h"
#include "widgets/tools/tool.h"

namespace pipdelve {

class Roller;

/// A tarot spread on the canvas. Cards that lie face down always show; the rest when the GM asks for cards.
class CardBoard final : public Tool {
public:
    CardBoard(Document& document, const ToolSettings& settings, Roller& roller)
        : Tool(document, settings), m_roller(roller) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    bool covers(Point point) const override;
    Box extent() const override;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { m_draggedTo = pointer.at; }
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool cancel() override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    const Run* run() const;
    std::optional<tarot::Spread> spread() const;
    /// Among the cards it lies in its row and column; on the map, where its room will be.
    Box cardAt(const tarot::Spread& spread, int place) const;
    std::optional<int> placeAt(const tarot::Spread& spread, Point point) const;
    void turnRound(int place);

    Roller& m_roller;
    std::optional<Point> m_pressedAt;
    Point m_draggedTo;
};

} // namespace pipdelve
