#include "widgets/tools/markers.h"

#include "core/map/land.h"

#include <QPainter>

namespace pipdelve {
namespace {

constexpr double leastZoomForMarks = 4.5;

} // namespace

void drawExitMarkers(Overlay& overlay, const Map& map, Id level, const Box& seen, Id hot, bool faint) {
    if (overlay.zoom() < leastZoomForMarks)
        return;
    for (const Space* space : map.near<Space>(level, seen.grown(longestStub + 3)))
        for (const Id id : map.attachedTo(space->id))
            if (const Exit* exit = map.find<Exit>(id); exit && exit->kind == ExitKind::Open)
                overlay.rollMarker(markerOf(*exit), id == hot, faint);
}

Id exitMarkerAt(const Map& map, Id level, const Pointer& pointer) {
    return pointer.zoom < leastZoomForMarks
               ? Id::None
               : openExitAt(map, level, pointer.at, (Overlay::markerRadius(pointer.zoom) + 3) / pointer.zoom);
}

void drawSelection(Overlay& overlay, const Map& map, const Things& selection, const Box& seen, bool moving) {
    const auto mark = [&](const Region& region) { moving ? overlay.outline(region) : overlay.shade(region); };
    for (const Id id : selection) {
        const Box box = boundsOf(map, {id});
        if (!box.touches(seen))
            continue;
        const Feature* feature = map.find<Feature>(id);
        if (const Space* space = map.find<Space>(id))
            mark(outlineOf(*space));
        else if (const Hex* hex = map.find<Hex>(id))
            mark({gridOf(map, hex->level).outline(hex->at)});
        else if (feature)
            mark(groundOf(feature->form));
        else
            mark({circle(box.centre(), box.width() / 2 + 0.2)});
    }
}

void drawLocks(Overlay& overlay, const Map& map, Id level, const Box& seen) {
    if (overlay.zoom() < leastZoomForMarks)
        return;
    Polyline places;
    for (const Space* space : map.near<Space>(level, seen))
        if (space->locked)
            places.push_back(heartOf(space->shape));
    for (const Hex* hex : hexesNear(map, level, seen))
        if (hex->locked)
            places.push_back(gridOf(map, level).centre(hex->at));
    QPainter& painter = overlay.painter();
    for (const Point place : places) {
        const QPointF at = overlay.onScreen(place + Point{0, 0.7}) + QPointF(0, 12);
        painter.setPen(QPen(QColor(Overlay::accent), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(at + QPointF(-3.5, -8), QSizeF(7, 11)), 3.5, 3.5);
        painter.fillRect(QRectF(at + QPointF(-6, -2), QSizeF(12, 9)), QColor(Overlay::accent));
    }
}

void drawSymmetry(Overlay& overlay, const ToolSettings::Symmetry& symmetry, const Box& seen) {
    constexpr QRgb violet = 0xFF9B3FC8;
    const Point at = symmetry.centre;
    if (symmetry.leftRight)
        overlay.line({{at.x, seen.low.y}, {at.x, seen.high.y}}, violet, true);
    if (symmetry.topBottom)
        overlay.line({{seen.low.x, at.y}, {seen.high.x, at.y}}, violet, true);
}

} // namespace pipdelve
