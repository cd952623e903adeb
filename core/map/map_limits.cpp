#include "core/map/map_limits.h"

#include "core/base/cases.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace pipdelve {
namespace {

void checkPlace(const Box& box) {
    if (!Box::around({}, limits::squaresFromOrigin).contains(box))
        throw RequestError(Text::tr("Nothing can lie more than %L1 squares from the origin.")
                               .arg(limits::squaresFromOrigin));
    if (box.longerSide() > limits::squaresAcrossShape)
        throw RequestError(
            Text::tr("No shape can be more than %L1 squares across.").arg(limits::squaresAcrossShape));
}

void checkLine(const Polyline& points, std::size_t fewest) {
    if (points.size() < fewest)
        throw RequestError(Text::tr("A shape has too few points."));
    if (std::ssize(points) > limits::pointsInShape || length(points) > limits::pointsInShape)
        throw RequestError(Text::tr("No shape can have more than %L1 points, or squares of wall.")
                               .arg(limits::pointsInShape));
}

void checkRegion(const Region& region) {
    for (const Ring& ring : region)
        checkLine(ring, 3);
    if (!(area(region) > 0))
        throw RequestError(Text::tr("A shape has no size."));
}

void checkText(const QString& text) {
    if (text.size() > limits::noteCharacters)
        throw RequestError(
            Text::tr("A note cannot be longer than %L1 characters.").arg(limits::noteCharacters));
}

void checkWidth(double width) {
    if (!(width >= 0.05 && width <= limits::squaresAcrossPassage))
        throw RequestError(Text::tr("A passage or an opening is from 0.05 to %1 squares wide.")
                               .arg(limits::squaresAcrossPassage));
}

void checkKey(const Map& map, const Key& key, bool added) {
    for (const QString& text : {key.name, key.readAloud, key.notes, key.monsters, key.treasure})
        checkText(text);
    const auto isCountless = [](const Presence& some) {
        return some.count < 1 || some.count > limits::creaturesOfAKind;
    };
    if (std::ssize(key.creatures) > limits::creaturesInArea ||
        std::ranges::any_of(key.creatures, isCountless))
        throw RequestError(Text::tr("An area holds up to %L1 kinds of creature, and from 1 to %L2 of each.")
                               .arg(limits::creaturesInArea)
                               .arg(limits::creaturesOfAKind));
    for (const Presence& some : key.creatures)
        checkCreature(some.creature);
    if (added && map.areaCount() >= limits::areas)
        throw RequestError(Text::tr("A map cannot hold more than %L1 areas or hexes.").arg(limits::areas));
}

} // namespace

void checkLimits(const Map& map, const Space& space) {
    if (const Level* level = map.find<Level>(space.level))
        level->dungeon();
    if (const Passage* passage = space.passage()) {
        checkLine(passage->line, 2);
        checkWidth(passage->width);
        for (const auto* shares : {&passage->left, &passage->right})
            if (std::ssize(*shares) > limits::pointsInShape ||
                std::ranges::any_of(*shares, [](double share) { return !(share >= 0.1 && share <= 4); }))
                throw RequestError(Text::tr("A passage swells or pinches past all measure."));
    } else {
        checkRegion(space.room()->outline);
    }
    checkPlace(bounds(space.shape));
    if (!(space.wall >= thinnestWall && space.wall <= thickestWall))
        throw RequestError(
            Text::tr("An outer wall is from %L1 to %L2 squares thick.").arg(thinnestWall).arg(thickestWall));
    if (space.yard && space.passage())
        throw RequestError(Text::tr("A passage cannot be open ground."));
    if (!space.key)
        return;
    if (space.key->numberAt)
        checkPlace(bounds(space.shape).add(*space.key->numberAt));
    const Space* old = map.find<Space>(space.id);
    checkKey(map, *space.key, !(old && old->key));
}

void checkLimits(const Map& map, const Hex& hex) {
    map.get<Level>(hex.level).wilderness();
    checkPlace(Box::around({length(HexGrid().centre(hex.at)), 0}, HexGrid::radius));
    checkKey(map, hex.key.value_or(Key()), !map.find<Hex>(hex.id));
}

void checkLimits(const Map& /*map*/, const Feature& feature) {
    const auto checkSize = [](double size) {
        if (!(size > 0))
            throw RequestError(Text::tr("A shape has no size."));
    };
    byKind(
        feature.form,
        [&](const Symbol& symbol) {
            checkSize(std::min({symbol.size, symbol.length, symbol.breadth}));
            if (std::max(symbol.length, symbol.breadth) > limits::symbolLengths)
                throw RequestError(
                    Text::tr("A symbol can be made at most %1 times as long.").arg(limits::symbolLengths));
        },
        [](const Patch& patch) { checkRegion(patch.outline); },
        [](const Barrier& barrier) {
            checkLine(barrier.line, 2);
            checkWidth(barrier.width);
        },
        [&](const Label& label) {
            checkText(label.text);
            checkSize(label.size);
        },
        [](const Flight& flight) {
            constexpr double narrowest = 0.25;
            if (!Box{{narrowest, narrowest}, {limits::squaresAcrossStairs, limits::squaresAcrossStairs}}
                     .contains(flight.size))
                throw RequestError(Text::tr("Stairs are from %L1 to %L2 squares long and wide.")
                                       .arg(narrowest)
                                       .arg(limits::squaresAcrossStairs));
        });
    checkPlace(bounds(feature.form));
    checkText(feature.name);
}

void checkLimits(const Map& map, const Tract& tract) {
    map.get<Level>(tract.level).wilderness();
    checkPlace(Box::around({length(HexGrid().centre(tract.heart)), 0}, HexGrid::radius));
    checkKey(map, {.name = tract.name, .notes = tract.lines.join('\n'), .creatures = tract.creatures}, false);
}

void checkLimits(const Map& /*map*/, const Visit& visit) {
    if (visit.seen.empty())
        return;
    checkRegion(visit.seen);
    checkPlace(bounds(visit.seen));
}

void checkLimits(const Map& map, const Level& level) {
    if (!map.find<Level>(level.id) && map.all<Level>().size() >= limits::levels)
        throw RequestError(Text::tr("A map cannot hold more than %L1 levels.").arg(limits::levels));
}

void checkLimits(const Map& map, const Token& token) {
    if (!map.find<Token>(token.id) && map.all<Token>().size() >= limits::tokens)
        throw RequestError(Text::tr("A map cannot hold more than %L1 tokens.").arg(limits::tokens));
    if (token.squares < 1 || token.squares > limits::squaresAcrossToken ||
        std::min(token.hitPoints, token.fullHitPoints - 1) < 0 ||
        std::max({token.hitPoints, token.fullHitPoints, token.number}) > limits::hitPoints)
        throw RequestError(Text::tr("A token is from 1 to %1 squares across, and has up to %L2 hit points.")
                               .arg(limits::squaresAcrossToken)
                               .arg(limits::hitPoints));
    checkText(token.name);
    if (token.creature)
        checkCreature(*token.creature);
    if (token.position)
        checkPlace(Box::around(token.position->at, 0));
}

void checkLimits(const Map& /*map*/, const Deed& deed) {
    checkText(deed.where);
    checkText(deed.text);
}

void checkLimits(const Portal& portal) {
    checkPlace(Box::around(portal.at, 0));
    checkWidth(portal.width);
}

} // namespace pipdelve
