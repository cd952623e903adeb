#include "core/edit/connecting.h"
#include "core/edit/doors.h"
#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/edit/rooms.h"
#include "core/geometry/clipping.h"
#include "core/rolling/rerolling.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"
#include "tests/support/furniture.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

/// With a door in its south wall, in the square that starts at `doorAt`.
Id roomWithADoor(Map& map, Point size, double doorAt) {
    const Id room = addBox(map, {{}, size});
    map.put(Exit{.side = {room}, .portal = {{doorAt + 0.5, size.y}, {0, 1}, 1}, .door = Door()});
    return room;
}

std::vector<Symbol> symbolsNamed(const Map& map, const QString& name) {
    std::vector<Symbol> found;
    for (const Feature& feature : map.all<Feature>())
        if (feature.symbol() && feature.symbol()->name == name)
            found.push_back(*feature.symbol());
    return found;
}

Map furnishedRoom(Point size, const QString& words, const QString& seed = "x") {
    Map map = blankMap(seed);
    Random random(Stream::of(seed));
    furnishAs(map, roomWithADoor(map, size, std::floor(size.x / 2)), words, random);
    return map;
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsAreRead() {
        const Scene scene =
            readScene("Altar@focus  candles*2-6@FLANK chest! if:cold pool bones bones teapot bed@sideways");
        QCOMPARE(scene.parts.size(), 5U);
        QCOMPARE(scene.parts[0].how, Arrangement::Focus);
        QCOMPARE(std::pair(scene.parts[1].least, scene.parts[1].most), std::pair(2, 6));
        QVERIFY(scene.parts[2].hidden && !scene.parts[1].hidden);
        QCOMPARE(std::get<Landform>(scene.parts[3].thing), Landform::Pool);
        QCOMPARE(scene.parts[4].least, 2);
        QCOMPARE(scene.needs, std::vector{Need::Cold});
        QCOMPARE(scene.unknown, (QStringList{"teapot", "bed@sideways"}));
        QCOMPARE(readScene("bed*999").parts[0].least, 24);
    }

    void aGmsLastPartIsTakenForASceneOnlyIfItIsPlainlyOne() {
        for (const auto& [last, taken] :
             {std::pair("chest@corner", true), std::pair("scene:camp", true), std::pair("chest", false),
              std::pair("Loot: a chest", false), std::pair("write to gm@home", false)}) {
            QStringList entry{"A goblin.", last};
            QCOMPARE(takeScene(entry), taken ? last : "");
            QCOMPARE(entry.size(), taken ? 1 : 2);
        }
    }

    void thereAreFortyScenesAndEachFitsAnyRoom() {
        QVERIFY(namedScenes().size() >= 40);
        VERIFY_NO_FAULT(faultOverSeeds(static_cast<int>(namedScenes().size()), [](const QString& seed) {
            const NamedScene& scene = namedScenes().at(seed.toInt());
            Map map = rolled("cave", seed, {}, {4});
            const Id cave = areasOf(map).front().id;
            const auto boxAt = [&](double x, Point size) {
                const Id room = addBox(map, {{x, 0}, Point{x, 0} + size});
                map.put(Exit{.side = {room}, .portal = {{x + 1.5, size.y}, {0, 1}, 1}, .door = Door()});
                return room;
            };
            unfurnish(map, cave, Fixtures::Go);
            Random random(Stream::of(seed));
            std::vector<std::size_t> counts;
            for (const Id room : {boxAt(40, {3, 3}), boxAt(50, {5, 6}), boxAt(60, {10, 10}), cave}) {
                if (!furnishAs(map, room, scene.word(), random) && counts.size() % 3 != 0)
                    return scene.name + " lacks something";
                counts.push_back(map.of<Feature>(room).size());
            }
            return counts[2] < counts[0] + 4 ? scene.name + " leaves a great hall bare" : furnitureFault(map);
        }));
    }

    void everyBuiltInEntryHasOnlyKnownWordsInItsScene() {
        int scenes = 0;
        for (const auto& [name, table] : builtInTables())
            for (const Entry& entry : table)
                for (const QString& part : entry.text.split('|').mid(1))
                    if (part.contains('@') || part.contains("scene:")) {
                        QVERIFY2(readScene(part).unknown.isEmpty(), qPrintable(name + ": " + part));
                        ++scenes;
                    }
        QVERIFY(scenes > 600);
    }

    void aFocusStandsOppositeTheDoorAndFacesIt() {
        const Map map = furnishedRoom({7, 9}, "altar@focus statue*2@flank pew*4@ranks");
        const Symbol altar = symbolsNamed(map, "altar").at(0);
        QCOMPARE(altar.at.x, 3.5);
        QVERIFY(altar.at.y < 0.6);
        QCOMPARE(altar.way, (Point{1, 0}));
        const std::vector<Symbol> statues = symbolsNamed(map, "statue");
        QVERIFY(std::abs(statues.at(0).at.x + statues.at(1).at.x - 7) < 0.01);
        QCOMPARE(symbolsNamed(map, "pew").size(), 4U);
        for (const Symbol& pew : symbolsNamed(map, "pew")) {
            QCOMPARE(pew.way, (Point{-1, 0}));
            QVERIFY(bounds(groundOf(pew)).high.x <= 3.01 || bounds(groundOf(pew)).low.x >= 3.99);
        }
    }

    void aRowStandsEvenlyAlongOneWall() {
        for (const char* seed : {"a", "b", "c", "d"}) {
            const std::vector<Symbol> beds = symbolsNamed(furnishedRoom({6, 6}, "bed*4@row", seed), "bed");
            QCOMPARE(beds.size(), 4U);
            for (std::size_t i = 1; i < beds.size(); ++i) {
                QCOMPARE(beds[i].way, beds[0].way);
                QVERIFY(distance(beds[i].at - beds[i - 1].at, beds[1].at - beds[0].at) < 0.01);
                const Point head = beds[i].at - rightOf(beds[i].way) * 0.8;
                QVERIFY(!Box({}, {6, 6}).contains(head));
            }
        }
    }

    void aRingGoesRoundItsFireAndAHeapIntoOneCorner() {
        const Map map = furnishedRoom({8, 8}, "campfire@middle bedroll*4@ring crate*4@heap");
        QCOMPARE(symbolsNamed(map, "campfire").at(0).at, (Point{4, 4}));
        Point sum;
        for (const Symbol& bedroll : symbolsNamed(map, "bedroll")) {
            QVERIFY(dot(rightOf(bedroll.way), unit(Point{4, 4} - bedroll.at)) > 0.99);
            sum = sum + bedroll.at;
        }
        QVERIFY(distance(sum, {16, 16}) < 0.05);
        const std::vector<Symbol> crates = symbolsNamed(map, "crate");
        QCOMPARE(crates.size(), 4U);
        for (const Symbol& crate : crates)
            QVERIFY(distance(crate.at, snapped(crates[0].at, 8)) < 2);
    }

    void whatCouldSpanNothingIsNotDrawn() {
        const Map map = furnishedRoom({9, 9}, "barrel bridge rope-bridge stepping-stones timber-prop sluice");
        for (const Feature& feature : map.all<Feature>())
            QCOMPARE(std::get<Symbol>(feature.form).name, "barrel");
        const Map cell = furnishedRoom({5, 7}, "bars");
        QCOMPARE(symbolsNamed(cell, "bars").size(), 1U);
        VERIFY_NO_FAULT(furnitureFault(cell));
    }

    void aChasmThatPartsTheDoorsHasABridge() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(12), [](const QString& seed) {
            Map map = blankMap(seed);
            const Id room = roomWithADoor(map, {4, 11}, 1);
            map.put(Exit{.side = {room}, .portal = {{1.5, 0}, {0, -1}, 1}, .door = Door()});
            Random random(Stream::of(seed));
            furnishAs(map, room, "chasm", random);
            Region walkable{rectangle({{}, {4, 11}})};
            for (const Feature& feature : map.all<Feature>())
                walkable = std::holds_alternative<Patch>(feature.form)
                               ? subtracted(walkable, groundOf(feature.form))
                               : united(walkable, groundOf(feature.form));
            const bool crossed = std::ranges::any_of(piecesOf(walkable), [](const Region& part) {
                return contains(part, {1.5, 0.2}) && contains(part, {1.5, 10.8});
            });
            return crossed ? furnitureFault(map) : "there is no way over";
        }));
    }

    void aNarrowHallwayStaysPassable() {
        for (const char* seed : {"a", "b", "c"}) {
            Map map = blankMap(seed);
            const Id hallway = roomWithADoor(map, {1, 12}, 0);
            map.put(Exit{.side = {hallway}, .portal = {{0.5, 0}, {0, -1}, 1}, .door = Door()});
            Random random(Stream::of(seed));
            furnishAs(map, hallway, "bookshelf*1-8@lining bookshelf*4@row statue*2@aisle", random);
            Region open{rectangle({{}, {1, 12}})};
            for (const Feature& feature : map.all<Feature>())
                open = subtracted(open, groundOf(feature.form));
            QCOMPARE(piecesOf(offset(open, -0.2)).size(), 1U);
        }
    }

    void websHangFromTheWalls() {
        const std::vector<Symbol> webs = symbolsNamed(furnishedRoom({12, 12}, "web*8@clumps"), "web");
        QCOMPARE(webs.size(), 8U);
        for (const Symbol& web : webs)
            QVERIFY(!Box({1.2, 1.2}, {10.8, 10.8}).contains(web.at));
    }

    void theCheckSeesEachFaultOfReleaseOne() {
        for (const auto& [symbol, fault] : {std::pair(Symbol{"chest", {0.1, 2}}, "on a wall"),
                                            std::pair(Symbol{"cart", {2.5, 4}}, "in a doorway"),
                                            std::pair(Symbol{"bars", {3, 2}}, "from wall to wall"),
                                            std::pair(Symbol{"bridge", {3, 2}}, "dry floor")}) {
            Map map = blankMap("x");
            map.put(Feature{.level = topOf(map), .space = roomWithADoor(map, {6, 5}, 2), .form = symbol});
            VERIFY_CONTAINS(furnitureFault(map), fault);
        }
    }

    void nothingRolledLiesOnAWallOrInADoorwayAndSpanningThingsSpan() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(12),
                                             [](Map& map, const QString&) { return furnitureFault(map); }));
        for (const Generator* generator : underground())
            VERIFY_NO_FAULT(faultOverSeeds(seedCount(8), [&](const QString& seed) {
                Options options = fewAreas(generator->info().name);
                options.merge(startingOptions(*generator, false));
                options["look"] = seed.toInt() % 2 == 0 ? "rough" : "dressed";
                const QString fault = furnitureFault(rolled(generator->info().name, seed, options));
                return fault.isEmpty() ? fault : generator->info().name + ": " + fault;
            }));
    }

    void whatSpannedStillDoesWhenALoopOrATunnelBreaksIn() {
        Options options = fewAreas("cave");
        options.merge(startingOptions(generatorNamed("cave"), false));
        VERIFY_NO_FAULT(furnitureFault(rolled(
            "cave", "31",
            Options{
                {"max-areas", "12"}, {"min-areas", "8"}, {"dead-ends", "varied"}, {"keep-open", "exit"}})));
        for (const char* seed : {"54", "72"})
            VERIFY_NO_FAULT(furnitureFault(rolled("cave", seed, options)));
        VERIFY_NO_FAULT(furnitureFault(rolled("drop", "91")) +
                        furnitureFault(rolled("geomorph", "34", fewAreas("geomorph"))));
    }

    void furnishingAgainReplacesOnlyWhatWasRolled() {
        Map map = furnishedRoom({7, 7}, "scene:store");
        const Id room = areasOf(map).front().id;
        const Id own = addFeature(map, topOf(map), Symbol{"statue", {3.5, 3.5}});
        const Id column = map.put(Feature{
            .level = topOf(map), .space = room, .form = Symbol{"pillar", {1.5, 3.5}}, .fixture = true});
        Random random(Stream::of("again"));
        QVERIFY(furnishAs(map, room, "scene:camp", random));
        QVERIFY(map.find<Feature>(own) && map.find<Feature>(column));
        QVERIFY(symbolsNamed(map, "shelves").empty());
        QVERIFY(
            intersected(groundOf(symbolsNamed(map, "campfire").at(0)), groundOf(map.get<Feature>(own).form))
                .empty());
        VERIFY_CONTAINS(refusalOf([&] { furnishAs(map, room, "scene:disco", random); }),
                        "“scene:disco” is no scene");
    }

    void aNewShapeGetsTheSameScene() {
        Map map = furnishedRoom({8, 8}, "campfire@middle bedroll*3@ring");
        rerollShape(map, areasOf(map).front().id);
        const Symbol fire = symbolsNamed(map, "campfire").at(0);
        QCOMPARE(symbolsNamed(map, "bedroll").size(), 3U);
        for (const Symbol& bedroll : symbolsNamed(map, "bedroll"))
            QVERIFY(distance(bedroll.at, fire.at) < 2.2);
    }

    void anEntryThatDoesNotFitIsPassedOverAndStaysInItsDeck() {
        const Tables tables{{"rooms", {{"Fleet | Boats. | boat*9"}, {"Stool | A stool. | stool"}}}};
        for (const char* seed : {"a", "b", "c", "d", "e", "f"}) {
            Map map = blankMap(seed);
            Discards discards;
            Dealer dealer(tables, discards, Stream::of(seed));
            Random random(Stream::of(seed));
            QCOMPARE(furnishFromTable(map, roomWithADoor(map, {2, 2}, 0), dealer, "rooms", 2, random).front(),
                     "Stool");
            QVERIFY(symbolsNamed(map, "boat").empty());
            QCOMPARE(dealer.draw("rooms").front(), "Fleet");
        }
    }

    void aMapHasOneClimate() {
        std::set<QString> climates;
        for (int seed = 0; seed < 8; ++seed) {
            Map map = blankMap(QString::number(seed));
            const Table table{{"Ice | Cold. | if:cold ice"}, {"Lava | Hot. | if:hot lava-crack"}};
            map.setKit({.tables = {{"cave-tunnel", table}}});
            EnteredDice tunnels{2, 2, 2, 2};
            rollOn(map, {"cave"}, tunnels, 4);
            for (const Space& area : areasOf(map))
                QCOMPARE(area.key->name, areasOf(map).front().key->name);
            climates.insert(areasOf(map).front().key->name);
        }
        QCOMPARE(climates.size(), 2U);
    }

    void whatIsMarkedHiddenNeverReachesThePlayers() {
        const Map map = furnishedRoom({6, 6}, "table@middle chest!@corner tripwire covered-pit");
        Map open = map;
        open.update<Exit>(open.all<Exit>().begin()->id, [](Exit& exit) { exit.kind = ExitKind::Entrance; });
        QCOMPARE(symbolsNamed(open, "chest").size() + symbolsNamed(open, "covered-pit").size(), 2U);
        QStringList warnings;
        const Map seen = viewOf(open, View::Player, warnings);
        QCOMPARE(seen.all<Feature>().size(), 1);
        QCOMPARE(symbolsNamed(seen, "table").size(), 1U);
    }
};

[[maybe_unused]] const bool scenesTestEnrolled = enrol<ScenesTest>("scenes");

} // namespace pipdelve::test

#include "scenes_test.moc"
