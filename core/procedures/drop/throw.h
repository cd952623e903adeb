#pragma once

#include "core/dice/dice.h"
#include "core/geometry/point.h"

/// Dice on a sheet of paper. Here, and only here, a Point is in millimetres from the sheet's corner.
namespace pipdelve::drop {

inline constexpr Point sheetSize{297, 210};
inline constexpr double dieAcross = 16;
inline constexpr double millimetresToSquare = 4;
inline constexpr int mostDice = 60;
inline constexpr int mostSides = 100;

struct DroppedDie {
    int sides = 6;
    int face = 1;
    Point at;
    double degrees = 0;
    bool operator==(const DroppedDie&) const = default;
};

using Throw = std::vector<DroppedDie>;

/// The sides of each die in "1d4,5d6". Throws RequestError.
std::vector<int> parseFistful(const QString& text);
/// Reads "6:3@40,50 8:7@90,52". Throws RequestError that names the die.
Throw parseThrow(const QString& text);
/// Throws RequestError that names a die that overlaps another, or shows a face that it lacks.
void checkThrow(const Throw& dice);

/// Lets the dice go over a sheet of this size.
Throw scatter(const std::vector<int>& fistful, Point sheet, Dice& dice, Random& random);
inline bool onSheet(const DroppedDie& die, Point sheet) {
    return Box{{}, sheet}.contains(die.at);
}

} // namespace pipdelve::drop
