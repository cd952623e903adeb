#include "widgets/tools/gestures.h"

#include "core/map/land.h"
#include "widgets/tools/markers.h"

namespace pipdelve {

bool DrawingTool::cancel() {
    m_shown.clear();
    document().cancelPreview();
    return !std::exchange(m_points, {}).empty();
}

void DrawingTool::leave() {
    m_cursor.reset();
    cancel();
}

void DrawingTool::show(const Polyline& points) {
    m_cursor = points.back();
    if (points == m_shown)
        return;
    m_shown = points;
    document().preview([&](Map& draft) { make(draft, points); });
}

void DrawingTool::commit(Polyline points) {
    m_points.clear();
    m_shown.clear();
    Id made = Id::None;
    if (document().apply(label(), [&](Map& draft) { made = make(draft, points); }) && made != Id::None)
        document().select({made});
}

void DrawingTool::drawGuide(Overlay& overlay, const Polyline& points) const {
    overlay.line(points, Overlay::accent, true);
}

void DrawingTool::draw(Overlay& overlay, const Box& seen) {
    if (!isWilderness(map(), level()))
        overlay.grid(seen);
    drawExitMarkers(overlay, document().shown(), level(), seen, Id::None, true);
    if (!m_shown.empty())
        drawGuide(overlay, m_shown);
    if (m_cursor)
        overlay.shade({circle(*m_cursor, 3 / overlay.zoom())}, Overlay::accent, 5);
}

void ClickTool::hover(const Pointer& pointer) {
    show({placeOf(pointer)});
}

void ClickTool::release(const Pointer& pointer) {
    if (!points().empty())
        commit({placeOf(pointer)});
}

void SpanTool::drag(const Pointer& pointer) {
    if (!points().empty())
        show({points().front(), placeOf(pointer)});
}

void SpanTool::release(const Pointer& pointer) {
    if (!points().empty())
        commit({points().front(), placeOf(pointer)});
}

Polyline PathTool::with(const Pointer& pointer) const {
    Polyline line = points();
    const Point next = isFreehand() ? pointer.at : placeOf(pointer);
    if (line.empty() || distance(line.back(), next) > pointer.reach * 0.5)
        line.push_back(next);
    return line;
}

std::optional<Polyline> PathTool::curve() const {
    constexpr double steadyHand = 0.4;
    if (!followsCurves() || points().size() != 1 || simplified(m_dragged, steadyHand).size() < 3)
        return std::nullopt;
    return simplified(m_dragged, 0.15);
}

void PathTool::hover(const Pointer& pointer) {
    if (points().empty())
        setCursorAt(isFreehand() ? pointer.at : placeOf(pointer));
    else
        show(with(pointer));
}

void PathTool::press(const Pointer& pointer) {
    m_dragged = {pointer.at};
    if (points().empty())
        points() = with(pointer);
    show(with(pointer));
}

void PathTool::drag(const Pointer& pointer) {
    if (points().empty())
        return;
    if (isFreehand())
        points() = with(pointer);
    m_dragged.push_back(pointer.at);
    show(curve().value_or(with(pointer)));
}

void PathTool::release(const Pointer& pointer) {
    if (points().empty())
        return;
    if (const auto traced = curve())
        return commit(*traced);
    const bool grew = with(pointer).size() > points().size();
    const bool dragged =
        points().size() == 1 && grew && distance(m_dragged.front(), pointer.at) > pointer.reach * 2;
    points() = with(pointer);
    if (isFreehand() || (dragged && takesTwoPoints()) || (grew && endsAt(points(), pointer)))
        commit(points());
}

bool PathTool::doubleClick(const Pointer& /*pointer*/) {
    if (isFreehand())
        return false;
    finish();
    return true;
}

void PathTool::finish() {
    if (points().size() > 1)
        commit(points());
    else
        cancel();
}

} // namespace pipdelve
