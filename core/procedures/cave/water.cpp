#include "core/procedures/cave/water.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/procedures/cave/records.h"
#include "core/rolling/placement.h"
#include "core/rolling/streams.h"

namespace pipdelve::cave {
namespace {

// The areas that a stream runs through.
constexpr int shortestStream = 3;
constexpr int longestStream = 5;
/// A long cave may have another after so many areas.
constexpr int areasToAStream = 40;

bool hasStreamLately(const Step& step) {
    int looked = 0;
    for (int id = step.map.lastId(); id > static_cast<int>(step.run.id) && looked < areasToAStream; --id) {
        const Feature* feature = step.map.find<Feature>(Id{id});
        const auto* barrier = feature && feature->fixture ? std::get_if<Barrier>(&feature->form) : nullptr;
        if (barrier && barrier->kind == BarrierKind::Stream)
            return true;
        looked += step.map.find<Roll>(Id{id}) ? 1 : 0;
    }
    return false;
}

/// Not at the very mouth, unless the cave is too short for anything else.
bool risesHere(const Step& step, int depth) {
    return isWet(step.run) && depth + 1 >= shortestStream &&
           (step.run.areas > 1 || depth + 1 == shortestStream) && !hasStreamLately(step);
}

} // namespace

void followStream(Step& step, const Exit& exit, Id area, const Foresight& foresight) {
    std::vector<Exit> waysOn = step.map.of<Exit>(area);
    std::erase_if(waysOn, [](const Exit& each) { return each.kind != ExitKind::Open; });
    const auto deepest = std::ranges::max_element(foresight.own, {}, &Prospect::depth);
    const int depth = waysOn.empty() ? 0 : deepest->depth;
    const int before = exit.record.as<ExitRecord>().stream;
    if (before == 0 && !risesHere(step, depth))
        return;

    std::optional<Portal> in;
    if (before > 0) {
        in = step.map.of<Link>(area).front().from(area);
        if (const Id lead = leadTo(step.map, area); lead != Id::None)
            layStream(step, lead, step.map.of<Link>(lead).front().from(lead),
                      step.map.of<Link>(lead).back().from(lead));
    }
    const Space& space = step.map.space(area);
    const bool chamber = space.room() && !space.junction;
    const bool ends = waysOn.empty() || before + 1 >= (chamber ? shortestStream : longestStream);
    const Exit* out = ends ? nullptr : &waysOn.at(deepest - foresight.own.begin());
    layStream(step, area, in, out ? std::optional(out->portal) : std::nullopt);
    if (out)
        step.map.update<Exit>(out->id, [&](Exit& each) {
            each.record.update<ExitRecord>([&](ExitRecord& own) { own.stream = before + 1; });
        });
    if (before == 0 || ends)
        step.say(ends ? Text::tr("The stream sinks here.") : Text::tr("A stream rises here."));
}

} // namespace pipdelve::cave
