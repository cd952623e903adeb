#pragma once

#include "core/render/drawing.h"

namespace pipdelve {

struct Palette {
    QRgb ink = 0;
    QRgb shade = 0;
    QRgb paper = 0;
};

/// One of the program's own SVG files, such as "symbols/well", as marks about the origin at a hundred SVG
/// units to 1. Black, grey and white take the palette's colours, and lines are `weight` times as heavy.
Drawing artOf(const QString& name, const Palette& palette, double weight = 1);

} // namespace pipdelve
