#pragma once

#include "core/edit/clearance.h"

namespace pipdelve {

struct Digging {
    double width = 2;
    Look look = Look::Rough;
    bool junctions = true; ///< join what it crosses, rather than pass under
    int haste = 1;         ///< one that finds its own way minds other floors so many times less
};

/// Whether a built corridor that runs square is kept so. No other passage is.
enum class Bends { Square, Free };
bool staysSquare(const Space& passage, Bends bends);

/// Each end attaches to what it lies on, or is left as an open exit. Throws RequestError if no part of the
/// line is in rock.
Id digPassage(Map& map, Id level, const Polyline& line, const Digging& how);

/// Frees one end and attaches it to what lies at `target`: an open exit, another passage's end, or a wall.
/// In rock it ends blind, or keeps the exit that it had.
void attachEnd(Map& map, const Side& end, Point target, Bends bends = Bends::Square);
/// The same for an end that the GM drags. A built corridor meets a wall square, by a new way if it must.
void dragEnd(Map& map, const Side& end, Point target, Bends bends);

/// Returns the index of the new point of the line.
std::size_t addBend(Map& map, Id passage, Point at);
/// Pulls the passage, taken hold of at `grabbed`, aside to `to`. These three throw RequestError if a square
/// one has no room for the change.
void bend(Map& map, Id passage, Point grabbed, Point to, Bends bends = Bends::Square);
void moveBend(Map& map, Id passage, std::size_t index, Point to, Bends bends = Bends::Square);
void removeBend(Map& map, Id passage, std::size_t index);
void setWidth(Map& map, Id passage, double width);

/// Cuts a passage in two near `at`, and returns the link between the halves. The longer keeps the key.
Id splitPassage(Map& map, Id passage, Point at);

/// The two uppermost spaces at a point where one crosses the other, the upper first.
std::optional<std::pair<Id, Id>> crossingAt(const Map& map, Id level, Point point);
void makeJunction(Map& map, Id a, Id b);
void passUnder(Map& map, Id lower, Id upper);

} // namespace pipdelve
