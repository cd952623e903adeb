#pragma once

#include "core/pages/covering.h"
#include "core/pages/level_view.h"

/// A battle map at true scale over many sheets.
namespace pipdelve {

/// No printer reaches the edge of the paper. The labels and marks stand in this margin, in millimetres.
inline constexpr double tileMargin = 10;

struct Tiling {
    Paper paper;
    Millimetres square;
    std::vector<Sheet> sheets;
};

enum class Turning { AsSuits, Never };

/// The way round that needs the fewest sheets. Throws RequestError past the limit of pages.
Tiling bestTiling(const LevelView& shown, Paper paper, Millimetres square, Millimetres overlap,
                  Turning turning = Turning::AsSuits);

/// The sheets, after a page that shows how they go together if there is more than one.
std::vector<Page> tiledPages(const LevelView& shown, const Tiling& tiling, bool overview);

} // namespace pipdelve
