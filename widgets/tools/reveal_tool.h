#pragma once

#include "widgets/tools/tool.h"

namespace pipdelve {

/// Reveals or hides an area or a hex in one click.
class RevealTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    void release(const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;
};

/// Hatches what the party knows.
void drawRemembered(Overlay& overlay, const Map& map, Id level, const Box& seen);
/// A space or a hex.
Id placeUnder(const Map& map, Id level, const Pointer& pointer);
void toggleRevealed(Document& document, Id place);

} // namespace pipdelve
