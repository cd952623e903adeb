#include "core/edit/moving.h"

#include "core/edit/joining.h"

namespace pipdelve {
namespace {

Portal transformed(const Portal& portal, const Transform& transform) {
    const bool turns = transform != Transform::moving(transform.origin);
    return {tidy(transform(portal.at)), turns ? tidy(unit(transform.way(portal.out))) : portal.out,
            portal.width};
}

Things withFollowers(const Map& map, const Things& things) {
    Things moved;
    for (const Id id : things)
        if (map.find<Space>(id))
            moved.insert(id);
    Things followers;
    for (const Id id : moved)
        for (const Link& link : map.of<Link>(id)) {
            const Side far = link.far(id);
            const auto links = map.of<Link>(far.space);
            if (far.end != End::Wall && link.near(id).end == End::Wall &&
                std::ranges::all_of(
                    links, [&](const Link& each) { return moved.contains(each.far(far.space).space); }))
                followers.insert(far.space);
        }
    moved.merge(followers);
    return moved;
}

/// Keeps a link whole when only `mover` has moved.
void stretch(Map& map, Link link, Id mover, const Transform& transform) {
    const Side near = link.near(mover);
    const Side far = link.far(mover);
    const Portal stayed = link.from(far.space);
    const Portal went = transformed(link.from(mover), transform);
    if (far.end != End::Wall) {
        link.portal = transformed(link.portal, transform);
        map.put(link);
        moveEnd(map, far, went);
    } else if (near.end != End::Wall) {
        moveEnd(map, near, stayed);
    } else if (isSeated(map.space(mover), link.from(mover))) {
        return;
    } else if (isSeated(map.space(far.space), {went.at, -went.out, went.width})) {
        link.portal = transformed(link.portal, transform);
        map.put(link);
    } else if (link.a.space == mover) {
        bridge(map, link, went, stayed);
    } else {
        bridge(map, link, stayed, went);
    }
}

} // namespace

void transformSpace(Map& map, Id space, const Transform& transform) {
    map.update<Space>(space, [&](Space& each) {
        each.shape = transformed(each.shape, transform);
        if (each.key && each.key->numberAt)
            each.key->numberAt = tidy(transform(*each.key->numberAt));
    });
    for (const Feature& feature : map.of<Feature>(space))
        map.update<Feature>(feature.id,
                            [&](Feature& each) { each.form = transformed(each.form, transform); });
    for (const Exit& exit : map.of<Exit>(space))
        map.update<Exit>(exit.id, [&](Exit& each) { each.portal = transformed(each.portal, transform); });
    if (map.find<Visit>(space))
        map.update<Visit>(space, [&](Visit& visit) { visit.seen = transformed(visit.seen, transform); });
    const auto carry = [&](Position& position) {
        if (position.space == space)
            position.at = tidy(transform(position.at));
    };
    map.updateGame([&](Game& game) {
        if (game.party)
            carry(*game.party);
        for (Light& light : game.lights)
            carry(light.position);
    });
}

void transformThings(Map& map, const Things& things, const Transform& transform) {
    const Things moved = withFollowers(map, things);
    std::map<Id, Link> links;
    for (const Id id : moved) {
        transformSpace(map, id, transform);
        for (const Link& link : map.of<Link>(id))
            links[link.id] = link;
    }
    Things touched = moved;
    for (const auto& [id, link] : links) {
        const Id mover = moved.contains(link.a.space) ? link.a.space : link.b.space;
        const Side far = link.far(mover);
        if (moved.contains(far.space))
            map.update<Link>(id, [&](Link& each) { each.portal = transformed(each.portal, transform); });
        else if (!link.overlap)
            stretch(map, link, mover, transform);
        if (far.end != End::Wall)
            touched.insert(far.space);
    }
    for (const Id id : touched)
        mend(map, id);
    for (const Id id : touched)
        settle(map, id);

    const double growth = std::sqrt(std::abs(cross(transform.east, transform.south)));
    for (const Id id : things) {
        const Feature* feature = map.find<Feature>(id);
        if (!feature || moved.contains(feature->space))
            continue;
        map.update<Feature>(id, [&](Feature& each) {
            each.form = transformed(each.form, transform);
            each.byHand = true;
            std::visit(
                [&](auto& form) {
                    if constexpr (requires { form.size; })
                        form.size = std::max(0.1, std::round(form.size * growth * 1000) / 1000);
                },
                each.form);
        });
        rehouse(map, id);
    }
}

void rehouse(Map& map, Id feature) {
    map.update<Feature>(feature, [&](Feature& each) {
        each.space = each.tracing ? Id::None : spaceAt(map, each.level, centreOf(each.form), 0.3);
    });
}

Id addFeature(Map& map, Id level, const Form& form) {
    const auto* symbol = std::get_if<Symbol>(&form);
    const Id id = map.put(Feature{.level = level,
                                  .form = transformed(form, {}),
                                  .gmOnly = symbol && startsHidden(symbol->name),
                                  .byHand = true});
    rehouse(map, id);
    return id;
}

} // namespace pipdelve
