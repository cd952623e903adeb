#pragma once

#include "core/map/map.h"

#include <functional>

namespace pipdelve {

/// What shapes a space's own floor.
struct Body {
    Shape shape;
    Look look = Look::Rough;
    Stream grain;
    DrawnBack drawnBack{};

    Region outline() const { return outlineOf(shape, look); }
    const Passage* passage() const { return std::get_if<Passage>(&shape); }
    bool isRough() const { return look == Look::Rough; }
    bool operator==(const Body&) const = default;
};

/// A link, as seen from one of its spaces.
struct Joint {
    Id link = Id::None;
    End end = End::Wall;
    Side far;
    Portal leaving;
    std::optional<Door> door; ///< a way between a secret space and another has a secret one
    bool first = false;       ///< this is the link's side `a`
    bool overlap = false;
    bool digsThroat = false;    ///< it has no door, and the floor between the two is this side's
    bool farPartlySeen = false; ///< in a view
    std::optional<Body> other;  ///< only if that shapes this floor too
    bool operator==(const Joint&) const = default;
};

/// All that a space's floors are derived from, and nothing else of the map. Equal footings give equal floors.
struct Footing {
    Id space = Id::None;
    Id level = Id::None;
    Body body;
    Region seen;
    std::vector<Joint> joints;
    std::vector<Exit> exits; ///< without what waits to be rolled there
    std::vector<Id> toAir;   ///< those of them that open on a yard or the outdoors
    bool yard = false;
    bool outdoors = false; ///< its level is not in rock
    bool operator==(const Footing&) const = default;
};

/// Says which links and exits are to be taken for solid wall.
using WalledUp = std::function<bool(Id way)>;

Footing footingOf(const Map& map, Id space, const WalledUp& walledUp = {});

/// A passage stops short of a link that is walled up, or it would bulge through the wall. Adds that to
/// what the link's `side` is drawn back by.
void stopShort(DrawnBack& drawnBack, const Map& map, const Link& link, const Side& side);

} // namespace pipdelve
