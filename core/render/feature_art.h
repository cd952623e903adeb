#pragma once

#include "core/map/feature.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

/// What a feature lies on.
struct Bed {
    Region ground; ///< terrain is cut to this, and light falls on it; empty if it lies on no floor
    Region water;
    Look look = Look::Dressed;
    Stream grain;    ///< picks a symbol's form, and sways a line
    QString caption; ///< a ledge's height, or which way stairs go
    bool wooden = false;
    bool inBuilding = false;
};

/// A feature's ink lies within this of its bounds, in squares. Firelight reaches furthest.
inline constexpr double featureReach = 5;

/// Anything but a picture.
Drawing featureArt(const Form& form, const Bed& bed, const Style& style);
Drawing pictureArt(const Feature& feature, const QImage& image);

/// What to call it in a legend or a panel.
QString titleOf(const Form& form);

} // namespace pipdelve
