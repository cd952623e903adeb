#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Somewhere that a way leads, through any unnumbered passages.
struct Destination {
    enum class Kind { Area, Outside, Unexplored };
    Kind kind = Kind::Area;
    Id area = Id::None;
    std::optional<Door> door; ///< the first one on the way
    bool secret = false;
    bool operator==(const Destination&) const = default;
};

/// One opening in an area's walls, or one flight of stairs.
struct WayOut {
    enum class Kind { Passage, Opening, Exit, Crack, Stairs, Crawl, Chimney, Window };
    Kind kind = Kind::Passage;
    Compass side = Compass::North;
    std::optional<Door> door; ///< in the opening itself, or before the way divides
    bool secret = false;
    std::vector<Destination> destinations; ///< none for a dead end
};

/// Each once, in the order in which they were made.
std::vector<WayOut> waysOutOf(const Map& map, Id area);

} // namespace pipdelve
