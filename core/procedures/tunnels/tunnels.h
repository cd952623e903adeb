#pragma once

#include "core/rolling/generator.h"

/// Last-minute d6 tunnels: three dice for each section.
namespace pipdelve::tunnels {

const Generator& generator();

} // namespace pipdelve::tunnels
