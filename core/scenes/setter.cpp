#include "core/scenes/setter.h"

namespace pipdelve {

int Setter::left() const {
    const int count = static_cast<int>(m_placed.size());
    return std::max(0, (stage.isCrowded() ? m_least : m_wanted) - count);
}

Symbol Setter::at(Point place, Point way) const {
    return {entry.name, tidy(place), entry.upright ? Point{1, 0} : tidy(way), m_scale};
}

Symbol Setter::loose(Point place, Point way) const {
    if (!entry.isNatural() && !entry.flat && !stage.rough())
        return at(place, way);
    const double spin = entry.isNatural() && entry.stance != Stance::Wall ? 180 : 25;
    Symbol symbol = at(place, turned(way, stage.random().between(-spin, spin)));
    // What comes in numbers comes in sizes, and the first of a group is the largest.
    if (entry.isNatural() && entry.plentiful && m_scale == 1) {
        const double largest = 1 + std::min(0.7, stage.size() / 110);
        const double share =
            m_placed.size() % 3 == 0 ? stage.random().between(0.8, 1) : stage.random().between(0, 0.6);
        symbol.size = std::round((0.85 + (largest - 0.85) * share) * 100) / 100;
    }
    return symbol;
}

std::optional<Symbol> Setter::seated(Point wall, Point inward) const {
    constexpr double offTheWall = 0.08;
    // A cave's wall is only about where its outline is, and a round one falls away.
    for (int push = stage.rough() ? -3 : 0; push <= (stage.rough() ? 7 : 3); ++push)
        if (const Symbol symbol = at(wall + inward * (half().y + offTheWall + push * 0.12), facing(inward));
            stage.isOffTheWalls(symbol))
            return stage.fits(symbol) ? std::optional(symbol) : std::nullopt;
    return std::nullopt;
}

bool Setter::put(const std::optional<Symbol>& symbol) {
    if (!symbol || left() == 0 || !stage.fits(*symbol))
        return false;
    force(*symbol);
    return true;
}

bool Setter::putNear(Symbol symbol, double reach) {
    constexpr int tries = 110;
    constexpr double goldenAngle = 137.5;
    const Point wanted = symbol.at;
    for (int i = 0; i < tries && left() > 0; ++i) {
        // Closer together near the middle, where they matter most.
        const double share = static_cast<double>(i) / tries;
        symbol.at = tidy(wanted + heading(i * goldenAngle) * (reach * (share + std::sqrt(share)) / 2));
        if (put(symbol))
            return true;
    }
    return false;
}

void Setter::force(const Symbol& symbol) {
    stage.add(symbol);
    m_placed.push_back(symbol);
}

} // namespace pipdelve
