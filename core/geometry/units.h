#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace pipdelve {

/// A length on paper. Lengths on the map are plain numbers of squares.
struct Millimetres {
    double value = 0;

    static constexpr double perInch = 25.4;
    static constexpr Millimetres fromInches(double inches) { return {inches * perInch}; }
    constexpr double inches() const { return value / perInch; }
    constexpr double points() const { return inches() * 72; }
    auto operator<=>(const Millimetres&) const = default;
};

/// The rules measure in feet, at five to the square.
constexpr double squaresIn(double feet) {
    return feet / 5;
}

/// Reads "1in", "25 mm", "2,5cm" or "72pt".
std::optional<Millimetres> parseLength(const QString& text);

} // namespace pipdelve
