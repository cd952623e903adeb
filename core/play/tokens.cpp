#include "core/play/tokens.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/symbols.h"
#include "core/play/deeds.h"
#include "core/play/rays.h"
#include "core/play/turns.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

bool isInTheWay(const Feature& feature) {
    const SymbolEntry* entry = feature.symbol() ? findSymbol(feature.symbol()->name) : nullptr;
    const auto* patch = std::get_if<Patch>(&feature.form);
    return (entry && !entry->flat && !entry->beneath) ||
           (patch && (patch->kind == PatchKind::Chasm || patch->kind == PatchKind::Gallery));
}

/// How unfit a place is: 0 for free floor, 1 on furniture, and 3 on another token.
int crowdingAt(const Map& map, const Position& place, int squares) {
    const auto isUnder = [&](const std::optional<Position>& other, int size) {
        return other && other->level == place.level &&
               distance(other->at, place.at) < (squares + size) * 0.475;
    };
    if (isUnder(map.game().party, 1) || std::ranges::any_of(map.all<Token>(), [&](const Token& other) {
            return isUnder(other.position, other.squares);
        }))
        return 3;
    return std::ranges::any_of(map.near<Feature>(place.level, Box::around(place.at, squares / 2.0)),
                               [&](const Feature* feature) {
                                   return isInTheWay(*feature) &&
                                          distanceTo(groundOf(feature->form), place.at) < squares * 0.25;
                               })
               ? 1
               : 0;
}

} // namespace

std::optional<Position> whereIs(const Map& map, Id token) {
    const Token* found = map.find<Token>(token);
    return found && found->position ? found->position : map.game().party;
}

Id leadOf(const Map& map) {
    const Token* lead = map.find<Token>(map.game().lead);
    return lead && lead->isCharacter() && lead->position ? lead->id : Id::None;
}

QString titleOf(const Token& token) {
    return token.number > 0 ? QString("%1 %2").arg(token.name, QString::number(token.number)) : token.name;
}

int hitPointsOf(const Creature& creature) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression points(
        "^(hp|hit.?points|tp|trefferpunkte|pv|points de vie|pg|puntos de golpe)$", anyCase);
    static const QRegularExpression dice("^(hd|hit.?dice|tw|trefferwürfel|dv|dés de vie|dg|dados de golpe)$",
                                         anyCase);
    static const QRegularExpression throwOf(
        R"(^\s*(?:(1/2|½|1/4|¼)|(\d{1,4})(?:[dw](\d{1,3}))?)\**\s*(?:([-+−])\s*(\d{1,4}))?)", anyCase);
    for (const QRegularExpression* label : {&points, &dice})
        for (const Stat& stat : creature.stats) {
            const auto match = throwOf.match(stat.text);
            if (!stat.label.trimmed().contains(*label) || !match.hasMatch())
                continue;
            const double sides = match.hasCaptured(3) ? match.captured(3).toInt() : (label == &dice ? 8 : 1);
            const double count = match.hasCaptured(1)
                                     ? (QString("1/2½").contains(match.captured(1)) ? 0.5 : 0.25)
                                     : match.captured(2).toInt();
            const int bonus = match.captured(5).toInt() * (match.captured(4) == "+" ? 1 : -1);
            return std::clamp(static_cast<int>(count * (sides + 1) / 2) + bonus, 1, limits::hitPoints);
        }
    return 1;
}

Position freePlaceNear(const Map& map, const Position& place, int squares) {
    constexpr int furthest = 9; // squares
    const Point offset = Point{0.5, 0.5} * squares;
    const Point middle = snapped(place.at - offset, 1) + offset;
    Rays rays(map, Rays::Kind::Walking);
    const Position from = rays.onFloor(place).value_or(place);
    Position best = from;
    std::tuple least(4, 0.0);
    for (int row = -furthest; row <= furthest; ++row)
        for (int column = -furthest; column <= furthest; ++column) {
            const Point at = middle + Point{1.0 * column, 1.0 * row};
            const double away = distance(at, from.at);
            const std::optional<Position> floor =
                std::tuple(0, away) < least ? rays.onFloor({from.level, from.space, at}) : std::nullopt;
            if (!floor ||
                (floor->space != from.space && rays.cast(from, unit(at - from.at), away).length() < away))
                continue;
            const Space* space = map.find<Space>(floor->space);
            const bool atWall = space && nearestOnWall(outlineOf(*space), at).distance < squares * 0.4;
            const std::tuple unfit(
                std::max(crowdingAt(map, *floor, squares), atWall || floor->space != from.space ? 2 : 0),
                away);
            if (unfit < least)
                std::tie(best, least) = std::pair(*floor, unfit);
        }
    return best;
}

void splitOff(Map& map, Id character) {
    const std::optional<Position> party = map.game().party;
    if (!party)
        throw RequestError(Text::tr("Put the party on the map first."));
    if (isWilderness(map, party->level))
        throw RequestError(Text::tr("In the wilderness the party keeps together."));
    const Position beside = freePlaceNear(map, *party, map.get<Token>(character).squares);
    map.update<Token>(character, [&](Token& token) { token.position = beside; });
    map.updateGame([&](Game& game) { game.lead = character; });
}

void rejoin(Map& map, Id character) {
    map.update<Token>(character, [](Token& token) { token.position.reset(); });
}

void removeToken(Map& map, Id token) {
    setLightOf(map, token, std::nullopt);
    map.erase<Token>(token);
}

void setHitPoints(Map& map, Id token, int points) {
    const Token before = map.get<Token>(token);
    map.update<Token>(token, [&](Token& each) {
        each.hitPoints = std::clamp(points, 0, limits::hitPoints);
        each.fullHitPoints = std::max(each.fullHitPoints, each.hitPoints);
    });
    if (before.isDown() == (points <= 0) || before.isCharacter())
        return;
    if (points <= 0)
        return record(map,
                      {.kind = Deed::Kind::Beaten,
                       .about = token,
                       .text = before.name,
                       .xp = before.creature->xp.value_or(0)},
                      before.position->space);
    for (const Deed& deed : Store<Deed>(map.all<Deed>()))
        if (deed.about == token)
            map.erase<Deed>(deed.id);
}

void setLightOf(Map& map, Id token, std::optional<LightKind> kind) {
    map.updateGame([&](Game& game) {
        std::erase_if(game.lights, [&](const Light& light) {
            return light.hold == Hold::Carried && light.bearer == token;
        });
    });
    if (!kind)
        return;
    Light light = freshLight(*kind);
    light.bearer = token;
    addLight(map, light);
}

std::optional<LightKind> lightOf(const Map& map, Id token) {
    for (const Light& light : map.game().lights)
        if (light.hold == Hold::Carried && light.bearer == token)
            return light.kind;
    return std::nullopt;
}

bool isInSight(const Token& token, const Sight& sight) {
    if (!token.position || token.hidden)
        return false;
    // Any good part of it will do, but not what only laps over a wall.
    const auto& [level, space, at] = *token.position;
    return token.isCharacter() ||
           (sight.contains(space) && distanceTo(sight.at(space), at) < token.squares * 0.3);
}

void numberThoseSeen(Map& map, const Sight& sight) {
    for (const Token& token : Store<Token>(map.all<Token>())) {
        if (token.isCharacter() || token.number > 0 || !isInSight(token, sight))
            continue;
        const int highest = std::ranges::max(map.all<Token>(), {}, &Token::number).number;
        map.update<Token>(token.id,
                          [&](Token& each) { each.number = std::min(highest + 1, limits::hitPoints); });
    }
}

} // namespace pipdelve
