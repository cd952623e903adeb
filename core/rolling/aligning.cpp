#include "core/rolling/aligning.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rolling/arranging.h"

namespace pipdelve {
namespace {

struct Unit {
    Things things;
    Box box;
};

std::vector<Unit> unitsOf(const Map& map, const Things& things) {
    std::map<Id, Things> together;
    for (const Id id : things) {
        const Feature* feature = map.find<Feature>(id);
        if (map.find<Space>(id) || (feature && !things.contains(feature->space)))
            together[feature && feature->group != Id::None ? feature->group : id].insert(id);
    }
    std::vector<Unit> units;
    units.reserve(together.size());
    for (const auto& [group, members] : together)
        units.push_back({members, boundsOf(map, members)});
    return units;
}

} // namespace

void align(Map& map, const Things& things, Edge edge) {
    const std::vector<Unit> units = unitsOf(map, things);
    if (units.size() < 2)
        throw RequestError(Text::tr("Select two or more things to line up."));
    const Point axis = edge <= Edge::Right ? Point{1, 0} : Point{0, 1};
    const double share = (static_cast<int>(edge) % 3) / 2.0;
    const auto placeOf = [&](const Box& box) { return dot(between(box.low, box.high, share), axis); };
    const double line = placeOf(boundsOf(map, things));
    for (const Unit& each : units)
        arrange(map, each.things, Transform::moving(tidy(axis * (line - placeOf(each.box)))));
}

void spaceEvenly(Map& map, const Things& things) {
    std::vector<Unit> units = unitsOf(map, things);
    if (units.size() < 3)
        throw RequestError(Text::tr("Select three or more things to space out."));
    Box middles;
    for (const Unit& each : units)
        middles.add(each.box.centre());
    const Point axis = squared(middles.high - middles.low);
    std::ranges::stable_sort(units, {}, [&](const Unit& each) { return dot(each.box.centre(), axis); });
    double free = dot(units.back().box.high - units.front().box.low, axis);
    for (const Unit& each : units)
        free -= dot(each.box.high - each.box.low, axis);
    double next = dot(units.front().box.low, axis);
    for (const Unit& each : units) {
        arrange(map, each.things, Transform::moving(tidy(axis * (next - dot(each.box.low, axis)))));
        next += dot(each.box.high - each.box.low, axis) + free / static_cast<double>(units.size() - 1);
    }
}

void setGrouped(Map& map, const Things& things, bool grouped) {
    const Id group = grouped ? map.newId() : Id::None;
    for (const Id id : things)
        if (map.find<Feature>(id))
            map.update<Feature>(id, [&](Feature& feature) { feature.group = group; });
}

} // namespace pipdelve
