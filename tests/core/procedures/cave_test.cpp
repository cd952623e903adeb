#include "core/edit/joining.h"
#include "core/map/graph.h"
#include "core/procedures/cave/lair.h"
#include "core/rolling/odds.h"
#include "core/rolling/rerolling.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

std::vector<int> lairsOf(const Map& map) {
    std::vector<int> numbers;
    for (const Space& area : areasOf(map))
        if (factsOf(area).value("lair").toBool() && !area.key->monsters.isEmpty())
            numbers.push_back(area.key->number);
    return numbers;
}

} // namespace

class CaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLogMeasuresInTheUnitsOfTheMap() {
        for (const auto& [metric, size] : {std::pair(false, "40 × 30 ft"), std::pair(true, "12 × 9 m")}) {
            Map map = blankMap("x");
            map.setSettings({.metric = metric});
            EnteredDice smallCave{4};
            rollStep(map, {"cave"}, smallCave);
            QVERIFY(map.all<Roll>().last()->text.contains(size));
        }
    }

    void theDiceOfTheExampleGiveItsFiveAreas() {
        const Map map = rolled("cave", "x", {}, {1, 5, 4, 2, 6, 1});
        QCOMPARE(kindsOf(map),
                 (QStringList{"intersection", "small-cave", "tunnel", "large-cave", "dead-end"}));
        QVERIFY(openExits(map, topOf(map)).empty());
        QVERIFY(map.all<Roll>().begin()->dice.front().setAside);
    }

    void optionsChangeWhatTheDiceMean_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("any") << "first=any" << "1" << "dead-end";
        QTest::newRow("crossing first")
            << "first=intersection" << "1 4 6" << "intersection dead-end small-cave large-cave";
        QTest::newRow("best of two") << "first=best-of-2" << "2 3  6 2  4 6" << "tunnel tunnel large-cave";
        QTest::newRow("only three are doubled")
            << "first=best-of-2" << "1 2  1 2  1 2  1 5" << "tunnel tunnel tunnel dead-end";
        QTest::newRow("swap") << "swap-4-5=yes" << "4 5 1 1" << "intersection small-cave dead-end dead-end";
        QTest::newRow("binary") << "forks=binary" << "5 4 6" << "intersection small-cave large-cave";
        QTest::newRow("fewest") << "min-areas=3" << "4 6 2  1 3  4" << "tunnel tunnel small-cave";
        QTest::newRow("most") << "max-areas=2" << "2 2 2 2" << "tunnel tunnel";
    }
    void optionsChangeWhatTheDiceMean() {
        QFETCH(QString, option);
        QFETCH(QString, dice);
        QFETCH(QString, kinds);
        QCOMPARE(kindsOf(rolled("cave", "x", {{option.section('=', 0, 0), option.section('=', 1)}},
                                parseEnteredDice(dice)))
                     .join(' '),
                 kinds);
    }

    void aCaveThatComesTooSoonMayBeKeptWithAWayOn() {
        const Options options{{"min-areas", "3"}, {"keep-open", "exit"}};
        QCOMPARE(kindsOf(rolled("cave", "x", options, {4, 1, 6, 1})).join(' '),
                 "small-cave large-cave dead-end");
        // With no cave yet, a dead end at the last exit is rolled again even after the fewest areas.
        QCOMPARE(kindsOf(rolled("cave", "x", options, {2, 2, 2, 1, 4})).join(' '),
                 "tunnel tunnel tunnel small-cave");
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(60), [](const QString& seed) {
            Options evening = startingOptions(generatorNamed("cave"), false);
            evening["look"] = seed.toInt() % 3 == 0 ? "dressed" : "rough";
            evening["narrowing"] = seed.toInt() % 4 == 0 ? "yes" : "no";
            const Map map = rolled("cave", seed, evening);
            for (const Roll& roll : map.all<Roll>())
                for (const Die& die : roll.dice)
                    if (die.setAside && die.face != 1)
                        return QString("a %1 was thrown away").arg(die.face);
            if (map.areaCount() != generatorNamed("cave").sizeByRules(
                                       optionsFor(generatorNamed("cave"), evening), firstRunStream(seed)))
                return QString("placing changed the size");
            return map.areaCount() < 8 ? QString("too few") : layoutFault(map) + breachIn(map);
        }));
    }

    void aTypedDieStandsAtTheLastExit() {
        const Map cave = rolled("cave", "x", {{"min-areas", "8"}}, {4}, 1);
        QCOMPARE(kindsOf(cave), QStringList{"small-cave"});
        QCOMPARE(openExits(cave, topOf(cave)).size(), 1U);
        QCOMPARE(kindsOf(rolled("cave", "x", {{"min-areas", "8"}}, {2, 1})).join(' '), "tunnel dead-end");
    }

    void rollingOnKeepsOneLairAndDealsNoTextTwice() {
        VERIFY_NO_FAULT(faultOverSeeds(20, [](const QString& seed) {
            const Options options{{"min-areas", "4"}, {"max-areas", "4"}, {"dead-ends", "varied"}};
            Map map = rolled("cave", seed, options);
            EnteredDice none;
            for (int run = 0; run < 2; ++run) {
                closeAllExits(map, topOf(map));
                rollOn(map, {"cave", options}, none);
            }
            std::set<QString> texts;
            for (const Space& area : areasOf(map))
                texts.insert(area.key->readAloud);
            return map.all<Run>().size() == 3 && texts.size() == 12 && lairsOf(map).size() == 1
                       ? QString()
                       : QString("%1 texts").arg(texts.size());
        }));
    }

    void aFrameThatCutsTheRunShortIsTold() {
        const Map map = rolled("cave", "1", {{"within", "36x24"}, {"min-areas", "15"}});
        VERIFY_CONTAINS(shortfallOf(map, *map.all<Run>().begin()),
                        "of the 15 areas asked for went within 36x24");
    }

    void narrowingHalvesEachFurtherBranchUntilItIsACrack() {
        // 20 ft gives 20, 10 and 5; the last of those gives 5, 2.5 and a crack.
        const Map map = rolled("cave", "x", {{"narrowing", "yes"}}, {5, 1, 1, 5}, 4);
        std::vector<double> widths;
        for (const Exit& exit : openExits(map, topOf(map)))
            widths.push_back(exit.portal.width * 5);
        QCOMPARE(widths, (std::vector{5.0, 2.5}));
        QCOMPARE(std::ranges::count(map.all<Exit>(), ExitKind::Crack, &Exit::kind), 1);
    }

    void areasHaveTheSizesThatTheirDiceCallFor() {
        for (const char* look : {"rough", "dressed"}) {
            const std::vector<Space> areas =
                areasOf(rolled("cave", "x", {{"look", look}}, {2, 3, 5, 4, 6, 1}));
            QVERIFY(std::abs(length(areas[0].passage()->line) * 5 - 30) < 2);
            QVERIFY(std::abs(length(areas[1].passage()->line) * 5 - 60) < 4);
            for (const auto& [index, longer, shorter] : {std::tuple(3, 40, 30), std::tuple(4, 80, 60)}) {
                const Box box = bounds(areas[index].shape);
                QCOMPARE(std::lround(box.longerSide() * 5), longer);
                QCOMPARE(std::lround(std::min(box.width(), box.height()) * 5), shorter);
            }
        }
    }

    void theBandSettlesInTheLargestAndThenTheDeepestCave() {
        QCOMPARE(lairsOf(rolled("cave", "x", {}, {5, 4, 6, 2, 4})), (std::vector{3}));
        QCOMPARE(lairsOf(rolled("cave", "x", {}, {5, 4, 2, 4, 4})), (std::vector{5}));
        QCOMPARE(lairsOf(rolled("cave", "x", {}, {2, 3, 1})), (std::vector{3}));
        QCOMPARE(lairsOf(rolled("cave", "x", {{"max-areas", "2"}}, {5, 4})), (std::vector{2}));
        QCOMPARE(lairsOf(rolled("cave", "x", {}, {5, 4}, 2)), std::vector<int>());
    }

    void aPincerSplitsTheBandOnlyDownDifferentBranches() {
        QCOMPARE(lairsOf(rolled("cave", "x", {{"pincer", "yes"}}, {5, 1, 6, 2, 4})), (std::vector{3, 5}));
        QCOMPARE(lairsOf(rolled("cave", "x", {{"pincer", "yes"}}, {2, 6})), (std::vector{2}));
    }

    void theBandCanBeMovedWithItsTreasure() {
        Map map = rolled("cave", "x", {}, {5, 4, 6, 1});
        const Key lair = *areasOf(map)[2].key;
        actOnRun(map, areasOf(map)[0].origin.run,
                 [&](Step& step, const Generator&) { cave::moveBand(step, areasOf(map)[1].id); });
        QCOMPARE(lairsOf(map), (std::vector{2}));
        QVERIFY(!lair.treasure.isEmpty());
        QCOMPARE(areasOf(map)[1].key->treasure, lair.treasure);
        QCOMPARE(areasOf(map)[2].key->monsters, QString());
    }

    void theOddsAreThoseOfTheBranchingProcess() {
        // Mean, then the shares of 1, 2, 3, 4 and of 15 or more areas.
        const std::map<QString, std::array<double, 6>> exact{
            {"any", {6, 0.5, 0.16667, 0.05556, 0.03935, 0.09033}},
            {"reroll-1", {7, 0.4, 0.2, 0.06667, 0.04722, 0.10840}}};
        for (const auto& [first, right] : exact) {
            const Odds odds = workOutOdds(generatorNamed("cave"), {{"first", first}}, {}, "test", 100'000);
            double large = 0;
            for (const auto& [size, count] : odds.sizes)
                large += size >= 15 ? odds.share(size) : 0;
            QVERIFY(std::abs(odds.mean() - right[0]) < 0.2);
            for (int size = 1; size <= 4; ++size)
                QVERIFY(std::abs(odds.share(size) - right.at(size)) < 0.006);
            QVERIFY(std::abs(large - right[5]) < 0.004);
        }
    }

    void placingNeverChangesARoll() {
        QCOMPARE(faultOverSeeds(seedCount(150),
                                [](const QString& seed) {
                                    const Options options =
                                        optionsFor(generatorNamed("cave"),
                                                   {{"look", seed.toInt() % 3 == 0 ? "dressed" : "rough"},
                                                    {"narrowing", seed.toInt() % 4 == 0 ? "yes" : "no"},
                                                    {"min-areas", seed.toInt() % 2 == 0 ? "12" : "0"},
                                                    {"max-areas", "80"}});
                                    const Map map = rolled("cave", seed, options);
                                    return map.areaCount() == generatorNamed("cave").sizeByRules(
                                                                  options, firstRunStream(seed))
                                               ? layoutFault(map)
                                               : "placing changed the size";
                                }),
                 QString());
    }

    void fiveHundredAreasNeverOverlap() {
        QCOMPARE(faultOverSeeds(2,
                                [](const QString& seed) {
                                    const Map map = rolled(
                                        "cave", seed,
                                        {{"min-areas", "500"}, {"look", seed == "0" ? "rough" : "dressed"}});
                                    return map.areaCount() >= 500 ? layoutFault(map) : "too few areas";
                                }),
                 QString());
    }

    void anEnteredDieDisturbsNoOtherRoll() {
        const auto rollsAfter = [](int second) {
            std::vector<std::vector<Die>> rolls;
            for (const Map map = rolled("cave", "7", {}, {5, second}, 4); const Roll& roll : map.all<Roll>())
                rolls.push_back(roll.dice);
            return std::vector(rolls.begin() + 2, rolls.end());
        };
        QVERIFY(rollsAfter(1) == rollsAfter(6));
    }

    void aRerollGivesSomethingElseEachTime() {
        const Map before = rolled("cave", "7", {}, {5}, 1);
        RollRequest request{"cave"};
        Map last = before;
        EnteredDice none;
        rollStep(last, request, none);
        for (int i = 0; i < 20; ++i) {
            const Map next = rerollStep(before, last, request);
            QVERIFY(next.all<Roll>().last()->dice != last.all<Roll>().last()->dice);
            QCOMPARE(next.areaCount(), 2);
            last = next;
        }
    }
};

[[maybe_unused]] const bool caveTestEnrolled = enrol<CaveTest>("cave");

} // namespace pipdelve::test

#include "cave_test.moc"
