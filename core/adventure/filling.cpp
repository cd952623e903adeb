#include "core/adventure/filling.h"

#include "core/adventure/encounters.h"
#include "core/adventure/premise.h"
#include "core/adventure/rooms.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/adventure/telling.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/scenes/furnishing.h"

namespace pipdelve {
namespace {

void addRemark(Author& author, Id area, const Remark& remark) {
    author.change(area, [&](Contents& contents) { contents.remarks.push_back(remark); });
}

struct Census {
    explicit Census(const Author& author) {
        for (const Space* area : author.map.on<Space>(author.level)) {
            if (!area->contents)
                continue;
            ++areas;
            if (const auto& meeting = area->contents->meeting) {
                ++peopled;
                strays += meeting->faction ? 0 : 1;
                rivals += meeting->faction > 0 ? 1 : 0;
            }
            traps += area->contents->has(Remark::Kind::Trap) ? 1 : 0;
            finds += area->contents->has(Remark::Kind::Find) ? 1 : 0;
        }
    }

    /// A chance that keeps so many near their share of the areas.
    double towards(double share, int count) const { return share + 0.3 * (share * areas - count); }

    int areas = 0;
    int peopled = 0;
    int strays = 0;
    int rivals = 0;
    int traps = 0;
    int finds = 0;
};

/// Rivals keep together, and away from the way in.
std::optional<int> factionFor(Author& author, Id area, const Census& census) {
    constexpr int areasBeforeRivals = 5;
    const bool ownBestiary = !author.map.kit().creatures.empty() && author.story.brief.cast == Cast::Both;
    if (census.peopled >= 2 + 5 * census.strays && author.random.chance(ownBestiary ? 0.7 : 0.06) &&
        author.story.factions.front().kind != "vermin")
        return std::nullopt;
    if (author.story.factions.size() < 2 || census.rivals * 3 > census.peopled)
        return 0;
    if (const Id seat = author.story.factions[1].seat; seat != Id::None)
        return std::ranges::count(connectionsOf(author.map, area), seat, &Connection::to) > 0 ? 1 : 0;
    const bool besideThem = std::ranges::any_of(connectionsOf(author.map, area), [&](const Connection& way) {
        const Contents* next = author.contentsOf(way.to);
        return next && next->meeting && next->meeting->faction == 1;
    });
    const bool first = census.rivals == 0 && census.areas >= areasBeforeRivals;
    return author.random.chance(besideThem ? 0.8 : (first ? 0.4 : 0)) ? 1 : 0;
}

bool addFromTable(Author& author, Id area, const QStringList& tables, Remark::Kind kind, bool must) {
    const auto fits = [&](const Lore& each) { return trySetOut(author, area, each.scene); };
    std::optional<Lore> lore = author.draw(tables, {{}, fits, must});
    // One whose mark is for the GM alone names nothing, and so can do without it.
    if (!lore && must)
        lore =
            author.draw(tables, needed({[](const Lore& each) { return each.scene == "trap!" ? 1.0 : 0.0; }}));
    if (lore)
        addRemark(author, area, {kind, (*lore)[0]});
    return lore.has_value();
}

void addTreasure(Author& author, Id area, bool must) {
    const std::optional<Meeting> meeting = author.contentsOf(area)->meeting;
    const bool carried = !must && meeting && meeting->faction && author.random.chance(0.6);
    if (const auto thing =
            author.draw(carried ? author.ofFaction(meeting->faction, "treasure") : author.ofSite("treasure"),
                        {.needed = must}))
        addRemark(
            author, area,
            {Remark::Kind::Find,
             (carried ? Text::tr("Among the belongings here: %1.") : QString("{spot}: %1.")).arg((*thing)[0]),
             carried ? 1 : 0});
}

/// `trapped` is what chance would have, if the room leaves that open.
void addExtras(Author& author, Id area, const Calling& calling, const Census& census, bool trapped) {
    constexpr double richShare = 0.25;
    const Contents contents = *author.contentsOf(area);
    const auto holds = [&](Holding holding) { return contents.tags.contains(nameOf(holding)); };
    const bool passage = isPassageLike(author.map.space(area), calling);
    const bool plain = contents.tags.contains("quiet") || contents.tags.isEmpty();
    const bool idle = plain && !contents.meeting && !calling.person && !calling.omen;
    const bool trap = calling.trap.value_or(trapped && idle);
    if (trap)
        addFromTable(author, area, author.ofSite("traps"), Remark::Kind::Trap, calling.trap.has_value());
    const bool puzzleChance = author.random.chance(0.3);
    if (!passage && !trap && calling.trap != false && idle && puzzleChance && !holds(Holding::Puzzle) &&
        addFromTable(author, area, {"story-puzzles"}, Remark::Kind::Note, false))
        author.change(area, [](Contents& each) { each.tags << nameOf(Holding::Puzzle); });
    if (calling.omen)
        addOmen(author, area);
    const bool findChance =
        author.random.chance(census.towards(richShare, census.finds) * (passage || !plain ? 0.6 : 1.6));
    if (calling.treasure.value_or(findChance && !holds(Holding::Treasure)) &&
        author.map.space(area).key->treasure.isEmpty())
        addTreasure(author, area, calling.treasure.has_value());
    if (contents.meeting && contents.meeting->faction && calling.twist && plain)
        if (const auto twist = author.draw(author.ofFaction(contents.meeting->faction, "twists")))
            addRemark(author, area, {Remark::Kind::Twist, (*twist)[0]});
}

/// Gives the meeting the chance, of a few, that brings the creatures least seen on the level. False if none
/// can be met.
bool castRarest(Author& author, Meeting& meeting) {
    constexpr int chances = 6;
    constexpr std::size_t areasRemembered = 30;
    QStringList met;
    const std::vector<Id> areas = author.filledAreas();
    for (std::size_t i = areas.size() - std::min(areas.size(), areasRemembered); i < areas.size(); ++i)
        if (const auto& other = author.contentsOf(areas[i])->meeting)
            met << other->cast;
    Meeting best = meeting;
    std::optional<qsizetype> fewest;
    for (int tries = 0; tries < chances && fewest != 0; ++tries) {
        meeting.stream = author.random.fork();
        const std::optional<Company> company = weigh(author.map.kit(), author.story, meeting);
        if (!company)
            return false;
        meeting.cast = company->creatures.front().creature.name;
        if (!fewest || met.count(meeting.cast) < fewest)
            std::tie(best, fewest) = std::pair(meeting, met.count(meeting.cast));
    }
    meeting = best;
    return true;
}

bool isPartOfStory(const Remark& remark) {
    return remark.kind >= Remark::Kind::Stairs;
}

/// Returns what is to be put back.
std::vector<Remark> empty(Author& author, Id area, const Calling& calling) {
    std::vector<Remark> story =
        author.contentsOf(area) ? author.contentsOf(area)->remarks : std::vector<Remark>();
    std::erase_if(story, std::not_fn(isPartOfStory));
    const Space& before = author.map.space(area);
    // A procedure's own words make way, unless the GM has worked on them.
    const bool asRolled = !before.contents && before.origin.run != Id::None && !before.written;
    const bool keepsFloor = before.written && !before.contents && !before.key->readAloud.isEmpty();
    if (!keepsFloor)
        clearFloor(author, area, calling.keeps);
    if (asRolled)
        author.map.update<Space>(area, [](Space& space) {
            space.key = Key{.number = space.key->number, .numberAt = space.key->numberAt};
        });
    author.vacate(area);
    return story;
}

/// A ready-made room keeps its own words and furniture.
void fillAsSpecial(Author& author, Id area, const Calling& calling) {
    const Key& words = *calling.special;
    author.map.update<Space>(area, [](Space& space) {
        untell(space);
        if (!space.written)
            space.key = Key{.number = space.key->number, .numberAt = space.key->numberAt};
    });
    using enum Remark::Kind;
    author.change(area, [&](Contents& contents) {
        contents.special = calling.piece;
        if (author.map.space(area).written)
            return;
        contents.name = words.name;
        contents.remarks = {
            {Seen, words.readAloud}, {Note, words.notes}, {Doing, words.monsters}, {Find, words.treasure}};
    });
}

/// The tags that its room should have, the best first.
QStringList rolesOf(const Adventure& story, Id area) {
    if (area == story.boss())
        return {"finale", "heart"};
    if (leaderIn(story, area))
        return {"heart"};
    return area == story.vault ? QStringList("vault")
                               : (area == story.workings ? QStringList("work") : QStringList());
}

bool isWayIn(const Map& map, Id area) {
    const Id level = map.space(area).level;
    return areaFor(map, waysInto(map, level).front()) == area && !adventureAbove(map, level);
}

} // namespace

void fill(Author& author, Id area, const Calling& calling) {
    constexpr double peopledShare = 0.34;
    constexpr double trappedShare = 0.12;
    if (calling.special && !leaderIn(author.story, area) &&
        keepersOf(author.map.kit(), author.story, calling.piece)) {
        fillAsSpecial(author, area, calling);
        return;
    }
    const std::vector<Remark> story = empty(author, area, calling.special ? Calling() : calling);
    const Census census(author);
    const bool passage = isPassageLike(author.map.space(area), calling);
    const bool wayIn = isWayIn(author.map, area);
    const std::optional<int> leader = leaderIn(author.story, area);
    const QStringList roles = rolesOf(author.story, area);
    const bool workings = area == author.story.workings;
    const Key own = *author.map.space(area).key;

    const bool chance = author.random.chance(census.towards(peopledShare, census.peopled) *
                                             (wayIn || calling.blocked ? 0.4 : (passage ? 0.7 : 1.3)));
    const bool peopled = leader || (calling.creatures.value_or(workings || (chance && roles.isEmpty())) &&
                                    !hasCreatures(author.map.space(area)));
    const bool trapped = author.random.chance(census.towards(trappedShare, census.traps) * 1.5) && !peopled &&
                         !wayIn && !calling.blocked;
    const bool busy = peopled || calling.trap.value_or(trapped) || calling.person || calling.omen;
    std::optional<int> faction = factionFor(author, area, census);
    if (leader || workings || calling.rank != Calling::Rank::Common)
        faction = leader.value_or(0);

    // What a leader or a thread has brought along needs its place before the room's own things.
    QStringList brought;
    if (leader && !addLeader(author, area, *leader))
        brought = promisedBy(author.story.factions.at(*leader).scene);
    for (const Thread& thread : author.threads)
        if (thread.from == area && !trySetOut(author, area, thread.scene))
            brought << promisedBy(thread.scene);
    if (own.readAloud.isEmpty() && (own.notes.isEmpty() || author.map.space(area).origin.run == Id::None))
        chooseRoom(author, area, calling.special ? Calling() : calling,
                   {roles.isEmpty() && wayIn ? QStringList("entry") : roles, peopled ? faction : std::nullopt,
                    peopled, busy});
    if (author.contentsOf(area)->spots.isEmpty())
        if (const auto spot = author.draw({"story-spots"}, needed()))
            author.change(area, [&](Contents& contents) { contents.spots = {(*spot)[0]}; });

    if (peopled && !leader) {
        const Threat usual = author.random.pick(
            std::array{Threat::Slight, Threat::Low, Threat::Low, passage ? Threat::Slight : Threat::Low});
        addMeeting(author, area, faction, calling.creatures || workings ? calling.threat : usual,
                   author.contentsOf(area)->tags.contains("work") ? "guard"
                                                                  : (passage || wayIn ? "sentry" : ""));
    }
    // An area that has a part in the story, or the GM's notes, gets only what is called for.
    Calling extras = calling;
    if (!roles.isEmpty() || !own.notes.isEmpty()) {
        extras.trap = calling.trap.value_or(false);
        extras.treasure = calling.treasure.value_or(false);
    }
    addExtras(author, area, extras, census, trapped);
    for (const Remark& remark : story)
        addRemark(author, area, remark);
    author.change(area, [&](Contents& contents) { contents.named << brought; });
    restore(author, area);
}

bool addMeeting(Author& author, Id area, std::optional<int> faction, Threat threat, const QString& need) {
    removeMeeting(author, area);
    constexpr double floorToACreature = 3; // square squares
    const double floor = pipdelve::area(outlineOf(author.map.space(area)));
    Meeting meeting{faction, threat, {}, {}, {}, {}, std::max(2, static_cast<int>(floor / floorToACreature))};
    const auto canBeMet = [&](const Lore& doing) {
        meeting.needs = doing.tags;
        return castRarest(author, meeting);
    };
    // The GM's own creatures are not known to talk or not to.
    const bool known = author.map.kit().creatures.empty() || author.story.brief.cast == Cast::BuiltIn;
    const Wish wish{
        [&](const Lore& doing) {
            if (doing.is("guard") && need != "guard")
                return 0.0;
            return (doing.is(need) ? (need == "guard" ? 1000 : 12) : 1) *
                   (doing.is("one") && threat > Threat::Low ? 0.2 : 1) *
                   (known || !(doing.is("talks") || doing.is("mute")) ? 1 : 0.1);
        },
        [&](const Lore& doing) { return canBeMet(doing) && trySetOut(author, area, doing.scene); }};
    const QStringList tables = author.ofFaction(faction, "doings");
    const Wish lone{[](const Lore& doing) { return doing.is("one") && !doing.is("talks") ? 1.0 : 0.0; },
                    wish.take};
    std::optional<Lore> doing;
    for (const Threat tried : {threat, std::max(threat, Threat::Low), std::max(threat, Threat::Moderate)}) {
        meeting.threat = tried;
        for (const Wish& each : {wish, lone})
            if (!doing)
                doing = author.draw(tables.mid(0, 1), each);
        if (!doing)
            doing = author.draw(tables, needed(wish));
        if (doing)
            break;
    }
    if (!doing)
        return false;
    author.change(area, [&](Contents& contents) {
        contents.meeting = meeting;
        contents.meeting->scene = doing->scene;
        contents.remarks.push_back({Remark::Kind::Doing, (*doing)[0]});
    });
    return true;
}

bool addLeader(Author& author, Id area, int faction) {
    removeMeeting(author, area);
    Meeting meeting{faction, faction == 0 ? Threat::High : Threat::Moderate, {}, author.random.fork()};
    if (const QString& scene = author.story.factions.at(faction).scene; trySetOut(author, area, scene))
        meeting.scene = scene;
    author.change(area, [&](Contents& contents) { contents.meeting = meeting; });
    return meeting.scene == author.story.factions.at(faction).scene;
}

void removeMeeting(Author& author, Id area) {
    if (const auto meeting = author.contentsOf(area)->meeting)
        strike(author, area, meeting->scene);
    author.change(area, [](Contents& contents) {
        contents.meeting.reset();
        std::erase_if(contents.remarks, [](const Remark& remark) {
            return remark.kind == Remark::Kind::Doing || remark.kind == Remark::Kind::Twist ||
                   (remark.kind == Remark::Kind::Find && remark.index > 0);
        });
    });
}

void addOmen(Author& author, Id area) {
    if (const auto omen = author.draw(author.ofFaction(0, "omens"), needed()))
        author.change(area, [&](Contents& each) {
            each.remarks.push_back({Remark::Kind::Note, Text::tr("Omen: %1").arg((*omen)[0])});
            each.tags << nameOf(Holding::Clue);
        });
}

bool hasRoomForMeeting(const Author& author, Id area) {
    const Contents* contents = author.contentsOf(area);
    return contents && !author.isSealed(area) && !hasCreatures(author.map.space(area)) &&
           !contents->tags.contains("alone") && contents->special.isEmpty();
}

bool hasCreatures(const Space& area) {
    if (area.contents && (area.contents->meeting || !area.contents->special.isEmpty()))
        return true;
    const Key told = area.contents ? area.contents->told : Key();
    return area.key->monsters != told.monsters || area.key->creatures != told.creatures;
}

} // namespace pipdelve
