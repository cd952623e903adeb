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
    void hover(const Pointer& pointer) override { m_hot = gridOf(map(), level()).at(pointer.at); }
    void leave() override { m_hot.reset(); }
    void drawGuide(Overlay& /*overlay*/, const Polyline& /*points*/) const override {}
    void draw(Overlay& overlay, const Box& /*seen*/) override {
        for (const Axial at :
             m_hot&& points().empty() ? hexesAround(*m_hot, chosen().hexesAcross / 2) : std::vector<Axial>())
            overlay.shade({gridOf(map(), level()).outline(at)});
    }
    Id make(Map& draft, const Polyline& points) const override {
        const HexGrid grid = gridOf(draft, level());
        std::set<Axial> hexes;
        for (const Point point : chosen().hexesAcross == 0 ? Polyline() : resampled(points, 1))
            std::ranges::copy(hexesAround(grid.at(point), chosen().hexesAcross / 2),
                              std::inserter(hexes, hexes.end()));
        if (chosen().hexesAcross == 0)
            std::ranges::copy(hexesLike(draft, level(), grid.at(points.front())),
                              std::inserter(hexes, hexes.end()));
        const Terrain paint = landPaints().at(chosen().land).terrain;
        for (const Axial at : hexes)
            paintHex(draft, level(), at, paint);
        return Id::None;
    }

    std::optional<Axial> m_hot;
};

class RouteTool final : public PathTool {
    using PathTool::PathTool;

    QString hint() const override {
        return Text::tr(
            "Drag freehand, or click each bend and end with a double click or Enter. Draw a river downstream. Alt stops snapping.");
    }
    std::vector<Setting> settings() const override { return {Setting::Route}; }
    QString label() const override { return Text::tr("Draw a route"); }
    bool followsCurves() const override { return true; }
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
            Barrier{
                std::array{BarrierKind::Road, BarrierKind::Trail, BarrierKind::River, BarrierKind::Border}.at(
                    chosen().route),
                points});
    }
};

} // namespace

void addLandTools(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back(
        {"terrain", Text::tr("Paint terrain"), "H", std::make_unique<TerrainTool>(document, settings)});
    tools.push_back(
        {"route", Text::tr("Road, river or border"), "O", std::make_unique<RouteTool>(document, settings)});
}

} // namespace pipdelve
