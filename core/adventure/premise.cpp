#include "core/adventure/premise.h"

#include "core/adventure/encounters.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/story_words.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

constexpr int areasForRivals = 12;

Rumours rumoursIn(const Lore& lore, int truePart, std::optional<int> falsePart) {
    Rumours rumours{{lore[truePart], true}, {falsePart ? lore[*falsePart] : QString(), false}};
    std::erase_if(rumours, [](const Rumour& rumour) { return rumour.text.isEmpty(); });
    return rumours;
}

QStringList withText(QStringList parts) {
    parts.removeAll(QString());
    return parts;
}

Lore drawNeeded(Author& author, const QString& table, const Wish& wish = {}) {
    std::optional<Lore> lore = author.draw({table}, wish);
    if (!lore)
        lore = author.draw({table}, needed(wish));
    if (!lore)
        lore = author.draw({table}, needed());
    if (!lore)
        throw RequestError(Text::tr("Table “%1” has no entry that can come up.").arg(table));
    return *lore;
}

bool suitsLook(const Lore& past, Look look) {
    return past.is(nameOf(look)) || !(past.is("rough") || past.is("dressed"));
}

/// A site is as likely as the share of its pasts that suit the look.
QString siteFor(Author& author, Look look) {
    constexpr int shares = 8;
    QStringList sites;
    for (const QString& site : loreNames(author.map.kit().tables, Source::Site)) {
        const std::vector<Lore> pasts =
            loreOf(author.map.kit().tables, loreTable(Source::Site, site, "pasts"));
        const auto suiting =
            std::ranges::count_if(pasts, [&](const Lore& past) { return suitsLook(past, look); });
        if (suiting * 2 >= std::ssize(pasts))
            sites += QStringList(suiting * shares / std::max<qsizetype>(1, std::ssize(pasts)), site);
    }
    return sites.isEmpty() ? "crypt" : author.random.pick(sites);
}

void rollPast(Author& author, Look look) {
    const Lore lore = drawNeeded(author, author.ofSite("pasts").front(),
                                 {[&](const Lore& past) { return suitsLook(past, look) ? 1.0 : 0.0; }});
    author.story.past = {lore[0], lore[1], withText({lore[4], lore[5]}), rumoursIn(lore, 2, 3)};
}

void rollPlight(Author& author, Condition state) {
    const Lore lore = drawNeeded(author, "state-" + nameOf(state) + "-causes");
    author.story.plight = {state, lore[0], lore[1]};
}

void rollPrize(Author& author) {
    const Lore lore = drawNeeded(author, author.ofSite("prizes").front());
    author.story.prize = {lore[0], lore[1], lore[2], rumoursIn(lore, 3, std::nullopt)};
}

Faction factionOfKind(Author& author, const QString& kind) {
    const Lore lore = drawNeeded(author, loreTable(Source::Residents, kind, "leaders"));
    return {.kind = kind,
            .name = lore[1],
            .leader = lore[0],
            .mention = lore[2],
            .manner = lore[3],
            .weakness = lore[4],
            .clue = lore[5],
            .scene = lore.scene,
            .rumours = rumoursIn(lore, 6, 7)};
}

/// The first rivals have a stake in the plot.
void rollRivalry(Author& author, Faction& rivals) {
    const std::vector<Faction>& all = author.story.factions;
    const bool first = all.size() < 2 || rivals.kind == all[1].kind;
    const std::optional<Lore> own =
        first ? author.draw({author.ofFaction(0, "rivalries").front()}, needed()) : std::nullopt;
    const Lore rivalry = own ? *own : drawNeeded(author, "story-rivalries");
    rivals.rivalry = rivalry[0];
    rivals.offer = rivalry[1];
    rivals.staked = own.has_value();
}

void giveReason(Author& author) {
    Scheme& scheme = author.story.scheme;
    scheme.reason.clear();
    for (const Lore& reason : loreOf(author.map.kit().tables, author.ofFaction(0, "reasons").front()))
        if (reason.is(author.story.site) && reason.is(scheme.tag))
            scheme.reason = reason[0];
}

void rollScheme(Author& author) {
    constexpr double otherSite = 0.005;
    constexpr double wrongState = 0.001;
    constexpr double prizeOutOfReach = 0.03;
    const Adventure& story = author.story;
    QStringList needPrize;
    if (story.brief.vault == Vault::Yes)
        for (const Lore& room : loreOf(author.map.kit().tables, author.ofFaction(0, "rooms").front()))
            if (room.is("finale") && room[RoomNotes].contains("{prize}"))
                needPrize << plotTagIn(room.tags);
    const Lore lore = drawNeeded(author, author.ofFaction(0, "plots").front(), {[&](const Lore& plot) {
                                     return (plot.is(story.site) ? 1 : otherSite) *
                                            (needPrize.contains(plotTagIn(plot.tags)) ? prizeOutOfReach : 1) *
                                            (plot.is("no:" + nameOf(story.plight.state)) ? wrongState : 1);
                                 }});
    author.story.scheme = {.title = lore[0],
                           .want = lore[1],
                           .hook = lore[2].replace("{gold}", "{reward}"),
                           .notice = lore[11],
                           .doom = lore[3],
                           .beats = withText({lore[4], lore[5], lore[6]}),
                           .ending = lore[10],
                           .tag = plotTagIn(lore.tags),
                           .rumours = rumoursIn(lore, 7, 8)};
    giveReason(author);
    if (author.story.factions.size() > 1 && author.story.factions[1].staked)
        rollRivalry(author, author.story.factions[1]);
}

Faction rivalsOfKind(Author& author, const QString& kind) {
    Faction faction = factionOfKind(author, kind);
    // A leader's third sentence is the price of giving up the plot. A rival makes an offer instead.
    static const QRegularExpression twoSentences(R"(^(?:.*?[.!?]”?(?= \p{Lu}|$) ?){2})");
    if (const auto match = twoSentences.match(faction.manner); match.hasMatch())
        faction.manner = match.captured().trimmed();
    rollRivalry(author, faction);
    return faction;
}

QString residentsFor(Author& author, const Outset& outset) {
    const Kit& kit = author.map.kit();
    QStringList kinds =
        outset.residents.isEmpty() ? loreNames(kit.tables, Source::Residents) : outset.residents;
    QStringList stocked = kinds;
    stocked.removeIf([&](const QString& kind) { return !hasCreatureOf(kit, kind); });
    if (author.story.brief.cast == Cast::Own && !stocked.isEmpty())
        kinds = stocked;
    return author.random.pick(kinds);
}

/// One that the plot can stand.
Condition conditionFor(Author& author) {
    constexpr double soundShare = 0.25;
    std::vector<Condition> states = everyValue<Condition>();
    std::erase(states, Condition::Sound);
    for (const Lore& plot : loreOf(author.map.kit().tables, author.ofFaction(0, "plots").front()))
        if (plot[0] == author.story.scheme.title)
            std::erase_if(states, [&](Condition state) { return plot.is("no:" + nameOf(state)); });
    return states.empty() || author.random.chance(soundShare) ? Condition::Sound : author.random.pick(states);
}

void goOnFrom(Author& author, const Adventure& above) {
    Adventure& story = author.story;
    story.site = above.site;
    story.past = {
        above.past.place,
        Text::tr("These are the lower depths of {place}, where %1 sends whatever is taken above, and "
                 "from where the orders come.")
            .arg(above.factions.front().leader)};
    rollPlight(author, above.plight.state);
    castResidents(author, above.factions.front().kind);
}

} // namespace

void checkBrief(const Brief& brief, const Kit& kit) {
    checkLore(kit.tables);
    const auto check = [&](const QString& option, const QString& value, Source source, QStringList also) {
        if (const QStringList values = also << anyChoice << loreNames(kit.tables, source);
            !values.contains(value))
            throw RequestError(Text::tr("The option %1 takes one of %2, not “%3”.")
                                   .arg(option, values.join(", "), excerpt(value)));
    };
    check("site", brief.site, Source::Site, {noChoice});
    check("residents", brief.residents, Source::Residents, {});
    check("rivals", brief.rivals, Source::Residents, {noChoice});
    if (brief.cast == Cast::Own && kit.creatures.empty())
        throw RequestError(Text::tr("The adventure is to have only your own creatures, but your bestiary has "
                                    "none with experience points, a challenge or hit dice."));
}

const Adventure* adventureAbove(const Map& map, Id level) {
    // A lair in the wilderness is not under the lair before it.
    for (const Feature* stairs : map.on<Feature>(level))
        if (const Feature* top = map.find<Feature>(stairs->leadsTo);
            top && map.get<Level>(top->level).order < map.get<Level>(level).order)
            return adventureOn(map, top->level);
    const std::vector<Id> levels = map.levels();
    const auto own = std::ranges::find(levels, level);
    return own == levels.begin() ? nullptr : adventureOn(map, *std::prev(own));
}

bool agreesWith(const Brief& brief, const Adventure& story) {
    return (brief.site == anyChoice || brief.site == story.site) &&
           (brief.residents == anyChoice || brief.residents == story.factions.front().kind) &&
           brief.state.value_or(story.plight.state) == story.plight.state;
}

void rollPremise(Author& author, const Outset& outset) {
    Adventure& story = author.story;
    const Brief& brief = story.brief;
    checkBrief(brief, author.map.kit());
    story.factions.clear();
    if (Settings settings = author.map.settings();
        !adventureAbove(author.map, author.level) && std::exchange(settings.tags, false))
        author.map.setSettings(settings);
    if (const Adventure* above = adventureAbove(author.map, author.level);
        above && agreesWith(brief, *above)) {
        goOnFrom(author, *above);
    } else {
        story.site = brief.site == anyChoice ? siteFor(author, outset.look) : brief.site;
        rollPast(author, outset.look);
        story.plight.state = brief.state.value_or(Condition::Sound);
        castResidents(author, brief.residents == anyChoice ? residentsFor(author, outset) : brief.residents);
        const Condition chance = conditionFor(author);
        rollPlight(author, brief.state.value_or(chance));
    }
    rollPrize(author);
    story.hearsay.clear();
    while (rumoursOf(story).size() < 6 && !story.ownRumours)
        story.hearsay.push_back({drawNeeded(author, "story-rumours")[0], false});
    if (brief.rivals != anyChoice && brief.rivals != noChoice)
        addFaction(author, brief.rivals);
    considerRivals(author, outset.areas);
}

void rerollPart(Author& author, PremisePart part) {
    Adventure& story = author.story;
    const auto replace = [&](std::size_t index, Faction faction) {
        faction.seat = story.factions[index].seat;
        story.factions[index] = std::move(faction);
    };
    const std::vector<const Space*> spaces = author.map.on<Space>(author.level);
    switch (part) {
    case PremisePart::Past:
        rollPast(author, spaces.empty() ? Look::Dressed : spaces.front()->look);
        return giveReason(author);
    case PremisePart::Plight:
        return rollPlight(author, story.plight.state);
    case PremisePart::Leader:
        return replace(0, factionOfKind(author, story.factions.front().kind));
    case PremisePart::Scheme:
        return rollScheme(author);
    case PremisePart::Prize:
        return rollPrize(author);
    case PremisePart::Rivals:
        if (story.factions.size() > 1)
            replace(1, rivalsOfKind(author, story.factions[1].kind));
        else
            addFaction(author);
    }
}

void castResidents(Author& author, const QString& kind) {
    std::vector<Faction>& factions = author.story.factions;
    factions.resize(std::max<std::size_t>(factions.size(), 1));
    factions.front() = factionOfKind(author, kind);
    rollScheme(author);
}

int addFaction(Author& author, const QString& kind) {
    QStringList kinds = loreNames(author.map.kit().tables, Source::Residents);
    // A dragon is nobody's lesser neighbour.
    kinds.removeAll("dragon");
    for (const Faction& faction : author.story.factions)
        if (kinds.size() > 1)
            kinds.removeAll(faction.kind);
    const QString chance = author.random.pick(kinds);
    author.story.factions.push_back(rivalsOfKind(author, kind == anyChoice ? chance : kind));
    return static_cast<int>(author.story.factions.size()) - 1;
}

void considerRivals(Author& author, int areas) {
    constexpr double share = 0.35;
    const Adventure& story = author.story;
    // It goes by the premise, so that asking again gets the same answer.
    if (story.brief.rivals == anyChoice && story.factions.size() == 1 && areas >= areasForRivals &&
        Stream::of(author.map.settings().seed)
                .branch("rivals")
                .branch(static_cast<int>(author.level))
                .share() < share)
        addFaction(author);
}

QString premiseLine(const Adventure& story) {
    const auto kindOf = [&](std::size_t faction) {
        return inSentence(titleOfLore(Source::Residents, story.factions[faction].kind));
    };
    return Text::tr("The adventure: site %1, state %2, residents %3 under %4, rivals %5.")
        .arg(inSentence(titleOfLore(Source::Site, story.site)), inSentence(titleOf(story.plight.state)),
             kindOf(0), story.factions.front().leader,
             story.factions.size() > 1
                 ? kindOf(1)
                 : (story.brief.rivals == anyChoice ? Text::tr("none so far") : Text::tr("none")));
}

QString tiedUpLine(const Adventure& story) {
    const QString boss = referenceTo(story.boss());
    return filled(story.vault == Id::None
                      ? Text::tr("The adventure is tied up: {leader} is in %1, with {prize}.").arg(boss)
                      : Text::tr("The adventure is tied up: {leader} is in %1, and {prize} is locked in %2.")
                            .arg(boss, referenceTo(story.vault)),
                  story);
}

} // namespace pipdelve
