#include "core/rolling/shelves.h"

#include "core/adventure/lore.h"
#include "core/adventure/stocking.h"
#include "core/base/text.h"
#include "core/rolling/generator.h"

namespace pipdelve {
namespace {

QString titleOfGeneralTable(const QString& name) {
    const std::map<QString, QString> titles{{"title-cave", Text::tr("Caves")},
                                            {"title-dungeon", Text::tr("Dungeons")},
                                            {"title-wilderness", Text::tr("Wildernesses")},
                                            {"title-first", Text::tr("First words")},
                                            {"title-mood", Text::tr("Moods")},
                                            {"title-name", Text::tr("Names of people")},
                                            {"dressing", Text::tr("Dressing")},
                                            {"hoard", Text::tr("Hoards")},
                                            {"monsters", Text::tr("Monsters")},
                                            {"traps", Text::tr("Traps")},
                                            {"wandering-errands", Text::tr("Wanderers' errands")},
                                            {"wandering", Text::tr("Wandering monsters")}};
    const auto danger = named<Danger>(name.section('-', -1));
    if (!danger)
        return titles.at(name);
    return QStringList{Text::tr("%1, low danger"), Text::tr("%1, medium danger"), Text::tr("%1, high danger")}
        .at(static_cast<int>(*danger))
        .arg(titles.at(name.section('-', 0, 0)));
}

} // namespace

std::vector<Shelf> shelvesOf(const Tables& own) {
    QStringList left = tableNames(own);
    std::vector<Shelf> shelves;
    const auto shelve = [&](const QString& title, const QStringList& starts,
                            const std::function<QString(const QString&)>& titleOf) {
        Shelf& shelf = shelves.emplace_back(Shelf{title});
        for (const QString& start : starts)
            for (const QString& name : QStringList(left))
                if (name.startsWith(start) && builtInTables().contains(name) && left.removeOne(name))
                    shelf.tables.push_back({name, titleOf(name)});
    };
    for (const Generator* generator : generators())
        shelve(generator->info().title, generator->tables(),
               [&](const QString& name) { return generator->titleOfTable(name); });
    // The GM's own sites and residents stand with the built-in ones.
    const auto shelveLore = [&](const QString& title, const QString& start) {
        Shelf& shelf = shelves.emplace_back(Shelf{title});
        for (const QString& name : QStringList(left))
            if (name.startsWith(start) && isLoreTable(name) && left.removeOne(name))
                shelf.tables.push_back({name, titleOfLoreTable(name)});
    };
    shelveLore(Text::tr("Adventures: sites"), "site-");
    shelveLore(Text::tr("Adventures: residents"), "residents-");
    shelveLore(Text::tr("Adventures: states"), "state-");
    shelveLore(Text::tr("Adventures: general"), "story-");
    shelveLore(Text::tr("Realms"), "realm-");
    shelve(Text::tr("Titles of maps"), {"title-"}, titleOfGeneralTable);
    shelve(Text::tr("Stocking any map"), {""}, titleOfGeneralTable);
    Shelf& mine = shelves.emplace_back(Shelf{Text::tr("My tables")});
    for (const QString& name : left)
        mine.tables.push_back({name, capitalised(QString(name).replace('-', ' '))});
    return shelves;
}

QStringList partTitlesOf(const QString& table) {
    if (isLoreTable(table))
        return lorePartTitles(table);
    if (table == "geomorph-pieces")
        return {Text::tr("Name"), Text::tr("Read aloud")};
    qsizetype bars = 0;
    for (const Entry& entry : builtInTables().contains(table) ? builtInTables().at(table) : Table())
        bars = std::max(bars, entry.text.count('|'));
    if (QStringList{"encounter", "modifier", "treasure"}.contains(table))
        return {
            Text::tr("Text"),
            Text::tr(
                "Tags: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap or if-treasure")};
    if (bars == 0)
        return {Text::tr("Text")};
    const QStringList all{Text::tr("Name"),
                          Text::tr("Description"),
                          Text::tr("Symbols to draw"),
                          Text::tr("What clues call it"),
                          Text::tr("Its secret"),
                          Text::tr("Read aloud")};
    const bool isNamed = bars > 1 || std::ranges::all_of(builtInTables().at(table), [](const Entry& entry) {
                             return entry.text.section('|', 1).contains('.');
                         });
    return all.mid(isNamed ? 0 : 1, bars + 1);
}

} // namespace pipdelve
