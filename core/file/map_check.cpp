#include "core/file/map_check.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/places.h"
#include "core/map/slots.h"
#include "core/map/symbols.h"
#include "core/render/pictures.h"
#include "core/render/style.h"
#include "core/rolling/generator.h"

#include <set>

namespace pipdelve {
namespace {

bool isWay(Point way) {
    return std::abs(length(way) - 1) < 0.01;
}

class MapCheck {
public:
    explicit MapCheck(const Map& map) : m_map(map) {}

    template <class T>
    void all() {
        for (const T& thing : m_map.all<T>()) {
            m_id = thing.id;
            check(thing);
        }
    }

private:
    void require(bool holds) const {
        if (!holds)
            throw FileError(Text::tr("the thing with the id %1 does not fit what it is joined to.")
                                .arg(static_cast<int>(m_id)));
    }

    template <class T>
    const T& refer(Id id) const {
        if (!m_map.find<T>(id))
            throw FileError(Text::tr("the thing with the id %1 refers to the id %2, which is missing.")
                                .arg(static_cast<int>(m_id))
                                .arg(static_cast<int>(id)));
        return m_map.get<T>(id);
    }

    const Space& check(const Side& side, const Portal& portal) {
        const auto& space = refer<Space>(side.space);
        require(isWay(portal.out) &&
                bounds(space.shape).grown(limits::squaresAcrossPassage).contains(portal.at));
        if (side.end != End::Wall)
            require(space.passage() && m_endsTaken.emplace(side.space, side.end).second);
        return space;
    }

    bool isOfAFaction(const Meeting& meeting, Id level) const {
        const Adventure* story = adventureOn(m_map, level);
        return story && meeting.faction.value_or(0) >= 0 &&
               meeting.faction.value_or(0) < std::ssize(story->factions);
    }

    void check(const Level& level) const {
        const Adventure* story = adventureOn(m_map, level.id);
        if (!story)
            return;
        require(!story->factions.empty());
        completed(briefOptions(), optionsOf(story->brief));
        for (const Wanderer& wanderer : story->wanderers)
            require(isOfAFaction(wanderer.meeting, level.id));
    }
    void check(const Space& space) const {
        refer<Level>(space.level);
        if (space.contents && space.contents->meeting)
            require(isOfAFaction(*space.contents->meeting, space.level));
        if (space.origin.run != Id::None)
            refer<Run>(space.origin.run);
    }
    void check(const Link& link) {
        require(link.a.space != link.b.space &&
                check(link.a, link.portal).level == check(link.b, link.portal).level);
        check(link.door);
    }
    void check(const std::optional<Door>& door) const {
        require(!door || door->leaves.value_or(1) == 1 || door->leaves == 2);
    }
    void check(const Exit& exit) {
        check(exit.door);
        check(exit.side, exit.portal);
        if (exit.run != Id::None)
            require(refer<Run>(exit.run).level == m_map.space(exit.side.space).level);
    }
    void check(const Feature& feature) const {
        refer<Level>(feature.level);
        if (feature.space != Id::None)
            require(refer<Space>(feature.space).level == feature.level);
        if (feature.leadsTo != Id::None)
            require(refer<Feature>(feature.leadsTo).leadsTo == feature.id);
        if (const auto* flight = std::get_if<Flight>(&feature.form))
            require(isWay(flight->way));
        if (const Symbol* symbol = feature.symbol()) {
            require(isWay(symbol->way) && Box{{0.001, 0.001}, {1, 1}}.contains(symbol->proportions));
            if (!findSymbol(symbol->name) && !m_map.kit().pictures.contains(symbol->name))
                throw FileError(
                    Text::tr("the symbol or picture “%1” is missing.").arg(excerpt(symbol->name)));
        }
    }
    void check(const Run& run) const {
        refer<Level>(run.level);
        optionsFor(generatorNamed(run.generator), run.options);
        require(generatorNamed(run.generator).info().overland == isWilderness(m_map, run.level));
        require(run.steps >= 0 && run.areas >= 0);
        for (const auto& box : {run.frame, run.reserved})
            require(!box || !box->empty());
    }
    void check(const Roll& roll) const {
        refer<Run>(roll.run);
        for (const Die& die : roll.dice)
            require(die.face >= 1 && die.face <= die.sides);
    }
    void check(const Hex& hex) const {
        require(hexAt(m_map, hex.level, hex.at) == &hex && hex.key);
        if (hex.tract != Id::None)
            require(refer<Tract>(hex.tract).level == hex.level);
    }
    void check(const Landmark& site) const {
        require(siteKindOf(refer<Feature>(site.id)) &&
                isWilderness(m_map, m_map.get<Feature>(site.id).level));
        if (!site.premise)
            return;
        require(!site.premise->factions.empty() && site.premise->wanderers.empty());
        completed(briefOptions(), optionsOf(site.premise->brief));
    }
    void check(const Visit& visit) const {
        if (!m_map.find<Hex>(visit.id) && !m_map.find<Level>(visit.id))
            refer<Space>(visit.id);
    }

    void check(const Token& token) const {
        require(token.isCharacter() || (token.position && resourceNames("emblems").contains(token.emblem)));
        if (token.position)
            refer<Level>(token.position->level);
    }

    void check(const Latch& latch) const {
        if (!m_map.find<Exit>(latch.id))
            refer<Link>(latch.id);
    }

    const Map& m_map;
    Id m_id = Id::None;
    std::set<std::pair<Id, End>> m_endsTaken;
};

void checkGame(const Map& map) {
    const Game& game = map.game();
    const auto isPlace = [&](const Position& position) {
        return map.find<Level>(position.level) &&
               Box::around({}, limits::squaresFromOrigin).contains(position.at);
    };
    const auto isSound = [&](const Light& light) {
        return light.arenas >= 1 && light.arenas <= limits::arenasLit &&
               (light.hold == Hold::Carried || isPlace(light.position));
    };
    if ((game.party && !isPlace(*game.party)) || std::ssize(game.lights) > limits::lights ||
        !std::ranges::all_of(game.lights, isSound))
        throw FileError(Text::tr("the party or one of its lights is nowhere on the map."));
}

void checkPiece(const Piece& piece) {
    constexpr int largest = 12; // blocks across
    const Box room{{0, 0}, Point{largest, largest} * blockSquares};
    const auto inside = [&](Block block) { return room.contains(block.centre()); };
    const auto owned = [&](const BlockSide& side) {
        return std::ranges::count(piece.blocks, side.block) == 1 &&
               std::ranges::count(piece.blocks, side.across().block) == 0;
    };
    if (piece.blocks.empty() || piece.sides.empty() || !std::ranges::all_of(piece.blocks, inside) ||
        !std::ranges::all_of(piece.sides, owned) || !(area(piece.floor) > 0) ||
        !room.contains(bounds(piece.floor)) || piece.copies < 0 || piece.copies > limits::entryWeight ||
        std::ranges::any_of(piece.floor, [](const Ring& ring) { return ring.size() < 3; }))
        throw FileError(
            Text::tr("the piece “%1” has no sound blocks, sides or floor.").arg(excerpt(piece.name)));
    Map scratch;
    for (const Form& form : piece.features)
        scratch.put(Feature{.form = form});
}

} // namespace

void checkKit(const Kit& kit) {
    checkTables(kit.tables);
    std::ranges::for_each(kit.creatures, checkCreature);
    for (const Piece& piece : kit.pieces)
        checkPiece(piece);
    for (const auto& [name, style] : kit.styles)
        styleChosen(style.base, {});
    for (const auto& [name, bytes] : kit.pictures)
        checkPicture(bytes);
}

void checkMap(const Map& map) {
    if (map.all<Level>().empty())
        throw FileError(Text::tr("it has no level."));
    if (!(map.settings().feetPerSquare > 0))
        throw FileError(Text::tr("its squares have no size."));
    styleOf(map);
    checkKit(map.kit());
    checkGame(map);
    MapCheck check(map);
    check.all<Level>();
    check.all<Space>();
    check.all<Link>();
    check.all<Exit>();
    check.all<Feature>();
    check.all<Run>();
    check.all<Roll>();
    check.all<Visit>();
    check.all<Latch>();
    check.all<Token>();
    check.all<Hex>();
    check.all<Landmark>();
}

} // namespace pipdelve
