#pragma once

#include "core/map/map.h"

/// Where symbols go when they are laid by hand: one, stretched, in rows, or scattered.
namespace pipdelve {

struct Laying {
    Symbol symbol;                 ///< at its size; its place and way are worked out
    std::optional<Compass> facing; ///< none to go by the walls and the drag
    double apart = 0;              ///< squares from one to the next; 0 for what suits it
    bool byWalls = true;           ///< what belongs against a wall is put there
};

Symbol laidAt(const Map& map, Id level, const Laying& laying, Point at);
/// One that is stretched along the drag or over its box, or a row of what does not stretch.
std::vector<Symbol> laidAlong(const Map& map, Id level, const Laying& laying, Point from, Point to);
/// Rows that fill the box of a drag, and face the end at which it began. What stretches is as long as a row.
std::vector<Symbol> laidInRows(const Laying& laying, Point from, Point to);
/// Within half of `width` of the stroke, clear of other things, and in no room that it did not pass through.
std::vector<Symbol> scatteredAlong(const Map& map, Id level, const Laying& laying, const Polyline& stroke,
                                   double width);

/// Of its picture as it lies, in squares along it and across.
Point sizeOf(const Symbol& symbol);
/// As near to that size as it stretches.
Symbol stretchedTo(Symbol symbol, Point size);

} // namespace pipdelve
