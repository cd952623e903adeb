#include "core/base/text.h"
#include "core/edit/ground.h"
#include "core/edit/moving.h"
#include "core/edit/picking.h"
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
        default:
            return Text::tr("Drag a wall, or click its corners and end with Enter.");
        }
    }
    std::vector<Setting> settings() const override { return {Setting::Barrier, Setting::Snap}; }
    QString label() const override {
        return chosen().barrier == BarrierKind::Wall ? Text::tr("Draw a wall") : Text::tr("Draw terrain");
    }
    bool followsCurves() const override {
        return chosen().barrier != BarrierKind::Wall && chosen().barrier != BarrierKind::Bridge;
    }
    Point placeOf(const Pointer& pointer) const override {
        const Space* under = map().find<Space>(spaceAt(map(), level(), pointer.at, 1));
        if (chosen().barrier != BarrierKind::Wall && under && under->look == Look::Rough)
            return pointer.at;
        // These are drawn along their middles, which lie half way across a square as often as not.
        const bool middle = chosen().barrier == BarrierKind::Steps || chosen().barrier == BarrierKind::Bridge;
        return middle && chosen().snap > 0 && !pointer.alt ? snapped(pointer.at, 0.5)
                                                           : chosen().snapped(pointer);
    }
    Id make(Map& draft, const Polyline& points) const override {
        const Barrier barrier{chosen().barrier, points, chosen().barrier == BarrierKind::Bridge ? 0.8 : 1};
        return addFeature(draft, level(), facingDownstream(draft, level(), barrier));
    }
};

class GroundTool final : public PathTool {
    using PathTool::PathTool;
    using Ground = ToolSettings::Ground;
    using Laying = ToolSettings::Laying;

    bool isStream() const { return chosen().ground == Ground::Stream && chosen().laying != Laying::Erase; }
    PatchKind kind() const {
        return std::array{PatchKind::Water, PatchKind::Water, PatchKind::Chasm, PatchKind::Rubble,
                          PatchKind::Dais}
            .at(static_cast<std::size_t>(chosen().ground));
    }

    QString hint() const override {
        if (isStream())
            return Text::tr(
                "Drag along its course, downstream, through as many areas as you like. Esc cancels.");
        if (chosen().laying == Laying::Brush)
            return Text::tr("Drag to paint. It is cut off at the walls. Esc cancels.");
        if (chosen().laying == Laying::Erase)
            return Text::tr("Drag to rub it out. To take out a stream, select it and press Delete.");
        return isFreehand() ? Text::tr("Draw round it. It is cut off at the walls. Esc cancels.")
                            : Text::tr("Click each corner, and end with a double click or Enter.");
    }
    std::vector<Setting> settings() const override { return {Setting::Ground, Setting::Breadth}; }
    QString label() const override {
        return chosen().laying == Laying::Erase ? Text::tr("Erase terrain") : Text::tr("Draw terrain");
    }
    bool isFreehand() const override {
        return chosen().ground != Ground::Dais || chosen().laying != Laying::Outline;
    }
    bool takesTwoPoints() const override { return false; }

    Id make(Map& draft, const Polyline& points) const override {
        const Polyline line = simplified(points, 0.12);
        if (isStream() && length(line) > 0.5)
            return addFeature(draft, level(), Barrier{BarrierKind::Stream, line, chosen().breadth});
        const Patch stroke{kind(), stroked(rounded(line, 0.6), chosen().breadth, Corners::Round)};
        if (chosen().laying == Laying::Brush)
            return brushPatch(draft, level(), stroke);
        if (chosen().laying == Laying::Erase) {
            erasePatches(draft, level(), stroke);
            return Id::None;
        }
        Region outline = united({isFreehand() ? roundedRing(simplifiedRing(points, 0.08), 0.5) : points});
        // A stroke that encloses next to nothing is a channel or a crack, and a click is a puddle.
        if (isFreehand() && area(outline) < std::max(0.3, length(points) * 0.12))
            outline = stroked(line, std::max(1.4, chosen().breadth), Corners::Round);
        return addFeature(draft, level(), Patch{kind(), outline});
    }
};

} // namespace

void addGroundTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back({"wall", Text::tr("Inner wall, drop, steps or bridge"), "W",
                     std::make_unique<BarrierTool>(document, settings)});
    tools.push_back(
        {"water", Text::tr("Water, chasm or rubble"), "A", std::make_unique<GroundTool>(document, settings)});
}

} // namespace pipdelve
