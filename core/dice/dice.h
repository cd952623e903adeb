#pragma once

#include "core/dice/random.h"

#include <deque>

namespace pipdelve {

/// A rule die as it fell.
struct Die {
    int sides = 6;
    int face = 1;
    bool dark = false;
    bool setAside = false; ///< rolled again, or the worse of two
    bool operator==(const Die&) const = default;
};

/// Faces of the GM's own dice, to be read before any is rolled.
using EnteredDice = std::deque<int>;

/// Reads "5,2,6" or "5 2 6". Throws RequestError.
EnteredDice parseEnteredDice(const QString& text);

/// The rule dice of one step.
class Dice {
public:
    Dice(Stream stream, EnteredDice& entered) : m_random(stream), m_entered(entered) {}

    /// Throws RequestError if the next entered face is not on this die.
    int roll(int sides);
    std::vector<Die>& fallen() { return m_fallen; }

private:
    Random m_random;
    EnteredDice& m_entered;
    std::vector<Die> m_fallen;
};

} // namespace pipdelve
