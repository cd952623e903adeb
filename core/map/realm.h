#pragma once

#include "core/map/hex.h"

/// What makes a wilderness a country: its coast, its regions and its sites, as values.
namespace pipdelve {

enum class Shore { North, East, South, West, Island };
constexpr auto spellings(Shore) {
    return std::array{"north", "east", "south", "west", "island"};
}

/// Says of any hex, rolled or not, whether it is sea.
struct Coast {
    Shore shore = Shore::West;
    Point centre;
    Point reach; ///< of the land from there, across and down, before bays and capes
    Stream stream;
    bool operator==(const Coast&) const = default;
};

enum class LandKind { Plain, Hills, Mountains, Forest, Marsh, Desert, Snow, Farmland, Lake, Sea };
constexpr auto spellings(LandKind) {
    return std::array{"plain",  "hills", "mountains", "forest", "marsh",
                      "desert", "snow",  "farmland",  "lake",   "sea"};
}

/// Like hexes side by side, under one name. The GM knows it as a region, and writes it as a section.
struct Tract {
    Id id = Id::None;
    Id level = Id::None;
    LandKind kind = LandKind::Plain;
    QString name;
    Axial heart;       ///< its name is lettered near this hex of it
    QStringList lines; ///< the first numbered list is its encounters, and the second its finds
    QString residents; ///< the kind that is commonest there
    std::vector<Presence> creatures;

    /// For the players.
    Tract withoutWords() const { return {id, level, kind, name, heart}; }
    bool operator==(const Tract&) const = default;
};

/// One paragraph that a site has written in its hex's key. `{name}` is the site, and `{there}` what it is
/// about.
struct SiteLine {
    enum class Kind { Seen, Note, Want, Rumour };
    Kind kind = Kind::Note;
    QString text;
    Id about = Id::None;
    QString told; ///< as last written, so that the GM's words can be told from it
    bool operator==(const SiteLine&) const = default;
};
constexpr auto spellings(SiteLine::Kind) {
    return std::array{"seen", "note", "want", "rumour"};
}

/// What the GM knows of the place with this id. One that a rumour has promised may wait for its hex.
struct Landmark {
    Id id = Id::None;
    std::vector<SiteLine> lines;
    QStringList hearsay;              ///< true things that are yet to be said of it elsewhere
    std::optional<Adventure> premise; ///< of a ruin or a lair: what opening it rolls
    QStringList wanted;               ///< what others want out of it, as it is found inside
    int fame = 0;                     ///< the number of settlements that speak of it
    bool operator==(const Landmark&) const = default;
};

} // namespace pipdelve
