#include "core/procedures/tarot/packing.h"

namespace pipdelve::tarot {
namespace {

constexpr int triesPerPlot = 900;
constexpr std::size_t mostPushed = 6;

/// What each fault costs. One that has a size costs so much for each square of it.
namespace price {
constexpr double overlap = 1000;
constexpr double cornerOnly = 300;
constexpr double noRockBetween = 60;
constexpr double wrongSize = 80;
constexpr double otherSize = 0.7;
constexpr double wallNotShared = 12;
constexpr double notBent = 14;
constexpr double notStraight = 4;
constexpr double doorInACorner = 5;
constexpr double shortWall = 2.5;
constexpr double otherGap = 1.2;
constexpr double longHall = 3;
constexpr double secondBend = 4;
constexpr double inLine = 1.5;
/// For neighbours with no link, as a share of what linked ones pay.
constexpr double unlinked = 0.3;
} // namespace price

// In squares.
constexpr double longestShortHall = 6;
constexpr double narrowestPlot = 3;

double squaresOutside(const Box& box, const Box& home) {
    const Point before = home.low - box.low;
    const Point after = box.high - home.high;
    return std::max({0.0, before.x, after.x}) + std::max({0.0, before.y, after.y});
}

/// For two floors that should have rock between them.
double costOfCrowding(const Box& a, const Box& b) {
    const double gap = gapBetween(a, b);
    if (gap >= 1)
        return 0;
    return price::noRockBetween * (gap < 0 || meetAtACorner(a, b) ? 3 : 1);
}

class Packing {
public:
    explicit Packing(Site& site) : m_site(site), m_tiesAt(site.plots.size()), m_laid(site.ties.size()) {
        for (std::size_t tie = 0; tie < site.ties.size(); ++tie) {
            m_tiesAt[site.ties[tie].edge.first].push_back(tie);
            m_tiesAt[site.ties[tie].edge.second].push_back(tie);
            lay(tie);
        }
    }

    /// Changes one plot a little, and keeps the change unless it costs more than `borne`.
    void attempt(int place, double borne, Random& random) {
        static constexpr std::array<Point, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        enum class Move { Push, Leap, NearWall, FarWall };
        static constexpr std::array moves{Move::Push, Move::Push, Move::Leap, Move::NearWall, Move::FarWall};
        const Point way = random.pick(ways);
        const Move move =
            moves.at(random.below(m_site.plots[place].freedom == Plot::Freedom::Resizes ? 5 : 3));
        Box box = boxOf(place);
        if (move == Move::Leap) {
            const Point leap = way * (1 + random.below(3));
            box = box.moved(leap + rightOf(way) * (random.below(3) - 1));
        }
        box.low = box.low + (move == Move::NearWall ? way : Point());
        box.high = box.high + (move == Move::FarWall ? way : Point());
        m_undo.clear();
        double dearer = 0;
        if (move == Move::Push)
            dearer = push(place, way);
        else if (std::min(box.width(), box.height()) >= narrowestPlot &&
                 (fits(place, box) || !fits(place, boxOf(place))))
            dearer = change(place, box);
        for (; dearer > borne && !m_undo.empty(); m_undo.pop_back())
            set(m_undo.back().first, m_undo.back().second);
    }

    bool fits(int place, const Box& box) const {
        const auto overlaps = [&](const Box& other) {
            return &other != &boxOf(place) && gapBetween(box, other) < 0;
        };
        return m_site.ground.contains(box) && std::ranges::none_of(m_site.plots, overlaps, &Plot::box) &&
               std::ranges::none_of(m_site.obstacles, overlaps);
    }

private:
    struct Laid {
        Lane lane;
        std::array<Box, 3> legs;
        int count = 0;
        Box hull;
    };

    const Box& boxOf(int place) const { return m_site.plots[place].box; }
    double weightOf(std::size_t tie) const { return m_site.ties[tie].linked ? 1 : price::unlinked; }

    void lay(std::size_t index) {
        const Tie& tie = m_site.ties[index];
        Laid& laid = m_laid[index];
        laid.lane = laneBetween(boxOf(tie.edge.first), boxOf(tie.edge.second), tie);
        laid.count = laid.lane.legs();
        laid.hull = {};
        for (int leg = 0; leg < laid.count; ++leg)
            laid.hull.add(laid.legs[leg] = laid.lane.ground(leg));
    }

    void set(int place, const Box& box) {
        m_site.plots[place].box = box;
        for (const std::size_t tie : m_tiesAt[place])
            lay(tie);
    }

    /// Returns how much dearer the whole has become.
    double change(int place, const Box& box) {
        const double before = costAt(place);
        m_undo.emplace_back(place, boxOf(place));
        set(place, box);
        return costAt(place) - before;
    }

    /// Moves a plot by one square, with those that stand in its way.
    double push(int first, Point way) {
        const double leastGap = m_site.sharesWalls ? 0 : 1;
        m_pushed.assign(1, first);
        for (std::size_t i = 0; i < m_pushed.size() && m_pushed.size() < mostPushed; ++i) {
            const Box& box = boxOf(m_pushed[i]);
            for (int other = 0; other < std::ssize(m_site.plots); ++other)
                if (gapBetween(box.moved(way), boxOf(other)) < leastGap &&
                    gapBetween(box, boxOf(other)) >= leastGap &&
                    m_site.plots[other].freedom != Plot::Freedom::Fixed &&
                    std::ranges::count(m_pushed, other) == 0)
                    m_pushed.push_back(other);
        }
        double dearer = 0;
        for (const int place : m_pushed)
            dearer += change(place, boxOf(place).moved(way));
        return dearer;
    }

    double costOfPlot(const Plot& plot) const {
        const Box& box = plot.box;
        double cost =
            price::overlap * squaresOutside(box, m_site.ground) + plot.pull * squaresOutside(box, plot.home);
        for (const Box& obstacle : m_site.obstacles)
            cost +=
                gapBetween(box, obstacle) < 0 ? costOfMeeting(box, obstacle) : costOfCrowding(box, obstacle);
        if (plot.freedom != Plot::Freedom::Resizes)
            return cost;
        const Point size{std::min(box.width(), box.height()), box.longerSide()};
        return cost + price::wrongSize * squaresOutside({size, size}, {plot.sizes.least, plot.sizes.most}) +
               price::otherSize *
                   (std::abs(box.width() - plot.home.width()) + std::abs(box.height() - plot.home.height()));
    }

    double costOfMeeting(const Box& a, const Box& b) const {
        const double gap = gapBetween(a, b);
        if (gap >= 1)
            return 0;
        if (gap < 0)
            return price::overlap * (1 - gap);
        if (!m_site.sharesWalls || meetAtACorner(a, b))
            return price::cornerOnly;
        return std::min(gapAlong(a, b, {1, 0}), gapAlong(a, b, {0, 1})) == -1 ? price::shortWall : 0;
    }

    double costOfTie(std::size_t index) const {
        const Tie& tie = m_site.ties[index];
        const Lane& lane = m_laid[index].lane;
        const Box& first = boxOf(tie.edge.first);
        const Box& second = boxOf(tie.edge.second);
        const Point side = otherAxis(tie.way);
        const double gap = dot(second.low - first.high, tie.way);
        const double common = -gapAlong(first, second, side);
        const bool straight = lane.count == 2;
        double cost = price::otherGap * std::abs(gap - tie.gap) +
                      price::longHall * std::max(0.0, lane.length() - longestShortHall);
        if (tie.kind == Tie::Kind::SharedWall && lane.legs() > 0)
            cost += price::wallNotShared;
        else if (straight == (tie.kind == Tie::Kind::Bent))
            cost += straight ? price::notBent : price::notStraight;
        if (straight || !m_site.sharesWalls)
            cost += price::doorInACorner * std::max(0.0, m_site.leastFacing - common);
        if (lane.count == 4)
            cost += price::secondBend;
        if (gap > 0 && std::abs(dot(second.centre() - first.centre(), side)) < 1)
            cost += price::inLine;
        return cost * weightOf(index) + price::cornerOnly * std::max(0.0, -gap);
    }

    double costOfLaneBy(std::size_t tie, const Box& box) const {
        const Laid& laid = m_laid[tie];
        double cost = 0;
        if (laid.hull.touches(box))
            for (int leg = 0; leg < laid.count; ++leg)
                cost = std::max(cost, costOfCrowding(laid.legs[leg], box));
        return cost * weightOf(tie);
    }

    /// All of the whole cost that depends on this plot.
    double costAt(int place) const {
        const Box& box = boxOf(place);
        const std::vector<std::size_t>& own = m_tiesAt[place];
        const auto ends = [&](std::size_t tie, int at) {
            return m_site.ties[tie].edge.first == at || m_site.ties[tie].edge.second == at;
        };
        double cost = costOfPlot(m_site.plots[place]);
        Box reach = box;
        for (const std::size_t tie : own) {
            cost += costOfTie(tie);
            reach.add(m_laid[tie].hull);
            for (const Box& obstacle : m_site.obstacles)
                cost += costOfLaneBy(tie, obstacle);
        }
        for (int other = 0; other < std::ssize(m_site.plots); ++other) {
            if (other == place || !reach.touches(boxOf(other)))
                continue;
            cost += costOfMeeting(box, boxOf(other));
            for (const std::size_t tie : own)
                cost += ends(tie, other) ? 0 : costOfLaneBy(tie, boxOf(other));
        }
        for (std::size_t other = 0; other < m_laid.size(); ++other) {
            if (!reach.touches(m_laid[other].hull))
                continue;
            const bool mine = ends(other, place);
            cost += mine ? 0 : costOfLaneBy(other, box);
            for (const std::size_t tie : own)
                if (!mine || tie < other)
                    cost += costOfLanes(std::min(tie, other), std::max(tie, other));
        }
        return cost;
    }

    double costOfLanes(std::size_t a, std::size_t b) const {
        double cost = 0;
        for (int leg = 0; leg < m_laid[b].count; ++leg)
            cost = std::max(cost, costOfLaneBy(a, m_laid[b].legs[leg]));
        return cost * weightOf(b);
    }

    Site& m_site;
    std::vector<std::vector<std::size_t>> m_tiesAt;
    std::vector<Laid> m_laid;
    std::vector<std::pair<int, Box>> m_undo;
    std::vector<int> m_pushed;
};

} // namespace

bool pack(Site& site, double heat, Random& random) {
    std::vector<int> loose;
    for (int place = 0; place < std::ssize(site.plots); ++place)
        if (site.plots[place].freedom != Plot::Freedom::Fixed)
            loose.push_back(place);
    Packing packing(site);
    for (int round = 1; round <= triesPerPlot; ++round) {
        const double left = 1 - 1.0 * round / triesPerPlot;
        for (const int place : loose) {
            const double luck = random.between(0, 1);
            packing.attempt(place, heat * left * luck * luck, random);
        }
    }
    return std::ranges::all_of(loose, [&](int place) { return packing.fits(place, site.plots[place].box); });
}

} // namespace pipdelve::tarot
