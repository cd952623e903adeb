#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// Whether a hex that is not yet known will be.
using Reach = std::function<bool(Axial)>;

/// A wilderness level while it is written about. `finish()` keeps what has been drawn from its tables.
class Chronicler {
public:
    /// `home` is where the danger is least: the level's oldest hex, if none is given.
    Chronicler(Map& draft, Id levelId, Brief party, Reach willBeKnown = {}, std::optional<Axial> home = {});

    Map& map;
    const Id level;
    const HexGrid grid;
    Discards discards;
    QStringList news; ///< sentences for the log

    /// Chance that belongs to one hex and one question, so that it does not depend on the order of rolling.
    Stream streamAt(Axial at, const QString& question) const;
    /// The party is reckoned a level higher for every three hexes from home.
    Brief briefAt(Axial at) const;
    Axial home() const { return m_home; }
    bool willBeKnown(Axial at) const;
    /// Whether the party has been shown it.
    bool isSeen(Axial at) const;
    /// The kind of land, and `river`, `coast` and `lake` if it has those. None for a hex that is not known.
    QStringList tagsOf(Axial at) const;

    struct Drawn {
        Lore lore;
        bool again = false; ///< the table has run out, so its name is taken
    };
    std::optional<Drawn> draw(const QString& table, Random& random, const Wish& wish = {});
    /// The entry's own name, or if that is taken, one for this kind of thing that has not been made before.
    QString nameFor(const Drawn& drawn, const QString& kind, Random& random);

    void finish();

private:
    Brief m_party;
    Reach m_willBeKnown;
    Axial m_home;
};

/// How well an entry suits a hex that has these tags. 0 if it needs a land or a water that is not there.
double suitability(const Lore& lore, const QStringList& tags);

} // namespace pipdelve
