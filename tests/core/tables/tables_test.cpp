#include "core/adventure/lore.h"
#include "core/dice/dice.h"
#include "core/scenes/scene.h"
#include "core/tables/table_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace pipdelve::test {

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ordinaryVariantsOfAFileReadAlike_data() {
        QTest::addColumn<QByteArray>("file");
        const QString clean = "Weight,Text\n2,\"Rats, 2d6 of them\"\n1,Höhlenbär\n3,Nothing\n";
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        row("clean", clean);
        row("Windows", QChar(QChar::ByteOrderMark) + QString(clean).replace("\n", "\r\n"));
        row("old Mac", QString(clean).replace('\n', '\r'));
        row("semicolons", "WEIGHT;TEXT\n2;Rats, 2d6 of them\n1;Höhlenbär\n3;Nothing");
        row("tabs, no header", "2\tRats, 2d6 of them\n1\tHöhlenbär\n3\tNothing");
        row("title and empty rows",
            "My monsters,,\n,,\ntext,count,\n\"Rats, 2d6 of them\",2,\n\nHöhlenbär,,\nNothing,3.0,\n,,\n");
        row("ranges", "d6;Result\n1-2;Rats, 2d6 of them\n3;Höhlenbär\n4–6;Nothing");
        row("a list from a book", "Monsters\n1-2 Rats, 2d6 of them\n3 Höhlenbär\n4-6 Nothing");
        row("two columns of rolls", "Min;Max;Text\n1;2;Rats, 2d6 of them\n3;;Höhlenbär\n4;6;Nothing");
        row("an unquoted comma", "Weight,Text\n2,Rats, 2d6 of them\n1,Höhlenbär\n3,Nothing");
        row("Markdown",
            "| d6 | Result |\n|---|:--|\n| 1, 2 | Rats, 2d6 of them |\n| 3 | Höhlenbär |\n| 4+ | Nothing |");
        row("a wrapped line", "Monsters\n1-2. Rats, 2d6\nof them\n3. Höhlenbär\n4-6. Nothing");
        row("separator hint", "sep=;\nWeight;Text\n2;Rats, 2d6 of them\n1;Höhlenbär\n3;Nothing");
        QTest::newRow("Latin-1") << clean.toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(clean));
    }
    void ordinaryVariantsOfAFileReadAlike() {
        QFETCH(QByteArray, file);
        QVERIFY(parseTable(file) == (Table{{"Rats, 2d6 of them", 2}, {"Höhlenbär", 1}, {"Nothing", 3}}));
    }

    void aPlainListKeepsItsCommasAndNumbers() {
        QVERIFY(parseTable("Goblins, 2d6\nRats, 1d4") == (Table{{"Goblins, 2d6"}, {"Rats, 1d4"}}));
        QVERIFY(parseTable("3 goblins, asleep\n\n2 rats; 1 cat\n\"Boo\" says a ghost") ==
                (Table{{"3 goblins, asleep"}, {"2 rats; 1 cat"}, {"\"Boo\" says a ghost"}}));
    }

    void headingsAreKnownInEveryLanguage() {
        // Without their heading, weights of 1, 2 and 3 would pass for rolls.
        const Table table{{"a", 1}, {"b", 2}, {"c", 3}};
        for (const QByteArray header :
             {"Gewicht;Text", "HÄUFIGKEIT;Begegnung", "Nombre;Monstre", "Quantité :;Résultat", "Peso;Nombre"})
            QVERIFY2(parseTable(header + "\n1;a\n2;b\n3;c") == table, header.constData());
        QVERIFY(parseTable("Nombre;Peso\na;1\nb;2\nc;3") == table);
        for (const QByteArray header : {"Von;Bis;Ergebnis", "De;À;Texte", "Mín;Máx;Texto"})
            QVERIFY2(parseTable(header + "\n1;1;a\n2;3;b\n4;6;c") == table, header.constData());
        QVERIFY(parseTable("Dé;Rencontre\n1;a\n2 à 3;b\n4 bis 6;c") == table);
    }

    void aWordIsAHeadingOnlyWhereItCannotBeAnEntry() {
        for (const char* list :
             {"Empty\nMonster\nTrap", "Monster\nTrap\nTreasure", "Leer\nFalle\nSchatz\nRätsel"})
            QCOMPARE(std::ssize(parseTable(list)), QString(list).count('\n') + 1);
        for (const QByteArray header : {"Monster", "Begegnungen", "Monsters\n\nName", "Mi tabla\nNombre"})
            QVERIFY2(parseTable(header + "\na\nb") == (Table{{"a"}, {"b"}}), header.constData());
    }

    void twoDiceWeighTheMiddleRows() {
        QVERIFY(parseTable("2d6,Result\n2-6,low\n7,seven\n8-11,high\n12,twelve") ==
                (Table{{"low", 15}, {"seven", 6}, {"high", 14}, {"twelve", 1}}));
    }

    void aD66HasThirtySixRollsAndAThousandIsNoColumn() {
        QVERIFY(parseTable("d66,Text\n11-26,a\n31-66,b") == (Table{{"a", 12}, {"b", 24}}));
        QVERIFY(parseTable("1,000 gold\n2,500 silver\nA gem") ==
                (Table{{"1,000 gold"}, {"2,500 silver"}, {"A gem"}}));
    }

    void aFaultNamesItsRow() {
        const auto fault = [](const char* file) { return refusalOf([&] { parseTable(file); }); };
        VERIFY_CONTAINS(fault("d6,Text\n1-3,a\n3-6,b"), "Row 3: a roll of 3 overlaps");
        VERIFY_CONTAINS(fault("d6,Text\n1-2,a\n\n4-6,b"), "Row 4: the rolls are missing 3");
        VERIFY_CONTAINS(fault("d6,Text\n1-2,a\n3-5,b"), "Row 3: the rolls are missing 6");
        VERIFY_CONTAINS(fault("Weight,Text\n1,a\nmany,b"), "Row 3: “many” is not a weight");
        VERIFY_CONTAINS(fault("Weight,Text\n"), "empty");
        VERIFY_CONTAINS(refusalOf([] { checkTables({{"a", {{"x"}, {"{b}"}}}, {"b", {{"{a}"}}}}); }),
                        "row 1: the references run in a circle: a → b → a");
        VERIFY_CONTAINS(bracesLeftIn({{"{treasure} {who}"}, {"{nowhere}"}}, {}).join(""),
                        "stay as text: {nowhere}");
    }

    void noExportedCellIsAFormulaAndAllComeBack() {
        const Table table{{"=1+1"}, {"+2 sword"}, {"-"}, {"@home"}, {"'=x"}, {"two\nlines, \"quoted\"", 4},
                          {"7"}};
        const QByteArray csv = tableAsCsv(table);
        for (const char* start : {",\"=", ",\"+", ",\"-", ",\"@"})
            QVERIFY(!csv.contains(start));
        QVERIFY(parseTable(csv) == table);
        for (const auto& [name, builtIn] : builtInTables())
            QVERIFY2(parseTable(tableAsCsv(builtIn)) == builtIn, qPrintable(name));
    }

    void aDeckIsDrawnWithoutReplacement() {
        const Tables own{{"deck", {{"a", 2}, {"b", 1}, {"c", 0}}}};
        Discards discards;
        Dealer dealer(own, discards, Stream::of("x"));
        for (int round = 0; round < 20; ++round) {
            QStringList cards;
            while (cards.size() < 3)
                cards << dealer.drawText("deck");
            cards.sort();
            QCOMPARE(cards.join(""), "aab");
        }
    }

    void diceAndReferencesInTheTextAreFilledIn() {
        const Tables own{{"a", {{"3d1+2 {b} with 2d1x10 coins, {who}"}}}, {"b", {{"goblins | more"}}}};
        Discards discards;
        QCOMPARE(Dealer(own, discards, {}).drawText("a"), "5 goblins with 20 coins, {who}");
        const Tables spaced{
            {"a",
             {{"2d1 × 10 copper, 1d1 + 2 beads, 2d1+3d1 - 1 rats, 3d1 x 1,000 gp, claw `1d6 + 1`, {no such}"}}}};
        QCOMPARE(Dealer(spaced, discards, {}).drawText("a"),
                 "20 copper, 3 beads, 4 rats, 3000 gp, claw 1d6 + 1, {no such}");
    }

    void theBuiltInTablesAreSound() {
        QCOMPARE(refusalOf([] { checkTables(builtInTables()); }), "no refusal");
        for (const char* deck : {"encounter", "modifier", "treasure"})
            QVERIFY(builtInTables().at(deck).size() >= 50);
        for (const auto& [name, table] : builtInTables())
            for (const Entry& entry : table)
                QVERIFY2(isLoreTable(name) || readScene(entry.text.section('|', 2, 2)).unknown.isEmpty(),
                         qPrintable(name + ": " + entry.text));
    }

    void aDieCannotShowAFaceThatItLacks() {
        EnteredDice entered{7};
        QCOMPARE(refusalOf([&] { Dice({}, entered).roll(6, {}); }), "A d6 cannot show 7.");
    }
};

[[maybe_unused]] const bool tablesTestEnrolled = enrol<TablesTest>("tables");

} // namespace pipdelve::test

#include "tables_test.moc"
