#pragma once

#include "core/procedures/drop/state.h"
#include "widgets/tools/tool.h"

namespace pipdelve {

class Roller;

/// The sheet with the dice where they fell. They can be moved until the rooms are drawn.
class DiceBoard final : public Tool {
public:
    DiceBoard(Document& document, const ToolSettings& settings, Roller& roller)
        : Tool(document, settings), m_roller(roller) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    bool covers(Point point) const override;
    Box extent() const override;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool cancel() override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    std::optional<drop::State> state() const;
    /// The rooms that the walk may go on from, if there is a choice.
    std::vector<Id> choices(const drop::State& state) const;
    void change(const QString& label, const drop::Throw& dice);

    void offerDice(const Pointer& pointer);

    struct Hold {
        std::size_t die = 0;
        Point start;
        drop::Throw dice;
    };

    Roller& m_roller;
    std::optional<Hold> m_hold;
    std::optional<Point> m_pressedAt;
};

} // namespace pipdelve
