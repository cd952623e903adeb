#pragma once

#include "core/map/map.h"
#include "core/map/markup.h"

/// All that is printed in words, in its order and with its formatting, but not yet on any page.
namespace pipdelve {

/// The need of what is never left out, such as all that the GM wrote.
inline constexpr double essential = 1;

/// A paragraph, and what it is for.
struct Stanza {
    enum class Purpose {
        Seen, ///< to read aloud
        Note,
        Creatures,
        Trap,
        Treasure,
        Margin ///< size, exits, tags and cross-references
    };
    Purpose purpose = Purpose::Note;
    Paragraph paragraph;
    /// Where room is short, the least needed goes first. Those of equal need, in any article, go together.
    double need = essential;
    bool runsOn = false; ///< it is more of the paragraph before
};

/// An entry of the key, a section, or a creature's numbers.
struct Article {
    QString anchor;      ///< what links to it name
    Id place = Id::None; ///< of an entry
    QString mark;        ///< likewise: its number
    QString title;
    std::vector<Stanza> stanzas;
    bool climax = false; ///< the boss is here

    /// Whether it has more than its margin.
    bool saysSomething() const;
    /// Only what is needed so much, with what runs on joined up.
    Article abridged(double leastNeed = 0) const;
};
using Articles = std::vector<Article>;

/// Of a level, or of the whole file for `Id::None`. Those with no words are left out.
Articles sectionsOf(const Map& map, Id level, bool afterKey);
Article entryOf(const Map& map, Id place);
/// Of a wilderness, only the hexes that hold something.
Articles entriesOf(const Map& map, Id level);
/// The numbers and the tactics of each creature on these levels, once, by name.
Articles creatureArticles(const Map& map, const std::vector<Id>& levels);
/// "An adventure for 4 characters of level 3". Empty for a level that is none.
QString billingOf(const Map& map, Id level);

QString anchorOfCreature(const QString& name);
/// Where a phrase leads, if anywhere.
QString anchorOf(const Phrase& phrase);

} // namespace pipdelve
