#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/edit/moving.h"
#include "core/edit/windows.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

class DoorTool final : public StrokeTool {
    using StrokeTool::StrokeTool;

    QString hint() const override {
        return Text::tr(
            "Click an opening, a passage, a wall or a fence to set a door in it, or a door to change it. Drag along a wall for a wide one.");
    }
    std::vector<Setting> settings() const override { return {Setting::Door}; }
    QString label() const override { return Text::tr("Place a door"); }
    Span span() const override { return Span::Line; }
    Point clickedAt(const Pointer& pointer) const override { return snapped(pointer.at, 0.1); }
    Point placeOf(const Pointer& pointer) const override {
        return snapped(pointer.at, pointer.alt ? 0.1 : 0.5);
    }
    Id make(Map& draft, const Polyline& points) const override {
        Door door = chosen().door;
        std::optional<double> width;
        if (points.size() > 1)
            width = std::max(0.5, std::round(length(points) * 10) / 10);
        else if (chosen().doubleDoor)
            width = 2;
        if (width)
            door.leaves = chosen().doubleDoor ? 2 : door.leavesIn(*width);
        const Id placed = placeDoor(draft, level(), between(points.front(), points.back(), 0.5), door, width);
        if (placed == Id::None)
            throw RequestError(Text::tr("A door needs a wall or a passage."));
        return placed;
    }
};

class WindowTool final : public StrokeTool {
    using StrokeTool::StrokeTool;

    QString hint() const override {
        return Text::tr("Click a wall of masonry for a window, or drag along it for a row of them.");
    }
    std::vector<Setting> settings() const override { return {Setting::Window}; }
    QString label() const override { return Text::tr("Place windows"); }
    bool isFreehand() const override { return true; }
    Point placeOf(const Pointer& pointer) const override { return snapped(pointer.at, 0.1); }
    void drawGuide(Overlay& /*overlay*/, const Polyline& /*points*/) const override {}
    Id make(Map& draft, const Polyline& points) const override {
        const double width = chosen().slits ? 1 : chosen().windowWidth;
        return *addWindows(draft, level(), points,
                           {chosen().slits ? BarrierKind::Slit : BarrierKind::Window, width,
                            chosen().apart > 0 ? chosen().apart : width + 1})
                    .begin();
    }
};

class StairsTool final : public SpanTool {
    using SpanTool::SpanTool;

    QString hint() const override {
        return Text::tr(
            "Drag from corner to corner, starting where one steps on. With the select tool, a double click then follows them to the next floor.");
    }
    std::vector<Setting> settings() const override { return {Setting::Stairs, Setting::Snap}; }
    QString label() const override { return Text::tr("Draw stairs"); }
    Span span() const override { return Span::Box; }
    void drawGuide(Overlay& /*overlay*/, const Polyline& /*points*/) const override {}
    Flight flightOf(const Polyline& points) const {
        // A click is for stairs of the usual size.
        const Point usual = chosen().winding == Winding::Straight ? Point{2, 1} : Point{2, 2};
        return flightBetween(points.front(),
                             distance(points.front(), points.back()) < 0.5 ? points.front() + usual
                                                                           : points.back(),
                             chosen().winding, !chosen().stairsDown);
    }
    Id make(Map& draft, const Polyline& points) const override {
        return addFeature(draft, level(), flightOf(points));
    }
    void makeMirrored(Map& draft, const Polyline& points, const Transform& mirror) const override {
        addImage(draft, flightOf(points), mirror);
    }
};

} // namespace

void addOpeningTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back({"door", Text::tr("Door"), "D", std::make_unique<DoorTool>(document, settings)});
    tools.push_back({"window", Text::tr("Window"), "I", std::make_unique<WindowTool>(document, settings)});
    tools.push_back(
        {"stairs", Text::tr("Stairs"), "Shift+S", std::make_unique<StairsTool>(document, settings)});
}

} // namespace pipdelve
