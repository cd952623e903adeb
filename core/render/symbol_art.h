#pragma once

#include "core/render/drawing.h"

namespace pipdelve {

struct Palette {
    QRgb ink = 0;
    QRgb shade = 0;
    QRgb paper = 0;
    bool coloured = false;
};

/// One of the program's own SVG files, such as "symbols/well", as marks about the origin at a hundred SVG
/// units to 1, with lines `weight` times as heavy. Black, grey and white take the palette's colours. Real
/// colours and whatever is see-through show only in a coloured palette.
Drawing artOf(const QString& name, const Palette& palette, double weight = 1, bool innerLines = true);
/// What its opaque fills cover.
const Region& silhouetteOf(const QString& name);

} // namespace pipdelve
