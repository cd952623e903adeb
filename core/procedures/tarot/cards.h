#pragma once

#include "core/base/names.h"

namespace pipdelve::tarot {

enum class Suit { Wands, Swords, Cups, Coins, Major };
constexpr auto spellings(Suit) {
    return std::array{"wands", "swords", "cups", "coins", "major"};
}

inline constexpr int ace = 1;
inline constexpr int page = 11;
inline constexpr int knight = 12;
inline constexpr int queen = 13;
inline constexpr int king = 14;
inline constexpr int majorArcana = 22;

struct Card {
    Suit suit = Suit::Wands;
    int rank = ace; ///< of the major arcana, 0 to 21
    bool upright = true;

    /// Cups and the major arcana hold nobody, whatever their rank.
    bool quiet() const { return suit == Suit::Cups || suit == Suit::Major; }
    bool exists() const {
        return suit == Suit::Major ? rank >= 0 && rank < majorArcana : rank >= ace && rank <= king;
    }
    bool is(int wanted) const { return !quiet() && rank == wanted; }
    bool operator==(const Card&) const = default;
};

/// "3W", "QSr", "10P", "M16r".
QString codeOf(const Card& card);
std::optional<Card> cardCoded(const QString& code);
/// "ace", "2", "queen": as in the names of the tables.
QString rankName(const Card& card);
/// "Queen of Swords"; in a deck of playing cards, "Queen of Spades".
QString titleOf(const Card& card, bool playing);
/// Its title, which way up it lies, and what its suit and rank say about its room.
QString readingOf(const Card& card, bool playing);

} // namespace pipdelve::tarot
