#include "core/edit/copying.h"

#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/slots.h"

namespace pipdelve {
namespace {

/// Copies things from one map to a level of another, and returns their new ids by their old.
std::map<Id, Id> transfer(const Map& from, const Things& things, Map& to, Id level) {
    std::map<Id, Id> ids;
    Things all = things;
    for (const Id id : things)
        if (from.find<Space>(id)) {
            ids[id] = to.newId();
            all.insert(from.attachedTo(id).begin(), from.attachedTo(id).end());
        }
    const std::map<Id, Id> spaces = ids;
    std::map<Id, Id> groups;
    Kit pictures;
    for (const auto& [old, fresh] : spaces) {
        Space space = from.space(old);
        space.id = fresh;
        space.level = level;
        space.origin = {};
        space.contents.reset();
        space.drawn = true;
        if (space.key) {
            space.key->number = takeNumber(to, level);
            // A reference to an area that is left behind becomes plain text, since ids mean nothing
            // elsewhere.
            for (const auto text : {&Key::name, &Key::readAloud, &Key::notes, &Key::monsters, &Key::treasure})
                *space.key.*text = withReferencesCarried(from, *space.key.*text, spaces);
        }
        to.put(space);
    }
    const auto moved = [&](const Side& side) { return Side{spaces.at(side.space), side.end}; };
    // What opens it stays behind.
    const auto carried = [&](std::optional<Door> door) {
        const auto words = [&](const QString& text) {
            return withReferencesCarried(from, inStory(from, from.space(spaces.begin()->first).level, text),
                                         spaces);
        };
        return door ? Door{door->type,        door->secret, door->trapped, words(door->note),
                           words(door->trap), Id::None,     Id::None,      door->leaves}
                    : door;
    };
    for (const Id id : all) {
        if (const Link* link = from.find<Link>(id);
            link && spaces.contains(link->a.space) && spaces.contains(link->b.space))
            to.put(Link{Id::None, moved(link->a), moved(link->b), link->portal, carried(link->door),
                        link->overlap, link->lasting});
        if (const Exit* exit = from.find<Exit>(id); exit && spaces.contains(exit->side.space)) {
            const Id fresh = to.newId();
            to.put(Exit{.id = fresh,
                        .side = moved(exit->side),
                        .portal = exit->portal,
                        .kind = exit->kind,
                        .door = carried(exit->door),
                        .stream = streamFor(to, fresh)});
        }
        if (const Feature* old = from.find<Feature>(id)) {
            const Id home = spaces.contains(old->space) ? spaces.at(old->space) : Id::None;
            if (old->group != Id::None && !groups.contains(old->group))
                groups[old->group] = to.newId();
            const Id fresh = to.put(Feature{.level = level,
                                            .space = home,
                                            .form = old->form,
                                            .gmOnly = old->gmOnly,
                                            .byHand = true,
                                            .entrance = old->entrance,
                                            .tracing = old->tracing,
                                            .outdoors = old->outdoors,
                                            .group = groups[old->group]});
            if (home == Id::None)
                ids[id] = fresh;
            if (old->symbol() && from.kit().pictures.contains(old->symbol()->name))
                pictures.pictures.insert(*from.kit().pictures.find(old->symbol()->name));
        }
    }
    if (!pictures.pictures.empty())
        to.setKit(merged(to.kit(), pictures));
    return ids;
}

} // namespace

Map copyOf(const Map& map, const Things& things) {
    Map copy = blankMap(map.settings().seed);
    transfer(map, withPassagesBetween(map, things), copy, copy.levels().front());
    return copy;
}

Things paste(Map& map, Id level, const Map& copy, Point shift) {
    Things things;
    for (const Space* space : copy.on<Space>(copy.levels().front()))
        things.insert(space->id);
    for (const Feature* feature : copy.on<Feature>(copy.levels().front()))
        things.insert(feature->id);
    Things added;
    for (const auto& [old, fresh] : transfer(copy, things, map, level))
        added.insert(fresh);
    for (const Id id : added) {
        if (!map.find<Space>(id)) {
            map.update<Feature>(id, [&](Feature& feature) {
                feature.form = transformed(feature.form, Transform::moving(shift));
            });
            continue;
        }
        transformSpace(map, id, Transform::moving(shift));
        for (const Link& link : map.of<Link>(id))
            if (link.a.space == id)
                map.update<Link>(link.id, [&](Link& each) { each.portal.at = tidy(each.portal.at + shift); });
    }
    for (const Id id : added) {
        if (map.find<Space>(id))
            settle(map, id);
        else
            rehouse(map, id);
    }
    return added;
}

} // namespace pipdelve
