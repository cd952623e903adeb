#pragma once

#include "core/base/names.h"
#include "core/procedures/drop/throw.h"

/// The procedure itself, which knows nothing of the map. Rooms are counted in the order of their first dice.
namespace pipdelve::drop {

struct Bubble {
    std::vector<int> dice;
    int sum = 0;
};

std::vector<Bubble> bubblesOf(const Throw& dice, Point sheet);

struct Tunnel {
    int from = 0;
    int to = 0;
    bool secret = false;
    bool door = false; ///< too short to draw
};

/// What one step of the walk did.
struct Stride {
    int room = 0;
    bool entrance = false;
    std::vector<int> linkedTo;   ///< the nearest first
    std::vector<Tunnel> tunnels; ///< those that are new
    bool ended = false;
};

/// Stage 3. It is replayed from the GM's picks, so nothing else of it need be stored.
class Walk {
public:
    Walk(Throw dice, Point sheet);

    bool finished() const;
    /// The rooms that the GM may choose between for the next step. Fewer than two is no choice.
    const std::vector<int>& choices() const { return m_choices; }
    /// Processes the next room: `pick` if that is one of the choices, else as the rules say.
    Stride next(int pick = -1);

    const std::vector<Bubble>& rooms() const { return m_rooms; }
    const std::vector<int>& entrances() const { return m_entrances; }
    const std::vector<Tunnel>& tunnels() const { return m_tunnels; }

    /// The closing questions.
    struct Habits {
        int restingRoom = 0;
        std::vector<int> wayOut; ///< from the resting room to an entrance
        int refuge = 0;
    };
    Habits habits() const;

private:
    double distance(int a, int b) const;
    std::vector<int> byDistanceFrom(int room) const;
    std::optional<int> lowestWhere(const std::vector<bool>& unless) const;
    void link(Stride& stride, int to, bool secret);

    Throw m_dice;
    std::vector<Bubble> m_rooms;
    std::vector<bool> m_touched;
    std::vector<bool> m_processed;
    std::vector<Tunnel> m_tunnels;
    std::vector<int> m_entrances;
    std::vector<int> m_choices;
    int m_cameFrom = -1;
};

enum class Content { Monster, Trap, Treasure, Omen };
constexpr auto spellings(Content) {
    return std::array{"monster", "trap", "treasure", "omen"};
}

/// `four` is the option of that name.
std::vector<Content> contentsOf(int face, const QString& four);

enum class Font { Animals, Bandits, Undead, Elementals };
constexpr auto spellings(Font) {
    return std::array{"animals", "bandits", "undead", "elementals"};
}

std::vector<Font> fontsOf(int sum);
/// In lower case.
QString titleOf(Font font);

} // namespace pipdelve::drop
