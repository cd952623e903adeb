#pragma once

#include "core/pages/level_view.h"

namespace pipdelve {

struct Convention {
    QString title;
    Drawing art; ///< in about one square round the origin
};

inline constexpr std::size_t mostConventions = 12;

/// The signs on a level that need explaining, and not the things that look like what they are. Where there
/// are too many, doors and dangers stay.
std::vector<Convention> legendOf(const LevelView& shown);

} // namespace pipdelve
