#pragma once

#include "core/export/export.h"

class QIODevice;

namespace pipdelve {

/// With a named group for each layer, which Inkscape shows as layers.
void writeSvg(const Publication& publication, QIODevice& file);

} // namespace pipdelve
