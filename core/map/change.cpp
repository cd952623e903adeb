#include "core/map/change.h"

#include "core/map/land.h"

#include <set>

namespace pipdelve {
namespace {

/// A patch's ripples or stones are laid out over the whole of it. All of them shift when the floor under one
/// end changes, or another patch joins it.
void addPatchesNear(std::vector<Box>& boxes, const Map& map, Id level) {
    std::set<const Feature*> patches;
    for (const Box& box : boxes)
        for (const Feature* feature : map.near<Feature>(level, box.grown(inkReach)))
            // One that was rolled keeps to its own floor, which a neighbour changes only at their opening.
            if (std::holds_alternative<Patch>(feature->form) &&
                (feature->byHand || bounds(feature->form).touches(box.grown(longestStub))))
                patches.insert(feature);
    for (const Feature* patch : patches)
        boxes.push_back(bounds(patch->form));
}

} // namespace

std::vector<Box> changedBoxes(const Map& before, const Map& after, Id level) {
    std::vector<Box> boxes;
    const auto touch = [&](Id id) {
        for (const Map* map : {&before, &after})
            if (const Space* space = map->find<Space>(id); space && space->level == level) {
                Box box = bounds(space->shape);
                if (space->key && space->key->numberAt)
                    box.add(*space->key->numberAt);
                if (boxes.empty() || boxes.back() != box)
                    boxes.push_back(box);
            }
    };
    const auto each = [&]<class T>(std::type_identity<T>, auto visit) {
        before.all<T>().compare(after.all<T>(), [&](const T* was, const T* is) {
            for (const T* thing : {was, is})
                if (thing)
                    visit(*thing);
        });
    };
    each(std::type_identity<Space>(), [&](const Space& space) {
        touch(space.id);
        // Where it meets another, that one's wall is cut, and the hatching shifts all along it.
        if (space.level == level)
            for (const Space* other : after.near<Space>(level, bounds(space.shape)))
                touch(other->id);
    });
    each(std::type_identity<Exit>(), [&](const Exit& exit) { touch(exit.side.space); });
    each(std::type_identity<Link>(), [&](const Link& link) {
        touch(link.a.space);
        touch(link.b.space);
    });
    each(std::type_identity<Feature>(), [&](const Feature& feature) {
        if (feature.level == level)
            boxes.push_back(bounds(feature.form));
        // The area's number steps aside for what is in the area.
        touch(feature.space);
    });
    addPatchesNear(boxes, after, level);
    each(std::type_identity<Hex>(), [&](const Hex& hex) {
        // With the blank hexes that are drawn round it.
        if (after.find<Level>(level) && hex.level == level)
            boxes.push_back(Box::around(gridOf(after, level).centre(hex.at), HexGrid::across));
    });
    if (before.find<Level>(level) && after.find<Level>(level) &&
        gridOf(before, level).pointed != gridOf(after, level).pointed)
        boxes.push_back(extentOf(before, level).add(extentOf(after, level)).grown(HexGrid::across));

    return boxes;
}

std::vector<Id> addedSpaces(const Map& before, const Map& after) {
    std::vector<Id> ids;
    before.all<Space>().compare(after.all<Space>(), [&](const Space* was, const Space* is) {
        if (!was)
            ids.push_back(is->id);
    });
    return ids;
}

} // namespace pipdelve
