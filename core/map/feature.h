#pragma once

#include "core/base/names.h"
#include "core/geometry/shapes.h"
#include "core/map/flight.h"
#include "core/map/record.h"
#include "core/map/store.h"

#include <variant>

namespace pipdelve {

/// One of resources/symbols, or a picture that the map carries.
struct Symbol {
    QString name;
    Point at;
    Point way{1, 0};         ///< where the symbol's own east points
    double size = 1;         ///< times its natural size; for a picture, squares along its longer side
    Point proportions{1, 1}; ///< of a picture: its sides as shares of the longer
    double length = 1;       ///< times as long again from its west to its east, if it stretches or repeats
    double breadth = 1;      ///< times as broad again from its north to its south, if it spreads
    bool operator==(const Symbol&) const = default;
};

enum class PatchKind { Water, Chasm, Rubble, Dais, Grass, Paving, Earth, Gallery };
constexpr auto spellings(PatchKind) {
    return std::array{"water", "chasm", "rubble", "dais", "grass", "paving", "earth", "gallery"};
}

struct Patch {
    PatchKind kind = PatchKind::Water;
    Region outline;
    bool shallow = false; ///< water that things stand in

    /// It only changes what the ground is made of.
    bool isCover() const { return kind >= PatchKind::Grass && kind <= PatchKind::Earth; }
    bool operator==(const Patch&) const = default;
};

enum class BarrierKind {
    Wall,
    Ledge,
    Shelf,
    Steps,
    Bridge,
    Curtain,
    Railing,
    LowWall,
    Fence,
    Window,
    Slit,
    Path,
    Stream,
    River,
    Road,
    Trail,
    Border
};
constexpr auto spellings(BarrierKind) {
    return std::array{"wall",    "ledge",    "shelf", "steps",  "bridge", "curtain",
                      "railing", "low-wall", "fence", "window", "slit",   "path",
                      "stream",  "river",    "road",  "trail",  "border"};
}

/// Anything that is drawn along a line. A ledge and a shelf drop away on their right, steps go down, and
/// water runs downstream.
struct Barrier {
    BarrierKind kind = BarrierKind::Wall;
    Polyline line;
    double width = 1;  ///< of a stream, a path or a bridge
    double height = 0; ///< of a ledge, in feet, if that is to be written by it

    bool isRoute() const { return kind >= BarrierKind::River; }
    bool isWay() const { return kind == BarrierKind::Road || kind == BarrierKind::Trail; }
    bool hasWidth() const {
        return kind == BarrierKind::Stream || kind == BarrierKind::Bridge || kind == BarrierKind::Path;
    }
    /// One sees over it, but does not walk through it.
    bool isRail() const { return kind >= BarrierKind::Railing && kind <= BarrierKind::Fence; }
    /// It stands on the floor by itself.
    bool isScreen() const { return kind == BarrierKind::Wall || kind == BarrierKind::Curtain || isRail(); }
    /// Its line is a stretch of a room's wall.
    bool isWindow() const { return kind == BarrierKind::Window || kind == BarrierKind::Slit; }
    bool operator==(const Barrier&) const = default;
};

struct Label {
    QString text;
    Point at;
    double size = 1;
    bool operator==(const Label&) const = default;
};

using Form = std::variant<Symbol, Patch, Barrier, Label, Flight>;

/// Anything on the floor, or written on the map.
struct Feature {
    Id id = Id::None;
    Id level = Id::None;
    Id space = Id::None; ///< what it is in, and moves with
    Form form;
    bool gmOnly = false;
    bool byHand = false;
    bool entrance = false; ///< stairs to the outside
    bool tracing = false;  ///< a sketch under the map, which is never exported
    Id leadsTo = Id::None; ///< the other end of these stairs
    Record beyond;         ///< what a roll has already put at their other end

    Record record;
    bool fixture =
        false; ///< part of the place, as a column or a stream is: it stays when the room is furnished anew

    QString name; ///< of a place or a route in the wilderness, as it is lettered on the map

    bool outdoors = false; ///< terrain that shows on open ground, and not under a roof
    Id group = Id::None;   ///< the same for things that are selected together; it names nothing

    const Symbol* symbol() const { return std::get_if<Symbol>(&form); }
    const Barrier* window() const {
        const auto* barrier = std::get_if<Barrier>(&form);
        return barrier && barrier->isWindow() ? barrier : nullptr;
    }
    bool operator==(const Feature&) const = default;
};

/// Generous for labels, whose true size only the renderer knows.
Box bounds(const Form& form);
/// The ground that it covers, as near as can be said without drawing it.
Region groundOf(const Form& form);
Point centreOf(const Form& form);
Form transformed(Form form, const Transform& transform);

/// Whether it is part of the floor, and so is cut off at the walls, and may run through several spaces.
bool isTerrain(const Form& form);
bool isWater(const Form& form);
/// Grass, paving, bare earth or a path, on which anything may stand.
bool isCover(const Form& form);

/// A symbol's name, or the kind of terrain, where a shelf is a `ledge`. Empty for a label, a picture or a
/// window.
QString nameOfDrawn(const Form& form);

/// -1 for a way up, 1 for a way down, 0 for anything else.
int levelsDown(const Feature& feature);
/// From the players.
bool startsHidden(const QString& symbol);

} // namespace pipdelve
