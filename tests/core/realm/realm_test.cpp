#include "core/adventure/flaws.h"
#include "core/edit/keying.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/terrain.h"
#include "core/export/export.h"
#include "core/file/map_file.h"
#include "core/file/map_json.h"
#include "core/manuscript/replacing.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/places.h"
#include "core/map/slots.h"
#include "core/play/turns.h"
#include "core/realm/settling.h"
#include "core/realm/tracts.h"
#include "core/realm/upkeep.h"
#include "core/rolling/delving.h"
#include "core/rolling/exploring.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/referee.h"
#include "tests/support/suite.h"
#include "tests/support/surveyor.h"

#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

QString faultOfTheRealm(const Map& map) {
    const QJsonObject level = infoOfLevel(map);
    return faultOfTheLeads(level) + faultOfTheRegions(level) + faultOfTheRoads(level);
}

std::vector<Feature> placesOf(const Map& map, const std::function<bool(SiteKind)>& test) {
    std::vector<Feature> places;
    std::ranges::copy_if(map.all<Feature>(), std::back_inserter(places),
                         [&](const Feature& each) { return siteKindOf(each) && test(*siteKindOf(each)); });
    return places;
}

/// As the window does it.
QStringList edited(Map& map, const std::function<void(Map&)>& edit) {
    const Map before = map;
    edit(map);
    return keepRealmTrue(before, map);
}

Map paintedLand(const std::function<Terrain(Axial)>& land, int steps) {
    Map map = blankMap("painted");
    map.update<Level>(topOf(map), [](Level& level) { level.kind = Wilderness(); });
    for (const Axial at : hexesAround({}, steps))
        paintHex(map, topOf(map), at, land(at));
    return map;
}

/// Of a realm, and of a plain wilderness with many rivers.
QString faultOfSeed(const QString& seed, const QString& course) {
    const QString coast = QStringList{"any", "any", "any", "island"}[seed.toInt() % 4];
    const Map map = rolledRealm(seed, {{"course", course}, {"coast", coast}});
    const QJsonObject level = infoOfLevel(map);
    const Map plain = rolled("wilderness", seed,
                             {{"course", course},
                              {"river-table", QString::number(1 + seed.toInt() % 2)},
                              {"max-areas", "120"},
                              {"rivers", "2"},
                              {"start-hexes", "3"}});
    return faultOfTheRivers(level) + faultOfTheRivers(infoOfLevel(plain)) + faultOfTheRealm(map) +
           faultOfTheSea(level) +
           (map.areaCount() == 140 && level["promised"].toArray().isEmpty() ? "" : "not all is rolled");
}

void walk(Map& map, Axial to) {
    EnteredDice none;
    Exploring(map, {"wilderness"}, none).place({topOf(map), Id::None, HexGrid().centre(to)});
}

QString noteAt(const Map& map, Axial at) {
    return wholeNote(map, hexAt(map, topOf(map), at)->id);
}

/// A settlement may get a road, and land a name.
QString sightAt(const Map& map, Axial at) {
    const Hex& hex = *hexAt(map, topOf(map), at);
    const bool road = !placeIn(map, hex.level, at) &&
                      std::ranges::any_of(routesIn(map, hex.level, at),
                                          [](const Feature* route) { return !isRiver(*route); });
    return titleOf(hex.terrain) + (hasRiver(map, hex.level, at) ? " river" : "") + (road ? " road" : "") +
           noteAt(map, at);
}

} // namespace

class RealmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noRiverMakesARingAndEveryRumourIsTrue() {
        for (const char* course : {"edges", "centres"})
            VERIFY_NO_FAULT(faultOverSeeds(seedCount(12), {"13", "23", "36"},
                                           [&](const QString& seed) { return faultOfSeed(seed, course); }));
    }

    void theSurveyorWouldNoticeARingAndAFalseRumour() {
        Map map = rolledRealm("1");
        const HexGrid grid;
        Map ringed = map;
        addFeature(ringed, topOf(map),
                   Barrier{BarrierKind::River,
                           {grid.centre({30, 0}), grid.centre({31, 0}), grid.centre({30, 1}),
                            grid.centre({30, 0})}});
        VERIFY_CONTAINS(faultOfTheRivers(infoOfLevel(ringed)), "ring");
        // With no upkeep.
        const Id about = map.all<Landmark>().begin()->lines.back().about;
        map.update<Feature>(about, [](Feature& place) { place.name = "Elsewhere"; });
        VERIFY_CONTAINS(faultOfTheLeads(infoOfLevel(map)), "untrue");
    }

    void aBranchThatWouldMeetItsOwnRiverEndsShortAndTheLogSaysSo() {
        // From home, it bends right by two at every roll.
        EnteredDice dice{6};
        for (int hex = 0; hex < 40; ++hex)
            dice.push_back(4);
        const Map map = rolled(
            "wilderness", "x",
            {{"home-elevation", "hilly"}, {"home-vegetation", "open"}, {"course", "centres"}}, dice, 7);
        QVERIFY(std::ranges::any_of(map.all<Roll>(), [](const Roll& roll) {
            return roll.text.contains("would meet its own river again");
        }));
        VERIFY_NO_FAULT(faultOfTheRivers(infoOfLevel(map)));
    }

    void theSeaLiesWhereItIsAskedForReadsNoDiceAndGoesOn() {
        for (const auto& [coast, way] :
             {std::pair("north", Point{0, -1}), {"east", {1, 0}}, {"south", {0, 1}}, {"west", {-1, 0}}}) {
            Map map = rolledRealm("2", {{"coast", coast}, {"sites", "no"}});
            int sea = 0;
            for (const Hex& hex : map.all<Hex>())
                if (hex.terrain.water == Water::Sea) {
                    ++sea;
                    QVERIFY(dot(HexGrid().centre(hex.at), way) > 0 &&
                            map.get<Roll>(hex.origin.roll).dice.empty());
                }
            QVERIFY2(sea >= 10 && sea <= 56, coast);
            const Axial far = HexGrid().at(way * 200);
            walk(map, far);
            QVERIFY(hexAt(map, topOf(map), far)->terrain.water == Water::Sea);
        }
    }

    void aboutOneLandHexInFourHasASiteSettlementsHaveWaterAndDangerRises() {
        double land = 0;
        double sites = 0;
        for (const char* seed : {"1", "2", "3", "4"}) {
            const Map map = rolledRealm(seed, {{"party-level", "2"}});
            const QJsonObject level = infoOfLevel(map);
            land += static_cast<double>(std::ranges::count_if(
                map.all<Hex>(), [](const Hex& hex) { return hex.terrain.water != Water::Sea; }));
            sites += static_cast<double>(hexesWithSites(level).size());
            for (const Feature& place : placesOf(map, isSettlement))
                QVERIFY(hasRiver(map, place.level, hexOf(map, place)) ||
                        std::ranges::any_of(ringAround(hexOf(map, place), 1), [&](Axial at) {
                            return hexAt(map, place.level, at) &&
                                   hexAt(map, place.level, at)->terrain.water == Water::Sea;
                        }));
            for (const QJsonObject& hex : hexesWithSites(level, {"ruin", "lair"}))
                QCOMPARE(hex["site"]["brief"]["partyLevel"].toInt(),
                         2 + Axial(hex["q"].toInt(), hex["r"].toInt()).stepsTo({}) / 3);
        }
        QVERIFY2(sites / land > 0.2 && sites / land < 0.3, qPrintable(QString::number(sites / land)));
    }

    void threeHundredHexesRepeatNoSite() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(4), [](const QString& seed) {
            const QJsonObject level =
                infoOfLevel(rolledRealm(seed, {{"within", "20x15"},

                                               {"coast", seed.toInt() % 2 == 0 ? "any" : "none"}}));
            std::set<QString> lines;
            for (const QJsonObject& hex : hexesWithSites(level))
                for (const QString& line : hex["note"].toString().split('\n'))
                    if (line != "Rumours" && !line.startsWith("An adventure for") &&
                        !lines.insert(line).second)
                        return "twice: " + line;
            return lines.size() > 200 ? QString() : "too few sites";
        }));
    }

    void nothingWrittenChangesAsItGrows() {
        Map map = rolledRealm("5", {}, 1);
        EnteredDice none;
        for (int step = 1; step <= 140; ++step) {
            const Map before = map;
            rollStep(map, {"wilderness"}, none);
            for (const Hex& was : before.all<Hex>()) {
                const Hex& is = map.get<Hex>(was.id);
                QVERIFY(is.terrain == was.terrain && is.key == was.key &&
                        (was.tract == Id::None || is.tract == was.tract));
                QCOMPARE(nameOf(map, is), nameOf(before, was));
            }
            for (const Tract& was : before.all<Tract>())
                QVERIFY(map.get<Tract>(was.id).name == was.name &&
                        map.get<Tract>(was.id).lines.first(was.lines.size()) == was.lines);
            if (step % 35 == 0)
                map = mapFromBytes(mapAsBytes(map));
        }
        QVERIFY(map == rolledRealm("5"));
    }

    void whatThePartyHasSeenGetsNoNewRiverRoadOrPlaceAndRumoursLeadItOn() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(6), {"43"}, [](const QString& seed) -> QString {
            Map map = rolledRealm(seed, {}, 1);
            const QJsonValue home = infoOfLevel(map)["hexes"][0]["site"];
            std::map<Axial, QString> seen;
            Random random(Stream::of(seed));
            for (Axial at; seen.size() < 45; at = at.beyond(random.below(6))) {
                walk(map, at);
                seen.try_emplace(at, sightAt(map, at));
                for (const auto& [each, was] : seen)
                    if (sightAt(map, each) != was)
                        return was + " has become " + sightAt(map, each);
            }
            for (const QJsonValue rumour : home["rumours"].toArray()) {
                const QStringList number = rumour["hex"].toString().split('.');
                const int q = number[0].toInt() - 500;
                const Axial there{q, number[1].toInt() - 500 - (q - (q & 1)) / 2};
                walk(map, there);
                if (!noteAt(map, there).startsWith(rumour["name"].toString(), Qt::CaseInsensitive) ||
                    !noteAt(map, there).contains('\n'))
                    return "nothing is at " + rumour["hex"].toString();
            }
            return home["rumours"].toArray().size() == 3 ? QString() : "home lacks rumours";
        }));
    }

    void aRuinOrLairOpensIntoTheAdventureThatWasPromised() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(6), [](const QString& seed) -> QString {
            Map map = rolledRealm(seed);
            const QString title = map.settings().title;
            for (const SiteKind kind : {SiteKind::Ruin, SiteKind::Lair}) {
                const std::vector<Feature> places =
                    placesOf(map, [&](SiteKind each) { return each == kind; });
                const Feature place = std::ranges::max(places, {}, [&](const Feature& each) {
                    return map.get<Landmark>(each.id).wanted.size();
                });
                const Landmark site = map.get<Landmark>(place.id);
                const Id level = map.get<Feature>(goThroughTo(map, place.id)).level;
                const QJsonObject inside = infoOfLevel(map, map.all<Level>().size() - 1);
                const QString text = layOut(map, {.format = "md", .levels = {level}}).text.remove('\\');
                const QString entry = noteAt(map, hexOf(map, place));
                for (const QString& promised : {inside["adventure"]["prize"].toString(),
                                                inside["adventure"]["factions"][0]["leader"].toString()})
                    if (!entry.contains(promised, Qt::CaseInsensitive))
                        return promised + " is not what was promised";
                for (const QString& wanted : site.wanted)
                    if (!text.contains(wanted))
                        return "not inside: " + wanted;
                if (QString fault = faultsOfTheWalk(inside).join(' ') +
                                    faultsOfTheBudget(inside, {site.premise->brief.partyLevel}).join(' ');
                    !fault.isEmpty())
                    return fault;
                if (kind == SiteKind::Lair && map.mouthsOn(level).empty())
                    return "a cave has no mouth";
            }
            const std::vector<Problem> problems = everyProblemOf(map);
            const auto grave = std::ranges::find_if(
                problems, [](const Problem& each) { return each.kind != Problem::Kind::StairsToNowhere; });
            if (grave != problems.end())
                return grave->text;
            return map.settings().title == title && mapFromBytes(mapAsBytes(map)) == map
                       ? QString()
                       : "the map is harmed";
        }));
    }

    void rumoursFollowAPlaceThatIsRenamedMovedOrDeleted() {
        Map map = rolledRealm("6");
        const Id place = map.all<Landmark>().begin()->lines.back().about;
        const Axial old = hexOf(map, map.get<Feature>(place));
        writeKey(map, hexAt(map, topOf(map), {})->id, [](Key& key) { key.notes += "\nMy own line."; });
        for (const char* name : {"", "A", "Aldgate"})
            edited(map, [&](Map& draft) {
                draft.update<Feature>(place, [&](Feature& each) { each.name = name; });
            });
        VERIFY_CONTAINS(noteAt(map, {}), "Aldgate (" + numberOf(old));
        const QString entry = noteAt(map, old);
        const Axial empty = std::ranges::find_if(map.all<Hex>(), [&](const Hex& hex) {
                                return !hex.terrain.isWater() && !holdsSomething(map, hex);
                            })->at;
        edited(map, [&](Map& draft) {
            transformThings(
                draft, {place},
                Transform::moving(HexGrid().centre(empty) - centreOf(draft.get<Feature>(place).form)));
        });
        VERIFY_CONTAINS(noteAt(map, {}), "Aldgate (" + numberOf(empty));
        QCOMPARE(noteAt(map, empty).section('\n', 0, 1), entry.section('\n', 0, 1));
        QCOMPARE(noteAt(map, old), QString());
        VERIFY_NO_FAULT(faultOfTheLeads(infoOfLevel(map)));
        edited(map, [](Map& draft) { QVERIFY(replaceEverywhere(draft, {"Aldgate"}, "Newgate") > 1); });
        VERIFY_NO_FAULT(faultOfTheLeads(infoOfLevel(map)));
        VERIFY_CONTAINS(edited(map, [&](Map& draft) { deleteThings(draft, {place}); }).join(' '), "gone too");
        QVERIFY(!noteAt(map, {}).contains("Newgate") && noteAt(map, {}).contains("My own line.") &&
                noteAt(map, empty).isEmpty());
    }

    void aPaintedOrOldMapIsStockedAndTheGmsWordsStay() {
        Map painted = paintedLand(
            [](Axial at) {
                return landPaints()
                    .at(at.q < -2 ? 8 : (at.q > 2 ? 9 + (at.r + 9) / 3 % 3 : (at.r > 0 ? 0 : 3)))
                    .terrain;
            },
            6);
        const Id own = hexAt(painted, topOf(painted), {1, 1})->id;
        writeKey(painted, own, [](Key& key) { key.notes = "Mine."; });
        nameTract(painted, own, "Mirkholt");
        const Id town = addFeature(painted, topOf(painted), Symbol{"town", HexGrid().centre({-2, 0})});
        painted.update<Feature>(town, [](Feature& each) { each.name = "Homeport"; });
        Map old = loadMap(sourcePath("tests/files/format-1/everything.pipdelve"));
        for (Map* map : {&painted, &old}) {
            const Id level = map->all<Hex>().begin()->level;
            const Map before = *map;
            QVERIFY(stockRealm(*map, level, {}) > 0);
            for (const Hex& hex : before.all<Hex>())
                QVERIFY(map->get<Hex>(hex.id).terrain == hex.terrain &&
                        wholeNote(*map, hex.id).startsWith(wholeNote(before, hex.id)));
            const Map once = *map;
            QCOMPARE(stockRealm(*map, level, {}), 0);
            QVERIFY(*map == once && mapFromBytes(mapAsBytes(*map)) == *map);
        }
        VERIFY_NO_FAULT(faultOfTheRealm(painted));
        QCOMPARE(wholeNote(painted, own), "Mine.");
        QVERIFY(noteAt(painted, {-2, 0}).startsWith("Homeport\n") &&
                noteAt(painted, {-2, 0}).contains("Ruler."));
        const Tract& wood = painted.get<Tract>(painted.get<Hex>(own).tract);
        QVERIFY(wood.name == "Mirkholt" && wood.lines.size() == 15);
    }

    void randomEditsKeepRegionsWholeAndAreRecovered() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(4), [](const QString& seed) -> QString {
            Map map = rolledRealm(seed, {{"max-areas", "56"}});
            Map recovered = map;
            Random random(Stream::of(seed));
            for (int edit = 0; edit < 30; ++edit) {
                const Map before = map;
                const Hex hex = *random.pick(map.on<Hex>(topOf(map)));
                const Feature feature = *random.pick(map.on<Feature>(topOf(map)));
                const std::vector<std::function<void(Map&)>> edits{
                    [&](Map& draft) {
                        paintHex(draft, hex.level, hex.at.beyond(edit), random.pick(landPaints()).terrain);
                    },
                    [&](Map& draft) { deleteThings(draft, {hex.id}); },
                    [&](Map& draft) { deleteThings(draft, {feature.id}); },
                    [&](Map& draft) { transformThings(draft, {feature.id}, Transform::moving({4.5, 2.6})); },
                    [&](Map& draft) { nameTract(draft, hex.id, "Renamed"); },
                    [&](Map& draft) { setPointed(draft, hex.level, edit % 2 == 0); },
                    [&](Map& draft) { stockRealm(draft, hex.level, {}); },
                    [&](Map& draft) {
                        changeAsides(draft, hex.level,
                                     [](std::vector<Aside>& asides) { asides.resize(asides.size() / 2); });
                    }};
                edited(map, random.pick(edits));
                applyDifference(recovered, differenceBetween(before, map));
                for (const Tract& tract : map.all<Tract>())
                    if (const Hex* heart = hexAt(map, tract.level, tract.heart);
                        !heart || heart->tract != tract.id || kindOf(heart->terrain) != tract.kind)
                        return "a region has lost its heart";
            }
            layOut(map, {.layout = Layout::Booklet});
            return recovered == map && mapFromBytes(mapAsBytes(map)) == map ? QString() : "not recovered";
        }));
    }

    void travelTakesDaysAndSuppliesByTheLandAndTheRoad() {
        Map map = paintedLand(
            [](Axial at) { return Terrain{at.q == 2 ? Elevation::Mountainous : Elevation::Flat}; }, 3);
        addFeature(map, topOf(map),
                   Barrier{BarrierKind::Road, {HexGrid().centre({0, 0}), HexGrid().centre({0, 2})}});
        map.updateGame([](Game& game) { game.rules.supplies = true; });
        QList<int> hours;
        // Hexes of 30 miles: two by road at 30 a day, one of open land at 20, and one of mountains at 7.5.
        for (const Axial at : {Axial{0, 0}, {0, 1}, {0, 2}, {1, 1}, {2, 0}}) {
            walk(map, at);
            hours << map.game().turn / 6;
        }
        QCOMPARE(hours, (QList{0, 24, 48, 84, 180}));
        QCOMPARE(map.game().food, 0);
        QCOMPARE(clockText(map), "Day 8 (12 h)");
    }

    void encountersAreTheRegionsOwnAndNeverADungeons() {
        Map map = rolledRealm("7");
        const Tract tract = *std::ranges::find_if(
            map.all<Tract>(), [](const Tract& each) { return each.kind < LandKind::Lake; });
        walk(map, tract.heart);
        const QString table = shownText(map, tract.lines.join('\n')).section("Finds (d6)", 0, 0);
        std::set<QString> met;
        for (int draw = 0; draw < 6; ++draw) {
            drawEncounter(map);
            met.insert(map.game().journal.last().section("Encounter: ", 1));
        }
        QCOMPARE(met.size(), 6U);
        QVERIFY(std::ranges::all_of(met, [&](const QString& line) { return table.contains(". " + line); }));
        Map bare = paintedLand([](Axial) { return Terrain{Elevation::Mountainous}; }, 0);
        drawEncounter(bare);
        const QString start = bare.game().journal.last().section("Encounter: ", 1).left(12);
        QVERIFY(std::ranges::any_of(builtInTables().at("realm-mountains-encounters"),
                                    [&](const Entry& entry) { return entry.text.startsWith(start); }));
    }

    void theCommandLineRollsStocksAndOpens() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("realm.pipdelve");
        QCOMPARE(runCli({"roll", "wilderness", "--preset", "campaign", "--seed", "8", "--set", "max-areas=91",
                         "-o", path})
                     .status,
                 0);
        QCOMPARE(runCli({"stock", path, "--set", "party-level=1", "-o", path}).status, 0);
        const QJsonObject land = runCli({"info", path, "--json"}).json()["levels"].toArray()[0].toObject();
        VERIFY_NO_FAULT(faultOfTheLeads(land) + faultOfTheRegions(land));
        const QJsonObject hex = hexesWithSites(land, {"ruin", "lair"}).at(0);
        QCOMPARE(runCli({"open", path, "--hex", hex["number"].toString(), "-o", path}).status, 0);
        const QJsonValue inside = runCli({"info", path, "--json"}).json().value("levels")[1];
        QCOMPARE(inside["adventure"]["site"], hex["site"]["brief"]["site"]);
        const Outcome again = runCli({"open", path, "--hex", hex["number"].toString(), "-o", path});
        QCOMPARE(again.status, 2);
        VERIFY_CONTAINS(again.err, "no ruin or lair");
    }
};

[[maybe_unused]] const bool realmTestEnrolled = enrol<RealmTest>("realm");

} // namespace pipdelve::test

#include "realm_test.moc"
