#include "core/adventure/stocking.h"
#include "core/edit/connecting.h"
#include "core/edit/keying.h"
#include "core/edit/upkeep.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/rolling/arranging.h"
#include "core/rolling/rerolling.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

/// Rolls one generator, drags up to two rooms, and rolls on with another.
QString faultInPair(const QString& first, const QString& second, const QString& seed) {
    Map map = rolled(first, seed, fewAreas(first));
    Random random(Stream::of(seed));
    for (int drags = seed.toInt() % 3; drags > 0; --drags)
        if (const Space room = random.pick(areasOf(map)); room.room())
            arrange(map, {room.id},
                    Transform::moving(
                        snapped(heading(random.between(0, 360)) * 7, movesByBlocks(map, {room.id}) ? 5 : 1)));
    const Id old{map.lastId()};
    const int areas = map.areaCount();
    const bool goesOn = unfinishedRun(map, second, Id::None) != nullptr;
    EnteredDice none;
    rollOn(map, {second, fewAreas(second)}, none);
    // By the rules, the last exits of an old run may all break into mapped ground. A new run then starts.
    if (goesOn && map.areaCount() == areas)
        rollOn(map, {second, fewAreas(second)}, none);
    Things joined;
    for (const auto& [space, depth] : walk(map, {areasOf(map).front().id}, Secrets::Found))
        joined.insert(space);
    const bool meet = std::ranges::any_of(joined, [&](Id id) { return id > old && map.space(id).key; });
    return map.areaCount() > areas && meet ? layoutFault(map, old) : "nothing was joined on";
}

} // namespace

class TogetherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyGeneratorGoesOnFromAnyOther_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        for (const Generator* a : underground())
            for (const Generator* b : underground())
                QTest::newRow(qPrintable(a->info().name + " then " + b->info().name))
                    << a->info().name << b->info().name;
    }
    void anyGeneratorGoesOnFromAnyOther() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QCOMPARE(faultOverSeeds(seedCount(8),
                                [&](const QString& seed) { return faultInPair(first, second, seed); }),
                 QString());
    }

    void aWayOutlastsItsEndsOverlappingAndParting() {
        for (const char* seed : {"332", "722", "752"})
            QCOMPARE(faultInPair("tunnels", "cave", seed), QString());
    }

    void savingAndOpeningAtEveryStepGivesTheSameMap() {
        for (const Generator* generator : underground()) {
            const QString name = generator->info().name;
            const Map whole = rolled(name, "5", fewAreas(name));
            Map map = blankMap("5");
            EnteredDice none;
            for (int step = 0; step < whole.all<Roll>().size(); ++step) {
                rollStep(map, {name, step == 0 ? fewAreas(name) : Options()}, none);
                map = mapFromBytes(mapAsBytes(map));
            }
            QVERIFY2(map == whole, qPrintable(name));
        }
    }

    void aRunStaysWithinItsFrame() {
        for (const Generator* generator : underground())
            QCOMPARE(faultOverSeeds(6,
                                    [&](const QString& seed) {
                                        Options options = fewAreas(generator->info().name);
                                        options["within"] = "36x24";
                                        const Map map = rolled(generator->info().name, seed, options);
                                        Box box;
                                        for (const Space& space : map.all<Space>())
                                            box.add(bounds(space.shape));
                                        return box.width() <= 36.01 && box.height() <= 24.01
                                                   ? layoutFault(map)
                                                   : generator->info().name + " left its frame";
                                    }),
                     QString());
    }

    void aBranchIsRerolledAndTheRestStays() {
        const Map before = rolled("cave", "x", {}, {5, 2, 4, 6, 5, 1, 4, 6});
        Map map = before;
        const std::vector<Space> areas = areasOf(before);
        rerollBranch(map, areas[1].id, {});
        for (const int gone : {1, 4, 5, 6, 7})
            QVERIFY(!map.find<Space>(areas[gone].id));
        for (const int stays : {0, 2, 3})
            QVERIFY(map.space(areas[stays].id).shape == areas[stays].shape);
        QCOMPARE(connectionsOf(map, areas[0].id).size(), 3U);
        QCOMPARE(layoutFault(map), QString());
    }

    void whatIsLockedOrWrittenIsAtStakeAndCanBeKept() {
        Map map = rolled("cave", "x", {}, {2, 5, 4, 6, 1});
        const std::vector<Space> areas = areasOf(map);
        QVERIFY(atStake(map, areas[1].id, Reroll::Branch).empty());
        map.update<Space>(areas[2].id, [](Space& space) { space.locked = true; });
        writeKey(map, areas[3].id, [](Key& key) { key.notes = "mine"; });
        QVERIFY(atStake(map, areas[1].id, Reroll::Branch) == (std::vector{areas[2].id, areas[3].id}));
        QVERIFY(atStake(map, areas[3].id, Reroll::Shape).empty() &&
                !atStake(map, areas[3].id, Reroll::Contents).empty());
        rerollBranch(map, areas[1].id, {areas[2].id, areas[3].id});
        QCOMPARE(map.space(areas[3].id).key->notes, "mine");
        QCOMPARE(layoutFault(map), QString());
    }

    void aKeptAreaHasWhatLiesBeyondItRerolled() {
        Map map = rolled("cave", "x", {}, {2, 5, 4, 6, 1});
        const std::vector<Space> areas = areasOf(map);
        rerollBranch(map, areas[1].id, {areas[1].id});
        QVERIFY(map.space(areas[1].id).shape == areas[1].shape && !map.find<Space>(areas[2].id) &&
                !map.find<Space>(areas[4].id));
        QCOMPARE(connectionsOf(map, areas[1].id).size(), 4U);
    }

    void everyRerollLeavesASoundMap() {
        for (const Generator* generator : underground())
            QCOMPARE(
                faultOverSeeds(6,
                               [&](const QString& seed) {
                                   const Map before =
                                       rolled(generator->info().name, seed, fewAreas(generator->info().name));
                                   const Space area = areasOf(before).at(seed.toInt() % before.areaCount());
                                   Map shape = before;
                                   const bool reshaped =
                                       refusalOf([&] { rerollShape(shape, area.id); }) == "no refusal";
                                   Map contents = before;
                                   rerollContents(contents, area.id);
                                   Map branch = before;
                                   rerollBranch(branch, area.id, {});
                                   if (contents.space(area.id).shape != area.shape ||
                                       branch.find<Space>(area.id) || (reshaped && shape == before))
                                       return QString("the wrong thing changed");
                                   const QString fault = (reshaped ? layoutFault(shape) : QString()) +
                                                         layoutFault(contents) + layoutFault(branch);
                                   return fault.isEmpty() ? fault : generator->info().name + ": " + fault;
                               }),
                QString());
    }

    void stockingFillsOnlyEmptyRooms() {
        Map map = blankMap("x");
        for (int i = 0; i < 60; ++i)
            addBox(map, Box::around({i * 8.0, 0}, 3));
        writeKey(map, areasOf(map)[0].id, [](Key& key) { key.monsters = "mine"; });
        stock(map, emptyRooms(map, topOf(map)), Danger::High);
        QVERIFY(areasOf(map)[0].key->readAloud.isEmpty());
        const auto lairs = std::ranges::count_if(
            areasOf(map), [](const Space& area) { return !area.key->monsters.isEmpty(); });
        QVERIFY(lairs > 8 && lairs < 34); // a third of 59, give or take three standard deviations
    }
    void whatIsKeptFromARerollStaysWholeAndJoined() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(3), [](Map& map, const QString& seed) {
            std::vector<Space> rooms = areasOf(map);
            std::erase_if(rooms, [](const Space& area) { return !area.room(); });
            if (rooms.size() < 3)
                return QString();
            Random(Stream::of(seed)).shuffle(rooms);
            const Map before = map;
            const Id own = connectSpaces(map, rooms[0].id, rooms[1].id, {1, rooms[0].look, false});
            markHandiwork(before, map);
            const std::vector<Id> precious = atStake(map, rooms[2].id, Reroll::Branch);
            rerollBranch(map, rooms[2].id, {precious.begin(), precious.end()});
            if (!map.find<Space>(own) || !areLinked(map, own, rooms[0].id) ||
                !areLinked(map, own, rooms[1].id))
                return QString("the GM's passage has lost an end");
            return reachedFrom(map, entrances(map), Secrets::Found).contains(own) ? structuralFault(map)
                                                                                  : QString("it is cut off");
        }));
    }
};

[[maybe_unused]] const bool togetherTestEnrolled = enrol<TogetherTest>("together");

} // namespace pipdelve::test

#include "together_test.moc"
