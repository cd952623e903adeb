#include "core/procedures/tarot/spread.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/tarot/records.h"

#include <QRegularExpression>

#include <numeric>

namespace pipdelve::tarot {
namespace {

std::vector<Card> minorArcana(bool playing) {
    std::vector<Card> cards;
    for (const Suit suit : {Suit::Wands, Suit::Swords, Suit::Cups, Suit::Coins})
        for (int rank = ace; rank <= king; ++rank)
            if (!playing || rank != page)
                cards.push_back({suit, rank});
    return cards;
}

int majorsIn(const Options& options) {
    return options.at("deck") == "full" ? majorArcana : options.at("quiet").toInt();
}

void readDeal(Spread& spread, const Options& options) {
    static const QRegularExpression between("[\\s,;]+");
    const QStringList codes = options.at("spread").split(between, Qt::SkipEmptyParts);
    if (codes.size() != spread.size())
        throw RequestError(Text::tr("The spread has %1 places, but a grid of %2 × %3 has %4.")
                               .arg(codes.size())
                               .arg(spread.columns)
                               .arg(spread.rows)
                               .arg(spread.size()));
    if (codes.count("-") != 1)
        throw RequestError(
            Text::tr("A spread has exactly one - for the start, but this has %1.").arg(codes.count("-")));
    spread.start = static_cast<int>(codes.indexOf("-"));
    std::set<std::pair<Suit, int>> seen;
    for (const QString& code : codes) {
        const std::optional<Card> card = code == "-" ? Card() : cardCoded(code);
        if (!card)
            throw RequestError(
                Text::tr("“%1” in the spread is not a card. Write cards as 3W, QSr, 10P or M16.")
                    .arg(excerpt(code)));
        if (options.at("deck") == "playing" && (card->suit == Suit::Major || card->rank == page))
            throw RequestError(Text::tr("“%1” is not in a deck of playing cards.").arg(code));
        if (code != "-" && !seen.emplace(card->suit, card->rank).second)
            throw RequestError(Text::tr("The card %1 is in the spread twice.").arg(code));
        spread.cards.push_back(*card);
    }
}

class Groups {
public:
    explicit Groups(const Spread& spread) : m_lowest(spread.size()) {
        std::iota(m_lowest.begin(), m_lowest.end(), 0);
        for (const Edge& edge : spread.edges())
            if (spread.linked(edge))
                join(edge);
    }
    /// False if they were joined already.
    bool join(Edge edge) {
        const auto [kept, lost] = std::minmax({m_lowest[edge.first], m_lowest[edge.second]});
        std::ranges::replace(m_lowest, lost, kept);
        return kept != lost;
    }
    const std::vector<int>& lowest() const { return m_lowest; }

private:
    std::vector<int> m_lowest;
};

std::optional<int> nearestOfRank(const Spread& spread, int place, int rank) {
    std::optional<int> best;
    const auto far = [&](int other) {
        return spread.cards[other].suit == spread.cards[place].suit ? -1 : spread.distance(place, other);
    };
    for (int other = 0; other < spread.size(); ++other)
        if (other != spread.start && spread.cards[other].is(rank) && (!best || far(other) < far(*best)))
            best = other;
    return best;
}

} // namespace

Box Spread::seat(int place) const {
    const int row = place / columns;
    const Point low = corner + Point{1.0 * (place % columns), 1.0 * row} * pitch;
    return {low, low + Point{1, 1} * pitch};
}

std::vector<Edge> Spread::edges() const {
    std::vector<Edge> all;
    for (int place = 0; place < size(); ++place) {
        if (place % columns + 1 < columns)
            all.emplace_back(place, place + 1);
        if (place + columns < size())
            all.emplace_back(place, place + columns);
    }
    return all;
}

bool Spread::linked(Edge edge) const {
    return edge.first == start || edge.second == start ||
           cards[edge.first].upright == cards[edge.second].upright;
}

std::vector<int> Spread::groups() const {
    return Groups(*this).lowest();
}

bool Spread::allReached() const {
    Groups all(*this);
    for (const Edge& door : doors)
        all.join(door);
    return std::ranges::count(all.lowest(), 0) == size();
}

Spread spreadAskedFor(const Options& options) {
    Spread spread{options.at("columns").toInt(), options.at("rows").toInt(), -1};
    const bool playing = options.at("deck") == "playing";
    if (playing && majorsIn(options) > 0)
        throw RequestError(Text::tr("A deck of playing cards has no major arcana for the option quiet."));
    if (spread.size() < 2)
        throw RequestError(Text::tr("A spread needs a place for at least one card beside the start."));
    if (!options.at("spread").isEmpty()) {
        readDeal(spread, options);
        return spread;
    }
    if (const auto cards = std::ssize(minorArcana(playing)) + majorsIn(options); spread.size() - 1 > cards)
        throw RequestError(
            Text::tr("A grid of %1 places needs %2 cards beside the start, but the deck has only %3.")
                .arg(spread.size())
                .arg(spread.size() - 1)
                .arg(cards));
    if (const QString start = options.at("start"); !start.isEmpty()) {
        static const QRegularExpression form(R"(^(\d{1,3})\s*,\s*(\d{1,3})$)");
        const auto match = form.match(start);
        if (!match.hasMatch() || match.captured(1).toInt() >= spread.columns ||
            match.captured(2).toInt() >= spread.rows)
            throw RequestError(
                Text::tr("The option start takes a column and a row from 0,0 to %1,%2, not “%3”.")
                    .arg(QString::number(spread.columns - 1), QString::number(spread.rows - 1),
                         excerpt(start)));
        spread.start = match.captured(2).toInt() * spread.columns + match.captured(1).toInt();
    }
    return spread;
}

void deal(Spread& spread, const Options& options, Random& random) {
    spread.areas.assign(spread.size(), Id::None);
    if (!spread.cards.empty())
        return;
    std::vector<int> majors(majorArcana);
    std::iota(majors.begin(), majors.end(), 0);
    random.shuffle(majors);
    std::vector<Card> deck = minorArcana(options.at("deck") == "playing");
    for (int i = 0; i < majorsIn(options); ++i)
        deck.push_back({Suit::Major, majors[i]});
    random.shuffle(deck);
    deck.resize(spread.size() - 1);
    for (Card& card : deck)
        card.upright = random.chance(0.5);
    deck.insert(deck.begin() + spread.start, Card());
    spread.cards = deck;
}

void placeDoors(Spread& spread, Random& random) {
    Groups groups(spread);
    std::erase_if(spread.doors, [&](const Edge& door) { return !groups.join(door); });
    for (;;) {
        const auto reached = [&](int place) {
            return groups.lowest()[place] == groups.lowest()[spread.start];
        };
        std::vector<Edge> walls = spread.edges();
        std::erase_if(walls, [&](const Edge& edge) { return reached(edge.first) == reached(edge.second); });
        if (walls.empty())
            return;
        groups.join(*spread.doors.insert(random.pick(walls)).first);
    }
}

bool moveDoorTo(Spread& spread, Edge edge) {
    const std::vector<int> groups = spread.groups();
    if (groups[edge.first] == groups[edge.second] || spread.doors.contains(edge))
        return false;
    // The door given up is, by preference, one that joined the same groups, or else the nearest.
    std::vector<Edge> old(spread.doors.begin(), spread.doors.end());
    std::ranges::stable_sort(old, {}, [&](const Edge& door) {
        const auto shared = std::ranges::count_if(std::array{door.first, door.second}, [&](int place) {
            return groups[place] == groups[edge.first] || groups[place] == groups[edge.second];
        });
        return std::pair(-shared, spread.distance(door.first, edge.first));
    });
    for (const Edge& door : old) {
        Spread moved = spread;
        moved.doors.erase(door);
        moved.doors.insert(edge);
        if (!moved.allReached())
            continue;
        spread = moved;
        return true;
    }
    return false;
}

std::optional<int> subjectOf(const Spread& spread, int place) {
    const Card& card = spread.cards[place];
    if (card.is(8))
        return nearestOfRank(spread, place, knight);
    if (!card.is(9) && !card.is(10) && !card.is(page))
        return std::nullopt;
    const auto mistress = nearestOfRank(spread, place, queen);
    return mistress ? mistress : nearestOfRank(spread, place, king);
}

bool inPlot(const Spread& spread, int place) {
    const Card& card = spread.cards[place];
    return card.is(queen) || card.is(page) || (card.is(king) && !nearestOfRank(spread, place, queen));
}

Spread spreadOf(const Run& run) {
    auto spread = run.record.as<Spread>();
    const auto isEdge = [&](const Edge& edge) { return std::ranges::count(spread.edges(), edge) == 1; };
    const auto isPlot = [](const std::pair<Point, Point>& plot) {
        const Point size = plot.second - plot.first;
        return length(plot.first) < 1e6 && std::min(size.x, size.y) >= 1 && length(size) < 1e4;
    };
    const bool sound =
        spread.columns > 0 && spread.columns < 100 && spread.rows > 0 && spread.rows < 100 &&
        spread.start >= 0 && spread.start < spread.size() && spread.pitch >= 4 && spread.pitch < 100 &&
        length(spread.corner) < 1e6 && std::ssize(spread.cards) == spread.size() &&
        spread.areas.size() == spread.cards.size() && std::ranges::all_of(spread.cards, &Card::exists) &&
        std::ranges::all_of(spread.doors, isEdge) && std::ranges::all_of(spread.dug, isEdge) &&
        (spread.plots.empty() || spread.plots.size() == spread.cards.size()) &&
        std::ranges::all_of(spread.plots, isPlot) &&
        std::ranges::all_of(spread.openings, isEdge, &HallRecord::edge);
    if (!sound)
        throw FileError(Text::tr("The cards of this spread are damaged."));
    return spread;
}

} // namespace pipdelve::tarot
