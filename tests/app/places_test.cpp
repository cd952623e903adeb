#include "core/edit/connecting.h"
#include "core/export/info.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "tests/driving/driver.h"
#include "tests/support/furniture.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

QJsonArray drawnIn(const QJsonObject& info, int area) {
    return info["levels"][0]["areas"][area]["drawn"].toArray();
}

void drawRoom(Driver& gm, const Box& box) {
    gm.key("R");
    gm.drag({box.low, box.high});
    gm.key("V");
}

} // namespace

/// Scenes and loops, from the window and the command line.
class PlacesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aDrawnRoomIsFurnishedFromASearchInOneUndo() {
        Driver gm;
        drawRoom(gm, {{0, 0}, {8, 6}});
        gm.click({4, 3});
        const Map bare = gm.map();
        gm.onDialog([&](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), "anvil");
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        gm.key("Ctrl+Shift+F");
        const QJsonArray drawn = drawnIn(infoOf(gm.map()), 0);
        QVERIFY(drawn.contains("forge") && drawn.contains("anvil"));
        QCOMPARE(areasOf(gm.map()).front().key->name, "Forge");
        VERIFY_NO_FAULT(furnitureFault(gm.map()));
        QVERIFY(mapFromBytes(mapAsBytes(gm.map())) == gm.map());
        const Map forge = gm.map();
        gm.answerWithButton("Furnish");
        gm.key("Ctrl+Shift+F");
        QVERIFY(gm.map() != forge && drawnIn(infoOf(gm.map()), 0).contains("forge"));
        gm.trigger("undo");
        gm.trigger("undo");
        QVERIFY(gm.map() == bare);
    }

    void aSearchThatFindsNoSceneSaysSoAndCancelLeavesNothing() {
        Driver gm;
        drawRoom(gm, {{0, 0}, {8, 6}});
        const Map bare = gm.map();
        gm.onDialog([&](QWidget* dialog) {
            gm.clickButton("again", dialog);
            auto* search = dialog->findChild<QLineEdit*>();
            QTest::keyClicks(search, "zeppelin");
            QCOMPARE(dialog->findChild<QLabel*>("news")->text(), "No scene has that.");
            QVERIFY(!dialog->findChild<QPushButton*>("furnish")->isEnabled());
            search->clear();
            QTest::keyClick(search, Qt::Key_Escape);
        });
        gm.pickFromMenu({4, 3}, "Furnish as…");
        QVERIFY(gm.map() == bare);
    }

    void loopsAreAddedToADrawnMapAndUndone() {
        Driver gm;
        gm.window.document().apply("Horseshoe", [](Map& map) {
            std::vector<Id> rooms;
            for (const Point corner : {Point{0, 0}, Point{0, 14}, Point{6, 14}, Point{6, 0}})
                rooms.push_back(addBox(map, {corner, corner + Point{4, 4}}));
            for (std::size_t i = 1; i < rooms.size(); ++i)
                connectSpaces(map, rooms[i - 1], rooms[i], {1, Look::Dressed});
        });
        const Map before = gm.map();
        gm.trigger("add-loops");
        VERIFY_CONTAINS(gm.notice(), "joins #1 and #4");
        QCOMPARE(gm.selection().size(), 1U);
        const Map saved = mapFromBytes(mapAsBytes(gm.map()));
        const QJsonArray links = infoOf(saved).value("levels")[0]["links"].toArray();
        QCOMPARE(std::count_if(links.begin(), links.end(),
                               [](const QJsonValue& link) { return link["loop"].toBool(); }),
                 1);
        gm.trigger("undo");
        QVERIFY(gm.map() == before);
        gm.trigger("redo");
        gm.trigger("add-loops");
        VERIFY_CONTAINS(gm.notice(), "No loop was added");
    }

    void theCommandLineFurnishesAnImportedRoomAndNamesAWrongWord() {
        const QString file = m_folder.filePath("a.pipdelve");
        QCOMPARE(runCli({"import", sourcePath("tests/files/watabou.json"), "-o", file}).status, 0);
        const QStringList call{"furnish", file, "-o", file, "--areas", "3", "--as"};
        QCOMPARE(runCli(call + QStringList{"urn*2@row"}).status, 0);
        QVERIFY(drawnIn(runCli({"info", file, "--json"}).json(), 0).contains("urn"));
        const Map before = loadMap(file);
        const Outcome wrong = runCli(call + QStringList{"urn@upside-down"});
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.err, "urn@upside-down");
        QVERIFY(loadMap(file) == before);
    }

    void aDropWithItsHeightWrittenByItIsSavedWithNoDisplay() {
        Map map = blankMap("x");
        map.put(Feature{.level = topOf(map),
                        .space = addBox(map, {{0, 0}, {6, 6}}),
                        .form = Barrier{BarrierKind::Ledge, {{0, 3}, {6, 3}}, 1, 20},
                        .byHand = true});
        const QString file = m_folder.filePath("b.pipdelve");
        saveMap(map, file);
        QCOMPARE(runCli({"furnish", file, "-o", file, "--areas", "1", "--as", "barrel"}).status, 0);
        QCOMPARE(drawnIn(runCli({"info", file, "--json"}).json(), 0), (QJsonArray{"ledge", "barrel"}));
    }
};

[[maybe_unused]] const bool placesTestEnrolled = enrol<PlacesTest>("places");

} // namespace pipdelve::test

#include "places_test.moc"
