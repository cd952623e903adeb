#pragma once

#include "core/realm/chronicler.h"

namespace pipdelve {

/// Gives a settlement two people who want something, and rumours. Each points to a place nearby. Where too
/// few are unseen, new ones are promised in land that is not yet known.
void giveLeads(Chronicler& chronicler, Id settlement);

} // namespace pipdelve
