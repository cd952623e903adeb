#pragma once

#include <QString>

#include <limits>
#include <optional>
#include <vector>

/// Rolls, weights and dice, as they are written in tables.
namespace pipdelve::spreadsheet {

struct Span {
    /// The end of "4+" or "2 or less", until the dice are known.
    static constexpr int open = std::numeric_limits<int>::max();
    int low = 0;
    int high = 0;
};

/// The rolls of one row, in the order written.
using Rolls = std::vector<Span>;

/// "3", "3.", "4-6", "-3 to -1", "91-00", "1, 3, 5", "4+" or "2 or less".
std::optional<Rolls> rollsIn(const QString& cell);
bool isOneNumber(const Rolls& rolls);
/// "3", "12.5 %" or "0,5". None for "1,000", which may be one or a thousand.
std::optional<double> weightIn(const QString& cell);
bool isNumber(const QString& cell);
/// A dash, or another mark for "not here".
bool isDash(const QString& cell);

/// How often some dice make each total.
struct Curve {
    QString name; ///< as written
    int lowest = 1;
    std::vector<double> ways;
    bool modified = false; ///< something that is not known is added, as in "2d6 + Charisma"

    int highest() const { return lowest + static_cast<int>(ways.size()) - 1; }
    double waysOf(int total) const { return total < lowest || total > highest() ? 0 : ways[total - lowest]; }
};

/// The first dice in a text: 2d6, W20, d%, d66, 4dF, d8+d12, 2d6-1 or 4d6kh3. None past a hundred dice or ten
/// thousand totals.
std::optional<Curve> diceIn(const QString& text);
bool mentionsDice(const QString& text);
/// The usual dice that make the totals from `low` to `high`, if that takes more than one.
std::optional<Curve> usualDiceFor(int low, int high);

} // namespace pipdelve::spreadsheet
