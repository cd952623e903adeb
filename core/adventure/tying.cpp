#include "core/adventure/tying.h"

#include "core/adventure/encounters.h"
#include "core/adventure/filling.h"
#include "core/adventure/leaders.h"
#include "core/adventure/locks.h"
#include "core/adventure/placing.h"
#include "core/adventure/plot.h"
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
    for (const Id area : author.filledAreas()) {
        if (author.isSealed(area) || restore(author, area))
            continue;
        if (author.isFree(area)) {
            Calling calling = author.callingOf(area);
            calling.creatures = hasCreatures(author.map.space(area));
            fill(author, area, calling);
        }
        // A leader brings the same things to any room.
        if (leaderIn(author.story, area) && !restore(author, area))
            squeezeIn(author, area);
    }
}

/// From a third to a half of the areas have creatures, where the procedure leaves that open, and some will
/// talk.
void balanceCreatures(Author& author) {
    const std::vector<Id> areas = author.filledAreas();
    const auto peopled = [&] {
        return std::ranges::count_if(areas, [&](Id area) { return hasCreatures(author.map.space(area)); });
    };
    const auto isOpen = [&](Id area) {
        return !author.callingOf(area).creatures && area != author.story.vault;
    };
    const auto hasPerson = [&](Id area) {
        return std::ranges::any_of(author.threads, [&](const Thread& each) {
            return each.kind == ThreadKind::Want && each.from == area;
        });
    };
    for (auto count = peopled(); count * 3 < std::ssize(areas); ++count) {
        const Id area = placeFor(author, [&](Id each) -> std::optional<double> {
            const Space& space = author.map.space(each);
            if (!isOpen(each) || hasCreatures(space) || hasPerson(each) ||
                !(hasRoomForMeeting(author, each) || author.isFree(each)))
                return std::nullopt;
            return (hasRoomForMeeting(author, each) ? 9 : 0) + (space.room() ? 1 : 0) +
                   (space.contents->tags.contains("quiet") ? 2 : 0);
        });
        if (area == Id::None)
            break;
        // A room that has enough to it already makes way for a plainer one.
        if (const QStringList& tags = author.contentsOf(area)->tags;
            hasRoomForMeeting(author, area) && (tags.contains("quiet") || !plotTagIn(tags).isEmpty() ||
                                                author.story.tied || !author.isFree(area))) {
            addMeeting(author, area, 0, Threat::Low);
        } else {
            Calling calling = author.callingOf(area);
            calling.creatures = true;
            fill(author, area, calling);
        }
    }
    const auto mayGo = [&](Id area) {
        return author.isFree(area) && author.contentsOf(area)->meeting && !leaderIn(author.story, area) &&
               area != author.story.workings;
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
        if (author.hasBeenCalled(area))
            fill(author, area);
    if (author.map.game().party && !fresh.empty()) {
        mendLocks(author);
        describeDoors(author);
    }
}

void tieUp(Author& author) {
    const Map before = author.map;
    for (const Space* area : areasByNumber(before, author.level))
        if (!area->contents && isBlank(*area->key) && !author.isSealed(area->id))
            if (author.hasBeenCalled(area->id))
                fill(author, area->id);
    considerRivals(author, static_cast<int>(author.filledAreas().size()));
    followPlot(author);
    seatLeaders(author);
    chooseVault(author);
    placePrize(author);
    chooseWorkings(author);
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
            fill(author, area);
        else if (contents.meeting && !weigh(author.map.kit(), author.story, *contents.meeting))
            addMeeting(author, area, contents.meeting->faction, contents.meeting->threat);
    }
    followPlot(author);
    author.retellAll();
    author.finish();
    if (author.story.tied)
        rollWanderers(author, Renew::IfStale);
}

} // namespace pipdelve
