#include "widgets/dialogs/reroll_prompt.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/change.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "widgets/prompts.h"

namespace pipdelve {
namespace {

QString describe(const Map& map, const std::vector<Id>& spaces) {
    constexpr std::size_t mostListed = 8;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(spaces.size(), mostListed); ++i) {
        const Hex* hex = map.find<Hex>(spaces[i]);
        QStringList ends;
        for (const Connection& way :
             keyOf(map, spaces[i]) ? std::vector<Connection>() : connectionsOf(map, spaces[i]))
            ends << markOf(map.space(way.to));
        const QString passage =
            ends.isEmpty() ? Text::tr("A passage") : Text::tr("The passage to %1").arg(listed(ends));
        const QString name = keyOf(map, spaces[i]) ? excerpt(headingOf(map, spaces[i])) : passage;
        const bool locked = hex ? hex->locked : map.space(spaces[i]).locked;
        lines << (locked ? Text::tr("%1 is locked.") : Text::tr("%1 holds what you wrote, drew or changed."))
                     .arg(name);
    }
    if (spaces.size() > mostListed)
        lines << Text::tr("And %n more.", nullptr, static_cast<int>(spaces.size() - mostListed));
    return lines.join('\n');
}

} // namespace

bool rerollAsking(Document& document, QWidget* window, Id area, Reroll what, const EnteredDice& dice) {
    const Map before = document.map();
    const QStringList labels{Text::tr("Reroll the shape"), Text::tr("Reroll the contents"),
                             Text::tr("Reroll the branch")};
    document.applyRoll(labels[static_cast<int>(what)], [&](Map& map) {
        const std::vector<Id> precious = atStake(map, area, what);
        const bool canKeep = what == Reroll::Branch && !map.find<Hex>(area);
        Things kept;
        if (!precious.empty()) {
            QStringList answers{Text::tr("Reroll it all"), Text::tr("Cancel")};
            if (canKeep)
                answers.prepend(Text::tr("Keep these, reroll the rest"));
            const int answer = ask(window, Text::tr("This reroll would take away something of yours."),
                                   describe(map, precious), answers);
            if (answer == answers.size() - 1)
                return;
            if (canKeep && answer == 0)
                kept = {precious.begin(), precious.end()};
        }
        if (map.find<Hex>(area))
            return rerollHex(map, area, dice);
        if (what == Reroll::Shape)
            rerollShape(map, area, dice);
        if (what == Reroll::Contents)
            rerollContents(map, area);
        if (what == Reroll::Branch)
            rerollBranch(map, area, kept, dice);
        if (map == before)
            throw RequestError(Text::tr("Nothing else is there to reroll."));
    });
    // The new area is selected, so that the same key rerolls it again.
    for (const Id id : addedSpaces(before, document.map()))
        if (what == Reroll::Branch && document.map().space(id).key) {
            document.reveal(id);
            break;
        }
    return document.map() != before;
}

bool mayTakeBack(const Map& map, QWidget* window, Id run) {
    const std::vector<Id> precious = atStakeInRun(map, run);
    return precious.empty() ||
           ask(window, Text::tr("Starting again would take away something of yours."),
               describe(map, precious), {Text::tr("Start again"), Text::tr("Cancel")}) == 0;
}

} // namespace pipdelve
