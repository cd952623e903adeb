#include "widgets/tools/gestures.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/moving.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "widgets/tools/markers.h"
#include <QRegularExpression>

namespace pipdelve {

void extendTrail(Polyline& trail, Point at) {
    if (trail.size() > 1 && distance(trail.back(), trail[trail.size() - 2]) < 1)
        trail.pop_back();
    trail.push_back(at);
}

bool comesFullCircle(const Polyline& corners, const Pointer& pointer) {
    return corners.size() > 3 && distance(corners.front(), corners.back()) < pointer.reach;
}

bool DrawingTool::cancel() {
    m_shown.clear();
    document().cancelPreview();
    const bool typing = !std::exchange(m_typed, {}).isEmpty();
    return !std::exchange(m_points, {}).empty() || typing;
}

bool DrawingTool::takes(const QString& typed) const {
    static const QRegularExpression first("^[0-9]$");
    static const QRegularExpression further("^[0-9xX×*., \b\r]$");
    return span() != Span::None && (!m_points.empty() || canRemake()) &&
           typed.contains(isTyping() ? further : first);
}

void DrawingTool::type(const QString& typed) {
    constexpr int longest = 14;
    m_typed = typed == "\b" ? m_typed.chopped(1) : (m_typed + typed).left(longest);
    if (!m_points.empty() && !m_shown.empty())
        show(std::exchange(m_shown, {}));
}

void DrawingTool::finish() {
    if (!isTyping())
        return;
    if (!m_points.empty())
        return commit(m_shown.empty() ? m_points : m_shown);
    if (!canRemake())
        return;
    const Things selected = document().selection();
    document().undo();
    const std::size_t done = document().history().done();
    commit(m_made);
    if (document().history().done() > done)
        return;
    document().redo();
    document().select(selected);
}

Polyline DrawingTool::asTyped(const Polyline& points) const {
    static const QRegularExpression between("[xX×* ]+");
    const Settings& settings = map().settings();
    const double perSquare = settings.feetPerSquare * (settings.metric ? metresPerFoot : 1);
    const QStringList numbers = QString(m_typed).replace(',', '.').split(between);
    const Point size = Point{numbers.value(0).toDouble(), numbers.value(1).toDouble()} * (1 / perSquare);
    return size.x > 0 ? resized(points.size() > 1 ? points : Polyline{points.front(), points.front()}, size)
                      : points;
}

Polyline DrawingTool::resized(Polyline points, Point size) const {
    const Point from = points[points.size() - 2];
    const Point way = points.back() - from;
    points.back() =
        tidy(from + (span() == Span::Line ? unit(way) * size.x
                                          : Point{std::copysign(size.x, way.x),
                                                  std::copysign(size.y > 0 ? size.y : size.x, way.y)}));
    return points;
}

QString DrawingTool::sizeOf(const Polyline& points) const {
    if (points.size() < 2 || span() == Span::None)
        return {};
    const Box box = Box::spanning(points[points.size() - 2], points.back());
    return span() == Span::Line ? lengthText(map().settings(), distance(box.low, box.high))
                                : sizeText(map().settings(), box.high - box.low);
}

void DrawingTool::makeMirrored(Map& draft, const Polyline& points, const Transform& mirror) const {
    // What is its own mirror image is there already.
    if (const Polyline image = transformed(points, mirror);
        !std::ranges::is_permutation(image, points, [](Point a, Point b) { return distance(a, b) < 0.3; }))
        make(draft, image);
}

void DrawingTool::addImage(Map& draft, const Form& form, const Transform& mirror) const {
    const Form image = transformed(form, mirror);
    const Region ground = groundOf(image);
    const auto isUnder = [&](const Feature* other) {
        return other->id > Id{map().lastId()} &&
               area(intersected(ground, groundOf(other->form))) > area(ground) / 4;
    };
    if (std::ranges::none_of(draft.near<Feature>(level(), bounds(ground)), isUnder))
        addFeature(draft, level(), image);
}

Id DrawingTool::makeAll(Map& draft, const Polyline& points) const {
    const Id made = make(draft, points);
    for (const Transform& mirror :
         isWilderness(draft, level()) ? std::vector<Transform>() : chosen().symmetry.mirrors())
        try {
            Map both = draft;
            makeMirrored(both, points, mirror);
            draft = std::move(both);
        } catch (const RequestError&) { // NOLINT(bugprone-empty-catch)
            // The other side need have no place for it.
        }
    return made;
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
    document().preview([&](Map& draft) { makeAll(draft, m_points.empty() ? points : asTyped(points)); });
}

void DrawingTool::commit(Polyline points) {
    points = asTyped(points);
    m_points.clear();
    m_shown.clear();
    m_typed.clear();
    const Id newest{map().lastId()};
    Id made = Id::None;
    if (!document().apply(label(), [&](Map& draft) { made = makeAll(draft, points); }))
        return;
    std::tie(m_made, m_madeOn, m_after) = std::tuple(points, level(), map());
    if (made == Id::None)
        return;
    Things fresh{made};
    const Feature* first = map().find<Feature>(made);
    for (const Feature* feature : first ? map().on<Feature>(level()) : std::vector<const Feature*>())
        if (feature->id > newest && feature->form.index() == first->form.index())
            fresh.insert(feature->id);
    document().select(fresh);
}

void DrawingTool::drawGuide(Overlay& overlay, const Polyline& points) const {
    overlay.line(points, Overlay::accent, true);
}

void DrawingTool::draw(Overlay& overlay, const Box& seen) {
    if (!isWilderness(map(), level()))
        overlay.grid(seen);
    drawExitMarkers(overlay, document().shown(), level(), seen, Id::None, true);
    if (!isWilderness(map(), level()))
        drawSymmetry(overlay, chosen().symmetry, seen);
    const Polyline shown = m_shown.empty() || m_points.empty() ? m_shown : asTyped(m_shown);
    if (!shown.empty())
        drawGuide(overlay, shown);
    if (isTyping())
        overlay.caption(m_cursor.value_or(seen.centre()),
                        Text::tr("%1 %2, then Enter")
                            .arg(m_typed, map().settings().metric ? Text::tr("m") : Text::tr("ft")));
    else if (const QString size = sizeOf(shown); !size.isEmpty())
        overlay.caption(shown.back(), size);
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

void StrokeTool::hover(const Pointer& pointer) {
    m_start = pointer;
    show({clickedAt(pointer)});
}

void StrokeTool::press(const Pointer& pointer) {
    m_start = pointer;
    points() = {clickedAt(pointer)};
}

void StrokeTool::drag(const Pointer& pointer) {
    constexpr double shortestDrag = 0.4; // squares
    if (points().empty())
        return;
    if (isFreehand())
        points().push_back(pointer.at);
    else if (distance(m_start.at, pointer.at) > std::max(shortestDrag, pointer.reach) &&
             placeOf(m_start) != placeOf(pointer))
        points() = {placeOf(m_start), placeOf(pointer)};
    else
        points() = {clickedAt(m_start)};
    show(points());
}

void StrokeTool::release(const Pointer& pointer) {
    drag(pointer);
    if (!points().empty())
        commit(points());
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
    if (isTyping())
        DrawingTool::finish();
    else if (points().size() > 1)
        commit(points());
    else
        cancel();
}

} // namespace pipdelve
