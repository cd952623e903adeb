#pragma once

#include "core/tables/cells.h"
#include "core/tables/table.h"

#include <array>

/// How a grid becomes a table. Nothing here guesses: the reading says it all.
namespace pipdelve {

enum class Role {
    Roll,
    RollTo, ///< the top of a roll whose bottom is in another column
    Weight,
    Name,
    Text,
    Field, ///< kept with its heading, as in "CR: 2"
    LeftOut,
    // Only of a bestiary.
    Kind,
    Appearing,
    Experience,
    Challenge,
    Tactics
};
constexpr auto spellings(Role) {
    return std::array{"roll", "roll-to", "weight", "name", "text",      "field",
                      "out",  "kind",    "number", "xp",   "challenge", "tactics"};
}
QString titleOf(Role role);
inline constexpr std::array tableRoles{Role::Roll, Role::RollTo, Role::Weight, Role::Name,
                                       Role::Text, Role::Field,  Role::LeftOut};
inline constexpr std::array bestiaryRoles{Role::Name,      Role::Kind,    Role::Appearing, Role::Experience,
                                          Role::Challenge, Role::Tactics, Role::Field,     Role::LeftOut};

struct Reading {
    std::optional<std::size_t> heading; ///< which of the grid's rows
    std::size_t first = 0;              ///< the row of the first entry
    std::vector<Role> columns;
    QString dice; ///< empty if every roll is as likely as any other

    bool headingKnown = false; ///< it has words that are known for headings
    QStringList doubts;        ///< where it is only a guess
};

struct ReadTable {
    Table table;
    std::vector<int> lines; ///< of each entry
    QStringList warnings;   ///< with all that is passed over
};

/// Throws FileError with the row.
ReadTable readBy(const Grid& grid, const Reading& reading);

/// A cell without the apostrophe that kept a spreadsheet from taking it for a formula.
QString unguarded(const QString& cell);
QString guarded(const QString& text);
/// The cells of a row, with any past the heading's last put back into that: a comma should have been quoted.
QStringList cellsUnder(const Grid& grid, const Row& row, std::optional<std::size_t> heading);

} // namespace pipdelve
