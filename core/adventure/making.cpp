#include "core/adventure/making.h"

#include "core/adventure/filling.h"
#include "core/adventure/placing.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/adventure/telling.h"
#include "core/adventure/tying.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/map/slots.h"

namespace pipdelve {
namespace {

/// A rolled opener's door was described to match it.
void dropRolledThreads(Author& author) {
    for (const Thread& thread : std::vector(author.threads)) {
        const auto isKept = [&](Id end) { return author.map.find<Space>(end) && author.isSealed(end); };
        if (thread.byHand || isKept(thread.from))
            continue;
        for (Doorpost post :
             thread.kind == ThreadKind::Key ? doorsOn(author.map, author.level) : std::vector<Doorpost>())
            if (post.door.opener == thread.id && post.door.note == thread.doorNote) {
                post.door.note.clear();
                setDoor(author.map, post.way, post.door);
            }
        removeThread(author, thread.id);
    }
}

/// From the entrance inwards, as if they were being rolled.
void fillAgain(Author& author) {
    dropRolledThreads(author);
    const Routes routes(author.map, author.level);
    std::vector<Id> areas;
    for (const Space* area : areasByNumber(author.map, author.level))
        if (!author.isSealed(area->id))
            areas.push_back(area->id);
    std::ranges::stable_sort(areas, {}, [&](Id area) { return routes.depthOf(area); });
    std::erase_if(areas, [&](Id area) { return author.contentsOf(area) && !author.isFree(area); });
    for (const Id area : areas)
        if (author.contentsOf(area)) {
            author.change(area, [](Contents& contents) { contents = {.told = contents.told}; });
            if (author.map.space(area).material == Material::Ice && !author.map.space(area).edited)
                author.map.update<Space>(area, [](Space& space) { space.material.reset(); });
        }
    for (Faction& faction : author.story.factions)
        if (std::ranges::count(areas, faction.seat) > 0)
            faction.seat = Id::None;
    if (std::ranges::count(areas, author.story.vault) > 0)
        author.story.vault = Id::None;
    if (std::ranges::count(areas, author.story.workings) > 0)
        author.story.workings = Id::None;
    author.story.wanderers.clear();
    for (const Id area : areas)
        if (author.hasBeenCalled(area))
            fill(author, area);
}

/// Those who are left over belong to the residents.
void dismissRivals(Author& author) {
    author.story.factions.resize(1);
    for (const Id area : author.filledAreas())
        if (const auto& meeting = author.contentsOf(area)->meeting; meeting && meeting->faction > 0)
            author.change(area, [](Contents& contents) { contents.meeting->faction = 0; });
}

} // namespace

void makeAdventure(Author& author, const Brief& brief, const Outset& outset) {
    if (areasByNumber(author.map, author.level).empty())
        throw RequestError(Text::tr("This level has no area yet. Draw or roll some first."));
    const bool had = !author.story.factions.empty();
    if (had)
        dismissRivals(author);
    author.story = {.brief = brief, .titleGiven = author.story.titleGiven, .discards = author.story.discards};
    rollPremise(author, outset);
    // Lists of another story would be printed beside this one.
    author.map.update<Level>(author.level, [&](Level& level) {
        std::erase_if(level.asides, [&](const Aside& aside) {
            return aside.run != Id::None || aside.topic == wanderingTopic;
        });
    });
    fillAgain(author);
    tieUp(author);
}

void changeBrief(Author& author, const Brief& brief) {
    checkBrief(brief, author.map.kit());
    Adventure& story = author.story;
    const bool otherSite = brief.site != anyChoice && brief.site != story.site;
    const bool otherState = brief.state && brief.state != story.plight.state;
    const bool otherResidents =
        brief.residents != anyChoice && brief.residents != story.factions.front().kind;
    const QString rivals = story.factions.size() > 1 ? story.factions[1].kind : noChoice;
    const bool otherRivals = brief.rivals != anyChoice && brief.rivals != rivals;
    const bool otherVault = brief.vault != story.brief.vault;
    story.brief = brief;
    if (otherSite) {
        story.site = brief.site;
        rerollPart(author, PremisePart::Past);
        rerollPart(author, PremisePart::Prize);
    }
    if (otherState) {
        story.plight.state = *brief.state;
        rerollPart(author, PremisePart::Plight);
    }
    if (otherResidents)
        castResidents(author, brief.residents);
    if (otherRivals)
        dismissRivals(author);
    if (otherRivals && brief.rivals != noChoice)
        addFaction(author, brief.rivals);
    if (otherVault && brief.vault == Vault::No)
        story.vault = Id::None;
    const bool refilled = otherSite || otherState || otherResidents || otherRivals;
    if (refilled)
        fillAgain(author);
    reweigh(author);
    if (refilled || otherVault)
        settle(author);
}

void settle(Author& author) {
    if (author.story.tied) {
        tieUp(author);
        return;
    }
    author.retellAll();
    author.finish();
}

void forgetEmptyAdventure(Map& map, Id level) {
    const Adventure* story = adventureOn(map, level);
    if (!story || std::ranges::any_of(map.on<Space>(level),
                                      [](const Space* space) { return space->contents.has_value(); }))
        return;
    if (Settings settings = map.settings(); settings.title == story->titleGiven) {
        settings.title.clear();
        map.setSettings(settings);
    }
    map.update<Level>(level, [](Level& each) {
        std::erase_if(each.asides, [](const Aside& aside) { return aside.topic == wanderingTopic; });
        each.dungeon() = {each.dungeon().lastNumber};
    });
}

} // namespace pipdelve
