#pragma once

#include "core/edit/picking.h"
#include "core/rolling/branches.h"
#include "core/rolling/rolling.h"

/// Rolling again, at any later time. Each function throws RequestError if it cannot be done.
namespace pipdelve {

/// The step that `request` took on `before`, taken again until it comes out otherwise than in `last`.
/// Raises the request's attempt. The GM's own dice are taken as they fall.
Map rerollStep(const Map& before, const Map& last, RollRequest& request, const EnteredDice& dice = {});

enum class Reroll { Shape, Contents, Branch };

/// What that reroll would cost the GM: spaces that are locked, or hold what the GM wrote, drew or changed.
std::vector<Id> atStake(const Map& map, Id area, Reroll what);
/// The same for taking back a whole run.
std::vector<Id> atStakeInRun(const Map& map, Id run);

/// Its terrain. Its notes, its places and the rivers stay.
void rerollHex(Map& map, Id hex, const EnteredDice& dice = {});
void rerollShape(Map& map, Id area, const EnteredDice& dice = {});
void rerollContents(Map& map, Id area);

} // namespace pipdelve
