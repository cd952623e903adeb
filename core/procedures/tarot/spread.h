#pragma once

#include "core/map/map.h"
#include "core/procedures/tarot/cards.h"

#include <set>

/// The rules of the layout: the deal, the links and the secret doors. Places are counted row by row.
namespace pipdelve::tarot {

/// Two neighbouring places, the lower first.
using Edge = std::pair<int, int>;

/// The card to turn up.
struct CardPick {
    int place = 0;
};

/// What a way between two rooms was made as.
struct HallRecord {
    Edge edge;
    bool island = false; ///< it is the way to a cut-off group
    bool secret = false;
    bool operator==(const HallRecord&) const = default;
};

struct Spread {
    int columns = 0;
    int rows = 0;
    int start = 0;
    std::vector<Card> cards; ///< one for each place; the start's is not used
    std::vector<Id> areas;   ///< none for a card that is still face down
    std::set<Edge> doors;    ///< one for each cut-off group
    std::set<Edge> dug;      ///< the links that have been drawn, so that one the GM deletes stays deleted
    bool read = false;
    Point corner;
    int pitch = 0; ///< squares from one card to the next on the table
    /// The opposite corners of the ground that each place's room has. Release 1 kept none.
    std::vector<std::pair<Point, Point>> plots;
    std::vector<HallRecord>
        openings; ///< the ways through shared walls, which have no hall to hold their record

    int size() const { return columns * rows; }
    bool faceUp(int place) const { return areas[place] != Id::None; }
    /// Where its card lies on the table, in rows and columns.
    Box seat(int place) const;
    /// Where its room lies, or will: its plot, or until there are plots its seat.
    Box cell(int place) const {
        return plots.empty() ? seat(place) : Box{plots[place].first, plots[place].second};
    }
    int distance(int a, int b) const {
        return std::abs(a % columns - b % columns) + std::abs(a / columns - b / columns);
    }
    std::vector<Edge> edges() const;
    bool linked(Edge edge) const;
    /// For each place, the lowest place of the group of linked cards that it is in.
    std::vector<int> groups() const;
    bool allReached() const;
};

/// The size and the start that the options ask for, with the GM's own deal if there is one, else no cards.
/// The start is -1 if it is left open. Throws RequestError.
Spread spreadAskedFor(const Options& options);
void deal(Spread& spread, const Options& options, Random& random);

/// Keeps the doors that still serve, and adds one for each group that is still cut off.
void placeDoors(Spread& spread, Random& random);
/// Puts a door here in place of another. False if some room could then not be found.
bool moveDoorTo(Spread& spread, Edge edge);
/// The place that a card's clue is about, if its rank has one and somebody is there to name.
std::optional<int> subjectOf(const Spread& spread, int place);
bool inPlot(const Spread& spread, int place);

/// Throws FileError if the run has no sound spread.
Spread spreadOf(const Run& run);

} // namespace pipdelve::tarot
