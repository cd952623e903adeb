#pragma once

#include "core/adventure/calling.h"
#include "core/adventure/lore.h"

namespace pipdelve {

/// What is asked of a draw.
struct Wish {
    /// How much likelier an entry is than its weight says. One with 0 is passed over.
    std::function<double(const Lore&)> liking;
    /// Tried on a few of those, in turn, until it takes one.
    std::function<bool(const Lore&)> take;
    /// If all that would do have been used on this map, one of them comes again.
    bool needed = false;
};

Wish needed(Wish wish = {});
Wish tagged(const QString& tag);

/// From among the rows that are not in `discards`, or `again` from among those that are.
std::optional<Lore> drawLore(const Tables& own, const QString& table, const Wish& wish, bool again,
                             Discards& discards, Random& random);

/// A level's adventure while it is worked on. `finish()` writes it to the map, and its areas' keys from it.
class Author {
public:
    /// The level need have no adventure yet.
    Author(Map& draft, Id levelId, Stream stream, Callings callings = {});

    Map& map;
    const Id level;
    Adventure story;
    std::vector<Thread> threads;
    Random random;

    /// From the first of the tables that has something, with its dice rolled. Nothing is drawn twice on one
    /// map, unless it is needed.
    std::optional<Lore> draw(const QStringList& tables, const Wish& wish = {});
    /// The site's table, and then the general one.
    QStringList ofSite(const QString& topic) const;
    /// The faction's table, and then the general one, which is all that strays have.
    QStringList ofFaction(std::optional<int> faction, const QString& topic) const;

    /// Whether its procedure has had its say.
    bool hasBeenCalled(Id area) const;
    Calling callingOf(Id area) const;
    /// The level's areas that the adventure has filled, by number.
    std::vector<Id> filledAreas() const;
    /// Null for an area that is gone, or that the adventure has not filled.
    const Contents* contentsOf(Id area) const;
    void change(Id area, const std::function<void(Contents&)>& edit);
    /// Takes the adventure's words out of an area, and leaves it ready for new ones.
    void vacate(Id area);
    /// Locked by the GM, or seen by the party.
    bool isSealed(Id area) const;
    /// Whether its room and its creatures may be taken away: it is not sealed, and has none of the GM's
    /// words.
    bool isFree(Id area) const;

    /// Has every area's key written again, as after a change of the premise.
    void retellAll();
    void finish();

private:
    std::optional<Lore> drawFrom(const QString& table, const Wish& wish, bool again);

    Callings m_callings;
    std::set<Id> m_changed;
    std::set<Id> m_filled; ///< by this author, so the GM cannot have built on what they hold
};

} // namespace pipdelve
