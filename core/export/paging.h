#pragma once

#include "core/export/export.h"

namespace pipdelve {

/// The levels that the options ask for, in their view. Throws RequestError if there are none.
std::vector<LevelView> levelViewsOf(const Map& map, const ExportOptions& options, const Progress& progress,
                                    QStringList& warnings);

/// A size that the GM gives for a square is, in a wilderness, that of a hex from side to side.
double squaresToACell(const LevelView& shown);
Millimetres squareOf(const LevelView& shown, const ExportOptions& options);

/// Lays them out on paper, in the layout that the options ask for. `map` is the GM's.
void addPages(Publication& out, const std::vector<LevelView>& levels, const Map& map);

} // namespace pipdelve
