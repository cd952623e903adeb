#include "core/procedures/geomorph/contents.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/symbols.h"
#include "core/procedures/geomorph/records.h"
#include "core/procedures/geomorph/rules.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/rough_walls.h"
#include "core/tables/cards.h"

namespace pipdelve::geomorph {
namespace {

QString arenaLineOf(const Space& space) {
    QStringList titles;
    for (const Arena arena : space.origin.blocks.arenas)
        titles << titleOf(arena);
    return (titles.size() == 1 ? Text::tr("Arena: %1.")
                               : Text::tr("Arenas, row by row from the north-west: %1."))
        .arg(titles.join(", "));
}

/// Empty for a plain piece, or one of the GM's.
QString shapeSentence(Step& step, const Piece& laid) {
    const QString name = "geomorph-pieces";
    const Table& table = *findTable(step.map.kit().tables, name);
    std::vector<int> copies;
    for (const Entry& entry : table)
        copies.push_back(entry.text.section('|', 0, 0).trimmed() == laid.name ? entry.weight : 0);
    // It has chance of its own, so that the cards fall as they would without it.
    Dealer dealer(step.map.kit().tables, step.run.discards, step.stream.branch("shape"));
    const int row = dealer.drawIndex(name + ':' + laid.name, copies);
    return row < 0 ? QString() : table.at(row).text.section('|', 1).trimmed();
}

} // namespace

void rewriteArenaLine(Space& space) {
    space.origin.record.update<PieceRecord>([&](PieceRecord& own) {
        if (own.arenaLine.isEmpty())
            space.origin.tag = arenaLineOf(space).chopped(1);
        else if (const QString old = std::exchange(own.arenaLine, arenaLineOf(space)); space.key)
            space.key->notes.replace(old, own.arenaLine);
    });
}

void rollArenas(Step& step, Id area) {
    step.map.update<Space>(area, [&](Space& space) {
        Blocks& blocks = space.origin.blocks;
        blocks.arenas.resize(std::min(blocks.arenas.size(), blocks.all.size()));
        while (blocks.arenas.size() < blocks.all.size())
            blocks.arenas.push_back(rollArena(step.dice, space.kind == "hallway"));
        rewriteArenaLine(space);
    });
    step.say(arenaLineOf(step.map.space(area)));
}

void furnishPiece(Step& step, Id area, const Piece& laid) {
    unfurnish(step.map, area, Fixtures::Go);
    for (const Form& form : laid.features) {
        const auto* symbol = std::get_if<Symbol>(&form);
        step.map.put(
            Feature{.level = step.run.level,
                    .space = area,
                    .form = form,
                    .gmOnly = symbol && startsHidden(symbol->name),
                    .fixture = !symbol || !laid.special ||
                               (findSymbol(symbol->name) && !findSymbol(symbol->name)->blocksSight.empty())});
    }
    fitToRoughWalls(step.map, area);
    if (laid.special || step.tellsAStory())
        return;
    // Blocks of one arena share one description, so that a hall is furnished as a whole.
    std::map<Arena, QStringList> entries;
    QStringList sentences{shapeSentence(step, laid)};
    const std::vector<Arena> arenas = step.map.space(area).origin.blocks.arenas;
    for (std::size_t i = 0; i < std::min(arenas.size(), laid.blocks.size()); ++i) {
        QStringList& entry = entries[arenas[i]];
        const Box block = laid.blocks[i].box();
        constexpr auto ground = Furnishing::Ground::AsItIs;
        if (entry.isEmpty())
            sentences << (entry = furnishFromTable(step.map, area, step.dealer, "arena-" + nameOf(arenas[i]),
                                                   1, step.noise, ground, block))
                             .front();
        else
            Furnishing(step.map, area, entry.value(1), step.noise, ground, block).setOut(step.map);
    }
    if (!step.map.space(area).written)
        step.map.update<Space>(area, [&](Space& space) { space.key->readAloud = joined(sentences, " "); });
}

void drawCards(Step& step, Id area, const Piece& laid) {
    if (step.tellsAStory())
        return;
    Space space = step.map.space(area);
    Key& key = *space.key;
    CardsDrawn cards;
    if (laid.special) {
        key.name = translatedName(laid.name);
        for (const auto text : keyTexts)
            key.*text = translatedName(laid.key.*text);
    } else {
        const Encounter drawn(step.dealer);
        const DeckCard& encounter = drawn.encounter;
        cards.encounter = encounter.text;
        cards.modifier = drawn.modifier.text;
        const QString both = drawn.text();
        const bool creatures = drawn.hasCreatures();
        key.name = translatedName(laid.name);
        key.monsters = creatures ? both : QString();
        key.notes = creatures ? QString() : both;
        key.treasure.clear();
        if (drawn.treasure) {
            cards.treasure = key.treasure = drawn.treasure->text;
            cards.finds = drawn.treasure->tags;
        }
        step.say(Text::tr("Encounter: %1").arg(encounter.text));
    }
    space.origin.cards = cards;
    space.origin.record.update<PieceRecord>([&](PieceRecord& own) {
        own.name = key.name;
        own.arenaLine.clear();
    });
    rewriteArenaLine(space);
    step.map.put(space);
}

} // namespace pipdelve::geomorph
