#include "core/base/text.h"
#include "core/edit/copying.h"
#include "core/edit/laying.h"
#include "core/edit/moving.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/realm/sites.h"
#include "core/render/pictures.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

class SymbolTool final : public StrokeTool {
    using StrokeTool::StrokeTool;
    using Placing = ToolSettings::Placing;

    const SymbolEntry* entry() const { return chosen().stamp ? nullptr : findSymbol(chosen().symbol); }
    bool isOverland() const { return isWilderness(map(), level()); }
    bool laysOnlyOne() const { return chosen().stamp || isOverland(); }

    QString hint() const override {
        if (laysOnlyOne())
            return Text::tr(
                "Pick a symbol on the right, and click to place it. Alt stops snapping. Ctrl+T then turns it.");
        if (chosen().placing == Placing::Rows)
            return Text::tr("Drag a box to fill it with rows, starting at the end that they are to face.");
        if (chosen().placing == Placing::Scatter)
            return Text::tr("Drag to scatter it about.");
        return Text::tr(
            "Pick a symbol on the right, and click to place it. Drag to stretch a table, a bar or a rug, or for a row of anything else. Alt stops snapping.");
    }
    std::vector<Setting> settings() const override {
        return isOverland() ? std::vector{Setting::Snap} : std::vector{Setting::Placing, Setting::Snap};
    }
    QString label() const override { return Text::tr("Place a symbol"); }
    bool isFreehand() const override { return chosen().placing == Placing::Scatter && !laysOnlyOne(); }
    Span span() const override {
        if (laysOnlyOne() || isFreehand())
            return Span::None;
        return chosen().placing == Placing::Rows || (entry() && entry()->fit == Fit::Spreads) ? Span::Box
                                                                                              : Span::Line;
    }
    void drawGuide(Overlay& overlay, const Polyline& points) const override {
        if (points.size() == 2 && span() == Span::Box)
            overlay.outline({rectangle(Box::spanning(points.front(), points.back()))});
    }

    Point clickedAt(const Pointer& pointer) const override {
        if (isOverland())
            return entry() && entry()->site && !pointer.alt
                       ? standingPlaceIn(map(), level(), gridOf(map(), level()).at(pointer.at),
                                         *entry()->site)
                       : snapped(pointer.at, 0.1);
        if (isFreehand() || chosen().stamp)
            return snapped(pointer.at, 0.1);
        const Point size = entry() ? entry()->size : Point{2, 2};
        const bool sideways = chosen().facing > 0 && chosen().facing % 2 == 0;
        // Snapping never takes it through a wall.
        const Point centre = chosen().centred(pointer, sideways ? Point{size.y, size.x} : size);
        const Point towards = centre + unit(centre - pointer.at) * 0.05;
        return spaceAt(map(), level(), towards) == spaceAt(map(), level(), pointer.at)
                   ? centre
                   : chosen().centred(pointer, {1, 1});
    }
    Point placeOf(const Pointer& pointer) const override {
        return laysOnlyOne() || chosen().snap == 0 || pointer.alt ? clickedAt(pointer)
                                                                  : snapped(pointer.at, 0.5);
    }

    std::optional<Compass> facing() const {
        return chosen().facing > 0 && !isOverland() ? std::optional(static_cast<Compass>(chosen().facing - 1))
                                                    : std::nullopt;
    }

    std::vector<Symbol> symbolsOf(const Polyline& points) const {
        Laying laying{{chosen().symbol}, facing(), chosen().apart, !isFree()};
        if (map().kit().pictures.contains(chosen().symbol)) {
            laying.symbol.size = 2;
            laying.symbol.proportions = proportionsOf(map().kit().pictures.at(chosen().symbol));
        } else if (!entry()) {
            return {};
        }
        if (isFreehand())
            return scatteredAlong(map(), level(), laying, points, chosen().brush);
        if (points.size() == 1 || laysOnlyOne())
            return {laidAt(map(), level(), laying, points.back())};
        return chosen().placing == Placing::Rows
                   ? laidInRows(laying, points.front(), points.back())
                   : laidAlong(map(), level(), laying, points.front(), points.back());
    }

    /// It was kept facing south, as a symbol does.
    Things pasteStamp(Map& draft, Point at, const Transform& mirror) const {
        Map stamp = *chosen().stamp;
        const Id own = stamp.levels().front();
        const Things all = thingsIn(stamp, own, extentOf(stamp, own).grown(1));
        transformThings(stamp, all,
                        Transform::placing({}, -rightOf(wayOf(facing().value_or(Compass::South)))));
        const Point shift = at - boundsOf(stamp, all).centre();
        const double step = stamp.all<Space>().empty() ? chosen().snap / 2 : chosen().snap;
        transformThings(
            stamp, all,
            Transform::moving(step == 0 || isFree() ? tidy(shift) : snapped(shift, step)).then(mirror));
        return paste(draft, level(), stamp, {});
    }

    Id make(Map& draft, const Polyline& points) const override {
        Things laid = chosen().stamp ? pasteStamp(draft, points.back(), {}) : Things();
        for (const Symbol& symbol : chosen().stamp ? std::vector<Symbol>() : symbolsOf(points))
            laid.insert(addFeature(draft, level(), symbol));
        return laid.empty() ? Id::None : *laid.begin();
    }

    void makeMirrored(Map& draft, const Polyline& points, const Transform& mirror) const override {
        if (!chosen().stamp)
            for (const Symbol& symbol : symbolsOf(points))
                addImage(draft, symbol, mirror);
        else if (distance(mirror(points.back()), points.back()) > 1)
            pasteStamp(draft, points.back(), mirror);
    }
};

} // namespace

void addSymbolTool(Toolbox& tools, Document& document, const ToolSettings& settings) {
    tools.push_back(
        {"symbol", Text::tr("Furniture and symbols"), "S", std::make_unique<SymbolTool>(document, settings)});
}

} // namespace pipdelve
