#include "widgets/tools/handles.h"

#include "core/base/text.h"
#include "core/edit/ground.h"
#include "core/edit/laying.h"
#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/edit/rooms.h"
#include "core/map/symbols.h"
#include "core/rolling/arranging.h"

#include <numbers>

namespace pipdelve {
namespace {

using Grip = Overlay::Grip;
/// Grips closer together than this, in pixels, would hide the wall that they are on.
constexpr double crowded = 13;

Point onCentreLine(const Space& space, const Pointer& pointer, const ToolSettings& settings) {
    const double width = space.passage()->width;
    return space.look == Look::Rough ? pointer.at : settings.centred(pointer, {width, width});
}

Bends bendsFor(const Pointer& pointer) {
    return pointer.alt ? Bends::Free : Bends::Square;
}

void addPassageHandles(std::vector<Handle>& handles, const Map& map, const Space& space,
                       const ToolSettings& settings, double zoom) {
    const Passage& passage = *space.passage();
    const Id id = space.id;
    for (const End end : {End::First, End::Last})
        handles.push_back({passage.point(end), Grip::Round, Text::tr("Move a tunnel's end"),
                           Text::tr("Drag this end to a wall, to another tunnel, or into the rock."),
                           [=, &settings](Map& draft, const Pointer& to) {
                               dragEnd(draft, {id, end}, onCentreLine(space, to, settings), bendsFor(to));
                           }});
    for (std::size_t i = 1; i + 1 < passage.line.size(); ++i)
        handles.push_back({passage.line[i], Grip::Square, Text::tr("Move a bend"),
                           Text::tr("Drag to move this bend. Double-click to remove it."),
                           [=, &settings](Map& draft, const Pointer& to) {
                               moveBend(draft, id, i, onCentreLine(space, to, settings), bendsFor(to));
                           },
                           [=](Map& draft) { removeBend(draft, id, i); }});
    for (std::size_t i = 1; i < passage.line.size(); ++i)
        if (distance(passage.line[i - 1], passage.line[i]) * zoom > 3 * crowded)
            handles.push_back(
                newBendAt(map, id, between(passage.line[i - 1], passage.line[i], 0.5), settings));
    const Spot middle = spotAlong(passage.line, length(passage.line) * 0.4);
    const double standOff = std::max(0.0, crowded / zoom - passage.width / 2);
    handles.push_back(
        {middle.at + rightOf(middle.along) * (passage.width / 2 + standOff), Grip::Diamond,
         Text::tr("Change width"), Text::tr("Drag to change the width."), [=](Map& draft, const Pointer& to) {
             const double step = space.look == Look::Rough || to.alt ? 0.1 : 1;
             const double width = (std::abs(dot(to.at - middle.at, rightOf(middle.along))) - standOff) * 2;
             setWidth(draft, id, std::clamp(std::round(width / step) * step, std::max(0.4, step), 20.0));
         }});
}

void addRoomHandles(std::vector<Handle>& handles, const Space& space, const ToolSettings& settings,
                    double zoom) {
    const Region& outline = space.room()->outline;
    const Id id = space.id;
    const auto place = [rough = space.look == Look::Rough, &settings](const Pointer& to) {
        return rough ? to.at : settings.snapped(to);
    };
    for (std::size_t r = 0; r < outline.size(); ++r) {
        const Ring& ring = outline[r];
        if (length(unrolled(ring)) * zoom / static_cast<double>(ring.size()) < crowded * 1.4)
            continue;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            handles.push_back({ring[i], Grip::Square, Text::tr("Move a corner"),
                               Text::tr("Drag to move this corner. Double-click to remove it."),
                               [=](Map& draft, const Pointer& to) { moveCorner(draft, id, r, i, place(to)); },
                               [=](Map& draft) { removeCorner(draft, id, r, i); }});
            const Point next = ring[(i + 1) % ring.size()];
            if (distance(ring[i], next) * zoom < 3 * crowded)
                continue;
            const Spot wall{between(ring[i], next, 0.5), unit(next - ring[i]), 0, r, i};
            handles.push_back({wall.at, Grip::Diamond, Text::tr("Move a wall"),
                               Text::tr("Drag to move this wall. Shift-drag to pull out a new corner."),
                               [=](Map& draft, const Pointer& to) {
                                   if (to.shift)
                                       moveCorner(draft, id, r, addCorner(draft, id, wall), place(to));
                                   else
                                       moveWall(draft, id, r, i, dot(place(to) - wall.at, wall.outward()));
                               }});
        }
    }
}

/// `snapping` is null for what is not built.
void addLineHandles(std::vector<Handle>& handles, Id id, const Polyline& line, const ToolSettings* snapping) {
    const auto place = [snapping](const Pointer& to) { return snapping ? snapping->snapped(to) : to.at; };
    const auto reshape = [id](Map& draft, const std::function<void(Polyline&)>& edit) {
        draft.update<Feature>(id, [&](Feature& feature) {
            edit(std::get<Barrier>(feature.form).line);
            feature.byHand = true;
        });
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(line); ++i) {
        handles.push_back({line[i], Grip::Square, Text::tr("Move a bend"),
                           Text::tr("Drag to move this bend. Double-click to remove it."),
                           [=](Map& draft, const Pointer& to) {
                               reshape(draft, [&](Polyline& points) { points.at(i) = place(to); });
                           },
                           [=](Map& draft) {
                               reshape(draft, [&](Polyline& points) { points.erase(points.begin() + i); });
                           }});
        if (i > 0)
            handles.push_back(
                {between(line[i - 1], line[i], 0.5), Grip::Plus, Text::tr("Add a bend"),
                 Text::tr("Drag to add a bend."), [=](Map& draft, const Pointer& to) {
                     reshape(draft, [&](Polyline& points) { points.insert(points.begin() + i, place(to)); });
                 }});
    }
}

void addEdgeHandles(std::vector<Handle>& handles, Id id, const Patch& patch, const ToolSettings& settings,
                    double zoom) {
    constexpr std::size_t mostCorners = 12;
    const double apart = std::max(1.6, 3 * crowded / zoom);
    for (const Ring& ring : patch.outline) {
        const bool cornered = ring.size() <= mostCorners;
        const Polyline grips = cornered ? unrolled(ring) : resampled(unrolled(ring), apart);
        for (std::size_t i = 1; i < grips.size(); ++i)
            handles.push_back({grips[i], cornered ? Grip::Square : Grip::Round, Text::tr("Reshape terrain"),
                               Text::tr("Drag to move this part of its edge."),
                               [=, from = grips[i], &settings](Map& draft, const Pointer& to) {
                                   pullEdge(draft, id, from, cornered ? settings.snapped(to) : to.at,
                                            cornered ? 0 : apart * 1.3);
                               }});
    }
}

/// On each side of stairs, or of furniture that stretches that way. The opposite side stays.
void addStretchHandles(std::vector<Handle>& handles, const Feature& feature, const ToolSettings& settings) {
    const Symbol* symbol = feature.symbol();
    const auto* flight = std::get_if<Flight>(&feature.form);
    const Fit fit = flight
                        ? Fit::Spreads
                        : (symbol && findSymbol(symbol->name) ? findSymbol(symbol->name)->fit : Fit::Fixed);
    if (fit == Fit::Fixed)
        return;
    const Point size = flight ? flight->size : sizeOf(*symbol);
    const Point middle = centreOf(feature.form);
    for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        if (side.y != 0 && fit != Fit::Spreads)
            continue;
        const Point out = turned(side, unit(flight ? flight->way : symbol->way));
        const double extent = std::abs(dot(side, size));
        handles.push_back(
            {middle + out * (extent / 2), Grip::Diamond, Text::tr("Stretch"), Text::tr("Drag to stretch it."),
             [=, &settings](Map& draft, const Pointer& to) {
                 const Point fixed = middle - out * (extent / 2);
                 const Point grip = to.alt || settings.snap == 0 ? to.at : snapped(to.at, 0.5);
                 const double wanted = std::max(0.5, dot(grip - fixed, out));
                 const Point whole = tidy(side.x != 0 ? Point{wanted, size.y} : Point{size.x, wanted});
                 Form form = feature.form;
                 if (auto* stairs = std::get_if<Flight>(&form))
                     stairs->size = whole;
                 else
                     form = stretchedTo(std::get<Symbol>(form), whole);
                 draft.update<Feature>(feature.id, [&](Feature& each) {
                     each.form = transformed(form, Transform::moving(fixed + out * (wanted / 2) - middle));
                 });
                 rehouse(draft, feature.id);
             }});
    }
}

void addFrameHandles(std::vector<Handle>& handles, const Map& map, const Things& selection,
                     const ToolSettings& settings, double zoom) {
    const Box box = boundsOf(map, selection);
    if (box.empty() || box.width() < 0.01 || box.height() < 0.01)
        return;
    const bool anySpace =
        std::ranges::any_of(selection, [&](Id id) { return map.find<Space>(id) != nullptr; });
    const Point standOff = Point{1, 1} * (crowded / zoom);
    handles.push_back(
        {box.high + standOff, Grip::Square, Text::tr("Resize"),
         Text::tr("Drag to resize. Shift keeps the proportions."), [=, &settings](Map& draft, Pointer to) {
             to.at = to.at - standOff;
             const Point pivot = anySpace ? box.low : box.centre();
             const Point size = (anySpace ? settings.snapped(to) : to.at) - pivot;
             const double x = std::max(size.x, 0.25) / (box.high.x - pivot.x);
             const double y = std::max(size.y, 0.25) / (box.high.y - pivot.y);
             const bool even = to.shift || !anySpace;
             arrange(draft, selection,
                     Transform::stretching(pivot, even ? std::max(x, y) : x, even ? std::max(x, y) : y));
         }});
    handles.push_back(
        {{box.centre().x, box.low.y - 2 * crowded / zoom},
         Grip::Turn,
         Text::tr("Turn"),
         Text::tr("Drag to turn, in steps of 15°. Alt turns freely."),
         [=](Map& draft, const Pointer& to) {
             const Point way = to.at - box.centre();
             const double step = to.alt ? 1 : 15;
             arrange(draft, selection,
                     turnOf(draft, selection,
                            std::round(std::atan2(way.x, -way.y) * 180 / std::numbers::pi / step) * step));
         }});
}

} // namespace

Handle newBendAt(const Map& map, Id passage, Point at, const ToolSettings& settings) {
    return {at, Grip::Plus, Text::tr("Bend a tunnel"), Text::tr("Drag to add a bend."),
            [=, space = map.space(passage), &settings](Map& draft, const Pointer& to) {
                bend(draft, passage, at, onCentreLine(space, to, settings), bendsFor(to));
            }};
}

std::vector<Handle> handlesOf(const Map& map, const Things& selection, const ToolSettings& settings,
                              Inker& inker, double zoom) {
    std::vector<Handle> handles;
    const Space* space = selection.size() == 1 ? map.find<Space>(*selection.begin()) : nullptr;
    if (space && space->passage())
        addPassageHandles(handles, map, *space, settings, zoom);
    if (space && space->room())
        addRoomHandles(handles, *space, settings, zoom);
    if (const Feature* only = selection.size() == 1 ? map.find<Feature>(*selection.begin()) : nullptr) {
        if (const auto* barrier = std::get_if<Barrier>(&only->form)) {
            if (!barrier->isWindow())
                addLineHandles(handles, only->id, barrier->line, barrier->isScreen() ? &settings : nullptr);
            return handles;
        }
        if (const auto* patch = std::get_if<Patch>(&only->form))
            addEdgeHandles(handles, only->id, *patch, settings, zoom);
        addStretchHandles(handles, *only, settings);
    }
    const bool movable =
        std::ranges::any_of(selection, [&](Id id) { return map.find<Space>(id) || map.find<Feature>(id); });
    if (movable && !(space && space->passage()))
        addFrameHandles(handles, map, selection, settings, zoom);
    if (space && space->key && zoom > 10) {
        // Beside the number, because its middle is where a room is most often taken hold of.
        const NumberPlace number = inker.numberOf(map, *space);
        const Point aside = Point{0.55, -0.55} * number.size + Point{4, -4} * (1 / zoom);
        handles.push_back({number.at + aside, Grip::Plus, Text::tr("Move a number"),
                           Text::tr("Drag to move the number. Double-click to let it place itself."),
                           [aside, id = space->id](Map& draft, const Pointer& to) {
                               draft.update<Space>(
                                   id, [&](Space& area) { area.key->numberAt = tidy(to.at - aside); });
                           },
                           [id = space->id](Map& draft) {
                               draft.update<Space>(id, [](Space& area) { area.key->numberAt.reset(); });
                           }});
    }
    return handles;
}

} // namespace pipdelve
