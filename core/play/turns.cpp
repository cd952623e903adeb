#include "core/play/turns.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/tables/cards.h"

namespace pipdelve {
namespace {

void note(Game& game, const QString& text) {
    game.journal << Text::tr("Turn %1: %2").arg(QString::number(game.turn), text);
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

QString clockText(int turn) {
    constexpr int turnsToAnHour = 60 / minutesToATurn;
    return Text::tr("Turn %1 (%2 h %3 min)")
        .arg(turn)
        .arg(turn / turnsToAnHour)
        .arg(turn % turnsToAnHour * minutesToATurn);
}

void drawEncounter(Map& map) {
    // In an adventure, only those who live there are met.
    const Id level = map.game().party ? map.game().party->level : map.levels().front();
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
    deal(map, [](Game& game, Dealer& dealer) {
        const DeckCard card(dealer.draw("treasure"));
        noteTreasure(game, card.text, card.tags);
    });
}

void enter(Map& map, Id place) {
    if (!map.find<Visit>(place))
        return;
    const bool first = !map.get<Visit>(place).entered;
    map.update<Visit>(place, [](Visit& visit) { visit.entered = true; });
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
