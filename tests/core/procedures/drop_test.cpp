#include "core/edit/joining.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/procedures/drop/state.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {

class DropTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWalkGoesAsWorkedByHand_data() {
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("waysIn");
        QTest::newRow("one die is one room") << "6:3@100,100" << "" << "1";
        QTest::newRow("even links the nearest, never back")
            << "6:2@40,50 6:4@80,50 6:6@130,50" << "1-2 2-3 1-3" << "1";
        // 3 links back to the processed 1, so a secret tunnel goes to 4. Only unprocessed, 4 then links to 3
        // again.
        QTest::newRow("doubling back")
            << "6:2@40,50 6:4@80,50 6:6@60,90 8:8@60,170" << "1-2 2-3 1-3 3~4" << "1";
        // 1 links to 2 and 3; 2 to 3; 3 to 1, with a secret tunnel to 4. 5 is untouched and gets an entrance.
        QTest::newRow("odd, and a second entrance")
            << "6:1@40,50 6:2@80,50 6:4@55,95 8:8@200,60 8:6@250,60" << "1-2 1-3 2-3 3~4 4-5 2-4" << "1 5";
        QTest::newRow("close rooms have a door") << "6:2@40,50 6:4@64,50" << "1=2" << "1";
        QTest::newRow("close dice share a room")
            << "6:6@40,50 6:5@60,50 6:3@80,50 6:2@150,50" << "1-2" << "2";
        QTest::newRow("a tie goes to the earlier die") << "6:2@40,50 6:2@90,50" << "1-2" << "1";
        QTest::newRow("a die off the sheet is set aside") << "6:1@320,50 6:4@40,50" << "" << "1";
    }
    void theWalkGoesAsWorkedByHand() {
        QFETCH(QString, dice);
        QFETCH(QString, links);
        QFETCH(QString, waysIn);
        const Map map = rolled("drop", "x", {{"throw", dice}});
        QStringList found;
        for (const Space& area : areasOf(map))
            for (const Connection& way : connectionsOf(map, area.id))
                if (way.to > area.id)
                    found << QString("%1%2%3")
                                 .arg(area.key->number)
                                 .arg(way.secret ? '~' : (way.via == Via::Door ? '=' : '-'))
                                 .arg(map.space(way.to).key->number);
        QStringList expected = links.split(' ', Qt::SkipEmptyParts);
        found.sort();
        expected.sort();
        QCOMPARE(found, expected);
        QStringList entered;
        for (const Id space : entrances(map))
            entered << QString::number(map.space(areaFor(map, space)).key->number);
        entered.sort();
        QCOMPARE(entered.join(' '), waysIn);
    }

    void theGmMayPickTheWayOn() {
        drop::Walk walk(drop::parseThrow("6:1@40,50 6:2@80,50 6:4@55,95"), drop::sheetSize);
        walk.next();
        QCOMPARE(walk.choices(), (std::vector{1, 2}));
        QCOMPARE(drop::Walk(walk).next().room, 1);
        QCOMPARE(walk.next(2).room, 2);
    }

    void theFirstRoomsSumGivesTheFonts() {
        const std::map<QString, QJsonArray> fonts{{"8:7", {"elementals"}},
                                                  {"6:4", {"animals"}},
                                                  {"6:3", {"bandits"}},
                                                  {"6:5", {"undead"}},
                                                  {"6:6", {"animals", "bandits"}},
                                                  {"30:30", {"animals", "bandits", "undead"}}};
        for (const auto& [die, right] : fonts) {
            const Map map = rolled("drop", "x", {{"throw", die + "@100,100"}});
            QCOMPARE(factsOf(areasOf(map)[0]).value("fonts"), QJsonValue(right));
            QCOMPARE(std::ssize(map.get<Level>(topOf(map)).asides), right.size());
        }
    }

    void eachFaceAddsToItsRoom() {
        const QString dice = "6:2@40,50 6:3@60,50 6:4@80,50 6:5@100,50 8:7@120,50";
        const auto contents = [&](const char* four) {
            return factsOf(areasOf(rolled("drop", "x", {{"throw", dice}, {"four", four}}))[0])
                .value("contents")
                .toArray();
        };
        QCOMPARE(contents("both"), (QJsonArray{"monster", "trap", "trap", "treasure", "treasure", "omen"}));
        QCOMPARE(contents("trap"), (QJsonArray{"monster", "trap", "trap", "treasure", "omen"}));
        QCOMPARE(contents("treasure"), (QJsonArray{"monster", "trap", "treasure", "treasure", "omen"}));
    }

    void theKeyAnswersTheThreeQuestions() {
        const Map map = rolled("drop", "x", {{"throw", "6:2@40,50 6:4@80,50 6:6@60,90 8:8@60,170"}});
        VERIFY_CONTAINS(
            wholeNote(map, areasOf(map)[3].id),
            "rest safest in #4. Their way to the surface is #4 → #3 → #1. At an alarm they fall back to #3.");
    }

    void aBadThrowNamesItsDie() {
        const auto refusal = [](const char* dice) {
            return refusalOf([&] { rolled("drop", "x", {{"throw", dice}}); });
        };
        VERIFY_CONTAINS(refusal("6:3@40,50 6:3@fifty"), "die 2 (6:3@fifty)");
        VERIFY_CONTAINS(refusal("6:3@40,50 8:2@50,50"), "die 2 (8:2@50,50) overlaps die 1");
        VERIFY_CONTAINS(refusal("6:7@40,50"), "die 1 (6:7@40,50) shows a face that a d6 lacks");
    }

    void aThrowThatMissesTheSheetIsThrownAgain() {
        const Map map = rolled("drop", "x", {{"throw", "6:3@400,50"}});
        VERIFY_CONTAINS(map.all<Roll>().begin()->text, "thrown again");
        QCOMPARE(map.areaCount(), 1);
    }

    void everyRoomCanBeReachedAndNoneOverlap() {
        QCOMPARE(faultOverSeeds(seedCount(40),
                                [](const QString& seed) {
                                    const Options options =
                                        optionsFor(generatorNamed("drop"),
                                                   {{"look", seed.toInt() % 4 == 0 ? "dressed" : "rough"}});
                                    const Map map = rolled("drop", seed, options);
                                    return map.areaCount() == generatorNamed("drop").sizeByRules(
                                                                  options, firstRunStream(seed))
                                               ? layoutFault(map)
                                               : "the odds count another size";
                                }),
                 QString());
    }
};

[[maybe_unused]] const bool dropTestEnrolled = enrol<DropTest>("drop");

} // namespace pipdelve::test

#include "drop_test.moc"
