#pragma once

#include "core/tables/table.h"

#include <optional>

namespace pipdelve {

/// A card whose last part may be words that say how it is to be treated.
struct DeckCard {
    explicit DeckCard(QStringList parts);

    bool is(const QString& tag) const { return tags.contains(tag); }

    QString text;
    QStringList tags;
};

/// An encounter card, a modifier card, and a treasure card where the encounter calls for one.
struct Encounter {
    explicit Encounter(Dealer& dealer);

    bool hasCreatures() const;
    /// The encounter and its modifier, leaving out a card that is nothing.
    QString text() const;

    DeckCard encounter;
    DeckCard modifier;
    std::optional<DeckCard> treasure;
};

} // namespace pipdelve
