#pragma once

#include "core/geometry/hexes.h"
#include "core/map/space.h"

namespace pipdelve {

enum class Elevation { Low, Flat, Hilly, Mountainous };
constexpr auto spellings(Elevation) {
    return std::array{"low", "flat", "hilly", "mountainous"};
}

/// Lush land is bog, swamp or rainforest, by its elevation.
enum class Vegetation { Sparse, Open, Mixed, Forest, Lush };
constexpr auto spellings(Vegetation) {
    return std::array{"sparse", "open", "mixed", "forest", "lush"};
}

enum class Water { None, Wetland, Lake, Sea };
constexpr auto spellings(Water) {
    return std::array{"none", "wetland", "lake", "sea"};
}

/// What only the GM paints. It takes the place of the vegetation.
enum class GroundCover { Wild, Desert, Snow, Farmland };
constexpr auto spellings(GroundCover) {
    return std::array{"wild", "desert", "snow", "farmland"};
}

enum class Special { Plateau, Rugged, Burned, Flooded, Dense, Impassable };
constexpr auto spellings(Special) {
    return std::array{"plateau", "rugged", "burned", "flooded", "dense", "impassable"};
}

struct Terrain {
    Elevation elevation = Elevation::Flat;
    Vegetation vegetation = Vegetation::Open;
    Water water = Water::None;
    std::vector<Special> specials;
    GroundCover cover = GroundCover::Wild;

    bool isWater() const { return water >= Water::Lake; }
    bool has(Special special) const { return std::ranges::count(specials, special) > 0; }
    bool operator==(const Terrain&) const = default;
};

/// Known land on a wilderness level. Its rivers, roads and places are features.
struct Hex {
    Id id = Id::None;
    Id level = Id::None;
    Axial at;
    std::optional<Axial> from; ///< the hex that it was rolled against
    Terrain terrain;
    std::optional<Key> key = Key(); ///< the players' view has none. Its number is not used.
    Origin origin;
    bool locked = false;
    bool drawn = false; ///< the GM painted it
    Id tract = Id::None;
    bool operator==(const Hex&) const = default;
};

} // namespace pipdelve
