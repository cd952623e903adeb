#include "core/render/repaint.h"

#include "core/map/land.h"
#include "core/render/dungeon/numbers.h"

#include <set>

namespace pipdelve {

namespace {

/// All of a thing but what is only written about it.
template <class T>
T asDrawn(T thing) {
    if (thing.key) {
        thing.key->name.clear();
        thing.key->creatures.clear();
        for (const auto text : keyTexts)
            (*thing.key.*text).clear();
    }
    if constexpr (std::is_same_v<T, Space>)
        thing.written = false;
    thing.locked = false;
    return thing;
}

/// A patch's ripples or stones are laid out over the whole of it. All of them shift when the floor under one
/// end changes, or another patch joins it.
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
            if constexpr (std::is_same_v<T, Space> || std::is_same_v<T, Hex>)
                if (was && is && asDrawn(*was) == asDrawn(*is))
                    return;
            for (const T* thing : {was, is})
                if (thing)
                    visit(*thing);
        });
    };
    each(std::type_identity<Space>(), [&](const Space& space) {
        touch(space.id);
        if (space.level != level)
            return;
        // Where it meets another, that one's wall is cut, and the hatching shifts all along it. The number of
        // a narrow way stands beside it, and steps aside.
        const Box box = bounds(space.shape);
        for (const Space* other : after.near<Space>(level, box.grown(numberReach)))
            if (bounds(other->shape).touches(box.grown(1)) || (other->key && other->passage()))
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

} // namespace pipdelve
