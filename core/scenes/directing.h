#pragma once

#include "core/scenes/scene.h"
#include "core/scenes/stage.h"

namespace pipdelve {

struct Staging {
    std::vector<Stage::Made> made;
    int missing = 0; ///< of the things that the scene must have
};

/// Sets a scene out, part by part, with less for show if that crowds out what it must have. With `relief`, a
/// floor that would be flat gets some.
Staging direct(const Stage& bare, const Scene& scene, bool relief);

} // namespace pipdelve
