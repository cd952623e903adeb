#include "core/adventure/flaws.h"
#include "core/adventure/tying.h"
#include "core/file/map_json.h"
#include "core/map/graph.h"
#include "core/map/slots.h"
#include "core/rolling/adventuring.h"
#include "tests/support/maps.h"
#include "tests/support/referee.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <atomic>

namespace pipdelve::test {
namespace {

QString flawsIn(const Map& map) {
    QStringList texts;
    for (const Problem& flaw : flawsOf(map))
        texts << flaw.text;
    return texts.join(' ');
}

std::vector<QJsonObject> areasIn(const QJsonObject& level) {
    std::vector<QJsonObject> areas;
    for (const auto& area : level["areas"].toArray())
        areas.push_back(area.toObject());
    return areas;
}

bool holds(const QJsonObject& area, const char* what) {
    return area["holds"].toArray().contains(what);
}

/// The shapes, the ways between them, and the dice.
QStringList layoutOf(const Map& map) {
    QStringList all;
    for (const Space& space : map.all<Space>()) {
        QString line = nameOf(space.look);
        for (const Ring& ring : outlineOf(space))
            for (const Point point : ring)
                line += QString(" %1,%2").arg(point.x).arg(point.y);
        all << line;
    }
    for (const Link& link : map.all<Link>())
        all << QString("%1,%2 %3")
                   .arg(link.portal.at.x)
                   .arg(link.portal.at.y)
                   .arg(link.door ? nameOf(link.door->type) : "");
    for (const Roll& roll : map.all<Roll>())
        for (const Die& die : roll.dice)
            all << QString::number(die.face);
    return all;
}

} // namespace

class AdventureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyProcedureGivesOneThatCanBeRun() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(8), [](Map& map, const QString&) {
            const int areas = map.areaCount();
            const Map before = map;
            tieUp(map, topOf(map));
            return faultsOfAdventure(infoOfLevel(map)) + flawsIn(map) + structuralFault(map) +
                   (areas < 10 || areas > 16 ? QString(" %1 areas").arg(areas) : "") +
                   (map == before
                        ? QString()
                        : " tying up again changed it: " + differenceBetween(before, map).left(300));
        }));
    }

    void anyBriefDoes() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(24), [](const QString& seed) {
            Random random(Stream::of(seed));
            Options brief;
            for (const Option& option : briefOptions())
                brief[option.name] = option.type == Option::Type::Number
                                         ? QString::number(1 + random.below(option.highest))
                                         : random.pick(option.choices).value;
            brief.erase("creatures");
            brief["site"] = brief["site"] == "none" ? "any" : brief["site"];
            const QJsonObject level =
                infoOfLevel(rolledAdventure(random.pick(underground())->info().name, seed, brief));
            const QJsonValue story = level["adventure"];
            QString fault =
                faultsOfAdventure(level, {brief["party-level"].toInt(), brief["party-size"].toInt()});
            for (const auto& [name, got] : {std::pair("site", story["site"]),
                                            {"state", story["state"]},
                                            {"residents", story["factions"][0]["kind"]},
                                            {"rivals", story["factions"][1]["kind"]}})
                if (brief[name] != "any" && brief[name] != "none" && got != brief[name])
                    fault += QString(" %1 is not as asked").arg(name);
            return fault;
        }));
    }

    void theRefereeSeesWhatIsWrong() {
        const QJsonObject sound = infoOfLevel(rolledAdventure("geomorph", "1", {{"vault", "yes"}}));
        const auto spoilt = [&](const char* list, const std::function<void(QJsonObject&)>& spoil) {
            QJsonObject level = sound;
            QJsonArray items;
            for (const auto& each : sound[list].toArray()) {
                QJsonObject item = each.toObject();
                spoil(item);
                items << item;
            }
            level[list] = items;
            return faultsOfAdventure(level);
        };
        VERIFY_NO_FAULT(faultsOfAdventure(sound));
        VERIFY_CONTAINS(spoilt("doors",
                               [&](QJsonObject& door) {
                                   door["opener"] = QJsonObject{{"area", sound["adventure"]["vault"]}};
                               }),
                        "no opener");
        VERIFY_CONTAINS(spoilt("links", [](QJsonObject& link) { link["secret"] = true; }),
                        "cannot be reached openly");
        VERIFY_CONTAINS(spoilt("areas", [](QJsonObject& area) { area["drawn"] = QJsonArray(); }),
                        "is not drawn");
        const QString wordless =
            spoilt("areas", [](QJsonObject& area) { area["note"] = "Name\nThe same as the room before."; });
        VERIFY_CONTAINS(wordless, "twice");
        VERIFY_CONTAINS(wordless, "is not named");
        VERIFY_CONTAINS(faultsOfAdventure(sound, {1, 2}), "points in");
    }

    void aSeedHasTheSameLayoutWithItAndWithout() {
        VERIFY_NO_FAULT(faultInAdventures(seedCount(5), [](Map& map, const QString& seed) {
            const QString name = map.all<Run>().begin()->generator;
            const Map plain = rolledAdventure(name, seed, {{"site", "none"}});
            const bool special = std::ranges::any_of(
                areasOf(plain), [](const Space& area) { return factsOf(area)["special"].toBool(); });
            return QString(special || layoutOf(map) == layoutOf(plain) ? "" : "another layout") +
                   (adventureOn(plain, topOf(plain)) ? "an adventure" : "");
        }));
    }

    void eachStepFillsItsAreaAtOnce() {
        for (const char* name : {"cave", "geomorph", "tunnels", "tarot"}) {
            const QJsonObject level = infoOfLevel(rolledAdventure(name, "step", {}, 4));
            QVERIFY(level["adventure"]["boss"].isNull());
            QVERIFY(areasIn(level).size() >= 3);
            for (const QJsonObject& area : areasIn(level))
                QVERIFY2(!area["readAloud"].toString().isEmpty() && !area["name"].toString().isEmpty(), name);
            VERIFY_NO_FAULT(faultsOfThePicture(level).join(' '));
        }
        const Map begun = rolledAdventure("drop", "step", {{"site", "mine"}}, 1);
        VERIFY_CONTAINS(begun.all<Roll>().last()->text, "site mine, state ");
    }

    void theCryptIsWhatWasAskedFor() {
        const Options brief{{"site", "crypt"}, {"state", "flooded"}, {"residents", "cult"}, {"vault", "yes"}};
        VERIFY_NO_FAULT(faultInAdventures(
            seedCount(3),
            [](Map& map, const QString&) {
                const QJsonObject level = infoOfLevel(map);
                const QJsonValue vault = level["adventure"]["vault"];
                QString fault = faultsOfAdventure(level) + breachIn(map);
                int ways = 0;
                for (const auto& each : level["doors"].toArray())
                    if (const QJsonObject door = each.toObject();
                        door["between"].toArray().contains(vault) && door["type"] == "locked")
                        ways += door["opener"]["area"] != vault ? 1 : 0;
                const std::vector<QJsonObject> areas = areasIn(level);
                const auto wet = std::ranges::count_if(areas, [](const QJsonObject& area) {
                    return area["drawn"].toArray().contains("water") ||
                           area["drawn"].toArray().contains("stream");
                });
                const auto own =
                    std::ranges::find(areas, vault, [](const QJsonObject& area) { return area["id"]; });
                if (own == areas.end() || ways == 0 ||
                    !(*own)["note"].toString().contains(level["adventure"]["prize"].toString()))
                    fault += " no locked vault with the prize";
                return wet * 3 < std::ssize(areas) ? fault + " too dry" : fault;
            },
            brief));
    }

    void aThirdToAHalfHasCreaturesAndThreeInFourSomethingToDo() {
        for (const char* name : {"cave", "geomorph", "tunnels"})
            VERIFY_NO_FAULT(faultOverSeeds(seedCount(6), [&](const QString& seed) {
                const std::vector<QJsonObject> areas = areasIn(infoOfLevel(rolledAdventure(name, seed)));
                const auto peopled = std::ranges::count_if(
                    areas, [](const QJsonObject& area) { return holds(area, "monster"); });
                const auto busy = std::ranges::count_if(
                    areas, [](const QJsonObject& area) { return !area["holds"].toArray().isEmpty(); });
                const auto all = std::ssize(areas);
                return peopled * 3 >= all && peopled * 2 <= all && busy * 4 >= all * 3
                           ? QString()
                           : QString("%1: of %2, %3 have creatures and %4 anything")
                                 .arg(name)
                                 .arg(all)
                                 .arg(peopled)
                                 .arg(busy);
            }));
    }

    void theTenthOfASeriesIsMostlyNew() {
        static const QRegularExpression number("\\d+");
        const int series = seedCount(10) / 10;
        if (series == 0)
            QSKIP("A series takes ten seeds.");
        for (const Generator* generator : underground()) {
            std::vector<QStringList> told(10 * static_cast<std::size_t>(series));
            faultOverSeeds(10 * series, [&](const QString& seed) {
                told[seed.toUInt()] =
                    sentencesOf(infoOfLevel(rolledAdventure(generator->info().name, "series " + seed)))
                        .replaceInStrings(number, "N");
                return QString();
            });
            // Any of the ten may have been the last.
            double seen = 0;
            for (std::size_t last = 0; last < told.size(); ++last) {
                QStringList before;
                for (std::size_t other = last / 10 * 10; other < last / 10 * 10 + 10; ++other)
                    before += other == last ? QStringList() : told[other];
                seen += static_cast<double>(std::ranges::count_if(
                            told[last], [&](const QString& each) { return before.contains(each); })) /
                        static_cast<double>(told[last].size() * told.size());
            }
            qInfo("%s: %.1f %% seen before", qPrintable(generator->info().name), seen * 100);
            QVERIFY(seen < 1.0 / 3);
        }
    }

    void theDiceOfADropSayWhatEachRoomHolds() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(6), [](const QString& seed) {
            const QJsonObject level = infoOfLevel(
                rolledAdventure("drop", seed, {{"font", seed.toInt() % 2 == 0 ? "rolled" : "random"}}));
            const QString kind = level["adventure"]["factions"][0]["kind"].toString();
            const auto isWayIn = [&](const QJsonObject& area) {
                return area["number"] == 1 && level["entrances"].toArray().contains(area["id"]);
            };
            QString fault =
                std::ranges::any_of(areasIn(level), isWayIn) ? "" : "not numbered from the way in";
            for (const QJsonObject& area : areasIn(level)) {
                const QJsonArray dice = area["facts"]["contents"].toArray();
                for (const char* what : {"monster", "trap", "treasure"})
                    fault += dice.contains(what) && !holds(area, what) ? QString(" no ") + what : "";
                fault += dice.contains("omen") && !holds(area, "clue") ? " no omen" : "";
                if (const QJsonValue fonts = area["facts"]["fonts"];
                    fonts.isArray() &&
                    !fonts.toArray().contains(kind == "beasts" || kind == "vermin" ? "animals" : kind))
                    fault += " not of the font";
            }
            return fault;
        }));
    }

    void queensAndKingsLeadAndCupsAreQuiet() {
        const QJsonObject level = infoOfLevel(rolledAdventure(
            "tarot", "cards",
            {{"columns", "7"}, {"rows", "1"}, {"start", "0,0"}, {"spread", "-,5C,9W,KS,5P,3C,QW"}}));
        std::map<QString, QJsonObject> cards;
        for (const QJsonObject& area : areasIn(level))
            cards[area["facts"]["rank"].toString() + area["facts"]["suit"].toString()] = area;
        const QJsonValue story = level["adventure"];
        QCOMPARE(story["boss"], cards["queenwands"]["id"].toInt());
        QCOMPARE(story["factions"][1]["area"], cards["kingswords"]["id"].toInt());
        QVERIFY(holds(cards["5coins"], "trap") && !holds(cards["5coins"], "monster"));
        QVERIFY(!holds(cards["5cups"], "monster") && !holds(cards["3cups"], "trap"));
        QVERIFY(story["threads"].toArray().contains(
            QJsonObject{{"kind", "clue"}, {"from", cards["9wands"]["id"].toInt()}, {"to", story["boss"]}}));

        // A Queen by the start is only glimpsed there.
        const QJsonObject near = infoOfLevel(rolledAdventure(
            "tarot", "cards",
            {{"columns", "6"}, {"rows", "1"}, {"start", "0,0"}, {"spread", "-,QW,2P,5C,5P,5W"}}));
        VERIFY_NO_FAULT(faultsOfTheWalk(near).join(' '));
        VERIFY_CONTAINS(areasIn(near).at(1)["note"].toString(), "is glimpsed here");
    }

    void theBandIsInTheLairAndTunnelsKeepTheirPurposes() {
        // A chamber may be too small for anything of its purpose.
        std::atomic<int> chambers = 0;
        std::atomic<int> astray = 0;
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(6), [&](const QString& seed) {
            QString fault;
            const QJsonObject cave = infoOfLevel(rolledAdventure("cave", seed));
            for (const QJsonObject& area : areasIn(cave))
                if (area["facts"]["lair"].toBool() &&
                    area["creatures"][0]["faction"] != cave["adventure"]["factions"][0]["name"])
                    fault += " no band in the lair";
            const Map tunnels = rolledAdventure("tunnels", seed, {{"room-exits", "3"}});
            if (std::ranges::count_if(tunnels.all<Feature>(), [](const Feature& each) {
                    return levelsDown(each) != 0 && !each.entrance;
                }) > 2)
                fault += " more than two stairs";
            for (const Space& area : areasOf(tunnels))
                if (const QString purpose = factsOf(area)["purpose"].toString();
                    !purpose.isEmpty() && plotTagIn(area.contents->tags).isEmpty()) {
                    ++chambers;
                    astray += area.contents->tags.contains(purpose) ? 0 : 1;
                }
            return fault;
        }));
        qInfo("%d of %d chambers are not for their purpose", astray.load(), chambers.load());
        QVERIFY(astray * 20 < chambers);
    }
};

[[maybe_unused]] const bool adventureTestEnrolled = enrol<AdventureTest>("adventure");

} // namespace pipdelve::test

#include "adventure_test.moc"
