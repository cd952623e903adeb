#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/terrain.h"
#include "core/export/export.h"
#include "core/file/map_file.h"
#include "core/map/land.h"
#include "core/procedures/wilderness/rules.h"
#include "core/rolling/rerolling.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

Hex lastHex(const Map& map) {
    return *map.all<Hex>().last();
}

QString nextHex(const QString& dice, Options options) {
    options.merge(Options{
        {"home-elevation", "flat"}, {"home-vegetation", "mixed"}, {"rivers", "0"}, {"water", "start"}});
    const Map map = rolled("wilderness", "x", options, parseEnteredDice("6 " + dice), 2);
    const Hex hex = lastHex(map);
    QStringList words{nameOf(hex.terrain.elevation), vegetationName(hex.terrain)};
    for (const Special special : hex.terrain.specials)
        words << nameOf(special);
    if (hasRiver(map, hex.level, hex.at))
        words << "river";
    return words.join(' ');
}

/// Rivers go from point to point of one lattice, so they could cross only where two run through the same
/// point.
QString riverFault(const Map& map, bool edges) {
    std::vector<Point> passed;
    for (const Feature& river : map.all<Feature>()) {
        if (!isRiver(river))
            continue;
        const Polyline& line = std::get<Barrier>(river.form).line;
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (std::abs(distance(line[i - 1], line[i]) - (edges ? HexGrid::radius : HexGrid::across / 2)) >
                0.02)
                return "a river leaves the lattice";
            for (const Point point : i + 1 < line.size()
                                         ? Polyline{between(line[i - 1], line[i], 0.5), line[i]}
                                         : Polyline{between(line[i - 1], line[i], 0.5)}) {
                if (std::ranges::any_of(passed, [&](Point other) { return distance(other, point) < 0.1; }))
                    return "rivers cross, or run together";
                passed.push_back(point);
            }
        }
        for (const auto& [end, before] :
             {std::pair(line.front(), line[1]), std::pair(line.back(), line[line.size() - 2])}) {
            const bool intoTheUnknown =
                !hexAt(map, river.level, HexGrid().at(end + unit(end - before) * 2.6));
            int touching = 0;
            for (const Feature* other : map.near<Feature>(river.level, Box::around(end, 0.1))) {
                const Polyline points =
                    isRiver(*other) ? std::get<Barrier>(other->form).line : Polyline{centreOf(other->form)};
                touching += static_cast<int>(std::ranges::count_if(
                    points, [&, end = end](Point point) { return distance(point, end) < 0.1; }));
            }
            if (!intoTheUnknown && touching < 2)
                return "a river stops short in known land";
        }
    }
    return passed.empty() ? "no river" : QString();
}

} // namespace

class WildernessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStartFollowsItsTable() {
        QStringList found;
        for (int face = 1; face <= 6; ++face) {
            const Terrain home = lastHex(rolled("wilderness", "x", {}, {face, face, 6}, 1)).terrain;
            found << nameOf(home.elevation) + ' ' + nameOf(home.vegetation);
        }
        QCOMPARE(found, (QStringList{"low open", "flat mixed", "flat mixed", "flat forest", "hilly forest",
                                     "hilly forest"}));
    }

    void aNewHexFollowsEveryRowOfItsTables() {
        // Against flat, mixed land.
        const std::vector<std::pair<QString, QString>> rows{{"1 2", "low mixed"},
                                                            {"2 1", "flat open"},
                                                            {"3 3", "flat mixed"},
                                                            {"4 4", "hilly mixed"},
                                                            {"5 5", "hilly forest"},
                                                            {"6 1 2", "low mixed"},
                                                            {"6 2 2", "mountainous mixed"},
                                                            {"6 3 2", "mountainous mixed"},
                                                            {"6 4 2", "flat mixed plateau"},
                                                            {"6 5 2", "flat mixed rugged"},
                                                            {"6 6 2", "flat mixed river"},
                                                            {"2 6 1", "flat open"},
                                                            {"2 6 2", "flat forest"},
                                                            {"2 6 3", "flat mixed burned"},
                                                            {"2 6 4", "flat mixed flooded"},
                                                            {"2 6 5", "flat forest dense"},
                                                            {"2 6 6", "flat mixed impassable"}};
        for (const auto& [dice, land] : rows)
            QCOMPARE(nextHex(dice, {}), land);
        QCOMPARE(nextHex("4 2", {{"trend", "level"}}), "flat mixed");
        QCOMPARE(nextHex("2 6 1", {{"extended", "yes"}}), "flat sparse");
        QCOMPARE(nextHex("1 6 2", {{"extended", "yes"}}), "low bog");
        QCOMPARE(nextHex("2 6 2", {{"extended", "yes"}}), "flat swamp");
        QCOMPARE(nextHex("5 6 2", {{"extended", "yes"}}), "hilly rainforest");
    }

    void waterIsRolledOnLowGroundAndARiverMakesItWetter() {
        EnteredDice faces{1, 2, 3, 4, 5, 6, 2, 5, 6};
        Dice dice({}, faces);
        QStringList found{nameOf(wilderness::rollWater(dice, Elevation::Hilly, true))};
        for (int i = 0; i < 9; ++i)
            found << nameOf(wilderness::rollWater(dice, Elevation::Flat, i >= 6));
        QCOMPARE(found.join(' '), "none lake wetland wetland wetland none none lake wetland none");
    }

    void riversFollowEveryRowOfBothTables() {
        const auto turns = [](int table, int last, EnteredDice faces) {
            QStringList found;
            for (Dice dice({}, faces); !faces.empty();) {
                const wilderness::Turn turn = wilderness::rollTurn(dice, table, last);
                found << QStringList{QString::number(turn.by), "fork", "lake", "swamp",
                                     "end"}[static_cast<int>(turn.kind)];
            }
            return found.join(' ');
        };
        QCOMPARE(turns(1, -2, {1, 2, 3, 4, 5, 6}), "-1 1 -2 2 1 fork");
        QCOMPARE(turns(1, 0, {5}), "-1");
        QCOMPARE(turns(2, 1, {1, 2, 3, 3, 3, 4, 4, 5, 6, 2, 6, 3, 6, 5}), "-1 1 -2 2 -1 fork lake swamp end");
    }

    void everyRiverIsUnbrokenAndNoneCrosses() {
        for (const char* course : {"edges", "centres"})
            QCOMPARE(faultOverSeeds(seedCount(60),
                                    [&](const QString& seed) {
                                        const Map map =
                                            rolled("wilderness", seed,
                                                   {{"course", course},
                                                    {"river-table", seed.toInt() % 2 == 0 ? "1" : "2"},
                                                    {"max-areas", "80"},
                                                    {"start-hexes", seed.toInt() % 3 == 0 ? "6" : "1"},
                                                    {"rivers", "2"}});
                                        return map.areaCount() == 80
                                                   ? structuralFault(map) +
                                                         riverFault(map, QString(course) == "edges")
                                                   : "not 80 hexes";
                                    }),
                     QString());
    }

    void aNumberNeverChangesAndNoTwoAreAlike() {
        Map map = rolled("wilderness", "1", {{"max-areas", "300"}});
        std::set<QString> numbers;
        for (const Hex& hex : map.all<Hex>())
            numbers.insert(numberOf(hex.at));
        QCOMPARE(numbers.size(), 300U);
        QCOMPARE(numberOf(map.all<Hex>().begin()->at), "500.500");
        QCOMPARE(numberOf({-3, -1}), "497.497");
        const Map before = map;
        setPointed(map, topOf(map), true);
        for (const Hex& hex : map.all<Hex>())
            QCOMPARE(hasRiver(map, hex.level, hex.at), hasRiver(before, hex.level, hex.at));
    }

    void savingAndOpeningAtEveryStepGivesTheSameMap() {
        Map map = blankMap("2");
        EnteredDice none;
        for (int step = 0; step < 30; ++step) {
            rollStep(map, {"wilderness"}, none);
            map = mapFromBytes(mapAsBytes(map));
        }
        QVERIFY(map == rolled("wilderness", "2"));
    }

    void aRerolledHexKeepsItsNotesAndALockedOneIsAtStake() {
        Map map = rolled("wilderness", "3");
        const Id hex = lastHex(map).id;
        writeKey(map, hex, [](Key& key) { key.notes = "mine"; });
        std::set<QString> lands;
        for (int i = 0; i < 10; ++i) {
            rerollHex(map, hex);
            lands.insert(titleOf(lastHex(map).terrain));
        }
        QVERIFY(lands.size() > 1 && lastHex(map).key->notes == "mine" &&
                atStake(map, hex, Reroll::Shape).empty());
        map.update<Hex>(hex, [](Hex& each) { each.locked = true; });
        QCOMPARE(atStake(map, hex, Reroll::Shape).size(), 1U);
    }

    void aHexOnAPosterIsAnInchFromSideToSide() {
        const Publication out = layOut(rolled("wilderness", "4"), {.layout = Layout::Poster, .bare = true});
        const Transform onPaper = out.pages.front().panels.front().transform();
        const Polyline centres =
            transformed(Polyline{HexGrid().centre({0, 0}), HexGrid().centre({0, 1})}, onPaper);
        QVERIFY(std::abs(length(centres) - 25.4) < 0.05);
    }

    void thePlayersMapHasNoLairAndTheGazetteerHas() {
        const Map plain = rolled("wilderness", "4");
        Map map = plain;
        followStairs(map, addFeature(map, topOf(map), Symbol{"lair", HexGrid().centre({1, 0})}));
        writeKey(map, hexAt(map, topOf(map), {1, 0})->id, [](Key& key) { key.notes = "A wyvern"; });
        QCOMPARE(pictureOf(map, View::Player, 50), pictureOf(plain, View::Player, 50));
        const QString gazetteer = layOut(map, {.format = "md"}).text;
        VERIFY_CONTAINS(gazetteer.section("### 501.500", 1).section("###", 0, 0), "A wyvern");
        VERIFY_CONTAINS(gazetteer, "lair (Lair in 501.500)");
    }
};

[[maybe_unused]] const bool wildernessTestEnrolled = enrol<WildernessTest>("wilderness");

} // namespace pipdelve::test

#include "wilderness_test.moc"
