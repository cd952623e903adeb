#include "core/adventure/tying.h"

#include "core/adventure/encounters.h"
#include "core/adventure/filling.h"
#include "core/adventure/leaders.h"
#include "core/adventure/locks.h"
#include "core/adventure/placing.h"
#include "core/adventure/premise.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/adventure/telling.h"
#include "core/adventure/threads.h"
#include "core/adventure/wanderers.h"
#include "core/map/key.h"

namespace pipdelve {
namespace {

bool isBlank(const Key& key) {
    return key.creatures.empty() &&
           std::ranges::all_of(keyTexts, [&](auto text) { return (key.*text).isEmpty(); });
}

void matchPictures(Author& author) {
    for (const Id area : author.filledAreas())
        if (!author.isSealed(area) && !restore(author, area) && author.isFree(area))
            fill(author, area, author.callingOf(area).value_or(Calling()));
}

Id whereIs(const Author& author, Remark::Kind kind, int index) {
    for (const Id area : author.filledAreas())
        if (std::ranges::count(author.contentsOf(area)->remarks, Remark{kind, {}, index}) > 0)
            return area;
    return Id::None;
}

void placePrize(Author& author) {
    const Adventure& story = author.story;
    const Remark prize{Remark::Kind::Prize};
    const Id home = story.vault == Id::None ? story.boss() : story.vault;
    const Id old = whereIs(author, prize.kind, 0);
    if (home == Id::None || old == home || author.isSealed(home) || (old != Id::None && !author.isFree(old)))
        return;
    if (old != Id::None)
        author.change(old, [&](Contents& contents) { std::erase(contents.remarks, prize); });
    author.change(home, [&](Contents& contents) { contents.remarks.push_back(prize); });
}

/// The plot is met from shallow to deep, and the past wherever there is room.
void placeStory(Author& author) {
    const Routes routes(author.map, author.level);
    const auto areas = static_cast<int>(author.filledAreas().size());
    const auto place = [&](Remark::Kind kind, int index, std::optional<double> share) {
        if (whereIs(author, kind, index) != Id::None)
            return;
        const Id area = placeFor(author, [&](Id each) -> std::optional<double> {
            const Contents& contents = *author.contentsOf(each);
            const Calling calling = author.callingOf(each).value_or(Calling());
            if (contents.has(kind) || each == author.story.vault || !contents.special.isEmpty())
                return std::nullopt;
            // A beat may have a witness in it.
            const bool unfit = calling.isQuiet() || contents.tags.contains("alone") ||
                               (contents.meeting && contents.meeting->faction != 0);
            return (calling.omen ? 2 : 0) +
                   (share ? (routes.isOpen(each) ? 3 : 0) - 4 * std::abs(routes.shareOf(each) - *share) -
                                (unfit ? 2.5 : 0)
                          : (routes.isOpen(each) ? 0 : 0.8));
        });
        if (area != Id::None)
            author.change(area, [&](Contents& contents) { contents.remarks.push_back({kind, {}, index}); });
    };
    const auto beats = static_cast<int>(author.story.scheme.beats.size());
    for (int beat = 0; beat < beats; ++beat)
        place(Remark::Kind::Beat, beat, (beat + 0.5) / beats * 0.9);
    for (int relic = 0; relic < std::min<qsizetype>(author.story.past.relics.size(), areas / 4); ++relic)
        place(Remark::Kind::Relic, relic, std::nullopt);
}

/// From a third to a half of the areas have creatures, where the procedure leaves that open, and some will
/// talk.
void balanceCreatures(Author& author) {
    const std::vector<Id> areas = author.filledAreas();
    const auto peopled = [&] {
        return std::ranges::count_if(areas, [&](Id area) { return hasCreatures(author.map.space(area)); });
    };
    const auto isOpen = [&](Id area) {
        return !author.callingOf(area).value_or(Calling()).creatures && area != author.story.vault;
    };
    const auto hasPerson = [&](Id area) {
        return std::ranges::any_of(author.threads, [&](const Thread& each) {
            return each.kind == ThreadKind::Want && each.from == area;
        });
    };
    for (auto count = peopled(); count * 3 < std::ssize(areas); ++count) {
        const Id area = placeFor(author, [&](Id each) {
            return isOpen(each) && hasRoomForMeeting(author, each) && !hasPerson(each)
                       ? std::optional(author.map.space(each).room() ? 1.0 : 0.0)
                       : std::nullopt;
        });
        if (area == Id::None || !addMeeting(author, area, 0, Threat::Low))
            break;
    }
    const auto mayGo = [&](Id area) {
        return author.isFree(area) && author.contentsOf(area)->meeting && !leaderIn(author.story, area);
    };
    for (auto count = peopled(); count * 2 > std::ssize(areas); --count) {
        const Id area = placeFor(
            author,
            [&](Id each) {
                return isOpen(each) && mayGo(each) &&
                               author.contentsOf(each)->meeting->faction.value_or(0) == 0
                           ? std::optional(0.0)
                           : std::nullopt;
            },
            Load::Sought);
        if (area == Id::None)
            break;
        removeMeeting(author, area);
    }
}

/// Stairs to a level that is not there say why the party need not take them tonight.
void explainStairs(Author& author) {
    for (const Id area : author.filledAreas()) {
        QStringList ways;
        for (const Feature& feature : author.map.of<Feature>(area))
            if (levelsDown(feature) != 0 && !feature.entrance && feature.leadsTo == Id::None)
                ways << (levelsDown(feature) < 0 ? "up" : "down");
        ways.removeDuplicates();
        const auto isStairs = [](const Remark& remark) { return remark.kind == Remark::Kind::Stairs; };
        if (author.isSealed(area) ||
            std::ranges::count_if(author.contentsOf(area)->remarks, isStairs) == ways.size())
            continue;
        author.change(area, [&](Contents& contents) { std::erase_if(contents.remarks, isStairs); });
        for (const QString& way : ways)
            if (const auto line = author.draw({"story-stairs"}, needed(tagged(way))))
                author.change(area, [&](Contents& contents) {
                    contents.remarks.push_back({Remark::Kind::Stairs, (*line)[0]});
                });
    }
}

} // namespace

void fillNewAreas(Author& author) {
    const std::vector<const Space*> all = areasByNumber(author.map, author.level);
    std::vector<Id> fresh;
    for (const Space* area : all)
        if (!area->contents && isBlank(*area->key) && !author.isSealed(area->id) &&
            (area->origin.run != Id::None || area->kind == "landing"))
            fresh.push_back(area->id);
    considerRivals(author, static_cast<int>(all.size()));
    for (const Id area : fresh)
        if (const std::optional<Calling> calling = author.callingOf(area))
            fill(author, area, *calling);
    if (author.map.game().party && !fresh.empty()) {
        mendLocks(author);
        describeDoors(author);
    }
}

void tieUp(Author& author) {
    const Map before = author.map;
    for (const Space* area : areasByNumber(before, author.level))
        if (!area->contents && isBlank(*area->key) && !author.isSealed(area->id))
            if (const std::optional<Calling> calling = author.callingOf(area->id))
                fill(author, area->id, *calling);
    considerRivals(author, static_cast<int>(author.filledAreas().size()));
    seatLeaders(author);
    chooseVault(author);
    placePrize(author);
    balanceCreatures(author);
    matchPictures(author);
    pruneThreads(author);
    mendLocks(author);
    describeDoors(author);
    explainStairs(author);
    placeStory(author);
    spinThreads(author);
    author.story.tied = true;
    author.retellAll();
    author.finish();
    rollWanderers(author, Renew::IfStale);
}

void reweigh(Author& author) {
    for (const Id area : author.filledAreas()) {
        const Contents contents = *author.contentsOf(area);
        if (author.map.space(area).locked || leaderIn(author.story, area))
            continue;
        if (!contents.special.isEmpty() && !keepersOf(author.map.kit(), author.story, contents.special) &&
            author.isFree(area))
            fill(author, area, author.callingOf(area).value_or(Calling()));
        else if (contents.meeting && !weigh(author.map.kit(), author.story, *contents.meeting))
            addMeeting(author, area, contents.meeting->faction, contents.meeting->threat);
    }
    author.retellAll();
    author.finish();
    if (author.story.tied)
        rollWanderers(author, Renew::IfStale);
}

} // namespace pipdelve
