#pragma once

#include "core/adventure/author.h"

/// Giving the plot, the past and the prize their places on the map.
namespace pipdelve {

bool isOfAnotherPlot(const Adventure& story, const QStringList& tags);
/// Takes out the rooms and doings of a plot that has been replaced.
void followPlot(Author& author);

/// In the vault, or else with the boss.
void placePrize(Author& author);
/// Finds a room, on the way to the boss, where a part of the plot can be spoilt.
void chooseWorkings(Author& author);
/// The plot is met from shallow to deep, and the past wherever there is room.
void placeStory(Author& author);

} // namespace pipdelve
