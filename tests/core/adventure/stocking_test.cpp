#include "core/adventure/encounters.h"
#include "core/adventure/flaws.h"
#include "core/adventure/stocking.h"
#include "core/base/files.h"
#include "core/edit/doors.h"
#include "core/edit/keying.h"
#include "core/export/export.h"
#include "core/file/map_file.h"
#include "core/import/import.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"
#include "core/play/memory.h"
#include "core/rolling/adventuring.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/referee.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

/// Whatever had words or a door before still has them.
QString whatWasLost(const Map& before, const Map& after) {
    QString lost;
    for (const Space& area : areasOf(before))
        for (const auto text : {&Key::name, &Key::readAloud, &Key::notes, &Key::monsters, &Key::treasure})
            if (area.written && !(*after.space(area.id).key.*text).contains(*area.key.*text))
                lost += " words of " + QString::number(area.key->number);
    for (const Link& link : before.all<Link>())
        if (const auto door = after.get<Link>(link.id).door;
            door.has_value() != link.door.has_value() ||
            (door && (door->type != link.door->type || door->secret != link.door->secret)))
            lost += " a door";
    for (const Feature& feature : before.all<Feature>())
        if (feature.byHand && !after.find<Feature>(feature.id))
            lost += " a feature";
    return lost;
}

Tables smallSite() {
    return {
        {"site-bakery-pasts", {{"Crumb Hall | {place} baked for the whole valley."}}},
        {"site-bakery-prizes", {{"the Last Loaf | {prize} is here. | It is worth {fortune}."}}},
        {"site-bakery-rooms", {{"Bakehouse | An oven is still warm. | oven | 2d1 loaves and `1d4` buns."}}}};
}

} // namespace

class StockingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void thereIsEnoughOfEverything() {
        checkLore(builtInTables());
        const auto rows = [](Source source, const QString& name, const QStringList& topics) {
            std::size_t count = 0;
            for (const QString& topic : topics)
                count += loreOf({}, loreTable(source, name, topic)).size();
            return count;
        };
        QCOMPARE(loreNames({}, Source::Site).size(), 10);
        QCOMPARE(loreNames({}, Source::Residents).size(), 12);
        for (const QString& site : loreNames({}, Source::Site))
            QVERIFY2(rows(Source::Site, site, {"rooms"}) >= 36, qPrintable(site));
        for (const QString& kind : loreNames({}, Source::Residents))
            QVERIFY2(rows(Source::Residents, kind, {"creatures"}) >= 5 &&
                         rows(Source::Residents, kind, {"leaders", "plots", "doings", "wanderings"}) >= 60,
                     qPrintable(kind));
        const Bestiary all = builtInBestiary({});
        QVERIFY(all.size() >= 80);
        for (const Creature& creature : all)
            QVERIFY2(
                !creature.tactics.isEmpty() &&
                    creature.stats[0].text.contains(
                        QRegularExpression("^HD .*; AC .*; Attacks .*; Move .*; Morale ")) &&
                    creature.stats[1].text.contains(QRegularExpression("^AC .*; HP .*; Speed .*; Attacks ")),
                qPrintable(creature.name));
    }

    void everyKindHasABossForEveryParty() {
        QStringList faults;
        for (const QString& kind : loreNames({}, Source::Residents))
            for (int level = 1; level <= 10; ++level)
                for (int size = 1; size <= 10; ++size) {
                    const Adventure story{.brief = {.partyLevel = level, .partySize = size},
                                          .factions = {{.kind = kind}}};
                    const int points = threatOf(
                        weighWithLeader({}, story,
                                        {0, Threat::High, {}, Stream::of(kind).branch(level * 11 + size)})
                            .creatures);
                    if (const Budget budget(story.brief); points < budget.moderate || points > budget.high)
                        faults << QString("%1 for %2 of level %3: %4")
                                      .arg(kind)
                                      .arg(size)
                                      .arg(level)
                                      .arg(points);
                }
        VERIFY_NO_FAULT(faults.join(", "));
    }

    void aMapRolledAsWrittenBecomesOne() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(3),
                                          [](Map& map, const QString&) {
                                              const QString title = titleOf(map);
                                              stockAsAdventure(map, topOf(map), {});
                                              return faultsOfAdventure(infoOfLevel(map)) +
                                                     (titleOf(map) == title ? "the old title" : "");
                                          },
                                          {{"site", "none"}}));
    }

    void anImportKeepsItsWordsAndDoors() {
        for (const char* file :
             {"tests/files/watabou.json", "tests/files/donjon.json", "tests/files/donjon.tsv"})
            VERIFY_NO_FAULT(faultOverSeeds(seedCount(3), [&](const QString& seed) {
                Map map = blankMap(seed);
                importFile(map, sourcePath(file));
                const Map before = map;
                stockAsAdventure(map, topOf(map), {});
                QString fault = whatWasLost(before, map) + faultsOfTheBudget(infoOfLevel(map)).join(' ') +
                                faultsOfTheThreads(infoOfLevel(map)).join(' ');
                for (const Problem& flaw : flawsOf(map))
                    fault += flaw.text;
                return fault.isEmpty() ? fault : file + fault;
            }));
    }

    void aDrawnRoomIsWhatItsNameSays() {
        Map map = blankMap("drawn");
        for (int room = 0; room < 6; ++room)
            addBox(map, {{6.0 * room, 0}, {6.0 * room + 6, 5}});
        for (int wall = 1; wall < 6; ++wall)
            placeDoor(map, topOf(map), {6.0 * wall, 2.5}, Door());
        const Id kitchen = areasOf(map)[1].id;
        writeKey(map, kitchen, [](Key& key) { key.name = "Kitchen"; });
        const Map before = map;
        stockAsAdventure(map, topOf(map), {{"site", "stronghold"}});
        VERIFY_NO_FAULT(whatWasLost(before, map) + faultsOfThePicture(infoOfLevel(map)).join(' '));
        QCOMPARE(map.space(kitchen).key->name, "Kitchen");
        QVERIFY(map.space(kitchen).contents->tags.contains("kitchen"));
        QVERIFY(map.space(adventureOn(map, topOf(map))->boss()).key->number > 3);
    }

    void theCommandLineStocksAMapOfReleaseOne() {
        const QString old = sourcePath("tests/files/format-1/everything.pipdelve");
        const QString made = m_folder.filePath("old.pipdelve");
        const Outcome outcome = runCli(
            {"stock", old, "-o", made, "--seed", "a", "--set", "residents=fey", "--set", "party-level=2"});
        QCOMPARE(outcome.err, QString());
        const Map map = loadMap(made);
        VERIFY_NO_FAULT(whatWasLost(loadMap(old), map));
        const auto storyIn = [&] {
            for (const auto& level : runCli({"info", made, "--json"}).json().value("levels").toArray())
                if (level.toObject().value("adventure").isObject())
                    return level.toObject().value("adventure");
            return QJsonValue();
        };
        const QJsonValue first = storyIn();
        QCOMPARE(first["factions"][0]["kind"], "fey");
        QCOMPARE(runCli({"stock", made, "-o", made, "--set", "party-level=6"}).status, 0);
        QVERIFY(storyIn()["partyLevel"] == 6 && storyIn()["summary"] == first["summary"]);
        QCOMPARE(runCli({"stock", made, "-o", made, "--anew"}).status, 0);
        QVERIFY(storyIn()["summary"] != first["summary"]);
        for (const char* wrong : {"site=none", "site=moon", "party-level=11", "look=rough"})
            QCOMPARE(runCli({"stock", old, "-o", made, "--set", wrong}).status, 2);
        VERIFY_CONTAINS(
            runCli({"roll", "cave", "-o", made, "--set", "site=any", "--set", "residents=elves"}).err,
            "goblins");
        QCOMPARE(runCli({"odds", "cave", "--runs", "5", "--set", "site=moon"}).status, 2);
    }

    void theGmsBestiaryJoinsOursOrReplacesIt() {
        const QString file = m_folder.filePath("mine.csv");
        writeFile(
            file,
            "Name,Type,HD,Attack\nBog wight,undead,3,Claw 1d6\nMud imp,fiend,1,Slap 1d4\nRumour,idea,,\n");
        const auto namesWith = [&](const QString& cast) {
            const QString made = m_folder.filePath("cast.pipdelve");
            const Outcome outcome =
                runCli({"roll", "geomorph", "-o", made, "--seed", "4", "--preset", "adventure", "--set",
                        "site=library", "--set", "residents=undead", "--set", "rivals=none", "--set",
                        "creatures=" + cast, "--bestiary", file});
            std::set<QString> names{outcome.err.contains("1 creature has no") ? "warned" : outcome.err};
            for (const Space& area : areasOf(loadMap(made)))
                for (const Presence& some :
                     area.contents->special.isEmpty() ? area.key->creatures : std::vector<Presence>())
                    names.insert(some.creature.name == "Bog wight" || some.creature.name == "Mud imp"
                                     ? "mine"
                                     : "built-in");
            return names;
        };
        QVERIFY(namesWith("own") == (std::set<QString>{"warned", "mine"}));
        QVERIFY(namesWith("both") == (std::set<QString>{"warned", "mine", "built-in"}));
        QVERIFY(namesWith("built-in") == (std::set<QString>{"warned", "built-in"}));
    }

    void aSiteOfTheGmsOwnIsUsedAndItsFaultsAreNamed() {
        const QString pack = m_folder.filePath("bakery.pipdelvepack");
        const QString made = m_folder.filePath("bakery.pipdelve");
        const auto rollWith = [&](const Tables& tables) {
            savePack({.tables = tables}, pack);
            return runCli({"roll", "tarot", "-o", made, "--seed", "1", "--preset", "adventure", "--set",
                           "site=bakery", "--pack", pack});
        };
        QCOMPARE(rollWith(smallSite()).err, QString());
        const QJsonObject level = infoOfLevel(loadMap(made));
        VERIFY_CONTAINS(level["adventure"]["summary"].toString(), "Crumb Hall baked for the whole valley.");
        VERIFY_CONTAINS(sentencesOf(level).join(' '), "2 loaves and 1d4 buns.");
        VERIFY_NO_FAULT((faultsOfTheWalk(level) + faultsOfTheThreads(level)).join(' '));

        Tables faulty = smallSite();
        faulty.erase("site-bakery-prizes");
        QCOMPARE(rollWith(faulty).status, 1);
        VERIFY_CONTAINS(rollWith(faulty).err, "“site-bakery-prizes”");
        faulty = smallSite();
        faulty["site-bakery-rooms"].push_back({"Pantry"});
        VERIFY_CONTAINS(rollWith(faulty).err, "“site-bakery-rooms”, row 2: part 2 (Read aloud) is missing");
        faulty["site-bakery-rooms"].back().text = "Pantry | It is bare. | larder@row";
        VERIFY_CONTAINS(rollWith(faulty).err, "row 2: “larder@row”");
        faulty = smallSite();
        faulty["residents-fey-creatures"] = {{"Pixie | pixies | tiny"}};
        VERIFY_CONTAINS(rollWith(faulty).err, "“tiny” is not a challenge");
    }

    void nothingOfTheStoryReachesThePlayers() {
        VERIFY_NO_FAULT(faultInAdventures(
            seedCount(1),
            [](Map& map, const QString&) {
                for (const Space& area : areasOf(map))
                    setRevealed(map, area.id, true);
                const Adventure& story = *adventureOn(map, topOf(map));
                QStringList secrets = sentencesOf(infoOfLevel(map))
                                      << story.factions.front().leader << story.prize.name;
                QString leaked;
                for (const View view : {View::Player, View::Explored, View::Tabletop}) {
                    QStringList warnings;
                    const Map seen = viewOf(map, view, warnings);
                    const QString all = layOut(map, {.format = "md", .view = view}).text;
                    for (const Doorpost& post : doorsOn(seen, topOf(seen)))
                        leaked += post.door.note + post.door.trap;
                    if (adventureOn(seen, topOf(seen)) || !threadsOn(seen, topOf(seen)).empty() ||
                        std::ranges::any_of(seen.all<Space>(),
                                            [](const Space& space) { return space.contents.has_value(); }))
                        leaked += "the view has the story";
                    for (const QString& secret : secrets)
                        leaked += all.contains(secret) ? secret : "";
                }
                return leaked;
            },
            {{"vault", "yes"}}));
        const QString map = m_folder.filePath("secret.pipdelve");
        const QString pdf = m_folder.filePath("secret.pdf");
        runCli({"roll", "geomorph", "-o", map, "--seed", "5", "--preset", "adventure"});
        const Map rolledOne = loadMap(map);
        const QString leader =
            adventureOn(rolledOne, topOf(rolledOne))->factions.front().leader.section(' ', -1);
        for (const QString view : {"gm", "player"}) {
            runCli({"export", map, "-o", pdf, "--layout", "booklet", "--view", view});
            QCOMPARE(textOfPdf(pdf).contains(leader) || textOfPdf(pdf).contains("Rumours"), view == "gm");
        }
    }

    void asWrittenHasNoProcedureTalkInItsProse() {
        static const QRegularExpression talk(
            "Arenas?[:,]|If there (are|is)|Any \\w+ here| of (Wands|Swords|Cups|Coins)|on the table, ");
        VERIFY_NO_FAULT(faultInAdventures(
            seedCount(3),
            [](Map& map, const QString&) {
                QString fault;
                for (const Space& area : areasOf(map)) {
                    fault += talk.match(wholeNote(map, area.id)).captured();
                    const QJsonObject card = factsOf(area);
                    if (card.contains("suit") &&
                        (area.key->readAloud.isEmpty() || !summaryOf(map, area).contains(" of ")))
                        fault += " a card with nothing to read aloud, or no tag";
                    if (card["suit"] == "wands" && card["rank"] != "3" && area.key->monsters.isEmpty())
                        fault += " a wand with nobody";
                    if (const QString piece = card["piece"].toString();
                        piece.contains("Fountain") && !area.key->readAloud.contains("fountain"))
                        fault += " no word of the fountain";
                }
                return fault;
            },
            {{"site", "none"}}));
    }

    void wanderersAreThoseWhoLiveThere() {
        Map map = rolled("cave", "x", {}, {5, 4, 6, 1});
        rollWanderingMonsters(map, topOf(map), Danger::High);
        const QStringList lines = map.get<Level>(topOf(map)).asides.back().lines;
        QCOMPARE(lines.size(), 8);
        for (const QString& line : lines)
            VERIFY_CONTAINS(shownText(map, line), "from #3");

        VERIFY_NO_FAULT(faultInAdventures(seedCount(3), [](Map& adventure, const QString&) {
            QStringList stems;
            for (const Space& area : areasOf(adventure))
                for (const Presence& some : area.key->creatures)
                    stems << some.creature.name.left(3);
            const QStringList wanderers = adventure.get<Level>(topOf(adventure)).asides.back().lines;
            const auto livesHere = [&](const QString& line) {
                return std::ranges::any_of(stems, [&](const QString& stem) {
                    return line.contains(' ' + stem, Qt::CaseInsensitive);
                });
            };
            return wanderers.size() == 6 && std::ranges::all_of(wanderers, livesHere)
                       ? QString()
                       : "wanderers: " + wanderers.join(' ');
        }));
    }
};

[[maybe_unused]] const bool stockingTestEnrolled = enrol<StockingTest>("stocking");

} // namespace pipdelve::test

#include "stocking_test.moc"
