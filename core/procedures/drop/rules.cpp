#include "core/procedures/drop/rules.h"

#include "core/base/text.h"
#include <numeric>

namespace pipdelve::drop {
namespace {

constexpr double shareRoomUnder = 23;
constexpr double doorUnder = 25;

} // namespace

std::vector<Bubble> bubblesOf(const Throw& dice, Point sheet) {
    std::vector<Bubble> rooms;
    std::vector<bool> taken(dice.size());
    for (std::size_t first = 0; first < dice.size(); ++first) {
        if (taken[first] || !onSheet(dice[first], sheet))
            continue;
        Bubble room{{static_cast<int>(first)}};
        for (std::size_t i = 0; i < room.dice.size(); ++i)
            for (std::size_t other = first + 1; other < dice.size(); ++other)
                if (!taken[other] && onSheet(dice[other], sheet) &&
                    distance(dice[room.dice[i]].at, dice[other].at) < shareRoomUnder) {
                    taken[other] = true;
                    room.dice.push_back(static_cast<int>(other));
                }
        std::ranges::sort(room.dice);
        for (const int die : room.dice)
            room.sum += dice[die].face;
        rooms.push_back(room);
    }
    return rooms;
}

Walk::Walk(Throw dice, Point sheet)
    : m_dice(std::move(dice)), m_rooms(bubblesOf(m_dice, sheet)), m_touched(m_rooms.size()),
      m_processed(m_rooms.size()) {}

bool Walk::finished() const {
    return std::ranges::count(m_processed, false) == 0;
}

double Walk::distance(int a, int b) const {
    double least = std::numeric_limits<double>::max();
    for (const int mine : m_rooms[a].dice)
        for (const int theirs : m_rooms[b].dice)
            least = std::min(least, pipdelve::distance(m_dice[mine].at, m_dice[theirs].at));
    return least;
}

std::vector<int> Walk::byDistanceFrom(int room) const {
    std::vector<int> others(m_rooms.size());
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, room);
    std::ranges::stable_sort(others, {}, [&](int other) { return distance(room, other); });
    return others;
}

std::optional<int> Walk::lowestWhere(const std::vector<bool>& unless) const {
    std::optional<int> lowest;
    for (int room = 0; room < std::ssize(m_rooms); ++room)
        if (!unless[room] && (!lowest || m_rooms[room].sum < m_rooms[*lowest].sum))
            lowest = room;
    return lowest;
}

void Walk::link(Stride& stride, int to, bool secret) {
    m_touched[to] = true;
    const auto same = [&](const Tunnel& old) {
        return std::minmax(old.from, old.to) == std::minmax(stride.room, to);
    };
    if (std::ranges::any_of(m_tunnels, same))
        return;
    m_tunnels.push_back({stride.room, to, secret, distance(stride.room, to) < doorUnder});
    stride.tunnels.push_back(m_tunnels.back());
}

Stride Walk::next(int pick) {
    Stride stride;
    if (!m_choices.empty()) {
        stride.room = std::ranges::count(m_choices, pick) > 0 ? pick : m_choices.front();
    } else {
        const std::optional<int> untouched = lowestWhere(m_touched);
        stride.room = untouched ? *untouched : lowestWhere(m_processed).value_or(0);
        stride.entrance = untouched.has_value();
        if (stride.entrance)
            m_entrances.push_back(stride.room);
        m_cameFrom = -1;
    }
    const int room = stride.room;
    m_touched[room] = true;
    m_processed[room] = true;

    std::vector<int> others = byDistanceFrom(room);
    stride.linkedTo = others;
    std::erase(stride.linkedTo, m_cameFrom);
    stride.linkedTo.resize(std::min<std::size_t>(stride.linkedTo.size(), m_rooms[room].sum % 2 == 0 ? 1 : 2));
    for (const int to : stride.linkedTo)
        link(stride, to, false);

    const bool doubledBack = std::ranges::any_of(stride.linkedTo, [&](int to) { return m_processed[to]; });
    if (doubledBack)
        if (const auto untouched = std::ranges::find_if(others, [&](int other) { return !m_touched[other]; });
            untouched != others.end())
            link(stride, *untouched, true);
    m_choices = doubledBack ? std::vector<int>() : stride.linkedTo;
    m_cameFrom = room;
    stride.ended = m_choices.empty();
    return stride;
}

Walk::Habits Walk::habits() const {
    std::vector<int> links(m_rooms.size(), -1);
    std::vector<int> towardsSurface(m_rooms.size(), -1);
    std::vector<int> queue = m_entrances;
    for (const int room : queue)
        links[room] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i)
        for (const Tunnel& tunnel : m_tunnels)
            if (const int other = tunnel.from + tunnel.to - queue[i];
                (tunnel.from == queue[i] || tunnel.to == queue[i]) && links[other] < 0) {
                links[other] = links[queue[i]] + 1;
                towardsSurface[other] = queue[i];
                queue.push_back(other);
            }
    Habits habits;
    habits.refuge = habits.restingRoom = static_cast<int>(std::ranges::max_element(links) - links.begin());
    for (int room = habits.restingRoom; room >= 0; room = towardsSurface[room])
        habits.wayOut.push_back(room);
    for (const int room : byDistanceFrom(habits.restingRoom)) {
        const bool bolthole = std::ranges::any_of(m_tunnels, [&](const Tunnel& tunnel) {
            return tunnel.secret && (tunnel.from == room || tunnel.to == room);
        });
        if (!bolthole && (std::ranges::count(m_entrances, room) == 0 || room == habits.wayOut.back()))
            continue;
        habits.refuge = room;
        break;
    }
    return habits;
}

std::vector<Content> contentsOf(int face, const QString& four) {
    if (face <= 2)
        return {Content::Monster};
    if (face >= 7)
        return {Content::Omen};
    if (face == 4 && four == "both")
        return {Content::Trap, Content::Treasure};
    return {face == 3 || (face == 4 && four == "trap") ? Content::Trap : Content::Treasure};
}

std::vector<Font> fontsOf(int sum) {
    std::vector<Font> fonts;
    if (sum % 2 == 0)
        fonts.push_back(Font::Animals);
    if (sum % 3 == 0)
        fonts.push_back(Font::Bandits);
    if (sum % 5 == 0)
        fonts.push_back(Font::Undead);
    if (fonts.empty())
        fonts.push_back(Font::Elementals);
    return fonts;
}

QString titleOf(Font font) {
    return QStringList{Text::tr("animals"), Text::tr("bandits"), Text::tr("undead"),
                       Text::tr("elementals")}[static_cast<int>(font)];
}

} // namespace pipdelve::drop
