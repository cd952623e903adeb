#include "core/render/repaint.h"

#include "core/base/limits.h"
#include "core/floorplan/hollows.h"
#include "core/geometry/clipping.h"
#include "core/map/change.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/render/dungeon/numbers.h"
#include "core/render/dungeon/outside_art.h"

#include <set>

namespace pipdelve {

namespace {

/// All of a thing but what is only written about it.
template <class T>
T asDrawn(T thing) {
    if (thing.key) {
        // The number of a hex that has words is darker.
        if (std::is_same_v<T, Hex> && *thing.key != Key())
            thing.key->number = 1;
        thing.key->name.clear();
        thing.key->creatures.clear();
        for (const auto text : keyTexts)
            (*thing.key.*text).clear();
    }
    if constexpr (std::is_same_v<T, Space>) {
        thing.written = false;
        thing.contents.reset();
        thing.origin.cards.reset();
    }
    thing.locked = false;
    return thing;
}

/// Terrain is laid out from wall to wall, so all of it may shift when the floor under one end changes, or a
/// pool joins it.
void addTerrainNear(std::vector<Box>& boxes, const Map& map, Id level) {
    std::set<const Feature*> terrain;
    for (const Box& box : boxes)
        for (const Feature* feature : map.near<Feature>(level, box.grown(inkReach)))
            // One that was rolled keeps to its own floor, which a neighbour changes only at their opening.
            if (isTerrain(feature->form) && !isHollow(feature->form) &&
                (feature->byHand || bounds(feature->form).touches(box.grown(longestStub))))
                terrain.insert(feature);
    for (const Feature* feature : terrain)
        boxes.push_back(bounds(feature->form));
}

/// The open ground before an entrance keeps clear of what is built, and is gone if that encloses it.
void addOutsides(std::vector<Box>& boxes, const Map& before, const Map& after, Id level) {
    Box changed;
    for (const Box& box : boxes)
        changed.add(box);
    if (changed.empty())
        return;
    std::map<Id, std::array<std::optional<Hillside>, 2>> hills;
    for (const Map* map : {&before, &after})
        for (const Exit* entrance : entrancesNear(*map, level, changed.grown(inkReach)))
            hills[entrance->id].at(map == &after ? 1 : 0) = hillsideOf(*map, *entrance);
    for (const auto& [id, both] : hills) {
        const auto& [was, is] = both;
        const Portal& mouth = (is ? is : was).value().mouth;
        const Box scenery = Box::around(mouth.at, sceneryReach - inkReach + mouth.width);
        if (std::ranges::any_of(boxes,
                                [&](const Box& box) { return box.touches(Box::around(mouth.at, inkReach)); }))
            boxes.push_back(scenery);
        if (was == is)
            continue;
        const Region old = was ? outsideOf(*was).air : Region();
        const Region fresh = is ? outsideOf(*is).air : Region();
        for (const Ring& ring : offset(united(subtracted(old, fresh), subtracted(fresh, old)), -0.002)) {
            boxes.push_back(bounds(ring));
            if (boxes.back().grown(inkReach).touches(scenery))
                boxes.push_back(scenery);
        }
    }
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
        // A window shifts the stones of the whole wall, on both of its sides.
        if (feature.window() && feature.level == level)
            for (const Space* space : after.near<Space>(level, bounds(feature.form)))
                touch(space->id);
    });
    // A door or a room may shut in, or open up, ground that is far from it.
    if (standingOf(before, level) != standingOf(after, level))
        return {Box::around({}, limits::squaresFromOrigin)};
    if (standingOf(after, level) != Standing::Rock) {
        const bool seenAnew =
            before.get<Level>(level).dungeon().seen != after.get<Level>(level).dungeon().seen;
        if (seenAnew || !boxes.empty()) {
            Box was = outdoorsOf(before, level);
            const Box is = outdoorsOf(after, level);
            if (seenAnew || was != is || differs<Space>(before, after) || differs<Exit>(before, after))
                boxes.push_back(was.add(is));
        }
    }
    addTerrainNear(boxes, after, level);
    addOutsides(boxes, before, after, level);
    if (!after.find<Level>(level) || !isWilderness(after, level))
        return boxes;
    // Names give way to each other, and a river widens all the way down, so a change may show anywhere.
    bool changed = !boxes.empty() || !before.find<Level>(level) ||
                   gridOf(before, level).pointed != gridOf(after, level).pointed;
    each(std::type_identity<Hex>(), [&](const Hex& hex) { changed = changed || hex.level == level; });
    before.all<Tract>().compare(after.all<Tract>(), [&](const Tract* was, const Tract* is) {
        changed = changed || !was || !is || was->withoutWords() != is->withoutWords();
    });
    if (changed)
        boxes = {Box::around({}, limits::squaresFromOrigin)};
    return boxes;
}

} // namespace pipdelve
