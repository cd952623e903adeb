#include "core/adventure/flaws.h"
#include "core/adventure/handwork.h"
#include "core/adventure/telling.h"
#include "core/edit/connecting.h"
#include "core/edit/doors.h"
#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/upkeep.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"
#include "core/play/memory.h"
#include "core/rolling/adventuring.h"
#include "core/rolling/arranging.h"
#include "core/rolling/exploring.h"
#include "core/rolling/rerolling.h"
#include "tests/support/maps.h"
#include "tests/support/referee.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

const Adventure& storyOf(const Map& map) {
    return *adventureOn(map, topOf(map));
}

QStringList flawKindsIn(const Map& map) {
    QStringList kinds;
    for (const Problem& flaw : flawsOf(map))
        kinds << nameOf(flaw.kind);
    return kinds;
}

Thread threadOf(const Map& map, ThreadKind kind) {
    return *std::ranges::find(threadsOn(map, topOf(map)), kind, &Thread::kind);
}

/// One that leaves all the words the adventure's own, and every area in reach.
void editAsAGm(Map& map, Random& random) {
    const Id level = topOf(map);
    const Space area = random.pick(areasOf(map));
    const Id other = random.pick(areasOf(map)).id;
    const std::vector<Doorpost> doors = doorsOn(map, level);
    const std::vector<Thread> threads = threadsOn(map, level);
    const Point shift = snapped(heading(random.between(0, 360)) * 6, movesByBlocks(map, {area.id}) ? 5 : 1);
    const std::vector<std::function<void()>> edits{
        [&] { arrange(map, {area.id}, Transform::moving(shift)); },
        [&] { renumber(map, level); },
        [&] { setNumber(map, area.id, 1 + random.below(20)); },
        [&] { deleteThings(map, {area.id}); },
        [&] { deleteThings(map, {storyOf(map).boss()}); },
        [&] { connectSpaces(map, area.id, other, {1, area.look}); },
        [&] { rerollContents(map, area.id); },
        [&] { rerollShape(map, area.id); },
        [&] { rerollBranch(map, area.id, {}); },
        [&] { rerollPremise(map, level, static_cast<PremisePart>(random.below(6))); },
        [&] { setBrief(map, level, {{"state", random.pick(everyName<Condition>())}}); },
        [&] {
            if (const std::vector<Feature> things = map.of<Feature>(area.id); !things.empty())
                deleteThings(map, {random.pick(things).id});
        },
        [&] {
            if (doors.empty())
                return;
            Doorpost post = random.pick(doors);
            post.door.type = random.pick(everyValue<DoorType>());
            setDoor(map, post.way, post.door);
        },
        [&] {
            if (!threads.empty())
                moveThread(map, level, random.pick(threads).id, &Thread::from, area.id);
        }};
    const Map before = map;
    random.pick(edits)();
    keepSound(before, map, std::make_shared<FloorPlan::Memory>());
    const std::vector<Id> ways = entrances(map);
    if (ways.empty() || map.areaCount() < 6 ||
        reachedFrom(map, ways, Secrets::Found).size() < static_cast<std::size_t>(map.all<Space>().size()))
        throw RequestError("A GM would undo that.");
}

QString faultAfterEdits(Map& map, const QString& seed) {
    Random random(Stream::of(seed));
    for (int edit = 0; edit < 5; ++edit) {
        Map draft = map;
        try {
            editAsAGm(draft, random);
            map = draft;
        } catch (const RequestError&) {
            continue;
        }
    }
    tieUp(map, topOf(map));
    return faultsOfAdventure(infoOfLevel(map)) + flawKindsIn(map).join(' ');
}

} // namespace

class MendingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itCanStillBeRunAfterRandomEditsAndTyingUp() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(4), faultAfterEdits));
        // Each of these once failed.
        const QStringList seeds{"geomorph25",  "geomorph34",  "geomorph55",  "geomorph68",
                                "geomorph346", "geomorph485", "geomorph691", "geomorph797",
                                "geomorph824", "geomorph856", "geomorph945", "cave660",
                                "cave56",      "tarot255",    "drop692",     "tunnels584"};
        VERIFY_NO_FAULT(
            faultOverSeeds(std::min<int>(seeds.size(), seedCount(1000)), [&](const QString& index) {
                const QString& seed = seeds.at(index.toInt());
                Map map = rolledAdventure(QString(seed).remove(QRegularExpression("\\d")), seed);
                return faultAfterEdits(map, seed);
            }));
    }

    void noEditAtAllHarmsTheFile() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(2), [](Map& map, const QString& seed) {
            Random random(Stream::of(seed));
            for (int edit = 0; edit < 8; ++edit) {
                Map draft = map;
                refusalOf([&] {
                    editAtRandom(draft, random);
                    map = draft;
                });
                infoOfLevel(map);
                flawsOf(map);
            }
            if (adventureOn(map, topOf(map)))
                tieUp(map, topOf(map));
            return structuralFault(map) +
                   (mapFromBytes(mapAsBytes(map)) == map ? "" : "it does not open as it was saved");
        }));
    }

    void whatIsLockedWrittenOrSeenIsNotTouched() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(2), [](Map& map, const QString&) {
            const Id level = topOf(map);
            const std::vector<Space> areas = areasOf(map);
            map.update<Space>(areas[1].id, [](Space& space) { space.locked = true; });
            setRevealed(map, areas[2].id, true);
            writeKey(map, areas[3].id, [](Key& key) { key.notes = "My {leader} and 2d6 of mine."; });
            const Map before = map;
            if (const Id boss = storyOf(map).boss();
                boss != areas[1].id && boss != areas[2].id && boss != areas[3].id)
                deleteThings(map, {boss});
            tieUp(map, level);
            const auto isAsBefore = [&](Id area) {
                return map.space(area).key == before.space(area).key &&
                       map.of<Feature>(area) == before.of<Feature>(area);
            };
            QString fault = isAsBefore(areas[2].id) ? "" : "what was seen changed";
            setBrief(map, level,
                     {{"party-level", "8"},
                      {"site", storyOf(map).site == "sewer" ? "mine" : "sewer"},
                      {"residents", "giants"}});
            fault += isAsBefore(areas[1].id) ? "" : "what is locked changed";
            fault += map.space(areas[2].id).key->readAloud == areas[2].key->readAloud
                         ? ""
                         : "what was read aloud changed";
            return fault + (map.space(areas[3].id).key->notes == "My {leader} and 2d6 of mine."
                                ? ""
                                : "the GM's words changed");
        }));
    }

    void aNewPartyIsWeighedForAndKeepsTheStory() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(2), [](Map& map, const QString&) {
            const Adventure before = storyOf(map);
            QString fault;
            for (const Party party : {Party{10, 6}, Party{1, 3}, Party{5, 4}}) {
                setBrief(map, topOf(map),
                         {{"party-level", QString::number(party.level)},
                          {"party-size", QString::number(party.size)}});
                fault += faultsOfAdventure(infoOfLevel(map), party);
            }
            return fault + (storyOf(map).scheme == before.scheme && storyOf(map).boss() == before.boss()
                                ? ""
                                : "another story");
        }));
    }

    void theNumbersFollowTheBrief() {
        Map map = rolledAdventure("geomorph", "numbers");
        const auto bossNote = [&] { return wholeNote(map, storyOf(map).boss()); };
        VERIFY_CONTAINS(bossNote(), "Morale");
        setBrief(map, topOf(map), {{"stats", "5e"}});
        QVERIFY(bossNote().contains("HP ") && bossNote().contains("Challenge") &&
                !bossNote().contains("Morale"));
        setBrief(map, topOf(map), {{"stats", "none"}});
        QVERIFY(!bossNote().contains("AC "));
        QCOMPARE(filled("{harm}, or {dodge}. {harm}",
                        Adventure{.brief = {.partyLevel = 5, .numbers = Numbers::Fifth}, .factions = {{}}}),
                 "2d6 damage, or a DC 14 Dexterity save. 2d6 damage");
    }

    void aNewNameReachesEveryEntry() {
        Map map = rolledAdventure("tunnels", "names");
        const QString old = storyOf(map).factions.front().leader;
        rewritePremise(map, topOf(map), [](Adventure& story) { story.factions.front().leader = "Zorba"; });
        const QString all = sentencesOf(infoOfLevel(map)).join(' ');
        QVERIFY(all.count("Zorba") > 3);
        QVERIFY(!all.contains(old));
    }

    void checkFindsEachFlawAndTyingUpMendsIt() {
        const Map sound = rolledAdventure("tunnels", "flaws", {{"vault", "yes"}});
        const Id level = topOf(sound);
        const Adventure& story = storyOf(sound);
        const std::vector<Doorpost> doors = doorsOn(sound, level);
        const Doorpost lock =
            *std::ranges::find(doors, DoorType::Locked, [](const Doorpost& post) { return post.door.type; });
        QVERIFY(flawsOf(sound).empty());
        const std::map<QString, std::function<void(Map&)>> harms{
            {"key-behind-door",
             [&](Map& map) {
                 changeThread(map, level, lock.door.opener, [&](Thread& key) { key.from = story.vault; });
             }},
            {"no-opener", [&](Map& map) { setOpener(map, lock.way, Id::None); }},
            {"thread",
             [&](Map& map) {
                 map.update<Space>(threadOf(map, ThreadKind::Want).to, [](Space& space) {
                     untell(space);
                     space.key.reset();
                 });
             }},
            {"boss",
             [&](Map& map) { map.update<Space>(story.boss(), [](Space& space) { space.secret = true; }); }},
            {"not-drawn", [&](Map& map) {
                 for (const Feature& feature : map.of<Feature>(story.vault))
                     eraseFeature(map, feature.id);
             }}};
        for (const auto& [kind, harm] : harms) {
            Map map = sound;
            harm(map);
            QVERIFY2(flawKindsIn(map).contains(kind), qPrintable(kind));
            tieUp(map, level);
            QCOMPARE(flawKindsIn(map), QStringList());
        }
        Map hard = sound;
        writeKey(hard, story.vault, [](Key& key) { key.creatures = {{{.name = "Ogre", .xp = 401}, 4}}; });
        QCOMPARE(flawKindsIn(hard), QStringList("too-hard"));
        writeKey(hard, story.vault, [](Key& key) { key.creatures.back().creature.xp = 400; });
        QCOMPARE(flawKindsIn(hard), QStringList());
    }

    void threadsAndOpenersAreMadeByHandWithNoAdventure() {
        Map map = blankMap("hand");
        const Id level = topOf(map);
        const Id hall = addBox(map, {{0, 0}, {4, 4}});
        const Id store = addBox(map, {{4, 0}, {8, 4}});
        const Id cell = addBox(map, {{0, 4}, {4, 8}});
        const Id door = placeDoor(map, level, {4, 1.5}, Door());
        placeDoor(map, level, {1.5, 4}, Door());
        setOpener(map, door, cell);
        QCOMPARE(doorOf(map, door)->type, DoorType::Locked);
        QCOMPARE(wholeNote(map, hall), "Locked door between #1 and #2 (opens to a key, from #3).");
        QCOMPARE(wholeNote(map, cell), "Here is a key, which opens the way into #2.");

        const Id clue = tieThread(map, ThreadKind::Clue, hall, store);
        rewordThread(map, level, clue, &Thread::from, "Chalk warns of #2.");
        moveThread(map, level, clue, &Thread::to, cell);
        setNumber(map, cell, 9);
        VERIFY_CONTAINS(wholeNote(map, hall), "Chalk warns of #9.");
        VERIFY_CONTAINS(wholeNote(map, cell), "A clue to #9 is in #1.");
        VERIFY_CONTAINS(refusalOf([&] { moveThread(map, level, clue, &Thread::to, hall); }),
                        "two numbered areas");
        QVERIFY(!adventureOn(map, level) && mapFromBytes(mapAsBytes(map)) == map);
        deleteThings(map, {cell});
        QCOMPARE(flawKindsIn(map), (QStringList{"thread", "thread"}));
    }

    void rollingOnEnlargesItAndALowerLevelGoesOnOneHarder() {
        Map map = rolledAdventure("cave", "on", {{"site", "mine"}});
        const Adventure first = storyOf(map);
        EnteredDice none;
        rollOn(map, {"tunnels", {{"min-areas", "5"}, {"max-areas", "6"}, {"loose-exits", "close"}}}, none);
        QVERIFY(storyOf(map).scheme == first.scheme &&
                storyOf(map).factions.front().leader == first.factions.front().leader);
        VERIFY_NO_FAULT(faultsOfAdventure(infoOfLevel(map)));

        const Id foot = followStairs(
            map, addFeature(map, topOf(map), Symbol{"stairs-down", heartOf(areasOf(map).front().shape)}));
        const Id lower = map.get<Feature>(foot).level;
        rollOn(map, {"geomorph", {{"max-areas", "9"}, {"loose-exits", "close"}}, lower}, none);
        const Adventure& below = *adventureOn(map, lower);
        QCOMPARE(below.brief.partyLevel, 4);
        QVERIFY(below.site == "mine" && below.factions.front().kind == first.factions.front().kind &&
                below.scheme != first.scheme);
        const QJsonObject info = infoOfLevel(map, 1);
        VERIFY_NO_FAULT((faultsOfTheBudget(info, {4, 4}) + faultsOfTheThreads(info) + faultsOfTheWords(info) +
                         flawKindsIn(map))
                            .join(' '));
    }

    void inPlayAKeyWaitsForAnAreaThatIsNotYetRolled() {
        Map map = rolledAdventure("cave", "play", {{"first", "intersection"}, {"look", "dressed"}}, 1);
        const Id level = topOf(map);
        const Id first = areasOf(map).front().id;
        EnteredDice dice;
        Exploring(map, {"cave"}, dice).placeAtStart();
        const std::vector<Exit> exits = openExits(map, level);
        setDoor(map, exits[0].id, Door{DoorType::Locked});
        const Key seen = *map.space(first).key;
        tieUp(map, level);
        QCOMPARE(threadOf(map, ThreadKind::Key).from, Id::None);
        VERIFY_CONTAINS(wholeNote(map, first), "a place not yet explored");
        const Id later = map.get<Roll>(rollStep(map, {.generator = "cave", .exit = exits[1].id}, dice)).area;
        QCOMPARE(threadOf(map, ThreadKind::Key).from, later);
        const Id behind = map.get<Roll>(rollStep(map, {.generator = "cave", .exit = exits[0].id}, dice)).area;
        QCOMPARE(threadOf(map, ThreadKind::Key).to, behind);
        QVERIFY(*map.space(first).key == seen);
    }
};

[[maybe_unused]] const bool mendingTestEnrolled = enrol<MendingTest>("mending");

} // namespace pipdelve::test

#include "mending_test.moc"
