#pragma once

#include "core/pages/page.h"

/// The gaps round a map on a page, and which entry goes in which.
namespace pipdelve {

/// Where a drawing puts anything on the paper.
class Silhouette {
public:
    /// Of what the panel shows.
    Silhouette(const Panel& panel, QRgb paper);

    /// The stretches of these columns that are clear of it, from the top down in each column in turn, when
    /// the panel's window lies at `frame`.
    std::vector<Box> baysIn(const std::vector<Box>& columns, const Box& frame) const;

private:
    int m_across;
    int m_down;
    std::vector<int> m_taken; ///< for each row, how many of the cells to the left of each edge are
};

/// An entry that wants a place in a bay.
struct Lodger {
    double height = 0; ///< with the space that follows it
    Point room;        ///< on the page
};

enum class Effort { AnyThatFits, Nearest };
/// A bay for each, in which all have room. None if none was found.
std::optional<std::vector<std::size_t>> lodgingsFor(const std::vector<Lodger>& lodgers,
                                                    const std::vector<Box>& bays, Effort effort);
/// How far an entry is from its room, as the root of the mean square.
double remotenessOf(const std::vector<Lodger>& lodgers, const std::vector<Box>& bays,
                    const std::vector<std::size_t>& lodgings);
/// The top of each, as near its room as the others in its bay allow.
std::vector<double> topsOf(const std::vector<Lodger>& lodgers, const std::vector<Box>& bays,
                           const std::vector<std::size_t>& lodgings);

} // namespace pipdelve
