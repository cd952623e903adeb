#include "core/base/files.h"
#include "core/file/map_file.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/library.h"

#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

namespace pipdelve::test {
namespace {

void drawRoom(Driver& gm, double x) {
    gm.key("R");
    gm.drag({{x, 0}, {x + 3, 3}});
}

void saveAs(Driver& gm, const QString& path) {
    gm.answerWithFile(path);
    gm.key("Ctrl+Shift+S");
}

void drop(Driver& gm, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(QPointF(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&gm.window, &enter);
    QApplication::sendEvent(&gm.window, &drop);
    QApplication::processEvents();
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workThatWasNeverSavedIsOfferedBack() {
        const QDir folder(ownDataPath("recovery"));
        const auto crashWithThreeRooms = [&] {
            Driver gm;
            for (const double x : {0, 5, 10})
                drawRoom(gm, x);
            return gm.window.safetyNet().flush() &&
                   QFile::copy(folder.filePath(folder.entryList({"*.journal"}).at(0)),
                               folder.filePath("left.journal"));
        };
        for (const int back : {0, 1}) {
            QVERIFY(crashWithThreeRooms());
            Driver gm;
            gm.onDialog([&](QWidget* dialog) {
                gm.choose(dialog->findChild<QComboBox*>("states"), back);
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            QVERIFY(gm.window.safetyNet().offerRestoring());
            QVERIFY(gm.map().areaCount() == 3 - back && gm.window.isWindowModified() &&
                    !folder.exists("left.journal"));
            gm.key("Ctrl+Z");
            QCOMPARE(gm.map().areaCount(), 2 - back);
        }
        QVERIFY(folder.isEmpty());
    }

    void aFailureToKeepChangesIsShown() {
        Driver gm;
        QVERIFY(gm.window.safetyNet().flush());
        QDir(ownDataPath("recovery")).removeRecursively();
        writeFile(ownDataPath("recovery"), "in the way");
        drawRoom(gm, 0);
        QTRY_VERIFY(gm.find<QLabel>("unsafe")->isVisible());
        QFile::remove(ownDataPath("recovery"));
        drawRoom(gm, 5);
        QTRY_VERIFY(!gm.find<QLabel>("unsafe")->isVisible());
    }

    void aDamagedFileOffersItsBackupWhichASaveDoesNotSpoil() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("洞窟.pipdelve");
        Driver gm;
        drawRoom(gm, 0);
        saveAs(gm, path);
        drawRoom(gm, 5);
        gm.key("Ctrl+S");
        writeFile(path, readFile(path, 1 << 24).left(200));
        gm.answerWithButton("Open the backup");
        QVERIFY(gm.window.open(path));
        QCOMPARE(gm.map().areaCount(), 1);
        gm.answerWithButton("Save over it");
        gm.key("Ctrl+S");
        QVERIFY(loadMap(path).areaCount() == 1 && loadMap(path + ".bak").areaCount() == 1);
    }

    void aFileOpenTwiceOrChangedIsNoticed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pipdelve");
        Driver first;
        saveAs(first, path);
        Driver second;
        bool warned = false;
        second.onDialog([&](QWidget* dialog) { warned = dialog->close(); });
        QVERIFY(second.window.open(path) && warned);
        drawRoom(second, 0);
        second.key("Ctrl+S");
        drawRoom(first, 0);
        drawRoom(first, 5);
        first.answerWithButton("Cancel");
        first.key("Ctrl+S");
        QVERIFY(loadMap(path).areaCount() == 1 && first.window.isWindowModified());
    }

    void aFolderThatHasVanishedLosesNothing() {
        QTemporaryDir folder;
        Driver gm;
        saveAs(gm, folder.filePath("a.pipdelve"));
        drawRoom(gm, 0);
        folder.remove();
        gm.answerWithButton("Cancel");
        gm.key("Ctrl+S");
        QVERIFY(gm.map().areaCount() == 1 && gm.window.isWindowModified());
    }

    void aDroppedDungeonOpensAsANewMapOrALevel() {
        Driver gm;
        drop(gm, sourcePath("tests/files/donjon.tsv"));
        QVERIFY(gm.map().areaCount() == 3 && gm.window.isWindowModified() &&
                gm.map().settings().title == "donjon");
        gm.answerWithButton("A level of this map");
        drop(gm, sourcePath("tests/files/donjon.json"));
        QCOMPARE(gm.map().get<Level>(gm.window.document().level()).name, "Two Rooms");
        gm.key("Ctrl+Z");
        QCOMPARE(gm.map().all<Level>().size(), 1);
    }
};

[[maybe_unused]] const bool safetyTestEnrolled = enrol<SafetyTest>("safety");

} // namespace pipdelve::test

#include "safety_test.moc"
