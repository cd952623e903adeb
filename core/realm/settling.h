#pragma once

#include "core/map/symbols.h"
#include "core/realm/chronicler.h"

/// Making a realm of a wilderness, a hex at a time or all at once.
namespace pipdelve {

/// Follows the rolling of a hex: its region, its river's name, and perhaps a site. Returns sentences for the
/// log.
QStringList settleHex(Map& map, Id hex, const Brief& party, const Reach& willBeKnown);

/// The same for a whole level, however it was made. It fills only hexes that have nothing in their keys, and
/// are neither locked nor seen. Returns the number of places and regions that it has written.
int stockRealm(Map& map, Id level, const Brief& party);

/// A place of this kind in a known hex that has none, with all that goes with it. Throws RequestError.
Id addSite(Map& map, Id hex, SiteKind kind, const Brief& party);

} // namespace pipdelve
