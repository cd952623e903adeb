#pragma once

#include "core/rolling/placement.h"
#include "core/rolling/survey.h"

/// A chamber takes the shape of the rock that is left for it.
namespace pipdelve::cave {

/// What is left of `wanted` with a wall of rock round every other floor and round the lead, flaring out from
/// the way in. None unless that is nearly all of it, and still as large across.
std::optional<Ring> nestled(const Ring& wanted, const Survey& survey, const Polyline& lead,
                            const Portal& wayIn, Id parent);

/// The places in its wall from which a tunnel could lead straight off.
std::vector<Portal> waysOnFrom(const Ring& floor, const Portal& wayIn, double width);

} // namespace pipdelve::cave
