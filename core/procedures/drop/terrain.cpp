#include "core/procedures/drop/terrain.h"

#include "core/base/text.h"
#include "core/edit/clearance.h"
#include "core/map/key.h"
#include "core/rolling/streams.h"

namespace pipdelve::drop {
namespace {

// Counted in spaces, with a tunnel between each two rooms.
constexpr std::size_t shortestCourse = 5;
constexpr std::size_t longestCourse = 7;

/// Water goes through no door and gives no secret away, and is lost to sight under another floor.
bool carriesWater(const Step& step, const Space& tunnel) {
    const std::vector<Link> ends = step.map.of<Link>(tunnel.id);
    return tunnel.passage() && tunnel.origin.run == step.run.id && !tunnel.secret && !tunnel.drawn &&
           ends.size() == 2 && !ends[0].door && !ends[1].door &&
           Rock(step.map, tunnel.level)
                   .spaceNear(Footprint(tunnel.shape), 0,
                              {tunnel.id, ends[0].far(tunnel.id).space, ends[1].far(tunnel.id).space}) ==
               Id::None;
}

/// The longest that goes on from this one: rooms and tunnels by turns.
std::vector<Id> courseOn(const Step& step, const std::vector<Id>& course) {
    std::vector<Id> best = course;
    for (const Link& link : step.map.of<Link>(course.back())) {
        const Space& tunnel = step.map.space(link.far(course.back()).space);
        if (best.size() >= longestCourse || !carriesWater(step, tunnel))
            continue;
        for (const Link& end : step.map.of<Link>(tunnel.id))
            if (const Space& room = step.map.space(end.far(tunnel.id).space);
                room.room() && room.origin.run == step.run.id && std::ranges::count(course, room.id) == 0) {
                std::vector<Id> longer = course;
                longer.insert(longer.end(), {tunnel.id, room.id});
                if (longer = courseOn(step, longer); longer.size() > best.size())
                    best = longer;
            }
    }
    return best;
}

} // namespace

void addTerrain(Step& step, const State& state) {
    std::vector<Id> course;
    for (const Id area : isWet(step.run) ? state.areas : std::vector<Id>())
        if (const auto found = step.map.find<Space>(area) ? courseOn(step, {area}) : course;
            found.size() > course.size())
            course = found;
    if (course.size() < shortestCourse)
        return;
    for (std::size_t i = 0; i < course.size(); ++i) {
        const auto wayTo = [&](std::size_t other) -> std::optional<Portal> {
            for (const Link& link : step.map.of<Link>(course[i]))
                if (other < course.size() && link.far(course[i]).space == course[other])
                    return link.from(course[i]);
            return std::nullopt;
        };
        layStream(step, course[i], wayTo(i - 1), wayTo(i + 1));
    }
    step.say(Text::tr("A stream runs from %1 to %2.")
                 .arg(referenceTo(course.front()), referenceTo(course.back())));
}

} // namespace pipdelve::drop
