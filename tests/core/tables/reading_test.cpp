#include "core/base/archive.h"
#include "core/base/files.h"
#include "core/import/import.h"
#include "core/rolling/shelves.h"
#include "core/tables/proposal.h"
#include "core/tables/table_file.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>

namespace pipdelve::test {
namespace {

/// "3 Rats; 1 Bats / 2 Owls", with a slash between tables.
QString shortly(const QByteArray& bytes) {
    QStringList tables;
    for (const Grid& grid : tablesIn(bytes).all) {
        QStringList entries;
        for (const Entry& entry : readBy(grid, propose(grid)).table)
            entries << QString::number(entry.weight) + ' ' + entry.text;
        tables << entries.join("; ");
    }
    return tables.join(" / ");
}

QString warningsOn(const QByteArray& bytes) {
    const Grids grids = tablesIn(bytes);
    return (grids.warnings + readBy(grids.all.front(), propose(grids.all.front())).warnings).join('\n');
}

QByteArray sample(const QString& start) {
    const QDir folder(sourcePath("tests/files/tables"));
    return readFile(folder.filePath(folder.entryList({start + "*"}).value(0)), 1 << 20);
}

/// A table with its rolls, whose odds are counted by throwing every way that the dice can fall.
struct Rolled {
    QString dice;
    QStringList rolls;
    Table table;
};

Rolled randomTable(Random& random) {
    const int count = 1 + random.below(3);
    const int sides =
        random.pick(count == 1 ? std::vector{4, 6, 8, 10, 12, 20, 100} : std::vector{4, 6, 8, 10});
    std::map<int, int> ways;
    for (int thrown = 0; thrown < std::pow(sides, count); ++thrown) {
        int total = 0;
        for (int die = 0, rest = thrown; die < count; ++die, rest /= sides)
            total += rest % sides + 1;
        ++ways[total];
    }
    const QStringList starts{"Rats",  "A door",    "Höhlenbär", "洞窟", "Treasure chests",
                             "“Boo”", "Old Tom's", "Salt & tar"};
    const QStringList ends{
        "", ", asleep", "; or worse", " (2d6)", " and \"friends\"", ": 3 of them", " at 10 ft.", " < 5"};
    Rolled rolled{QString("%1d%2").arg(count).arg(sides)};
    for (int low = count; low <= count * sides;) {
        const int high = std::min(count * sides, low + random.below(1 + (count * sides - count) / 3));
        Entry entry{random.pick(starts), 0};
        entry.text += random.pick(ends);
        rolled.rolls << (low == high ? QString::number(low) : QString("%1-%2").arg(low).arg(high));
        for (; low <= high; ++low)
            entry.weight += ways[low];
        rolled.table.push_back(entry);
    }
    return rolled;
}

std::map<QString, QByteArray> everyFormOf(const Rolled& rolled) {
    std::map<QString, QByteArray> forms;
    Sheet rolls{{rolled.dice, "Result"}};
    Sheet weights{{"Text", "Weight"}};
    QJsonArray results;
    for (qsizetype i = 0; i < rolled.rolls.size(); ++i) {
        rolls.push_back({rolled.rolls[i], rolled.table[i].text});
        weights.push_back({rolled.table[i].text, QString::number(rolled.table[i].weight)});
        results << QJsonObject{{"text", rolled.table[i].text},
                               {"range", QJsonArray{rolled.rolls[i].section('-', 0, 0).toInt(),
                                                    rolled.rolls[i].section('-', -1).toInt()}}};
    }
    forms["Foundry"] = QJsonDocument(QJsonObject{{"formula", rolled.dice}, {"results", results}}).toJson();
    for (const auto& [kind, sheet] : {std::pair("rolls in ", rolls), std::pair("weights in ", weights)}) {
        for (const char separator : {',', ';', '\t'})
            forms[kind + QString(separator)] = asCsv(sheet, separator);
        forms[kind + QString("xlsx")] = asXlsx({sheet});
        forms[kind + QString("ods")] = asOds({sheet});
        QStringList lines;
        for (const QStringList& row : sheet)
            lines << "| " + row.join(" | ") + " |";
        lines.insert(1, "|:--|---|");
        forms[kind + QString("Markdown")] =
            ("# Notes\n\nSome prose, first.\n\n" + lines.join('\n') + "\n^id\n").toUtf8();
    }
    for (const char* mark : {" ", ". ", ": ", ") ", " - ", " – "}) {
        QStringList lines;
        for (const QStringList& row : rolls)
            lines << row.join(lines.isEmpty() ? " " : mark);
        forms[QString("a list with '%1'").arg(mark)] = lines.join("\r\n").toUtf8();
    }
    return forms;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSampleReadsAsItIsMeant_data() {
        QTest::addColumn<QString>("right");
        const auto row = [](const char* start, const QString& right) { QTest::newRow(start) << right; };
        row("01", "1 A marsh drake; 9 Eel fishers; 16 Biting flies; 9 A lost mule; 1 The bog king");
        row("02",
            "1 Wyvern; 2 Ogre; 3 Boar; 4 Pedlar; 5 Crows; 6 Rain; 5 Sheep; 4 Reeve; 3 Wolves; 2 Witch; 1 Giant");
        row("03", "1 Hail; 34 Drizzle; 1 Thunder");
        row("04", "1 Rat swarm | CR: 1; 1 Ogre | CR: 2; 1 Elder wyrm | CR: 20");
        row("05", "3 Cold air; 2 Wet chalk; 1 Far-off bells");
        row("06", "3 Moths; 2 Beetles; 1 A centipede");
        row("07", "1 Ruin; 30 Setback; 19 No change; 30 Gain; 1 Windfall");
        row("08", "4 Grouse; 2 A black dog / 5 Leeches; 1 A hag");
        row("09", "3 Vinegar; 1 Smoke");
        row("10", "1 Charcoal burners | Forest; 1 Eel catcher | Marsh");
        row("11",
            "1 Bat roost | The floor is soft | Loot: A garnet ring; 1 Dry sump | A cracked basin | Loot: Nine silver bits");
        row("12", "70 Goats; 20 Harpy; 10 Crabs / 10 Goats; 30 Harpy; 60 Crabs");
        row("13", "3 Loose scree; 2 A rope bridge; 1 An eagle");
        row("14", "3 A red moon; 1 Two-headed calf");
        row("17", "3 Clay pipe; 1 Seal ring");
        row("18", "50 You hum; 40 You count doors; 10 You fall asleep");
        row("19", "1 A {local beast} bursts in; 1 The torches turn green");
        row("21", "1 A purse that holds 30 silver coins.; 1 A cracked lens; 1 A wet map");
    }
    void eachSampleReadsAsItIsMeant() {
        QFETCH(QString, right);
        QCOMPARE(shortly(sample(QTest::currentDataTag())), right);
    }

    void othersOfTheSameKindsDoToo_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("right");
        const auto row = [](const char* name, const QByteArray& file, const QString& right) {
            QTest::newRow(name) << file << right;
        };
        row("folded", "d4,Name,d4,Name\n1,a,3,c\n2,b,4,d", "1 a; 1 b; 1 c; 1 d");
        row("side by side", "d4,Sign,,d6,Smell\n1-3,a,,1,c\n4,b,,2-6,d", "3 a; 1 b / 1 c; 5 d");
        row("stacked", "Moor,\nd4,Result\n1-3,a\n4,b\n,\nFen,\n2d4,Result\n2-7,c\n8,d",
            "3 a; 1 b / 15 c; 1 d");
        row("stacked weights", "Moor\nWeight,Text\n3,a\n1,b\nFen\nWeight,Text\n2,c\n5,d",
            "3 a; 1 b / 2 c; 5 d");
        row("a heading on each page", "d4,Result\n1,a\n2,b\nd4,Result\n3-4,c", "1 a; 1 b; 2 c");
        row("open ends", "2d6,Reaction\n2 or less,a\n3-11,b\n12+,c", "1 a; 34 b; 1 c");
        row("two kinds of dice", "d4+d6,Text\n2,a\n3-9,b\n10,c", "1 a; 22 b; 1 c");
        row("the better of two", "2d4kh,Text\n1,a\n2-3,b\n4,c", "1 a; 8 b; 7 c");
        row("odd and even", "d6;Text\n1, 3, 5;a\n2, 4;b\n6;c", "3 a; 2 b; 1 c");
        row("fractions", "Chance;Text\n12,5 %;a\n87,5 %;b", "125 a; 875 b");
        row("a count beside the roll", "d4,Monster,Count\n1-3,Rats,12\n4,Ogre,1",
            "3 Rats | Count: 12; 1 Ogre | Count: 1");
        row("a number after a dash", "1 - 2 goblins\n2 - 6 rats\n3 - An ogre",
            "1 2 goblins; 1 6 rats; 1 An ogre");
        row("Markdown's own count", "1. **a**\n1. [b](c)\n1. d", "1 a; 1 b; 1 d");
        row("lists of bullets", "Moor:\n- a:\n\t- x\n\t- y\n- b\n\nFen:\n- c\n- d",
            "1 a: x; y; 1 b / 1 c; 1 d");
        row("in a fence", "```json\n[\"a\", \"b\"]\n```\n", "1 a; 1 b");
        row("exponents", "Name,Weight\na,3E+00\nb,1.2E+01", "3 a; 12 b");
        row("the description last", "Name,Loot,Description\na,b,c\nd,e,f",
            "1 a | c | Loot: b; 1 d | f | Loot: e");
        row("a list in JSON", "[\"a\", \"b\"]", "1 a; 1 b");
        row("a brace first", "{treasure} in a sack\nNothing", "1 {treasure} in a sack; 1 Nothing");
        row("Foundry 13",
            "{\"formula\":\"1d2\",\"results\":[{\"name\":\"a\",\"description\":\"<p>x &amp; [[/r 1d4]]</p>\",\"range\":[1,2]}]}",
            "2 a | x & 1d4");
        row("damage", "Monster,Number,Attack\nRats,2d6,Bite 1d3\nOgre,1,Club 1d10 + 2",
            "1 Rats | Number: 2d6; Attack: Bite `1d3`; 1 Ogre | Number: 1; Attack: Club `1d10 + 2`");
        row("two sheets", asOds({{{"Name"}, {"a"}}, {{"2", "b"}, {"5", "c"}}}), "1 a / 2 b; 5 c");
    }
    void othersOfTheSameKindsDoToo() {
        QFETCH(QByteArray, file);
        QFETCH(QString, right);
        QCOMPARE(shortly(file), right);
    }

    void randomTablesComeBackFromEveryForm() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(150), [](const QString& seed) {
            Random random(Stream::of(seed));
            const Rolled rolled = randomTable(random);
            for (const auto& [form, bytes] : everyFormOf(rolled)) {
                Table table;
                const QString refusal = refusalOf([&] { table = parseTable(bytes); });
                if (table != rolled.table)
                    return QString("%1, %2: %3").arg(form, refusal, QString::fromUtf8(bytes.left(200)));
            }
            return QString();
        }));
    }

    void whatIsGuessedOrPassedOverIsSaid() {
        QCOMPARE(warningsOn(sample("03")), QString());
        VERIFY_CONTAINS(warningsOn(sample("02")), "rolls from 2 to 12 are read as 2d6");
        VERIFY_CONTAINS(warningsOn(sample("14")), "Row 6 is passed over: “Roll again at dusk.”");
        VERIFY_CONTAINS(warningsOn(sample("17")), "Row 4 is passed over");
        VERIFY_CONTAINS(warningsOn("Beast,Ferocity\nRat,1\nOgre,7"), "“Ferocity” are read as weights");
        VERIFY_CONTAINS(warningsOn("5-6 a\n7-9 b"), "from 5 to 9 is read as equally likely");
        VERIFY_CONTAINS(warningsOn("10d6,Text\n10,a\n11-60,b"), "rounded");
        VERIFY_CONTAINS(warningsOn("Höhle\nB\xE4r"), "Line 2 is not UTF-8");
    }

    void whatIsNoTableIsNamed() {
        const auto refusal = [](const QByteArray& bytes) { return refusalOf([&] { parseTable(bytes); }); };
        VERIFY_CONTAINS(refusal("{\"rects\": [{\"x\": 1}]}"), "This is JSON, but neither");
        VERIFY_CONTAINS(refusal("{\"name\":\n\"a\", "), "damaged in line 2");
        VERIFY_CONTAINS(refusal("// exported\n{\"name\": 1}"), "This is JSON");
        VERIFY_CONTAINS(refusal("%PDF-1.4"), "a PDF");
        VERIFY_CONTAINS(refusal(QStringEncoder(QStringEncoder::Utf16LE)(QString("a\nb"))),
                        "UTF-16 with no mark");
        VERIFY_CONTAINS(refusal(zipped({{"a", "b"}})), "no xlsx or ods");
        VERIFY_CONTAINS(refusal(asXlsx({{{"d6", "Text"}, {"2024-01-03", "a"}, {"4-6", "b"}}})),
                        "made it a date");
        const QByteArray endless =
            "<d><table><table-row number-rows-repeated='999999999'><table-cell number-columns-repeated='400'><p>a</p></table-cell></table-row></table></d>";
        VERIFY_CONTAINS(refusal(zipped({{"content.xml", endless}})), "limit");
    }

    void whatIsNoDungeonIsNamed() {
        const auto refusal = [](const QByteArray& bytes) {
            Map map = blankMap("x");
            return refusalOf([&] { importBytes(map, bytes, "x"); });
        };
        VERIFY_CONTAINS(refusal(zipped({{"map", "{}"}})), "Dungeon Scrawl");
        VERIFY_CONTAINS(refusal("{\"layerController\": {}}"), "Dungeon Scrawl");
        VERIFY_CONTAINS(refusal("{\"type\": \"FeatureCollection\", \"features\": []}"),
                        "a village or a city");
        VERIFY_CONTAINS(refusal(sample("09")), "RollTable");
        VERIFY_CONTAINS(refusal(asXlsx({{{"a"}}})), "workbook");
    }

    void aLastColumnReachesTheKey() {
        for (const Table& table : {parseTable(sample("11")), Table{{"Roost | Soft floor | A garnet ring"}}}) {
            Map map = blankMap("x");
            map.setKit({.tables = {{"cave-small", {table.front()}}}});
            EnteredDice smallCave{4};
            rollStep(map, {"cave"}, smallCave);
            VERIFY_CONTAINS(areasOf(map).front().key->notes, "A garnet ring");
        }
    }

    void everyTableHasATitleOfItsOwnOnItsShelf() {
        std::size_t shelved = 0;
        for (const Shelf& shelf : shelvesOf({})) {
            std::set<QString> titles;
            for (const auto& [name, title] : shelf.tables)
                QVERIFY2(titles.insert(title).second && title != name, qPrintable(name));
            shelved += titles.size();
        }
        QCOMPARE(shelved, builtInTables().size());
    }

    void realTablesAreAllFound() {
        const QDir folder(qEnvironmentVariable("PIPDELVE_SAMPLES", sourcePath("../shared")) +
                          "/samples/tables/real");
        if (!folder.exists())
            QSKIP("There are no real files to read.");
        // The tables in each, and the entries and the sum of the weights of the first.
        for (const auto& [name, tables, entries, sum] : {std::tuple("braces.table", 1, 99, 99),
                                                         {"bullets.md", 1, 36, 36},
                                                         {"column-for-each-terrain.csv", 9, 26, 100},
                                                         {"foundry-table.json", 1, 107, 107},
                                                         {"many-tables.md", 6, 20, 20},
                                                         {"markdown-tables.md", 8, 20, 20},
                                                         {"space-for-tab.table", 1, 12, 100}}) {
            const QByteArray bytes = readFile(folder.filePath(name), 1 << 24);
            const Table first = parseTable(bytes);
            int weights = 0;
            for (const Entry& entry : first)
                weights += entry.weight;
            QVERIFY2(shortly(bytes).count(" / ") + 1 >= tables && std::ssize(tablesIn(bytes).all) == tables &&
                         std::ssize(first) == entries && weights == sum,
                     name);
        }
        QVERIFY(tablesIn(readFile(folder.filePath("workbook.xlsx"), 1 << 24)).all.size() >= 7);
    }
};

[[maybe_unused]] const bool readingTestEnrolled = enrol<ReadingTest>("reading");

} // namespace pipdelve::test

#include "reading_test.moc"
