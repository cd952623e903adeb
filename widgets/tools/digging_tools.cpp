#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/map/key.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

using Course = ToolSettings::Course;

Digging diggingOf(const ToolSettings& settings) {
    return {settings.width, settings.look, settings.junctions};
}

/// Each slanting stretch becomes two, the longer first.
Polyline squaredUp(const Polyline& points) {
    Polyline line{points.front()};
    for (const Point point : points) {
        const Point from = line.back();
        line.push_back(std::abs(point.x - from.x) >= std::abs(point.y - from.y) ? Point{point.x, from.y}
                                                                                : Point{from.x, point.y});
        line.push_back(point);
    }
    return simplified(line, 0.001);
}

class TunnelTool final : public PathTool {
    using PathTool::PathTool;

    QString hint() const override {
        return isFreehand()
                   ? Text::tr("Drag from an area to another, or out into the rock. Esc cancels.")
                   : Text::tr(
                         "Click the start and each bend. End in an area, or in the rock with a double click or Enter. Esc cancels.");
    }
    std::vector<Setting> settings() const override {
        return {Setting::Course, Setting::Width, Setting::Look, Setting::Junctions, Setting::Snap};
    }
    QString label() const override { return Text::tr("Dig a tunnel"); }
    bool isFreehand() const override { return chosen().course == Course::Freehand; }
    Point placeOf(const Pointer& pointer) const override {
        return chosen().look == Look::Rough && chosen().course != Course::Square
                   ? pointer.at
                   : chosen().centred(pointer, {chosen().width, chosen().width});
    }
    bool endsAt(const Polyline& points, const Pointer& /*pointer*/) const override {
        const Id end = spaceAt(map(), level(), points.back());
        const bool left =
            std::ranges::any_of(points, [&](Point point) { return spaceAt(map(), level(), point) != end; });
        return (end != Id::None && left) || openExitAt(map(), level(), points.back(), 1) != Id::None;
    }
    Polyline lineOf(const Polyline& points) const {
        if (chosen().course == Course::Square)
            return squaredUp(points);
        return isFreehand() ? simplified(points, 0.3) : points;
    }
    Id make(Map& draft, const Polyline& points) const override {
        return digPassage(draft, level(), lineOf(points), diggingOf(chosen()));
    }
    void drawGuide(Overlay& overlay, const Polyline& points) const override {
        overlay.line(lineOf(points), Overlay::accent, true);
        overlay.caption(points.back(), lengthText(map().settings(), std::round(length(lineOf(points)))));
    }
};

class ConnectTool final : public SpanTool {
    using SpanTool::SpanTool;

    QString hint() const override {
        return Text::tr("Drag from one area to another. The tunnel finds its own way round. Esc cancels.");
    }
    std::vector<Setting> settings() const override {
        return {Setting::Width, Setting::Look, Setting::Junctions};
    }
    QString label() const override { return Text::tr("Connect"); }
    /// The middle of an area, so that the way is sought once for it and not at every move.
    Point placeOf(const Pointer& pointer) const override {
        const Id space = spaceAt(map(), level(), pointer.at, pointer.reach);
        return space == Id::None ? pointer.at : heartOf(map().space(space).shape);
    }
    Id make(Map& draft, const Polyline& points) const override {
        const Id from = spaceAt(draft, level(), points.front(), 0.5);
        const Id to = spaceAt(draft, level(), points.back(), 0.5);
        if (from == Id::None || to == Id::None)
            throw RequestError(Text::tr("Drag from one area to another."));
        return openOrConnect(draft, from, to, diggingOf(chosen()));
    }
};

class ExitTool final : public ClickTool {
public:
    ExitTool(Document& document, const ToolSettings& settings, ExitKind kind)
        : ClickTool(document, settings), m_kind(kind) {}

private:
    ExitKind m_kind;

    QString hint() const override {
        return m_kind == ExitKind::Open
                   ? Text::tr("Click a wall to open an exit in it. Roll next area then rolls there.")
                   : Text::tr("Click a wall, or an open exit, to make it the way in from outside.");
    }
    QString label() const override {
        return m_kind == ExitKind::Open ? Text::tr("Open an exit") : Text::tr("Mark an entrance");
    }
    Point placeOf(const Pointer& pointer) const override { return snapped(pointer.at, 0.1); }
    Id make(Map& draft, const Polyline& points) const override {
        const Id space = wallOwnerAt(draft, level(), points.front(), 2);
        Id exit = openExitAt(draft, level(), points.front(), 1.6);
        if (exit == Id::None && space == Id::None)
            throw RequestError(Text::tr("Click on or near a wall."));
        if (exit == Id::None)
            exit = openExit(draft, space, points.front());
        draft.update<Exit>(exit, [&](Exit& each) { each.kind = m_kind; });
        return exit;
    }
};

} // namespace

void addDiggingTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back({"tunnel", Text::tr("Tunnel"), "T", std::make_unique<TunnelTool>(document, settings)});
    tools.push_back(
        {"connect", Text::tr("Connect two areas"), "J", std::make_unique<ConnectTool>(document, settings)});
    tools.push_back({"exit", Text::tr("Open an exit"), "X",
                     std::make_unique<ExitTool>(document, settings, ExitKind::Open)});
    tools.push_back({"entrance", Text::tr("Mark an entrance"), "E",
                     std::make_unique<ExitTool>(document, settings, ExitKind::Entrance)});
    addOpeningTools(tools, document, settings);
}

} // namespace pipdelve
