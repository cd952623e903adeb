#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// What an adventure would write in an area's key, and where each part of that comes from.
struct Telling {
    struct Part {
        QString text;
        std::optional<Remark::Kind> kind; ///< none for what is said of a leader
    };
    Key key;
    std::vector<Part> parts;
    std::map<QString, QString> mentions; ///< the words for each creature, by its name
};
Telling tellingOf(const Map& map, const Adventure& story, Id area);

/// Writes an area's key from its contents. See `exchangeKey()` for what becomes of the GM's words.
void retell(Map& map, const Adventure& story, Id area);
/// Takes the adventure's words and creatures out of a key, in the same way.
void untell(Space& area);

/// The faction whose leader is here.
std::optional<int> leaderIn(const Adventure& story, Id area);

/// What `info --json` says that an area holds.
std::set<Holding> holdingsOf(const Map& map, const Space& area);

} // namespace pipdelve
