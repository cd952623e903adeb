#include "core/procedures/tunnels/ways.h"

#include "core/edit/joining.h"
#include "core/map/graph.h"
#include "core/procedures/tunnels/records.h"

namespace pipdelve::tunnels {

bool isOnGrid(const Portal& portal) {
    const Point jamb = portal.at + rightOf(portal.out) * (portal.width / 2);
    return portal.out == squared(portal.out) && distance(jamb, snapped(jamb, 1)) < 1e-6;
}

bool hasRockBehind(const Step& step, const Portal& portal, Id own) {
    const Footprint print(bounds(band(portal.at + portal.out, portal.at + portal.out * 3, portal.width)));
    return Rock(step.map, step.run.level, &step.run).isFree(print, rockBetween, {own});
}

Id openIntoMappedGround(Step& step, const Exit& exit, double reach) {
    const auto wall = wallAhead(step.map, &step.run, exit.portal, reach, exit.side.space);
    if (!wall)
        return Id::None;
    breakInto(step.map, exit, *wall, step.look(), {step.run.id, step.roll.id}, step.noise);
    return areaFor(step.map, wall->space);
}

void moveExitAcross(Map& map, Id exit) {
    const Exit old = map.get<Exit>(exit);
    const Passage& passage = *map.space(old.side.space).passage();
    map.update<Exit>(exit, [&](Exit& each) {
        each.portal = {tidy(old.portal.at - old.portal.out * passage.width), -old.portal.out,
                       old.portal.width};
    });
    map.update<Space>(old.side.space, [&](Space& space) {
        if (space.origin.record.holds<SectionRecord>())
            space.origin.record.update<SectionRecord>([&](SectionRecord& section) {
                for (SideRecord& side : section.exits)
                    if (side.third == old.record.as<Beyond>().third)
                        side.side = compassOf(-old.portal.out);
            });
    });
    mend(map, old.side.space);
}

Id meetFacingExit(Step& step, Id exit) {
    constexpr double mostRock = 2.1; // squares
    const Exit own = step.map.get<Exit>(exit);
    const Point out = own.portal.out;
    for (const Space* space : step.map.near<Space>(step.run.level, Box::around(own.portal.at, mostRock + 1)))
        for (const Exit& other : step.map.of<Exit>(space->id)) {
            const double rock = dot(other.portal.at - own.portal.at, out);
            const double aside = std::abs(cross(out, other.portal.at - own.portal.at));
            const bool atWalls = own.side.end == End::Wall && other.side.end == End::Wall;
            if (other.kind != ExitKind::Open || other.run != own.run || other.portal.out != -out ||
                rock < 0.4 || rock > mostRock ||
                aside > (atWalls ? std::abs(own.portal.width - other.portal.width) / 2 : 0) + 0.01)
                continue;
            Exit from = own;
            if (other.portal.width < own.portal.width)
                from.portal = {other.portal.at - out * rock, out, other.portal.width};
            const Point to = from.portal.at + out * rock;
            const Id passage = joinBy(step.map, from, {from.portal.at, to}, other.side,
                                      {to, out, from.portal.width}, step.look());
            step.map.update<Space>(passage, [&](Space& way) { way.origin = {step.run.id, step.roll.id}; });
            step.map.update<Link>(step.map.of<Link>(passage).back().id,
                                  [&](Link& link) { link.door = other.door; });
            step.map.erase<Exit>(other.id);
            return other.side.space;
        }
    return Id::None;
}

} // namespace pipdelve::tunnels
