#include "core/base/text.h"
#include "core/edit/ground.h"
#include "core/edit/laying.h"
#include "core/edit/moving.h"
#include "core/edit/picking.h"
#include "core/edit/rooms.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

class BarrierTool final : public PathTool {
    using PathTool::PathTool;

    QString hint() const override {
        switch (chosen().barrier) {
        case BarrierKind::Ledge:
            return Text::tr(
                "Drag from wall to wall, with the low side on your right. Across water it is a waterfall.");
        case BarrierKind::Shelf:
            return Text::tr("Drag from wall to wall, with the low side on your right.");
        case BarrierKind::Steps:
            return Text::tr("Drag down the middle of the steps, from the top to the bottom.");
        case BarrierKind::Bridge:
            return Text::tr("Drag from one bank to the other. Alt stops snapping.");
        case BarrierKind::Wall:
            return Text::tr(
                "Drag a wall, or click its corners and end with Enter. Right across a room of a building, it makes two rooms.");
        default:
            return Text::tr("Drag it out, or click its corners and end with Enter.");
        }
    }
    std::vector<Setting> settings() const override { return {Setting::Barrier, Setting::Snap}; }
    QString label() const override { return isScreen() ? Text::tr("Draw a wall") : Text::tr("Draw terrain"); }
    bool isScreen() const { return Barrier{chosen().barrier}.isScreen(); }
    Span span() const override { return Span::Line; }
    bool endsAt(const Polyline& points, const Pointer& pointer) const override {
        return comesFullCircle(points, pointer);
    }
    bool followsCurves() const override { return !isScreen() && chosen().barrier != BarrierKind::Bridge; }
    Point placeOf(const Pointer& pointer) const override {
        const Space* under = map().find<Space>(spaceAt(map(), level(), pointer.at, 1));
        if (!isScreen() && under && under->look == Look::Rough)
            return pointer.at;
        // These are drawn along their middles, which lie half way across a square as often as not.
        const bool middle = chosen().barrier == BarrierKind::Steps || chosen().barrier == BarrierKind::Bridge;
        return middle && chosen().snap > 0 && !pointer.alt ? snapped(pointer.at, 0.5)
                                                           : chosen().snapped(pointer);
    }
    Id make(Map& draft, const Polyline& points) const override {
        if (chosen().barrier == BarrierKind::Wall && points.size() > 1 &&
            partitionRooms(draft, level(), points))
            return Id::None;
        const Barrier barrier{chosen().barrier, points, chosen().barrier == BarrierKind::Bridge ? 0.8 : 1};
        return addFeature(draft, level(), facingDownstream(draft, level(), barrier));
    }
    void makeMirrored(Map& draft, const Polyline& points, const Transform& mirror) const override {
        // A drop keeps its low side.
        const bool sided = chosen().barrier == BarrierKind::Ledge || chosen().barrier == BarrierKind::Shelf;
        PathTool::makeMirrored(draft, sided && mirror.mirrors() ? reversed(points) : points, mirror);
    }
};

class GroundTool final : public PathTool {
    using PathTool::PathTool;
    using Ground = ToolSettings::Ground;
    using Painting = ToolSettings::Painting;

    bool isErasing() const {
        return chosen().painting == Painting::Erase && chosen().ground != Ground::Trees;
    }
    bool isCourse() const {
        return (chosen().ground == Ground::Stream || chosen().ground == Ground::Path) && !isErasing();
    }
    PatchKind kind() const {
        using enum PatchKind;
        return std::array{Water, Water, Chasm, Rubble, Dais, Gallery, Grass, Paving, Earth, Earth, Grass}.at(
            static_cast<std::size_t>(chosen().ground));
    }

    QString hint() const override {
        if (isCourse())
            return chosen().ground == Ground::Path
                       ? Text::tr("Drag along its course. Esc cancels.")
                       : Text::tr(
                             "Drag along its course, downstream, through as many areas as you like. Esc cancels.");
        if (chosen().ground == Ground::Trees)
            return Text::tr("Drag to scatter it about.");
        if (chosen().painting == Painting::Brush)
            return Text::tr("Drag to paint. It is cut off at the walls. Esc cancels.");
        if (isErasing())
            return Text::tr(
                "Drag to rub it out. To take out a stream or a path, select it and press Delete.");
        return isFreehand()
                   ? Text::tr("Draw round it. It is cut off at the walls. Esc cancels.")
                   : Text::tr("Drag a rectangle, draw round it, or click each corner and end with Enter.");
    }
    std::vector<Setting> settings() const override { return {Setting::Ground, Setting::Breadth}; }
    QString label() const override {
        return isErasing() ? Text::tr("Erase terrain") : Text::tr("Draw terrain");
    }
    bool isFreehand() const override {
        const Ground ground = chosen().ground;
        return (ground != Ground::Dais && ground != Ground::Gallery && ground != Ground::Paving) ||
               chosen().painting != Painting::Outline;
    }
    bool followsCurves() const override { return !isFreehand(); }
    Span span() const override { return isFreehand() ? Span::None : Span::Box; }
    bool endsAt(const Polyline& points, const Pointer& pointer) const override {
        return comesFullCircle(points, pointer);
    }

    Id plantTrees(Map& draft, const Polyline& points) const {
        Id first = Id::None;
        for (const Symbol& tree :
             scatteredAlong(draft, level(), {{"tree"}}, points, std::max(3.0, chosen().breadth)))
            first = std::max(first, addFeature(draft, level(), tree));
        return first;
    }

    Id make(Map& draft, const Polyline& points) const override {
        if (chosen().ground == Ground::Trees)
            return plantTrees(draft, points);
        const Polyline line = simplified(points, 0.12);
        if (isCourse() && length(line) > 0.5)
            return addFeature(
                draft, level(),
                Barrier{chosen().ground == Ground::Path ? BarrierKind::Path : BarrierKind::Stream, line,
                        chosen().breadth});
        const Patch stroke{kind(), stroked(rounded(line, 0.6), chosen().breadth, Corners::Round)};
        if (chosen().painting == Painting::Brush)
            return brushPatch(draft, level(), stroke);
        if (isErasing()) {
            erasePatches(draft, level(), stroke);
            return Id::None;
        }
        const Ring corners =
            points.size() == 2 ? rectangle(Box::spanning(points.front(), points.back())) : points;
        constexpr std::size_t mostClicked = 6;
        const bool traced =
            isFreehand() || (points.size() > mostClicked && points[1] != snapped(points[1], 0.5));
        Region outline = united({traced ? roundedRing(simplifiedRing(points, 0.08), 0.5) : corners});
        // A stroke that encloses next to nothing is a channel or a crack, and a click is a puddle.
        if (isFreehand() && area(outline) < std::max(0.3, length(points) * 0.12))
            outline = stroked(line, std::max(1.4, chosen().breadth), Corners::Round);
        return addFeature(draft, level(), Patch{kind(), outline});
    }
};

} // namespace

void addGroundTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back({"wall", Text::tr("Wall, fence, curtain, drop or bridge"), "W",
                     std::make_unique<BarrierTool>(document, settings)});
    tools.push_back({"water", Text::tr("Water, grass, paving and other ground"), "A",
                     std::make_unique<GroundTool>(document, settings)});
}

} // namespace pipdelve
