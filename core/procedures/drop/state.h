#pragma once

#include "core/map/map.h"
#include "core/procedures/drop/rules.h"

namespace pipdelve::drop {

/// The room that the walk goes on from.
struct RoomPick {
    Id area = Id::None;
};

/// The first step only lays the sheet, for the GM to copy a real throw onto.
struct EmptySheetPick {};

/// The stage that the next step takes.
enum class Stage { Drop, Bubbles, Tunnels, Key, Font, Details, Done };
constexpr auto spellings(Stage) {
    return std::array{"drop", "bubbles", "tunnels", "key", "font", "details", "done"};
}

/// What a run remembers.
struct State {
    Stage stage = Stage::Drop;
    Throw dice;
    Point sheet = sheetSize; ///< smaller in a small frame
    Point corner;            ///< of the sheet, on the map
    Id wayIn = Id::None;     ///< the exit of an older map that will lead to the first room
    std::vector<Id> areas;   ///< one for each bubble
    std::vector<int> walked; ///< the rooms processed so far, in order
    std::vector<Font> fonts;

    Point onMap(Point millimetres) const { return tidy(corner + millimetres * (1 / millimetresToSquare)); }
    Point onPaper(Point squares) const { return (squares - corner) * millimetresToSquare; }
    Walk walk() const;
};

/// Throws FileError if it is damaged.
State stateOf(const Run& run);

QString describeThrow(const State& state);

/// Changes the throw before the bubbles are drawn, as when copying a real one. Throws RequestError.
void setThrow(Map& map, Id run, const Throw& dice);

} // namespace pipdelve::drop
