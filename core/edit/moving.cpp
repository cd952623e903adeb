#include "core/edit/moving.h"

#include "core/edit/carrying.h"
#include "core/edit/ground.h"
#include "core/edit/joining.h"
#include "core/edit/rerouting.h"
#include "core/edit/windows.h"
#include "core/map/outdoors.h"

namespace pipdelve {
namespace {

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

/// Keeps a link whole when only `mover` has moved, and returns the passage that had to stretch, if one did.
std::optional<Stretched> stretch(Map& map, Link link, Id mover, const Transform& transform) {
    const Side near = link.near(mover);
    const Side far = link.far(mover);
    const Portal stayed = link.from(far.space);
    const Portal went = transformed(link.from(mover), transform);
    const auto follow = [&](const Side& end, const Portal& mouth) {
        const Stretched stretched{end, *map.space(end.space).passage(), mouth};
        moveEnd(map, end, mouth);
        return stretched;
    };
    if (far.end == End::Wall && near.end != End::Wall)
        return follow(near, stayed);
    if (far.end == End::Wall && isSeated(map.space(mover), link.from(mover)))
        return std::nullopt;
    if (far.end != End::Wall || isSeated(map.space(far.space), {went.at, -went.out, went.width})) {
        link.portal = transformed(link.portal, transform);
        map.put(link);
        return far.end == End::Wall ? std::nullopt : std::optional(follow(far, went));
    }
    const bool first = link.a.space == mover;
    const Id passage = bridge(map, link, first ? went : stayed, first ? stayed : went);
    const Side end{passage, first ? End::First : End::Last};
    // It is as if it had been a stub from the wall that stayed.
    const Polyline stub{
        stayed.at, tidy(stayed.at +
                        (map.space(passage).look == Look::Dressed ? squared(stayed.out) : stayed.out) * 0.1)};
    return Stretched{end, {first ? reversed(stub) : stub, link.portal.width}, went};
}

} // namespace

void transformSpace(Map& map, Id space, const Transform& transform) {
    map.update<Space>(space, [&](Space& each) {
        each.shape = transformed(each.shape, transform);
        each.drawn = each.drawn ||
                     std::abs(length(transform.east) - 1) + std::abs(length(transform.south) - 1) > 0.001;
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
    for (const Token& token : Store<Token>(map.all<Token>()))
        if (token.position && token.position->space == space)
            map.update<Token>(token.id, [&](Token& each) { carry(*each.position); });
    map.updateGame([&](Game& game) {
        if (game.party)
            carry(*game.party);
        for (Light& light : game.lights)
            carry(light.position);
    });
}

void transformThings(Map& map, const Things& things, const Transform& transform) {
    const Map before = map;
    const Things moved = withFollowers(map, things);
    std::map<Id, Link> links;
    for (const Id id : moved) {
        transformSpace(map, id, transform);
        for (const Link& link : map.of<Link>(id))
            links[link.id] = link;
    }
    Things touched = moved;
    std::vector<Stretched> stretched;
    for (const auto& [id, link] : links) {
        const Id mover = moved.contains(link.a.space) ? link.a.space : link.b.space;
        const Side far = link.far(mover);
        if (moved.contains(far.space))
            map.update<Link>(id, [&](Link& each) { each.portal = transformed(each.portal, transform); });
        else if (const auto passage = link.overlap ? std::nullopt : stretch(map, link, mover, transform))
            stretched.push_back(*passage);
        if (far.end != End::Wall)
            touched.insert(far.space);
    }
    reroute(map, before, stretched);
    std::erase_if(touched, [&](Id id) { return !map.find<Space>(id); });
    for (const Id id : touched)
        mend(map, id);
    for (const Id id : touched)
        settle(map, id);
    carryAlong(map, before, moved, transform);

    const double growth = std::sqrt(std::abs(cross(transform.east, transform.south)));
    for (const Id id : things) {
        const Feature* feature = map.find<Feature>(id);
        if (!feature || moved.contains(feature->space))
            continue;
        map.update<Feature>(id, [&](Feature& each) {
            each.form = transformed(before.get<Feature>(id).form, transform);
            each.byHand = true;
            std::visit(
                [&](auto& form) {
                    if constexpr (requires { form.winding; })
                        form.size = tidy(form.size * growth);
                    else if constexpr (requires { form.size; })
                        form.size = std::max(0.1, std::round(form.size * growth * 1000) / 1000);
                },
                each.form);
        });
        rehouse(map, id);
    }
}

void rehouse(Map& map, Id feature) {
    if (map.get<Feature>(feature).window())
        return seatWindow(map, feature);
    map.update<Feature>(feature, [&](Feature& each) {
        const bool inRock = standingOf(map, each.level) == Standing::Rock;
        each.space =
            each.tracing ? Id::None : spaceAt(map, each.level, centreOf(each.form), inRock ? 0.3 : 0.01);
        each.outdoors = each.byHand && liesOutdoors(map, each);
        if (each.outdoors)
            each.space = Id::None;
        if (const std::vector<Id> under = spacesUnder(map, each); !under.empty())
            each.space = under.front();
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
