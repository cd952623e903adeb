#pragma once

#include "core/manuscript/props.h"
#include "core/pages/surround.h"

/// Things to cut out, each drawn in millimetres from its own top left, in black on white.
namespace pipdelve {

/// None is larger than `room`, so a long one comes in several pieces.
std::vector<Plate> propPlates(const Prop& prop, const Kit& kit, Point room);

/// What lies near the way in, in a rough hand, on a torn scrap. `view` must have no secrets. None if it has
/// too little to be worth it.
std::optional<Plate> tornMapOf(const Map& view, Id level, Point room);

enum class Counters { Flat, Standing, None };
constexpr auto spellings(Counters) {
    return std::array{"flat", "standing", "none"};
}

/// One counter, with `mark` on it. Throws RequestError if it cannot be had within `room`.
Plate counterOf(const Muster& muster, const QString& mark, Counters kind, Millimetres square, Point room);

} // namespace pipdelve
