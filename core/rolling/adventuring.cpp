#include "core/rolling/adventuring.h"

#include "core/adventure/encounters.h"
#include "core/adventure/filling.h"
#include "core/adventure/leaders.h"
#include "core/adventure/making.h"
#include "core/adventure/routes.h"
#include "core/adventure/telling.h"
#include "core/adventure/threads.h"
#include "core/adventure/tying.h"
#include "core/adventure/wanderers.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/map/graph.h"
#include "core/map/slots.h"
#include "core/rolling/brief.h"
#include "core/rolling/rolling.h"

namespace pipdelve {
namespace {

/// A run that is in the middle of a step is not yet in the map as it now is.
Callings callingsWith(const Run* current) {
    return [current](const Map& map, Id area) -> std::optional<Calling> {
        const Id own = map.space(area).origin.run;
        const Run* run = current && current->id == own ? current : map.find<Run>(own);
        return run ? generatorNamed(run->generator).callingOf(map, *run, map.space(area)) : Calling();
    };
}

Look commonLookOf(const Map& map, Id level) {
    const std::vector<const Space*> areas = areasByNumber(map, level);
    return std::ranges::count(areas, Look::Rough, &Space::look) * 2 > std::ssize(areas) ? Look::Rough
                                                                                        : Look::Dressed;
}

/// Only a few of its options are shown at once; the rest say what it is.
void shareBrief(Map& map, Id level, const Brief& brief) {
    for (const Run& run : Store<Run>(map.all<Run>()))
        if (run.level == level)
            map.update<Run>(run.id, [&](Run& each) {
                for (const auto& [name, value] : optionsOf(brief))
                    each.options[name] = value;
            });
}

/// A key is read from the way in. Dice that are dropped are not numbered from there.
void numberFromTheWayIn(Map& map, const Run& run) {
    const std::vector<const Space*> areas = areasByNumber(map, run.level);
    int number = 0;
    const bool asRolled =
        std::ranges::is_sorted(areas, {}, &Space::id) && std::ranges::all_of(areas, [&](const Space* area) {
            return area->origin.run == run.id && area->key->number == ++number && !area->locked &&
                   !area->written;
        });
    if (asRolled && !areas.empty() && !map.game().party &&
        areaFor(map, waysInto(map, run.level).front()) != areas.front()->id)
        renumber(map, run.level);
}

Options checkedBrief(const Options& given) {
    const Options all = completed(briefOptions(), given);
    Options own;
    for (const auto& [name, value] : given)
        own[name] = all.at(name);
    if (own.contains("site") && !asksForAdventure(own))
        throw RequestError(Text::tr("An adventure needs a site. Give one, or any."));
    return own;
}

} // namespace

Options withInheritedBrief(const Map& map, Id level, Options given) {
    const Adventure* own = adventureOn(map, level);
    const Adventure* story = own ? own : adventureAbove(map, level);
    if (!story || (given.contains("site") && !asksForAdventure(given)))
        return given;
    Options inherited = optionsOf(story->brief);
    if (!own) {
        const QString party = inherited["party-level"];
        if (given.contains("party-level") && given["party-level"] == party)
            given.erase("party-level");
        inherited["party-level"] = QString::number(std::min(party.toInt() + 1, highestPartyLevel));
        for (const char* name : {"site", "residents", "rivals", "state"})
            inherited[name] = anyChoice;
    }
    given.merge(inherited);
    return given;
}

void tellStep(Step& step, const Generator& generator, bool pauses) {
    Author author(step.map, step.run.level, step.stream.branch("adventure"), callingsWith(&step.run));
    Adventure& story = author.story;
    const Brief brief = briefIn(step.run.options);
    const QStringList kinds = generator.residentsOf(step.run);
    if (story.factions.empty()) {
        story.brief = brief;
        rollPremise(author, {step.look(), kinds, generator.fewestAreasOf(step.run)});
        step.say(premiseLine(story));
    } else if (story.brief.residents == anyChoice && !kinds.isEmpty() && author.filledAreas().empty() &&
               !kinds.contains(story.factions.front().kind) && !adventureAbove(step.map, step.run.level)) {
        castResidents(author, author.random.pick(kinds));
        step.say(premiseLine(story));
    } else if (step.run.steps == 1) {
        // A further run enlarges the same adventure.
        Brief same = story.brief;
        std::tie(same.partyLevel, same.partySize, same.numbers) =
            std::tie(brief.partyLevel, brief.partySize, brief.numbers);
        if (same != story.brief)
            changeBrief(author, same);
    }
    const std::size_t factions = story.factions.size();
    fillNewAreas(author);
    if (pauses && !story.tied)
        numberFromTheWayIn(step.map, step.run);
    if (pauses)
        tieUp(author);
    author.finish();
    if (factions == 1 && story.factions.size() > 1)
        step.say(Text::tr("There are rivals: %1, under %2.")
                     .arg(inSentence(titleOfLore(Source::Residents, story.factions[1].kind)),
                          story.factions[1].leader));
    if (pauses && story.boss() != Id::None)
        step.say(tiedUpLine(story));
}

Author authorOf(Map& map, Id level) {
    return {map, level, streamFor(map, map.newId()), callingsWith(nullptr)};
}

void tieUp(Map& map, Id level) {
    if (!adventureOn(map, level))
        throw RequestError(Text::tr("This level is no adventure yet."));
    // So that tying up what is well changes nothing.
    const Map before = map;
    Author author = authorOf(map, level);
    tieUp(author);
    Map same = before;
    same.setLastId(map.lastId());
    if (same == map)
        map = before;
}

void refill(Map& map, Id area) {
    const bool locked = map.space(area).locked;
    map.update<Space>(area, [](Space& space) { space.locked = false; });
    Author author = authorOf(map, map.space(area).level);
    if (author.hasBeenCalled(area))
        fill(author, area);
    author.finish();
    if (author.story.tied)
        pruneThreads(author);
    author.finish();
    map.update<Space>(area, [&](Space& space) { space.locked = locked; });
}

void stockAsAdventure(Map& map, Id level, const Options& given, Premise premise) {
    map.get<Level>(level).dungeon();
    if (adventureOn(map, level) && premise == Premise::Kept) {
        setBrief(map, level, given);
        tieUp(map, level);
        return;
    }
    Options options = checkedBrief(given);
    if (!adventureOn(map, level))
        options = withInheritedBrief(map, level, options);
    const Brief brief = briefIn(options);
    Outset outset{commonLookOf(map, level), {}, static_cast<int>(areasByNumber(map, level).size())};
    for (const Run& run : map.all<Run>())
        if (run.level == level)
            outset.residents += generatorNamed(run.generator).residentsOf(run);
    dropRolledTitle(map, level);
    shareBrief(map, level, brief);
    Author author = authorOf(map, level);
    makeAdventure(author, brief, outset);
}

void setBrief(Map& map, Id level, const Options& given) {
    Author author = authorOf(map, level);
    const Brief brief = briefIn(checkedBrief(given), author.story.brief);
    changeBrief(author, brief);
    shareBrief(map, level, brief);
}

void rerollPremise(Map& map, Id level, PremisePart part) {
    Author author = authorOf(map, level);
    rerollPart(author, part);
    // A leader may have brought something along.
    for (int faction = 0; faction < std::ssize(author.story.factions); ++faction)
        if (const Id seat = author.story.factions[faction].seat;
            author.contentsOf(seat) && !author.isSealed(seat) &&
            author.story.factions[faction] != adventureOn(map, level)->factions.at(faction) &&
            !addLeader(author, seat, faction) && author.isFree(seat))
            fill(author, seat);
    pruneThreads(author);
    reweigh(author);
    if (part == PremisePart::Rivals || part == PremisePart::Scheme)
        settle(author);
}

void rewritePremise(Map& map, Id level, const std::function<void(Adventure&)>& edit) {
    Author author(map, level, streamFor(map, level), callingsWith(nullptr));
    edit(author.story);
    reweigh(author);
}

void moveBoss(Map& map, Id area) {
    Author author = authorOf(map, map.space(area).level);
    if (author.isSealed(area) || leaderIn(author.story, area))
        throw RequestError(Text::tr(
            "The boss cannot move to an area that is locked, has been seen, or has another leader."));
    author.story.bossByHand = true;
    seatLeader(author, 0, area);
    settle(author);
}

void rerollWanderers(Map& map, Id level) {
    Author author = authorOf(map, level);
    rollWanderers(author, Renew::Always);
}

const Generator& generatorFor(const Options& brief, const Kit& kit, const QString& seed) {
    const std::vector<Lore> pasts = loreOf(kit.tables, loreTable(Source::Site, brief.at("site"), "pasts"));
    const auto suiting = [&](const QString& look) {
        return std::ranges::count_if(pasts, [&](const Lore& past) { return past.is(look); });
    };
    std::vector<const Generator*> fit = generators();
    std::erase_if(fit, [&](const Generator* each) {
        return each->info().overland ||
               suiting(optionsFor(*each, {}).at("look")) < std::max(suiting("rough"), suiting("dressed"));
    });
    return *Random(Stream::of(seed).branch("generator")).pick(fit);
}

int lendBestiary(Map& map, const Bestiary& bestiary) {
    const Bestiary fit = weighable(bestiary);
    if (Kit kit = merged(map.kit(), {.creatures = fit}); kit != map.kit())
        map.setKit(std::move(kit));
    return static_cast<int>(bestiary.size() - fit.size());
}

} // namespace pipdelve
