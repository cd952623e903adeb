#include "core/scenes/spans.h"

#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/scenes/cuts.h"

namespace pipdelve {
namespace {

/// Its front is on the right of the cut.
void stretchOver(Setter& setter, const Cut& cut) {
    setter.force(stretched(setter.at({}, unit(cut.to - cut.from)), cut.from, cut.to));
}

/// The floor on which one can stand, in pieces.
std::vector<Region> banksOf(const Stage& stage, const Region& hollow) {
    return piecesOf(offset(subtracted(stage.floor(), hollow), -0.2));
}

} // namespace

void setAcross(Setter& setter) {
    constexpr double flare = 2.6; // squares round a cave's mouth, in which its wall gives way
    const Stage& stage = setter.stage;
    const int count = setter.left();
    const bool fixed = setter.entry.fit == Fit::Fixed;
    // What cannot be passed shuts off a part with no way in it.
    const bool shuts = setter.entry.stance == Stance::Barring;
    const double longest = setter.entry.size.x * (shuts && !fixed ? 7 : 2.1);
    for (int i = 0; i < count; ++i) {
        const double share = (i + stage.random().between(0.3, 0.7)) / count;
        const auto cut =
            !stage.walk().empty()
                ? cutAcrossPassage(stage, share, std::min(0.5, setter.half().y))
                : findCut(stage, {std::max(1.9, stage.size() * (shuts ? 0.14 : 0.04)), stage.size() / 2,
                                  longest, !stage.rough(), shuts, false, stage.rough() ? flare : 0});
        if (cut && distance(cut->from, cut->to) <= std::max(longest, 2.6))
            stretchOver(setter, *cut);
    }
}

void setBarring(Setter& setter) {
    const Stage& stage = setter.stage;
    if (stage.walk().empty())
        return setAcross(setter);
    // Bars are seen through, so there is floor behind them. A fall of rock fills the end.
    const double before = setter.entry.fit == Fit::Fixed ? setter.half().y + 0.08 : 1.5;
    if (const auto cut = cutAcrossPassage(stage, 1 - before / length(stage.walk()), 0.4))
        stretchOver(setter, setter.entry.fit == Fit::Fixed ? Cut{cut->to, cut->from, {}} : *cut);
}

Symbol stretched(Symbol symbol, Point from, Point to) {
    const SymbolEntry& entry = *findSymbol(symbol.name);
    const double times = std::round(distance(from, to) / entry.size.x * 100) / 100;
    const bool lengthens = entry.fit != Fit::Fixed && times > 1;
    symbol.at = tidy(between(from, to, 0.5));
    symbol.size = lengthens ? 1 : times;
    symbol.length = lengthens ? times : 1;
    return symbol;
}

bool mustSpan(const SymbolEntry& entry) {
    return entry.stance == Stance::Spanning || entry.stance == Stance::Barring;
}

bool isCrossing(const SymbolEntry& entry) {
    return entry.name == "bridge" || entry.name == "rope-bridge" || entry.name == "stepping-stones";
}

bool partsTheWays(const Stage& stage, const Region& hollow) {
    return std::ranges::count_if(banksOf(stage, hollow), [&](const Region& bank) {
               return std::ranges::any_of(stage.ways(), [&](const Portal& way) {
                   return distanceTo(bank, way.at - way.out * 0.4) < 0.3;
               });
           }) > 1;
}

bool bridgeHollow(Stage& stage, const SymbolEntry* entry) {
    constexpr double longest = 7;
    constexpr double footing = 0.4; // squares of each bank that it stands on
    constexpr double width = 0.7;
    if (stage.holds([](const Form& form) {
            const auto* barrier = std::get_if<Barrier>(&form);
            return barrier && barrier->kind == BarrierKind::Bridge;
        }))
        return true;
    const Region& hollows = stage.hollows();
    const auto isBank = [&](Point place) {
        return contains(stage.floor(), place) && !contains(hollows, place) &&
               nearestOnWall(stage.floor(), place).distance > width / 2;
    };
    const std::vector<Region> banks = banksOf(stage, hollows);
    const auto bankAt = [&](Point place) {
        return std::ranges::min_element(banks, {},
                                        [&](const Region& bank) { return distanceTo(bank, place); });
    };
    const bool parts = partsTheWays(stage, hollows);
    std::optional<Polyline> best;
    double lowest = std::numeric_limits<double>::max();
    for (const Polyline& shore : linesWithin(unrolled(hollows), offset(stage.floor(), -width / 2)))
        for (const Point from : resampled(shore, 0.4))
            for (const double turn : {0.0, -25.0, 25.0, -50.0, 50.0}) {
                const Point aimed = turned(-nearestOnWall(hollows, from).outward(), turn);
                const Point over = turn == 0 && !stage.rough() ? squared(aimed) : aimed;
                const Point start = from + over * 0.05;
                const std::vector<double> hits = crossings(start, start + over * longest, hollows);
                if (hits.empty() || !contains(hollows, start))
                    continue;
                const Polyline span{from - over * footing, start + over * (hits.front() * longest + footing)};
                const Point middle = between(span[0], span[1], 0.5);
                // Not over the tip of a crack, where one could walk round.
                const double cost = length(span) + 0.25 * distance(middle, stage.heart()) +
                                    (hits.front() * longest < 0.5 ? 3 : 0) +
                                    2 * std::max(0.0, 1.6 - nearestOnWall(stage.floor(), middle).distance) +
                                    (stage.rough() || over == squared(over) ? 0 : 1);
                const Point aside = rightOf(over) * (width / 2);
                if (cost < lowest && isBank(span[0]) && isBank(span[1]) &&
                    contains(hollows, middle + aside) && contains(hollows, middle - aside) &&
                    (!parts || bankAt(span[0]) != bankAt(span[1])) &&
                    crossings(span[0], span[1], stage.floor()).empty())
                    std::tie(best, lowest) = std::pair(span, cost);
            }
    if (!best)
        return false;
    const Polyline& span = *best;
    if (entry && entry->flat)
        stage.add(Symbol{entry->name, between(span[0], span[1], 0.5), rightOf(unit(span[1] - span[0])),
                         std::round((length(span) - footing) / entry->size.y * 100) / 100});
    else
        stage.add(Barrier{BarrierKind::Bridge, span, width});
    return true;
}

} // namespace pipdelve
