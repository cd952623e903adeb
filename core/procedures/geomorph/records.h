#pragma once

#include "core/rolling/format1.h"

/// What the procedure keeps in the map.
namespace pipdelve::geomorph {

/// The piece to lay next.
struct PiecePick {
    QString name;
    std::optional<int> orientation; ///< to try first
};

/// Sides of an area that are not yet rolled, by their place in its list, which a drag does not change. As a
/// pick, those to roll now.
struct Unrolled {
    Id area = Id::None;
    std::vector<int> sides;
    bool operator==(const Unrolled&) const = default;
};

struct RunRecord {
    QStringList specials;           ///< the special rooms that have come up
    std::vector<Unrolled> unrolled; ///< the oldest area first
};

struct PieceRecord {
    QString piece;
    bool special = false;
    int orientation = 0;
    /// These two are as they were written in the key, so that they can be replaced in any language.
    QString name;
    QString arenaLine; ///< only release 1 had it in the notes
};

void migrate(Format1Thing& thing);

} // namespace pipdelve::geomorph

namespace pipdelve::json {

template <>
struct Schema<geomorph::Unrolled> {
    static constexpr std::tuple fields{Field{"area", &geomorph::Unrolled::area},
                                       Field{"sides", &geomorph::Unrolled::sides}};
};

template <>
struct Schema<geomorph::RunRecord> {
    static constexpr auto kind = "geomorph-run";
    static constexpr std::tuple fields{Field{"specials", &geomorph::RunRecord::specials},
                                       Field{"unrolled", &geomorph::RunRecord::unrolled}};
};

template <>
struct Schema<geomorph::PieceRecord> {
    static constexpr auto kind = "geomorph-piece";
    static constexpr std::tuple fields{
        Field{"piece", &geomorph::PieceRecord::piece}, Field{"special", &geomorph::PieceRecord::special},
        Field{"orientation", &geomorph::PieceRecord::orientation},
        Field{"name", &geomorph::PieceRecord::name}, Field{"arenaLine", &geomorph::PieceRecord::arenaLine}};
};

} // namespace pipdelve::json
