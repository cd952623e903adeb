#include "core/adventure/creatures.h"
#include "core/base/files.h"
#include "core/edit/copying.h"
#include "core/edit/rooms.h"
#include "core/export/export.h"
#include "core/export/info.h"
#include "core/file/map_file.h"
#include "core/tables/bestiary_file.h"
#include "core/tables/grids.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

ReadBestiary bestiaryIn(const QByteArray& bytes) {
    const Grid grid = gridsIn(bytes).all.front();
    return readBestiary(grid, proposeForBestiary(grid));
}

Creature wight() {
    return {"Bog wight",
            "undead",
            "1d4",
            1100,
            "Drags the *last* in line under.",
            {{"CR", "4"}, {"Attack", "Claw 1d6, drain"}}};
}

} // namespace

class BestiaryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCreatureKeepsItsNumbersUnderTheirHeadings() {
        const ReadBestiary read =
            bestiaryIn(readFile(sourcePath("tests/files/tables/monsters.csv"), 1 << 20));
        QCOMPARE(read.creatures.size(), 4U);
        QVERIFY(read.warnings.isEmpty() && read.creatures[1].appearing == "2d4" &&
                read.creatures[3].appearing == "6");
        QCOMPARE(
            read.creatures[2].name + ": " + statsText(read.creatures[2]),
            "Höhlenbär: HD 7; AC 15; HP 32; Attack 2 claws 1d8, bite 2d6; Morale 9; Notes: Sleeping 3-in-6");
    }

    void anyFormAndOrderOfColumnsReadsAlike() {
        const Sheet sheet{{"My monsters"},
                          {"#", "CR", "TYPE", "Monster", "No. appearing", "Attack", "Tactics"},
                          {"", "4", "undead", "Bog wight", "1d4", "Claw 1d6, drain", wight().tactics}};
        for (const QByteArray& bytes :
             {asCsv(sheet, ','), asCsv(sheet, ';'), asCsv(sheet, '\t'), asXlsx({sheet}), asOds({sheet})})
            QVERIFY(bestiaryIn(bytes).creatures == Bestiary{wight()});
    }

    void theThreatIsItsPointsOrElseItsChallenge() {
        const ReadBestiary read =
            bestiaryIn("Name;CR;XP\na;1/8;\nb;½;\nc;0,25;\nd;13;\ne;2;1.800\nf;02. Jan;\nf;;1");
        std::vector<int> points;
        for (const Creature& creature : read.creatures)
            points.push_back(creature.xp.value_or(-1));
        QVERIFY(points == (std::vector{25, 100, 50, 10'000, 1'800, -1, 1}));
        VERIFY_CONTAINS(read.warnings.join('\n'),
                        "Row 7: “02. Jan” under “CR” looks as if a spreadsheet made it a date.");
        QCOMPARE(read.creatures.back().name, "f (2)");
    }

    void theNumberAppearingIsRolled() {
        Random random(Stream::of("x"));
        for (const auto& [number, low, high] :
             {std::tuple("2d4", 2, 8), {"3-5", 3, 5}, {"1d2 (4d10)", 1, 2}, {"6", 6, 6}, {"many", 1, 1}}) {
            std::set<int> counts;
            for (int i = 0; i < 300; ++i)
                counts.insert(rollAppearing({.appearing = number}, random));
            QVERIFY2(*counts.begin() == low && *counts.rbegin() == high &&
                         std::ssize(counts) == high - low + 1,
                     number);
        }
    }

    void theRealListOfMonstersIsReadWhole() {
        const QString path = qEnvironmentVariable("PIPDELVE_SAMPLES", sourcePath("../shared")) +
                             "/samples/bestiary/5e-SRD-Monsters.json";
        if (!QFile::exists(path))
            QSKIP("There are no real files to read.");
        const QJsonArray monsters = QJsonDocument::fromJson(readFile(path, 1 << 24)).array();
        const Bestiary read = bestiaryIn(readFile(path, 1 << 24)).creatures;
        QCOMPARE(read.size(), 334U);
        for (int i = 0; i < monsters.size(); ++i) {
            QVERIFY(read[i].name == monsters[i]["name"].toString() &&
                    read[i].xp == monsters[i]["xp"].toInt());
            VERIFY_CONTAINS(statsText(read[i]), QString("HP %1;").arg(monsters[i]["hit_points"].toInt()));
            for (const QJsonValue action : monsters[i]["actions"].toArray())
                VERIFY_CONTAINS(statsText(read[i]), action["desc"].toString().trimmed());
        }
    }

    void anAreaCarriesItsCreaturesEverywhereButToThePlayers() {
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {6, 6}});
        const Id cell = addBox(map, {{5, 0}, {9, 4}});

        addCreatures(map, cell, {wight(), 2});
        addCreatures(map, cell, {wight(), 1});
        mergeSpaces(map, {hall, cell});
        Map other = blankMap("y");
        paste(other, topOf(other), copyOf(mapFromBytes(mapAsBytes(map)), {hall}), {});
        QVERIFY(areasOf(other).at(0).key->creatures == (std::vector{Presence{wight(), 3}}));
        QCOMPARE(infoOf(map).value("levels")[0]["areas"][0]["creatures"][0]["xp"].toInt(), 1100);

        const QTemporaryDir folder;
        for (const char* format : {"pdf", "md", "svg"})
            for (const View view : {View::Gm, View::Player, View::Tabletop}) {
                const QString path = folder.filePath(QString("out.") + format);
                writePublication(
                    layOut(map, {.format = format,
                                 .view = view,
                                 .layout = QString(format) == "pdf" ? Layout::Booklet : Layout::Fit}),
                    path);
                const QString text =
                    QString(format) == "pdf" ? textOfPdf(path) : QString(readFile(path, 1 << 24));
                QCOMPARE(text.contains("3 × Bog wight (undead)") &&
                             text.contains("CR 4; Attack: Claw 1d6, drain; 1,100 XP"),
                         view == View::Gm && QString(format) != "svg");
                QVERIFY(view == View::Gm || !text.contains("wight"));
                QVERIFY(QString(format) != "md" || !text.contains("*last*"));
            }
    }

    void aPackCarriesABestiary() {
        const QTemporaryDir folder;
        savePack({.creatures = {wight()}}, folder.filePath("a.pipdelvepack"));
        QVERIFY(loadPack(folder.filePath("a.pipdelvepack")).creatures == Bestiary{wight()});
    }
};

[[maybe_unused]] const bool bestiaryTestEnrolled = enrol<BestiaryTest>("bestiary");

} // namespace pipdelve::test

#include "bestiary_test.moc"
