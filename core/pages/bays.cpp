#include "core/pages/bays.h"

#include "core/dice/random.h"

#include <QPainter>

#include <numeric>

namespace pipdelve {
namespace {

constexpr int silhouetteCells = 160;

double awayFrom(const Box& bay, const Lodger& lodger) {
    const double half = std::min(lodger.height, bay.height()) / 2;
    const Point middle{bay.centre().x, std::clamp(lodger.room.y, bay.low.y + half,
                                                  std::max(bay.low.y + half, bay.high.y - half))};
    // Those that come later in a crowded bay are pushed away from where they would be.
    return distance(between(middle, bay.centre(), 0.3), lodger.room);
}

/// Moves and swaps entries at random, at first even for the worse.
class Lodging {
public:
    Lodging(const std::vector<Lodger>& lodgers, const std::vector<Box>& bays)
        : m_lodgers(lodgers), m_bays(bays), m_loads(bays.size()), m_homes(lodgers.size()) {
        std::vector<std::size_t> order(lodgers.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return lodgers[i].height; });
        for (const std::size_t i : order) {
            std::size_t& home = m_homes[i];
            for (std::size_t bay = 0; bay < bays.size(); ++bay)
                if (bays[bay].height() - m_loads[bay] > bays[home].height() - m_loads[home])
                    home = bay;
            m_loads[home] += lodgers[i].height;
        }
    }

    std::optional<std::vector<std::size_t>> best(int steps, double nearness) {
        Random random(Stream::of("lodgings"));
        std::optional<std::vector<std::size_t>> found;
        double least = std::numeric_limits<double>::max();
        double cost = 0;
        for (int step = 0; step <= steps; ++step) {
            if (cost < least && fits()) {
                std::tie(found, least) = std::pair(m_homes, cost);
                if (nearness == 0)
                    break;
            }
            const auto one = static_cast<std::size_t>(random.below(static_cast<int>(m_homes.size())));
            const auto other = static_cast<std::size_t>(random.below(static_cast<int>(m_homes.size())));
            const bool swaps = random.chance(0.6);
            const std::size_t from = m_homes[one];
            const std::size_t to = swaps ? m_homes[other] : random.below(static_cast<int>(m_bays.size()));
            if (from == to)
                continue;
            const double change = move(one, to, nearness) + (swaps ? move(other, from, nearness) : 0);
            const double heat = (nearness > 0 ? 8.0 : 1.5) * (steps - step) / steps;
            if (change <= heat * random.between(0, 1)) {
                cost += change;
                continue;
            }
            move(one, from, nearness);
            if (swaps)
                move(other, to, nearness);
        }
        return found;
    }

private:
    double excessOf(std::size_t bay) const { return std::max(0.0, m_loads[bay] - m_bays[bay].height()); }

    bool fits() const {
        for (std::size_t bay = 0; bay < m_bays.size(); ++bay)
            if (excessOf(bay) > 1e-6)
                return false;
        return true;
    }

    /// Returns by how much that is worse.
    double move(std::size_t who, std::size_t to, double nearness) {
        const Lodger& lodger = m_lodgers[who];
        const std::size_t from = std::exchange(m_homes[who], to);
        const double before = excessOf(from) + excessOf(to);
        m_loads[from] -= lodger.height;
        m_loads[to] += lodger.height;
        const auto far = [&](std::size_t bay) { return std::pow(awayFrom(m_bays[bay], lodger), 2); };
        return excessOf(from) + excessOf(to) - before + (nearness > 0 ? nearness * (far(to) - far(from)) : 0);
    }

    const std::vector<Lodger>& m_lodgers;
    const std::vector<Box>& m_bays;
    std::vector<double> m_loads;
    std::vector<std::size_t> m_homes;
};

} // namespace

Silhouette::Silhouette(const Panel& panel, QRgb paper)
    : m_across(
          static_cast<int>(std::ceil(silhouetteCells * panel.window.width() / panel.window.longerSide()))),
      m_down(
          static_cast<int>(std::ceil(silhouetteCells * panel.window.height() / panel.window.longerSide()))) {
    QImage image(m_across, m_down, QImage::Format_RGB32);
    image.fill(paper);
    QPainter painter(&image);
    painter.scale(m_across / panel.window.width(), m_down / panel.window.height());
    const Box box{{}, panel.window.high - panel.window.low};
    paint(painter, Page{{}, paper, {{panel.drawing, panel.window, {}, 1, panel.ground}}}, box);
    painter.end();
    for (int y = 0; y < m_down; ++y) {
        m_taken.push_back(0);
        for (int x = 0; x < m_across; ++x)
            m_taken.push_back(m_taken.back() + (image.pixel(x, y) == paper ? 0 : 1));
    }
}

std::vector<Box> Silhouette::baysIn(const std::vector<Box>& columns, const Box& frame) const {
    constexpr double clearance = 1.4;
    constexpr double lowest = 9;
    const double rowHeight = frame.height() / m_down;
    std::vector<Box> bays;
    for (const Box& column : columns) {
        const auto edge = [&](double x) {
            return std::clamp((x - frame.low.x) / frame.width() * m_across, 0.0,
                              static_cast<double>(m_across));
        };
        const auto left = static_cast<std::size_t>(edge(column.low.x - clearance));
        const auto right = static_cast<std::size_t>(std::ceil(edge(column.high.x + clearance)));
        double top = column.low.y;
        const auto close = [&](double bottom) {
            if (bottom = std::min(bottom, column.high.y); bottom - top >= lowest)
                bays.push_back({{column.low.x, top}, {column.high.x, bottom}});
        };
        for (int row = 0; row < m_down; ++row)
            if (const std::size_t start = static_cast<std::size_t>(row) * (m_across + 1);
                m_taken[start + right] > m_taken[start + left]) {
                close(frame.low.y + row * rowHeight - clearance);
                top = std::max(top, frame.low.y + (row + 1) * rowHeight + clearance);
            }
        close(column.high.y);
    }
    return bays;
}

std::optional<std::vector<std::size_t>> lodgingsFor(const std::vector<Lodger>& lodgers,
                                                    const std::vector<Box>& bays, Effort effort) {
    if (lodgers.empty())
        return std::vector<std::size_t>();
    double room = 0;
    for (const Box& bay : bays)
        room += bay.height();
    for (const Lodger& lodger : lodgers)
        room -= lodger.height;
    if (room < 0)
        return std::nullopt;
    const auto count = static_cast<int>(lodgers.size());
    auto any = Lodging(lodgers, bays).best(60 * count, 0);
    // The nearer that they are asked to be, the harder it is to find room for all.
    for (const double nearness : {0.003, 0.001, 0.0003})
        if (auto near = any && effort == Effort::Nearest ? Lodging(lodgers, bays).best(1500 * count, nearness)
                                                         : std::nullopt)
            return near;
    return any;
}

double remotenessOf(const std::vector<Lodger>& lodgers, const std::vector<Box>& bays,
                    const std::vector<std::size_t>& lodgings) {
    const std::vector<double> tops = topsOf(lodgers, bays, lodgings);
    double sum = 0;
    for (std::size_t i = 0; i < lodgers.size(); ++i)
        sum += std::pow(
            distance({bays[lodgings[i]].centre().x, tops[i] + lodgers[i].height / 2}, lodgers[i].room), 2);
    return std::sqrt(sum / static_cast<double>(std::max<std::size_t>(1, lodgers.size())));
}

std::vector<double> topsOf(const std::vector<Lodger>& lodgers, const std::vector<Box>& bays,
                           const std::vector<std::size_t>& lodgings) {
    std::vector<double> tops(lodgers.size());
    for (std::size_t bay = 0; bay < bays.size(); ++bay) {
        std::vector<std::size_t> own;
        double spare = bays[bay].height();
        for (std::size_t i = 0; i < lodgers.size(); ++i)
            if (lodgings[i] == bay) {
                own.push_back(i);
                spare -= lodgers[i].height;
            }
        std::ranges::stable_sort(own, {}, [&](std::size_t i) { return lodgers[i].room.y; });
        // In a bay that is nearly full, even gaps look better than nearness.
        const bool full = spare < bays[bay].height() * 0.25 && own.size() > 1;
        const double gap = full ? std::clamp(spare / static_cast<double>(own.size() - 1), 0.0, 2.5) : 0;
        double top = bays[bay].low.y;
        for (const std::size_t i : own) {
            const double wanted = lodgers[i].room.y - lodgers[i].height / 2 - top;
            const double shift = full ? 0 : std::clamp(wanted, 0.0, std::max(0.0, spare));
            spare -= shift;
            tops[i] = top + shift;
            top = tops[i] + lodgers[i].height + gap;
        }
    }
    return tops;
}

} // namespace pipdelve
