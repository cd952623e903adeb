#pragma once

#include "core/export/export.h"

class QIODevice;

namespace pipdelve {

/// Universal VTT: a picture with its walls, doors and lights. docs/import-export.md says what importers need.

/// Adds the scene to a publication whose picture of the level has been laid out.
void addScene(Publication& publication, const LevelView& shown, const std::vector<Light>& lights);
void writeVtt(const Publication& publication, QIODevice& file, const Progress& progress);

} // namespace pipdelve
