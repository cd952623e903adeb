#include "core/base/text.h"
#include "core/edit/rooms.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

using Mode = ToolSettings::Mode;

/// What every shape does, however its points were gathered.
template <class Gesture>
class ShapeTool : public Gesture {
public:
    using Gesture::Gesture;
    std::vector<Setting> settings() const override {
        return {Setting::Mode, Setting::Look, Setting::Yard, Setting::Snap};
    }

protected:
    virtual Region shapeOf(const Polyline& points) const = 0;
    virtual Look look() const { return this->chosen().look; }

    QString label() const override {
        return QStringList{Text::tr("Draw a room"), Text::tr("Add floor"),
                           Text::tr("Carve")}[static_cast<int>(this->chosen().mode)];
    }

    /// A shape that lies across a line of symmetry is one with its image.
    Region wholeOf(const Polyline& points) const {
        Region shape = united(shapeOf(points));
        for (const Transform& mirror : this->chosen().symmetry.mirrors())
            if (const Region image = transformed(shape, mirror); area(intersected(shape, image)) > 0.01)
                shape = united(shape, image);
        return shape;
    }

    Id build(Map& draft, const Region& shape) const {
        const Roof roof = this->chosen().yard ? Roof::No : Roof::Yes;
        if (this->chosen().mode == Mode::NewRoom)
            return addRoom(draft, this->level(), shape, look(), roof);
        if (this->chosen().mode == Mode::Add)
            return addFloor(draft, this->level(), shape, look(), roof);
        carve(draft, this->level(), shape);
        return Id::None;
    }

    Id make(Map& draft, const Polyline& points) const override { return build(draft, wholeOf(points)); }

    void makeMirrored(Map& draft, const Polyline& points, const Transform& mirror) const override {
        // Of the four images of a shape that lies across one line, two are the same as the others.
        const Region shape = wholeOf(points);
        const auto isNew = [&](const Transform& each) {
            return area(intersected(shape, transformed(shape, each))) < 0.01;
        };
        if (mirror.mirrors() ? isNew(mirror) : std::ranges::all_of(this->chosen().symmetry.mirrors(), isNew))
            build(draft, transformed(shape, mirror));
    }

    void drawGuide(Overlay& overlay, const Polyline& points) const override {
        overlay.shade(shapeOf(points),
                      this->chosen().mode == Mode::Carve ? Overlay::rolling : Overlay::accent, 0.7);
    }
    DrawingTool::Span span() const override { return DrawingTool::Span::Box; }
    QString sizeOf(const Polyline& points) const override {
        const Box box = points.empty() ? Box() : bounds(shapeOf(points));
        return box.empty() || box.longerSide() <= 0 ? QString()
                                                    : sizeText(this->map().settings(), box.high - box.low);
    }
};

class RectangleTool final : public ShapeTool<SpanTool> {
    using ShapeTool::ShapeTool;
    QString hint() const override {
        return Text::tr(
            "Drag from corner to corner. Type a size, such as 30x20, and Enter to set it. Alt stops snapping. Esc cancels.");
    }
    Region shapeOf(const Polyline& points) const override {
        return {rectangle(Box::spanning(points.front(), points.back()))};
    }
};

class CircleTool final : public ShapeTool<SpanTool> {
    using ShapeTool::ShapeTool;
    QString hint() const override {
        return Text::tr("Drag across the circle, from corner to corner of the square round it. Esc cancels.");
    }
    Region shapeOf(const Polyline& points) const override {
        const Point span = points.back() - points.front();
        const double radius = std::max(std::abs(span.x), std::abs(span.y)) / 2;
        return {circle(points.front() + Point{span.x < 0 ? -radius : radius, span.y < 0 ? -radius : radius},
                       radius)};
    }
};

class RegularPolygonTool final : public ShapeTool<SpanTool> {
    using ShapeTool::ShapeTool;
    QString hint() const override {
        return Text::tr("Drag from the centre to the middle of a side. Esc cancels.");
    }
    std::vector<Setting> settings() const override {
        return {Setting::Mode, Setting::Sides, Setting::Look, Setting::Yard, Setting::Snap};
    }
    Region shapeOf(const Polyline& points) const override {
        const int sides = chosen().sides;
        Ring ring;
        for (int i = 0; i < sides; ++i)
            ring.push_back(points.front() + turned(points.back() - points.front(), 360 * (i + 0.5) / sides) *
                                                (1 / heading(180.0 / sides).x));
        return {ring};
    }
    Span span() const override { return Span::Line; }
    Polyline resized(Polyline points, Point size) const override {
        return SpanTool::resized(points, size * 0.5);
    }
};

class PolygonTool final : public ShapeTool<PathTool> {
    using ShapeTool::ShapeTool;
    QString hint() const override {
        return Text::tr("Click each corner. End on the first, or with a double click or Enter. Esc cancels.");
    }
    Region shapeOf(const Polyline& points) const override { return {points}; }
    bool takesTwoPoints() const override { return false; }
    Span span() const override { return Span::None; }
    bool endsAt(const Polyline& points, const Pointer& pointer) const override {
        return comesFullCircle(points, pointer);
    }
};

class BrushTool final : public ShapeTool<PathTool> {
    using ShapeTool::ShapeTool;
    QString hint() const override {
        return Text::tr("Paint a cave. Choose Add to grow one, or Carve to put rock back. Esc cancels.");
    }
    std::vector<Setting> settings() const override { return {Setting::Mode, Setting::Brush, Setting::Yard}; }
    bool isFreehand() const override { return true; }
    Look look() const override { return Look::Rough; }
    Span span() const override { return Span::None; }
    Region shapeOf(const Polyline& points) const override {
        Region shape = stroked(simplified(points, 0.1), chosen().brush, Corners::Round);
        for (Ring& ring : shape)
            ring = simplifiedRing(ring, 0.08);
        return shape;
    }
};

class SplitTool final : public SpanTool {
    using SpanTool::SpanTool;
    QString hint() const override {
        return Text::tr("Drag a line right across an area to divide it in two. Esc cancels.");
    }
    std::vector<Setting> settings() const override { return {Setting::Snap}; }
    QString label() const override { return Text::tr("Split"); }
    Id make(Map& draft, const Polyline& points) const override {
        splitSpaces(draft, level(), points.front(), points.back());
        return Id::None;
    }
};

} // namespace

void addRoomTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back(
        {"rectangle", Text::tr("Rectangle"), "R", std::make_unique<RectangleTool>(document, settings)});
    tools.push_back({"circle", Text::tr("Circle"), "C", std::make_unique<CircleTool>(document, settings)});
    tools.push_back({"regular-polygon", Text::tr("Regular polygon"), "G",
                     std::make_unique<RegularPolygonTool>(document, settings)});
    tools.push_back(
        {"polygon", Text::tr("Free polygon"), "P", std::make_unique<PolygonTool>(document, settings)});
    tools.push_back({"brush", Text::tr("Cave brush"), "B", std::make_unique<BrushTool>(document, settings)});
    tools.push_back({"split", Text::tr("Split"), "K", std::make_unique<SplitTool>(document, settings)});
}

} // namespace pipdelve
