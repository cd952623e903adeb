#include "core/play/turns.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/play/deeds.h"
#include "core/play/tokens.h"
#include "core/play/travel.h"
#include "core/tables/cards.h"

namespace pipdelve {
namespace {

void note(Game& game, const QString& text) {
    game.journal << Text::tr("Turn %1: %2").arg(QString::number(game.turn), text);
}

void noteOverland(Game& game, const QString& text) {
    game.journal << Text::tr("Day %1: %2").arg(QString::number(game.turn / turnsToADay + 1), text);
}

void noteTreasure(Game& game, const QString& text, const QStringList& tags) {
    note(game, Text::tr("Treasure: %1").arg(text));
    for (const QString& tag : tags)
        if (const auto kind = named<LightKind>(tag); kind && std::ssize(game.lights) < limits::lights)
            game.lights.emplace_back(freshLight(*kind)).lit = false;
}

void deal(Map& map, const std::function<void(Game&, Dealer&)>& draw) {
    map.updateGame([&](Game& game) {
        // A new id each time gives another group other cards, and the same ones again after an undo.
        Dealer dealer(map.kit().tables, game.discards,
                      Stream::of(map.settings().seed).branch("play").branch(static_cast<int>(map.newId())));
        draw(game, dealer);
    });
}

/// The party's, or with no party the first of a map that begins in the wilderness.
const Hex* hexInPlay(const Map& map) {
    const std::optional<Position>& party = map.game().party;
    const Id level = party ? party->level : map.levels().front();
    if (!isWilderness(map, level))
        return nullptr;
    const Hex* own = party ? hexAt(map, level, gridOf(map, level).at(party->at)) : nullptr;
    const auto first = std::ranges::find(map.all<Hex>(), level, &Hex::level);
    return own || first == map.all<Hex>().end() ? own : &*first;
}

void drawInTheWilds(Map& map, const Hex& hex, WildTable table) {
    const QStringList faces = facesIn(map, hex, table);
    const QString deck = QString("wilds %1 %2")
                             .arg(static_cast<int>(table))
                             .arg(hex.tract == Id::None ? nameOf(kindOf(hex.terrain))
                                                        : QString::number(static_cast<int>(hex.tract)));
    if (!faces.isEmpty())
        deal(map, [&](Game& game, Dealer& dealer) {
            const QString face = faces.value(dealer.drawIndex(deck, std::vector(faces.size(), 1)));
            noteOverland(
                game,
                (table == WildTable::Finds ? Text::tr("Find: %1") : Text::tr("Encounter: %1")).arg(face));
        });
}

void burn(Game& game, Light& light) {
    if (!light.lit) {
        light.lit = light.relitIn == 1;
        light.relitIn = std::max(0, light.relitIn - 1);
        if (light.shines())
            note(game, Text::tr("%1: it burns again.").arg(titleOf(light.kind)));
        return;
    }
    if (!light.turnsLeft || light.isSpent())
        return;
    if (--*light.turnsLeft == 1)
        note(game, Text::tr("%1: it gutters, and will go out next turn.").arg(titleOf(light.kind)));
    if (light.isSpent())
        note(game, Text::tr("%1: it has gone out.").arg(titleOf(light.kind)));
}

} // namespace

QString titleOf(LightKind kind) {
    return QStringList{Text::tr("Candle"), Text::tr("Torch"), Text::tr("Lantern"), Text::tr("Magic light")}
        .at(static_cast<int>(kind));
}

Light freshLight(LightKind kind) {
    const std::array<Light, 4> lights{{{kind, 1, 6}, {kind, 2, 6}, {kind, 3, 24}, {kind, 2, std::nullopt}}};
    return lights.at(static_cast<std::size_t>(kind));
}

void addLight(Map& map, const Light& light) {
    if (std::ssize(map.game().lights) >= limits::lights)
        throw RequestError(Text::tr("A map cannot hold more than %L1 lights.").arg(limits::lights));
    map.updateGame([&](Game& game) { game.lights.push_back(light); });
}

void passTurn(Map& map) {
    map.updateGame([](Game& game) {
        ++game.turn;
        for (Light& light : game.lights)
            if (game.rules.dark)
                burn(game, light);
        if (!game.rules.supplies || game.turn % turnsToADay != 0)
            return;
        game.food = std::max(0, game.food - 1);
        game.water = std::max(0, game.water - 1);
        note(game, Text::tr("A day has passed. Days of food left: %1. Days of water: %2.")
                       .arg(game.food)
                       .arg(game.water));
    });
}

void travel(Map& map, Id from, Id to) {
    const Hex hex = map.get<Hex>(to);
    const int hours = hoursBetween(map, map.get<Hex>(from), hex);
    int days = 0;
    map.updateGame([&](Game& game) {
        const int today = game.turn / turnsToADay;
        game.turn = static_cast<int>(std::min<std::int64_t>(
            std::int64_t{game.turn} + std::int64_t{hours} * turnsToAnHour, 2'000'000'000));
        days = game.turn / turnsToADay - today;
        QString text = Text::tr("They reach %1. Days on the way: %L2.")
                           .arg(headingOf(map, to))
                           .arg(std::round(hours / 2.4) / 10);
        if (game.rules.supplies) {
            game.food = std::max(0, game.food - days);
            game.water = std::max(0, game.water - days);
            text +=
                ' ' + Text::tr("Days of food left: %1. Days of water: %2.").arg(game.food).arg(game.water);
        }
        noteOverland(game, text);
    });
    // Otherwise a card is drawn as they enter.
    constexpr int mostDaysRolled = 10;
    for (int day = 0; day < std::min(days, mostDaysRolled) && map.game().rules.cards == CardsOnEntry::Never;
         ++day)
        if (const int face =
                Random(Stream::of(map.settings().seed).branch("day").branch(static_cast<int>(map.newId())))
                    .below(6);
            face < 2)
            drawInTheWilds(map, hex, static_cast<WildTable>(face));
}

QString clockText(const Map& map) {
    const int turn = map.game().turn;
    if (map.game().party && hexInPlay(map))
        return Text::tr("Day %1 (%2 h)").arg(turn / turnsToADay + 1).arg(turn % turnsToADay / turnsToAnHour);
    return Text::tr("Turn %1 (%2 h %3 min)")
        .arg(turn)
        .arg(turn / turnsToAnHour)
        .arg(turn % turnsToAnHour * minutesToATurn);
}

void drawEncounter(Map& map) {
    if (const Hex* hex = hexInPlay(map))
        return drawInTheWilds(map, *hex, WildTable::Encounters);
    // In an adventure, only those who live there are met.
    const std::optional<Position> lead = whereIs(map, leadOf(map));
    const Id level = lead ? lead->level : map.levels().front();
    const std::vector<Aside> asides = map.get<Level>(level).asides;
    if (const auto own = std::ranges::find(asides, wanderingTopic, &Aside::topic);
        adventureOn(map, level) && own != asides.end() && !own->lines.isEmpty()) {
        deal(map, [&](Game& game, Dealer& dealer) {
            const int row = dealer.drawIndex(wanderingTopic, std::vector(own->lines.size(), 1));
            note(game, Text::tr("Encounter: %1").arg(shownText(map, own->lines[row])));
        });
        return;
    }
    deal(map, [](Game& game, Dealer& dealer) {
        const Encounter drawn(dealer);
        note(game, Text::tr("Encounter: %1")
                       .arg(joined({drawn.encounter.text,
                                    drawn.modifier.is("nothing") ? QString() : drawn.modifier.text},
                                   " ")));
        if (drawn.treasure)
            noteTreasure(game, drawn.treasure->text, drawn.treasure->tags);
    });
}

void drawTreasure(Map& map) {
    if (const Hex* hex = hexInPlay(map))
        return drawInTheWilds(map, *hex, WildTable::Finds);
    deal(map, [](Game& game, Dealer& dealer) {
        const DeckCard card(dealer.draw("treasure"));
        noteTreasure(game, card.text, card.tags);
    });
}

void noteDown(Map& map, const QString& text) {
    record(map, {.text = text}, whereIs(map, leadOf(map)).value_or(Position()).space);
    map.updateGame([&](Game& game) { note(game, text); });
}

void enter(Map& map, Id place) {
    if (!map.find<Visit>(place))
        return;
    const bool first = !map.get<Visit>(place).entered;
    map.update<Visit>(place, [](Visit& visit) { visit.entered = true; });
    if (first && keyOf(map, place))
        record(map, {.kind = Deed::Kind::Entered, .about = place}, place);
    const CardsOnEntry cards = map.game().rules.cards;
    if (!keyOf(map, place) || cards == CardsOnEntry::Never || (cards == CardsOnEntry::FirstTime && !first))
        return;
    const Key key = *keyOf(map, place);
    const Space* space = map.find<Space>(place);
    // Some areas had their cards drawn when they were rolled.
    const bool dealt = first && space && (space->origin.cards || space->contents);
    const CardsDrawn drawn = dealt ? space->origin.cards.value_or(CardsDrawn()) : CardsDrawn();
    map.updateGame([&](Game& game) {
        note(game, Text::tr("They enter %1.").arg(headingOf(map, place)));
        if (!dealt)
            return;
        if (const QString met = key.monsters.isEmpty() ? drawn.encounter.value_or(QString()) : key.monsters;
            !met.isEmpty())
            note(game, Text::tr("Encounter: %1").arg(shownText(map, met).replace('\n', ' ')));
        if (!key.treasure.isEmpty())
            noteTreasure(game, shownText(map, key.treasure), drawn.finds);
    });
    if (!dealt)
        drawEncounter(map);
}

} // namespace pipdelve
