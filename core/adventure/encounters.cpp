#include "core/adventure/encounters.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

enum CreaturePart { CreatureName, Plural, Challenge, CreatureTags, OldSchoolStats, FifthStats, Tactics };
constexpr int largestGroup = 8;

struct Candidate {
    Creature creature;
    QString plural;
    QStringList tags;
    double liking = 1;

    int xp() const { return creature.xp.value_or(0); }
};

std::vector<Stat> statsIn(const QString& text) {
    std::vector<Stat> stats;
    for (const QString& each : text.split(';', Qt::SkipEmptyParts))
        stats.push_back({each.trimmed().section(' ', 0, 0), each.trimmed().section(' ', 1)});
    return stats;
}

Creature creatureIn(const QStringList& parts, Numbers numbers) {
    Creature creature{.name = parts.value(CreatureName),
                      .xp = xpOfChallenge(parts.value(Challenge)),
                      .tactics = parts.value(Tactics).remove('`')};
    if (numbers != Numbers::None)
        creature.stats =
            statsIn(parts.value(numbers == Numbers::Fifth ? FifthStats : OldSchoolStats).remove('`'));
    if (numbers == Numbers::Fifth)
        creature.stats.push_back({Text::tr("Challenge"), parts.value(Challenge)});
    const QStringList tags = parts.value(CreatureTags).split(' ');
    if (numbers != Numbers::None && (tags.contains("large") || tags.contains("huge")))
        creature.stats.push_back({"Size", tags.contains("huge") ? "huge" : "large"});
    return creature;
}

bool isOfKind(const Creature& creature, const QString& kind) {
    // Its name alone would make a giant of a giant rat.
    static const std::map<QString, std::pair<QString, QString>> words{
        {"undead", {"undead", "skeleton|zombie|ghoul|wight|wraith|ghost|mummy"}},
        {"cult", {"cult", "cult|acolyte"}},
        {"bandits", {"bandit", "bandit|brigand|thug"}},
        {"goblins", {"goblin", "goblin|bugbear"}},
        {"beasts", {"^beast|animal", ""}},
        {"vermin", {"vermin|swarm|insect", "\\b(rat|spider|beetle|centipede)\\b"}},
        {"elementals", {"elemental", ""}},
        {"constructs", {"construct", "golem"}},
        {"scalefolk", {"scalefolk|reptil", "lizardfolk|troglodyte"}},
        {"giants", {"giant", "^(ogre|troll)$"}},
        {"dragon", {"dragon", "kobold"}}};
    const auto [inKind, inName] =
        words.contains(kind) ? words.at(kind) : std::pair(QRegularExpression::escape(kind), QString());
    const auto has = [](const QString& text, const QString& pattern) {
        return !pattern.isEmpty() &&
               text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    return has(creature.kind, inKind) || (creature.kind != "undead" && has(creature.name, inName));
}

std::vector<Candidate> candidatesFor(const Kit& kit, const Adventure& story, const Meeting& meeting) {
    constexpr double preferred = 3;
    constexpr std::size_t fewestOfAKind = 4;
    const QString kind = meeting.faction ? story.factions.at(*meeting.faction).kind : "vermin";
    std::vector<Candidate> all;
    const auto addOwn = [&](bool ofKind, double liking) {
        for (const Creature& creature : kit.creatures)
            if (creature.xp > 0 && (!meeting.faction || isOfKind(creature, kind)) == ofKind)
                all.push_back({creature, {}, {}, liking});
    };
    if (story.brief.cast != Cast::BuiltIn)
        addOwn(true, preferred);
    if (story.brief.cast == Cast::Own && all.size() < fewestOfAKind)
        addOwn(false, 1 / preferred);
    if (!all.empty() && (story.brief.cast == Cast::Own || !meeting.faction))
        return all;
    for (const Lore& lore : loreOf(kit.tables, loreTable(Source::Residents, kind, "creatures")))
        if (Creature creature = creatureIn(lore.parts, story.brief.numbers);
            creature.xp && (meeting.faction || lore.is("mute")) &&
            std::ranges::none_of(all,
                                 [&](const Candidate& own) { return own.creature.name == creature.name; }))
            all.push_back({std::move(creature), lore[Plural], lore.tags});
    return all;
}

/// The least and the most.
std::pair<int, int> pointsFor(Threat threat, const Budget& budget) {
    switch (threat) {
    case Threat::Slight:
        return {budget.low / 4, budget.low / 2};
    case Threat::Low:
        return {budget.low / 2, budget.low};
    case Threat::Moderate:
        return {budget.low, budget.moderate};
    case Threat::High:
        break;
    }
    return {budget.moderate, budget.high};
}

QString wordsFor(const Candidate& one, int count) {
    if (count > 1)
        return QString::number(count) + (one.plural.isEmpty() ? " × " + one.creature.name : ' ' + one.plural);
    const QString name = one.creature.name.left(1).toLower() + one.creature.name.mid(1);
    return (QString("aeiou").contains(name.front()) ? Text::tr("an %1", "one creature")
                                                    : Text::tr("a %1", "one creature"))
        .arg(name);
}

struct Group {
    const Candidate* kind = nullptr;
    int count = 0;
    double merit = 0;
};

/// Never over `most` points, and as near `least` as may be where that cannot be reached.
Group groupOf(const std::vector<Candidate>& candidates, int least, int most, int fewest, int largest,
              Random& random) {
    Group best;
    for (const Candidate& each : candidates)
        for (int count = fewest; count <= largest && count * each.xp() <= most; ++count) {
            const int points = count * each.xp();
            // A mob is slow to run.
            const double luck = std::pow(random.between(0, 1), (count > 5 ? 3 : 1) / each.liking);
            if (const double merit = points >= least ? 1 + luck : static_cast<double>(points) / least;
                merit > best.merit)
                best = {&each, count, merit};
        }
    return best;
}

QString factionOf(const Adventure& story, const Meeting& meeting) {
    return meeting.faction ? story.factions.at(*meeting.faction).name : QString();
}

std::optional<Company> companyFrom(std::vector<Candidate> candidates, const Adventure& story,
                                   const Meeting& meeting) {
    std::erase_if(candidates, [&](const Candidate& each) {
        return each.tags.contains("chief") || std::ranges::any_of(meeting.needs, [&](const QString& need) {
                   return (need == "talks" || need == "mute") && !each.tags.contains(need);
               });
    });
    Random random(meeting.stream);
    const auto [least, most] = pointsFor(meeting.threat, Budget(story.brief));
    const bool one = meeting.needs.contains("one");
    const Group group =
        groupOf(candidates, least, most, one ? 1 : 2,
                one ? 1 : std::min(largestGroup, meeting.most.value_or(largestGroup)), random);
    if (!group.kind)
        return std::nullopt;
    const QString who = wordsFor(*group.kind, group.count);
    return Company{{{group.kind->creature, group.count, factionOf(story, meeting)}},
                   who,
                   {{group.kind->creature.name, who}}};
}

std::optional<int> xpOfHitDice(const Creature& creature) {
    static const QRegularExpression label("^(hd|hit ?dice|tw|dv|dg)$",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(^\s*(\d{1,2}))");
    constexpr std::array xp{10, 25, 100, 200, 450, 450, 700, 700, 1100, 1800, 1800, 2300, 2900, 3900, 5000};
    for (const Stat& stat : creature.stats)
        if (const auto match = number.match(stat.text); stat.label.contains(label) && match.hasMatch())
            return xp.at(std::min<std::size_t>(match.captured(1).toUInt(), xp.size() - 1));
    return std::nullopt;
}

} // namespace

Budget::Budget(const Brief& brief) {
    constexpr std::array lows{50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600};
    constexpr std::array moderates{75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300};
    constexpr std::array highs{100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100};
    const auto level = static_cast<std::size_t>(brief.partyLevel - 1);
    std::tie(low, moderate, high) =
        std::tuple(lows.at(level) * brief.partySize, moderates.at(level) * brief.partySize,
                   highs.at(level) * brief.partySize);
}

int threatOf(const std::vector<Presence>& creatures) {
    double sum = 0;
    for (const Presence& some : creatures)
        sum += static_cast<double>(some.count) * some.creature.xp.value_or(0);
    return static_cast<int>(std::clamp(sum, 0.0, 1e9));
}

Bestiary builtInBestiary(const Tables& own) {
    Bestiary all;
    for (const QString& kind : loreNames(own, Source::Residents))
        for (const Lore& lore : loreOf(own, loreTable(Source::Residents, kind, "creatures"))) {
            Creature& creature = all.emplace_back(creatureIn(lore.parts, Numbers::None));
            creature.kind = inSentence(titleOfLore(Source::Residents, kind));
            creature.stats = {{Text::tr("Old-school"), lore[OldSchoolStats]},
                              {Text::tr("Fifth edition"), lore[FifthStats]},
                              {Text::tr("Challenge"), lore[Challenge]}};
        }
    return merged(Bestiary(), all);
}

Bestiary weighable(const Bestiary& bestiary) {
    Bestiary fit;
    for (Creature creature : bestiary) {
        if (!creature.xp)
            creature.xp = xpOfHitDice(creature);
        if (creature.xp > 0)
            fit.push_back(creature);
    }
    return fit;
}

bool hasCreatureOf(const Kit& kit, const QString& kind) {
    return std::ranges::any_of(kit.creatures, [&](const Creature& each) { return isOfKind(each, kind); });
}

QString residentsLike(const Creature& creature) {
    for (const QString& kind : loreNames({}, Source::Residents))
        if (isOfKind(creature, kind) ||
            std::ranges::count(loreOf({}, loreTable(Source::Residents, kind, "creatures")), creature.name,
                               [](const Lore& lore) { return lore[CreatureName]; }) > 0)
            return kind;
    return {};
}

int squaresOf(const Creature& creature) {
    static const QRegularExpression label("^(size|größe|taille|tamaño)$",
                                          QRegularExpression::CaseInsensitiveOption);
    QString words = creature.kind;
    for (const Stat& stat : creature.stats)
        if (stat.label.contains(label))
            words = stat.text;
    int squares = 4;
    for (const char* size : {"gargantuan|gigantisch|gigantesque|gargantuesc[oa]",
                             "huge|riesig|très grande?|enorme", "large|groß|grande?"}) {
        if (words.contains(QRegularExpression(QString(R"(\b(%1)\b)").arg(size),
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::UseUnicodePropertiesOption)))
            break;
        --squares;
    }
    return squares;
}

std::optional<Company> weigh(const Kit& kit, const Adventure& story, const Meeting& meeting) {
    return companyFrom(candidatesFor(kit, story, meeting), story, meeting);
}

std::optional<Company> weighAmong(const Kit& kit, const Adventure& story, const Meeting& meeting,
                                  const QStringList& names) {
    std::vector<Candidate> candidates = candidatesFor(kit, story, meeting);
    std::erase_if(candidates, [&](const Candidate& each) { return !names.contains(each.creature.name); });
    return companyFrom(candidates, story, meeting);
}

Company weighWithLeader(const Kit& kit, const Adventure& story, const Meeting& meeting) {
    std::vector<Candidate> candidates = candidatesFor(kit, story, meeting);
    const Budget budget(story.brief);
    auto [least, most] = pointsFor(meeting.threat, budget);
    // The top of the range is for a chief who needs it, and not for more guards.
    const int aim = (least + most + 1) / 2;
    Company company;
    if (candidates.empty())
        return company;
    // A finale counts on guards.
    const int forGuards = 2 * std::ranges::min(candidates, {}, &Candidate::xp).xp();
    const auto rank = [&, most = most](const Candidate& each) {
        const bool fits = each.xp() <= most;
        return std::tuple(fits, fits && each.tags.contains("chief"), each.xp() + forGuards <= most,
                          fits ? each.xp() : -each.xp());
    };
    const Candidate chief = std::ranges::max(candidates, {}, rank);
    if (chief.xp() > budget.high)
        return company;
    company.creatures.push_back({chief.creature, 1, factionOf(story, meeting)});
    company.mentions[chief.creature.name] = chief.creature.name;
    // A leader has a manner of their own.
    if (chief.tags.contains("chief"))
        company.creatures.back().creature.tactics.clear();
    std::erase_if(candidates, [&](const Candidate& each) {
        return each.tags.contains("chief") || each.xp() > chief.xp() ||
               (candidates.size() > 1 && each.creature == chief.creature);
    });
    Random random(meeting.stream);
    QStringList guards;
    for (int points = chief.xp(); (points < least || guards.isEmpty()) && !candidates.empty();) {
        Group group = groupOf(candidates, least - points, aim - points, 2, largestGroup, random);
        if (group.merit < 1)
            group = groupOf(candidates, least - points, most - points, 2, largestGroup, random);
        if (group.merit < 1)
            group = groupOf(candidates, least - points, most - points, 1, 3 * largestGroup, random);
        if (!group.kind)
            break;
        points += group.count * group.kind->xp();
        company.creatures.push_back({group.kind->creature, group.count, factionOf(story, meeting)});
        guards << wordsFor(*group.kind, group.count);
        company.mentions[group.kind->creature.name] = guards.back();
        candidates.erase(candidates.begin() + (group.kind - candidates.data()));
    }
    company.who = listed(guards);
    return company;
}

std::optional<std::vector<Presence>> keepersOf(const Kit& kit, const Adventure& story,
                                               const QString& special) {
    // A creature's parts, but that its plural is how many there are, and that the piece's name comes last.
    std::vector<Presence> keepers;
    bool suits = false;
    for (const Lore& lore : loreOf(kit.tables, "story-specials"))
        if (lore.parts.last() == special) {
            suits = suits || lore.is(story.site) || lore.is(story.factions.front().kind);
            keepers.push_back({creatureIn(lore.parts.mid(0, Tactics), story.brief.numbers),
                               std::clamp(lore[Plural].toInt(), 1, 100)});
        }
    const bool fits =
        suits && story.brief.cast != Cast::Own && threatOf(keepers) <= Budget(story.brief).moderate;
    return keepers.empty() || fits ? std::optional(keepers) : std::nullopt;
}

QString emblemOf(const Adventure* story, const Presence& some) {
    QString kind;
    for (const Faction& faction : story ? story->factions : std::vector<Faction>())
        if (faction.name == some.faction)
            kind = faction.kind;
    if (kind.isEmpty())
        kind = residentsLike(some.creature);
    return resourceNames("emblems").contains(kind) ? kind : "other";
}

} // namespace pipdelve
