#pragma once

#include "core/map/feature.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

/// The floors that a patch lies on. It is cut to their ground, unless it lies wholly off that.
struct Bed {
    Region ground;
    Region unwalled; ///< where the patch has no edge
};

/// Anything but a picture.
Drawing featureArt(const Form& form, const Bed& bed, const Style& style);
Drawing pictureArt(const Feature& feature, const QImage& image);

/// What to call it in a legend or a panel.
QString titleOf(const Form& form);

} // namespace pipdelve
