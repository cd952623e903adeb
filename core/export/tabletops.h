#pragma once

#include "core/base/names.h"

#include <cstdint>

/// What each virtual tabletop takes. docs/tabletops.md has the same table.
namespace pipdelve {

enum class Vtt { Foundry, Roll20, Owlbear, MapTool };
constexpr auto spellings(Vtt) {
    return std::array{"foundry", "roll20", "owlbear", "maptool"};
}

struct VttNeeds {
    const char* title = "";
    int pixelsPerSquare = 100;
    int mostPixels = 8192;       ///< to a side
    std::int64_t mostBytes = 0;  ///< 0 for any number
    const char* picture = "png"; ///< within a Universal VTT file
    bool pictureApart = false;
};

constexpr VttNeeds needsOf(Vtt tabletop) {
    constexpr std::array<VttNeeds, 4> all{{{"Foundry", 100, 8192, 0, "webp"},
                                           {"Roll20", 70, 7000, 10'000'000, "jpg", true},
                                           {"Owlbear Rodeo", 100, 8185, 24'000'000, "webp"},
                                           {"MapTool", 100, 8192, 0, "jpg"}}};
    return all.at(static_cast<std::size_t>(tabletop));
}

} // namespace pipdelve
