#include "core/edit/levels.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/clearance.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/storeys.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

Id digLanding(Map& map, Id level, const Feature& stairs, Point& at) {
    const Rock rock(map, level);
    // It takes a block of its own, so that any generator can go straight on from it. The search is a spiral.
    Block block = Block::at(at);
    for (int tries = 1; !rock.isFree(Footprint::disc(block.centre(), blockSquares), wallOfRock); ++tries)
        block = Block::at(at + heading(tries * 137.5) * (3 * std::sqrt(tries)));
    at = block.centre();
    const Look look = stairs.space == Id::None ? Look::Dressed : map.space(stairs.space).look;
    const Ring outline =
        look == Look::Rough ? ellipse(at, blockSquares / 2.0, 2.2, 8) : rectangle(Box::around(at, 1.5));
    const Id id = map.newId();
    map.put(Space{.id = id,
                  .level = level,
                  .shape = Room{{outline}},
                  .look = look,
                  .grain = streamFor(map, id),
                  .kind = "landing",
                  .key = Key{takeNumber(map, level), Text::tr("Landing")}});
    const Id exit = addOpenExit(
        map, {id}, {BlockSide{block, Compass::East}.portal().at, {1, 0}, look == Look::Rough ? 2.0 : 1.0});
    map.update<Exit>(exit, [&](Exit& each) { each.record = stairs.beyond; });
    return id;
}

/// Each lair has a level of its own, and stairs never break into the open country.
Id levelBeyond(Map& map, const Feature& stairs, bool fromBuilding) {
    if (isWilderness(map, stairs.level)) {
        const Id lair = addLevel(map, map.all<Level>().size());
        map.update<Level>(lair, [&](Level& level) {
            level.name =
                stairs.name.isEmpty()
                    ? Text::tr("Lair in %1").arg(numberOf(gridOf(map, stairs.level).at(stairs.symbol()->at)))
                    : capitalised(stairs.name);
        });
        return lair;
    }
    const int here = positionOf(map, stairs.level);
    const int next = here + levelsDown(stairs);
    const bool exists = next >= 0 && next < map.all<Level>().size() && !isWilderness(map, map.levels()[next]);
    if (!fromBuilding)
        return exists ? map.levels()[next] : addLevel(map, std::max(here, next));
    // Nothing but an upper floor lies over a building.
    if (exists && (next > here || standingOf(map, map.levels()[next]) == Standing::Aloft))
        return map.levels()[next];
    const Id storey = addLevel(map, std::max(here, next));
    makeStorey(map, storey, stairs.level);
    return storey;
}

Form otherEndOf(const Form& stairs, bool overland) {
    if (const auto* flight = std::get_if<Flight>(&stairs))
        return flight->otherEnd();
    const auto& top = std::get<Symbol>(stairs);
    Symbol foot = overland ? Symbol() : top;
    foot.name = findSymbol(top.name)->otherEnd;
    return foot;
}

} // namespace

int positionOf(const Map& map, Id level) {
    const std::vector<Id> levels = map.levels();
    return static_cast<int>(std::ranges::find(levels, level) - levels.begin());
}

Id addLevel(Map& map, int position) {
    QStringList names;
    for (const Level& level : map.all<Level>())
        names << level.name;
    int number = position == 0 ? 0 : position + 1;
    while (names.contains(Text::tr("Level %1").arg(number)))
        number += position == 0 ? -1 : 1;
    const Id id = map.put(Level{.name = Text::tr("Level %1").arg(number)});
    moveLevel(map, id, position);
    return id;
}

void moveLevel(Map& map, Id level, int position) {
    std::vector<Id> levels = map.levels();
    std::erase(levels, level);
    levels.insert(levels.begin() + std::clamp<std::ptrdiff_t>(position, 0, std::ssize(levels)), level);
    int order = 0;
    for (const Id id : levels)
        map.update<Level>(id, [&](Level& each) { each.order = order++; });
}

void deleteLevel(Map& map, Id level) {
    if (map.all<Level>().size() == 1)
        throw RequestError(Text::tr("A map keeps at least one level."));
    const Map before = map;
    for (const Space* space : before.on<Space>(level))
        eraseSpace(map, space->id);
    for (const Feature* feature : before.on<Feature>(level))
        if (map.find<Feature>(feature->id))
            eraseFeature(map, feature->id);
    for (const Hex* hex : before.on<Hex>(level))
        map.erase<Hex>(hex->id);
    for (const Tract& tract : before.all<Tract>())
        if (tract.level == level)
            map.erase<Tract>(tract.id);
    for (const Roll& roll : before.all<Roll>())
        if (before.get<Run>(roll.run).level == level)
            map.erase<Roll>(roll.id);
    for (const Run& run : before.all<Run>())
        if (run.level == level)
            map.erase<Run>(run.id);
    for (const Token& token : before.all<Token>())
        if (token.position && token.position->level == level) {
            if (token.isCharacter())
                map.update<Token>(token.id, [](Token& each) { each.position.reset(); });
            else
                map.erase<Token>(token.id);
        }
    map.updateGame([&](Game& game) {
        if (game.party && game.party->level == level)
            game.party.reset();
        std::erase_if(game.lights, [&](const Light& light) {
            return light.hold != Hold::Carried && light.position.level == level;
        });
    });
    map.erase<Level>(level);
}

void setStanding(Map& map, Id level, Standing standing) {
    const Map before = map;
    if (standing != Standing::Rock && std::ssize(before.on<Space>(level)) > limits::spacesOutdoors)
        throw RequestError(Text::tr("A level with more than %L1 rooms and passages can only lie in rock.")
                               .arg(limits::spacesOutdoors));
    map.update<Level>(level, [&](Level& each) { each.dungeon().standing = standing; });
    for (const Feature* feature : before.on<Feature>(level))
        if (feature->byHand && isTerrain(feature->form))
            rehouse(map, feature->id);
    if (standing == Standing::Rock)
        map.erase<Visit>(level);
}

Id followStairs(Map& map, Id stairs) {
    const Feature top = map.get<Feature>(stairs);
    if (top.leadsTo != Id::None)
        return top.leadsTo;
    const int down = levelsDown(top);
    if (down == 0)
        throw RequestError(Text::tr("Only stairs, ladders, trapdoors and shafts lead to another level."));
    const Region building = buildingRound(map, top);
    const Id level = levelBeyond(map, top, !building.empty());
    // A dungeon below that has its own stairs in, as an imported one has, is entered by those.
    for (const Feature* other : map.on<Feature>(level))
        if (const Id foot = other->id; down > 0 && other->entrance && levelsDown(*other) < 0) {
            joinStairs(map, stairs, foot);
            return foot;
        }
    Form foot = otherEndOf(top.form, isWilderness(map, top.level));
    Point at = centreOf(foot);
    Id space = spaceAt(map, level, at);
    if (space == Id::None && !building.empty())
        space = addStoreyRoom(map, level, building, top);
    if (space == Id::None && standingOf(map, level) != Standing::Ground) {
        space = digLanding(map, level, top, at);
        foot = transformed(foot, Transform::moving(at - centreOf(foot)));
    }
    const Id other = map.put(Feature{.level = level, .space = space, .form = foot, .byHand = true});
    joinStairs(map, stairs, other);
    return other;
}

void leadStairsOut(Map& map, Id stairs, bool outside) {
    if (const Id old = map.get<Feature>(stairs).leadsTo; old != Id::None)
        map.update<Feature>(old, [](Feature& each) { each.leadsTo = Id::None; });
    map.update<Feature>(stairs, [&](Feature& each) {
        each.leadsTo = Id::None;
        each.entrance = outside;
    });
}

void joinStairs(Map& map, Id a, Id b) {
    leadStairsOut(map, a, false);
    leadStairsOut(map, b, false);
    map.update<Feature>(a, [&](Feature& each) { each.leadsTo = b; });
    map.update<Feature>(b, [&](Feature& each) { each.leadsTo = a; });
}

} // namespace pipdelve
