#include "core/procedures/cave/foresight.h"

#include "core/procedures/cave/records.h"

namespace pipdelve::cave {
namespace {

/// So many rolls are worked out past those at the exits that are open now.
constexpr std::size_t furtherRolls = 30;

/// About, in square squares.
double floorOf(Result result) {
    return std::array{10, 33, 125, 13, 27, 24}.at(static_cast<std::size_t>(result));
}

struct Opening {
    Stream stream;
    double feetWide = 10;
    int behind = -1; ///< the opening at which its area is rolled
    Prospect prospect;
};

} // namespace

Foresight lookAhead(const Step& step, const Rules& rules, const Outcome& outcome, bool anyCave) {
    std::vector<Opening> queue;
    Foresight sight;
    for (const Exit& exit : step.map.all<Exit>())
        if (exit.kind == ExitKind::Open && exit.run == step.run.id &&
            !(step.exit && step.exit->id == exit.id)) {
            queue.push_back(
                {exit.stream, exit.record.peek<ExitRecord>().value_or(ExitRecord()).feetWide.value_or(10)});
            sight.others.emplace_back(exit.portal, Prospect());
        }
    for (int i = 0; i < std::ssize(outcome.waysOn); ++i)
        queue.push_back({step.stream.branch(i), outcome.waysOn[i]});
    const std::size_t open = queue.size();
    anyCave = anyCave || isCave(outcome.result);
    EnteredDice none;
    int areas = step.run.areas + 1;
    for (std::size_t i = 0;
         i < std::min(queue.size(), open + furtherRolls) && areas % std::max(1, rules.maxAreas) != 0;
         ++i, ++areas) {
        const Stream stream = queue[i].stream.branch(0);
        Dice dice(stream.branch("dice"), none);
        const Outcome next =
            rollArea(rules, {areas, i + 1 == queue.size(), queue[i].feetWide, anyCave}, dice);
        anyCave = anyCave || isCave(next.result);
        queue[i].prospect = {next.result, 1, floorOf(next.result)};
        for (int way = 0; way < std::ssize(next.waysOn); ++way)
            queue.push_back({stream.branch(way), next.waysOn[way], static_cast<int>(i)});
    }
    for (std::size_t i = queue.size(); i-- > open;) {
        Prospect& behind = queue[queue[i].behind].prospect;
        behind.depth = std::max(behind.depth, queue[i].prospect.depth + 1);
        behind.floor += queue[i].prospect.floor;
    }
    sight.floor = floorOf(outcome.result);
    for (std::size_t i = 0; i < open; ++i) {
        sight.floor += queue[i].prospect.floor;
        if (i < sight.others.size())
            sight.others[i].second = queue[i].prospect;
        else
            sight.own.push_back(queue[i].prospect);
    }
    return sight;
}

} // namespace pipdelve::cave
