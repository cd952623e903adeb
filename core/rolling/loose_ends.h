#pragma once

#include "core/map/map.h"

/// Closing exits so that nothing is left leading nowhere.
namespace pipdelve {

/// Whether it is as it was rolled: not drawn, locked or edited by the GM.
bool isAsRolled(const Space& space);

/// How many more areas a run makes before it closes its loose exits, if it does that.
std::optional<int> areasBeforeClosing(const Run& run);

/// Walls these exits up and tidies after them, but for any that can open into a floor just ahead.
void closeAndTidy(Map& map, const std::vector<Exit>& exits);

/// Takes away a passage that only led to this exit, which is already gone, or gives a tunnel that now just
/// stops a reason to. Pieces on the blocks are left to their procedure.
void tidyAfter(Map& map, const Exit& closed);

enum class Stopper { CaveIn, Statue };

/// Puts a fixture in the blind end of a way, which `end` spans and faces. Furniture gives way to it, but
/// nothing else does.
void stopUp(Map& map, Id space, const Portal& end, Stopper stopper);

/// Takes the rolled furniture off this ground. False, with nothing taken, if anything else stands on it.
bool clearGround(Map& map, Id space, const Region& ground);

} // namespace pipdelve
