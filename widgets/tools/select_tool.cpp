#include "widgets/tools/select_tool.h"

#include "core/base/text.h"

#include "core/map/key.h"
#include "core/map/land.h"
#include "core/realm/sites.h"
#include "core/rolling/arranging.h"
#include "widgets/roller.h"
#include "widgets/tools/markers.h"

namespace pipdelve {
namespace {

QString blocksHint() {
    return Text::tr(
        "A geomorph moves by whole blocks of five squares. Hold Alt to move it by single squares.");
}

} // namespace

QString SelectTool::hint() const {
    if (m_gesture && m_gesture->moved && m_gesture->thing != Id::None &&
        movesByBlocks(map(), document().selection()))
        return blocksHint();
    if (m_gesture && m_gesture->moved)
        return Text::tr("Let go to finish. Esc cancels. Alt stops snapping.");
    if (m_hotExit != Id::None)
        return Text::tr("Click to roll here with %1. Right-click for more.")
            .arg(m_roller.generator().info().title);
    if (m_hotHandle)
        return m_hotHandle->hint;
    if (isWilderness(map(), level()))
        return Text::tr(
            "Click a blank hex to roll it, or a known one to write about it. Double-click a ruin or a lair to go in. Space-drag pans.");
    return Text::tr(
        "Drag a room to move it, a tunnel to bend it, or rock to select. Shift-click adds, and Shift-drag selects inside a room. Right-click for more. Space-drag pans.");
}

Qt::CursorShape SelectTool::cursor() const {
    return m_hotExit != Id::None || m_hotHandle ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

std::optional<Handle> SelectTool::handleAt(const Pointer& pointer) const {
    std::optional<Handle> nearest;
    for (Handle& handle : handlesOf(map(), document().selection(), chosen(), m_inker(), pointer.zoom))
        if (distance(handle.at, pointer.at) <
            (nearest ? distance(nearest->at, pointer.at) : pointer.reach * 1.15))
            nearest = std::move(handle);
    return nearest;
}

void SelectTool::hover(const Pointer& pointer) {
    m_hotHandle = handleAt(pointer);
    m_hotExit = m_hotHandle ? Id::None : exitMarkerAt(map(), level(), pointer);
}

Handle SelectTool::moving(const Pointer& start) const {
    const Things things = document().selection();
    if (const Feature* place = things.size() == 1 && isWilderness(map(), level())
                                   ? map().find<Feature>(*things.begin())
                                   : nullptr;
        place && siteKindOf(*place))
        return {.label = Text::tr("Move"),
                .drag = [things, start, own = *place](Map& draft, const Pointer& to) {
                    const Point inHex = standingPlaceIn(draft, own.level, gridOf(draft, own.level).at(to.at),
                                                        siteKindOf(own).value());
                    arrange(draft, things,
                            Transform::moving(tidy(to.alt ? to.at - start.at : inHex - own.symbol()->at)));
                }};
    const bool loose = std::ranges::none_of(things, [&](Id id) { return map().find<Space>(id) != nullptr; });
    const double step =
        movesByBlocks(map(), things) ? blockSquares : (loose ? chosen().snap / 2 : chosen().snap);
    const double freed = movesByBlocks(map(), things) ? chosen().snap : 0;
    return {.label = Text::tr("Move"), .drag = [=](Map& draft, const Pointer& to) {
                const double by = to.alt ? freed : step;
                arrange(draft, things,
                        Transform::moving(by == 0 ? tidy(to.at - start.at) : snapped(to.at - start.at, by)));
            }};
}

void SelectTool::press(const Pointer& pointer) {
    hover(pointer);
    m_gesture = Gesture{.start = pointer, .now = pointer.at, .exit = m_hotExit, .handle = m_hotHandle};
    if (m_hotHandle || m_hotExit != Id::None)
        return;
    Things selection = document().selection();
    // A sketch takes no clicks, so that it can be traced over, unless it has been selected from the menu.
    const Feature* sketch = selection.size() == 1 ? map().find<Feature>(*selection.begin()) : nullptr;
    const bool onSketch = sketch && sketch->tracing && contains(groundOf(sketch->form), pointer.at);
    const Id thing = m_gesture->thing =
        onSketch ? sketch->id : thingAt(map(), level(), pointer.at, pointer.reach);
    // With Shift, a drag is a band wherever it starts, so that one can be drawn inside a room.
    if (thing == Id::None || pointer.shift)
        return;
    // What is in a selected room is part of what is being taken hold of.
    const Feature* feature = map().find<Feature>(thing);
    const bool held = selection.contains(thing) || (feature && selection.contains(feature->space));
    if (!held)
        selection = withGroups(map(), {thing});
    document().select(selection);
    // Hexes stay where they are, so a drag that starts on one is a band.
    if (map().find<Hex>(thing))
        return;
    const Space* only = map().find<Space>(document().selectedSpace());
    m_gesture->handle =
        only && only->passage() ? newBendAt(map(), only->id, pointer.at, chosen()) : moving(pointer);
}

void SelectTool::drag(const Pointer& pointer) {
    if (!m_gesture)
        return;
    m_gesture->now = pointer.at;
    m_gesture->moved = m_gesture->moved || distance(pointer.at, m_gesture->start.at) > pointer.reach * 0.6;
    if (m_gesture->moved && m_gesture->handle)
        document().preview([&](Map& draft) { m_gesture->handle->drag(draft, pointer); });
}

void SelectTool::release(const Pointer& pointer) {
    drag(pointer);
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture)
        return;
    if (gesture->exit != Id::None) {
        if (exitMarkerAt(map(), level(), pointer) == gesture->exit)
            m_roller.rollAt(gesture->exit);
    } else if (gesture->handle && gesture->moved) {
        const Map before = map();
        document().apply(gesture->handle->label, [&](Map& draft) { gesture->handle->drag(draft, pointer); });
        if (gesture->thing != Id::None && movesByBlocks(map(), document().selection()) && map() == before)
            Q_EMIT document().told(blocksHint());
    } else if (gesture->thing != Id::None && !gesture->moved) {
        Things things = gesture->start.shift ? document().selection() : Things();
        const bool had = things.contains(gesture->thing);
        for (const Id id : gesture->start.alt ? Things{gesture->thing} : withGroups(map(), {gesture->thing}))
            had ? void(things.erase(id)) : void(things.insert(id));
        document().select(things);
    } else if (!gesture->handle) {
        Things things = gesture->moved
                            ? thingsIn(map(), level(), Box::spanning(gesture->start.at, pointer.at))
                            : Things();
        // A band in a room is for what is in it, which would not move by itself if the room stayed selected.
        for (const Id id : gesture->start.shift ? document().selection() : Things())
            if (!map().find<Space>(id) || id != spaceAt(map(), level(), gesture->start.at))
                things.insert(id);
        document().select(withGroups(map(), things));
    }
    m_hotHandle.reset();
    m_hotExit = Id::None;
}

bool SelectTool::doubleClick(const Pointer& pointer) {
    if (const auto handle = handleAt(pointer); handle && handle->remove) {
        document().apply(Text::tr("Remove a point"), handle->remove);
        return true;
    }
    const Feature* stairs = map().find<Feature>(featureAt(map(), level(), pointer.at, pointer.reach / 2));
    if (isWilderness(map(), level()) && (!stairs || levelsDown(*stairs) == 0))
        stairs = placeIn(map(), level(), gridOf(map(), level()).at(pointer.at));
    if (!stairs || levelsDown(*stairs) == 0 || stairs->entrance)
        return false;
    document().goAlong(stairs->id);
    return true;
}

bool SelectTool::cancel() {
    document().cancelPreview();
    m_hotHandle.reset();
    return std::exchange(m_gesture, std::nullopt).has_value();
}

bool SelectTool::nudge(Point way) {
    const Things things = document().selection();
    const double step =
        movesByBlocks(map(), things) ? blockSquares : (chosen().snap > 0 ? chosen().snap : 0.1);
    return !things.empty() && document().apply(Text::tr("Nudge"), [&](Map& draft) {
        arrange(draft, things, Transform::moving(way * step));
    });
}

void SelectTool::draw(Overlay& overlay, const Box& seen) {
    const Map& shown = document().shown();
    const bool dragging = m_gesture && m_gesture->moved;
    drawSelection(overlay, shown, document().selection(), seen, dragging && m_gesture->handle);
    drawLocks(overlay, shown, level(), seen);
    drawExitMarkers(overlay, shown, level(), seen, m_hotExit, false);
    if (dragging && !m_gesture->handle && m_gesture->exit == Id::None)
        overlay.shade({rectangle(Box::spanning(m_gesture->start.at, m_gesture->now))}, Overlay::accent, 0.6);
    if (const Box box = dragging && m_gesture->handle && m_gesture->thing == Id::None
                            ? boundsOf(shown, document().selection())
                            : Box();
        !box.empty())
        overlay.caption(m_gesture->now, sizeText(shown.settings(), box.high - box.low));
    if (dragging)
        return;
    if (const Space* space = shown.find<Space>(document().selectedSpace()); space && space->passage())
        overlay.line(space->passage()->line, Overlay::accent, true);
    for (const Handle& handle : handlesOf(shown, document().selection(), chosen(), m_inker(), overlay.zoom()))
        overlay.grip(handle.at, handle.grip, m_hotHandle && m_hotHandle->at == handle.at);
}

} // namespace pipdelve
