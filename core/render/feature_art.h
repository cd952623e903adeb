#pragma once

#include "core/floorplan/floor.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

/// Anything but a picture. A patch is cut to `floor`, unless it lies wholly off it, and has no edge where
/// that is unwalled.
Drawing featureArt(const Form& form, const Floor& floor, const Style& style);
Drawing pictureArt(const Feature& feature, const QImage& image);

/// What to call it in a legend or a panel.
QString titleOf(const Form& form);

} // namespace pipdelve
