#include "core/base/text.h"
#include "core/edit/moving.h"
#include "core/edit/terrain.h"
#include "core/map/land.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

class TerrainTool final : public PathTool {
    using PathTool::PathTool;

    QString hint() const override {
        return Text::tr("Choose the terrain above, and click or drag over hexes, known or not. Esc cancels.");
    }
    std::vector<Setting> settings() const override { return {Setting::Terrain}; }
    QString label() const override { return Text::tr("Paint terrain"); }
    bool isFreehand() const override { return true; }
    void drawGuide(Overlay& /*overlay*/, const Polyline& /*points*/) const override {}
    Id make(Map& draft, const Polyline& points) const override {
        for (const Point point : resampled(points, 1))
            paintHex(draft, level(), gridOf(draft, level()).at(point), [&](Terrain& terrain) {
                terrain = {chosen().terrain.elevation, chosen().terrain.vegetation, chosen().terrain.water};
            });
        return Id::None;
    }
};

class RouteTool final : public PathTool {
    using PathTool::PathTool;

    QString hint() const override {
        return Text::tr(
            "Click each bend, downstream for a river, and end with a double click or Enter. Alt stops snapping.");
    }
    std::vector<Setting> settings() const override { return {Setting::Route}; }
    QString label() const override { return Text::tr("Draw a route"); }
    /// To the middle or a corner of a hex, if one is near.
    Point placeOf(const Pointer& pointer) const override {
        const HexGrid grid = gridOf(map(), level());
        Ring places = grid.outline(grid.at(pointer.at));
        places.push_back(grid.centre(grid.at(pointer.at)));
        const Point nearest =
            std::ranges::min(places, {}, [&](Point place) { return distance(place, pointer.at); });
        return !pointer.alt && distance(nearest, pointer.at) < 0.8 ? nearest : pointer.at;
    }
    Id make(Map& draft, const Polyline& points) const override {
        return addFeature(
            draft, level(),
            Barrier{std::array{BarrierKind::Road, BarrierKind::Trail, BarrierKind::River}.at(chosen().route),
                    points});
    }
};

} // namespace

void addLandTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back(
        {"terrain", Text::tr("Paint terrain"), "H", std::make_unique<TerrainTool>(document, settings)});
    tools.push_back(
        {"route", Text::tr("Road, trail or river"), "O", std::make_unique<RouteTool>(document, settings)});
}

} // namespace pipdelve
