#pragma once

#include "core/map/places.h"
#include "core/realm/chronicler.h"

/// Places, and what is written of them.
namespace pipdelve {

/// Where a place of this kind stands in a hex: off its rivers, and a settlement by its water.
Point standingPlaceIn(const Map& map, Id level, Axial at, SiteKind kind);

/// A new place with its words. In a hex that is not yet known it is hidden, and would suit any land. None if
/// the tables have nothing that suits.
std::optional<Id> foundSite(Chronicler& chronicler, Axial at, SiteKind kind);
/// Gives a place that has none its words, and a name unless it has one. False if the tables have nothing.
bool writeSite(Chronicler& chronicler, Id place);
/// Sets a place that was promised down in its hex, now that that is known.
void revealSite(Map& map, Id place);

/// A line as it now reads in the key of that place's hex.
QString wordsOf(const Map& map, const Feature& place, const SiteLine& line);
/// Brings the key of its hex up to date with its lines. Those that the GM has changed are left alone.
void retellSite(Map& map, Id place);
/// Takes its lines out of a key, as far as they still stand there.
void untellSite(const Landmark& site, Key& key);

/// Whether its key has anything that no site has written.
bool hasOwnWords(const Map& map, const Hex& hex);

/// "**Ruler.** …"
QString labelled(const QString& label, const QString& text);

} // namespace pipdelve
