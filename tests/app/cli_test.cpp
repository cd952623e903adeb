#include "core/base/files.h"
#include "core/file/map_file.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace pipdelve::test {

class CliTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path(const QString& name, const QString& suffix = "pipdelve") const {
        return m_folder.filePath(name + '.' + suffix);
    }

private Q_SLOTS:
    void theExampleRollsAndReportsItsAreas() {
        const Outcome roll =
            runCli({"roll", "cave", "-o", path("a"), "--seed", "7", "--dice", "1,5,4,2,6,1"});
        QCOMPARE(roll.status, 0);
        QCOMPARE(roll.out + roll.err, QString());
        const QJsonObject info = runCli({"info", path("a"), "--json"}).json();
        const QJsonValue level = info["levels"][0];
        QCOMPARE(info["seed"], QJsonValue("7"));
        QCOMPARE(level["areas"][1]["kind"], QJsonValue("small-cave"));
        QCOMPARE(level["areas"][1]["facts"]["roll"], QJsonValue(4));
        QCOMPARE(level["links"].toArray().size(), 4);
        QCOMPARE(level["entrances"], QJsonValue(QJsonArray{level["areas"][0]["id"]}));
        QCOMPARE(level["openExits"], QJsonValue(QJsonArray()));
        QCOMPARE(info["log"][0]["dice"], QJsonValue(QJsonArray{1, 5}));
    }

    void aStyleFromAPackIsUsedByName() {
        runCli({"roll", "cave", "-o", path("s"), "--seed", "7", "--steps", "2"});
        const QString pack = path("styles", "pipdelvepack");
        savePack({.styles = {{"Blood", {"ink", {{"ink", "#a01234"}}}}}}, pack);
        QStringList call{"export", path("s"), "-o", path("s", "svg"), "--style", "blood"};
        QCOMPARE(runCli(call).status, 2);
        QCOMPARE(runCli(call << "--pack" << pack).status, 0);
        QVERIFY(readFile(path("s", "svg"), 1 << 24).contains("#a01234"));
    }

    void rollingInTwoPartsGivesTheSameFile() {
        runCli({"roll", "cave", "-o", path("whole"), "--seed", "3", "--preset", "evening"});
        runCli({"roll", "cave", "-o", path("parts"), "--seed", "3", "--preset", "evening", "--steps", "3"});
        QCOMPARE(runCli({"roll", "cave", "-o", path("parts"), "--from", path("parts")}).status, 0);
        QVERIFY(readFile(path("whole"), 1 << 24) == readFile(path("parts"), 1 << 24));
    }

    void anotherGeneratorStartsAtTheExitThatIsNamed() {
        runCli({"roll", "cave", "-o", path("b"), "--dice", "5", "--steps", "1"});
        const QJsonArray exits =
            runCli({"info", path("b"), "--json"}).json().value("levels")[0]["openExits"].toArray();
        QCOMPARE(runCli({"roll", "tarot", "-o", path("b"), "--from", path("b"), "--at",
                         QString::number(exits[2]["id"].toInt()), "--preset", "small"})
                     .status,
                 0);
        const QJsonValue level = runCli({"info", path("b"), "--json"}).json().value("levels")[0];
        QCOMPARE(level["areas"].toArray().size(), 16);
        QCOMPARE(level["openExits"], QJsonValue(QJsonArray{exits[0], exits[1]}));
    }

    void checkPrintsWhatCheckLists() {
        runCli({"roll", "cave", "-o", path("c"), "--dice", "5", "--steps", "1"});
        const Outcome outcome = runCli({"check", path("c"), "--json"});
        const QJsonArray problems = outcome.json()["problems"].toArray();
        const QJsonValue exit =
            runCli({"info", path("c"), "--json"}).json().value("levels")[0]["openExits"][0];
        QVERIFY(outcome.status == 0 && problems.size() == 3);
        QCOMPARE(problems[0].toObject().keys(), (QStringList{"at", "kind", "level", "text"}));
        QVERIFY(problems[0]["kind"] == "open-exit" && problems[0]["level"] == 1 &&
                problems[0]["at"] == exit["at"]);
        QCOMPARE(runCli({"check", path("c")}).out.section('\n', 0, 0), problems[0]["text"].toString());
        QCOMPARE(runCli({"check", path("none")}).status, 1);
    }

    void noCommandHarmsAFileThatItReadsOrMisnamesOne() {
        runCli({"roll", "cave", "-o", path("m"), "--seed", "1"});
        QVERIFY(QFile::copy(sourcePath("tests/files/watabou.json"), path("d", "txt")) &&
                QFile::link(path("m"), path("link", "csv")));
        writeFile(path("t", "txt"), "A goat\n");
        const auto contents = [&] {
            return readFile(path("m"), 1 << 24) + readFile(path("d", "txt"), 1 << 24) +
                   readFile(path("t", "txt"), 99);
        };
        const QByteArray before = contents();
        for (const QStringList& call : QList<QStringList>{
                 {"tables", "export", "dressing", "--from", path("m"), "-o", path("m")},
                 {"tables", "export", "dressing", "--from", path("m"), "-o", path("link", "csv")},
                 {"tables", "export", "dressing", "-o", path("m")},
                 {"import", path("d", "txt"), "-o", path("d", "txt")},
                 {"import", path("d", "txt"), "-o", path("wrong", "JSON")},
                 {"roll", "cave", "--table", "dressing=" + path("t", "txt"), "-o", path("t", "txt")},
                 {"roll", "cave", "-o", path("wrong", "pdf")}})
            QVERIFY2(runCli(call).status == 2, qPrintable(call.join(' ')));
        QVERIFY(contents() == before && QDir(m_folder.path()).entryList({"wrong*"}).isEmpty());
        QCOMPARE(runCli({"roll", "cave", "-o", path("any", "map")}).status, 0);
        runCli({"tables", "export", "dressing", "-o", path("tabs", "tsv")});
        VERIFY_CONTAINS(readFile(path("tabs", "tsv"), 1 << 24), "Weight\tText");
        QCOMPARE(runCli({"tables", "check", path("tabs", "tsv")}).status, 0);
        VERIFY_CONTAINS(runCli({"export", path("m"), "-o", path("p", "md"), "--view", "player"}).err,
                        "headings");
    }

    void generatorsAndOddsPrintJson() {
        QCOMPARE(runCli({"generators", "--json"}).json().value("generators")[0]["name"], QJsonValue("cave"));
        const QJsonObject odds = runCli({"odds", "cave", "--runs", "20000", "--json"}).json();
        QCOMPARE(odds["runs"], QJsonValue(20000));
        QVERIFY(std::abs(odds["sizes"]["1"].toDouble() - 0.4) < 0.012);
    }

    void theGmsOwnTableIsUsedAndCarriedByTheMap() {
        writeFile(path("mine", "csv"), "Count;Monster\r\n2;A damp goat\r\n");
        QCOMPARE(runCli({"tables", "check", path("mine", "csv")}).out, "2\tA damp goat\n");
        runCli({"roll", "geomorph", "-o", path("c"), "--steps", "1", "--table",
                "encounter=" + path("mine", "csv")});
        VERIFY_CONTAINS(runCli({"info", path("c"), "--json"}).out, "A damp goat");
        QCOMPARE(
            runCli({"tables", "export", "encounter", "--from", path("c"), "-o", path("out", "csv")}).status,
            0);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(path("out", "csv"), 1000)), "2,\"A damp goat\"");
        VERIFY_CONTAINS(runCli({"tables", "list"}).out, "modifier");
    }

    void anExportGivesTheSameBytesTwice() {
        runCli({"roll", "drop", "-o", path("d"), "--seed", "1"});
        for (const char* suffix : {"png", "svg", "md"}) {
            for (const char* name : {"one", "two"})
                QCOMPARE(
                    runCli({"export", path("d"), "-o", path(name, suffix), "--px", "20", "--style", "blue"})
                        .err,
                    QString());
            QVERIFY(readFile(path("one", suffix), 1 << 26) == readFile(path("two", suffix), 1 << 26));
        }
    }

    void aFailureIsOneLineWithItsStatusAndHarmsNoFile() {
        runCli({"roll", "cave", "-o", path("e"), "--dice", "6"});
        const QByteArray before = readFile(path("e"), 1 << 24);
        writeFile(path("junk"), "junk");
        const std::vector<std::tuple<QString, int, QString>> failures{
            {"roll maze -o E", 2, "no generator “maze”"},
            {"roll cave", 2, "-o is missing"},
            {"roll cave -o E --dice 7", 2, "d6 cannot show 7"},
            {"roll cave -o E --set forks=three", 2, "four-way, binary"},
            {"roll cave -o E --set colour=red", 2, "no option “colour”"},
            {"roll cave -o E --steps many", 2, "--steps"},
            {"roll cave -o E --from E --at 9999", 2, "no open exit"},
            {"roll cave -o E --frob", 2, "frob"},
            {"roll cave -o E --from J", 1, "not a Pipdelve file"},
            {"roll cave -o E --table encounter=J/x", 1, "Cannot read"},
            {"info J/x", 1, "Cannot read"},
            {"roll cave -o J/x", 1, "Cannot write"},
            {"export E -o E", 2, "format"},
            {"export E -o J.pdf --paper b9", 2, "b9"},
            {"export E -o J.png --px 100000", 2, "past the limit"},
            {"export E -o J.png --level 2", 2, "--level"}};
        for (const auto& [call, status, cause] : failures) {
            QStringList words = call.split(' ');
            for (QString& word : words)
                word = word == "E" ? path("e") : word.replace('J', path("junk"));
            const Outcome outcome = runCli(words);
            VERIFY_CONTAINS(outcome.err, cause);
            QVERIFY2(outcome.status == status && outcome.err.count('\n') == 1, qPrintable(call));
        }
        QVERIFY(readFile(path("e"), 1 << 24) == before);
    }

    void aFullDiskIsReportedAndTheOldFileStaysWhole() {
        runCli({"roll", "cave", "-o", path("f"), "--dice", "6"});
        for (const char* suffix : {"pipdelve", "pdf", "png", "svg"}) {
            writeFile(path("old", suffix), "old");
            const QStringList call = QString(suffix) == "pipdelve" ? QStringList{"roll", "cave"}
                                                                   : QStringList{"export", path("f")};
            // A limit on the size of files makes a write fail part of the way through, as a full disk does.
            const Outcome outcome =
                runProgram("sh", QStringList{"-c", "ulimit -f 4; exec \"$@\"", "sh", cliPath()} + call +
                                     QStringList{"-o", path("old", suffix)});
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "File too large");
            QCOMPARE(readFile(path("old", suffix), 100), "old");
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"old*"}).size(), 4);
    }
};

[[maybe_unused]] const bool cliTestEnrolled = enrol<CliTest>("cli");

} // namespace pipdelve::test

#include "cli_test.moc"
