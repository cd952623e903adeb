#pragma once

#include "core/map/map.h"

#include <set>

/// What leads where.
namespace pipdelve {

enum class Secrets { Found, Hidden };

/// The link or the exit at one end of a passage.
std::optional<Link> linkAt(const Map& map, const Side& end);
std::optional<Exit> exitAt(const Map& map, const Side& end);
bool areLinked(const Map& map, Id a, Id b);

/// Oldest first. `run` narrows them to one run's.
std::vector<Exit> openExits(const Map& map, Id level, Id run = Id::None);

/// The spaces that are open to the outside, on any level.
std::vector<Id> entrances(const Map& map, Secrets secrets = Secrets::Found);

/// Every space that can be reached from `starts`, by stairs too, with the number of areas entered on the
/// way, nearest first.
std::vector<std::pair<Id, int>> walk(const Map& map, const std::vector<Id>& starts, Secrets secrets);
std::set<Id> reachedFrom(const Map& map, const std::vector<Id>& starts, Secrets secrets);

enum class Via { Tunnel, Door, Opening, Stairs };
constexpr auto spellings(Via) {
    return std::array{"tunnel", "door", "opening", "stairs"};
}

/// A way from one area to the next, through any unnumbered passages between them.
struct Connection {
    Id from = Id::None;
    Id to = Id::None;
    Via via = Via::Tunnel;
    bool secret = false;
    std::optional<Door> door; ///< the first one on the way
    Portal portal;            ///< where it leaves `from`
    bool loop = false;
};

std::vector<Connection> connectionsOf(const Map& map, Id area);

/// The area itself, or the nearest area to an unnumbered passage. None if it reaches no area.
Id areaFor(const Map& map, Id space);

/// The nearest area that one comes to from this side of a way, without passing back through it.
Id areaBehind(const Map& map, Id space, Id way);
/// Those on each side of a link, or on the one side of an exit.
std::vector<Id> areasBeside(const Map& map, Id way);

/// A door, with the link or the exit that holds it.
struct Doorpost {
    Id way = Id::None;
    Door door;
    Compass side = Compass::North; ///< that it faces, from its first space
};

/// Those of an area, and of the unnumbered passages that lead from it.
std::vector<Doorpost> doorsFrom(const Map& map, Id area);
std::vector<Doorpost> doorsOn(const Map& map, Id level);

/// Adds the unnumbered passages that join two of the chosen areas.
std::set<Id> withPassagesBetween(const Map& map, const std::set<Id>& chosen);

/// The level's areas in the order of their numbers.
std::vector<const Space*> areasByNumber(const Map& map, Id level);

} // namespace pipdelve
