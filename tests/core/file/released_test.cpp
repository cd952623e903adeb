#include "core/adventure/stocking.h"
#include "core/base/archive.h"
#include "core/base/files.h"
#include "core/export/info.h"
#include "core/file/map_file.h"
#include "core/file/map_json.h"
#include "core/file/recovery.h"
#include "core/map/key.h"
#include "core/procedures/cave/lair.h"
#include "core/render/thumbnail.h"
#include "core/rolling/rolling.h"
#include "core/tables/table_file.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

namespace pipdelve::test {
namespace {

QString frozen(const QString& name) {
    return sourcePath("tests/files/format-1/" + name);
}

QJsonObject jsonIn(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

QString digestOf(const Map& map) {
    return QCryptographicHash::hash(archiveOf(map).at("map.json"), QCryptographicHash::Md5).toHex();
}

/// The path of the first thing in `old` that `now` lacks or has otherwise. `now` may have more fields.
QString lostFrom(const QJsonValue& old, const QJsonValue& now) {
    for (const QString& key : old.toObject().keys()) {
        // The floor is derived, with the wobble of a cave's walls, which belongs to the drawing.
        const bool nearEnough = key == "floor" && old[key].isDouble() &&
                                std::abs(now[key].toDouble() / old[key].toDouble() - 1) < 0.01;
        if (const QString lost = lostFrom(old[key], now[key]); !lost.isEmpty() && !nearEnough)
            return '/' + key + lost;
    }
    for (qsizetype i = 0; i < old.toArray().size(); ++i)
        if (const QString lost = lostFrom(old[i], now[i]); !lost.isEmpty())
            return '/' + QString::number(i) + lost;
    return (old.isObject() && now.isObject()) ||
                   (old.isArray() ? old.toArray().size() == now.toArray().size() : old == now)
               ? QString()
               : QString(" differs");
}

/// Without what format 2 holds in another form, which `info` and rolling on show to be whole.
QJsonObject withoutWhatMoved(QJsonObject object) {
    for (const char* name : {"format", "state", "detail", "facts", "beyond", "lastNumber", "wilderness",
                             "pointed", "milesPerHex"})
        object.remove(name);
    for (QJsonValueRef member : object) {
        QJsonArray list = member.toArray();
        for (QJsonValueRef item : list)
            if (item.isObject())
                item = withoutWhatMoved(item.toObject());
        if (member.isArray())
            member = list;
        else if (member.isObject())
            member = withoutWhatMoved(member.toObject());
    }
    return object;
}

QStringList logOf(const Map& map) {
    QStringList lines;
    for (const Roll& roll : map.all<Roll>())
        lines << logLine(map, roll);
    return lines;
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMapOfFormat1OpensWhole() {
        QStringList warnings;
        Map map = loadMap(frozen("everything.pipdelve"), &warnings);
        QCOMPARE(warnings, QStringList());
        const Archive old = unzipped(readFile(frozen("everything.pipdelve"), 1 << 24));
        QCOMPARE(
            lostFrom(withoutWhatMoved(jsonIn(old.at("map.json"))), jsonIn(archiveOf(map).at("map.json"))),
            QString());
        QCOMPARE(lostFrom(jsonIn(readFile(frozen("everything.info.json"), 1 << 24)), infoOf(map)), QString());
        eachStore([&]<class T>(const char* name, const T&) {
            constexpr bool cameLater = std::is_same_v<T, Tract> || std::is_same_v<T, Landmark> ||
                                       std::is_same_v<T, Token> || std::is_same_v<T, Deed>;
            QVERIFY2(map.all<T>().empty() == cameLater, name);
        });
        QCOMPARE(map.kit().pictures.size(), 1U);
        QCOMPARE(map.all<Run>().size(), 6);
        EnteredDice none;
        for (const Run& run : Store<Run>(map.all<Run>()))
            if (!isFinished(map, run))
                rollStep(map, {.generator = run.generator, .run = run.id}, none);
        for (const Id level : map.levels())
            QVERIFY(!thumbnailOf(map, level, {200, 200}).isNull());
    }

    void aPackAndATableOfFormat1OpenWhole() {
        const Kit kit = loadPack(frozen("own.pipdelvepack"));
        const Table encounters{{"2d4 moles, \"blind\" | treasure", 3}, {"=Höhlenbär 洞窟", 1}};
        QVERIFY(kit.tables == (Tables{{"encounter", encounters}}) &&
                parseTable(readFile(frozen("encounter.csv"), 1 << 20)) == encounters);
        QVERIFY(kit.pieces.size() == 2 && kit.pieces[0].name == "Cell" && !kit.pieces[0].special &&
                kit.pieces[1].special);
        QCOMPARE(area(kit.pieces[0].floor), 9.0);
        QCOMPARE(kit.pieces[1].key.notes, "Mind the gap.");
    }

    /// The frozen file was rolled by one compiler and one Qt, and every other must roll the same.
    void seedsGiveTheMapsThatTheyGave() {
        const QJsonObject expected = jsonIn(readFile(sourcePath("tests/files/seeds.json"), 1 << 24));
        QVERIFY(expected.size() >= 6);
        QJsonObject now;
        for (const QString& name : expected.keys())
            now[name] = digestOf(rolled(name, "Pipdelve", startingOptions(generatorNamed(name), false)));
        QVERIFY2(now == expected, QJsonDocument(now).toJson().constData());
    }

    /// Release 1 saved each file after three steps, and gave the log after three more.
    void anUnfinishedRunOfFormat1GoesOnAsItWouldHave() {
        const QJsonObject expected =
            jsonIn(readFile(sourcePath("tests/files/unfinished/dice.json"), 1 << 24));
        QCOMPARE(expected.size(), 6);
        for (const QString& name : expected.keys()) {
            Map map = loadMap(sourcePath("tests/files/unfinished/" + name + ".pipdelve"));
            EnteredDice none;
            rollOn(map, {name}, none, 3);
            QCOMPARE(map.all<Run>().size(), 1);
            QCOMPARE(infoOf(map)["log"].toArray().size(), 6);
            for (int step = 0; step < 6; ++step) {
                const QJsonValue line = infoOf(map).value("log")[step];
                QCOMPARE(line["dice"], expected[name][step]["dice"]);
                // A fork that would make a ring now ends short.
                VERIFY_CONTAINS(line["text"].toString(),
                                expected[name][step]["text"].toString().remove(" The river forks."));
            }
        }
    }

    void whatOptionsShowedInFormat1StillShows() {
        const Map tarot = loadMap(sourcePath("tests/files/unfinished/tarot.pipdelve"));
        QStringList marks;
        for (const Space* area : areasInKeyOrder(tarot, topOf(tarot)))
            marks << markOf(*area);
        QCOMPARE(marks, (QStringList{"1", "9W", "QS"}));
        QVERIFY(areasOf(loadMap(sourcePath("tests/files/unfinished/geomorph.pipdelve")))
                    .at(0)
                    .origin.blocks.lettered);
    }

    void mapsThatWereWorkedOnOpenAndRollOn() {
        for (const char* name : {"chapel", "crypt", "edited-cave", "numbers64", "no-kit"}) {
            QStringList warnings;
            Map map = loadMap(sourcePath(QString("tests/files/faults/%1.pipdelve").arg(name)), &warnings);
            const qsizetype steps = logOf(map).size();
            EnteredDice none;
            rollOn(map, {"cave"}, none, 1);
            QVERIFY2(warnings.isEmpty() && logOf(map).size() == steps + 1 &&
                         mapFromBytes(mapAsBytes(map)) == map,
                     name);
        }
    }

    void aDamagedRunOpensAndIsRefusedOnlyWhenItGoesOn() {
        const QTemporaryDir folder;
        const QString path = sourcePath("tests/files/faults/bad-state.pipdelve");
        QCOMPARE(runCli({"info", path, "--json"}).status, 0);
        const Outcome rolling =
            runCli({"roll", "tarot", "--from", path, "-o", folder.filePath("a.pipdelve")});
        QCOMPARE(rolling.status, 1);
        VERIFY_CONTAINS(rolling.err, "damaged");
    }

    void aFileOfFormat1IsKeptBeforeItIsSavedOver() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pipdelve");
        const QByteArray old = readFile(sourcePath("tests/files/unfinished/cave.pipdelve"), 1 << 24);
        writeFile(path, old);
        for (int saves = 0; saves < 2; ++saves)
            QCOMPARE(runCli({"roll", "cave", "--steps", "1", "--from", path, "-o", path}).status, 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{"a.pipdelve", "a.pipdelve.format-1.bak"}));
        QCOMPARE(readFile(path + ".format-1.bak", 1 << 24), old);

        QVERIFY(QFile::remove(path) && QFile::copy(frozen("everything.pipdelve"), path));
        saveMap(blankMap("x"), path);
        QCOMPARE(readFile(path + ".format-1.bak", 1 << 24), old);
        QCOMPARE(fingerprintOf(path + ".format-1-2.bak"), fingerprintOf(frozen("everything.pipdelve")));
    }

    void whatIsNotKnownIsKeptOrReported() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pipdelve");
        Archive archive = archiveOf(rolled("cave", "x", {}, {4}));
        archive["map.json"]
            .replace("\"grain\":", "\"smell\":1,\"grain\":")
            .replace("\"lastId\":", "\"sky\":2,\"lastId\":")
            .replace("\"lair\":", "\"age\":3,\"lair\":");
        archive["notes.txt"] = "mine";
        writeFile(path, zipped(archive));
        VERIFY_CONTAINS(runCli({"info", path}).err, "notes.txt, sky, smell");
        Map map = loadMap(path);
        actOnRun(map, map.all<Run>().last()->id,
                 [](Step& step, const Generator&) { cave::changeBand(step); });
        VERIFY_CONTAINS(archiveOf(map).at("map.json"), "\"age\":3");
    }

    void aCrashOfRelease1IsRecovered() {
        const QTemporaryDir folder;
        const QString path = sourcePath("tests/files/unfinished/geomorph.pipdelve");
        // A whole map is a difference from nothing.
        const QByteArray body = "{\"format\":1}\t" + unzipped(readFile(path, 1 << 24)).at("map.json");
        writeFile(folder.filePath("a.journal"),
                  QCryptographicHash::hash(body, QCryptographicHash::Md5).toHex() + '\t' + body + '\n');
        QVERIFY(Abandoned::in(folder.path()).at(0).states().back().map == loadMap(path));
    }

    void wanderingMonstersRolledInAnotherLanguageAreReplaced() {
        Archive archive = unzipped(readFile(sourcePath("tests/files/unfinished/cave.pipdelve"), 1 << 24));
        archive["map.json"].replace(
            "\"levels\":[{",
            "\"levels\":[{\"asides\":[{\"title\":\"Wandernde Monster\",\"lines\":[\"Ratten\"]}],");
        Map map = mapIn(archive);
        QCOMPARE(map.get<Level>(topOf(map)).asides.at(0).lines.size(), 1);
        rollWanderingMonsters(map, topOf(map), Danger::Low);
        QCOMPARE(map.get<Level>(topOf(map)).asides.size(), 1U);
    }
};

[[maybe_unused]] const bool releasedTestEnrolled = enrol<ReleasedTest>("released");

} // namespace pipdelve::test

#include "released_test.moc"
