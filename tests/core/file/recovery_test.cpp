#include "core/base/files.h"
#include "core/edit/keying.h"
#include "core/file/map_json.h"
#include "core/file/recovery.h"
#include "core/render/pictures.h"
#include "core/rolling/exploring.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

namespace pipdelve::test {
namespace {

/// What a crash would leave: the journal as it is now, with no editor holding it.
QString crashCopy(const QString& folder) {
    const QDir from(folder);
    const QString copy = folder + "-crashed";
    QDir(copy).removeRecursively();
    from.mkpath(copy);
    const QString name = from.entryList({"*.journal"}).value(0);
    QFile::copy(from.filePath(name), copy + "/a.journal");
    return copy;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDifferenceTurnsAnyMapIntoAnyOther() {
        QCOMPARE(faultOverSeeds(seedCount(6),
                                [](const QString& seed) {
                                    Random random(Stream::of(seed));
                                    std::vector<Map> maps{Map(), blankMap(seed)};
                                    for (int edits = 0; edits < 25; ++edits) {
                                        Map draft = maps.back();
                                        EnteredDice none;
                                        if (refusalOf([&] {
                                                edits % 9 == 8
                                                    ? Exploring(draft, {"cave"}, none).placeAtStart()
                                                    : editAtRandom(draft, random);
                                            }) == "no refusal")
                                            maps.push_back(draft);
                                    }
                                    for (int pairs = 0; pairs < 30; ++pairs) {
                                        Map from = random.pick(maps);
                                        const Map to = random.pick(maps);
                                        applyDifference(from, differenceBetween(from, to));
                                        if (from != to)
                                            return QString("the maps differ");
                                    }
                                    return QString();
                                }),
                 QString());
    }

    void theNewestStatesOutlastACrashAndATornLine() {
        const QTemporaryDir home;
        const QString folder = home.filePath("地図/回復");
        RecoveryWriter writer(folder, [](const QString&) {});
        Map map = blankMap("x");
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(Qt::red);
        map.setKit({.pictures = {{"dot.png", encodePng(dot)}}});
        writer.record({.map = map, .saved = true}, true);
        QVERIFY(writer.flush());
        QVERIFY(Abandoned::in(crashCopy(folder)).empty());
        for (int i = 0; i < 40; ++i) {
            addBox(map, Box::around({i * 8.0, 0}, 2));
            writer.record({map, QString::number(i), {"洞窟\t.pipdelve"}});
        }
        writeKey(map, areasOf(map)[0].id, [](Key& key) { key.notes = "a\tb\nc"; });
        writer.record({.map = map, .file = {"洞窟\t.pipdelve", "\x01\xFF"}, .amends = true});
        QVERIFY(writer.flush());
        QVERIFY(Abandoned::in(folder).empty());

        const QString crashed = crashCopy(folder);
        appendToFile(crashed + "/a.journal", "0123\t{\"form");
        std::vector<Abandoned> found = Abandoned::in(crashed);
        const std::vector<RecoveryState>& states = found.at(0).states();
        QVERIFY(states.size() == 30 && states.back().map == map && states.front().map.areaCount() == 11);
        QVERIFY(states.back().label == "39" && states.back().file.path == "洞窟\t.pipdelve" &&
                states.back().file.fingerprint == "\x01\xFF");
        QVERIFY(Abandoned::in(crashed).empty());
        found[0].discard();
        QVERIFY(QDir(crashed).isEmpty());
    }

    void aFailureIsReportedAndWritingGoesOnAfterIt() {
        const QTemporaryDir home;
        const QString folder = home.filePath("recovery");
        QStringList reports;
        {
            RecoveryWriter writer(folder, [&](const QString& cause) { reports << cause; });
            Map map = blankMap("x");
            writer.record({map}, true);
            QVERIFY(writer.flush());
            QDir(folder).removeRecursively();
            writeFile(folder, "in the way");
            addBox(map, {{0, 0}, {3, 3}});
            writer.record({map});
            QVERIFY(!writer.flush());
            QFile::remove(folder);
            addBox(map, {{9, 0}, {12, 3}});
            writer.record({map});
            QVERIFY(writer.flush());
            QCOMPARE(Abandoned::in(crashCopy(folder)).at(0).states().size(), 3U);
        }
        QVERIFY(reports.size() == 2 && reports[0].contains("Cannot write") && reports[1].isEmpty());
        QVERIFY(QDir(folder).isEmpty());
    }

    void aMoveOfThePartyDoesNotWriteTheGamesJournalAgain() {
        Map before = blankMap("x");
        before.updateGame([](Game& game) { game.journal = QStringList(1000, "A long evening."); });
        Map after = before;
        after.updateGame([](Game& game) { game.journal << "One more line."; });
        QVERIFY(!differenceBetween(before, after).contains("evening"));
        for (auto [from, to] : {std::pair(before, after), std::pair(after, before)}) {
            applyDifference(from, differenceBetween(from, to));
            QVERIFY(from == to);
        }
    }
};

[[maybe_unused]] const bool recoveryTestEnrolled = enrol<RecoveryTest>("recovery");

} // namespace pipdelve::test

#include "recovery_test.moc"
