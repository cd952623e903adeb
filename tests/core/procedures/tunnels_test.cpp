#include "core/edit/levels.h"
#include "core/map/graph.h"
#include "core/procedures/tunnels/records.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

QString exitsOf(const Map& map, const char* fact) {
    QStringList values;
    for (const QJsonValue exit : factsOf(areasOf(map)[0]).value("exits").toArray())
        values << exit[fact].toVariant().toString();
    return values.join(' ');
}

} // namespace

class TunnelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRuleChoosesItsSides_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("sides");
        // The faces are 2, 3 and 6. The fourth number says which is dark.
        QTest::newRow("1") << "1" << "2 3 6 1  1 1 2" << "north north south";
        QTest::newRow("2") << "2" << "2 3 6 1" << "north north north";
        QTest::newRow("3") << "3" << "2 3 6 1" << "south north south";
        QTest::newRow("4") << "4" << "2 4 3 3" << "south north south";
        QTest::newRow("5, odd") << "5" << "2 3 6 2" << "north south north";
        QTest::newRow("5, even") << "5" << "2 3 6 3" << "south north south";
        QTest::newRow("5-flip, odd") << "5-flip" << "2 3 6 2" << "north south south";
        QTest::newRow("5-flip, even") << "5-flip" << "2 3 6 1" << "south south south";
        QTest::newRow("glyphs, even") << "glyphs" << "2 3 6 1" << "south south north";
        QTest::newRow("glyphs, odd") << "glyphs" << "4 6 3 1" << "north south north";
    }
    void eachRuleChoosesItsSides() {
        QFETCH(QString, rule);
        QFETCH(QString, dice);
        QFETCH(QString, sides);
        QCOMPARE(exitsOf(rolled("tunnels", "x", {{"sides", rule}}, parseEnteredDice(dice), 1), "side"),
                 sides);
    }

    void matchingDiceMakeOneExitInTheThirdOfTheFirst() {
        const Map pair = rolled("tunnels", "x", {}, {4, 2, 4, 1}, 1);
        QCOMPARE(exitsOf(pair, "third") + ' ' + exitsOf(pair, "match"), "1 2 double loose");
        const Map triple = rolled("tunnels", "x", {}, {5, 5, 5, 1}, 1);
        QCOMPARE(exitsOf(triple, "match"), "triple");
        QVERIFY(openExits(triple, topOf(triple))[0].door->type == DoorType::Heavy);
        QVERIFY(bounds(areasOf(triple)[0].shape) == (Box{{0, -1}, {12, 1}}));
    }

    void theJunctionOpensTheWaysThatItsDiceSay() {
        const auto junction = [](const char* dice) {
            return factsOf(areasOf(rolled("tunnels", "x", {}, parseEnteredDice(QString("5 5 5 1 ") + dice),
                                          1))[0])
                .value("junction")
                .toArray();
        };
        QCOMPARE(junction("1 2 3"), (QJsonArray{"left", "straight", "right"}));
        QCOMPARE(junction("4 2 4"), (QJsonArray{"left", "right"}));
        QCOMPARE(junction("3 3 3 2"), (QJsonArray{"left"}));
        QCOMPARE(junction("3 3 3 4"), (QJsonArray{"straight"}));
        QCOMPARE(junction("3 3 3 5"), (QJsonArray{"right"}));
    }

    void aChamberHasItsPurposeItsSizeAndWhatLiesBeyond() {
        // A smithy to the south, 20 by 20 ft, with a door in its south wall to a drowning hole.
        const Map map = rolled("tunnels", "x", {}, {4, 4, 4, 1, 3, 3, 3, 4, 2, 3, 4, 4}, 2);
        const Space smithy = areasOf(map)[1];
        QCOMPARE(factsOf(smithy).value("purpose"), QJsonValue("smithy"));
        QVERIFY(bounds(smithy.shape).width() == 4 && bounds(smithy.shape).height() == 4 &&
                bounds(smithy.shape).low.y > 1);
        QCOMPARE(nameOf(map.of<Exit>(smithy.id).at(0).record.as<tunnels::Beyond>().purpose), "drowning-hole");
    }

    void whatWasRolledBeyondStairsIsFoundOnTheNextLevel() {
        Map map = rolled("tunnels", "x", {}, {4, 4, 4, 1, 3, 3, 3, 4, 4, 6, 3, 4}, 2);
        const auto stairs = std::ranges::find_if(
            map.all<Feature>(), [](const Feature& feature) { return !feature.beyond.empty(); });
        const Id below = map.get<Feature>(followStairs(map, stairs->id)).level;
        EnteredDice none;
        rollStep(map, {.generator = "tunnels", .level = below}, none);
        QCOMPARE(factsOf(areasOf(map).back()).value("purpose"), QJsonValue("monument"));
        QCOMPARE(positionOf(map, below), 1);
        QCOMPARE(layoutFault(map), QString());
    }

    void everyRoomCanBeReachedAndNoneOverlap() {
        QCOMPARE(faultOverSeeds(seedCount(60),
                                [](const QString& seed) {
                                    const Map map =
                                        rolled("tunnels", seed,
                                               {{"junctions", seed.toInt() % 4 == 0 ? "tunnels" : "table"},
                                                {"room-exits", QString::number(seed.toInt() % 5)}});
                                    return map.areaCount() < 12 ? "too few areas" : layoutFault(map);
                                }),
                 QString());
    }
};

[[maybe_unused]] const bool tunnelsTestEnrolled = enrol<TunnelsTest>("tunnels");

} // namespace pipdelve::test

#include "tunnels_test.moc"
