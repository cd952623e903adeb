#pragma once

#include "widgets/tools/tool.h"

namespace pipdelve {

/// The grips by which the lines of symmetry are dragged, at the edge of the view.
class SymmetryBoard final : public Tool {
public:
    SymmetryBoard(Document& document, ToolSettings& settings)
        : Tool(document, settings), m_symmetry(settings.symmetry) {}

    /// Switches one line on or off. It comes on through the middle of the selected room, or of the level.
    void toggle(bool ToolSettings::Symmetry::* line, Point middleOfView);

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }
    bool covers(Point point) const override { return lineAt(point).has_value(); }
    void press(const Pointer& pointer) override { m_held = lineAt(pointer.at); }
    void drag(const Pointer& pointer) override;
    void draw(Overlay& overlay, const Box& seen) override;

private:
    std::optional<double Point::*> lineAt(Point point) const;

    ToolSettings::Symmetry& m_symmetry;
    std::vector<std::pair<Point, double Point::*>> m_grips;
    double m_reach = 0;
    std::optional<double Point::*> m_held;
};

} // namespace pipdelve
