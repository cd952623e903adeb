#pragma once

#include "core/geometry/shapes.h"
#include "core/map/blocks.h"
#include "core/map/story.h"
#include "core/map/ways.h"
#include "core/tables/bestiary.h"

#include <variant>

namespace pipdelve {

enum class Look { Rough, Dressed };
constexpr auto spellings(Look) {
    return std::array{"rough", "dressed"};
}

/// What a floor is made of. A style says how each is painted.
enum class Material { Rock, Flagstones, Planks, Earth, Sand, Ice, Grass, Cobbles };
constexpr auto spellings(Material) {
    return std::array{"rock", "flagstones", "planks", "earth", "sand", "ice", "grass", "cobbles"};
}

struct Room {
    Region outline;
    bool operator==(const Room&) const = default;
};

struct Passage {
    Polyline line; ///< both ends and the bends between them
    double width = 2;
    int depth = 0; ///< at a crossing with no link, the deeper passage goes under
    /// How a natural one swells and pinches: for each square from its first end, how far that wall is from
    /// the line, in shares of half the width. Both ends have the true width.
    std::vector<double> left;
    std::vector<double> right;

    bool swells() const { return !left.empty() || !right.empty(); }
    /// From the line to the wall on this side, -1 or 1, so far along a line of the `total` length.
    double reach(double side, double along, double total) const;
    double widestReach() const;
    /// Round both its walls, as they swell. It may cross itself inside a sharp bend.
    Ring walls() const;

    Point point(End end) const { return end == End::First ? line.front() : line.back(); }
    /// The line, starting at this end.
    Polyline from(End end) const { return end == End::First ? line : reversed(line); }
    /// The way that one faces when leaving by this end.
    Point outward(End end) const { return unit(point(end) - line[end == End::First ? 1 : line.size() - 2]); }
    bool operator==(const Passage&) const = default;
};

/// How many squares of a passage's floor are left out at its first end, and at its last.
using DrawnBack = std::array<double, 2>;

using Shape = std::variant<Room, Passage>;

/// So many of one creature. The area has its own copy, so a map opens whole without the GM's bestiary.
struct Presence {
    Creature creature;
    int count = 1;
    QString faction; ///< empty for strays
    bool operator==(const Presence&) const = default;
};

/// An area's entry in the key. In the texts, a reference to another area is stored by id (see key.h).
struct Key {
    int number = 0;
    QString name;
    QString readAloud;
    QString notes;
    QString monsters;
    QString treasure;
    std::optional<Point> numberAt; ///< set once the GM has moved the number
    std::vector<Presence> creatures;
    bool operator==(const Key&) const = default;
};

/// All that is written in a key, but its name.
inline constexpr std::array keyTexts{&Key::readAloud, &Key::notes, &Key::monsters, &Key::treasure};

/// What an adventure has put in an area. Its key is written from this.
struct Contents {
    QString name;
    std::vector<Remark> remarks;
    std::optional<Meeting> meeting;
    QString special;   ///< the ready-made room that it is
    QStringList spots; ///< where things can be found
    QStringList tags;  ///< of its room
    QStringList named; ///< what its words promise on the floor, as `drawnIn()` has them
    Key told;          ///< what was last written, so that the GM's words can be told from it

    bool has(Remark::Kind kind) const { return std::ranges::count(remarks, kind, &Remark::kind) > 0; }
    bool operator==(const Contents&) const = default;
};

/// The cards that were drawn for an area when it was rolled.
struct CardsDrawn {
    std::optional<QString> encounter;
    std::optional<QString> modifier;
    std::optional<QString> treasure;
    QStringList finds; ///< the treasure card's tags
    bool operator==(const CardsDrawn&) const = default;
};

/// The roll that made a space or a hex, and what it left there.
struct Origin {
    Id run = Id::None;
    Id roll = Id::None; ///< its line in the log
    Record record;
    Blocks blocks;
    std::optional<CardsDrawn> cards;
    QString mark;             ///< stands for the area on the map, in place of its number
    std::optional<int> order; ///< its place among its run's areas in the key, if that is not by number
    QString tag;              ///< its card or its arenas, in a few words
    bool operator==(const Origin&) const = default;
};

/// How thick a building's outer wall can be, in squares.
inline constexpr double thinnestWall = 0.1;
inline constexpr double usualWall = 0.3;
inline constexpr double thickestWall = 1;

/// A room or a passage. One with a key is an area; one without only connects areas.
struct Space {
    Id id = Id::None;
    Id level = Id::None;
    Shape shape;
    Look look = Look::Rough;
    Stream grain; ///< drawing noise: the wobble of its walls, the lie of its stones
    QString kind;
    std::optional<Key> key;
    Origin origin;
    bool junction = false; ///< a room only in shape, where passages meet
    bool secret = false;
    bool locked = false;
    bool written = false;             ///< the GM wrote in its key
    bool drawn = false;               ///< the GM drew or reshaped it
    bool edited = false;              ///< the GM moved it, or changed its doors, its secrecy or anything else
    std::optional<Material> material; ///< none for the one that goes with its look
    QString scene;                    ///< what it was furnished with, so that it can be set out again
    std::optional<Contents> contents;
    bool yard = false;       ///< a room that is open ground, on which buildings stand
    double wall = usualWall; ///< where it faces the open air

    // Only in a view, and never saved.
    Region seen; ///< the part that is known, if not all
    DrawnBack drawnBack{};

    const Room* room() const { return std::get_if<Room>(&shape); }
    const Passage* passage() const { return std::get_if<Passage>(&shape); }
    Room* room() { return std::get_if<Room>(&shape); }
    Passage* passage() { return std::get_if<Passage>(&shape); }
    bool operator==(const Space&) const = default;
};

inline Material materialOf(const Space& space) {
    if (space.yard)
        return space.material.value_or(space.look == Look::Rough ? Material::Grass : Material::Earth);
    return space.material.value_or(space.look == Look::Rough ? Material::Rock : Material::Flagstones);
}

/// Whether it is a room of masonry, with a roof.
inline bool isBuilt(const Space& space) {
    return space.room() && space.look == Look::Dressed && !space.yard;
}
/// A building stands on a yard, and does not run into it.
inline bool isOnYard(const Space& a, const Space& b) {
    return (isBuilt(a) && b.yard) || (isBuilt(b) && a.yard);
}

Box bounds(const Shape& shape);
/// The floor before any wobble, which is what fit and attachment are judged on.
Region outlineOf(const Shape& shape, Look look);
inline Region outlineOf(const Space& space) {
    return outlineOf(space.shape, space.look);
}
Shape transformed(Shape shape, const Transform& transform);
Point heartOf(const Shape& shape);
/// Whether it is a piece that still lies on the blocks.
inline bool isPiece(const Space& space) {
    return space.room() && !space.origin.blocks.sides.empty();
}
/// Which of two spaces that overlap with no link is the upper one.
bool liesAbove(const Space& a, const Space& b);

} // namespace pipdelve
