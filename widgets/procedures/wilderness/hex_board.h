#pragma once

#include "widgets/tools/tool.h"

namespace pipdelve {

class Roller;

/// The unknown hexes beside known land. A click rolls one, against the selected hex if that is beside it.
class HexBoard final : public Tool {
public:
    HexBoard(Document& document, const ToolSettings& settings, Roller& roller)
        : Tool(document, settings), m_roller(roller) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    bool covers(Point point) const override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override { return covers(pointer.at); }
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    bool isFrontier(Axial hex) const;

    Roller& m_roller;
};

} // namespace pipdelve
