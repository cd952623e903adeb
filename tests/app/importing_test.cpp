#include "core/base/files.h"
#include "core/export/export.h"
#include "core/map/key.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"
#include "widgets/library.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

void press(QWidget* dialog, const QString& start) {
    for (QPushButton* button : dialog->findChildren<QPushButton*>())
        if (button->text().startsWith(start))
            return QTest::mouseClick(button, Qt::LeftButton);
    QFAIL(qPrintable(start));
}

/// Picks the file, and then has `read` called with the window that shows its reading.
void importFile(Driver& gm, QWidget* dialog, const QString& path, const std::function<void(QWidget*)>& read) {
    gm.onDialog([&, path](QWidget* chooser) {
        gm.onDialog(read);
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QTest::keyClick(chooser->findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
    });
    gm.clickButton("import", dialog);
}

QString columnOfResult(QWidget* reading, int column) {
    const auto* result = reading->findChild<QTableWidget*>("result");
    QStringList cells;
    for (int row = 0; row < result->rowCount(); ++row)
        cells << result->item(row, column)->text();
    return cells.join("; ");
}

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void init() { saveBestiary({}); }

    void aReadingIsShownAndCanBeChanged() {
        Driver gm;
        writeFile(m_folder.filePath("mine.csv"), "Beast,Ferocity\nA damp goat,1\nTwo damp goats,3\n");
        gm.key("Ctrl+2");
        gm.onDialog([&](QWidget* dialog) {
            importFile(gm, dialog, m_folder.filePath("mine.csv"), [&](QWidget* reading) {
                QCOMPARE(columnOfResult(reading, 0), "25 %; 75 %");
                VERIFY_CONTAINS(reading->findChild<QPlainTextEdit*>("warnings")->toPlainText(),
                                "“Ferocity” are read as weights");
                gm.choose(
                    qobject_cast<QComboBox*>(reading->findChild<QTableWidget*>("cells")->cellWidget(0, 1)),
                    5);
                QCOMPARE(columnOfResult(reading, 0), "50 %; 50 %");
                QCOMPARE(columnOfResult(reading, 2),
                         "A damp goat | Ferocity: 1; Two damp goats | Ferocity: 3");
                press(reading, "Replace “Encounter cards”");
            });
            qobject_cast<QDialog*>(dialog)->accept();
        });
        gm.trigger("tables");
        gm.key("Ctrl+R");
        VERIFY_CONTAINS(areasOf(gm.map())[0].key->monsters, "damp goat");
    }

    void severalPastedTablesComeInAtOnce() {
        Driver gm;
        QApplication::clipboard()->setText("Moor\n1-4 Grouse\n5-6 A dog\n\nFen\n1-5 Leeches\n6 A hag");
        gm.onDialog([&](QWidget* dialog) {
            gm.answerWithButton("All that are ticked, as new tables");
            gm.clickButton("paste", dialog);
            qobject_cast<QDialog*>(dialog)->accept();
        });
        gm.trigger("tables");
        QVERIFY(gm.map().kit().tables ==
                (Tables{{"fen", {{"Leeches", 5}, {"A hag", 1}}}, {"moor", {{"Grouse", 4}, {"A dog", 2}}}}));
    }

    void anEntryIsFoundByItsWordsAndRewrittenInItsParts() {
        Driver gm;
        gm.onDialog([&](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>("search"), "windlass over it");
            QCOMPARE(dialog->findChild<QListWidget*>("tables")->currentItem()->text(), "Blocked ways");
            QPlainTextEdit* name = dialog->findChildren<QPlainTextEdit*>("part").at(0);
            name->selectAll();
            QTest::keyClicks(name, "Old hoist");
            qobject_cast<QDialog*>(dialog)->accept();
        });
        gm.trigger("tables");
        QVERIFY(
            gm.map().kit().tables.at("cave-blocked").back().text.startsWith("Old hoist | A square shaft"));
    }

    void aSpreadsheetOfMonstersReachesThePrintedKey() {
        Driver gm;
        writeFile(m_folder.filePath("m.xlsx"), asXlsx({{{"Name", "Number", "AC", "Attack"},
                                                        {"Gnoll", "2d4", "14", "Flail 1d8"},
                                                        {"Wight", "3", "15", "Claw 1d6"}}}));
        gm.key("R");
        gm.drag({{0, 0}, {6, 6}});
        gm.key("V");
        gm.click({1, 1});
        gm.onDialog([&](QWidget* dialog) {
            importFile(gm, dialog, m_folder.filePath("m.xlsx"),
                       [](QWidget* reading) { press(reading, "Add to the bestiary"); });
            QTest::keyClicks(dialog->findChild<QLineEdit*>("search"), "wi");
            gm.clickButton("put", dialog);
        });
        gm.clickButton("add-creature");
        writePublication(layOut(gm.map(), {.layout = Layout::Booklet}), m_folder.filePath("key.pdf"));
        VERIFY_CONTAINS(textOfPdf(m_folder.filePath("key.pdf")).simplified(),
                        "3 × Wight 30 × 30 ft Creatures Wight AC 15; Attack: Claw 1d6");
        QCOMPARE(loadBestiary().size(), 2U);

        const auto note = [&] { return wholeNote(gm.map(), areasOf(gm.map())[0].id); };
        QTRY_VERIFY(gm.find<QSpinBox>("creature-count"));
        gm.find<QSpinBox>("creature-count")->setValue(5);
        gm.onDialog([&](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>("search"), "wi");
            dialog->findChild<QTableWidget*>("stats")->item(0, 1)->setText("17");
            gm.clickButton("done", dialog);
        });
        gm.trigger("bestiary");
        QCOMPARE(note(), "5 × Wight: AC 17; Attack: Claw 1d6");
        gm.clickButton("creature-remove");
        QCOMPARE(note(), QString());
        gm.window.document().undo();
        VERIFY_CONTAINS(note(), "5 × Wight");
    }

    void theCommandLineShowsAndSettlesAReading() {
        const QString stat = sourcePath("tests/files/tables/04-stat-as-weight.csv");
        QCOMPARE(runCli({"tables", "check", stat, "--columns", "text,weight"}).out,
                 "1\tRat swarm\n2\tOgre\n20\tElder wyrm\n");
        VERIFY_CONTAINS(runCli({"tables", "check", stat, "--show"}).out, "B\tfield\tCR");
        QCOMPARE(
            runCli({"tables", "check", stat, "--heading", "none", "--separator", "none"}).out.count('\n'), 4);
        QCOMPARE(runCli({"tables", "check", stat, "--columns", "text"}).status, 2);
        const auto flat = runCli({"tables", "check", sourcePath("tests/files/tables/02-rolls-as-weights.csv"),
                                  "--rolled-on", "flat"});
        QVERIFY(flat.err.isEmpty() && flat.out.count("1\t") == 11);
        const QString several = sourcePath("tests/files/tables/08-several-tables.txt");
        const QJsonDocument both =
            QJsonDocument::fromJson(runCli({"tables", "check", several, "--json"}).out.toUtf8());
        QVERIFY(both["tables"][1]["name"] == "Fen" && both["entries"][0]["weight"] == 4 &&
                !both["warnings"].toArray().isEmpty());
        const QString map = m_folder.filePath("a.pipdelve");
        runCli({"roll", "cave", "-o", map, "--steps", "1", "--table", "dressing=" + several, "--pick", "2"});
        runCli({"tables", "export", "dressing", "--from", map, "-o", m_folder.filePath("back.csv")});
        QCOMPARE(runCli({"tables", "check", m_folder.filePath("back.csv")}).out, "5\tLeeches\n1\tA hag\n");
        const QJsonDocument monsters = QJsonDocument::fromJson(
            runCli({"bestiary", "check", sourcePath("tests/files/tables/monsters.csv"), "--json"})
                .out.toUtf8());
        QVERIFY(monsters["creatures"][0]["stats"]["Attack"] == "Claw 1d6, drain" &&
                monsters["creatures"][0]["xp"].isNull());
    }
};

[[maybe_unused]] const bool importingTestEnrolled = enrol<ImportingTest>("importing");

} // namespace pipdelve::test

#include "importing_test.moc"
