#pragma once

#include "core/map/map.h"

/// The sections that are printed with a key. Those of the whole file go by the level `Id::None`.
namespace pipdelve {

/// In their order. An adventure's story and rumours are among them, with no lines: its premise has those.
std::vector<Aside> asidesOf(const Map& map, Id level);
/// Whether it is a prop whose title refers to this area.
bool isFoundIn(const Aside& aside, Id area);
bool isOfPremise(const Aside& aside);
/// The region that it stands for, if any. A wilderness has one for each that has words, just before its key.
Id tractOf(const Aside& aside);

/// `edit` gets what `asidesOf()` gives. Throws RequestError past a limit.
void changeAsides(Map& map, Id level, const std::function<void(std::vector<Aside>&)>& edit);
/// One place earlier or later in print. The key counts as a place. Returns its new index.
std::size_t shiftAside(Map& map, Id level, std::size_t index, bool later);

/// In the place of the one that has its topic, or else last. With no lines, it only takes that one away.
void putAside(Map& map, Id level, Aside aside);

QString titleOf(PropKind kind);

} // namespace pipdelve
