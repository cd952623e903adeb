#include "core/adventure/placing.h"

#include "core/adventure/staging.h"
#include "core/adventure/telling.h"

namespace pipdelve {
namespace {

double ownLoadOf(const Author& author, Id area) {
    constexpr double charactersToALoad = 170;
    const Contents& contents = *author.contentsOf(area);
    double load = leaderIn(author.story, area) ? 3 : 0;
    for (const Remark& remark : contents.remarks)
        load += remark.kind >= Remark::Kind::Beat
                    ? 1.2
                    : static_cast<double>(remark.text.size()) / charactersToALoad;
    return load + (author.map.space(area).written ? 2.5 : 0) + (contents.meeting ? 0.3 : 0);
}

std::map<Id, double> loadsOfThreads(const Author& author) {
    std::map<Id, double> loads;
    for (const Thread& thread : author.threads) {
        loads[thread.from] += thread.kind == ThreadKind::Want ? 2 : 1;
        loads[thread.to] += thread.kind == ThreadKind::Want ? 0.9 : 0.4;
    }
    return loads;
}

/// Each further thing in an entry is harder to find there than the last.
double weightOf(double load) {
    return 0.3 * load * load;
}

} // namespace

Id placeFor(Author& author, const std::function<std::optional<double>(Id)>& merit, Load load) {
    const double heed = load == Load::Counts ? 1 : (load == Load::Sought ? -1 : 0);
    std::map<Id, double> loads = loadsOfThreads(author);
    Id best = Id::None;
    double most = std::numeric_limits<double>::lowest();
    for (const Id area : author.filledAreas()) {
        const std::optional<double> own = author.isSealed(area) ? std::nullopt : merit(area);
        if (!own)
            continue;
        if (const double sum =
                *own - heed * weightOf(ownLoadOf(author, area) + loads[area]) + author.random.between(0, 0.6);
            sum > most)
            std::tie(best, most) = std::pair(area, sum);
    }
    return best;
}

Thread& addThread(Author& author, Thread thread) {
    thread.id = author.map.newId();
    return author.threads.emplace_back(std::move(thread));
}

void removeThread(Author& author, Id thread) {
    const auto found = std::ranges::find(author.threads, thread, &Thread::id);
    strike(author, found->from, found->scene);
    author.threads.erase(found);
}

} // namespace pipdelve
