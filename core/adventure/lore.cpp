#include "core/adventure/lore.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/story_words.h"
#include "core/scenes/scene.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

struct Topic {
    QString title;
    qsizetype needed = 1; ///< so many parts, from the first, must have text
    QStringList parts;
    qsizetype scene = -1;
    qsizetype tags = -1;
};

std::map<QString, Topic> declaredTopics() {
    const QString name = Text::tr("Name");
    const QString text = Text::tr("Text");
    const QString scene = Text::tr("Symbols to draw");
    const QString tags = Text::tr("Tags");
    const QString summary = Text::tr("In the summary");
    const QString truth = Text::tr("A true rumour");
    const QString lie = Text::tr("A false rumour");
    const QString back = Text::tr("At the other end");
    const QString seen = Text::tr("Read aloud");
    const QString notes = Text::tr("For the GM");
    const QString spot = Text::tr("A hiding place");
    const QString relic = Text::tr("A find that tells of it");
    const QString beat = Text::tr("Where the party meets it");
    const QStringList room{name, seen, scene, notes, spot, spot, tags};
    const auto creature = [&](const QString& second, const QString& last) {
        return QStringList{
            name, second, Text::tr("Challenge"), tags, Text::tr("Old-school"), Text::tr("Fifth edition"),
            last};
    };
    std::map<QString, Topic> all{
        {"pasts", {Text::tr("pasts"), 2, {name, summary, truth, lie, relic, relic, tags}}},
        {"prizes", {Text::tr("prizes"), 3, {name, summary, Text::tr("What it is"), truth}}},
        {"rooms", {Text::tr("rooms"), 2, room}},
        {"passages", {Text::tr("passages"), 2, room}},
        {"blocks", {Text::tr("blocked ways"), 2, room}},
        {"clutter", {Text::tr("clutter for large rooms"), 1, {scene}}},
        {"traps", {Text::tr("traps"), 1, {text, scene}}},
        {"puzzles", {Text::tr("puzzles"), 1, {text, scene}}},
        {"treasure", {Text::tr("treasure"), 1, {text}}},
        {"keys", {Text::tr("keys"), 2, {name, text, Text::tr("On the door"), tags}}},
        {"tells", {Text::tr("tells of secret doors"), 1, {text}}},
        {"doors", {Text::tr("traps on doors"), 1, {text}}},
        {"warnings", {Text::tr("warnings"), 1, {text, tags}}},
        {"people", {Text::tr("people"), 3, {text, Text::tr("What they want"), back, scene}}},
        {"creatures", {Text::tr("creatures"), 3, creature(Text::tr("Plural"), Text::tr("Tactics"))}},
        {"specials", {Text::tr("special geomorphs"), 3, creature(Text::tr("How many"), Text::tr("Piece"))}},
        {"leaders",
         {Text::tr("leaders"),
          4,
          {name, Text::tr("They are called"), summary, Text::tr("When met"), Text::tr("Weakness"), relic,
           truth, lie, scene}}},
        {"plots",
         {Text::tr("plots"),
          3,
          {Text::tr("Title"), summary, Text::tr("Hook"), Text::tr("The clock"), beat, beat, beat, truth, lie,
           tags, Text::tr("If the party wins"), Text::tr("Notice")}}},
        {"doings", {Text::tr("doings"), 1, {text, scene, tags}}},
        {"wanderings", {Text::tr("wanderings"), 1, {text, tags}}},
        {"signs", {Text::tr("signs"), 1, {text, back, scene}}},
        {"alarms", {Text::tr("alarms"), 1, {text, back, scene}}},
        {"omens", {Text::tr("omens"), 1, {text}}},
        {"twists", {Text::tr("twists"), 1, {text}}},
        {"reasons", {Text::tr("reasons to be here"), 1, {summary, tags}}},
        {"rivalries", {Text::tr("rivalries"), 2, {summary, Text::tr("When met"), tags}}},
        {"rumours", {Text::tr("false rumours"), 1, {text}}},
        {"spots", {Text::tr("hiding places"), 1, {text}}},
        {"stairs", {Text::tr("stairs"), 1, {text, tags}}},
        {"features", {Text::tr("features"), 1, {seen, tags}}},
        {"causes", {Text::tr("causes"), 1, {summary, Text::tr("Throughout")}}},
        {"marks", {Text::tr("marks"), 1, {seen, scene, notes, tags}}}};
    const QString heard = Text::tr("What is heard of it");
    const QString own = Text::tr("An encounter of its own");
    const QStringList settlement{
        name, seen, Text::tr("Ruler"), Text::tr("Trade"), Text::tr("Inn"), Text::tr("Afoot"), heard, tags};
    all.insert(
        {{"towns", {Text::tr("towns"), 2, settlement}},
         {"villages", {Text::tr("villages"), 2, settlement}},
         {"strongholds", {Text::tr("strongholds"), 2, {name, seen, notes, Text::tr("Secret"), heard, tags}}},
         {"shrines", {Text::tr("shrines"), 2, {name, seen, notes, Text::tr("Boon"), heard, tags}}},
         {"wonders", {Text::tr("wonders"), 2, {name, seen, notes, Text::tr("Danger"), heard, tags}}},
         {"approaches", {Text::tr("approaches to ruins and lairs"), 1, {seen, notes, tags}}},
         {"wants", {Text::tr("wants from ruins and lairs"), 2, {text, back}}},
         {"errands", {Text::tr("errands"), 1, {text, tags}}},
         {"regions", {Text::tr("regions"), 2, {name, text, own, own, Text::tr("A find of its own"), tags}}},
         {"encounters", {Text::tr("encounters"), 1, {text, tags}}},
         {"finds", {Text::tr("finds"), 1, {text}}},
         {"rivers", {Text::tr("names of rivers"), 1, {name}}},
         {"stems", {Text::tr("stems of further names"), 1, {text}}},
         {"forms", {Text::tr("forms of further names"), 1, {text, tags}}}});
    for (auto& [key, topic] : all) {
        topic.scene = topic.parts.indexOf(scene);
        topic.tags = topic.parts.indexOf(tags);
    }
    return all;
}

const std::map<QString, Topic>& topics() {
    static const std::map<QString, Topic> all = declaredTopics();
    return all;
}

const Topic* topicOf(const QString& table) {
    const auto found = topics().find(table.section('-', -1));
    return found == topics().end() ? nullptr : &found->second;
}

QStringList builtInNames(Source source) {
    return source == Source::Site
               ? QStringList{"crypt",      "temple",  "mine",  "stronghold", "prison",
                             "laboratory", "library", "sewer", "den",        "grotto"}
               : QStringList{"undead",     "cult", "bandits",    "goblins",   "beasts", "vermin",
                             "elementals", "fey",  "constructs", "scalefolk", "giants", "dragon"};
}

QString faultIn(const QString& table, const Entry& entry) {
    const Lore lore = loreIn(table, entry);
    for (int part = 0; part < topicOf(table)->needed; ++part)
        if (lore[part].isEmpty())
            return Text::tr("part %1 (%2) is missing. Parts have | between them.")
                .arg(QString::number(part + 1), topicOf(table)->parts[part]);
    if (const QStringList unknown = readScene(lore.scene).unknown; !unknown.isEmpty())
        return Text::tr("“%1” is no scene, symbol or terrain, or is not set out in a way that is known.")
            .arg(excerpt(unknown.front()));
    if (table.endsWith("-creatures") && !xpOfChallenge(lore[2]))
        return Text::tr("“%1” is not a challenge, such as 1/4 or 3.").arg(excerpt(lore[2]));
    return {};
}

} // namespace

QString loreTable(Source source, const QString& name, const QString& topic) {
    return nameOf(source) + '-' + name + '-' + topic;
}

QString plotTagIn(const QStringList& tags) {
    const auto found = std::ranges::find_if(tags, [](const QString& tag) { return tag.startsWith("plot:"); });
    return found == tags.end() ? QString() : *found;
}

Lore loreIn(const QString& table, const Entry& entry) {
    Lore lore;
    for (const QString& part : entry.text.split('|'))
        lore.parts << part.trimmed();
    if (const Topic* topic = topicOf(table)) {
        lore.scene = lore[topic->scene];
        lore.tags = lore[topic->tags].toLower().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    }
    if (table.startsWith("residents-") && table.endsWith("-rooms"))
        lore.tags << madeOverTag;
    return lore;
}

std::vector<Lore> loreOf(const Tables& own, const QString& table) {
    std::vector<Lore> all;
    if (const Table* entries = findTable(own, table))
        for (const Entry& entry : *entries)
            if (entry.weight > 0)
                all.push_back(loreIn(table, entry));
    return all;
}

bool isLoreTable(const QString& name) {
    static const QRegularExpression form("^((site|residents|state|realm)-.+|story|realm)-[a-z]+$");
    return name.contains(form) && topicOf(name);
}

QStringList loreNames(const Tables& own, Source source) {
    QStringList names = builtInNames(source);
    for (const auto& [table, entries] : own)
        if (isLoreTable(table) && table.section('-', 0, 0) == nameOf(source))
            names << table.section('-', 1, -2);
    names.removeDuplicates();
    return names;
}

QString titleOfLore(Source source, const QString& name) {
    const QStringList titles =
        source == Source::Site
            ? QStringList{Text::tr("Crypt"),      Text::tr("Temple"), Text::tr("Mine"),
                          Text::tr("Stronghold"), Text::tr("Prison"), Text::tr("Laboratory"),
                          Text::tr("Library"),    Text::tr("Sewer"),  Text::tr("Den"),
                          Text::tr("Grotto")}
            : QStringList{Text::tr("Undead"),     Text::tr("Cult"),   Text::tr("Bandits"),
                          Text::tr("Goblins"),    Text::tr("Beasts"), Text::tr("Vermin"),
                          Text::tr("Elementals"), Text::tr("Fey"),    Text::tr("Constructs"),
                          Text::tr("Scalefolk"),  Text::tr("Giants"), Text::tr("Dragon")};
    return titles.value(builtInNames(source).indexOf(name), capitalised(name).replace('-', ' '));
}

QString titleOfLoreTable(const QString& name) {
    const QString own = name.section('-', 1, -2);
    QString owner = Text::tr("Any adventure");
    if (const auto source = named<Source>(name.section('-', 0, 0)))
        owner = titleOfLore(*source, own);
    else if (const auto state = named<Condition>(own))
        owner = titleOf(*state);
    else if (name.startsWith("realm-"))
        owner = named<LandKind>(own) ? titleOf(named<LandKind>(own).value_or(LandKind::Plain))
                                     : Text::tr("Any land");
    return QString("%1: %2").arg(owner, topicOf(name)->title);
}

QStringList lorePartTitles(const QString& table) {
    return topicOf(table)->parts;
}

Tables loreLike(const Tables& own, Source source, const QString& like, const QString& name) {
    constexpr std::size_t samples = 2;
    Tables tables;
    for (const auto& [topic, about] : topics())
        if (const Table* model = findTable(own, loreTable(source, like, topic))) {
            Table& table = tables[loreTable(source, name, topic)] = *model;
            // It needs creatures for every level of party.
            if (topic != "creatures")
                table.resize(std::min(table.size(), samples));
        }
    return tables;
}

void checkLore(const Tables& own) {
    for (const auto& [name, table] : own)
        for (std::size_t row = 0; isLoreTable(name) && row < table.size(); ++row)
            if (const QString fault = faultIn(name, table[row]); !fault.isEmpty())
                throw RequestError(
                    Text::tr("Table “%1”, row %2: %3").arg(name, QString::number(row + 1), fault));
    for (const Source source : everyValue<Source>())
        for (const QString& name : loreNames(own, source))
            for (const QString& topic : source == Source::Site
                                            ? QStringList{"pasts", "prizes", "rooms"}
                                            : QStringList{"creatures", "leaders", "plots", "doings"})
                if (const QString table = loreTable(source, name, topic); !findTable(own, table))
                    throw RequestError(Text::tr("“%1” cannot be used in an adventure without the table “%2”.")
                                           .arg(name, table));
}

} // namespace pipdelve
