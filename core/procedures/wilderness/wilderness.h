#pragma once

#include "core/rolling/generator.h"

/// Hex wilderness, rolled as the party travels. A step's choice may name the hex (`q`, `r`), and the id of
/// the hex just left (`from`).
namespace pipdelve::wilderness {

const Generator& generator();

} // namespace pipdelve::wilderness
