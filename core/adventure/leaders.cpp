#include "core/adventure/leaders.h"

#include "core/adventure/filling.h"
#include "core/adventure/placing.h"
#include "core/adventure/premise.h"
#include "core/adventure/rooms.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/adventure/telling.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

using Rank = Calling::Rank;

/// How well an area would do for any leader. None if it would not.
std::optional<double> meritAsSeat(const Author& author, Id area) {
    const Space& space = author.map.space(area);
    const Calling calling = author.callingOf(area);
    if (leaderIn(author.story, area))
        return std::nullopt;
    const bool taken = !space.contents->special.isEmpty() || area == author.story.vault ||
                       area == author.story.workings || (hasCreatures(space) && !space.contents->meeting);
    return std::min(5.0, std::sqrt(pipdelve::area(outlineOf(space))) / 1.8) -
           (isPassageLike(space, calling) ? 9 : 0) - (calling.creatures == false ? 4 : 0) -
           (calling.isQuiet() ? 4 : 0) - (author.isFree(area) ? 0 : 3) - (taken ? 14 : 0);
}

double meritOfRank(Rank rank) {
    return rank == Rank::Common ? 0 : (rank == Rank::King ? 20 : 30);
}

void seatBoss(Author& author, const Routes& routes) {
    constexpr double roomForAFinale = 24; // square squares
    const Id old = author.story.boss();
    if (author.contentsOf(old) && (routes.isDeep(old) || !author.isFree(old) || author.story.bossByHand))
        return;
    const bool moreToCome = !openExits(author.map, author.level).empty();
    const Id seat = placeFor(
        author,
        [&](Id area) -> std::optional<double> {
            const std::optional<double> merit = meritAsSeat(author, area);
            if (!merit || (!routes.isDeep(area) && moreToCome))
                return std::nullopt;
            const Rank rank = author.callingOf(area).rank;
            return *merit + (routes.isDeep(area) ? 200 : 0) + (routes.isOpen(area) ? 100 : 0) +
                   meritOfRank(rank) + 4 * routes.depthsAgreeing(area) +
                   12 * std::min(routes.leastDepthOf(area), 2) -
                   (pipdelve::area(outlineOf(author.map.space(area))) < roomForAFinale ? 4 : 0) +
                   14 * routes.shareOf(area) -
                   0.8 * static_cast<double>(connectionsOf(author.map, area).size());
        },
        Load::Ignored);
    author.story.bossByHand = false;
    if (seat != Id::None)
        seatLeader(author, 0, seat);
    else if (!author.contentsOf(old))
        author.story.factions.front().seat = Id::None;
}

/// The residents' Queen, where her card lies too near the start, is only glimpsed there. Any other leads a
/// faction of its own, and a lair that is not the boss's still has the band.
void seatByCalling(Author& author) {
    std::vector<Id> areas = author.filledAreas();
    const auto rankOf = [&](Id area) { return author.callingOf(area).rank; };
    std::ranges::stable_partition(areas, [&](Id area) { return rankOf(area) == Rank::Queen; });
    const Id boss = author.story.boss();
    bool crowned = boss == Id::None || rankOf(boss) >= Rank::Queen;
    for (const Id area : areas) {
        if (author.isSealed(area)) {
            crowned = crowned || author.contentsOf(area)->has(Remark::Kind::Glimpse);
            continue;
        }
        const bool royal = rankOf(area) >= Rank::Queen && !leaderIn(author.story, area);
        const bool glimpsed = royal && !std::exchange(crowned, true);
        if (glimpsed != author.contentsOf(area)->has(Remark::Kind::Glimpse))
            author.change(area, [&](Contents& contents) {
                if (std::erase_if(contents.remarks,
                                  [](const Remark& each) { return each.kind == Remark::Kind::Glimpse; }) == 0)
                    contents.remarks.push_back({Remark::Kind::Glimpse});
            });
        if (royal && !glimpsed) {
            std::vector<Faction>& factions = author.story.factions;
            const auto idle =
                std::ranges::find_if(factions.begin() + 1, factions.end(),
                                     [&](const Faction& each) { return !author.contentsOf(each.seat); });
            seatLeader(author,
                       idle == factions.end() ? addFaction(author)
                                              : static_cast<int>(idle - factions.begin()),
                       area);
        }
        const auto& meeting = author.contentsOf(area)->meeting;
        if (rankOf(area) == Rank::Lair && !leaderIn(author.story, area) && author.isFree(area) &&
            (!meeting || meeting->faction != 0 || meeting->threat < Threat::Moderate))
            fill(author, area);
    }
}

int away(const std::map<Id, int>& distances, Id area) {
    constexpr int far = 9;
    return distances.contains(area) ? distances.at(area) : far;
}

bool isHeldBy(const Author& author, Id area, int faction) {
    return author.contentsOf(area)->meeting && author.contentsOf(area)->meeting->faction == faction;
}

void seatRivals(Author& author, const Routes& routes, const std::map<Id, int>& fromBoss, int faction) {
    const auto merit = [&](Id area) -> std::optional<double> {
        const std::optional<double> own = meritAsSeat(author, area);
        if (!own || author.callingOf(area).rank != Rank::Common)
            return std::nullopt;
        return 0.6 * *own + 1.3 * std::min(away(fromBoss, area), 4) +
               (isHeldBy(author, area, faction) ? 3 : 0) + (routes.isBeforeBoss(area) ? 4 : 0) +
               2 * std::min(routes.depthOf(area), 2);
    };
    if (const Id seat = placeFor(author, merit, Load::Ignored); seat != Id::None)
        seatLeader(author, faction, seat);
}

/// Rivals hold one part of the map: their leader's area, and one or more near it.
void gatherRivals(Author& author, const std::map<Id, int>& fromBoss, int faction) {
    constexpr int reach = 2;
    const std::map<Id, int> fromSeat = distancesFrom(author.map, author.story.factions[faction].seat);
    int outposts = 0;
    for (const Id area : author.filledAreas()) {
        if (!isHeldBy(author, area, faction) || leaderIn(author.story, area))
            continue;
        if (away(fromSeat, area) <= reach || !author.isFree(area))
            ++outposts;
        else if (author.contentsOf(area)->tags.contains(madeOverTag))
            fill(author, area);
        else
            addMeeting(author, area, 0, author.contentsOf(area)->meeting->threat);
    }
    const auto merit = [&](Id area) -> std::optional<double> {
        const Calling calling = author.callingOf(area);
        const bool taken = isHeldBy(author, area, 0) && author.isFree(area) &&
                           !author.contentsOf(area)->tags.contains(madeOverTag);
        if (leaderIn(author.story, area) || calling.rank != Rank::Common || area == author.story.vault ||
            area == author.story.workings ||
            areaFor(author.map, waysInto(author.map, author.level).front()) == area ||
            away(fromSeat, area) > std::min(reach, away(fromBoss, area) - 1) ||
            !(taken || (hasRoomForMeeting(author, area) && calling.creatures != false)))
            return std::nullopt;
        return (taken ? 2 : 0) - 2.0 * away(fromSeat, area);
    };
    if (const Id outpost = outposts > 0 ? Id::None : placeFor(author, merit); outpost != Id::None)
        addMeeting(author, outpost, faction, Threat::Low, "sentry");
}

} // namespace

void seatLeader(Author& author, int faction, Id area) {
    const Id old = std::exchange(author.story.factions.at(faction).seat, area);
    if (old != area && author.contentsOf(old) && !author.isSealed(old)) {
        if (author.isFree(old))
            fill(author, old);
        else
            removeMeeting(author, old);
    }
    const Calling calling = author.callingOf(area);
    const QStringList tags = author.contentsOf(area)->tags;
    const bool staysAsItIs =
        !author.isFree(area) || !author.contentsOf(area)->special.isEmpty() ||
        (faction > 0 && calling.keepsRoom && !tags.contains("alone") && !tags.contains(madeOverTag));
    if (!staysAsItIs || (!addLeader(author, area, faction) && author.isFree(area)))
        fill(author, area, calling);
}

void seatLeaders(Author& author) {
    seatBoss(author, Routes(author.map, author.level));
    const Routes routes(author.map, author.level, author.story.boss());
    const std::vector<Faction> before = author.story.factions;
    seatByCalling(author);
    const Id boss = author.story.boss();
    const std::map<Id, int> fromBoss =
        boss == Id::None ? std::map<Id, int>() : distancesFrom(author.map, boss);
    for (int faction = 1; faction < std::ssize(author.story.factions); ++faction) {
        if (!author.contentsOf(author.story.factions[faction].seat)) {
            author.story.factions[faction].seat = Id::None;
            seatRivals(author, routes, fromBoss, faction);
        }
        const Id seat = author.story.factions[faction].seat;
        if (faction == 1 && seat != Id::None && (before.size() == 1 || before[1].seat != seat))
            gatherRivals(author, fromBoss, faction);
    }
}

} // namespace pipdelve
