#pragma once

#include "core/dice/random.h"

#include <deque>
#include <functional>
#include <optional>

namespace pipdelve {

/// A rule die as it fell.
struct Die {
    int sides = 6;
    int face = 1;
    bool dark = false;
    bool setAside = false; ///< rolled again, or the worse of two
    bool operator==(const Die&) const = default;
};

/// A die that the rules call for.
struct DieWanted {
    int sides = 6;
    QString purpose;         ///< "the door", "the second third of the tunnel"
    bool again = false;      ///< the rules have set the GM's last die aside
    std::vector<Die> fallen; ///< so far in this step
};

/// Faces of the GM's own dice, to be read before any is rolled.
struct EnteredDice : std::deque<int> {
    using deque::deque;

    /// Gets a face from the GM, or none to have the die rolled. It may throw to call the roll off. It is
    /// asked when the rules would roll an entered die again, and for every die if the dice `wait`.
    std::function<std::optional<int>(const DieWanted&)> ask;
    bool wait = false;
};

/// Reads "5,2,6" or "5 2 6". Throws RequestError.
EnteredDice parseEnteredDice(const QString& text);

/// The rule dice of one step.
class Dice {
public:
    Dice(Stream stream, EnteredDice& entered) : m_random(stream), m_entered(entered) {}

    /// Throws RequestError if the next entered face is not on this die.
    int roll(int sides, const QString& purpose);
    /// Whether the last die was the GM's, and the next would not be.
    bool wouldOverrule() const { return m_lastWasEntered && m_entered.empty() && !waits(); }
    bool hasEntered() const { return !m_entered.empty(); }
    bool waits() const { return m_entered.wait && m_entered.ask && m_entered.empty(); }
    std::vector<Die>& fallen() { return m_fallen; }

private:
    Random m_random;
    EnteredDice& m_entered;
    std::vector<Die> m_fallen;
    bool m_lastWasEntered = false;
};

} // namespace pipdelve
