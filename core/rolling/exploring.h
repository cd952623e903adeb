#pragma once

#include "core/rolling/rolling.h"

namespace pipdelve {

/// The party on the move, or the character who has the lead: what it sees is remembered, and what it walks
/// into or looks at is rolled.
class Exploring {
public:
    /// `fallback` rolls what no run has a claim to. Its pick holds for one roll, and goes before any claim.
    Exploring(Map& map, RollRequest fallback, EnteredDice& dice)
        : m_map(map), m_fallback(std::move(fallback)), m_dice(dice) {}

    /// From now on it is this character who moves, or with none the party.
    void lead(Id character);
    /// Remembers what the party sees now, after rolling whatever waited to be seen.
    void look();
    /// Sets the party down, with nothing seen on the way. Throws RequestError in rock.
    void place(const Position& position);
    /// Just inside the first entrance, or else in the oldest area or hex.
    void placeAtStart();
    /// Walks straight, opening doors that yield to a push and rolling an open exit that it comes to. False if
    /// something stopped it short.
    bool walkTo(Point target);
    /// Walks along a trail as far as walls allow, or to a single point by whatever way there is, but not
    /// past a new area that has creatures or words to read aloud. It is set down at the end if that is floor.
    void follow(Id level, const Polyline& trail);
    /// Walks up to an open exit and through it.
    void goThrough(Id exit);

private:
    std::optional<Position> where() const;
    void arrive(const Position& position);
    void travelTo(Id level, Point target);

    Map& m_map;
    RollRequest m_fallback;
    EnteredDice& m_dice;
};

} // namespace pipdelve
