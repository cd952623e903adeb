#include "core/generators/geomorph/contents.h"

#include "core/base/text.h"
#include "core/edit/furnishing.h"
#include "core/generators/geomorph/rules.h"

#include <QJsonArray>

namespace pipdelve::geomorph {
namespace {

std::vector<Arena> arenasOf(const Space& space) {
    std::vector<Arena> arenas;
    for (const QJsonValue name : space.origin.facts["arenas"].toArray())
        arenas.push_back(named<Arena>(name.toString()).value_or(Arena::Neutral));
    return arenas;
}

QStringList titlesOf(const std::vector<Arena>& arenas) {
    QStringList titles;
    for (const Arena arena : arenas)
        titles << titleOf(arena);
    return titles;
}

} // namespace

void rollArenas(Step& step, Id area) {
    step.map.update<Space>(area, [&](Space& space) {
        QJsonArray arenas = space.origin.facts["arenas"].toArray();
        const qsizetype blocks = space.origin.facts["blocks"].toArray().size();
        while (arenas.size() > blocks)
            arenas.removeLast();
        while (arenas.size() < blocks)
            arenas << nameOf(rollArena(step.dice, space.kind == "hallway"));
        space.origin.facts["arenas"] = arenas;
    });
    const QStringList titles = titlesOf(arenasOf(step.map.space(area)));
    step.say(Text::tr("Arena(s): %1.", nullptr, static_cast<int>(titles.size())).arg(titles.join(", ")));
}

void furnishPiece(Step& step, Id area, const Piece& laid) {
    for (const Form& form : laid.features) {
        const auto* symbol = std::get_if<Symbol>(&form);
        step.map.put(Feature{
            .level = step.run.level, .space = area, .form = form, .gmOnly = symbol && isTrap(symbol->name)});
    }
    if (laid.special)
        return;
    // Blocks of one arena share one description, so that a hall is furnished as a whole.
    std::map<Arena, QStringList> entries;
    QStringList sentences;
    const std::vector<Arena> arenas = arenasOf(step.map.space(area));
    for (std::size_t i = 0; i < std::min(arenas.size(), laid.blocks.size()); ++i) {
        QStringList& entry = entries[arenas[i]];
        if (entry.isEmpty())
            sentences << (entry = step.dealer.draw("arena-" + nameOf(arenas[i]))).front();
        furnish(step.map, area, dressingIn(entry.value(1)).mid(0, laid.hallway ? 1 : 4), step.noise,
                laid.blocks[i].box());
    }
    if (!step.map.space(area).written)
        step.map.update<Space>(area, [&](Space& space) { space.key->readAloud = sentences.join(' '); });
}

void drawCards(Step& step, Id area, const Piece& laid) {
    Space space = step.map.space(area);
    Key& key = *space.key;
    QJsonObject cards{{"encounter", QJsonValue()}, {"modifier", QJsonValue()}, {"treasure", QJsonValue()}};
    const QStringList arenas = titlesOf(arenasOf(space));
    const QString arenaLine =
        Text::tr("Arena(s): %1.", nullptr, static_cast<int>(arenas.size())).arg(arenas.join(", "));
    if (laid.special) {
        key = {key.number,         laid.name,
               laid.key.readAloud, joined({laid.key.notes, arenaLine}, "\n"),
               laid.key.monsters,  laid.key.treasure,
               key.numberAt};
    } else {
        QStringList encounter = step.dealer.draw("encounter");
        const bool withTreasure =
            encounter.size() > 1 && encounter.last().compare("treasure", Qt::CaseInsensitive) == 0;
        if (withTreasure)
            encounter.removeLast();
        key.name = laid.name;
        cards["encounter"] = key.monsters = encounter.join(" | ");
        const QString modifier = step.dealer.drawText("modifier");
        cards["modifier"] = modifier;
        key.notes = joined({Text::tr("Modifier: %1").arg(modifier), arenaLine}, "\n");
        key.treasure.clear();
        if (withTreasure)
            cards["treasure"] = key.treasure = step.dealer.drawText("treasure");
        step.say(Text::tr("Encounter: %1").arg(key.monsters));
    }
    space.origin.facts["cards"] = cards;
    step.map.put(space);
}

} // namespace pipdelve::geomorph
