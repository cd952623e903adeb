#pragma once

#include "core/floorplan/plan.h"

#include <QStringList>

/// What follows every edit, whatever made it.
namespace pipdelve {

/// Mends each breach of the floor plan that `before` did not have, in the least harmful way that works.
/// Throws RequestError if none does. An edit of hundreds of spaces at once is left to Check.
void keepSound(const Map& before, Map& map, const std::shared_ptr<FloorPlan::Memory>& memory);

/// Tells of the doors, walls and ways that have gone although the spaces that had them are still there.
QStringList lossesOf(const Map& before, const Map& map);

/// Marks all that a hand edit changed as the GM's work.
void markHandiwork(const Map& before, Map& map);

} // namespace pipdelve
