#pragma once

#include "core/map/map.h"

#include <QImage>

namespace pipdelve {

/// A level fitted into a small picture, with no text.
QImage thumbnailOf(const Map& map, Id level, QSize size);

} // namespace pipdelve
