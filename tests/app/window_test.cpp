#include "core/base/files.h"
#include "core/edit/moving.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/procedures/drop/state.h"
#include "core/procedures/tarot/spread.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTextEdit>

namespace pipdelve::test {
namespace {

void enterDice(Driver& gm, const QString& faces) {
    gm.key("Ctrl+I");
    gm.type(faces);
    gm.key("Return");
}

/// A point of the floor that no rolled symbol covers.
Point freeSpotIn(const Map& map, const Space& space) {
    const Point heart = heartOf(space.shape);
    for (int i = 0;; ++i)
        if (const Point point = heart + heading(i * 137.5) * (0.2 * std::sqrt(i));
            thingAt(map, space.level, point, 0.6) == space.id && spaceAt(map, space.level, point) == space.id)
            return point;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theLogShowsAllOfItsNewestLine() {
        Driver gm("geomorph");
        gm.trigger("roll-all");
        const auto* log = gm.find<QListWidget>("log");
        QTest::qWait(300); // Qt wraps the lines anew after a tenth of a second
        QVERIFY(log->visualItemRect(log->item(0)).top() < 0);
        QVERIFY(log->visualItemRect(log->item(log->count() - 1)).bottom() <= log->viewport()->height());
    }

    void noLineOfTheLogIsCutShortAtAnyWidth() {
        Driver gm;
        gm.trigger("new");
        gm.trigger("example-tunnels");
        auto* log = gm.find<QListWidget>("log");
        QTRY_VERIFY(log->count() > 10);
        for (int width = 300; width < 420; width += 2) {
            log->setFixedWidth(width);
            QApplication::processEvents();
            log->doItemsLayout();
            // A row that is painted shorter than the room laid out for it has lost its last line.
            for (int row = 1; row < log->count(); ++row) {
                const QRect above = log->visualItemRect(log->item(row - 1));
                QCOMPARE(log->visualItemRect(log->item(row)).y() - above.y() - above.height(),
                         2 * log->spacing());
            }
        }
    }

    void aSearchFindsALabel() {
        Driver gm;
        Id label = Id::None;
        gm.window.document().apply(
            {}, [&](Map& map) { label = addFeature(map, topOf(map), Label{"Gallow Wood", {300, 0}}); });
        gm.key("Ctrl+F");
        gm.type("wood");
        gm.key("Return");
        QTRY_COMPARE(gm.selection(), Things{label});
        QVERIFY(gm.window.canvas().visible().contains(Point{300, 0}));
    }

    void theKeyIsWrittenEntryAfterEntryFromTheKeyboard() {
        Driver gm("tunnels");
        gm.trigger("roll-all");
        gm.trigger("find");
        gm.key("Return");
        QApplication::processEvents();
        gm.find<QListWidget>("key")->setFocus();
        gm.key("Return");
        for (const char* name : {"One", "Two", "Three"}) {
            gm.type(name);
            gm.key("F3");
        }
        gm.key("Shift+F3");
        gm.type("Third");
        for (int i = 0; const char* name : {"One", "Two", "Third"})
            QCOMPARE(areasOf(gm.map()).at(i++).key->name, name);
    }

    void aCaveIsRolledReshapedSavedAndPrinted() {
        Driver gm("cave");
        QCOMPARE(gm.map().areaCount(), 1);
        gm.key("Ctrl+Z");
        enterDice(gm, "2 5");
        gm.key("Ctrl+R"); // reads the 5 that is left
        enterDice(gm, "6");
        QCOMPARE(kindsOf(gm.map()), (QStringList{"tunnel", "intersection", "large-cave"}));
        VERIFY_CONTAINS(gm.find<QLabel>("sentence")->text(), "A large cave");
        QCOMPARE(gm.find<QListWidget>("log")->count(), 3);

        const Exit last = openExits(gm.map(), topOf(gm.map())).back();
        gm.click(markerOf(last));
        QCOMPARE(gm.map().all<Roll>().last()->exit->id, last.id);
        const Map rolledMap = gm.map();

        const Space cave = areasOf(gm.map())[2];
        const Point grip = freeSpotIn(gm.map(), cave);
        gm.press(grip);
        gm.moveTo(grip + Point{3, 4});
        QVERIFY(gm.map() == rolledMap && gm.window.document().shown().space(cave.id).shape != cave.shape);
        gm.release(grip + Point{3, 4});
        QVERIFY(distance(bounds(gm.map().space(cave.id).shape).low, bounds(cave.shape).low + Point{3, 4}) <
                0.01);
        QCOMPARE(connectionsOf(gm.map(), cave.id).at(0).to, areasOf(gm.map())[1].id);

        const Space tunnel = areasOf(gm.map())[0];
        const Point bend = freeSpotIn(gm.map(), tunnel);
        gm.drag({bend, bend + Point{0, -3}});
        QCOMPARE(gm.map().space(tunnel.id).passage()->line.size(), tunnel.passage()->line.size() + 1);
        gm.key("Ctrl+Z");
        gm.key("Ctrl+Z");
        QVERIFY(gm.map() == rolledMap);
        gm.key("Ctrl+Shift+Z");

        gm.answerWithFile(m_folder.filePath("cave"));
        gm.key("Ctrl+S");
        QVERIFY(loadMap(m_folder.filePath("cave.pipdelve")) == gm.map() && !gm.window.isWindowModified());
        QCOMPARE(Files::recent().value(0), m_folder.filePath("cave.pipdelve"));

        gm.onDialog([&](QWidget* dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog->findChild<QPushButton*>("save")->isEnabled(), 60'000);
            QVERIFY(!dialog->findChild<QLabel*>("preview")->pixmap().isNull());
            gm.answerWithFile(m_folder.filePath("cave.pdf"));
            gm.clickButton("save", dialog);
        });
        gm.key("Ctrl+E");
        QCOMPARE(runProgram("qpdf", {"--check", m_folder.filePath("cave.pdf")}).status, 0);
        VERIFY_CONTAINS(textOfPdf(m_folder.filePath("cave.pdf")).simplified(), gm.map().settings().title);
    }

    void undoThenRollRepeatsAndRerollDoesNot() {
        Driver gm("cave");
        gm.key("Ctrl+R");
        const Map first = gm.map();
        gm.key("Ctrl+Z");
        gm.key("Ctrl+R");
        QVERIFY(gm.map() == first);
        gm.key("F5");
        const Map second = gm.map();
        gm.key("F5");
        QVERIFY(second != first && gm.map() != second && gm.map().areaCount() == 2);
        gm.key("Ctrl+Z");
        QVERIFY(gm.map() == second);
    }

    void aTypedSeedGivesTheMapThatTheCommandLineGives() {
        Driver gm("cave");
        gm.find<QLineEdit>("seed")->setFocus();
        gm.find<QLineEdit>("seed")->selectAll();
        gm.type("wolf");
        gm.key("Return");
        gm.key("Ctrl+Shift+R");
        QVERIFY(gm.map() == rolled("cave", "wolf", startingOptions(generatorNamed("cave"), false)));
    }

    void onePressTooManyAddsNothingAndAWrongDieIsExplained() {
        Driver gm("cave");
        enterDice(gm, "9");
        QCOMPARE(gm.notice(), "⚠ A d6 cannot show 9.");
        gm.find<QLineEdit>("dice")->clear();
        gm.trigger("close-exits");
        gm.key("Ctrl+R");
        QCOMPARE(gm.map().areaCount(), 1);
        gm.clickButton("another");
        QCOMPARE(gm.map().all<Run>().size(), 2);
    }

    void closingWithUnsavedWorkAsks() {
        Driver gm("cave");
        gm.answerWithButton("Cancel");
        QVERIFY(!gm.window.close());
        gm.answerWithButton("Don't save");
        QVERIFY(gm.window.close());
    }

    void aDamagedFileLeavesTheOpenMap() {
        Driver gm;
        writeFile(m_folder.filePath("bad.pipdelve"), "PK\3\4");
        const Map before = gm.map();
        gm.answerWithButton("OK");
        QVERIFY(!gm.window.open(m_folder.filePath("bad.pipdelve")) && gm.map() == before);
    }

    void writingInTheKeyIsOneUndoAndGuardsAgainstARerollAndCanBeSearched() {
        Driver gm("cave");
        const Id area = areasOf(gm.map())[0].id;
        gm.click(freeSpotIn(gm.map(), gm.map().space(area)));
        const Map before = gm.map();
        gm.key("F2");
        gm.type("Rat run");
        QCOMPARE(gm.map().space(area).key->name, "Rat run");
        gm.key("Ctrl+F");
        gm.type("rat RUN");
        QCOMPARE(gm.find<QListWidget>("key")->count(), 1);
        gm.type("x");
        QCOMPARE(gm.find<QListWidget>("key")->count(), 0);
        gm.answerWithButton("Cancel");
        gm.key("F7");
        QCOMPARE(gm.map().space(area).key->name, "Rat run");
        gm.trigger("undo");
        QVERIFY(gm.map() == before);
    }

    void anotherGeneratorStartsAtARightClickedExit() {
        Driver gm("cave");
        gm.pickFromMenu(markerOf(openExits(gm.map(), topOf(gm.map()))[0]), "Roll here: Geomorphs");
        QCOMPARE(gm.map().all<Run>().last()->generator, "geomorph");
        QCOMPARE(layoutFault(gm.map()), QString());
    }

    void anExitLeftSelectedDoesNotStartASecondSpread() {
        Driver gm;
        gm.key("R");
        gm.drag({{0, 0}, {6, 6}});
        gm.key("X");
        for (const double x : {6, 0})
            gm.click({x, 2.5});
        gm.key("V");
        gm.key("Ctrl+3");
        gm.click(markerOf(openExits(gm.map(), topOf(gm.map()))[0]));
        gm.key("Ctrl+Shift+R");
        QCOMPARE(gm.map().all<Run>().size(), 1);
        QCOMPARE(gm.map().areaCount(), 46);
    }

    void aSketchIsResizedByItsCorner() {
        Driver gm;
        QImage scan(200, 100, QImage::Format_RGB32);
        scan.fill(Qt::gray);
        QVERIFY(scan.save(m_folder.filePath("scan.png")));
        gm.answerWithFile(m_folder.filePath("scan.png"));
        gm.trigger("add-sketch");
        const Box box = boundsOf(gm.map(), gm.selection());
        QCOMPARE(box.width(), 2 * box.height());
        const Point grip = Point{13, 13} * (1 / gm.window.canvas().zoom());
        gm.drag({box.high + grip, between(box.centre(), box.high, 0.5) + grip});
        QVERIFY(std::abs(boundsOf(gm.map(), gm.selection()).width() - box.width() / 2) < 0.05);
    }

    void cardsAreTurnedUpTurnedRoundAndSwappedOnTheCanvas() {
        Driver gm("tarot");
        const auto spread = [&] { return tarot::spreadOf(*gm.map().all<Run>().last()); };
        const auto card = [&](int place) { return spread().seat(place).centre(); };
        gm.click(spread().cell(0).centre());
        gm.click(spread().cell(1).centre());
        QVERIFY(spread().faceUp(0) && spread().faceUp(1) && !spread().faceUp(2));
        gm.clickButton("show-board");
        const tarot::Spread before = spread();
        gm.doubleClick(card(0));
        QCOMPARE(connectionsOf(gm.map(), before.areas[0]).empty(), before.linked({0, 1}));
        gm.drag({card(1), card(9)});
        QVERIFY(spread().cards[9] == before.cards[1] && spread().faceUp(9) && !spread().faceUp(1));
    }

    void diceAreMovedTurnedAndRemovedOnTheSheet() {
        Driver gm("drop");
        const auto state = [&] { return drop::stateOf(*gm.map().all<Run>().last()); };
        const drop::State before = state();
        const Point away = before.onMap({-300, -300});
        gm.drag({before.onMap(before.dice[0].at), away});
        QVERIFY(distance(state().dice[0].at, {-300, -300}) < 1);
        gm.doubleClick(away);
        QCOMPARE(state().dice[0].face, before.dice[0].face % 4 + 1);
        gm.pickFromMenu(away, "Remove this die");
        QCOMPARE(state().dice.size(), before.dice.size() - 1);
        gm.key("Ctrl+Shift+R");
        QCOMPARE(layoutFault(gm.map()), QString());
    }

    void aHexCrawlIsRolledPaintedAndLeadsDownALair() {
        Driver gm("wilderness");
        const Id land = topOf(gm.map());
        const HexGrid grid;
        gm.click(grid.centre({0, -1}));
        gm.click(grid.centre({1, -1}));
        QVERIFY(hexAt(gm.map(), land, {1, -1})->from == (Axial{0, -1}));
        gm.key("H");
        gm.click(grid.centre({5, 5}));
        QVERIFY(hexAt(gm.map(), land, {5, 5})->terrain.vegetation == Vegetation::Forest);
        gm.key("O");
        gm.drag({grid.centre({0, -1}), grid.centre({5, 5})});
        gm.key("V");
        gm.drag({grid.centre({5, 5}), {20, 40}});
        QVERIFY(std::get<Barrier>(gm.map().all<Feature>().last()->form).line.back() == (Point{20, 40}));

        gm.key("S");
        QTest::keyClicks(gm.find<QLineEdit>("symbols-search"), "lair");
        auto* palette = gm.find<QListWidget>("symbols");
        QTest::mouseClick(
            palette->viewport(), Qt::LeftButton, {},
            palette->visualItemRect(palette->findItems("Lair", Qt::MatchExactly).at(0)).center());
        gm.click({-30, 0});
        gm.key("V");
        gm.doubleClick({-30, 0});
        gm.key("Ctrl+R");
        QCOMPARE(gm.map().all<Run>().last()->generator, "cave");
        QCOMPARE(layoutFault(gm.map()), QString());
        gm.doubleClick(gm.map().of<Feature>(areasOf(gm.map())[0].id).at(0).symbol()->at);
        QCOMPARE(gm.window.document().level(), land);
    }

    void foreignDataOnTheClipboardIsRefusedCalmly() {
        Driver gm;
        QApplication::clipboard()->setText("hello");
        gm.key("Ctrl+V");
        VERIFY_CONTAINS(gm.notice(), "nothing from a Pipdelve map");
        auto* forged = new QMimeData;
        forged->setData("application/x-pipdelve-things", "PK junk");
        QApplication::clipboard()->setMimeData(forged);
        gm.key("Ctrl+V");
        VERIFY_CONTAINS(gm.notice(), "cannot be pasted");
        QVERIFY(gm.window.document().history().changes().empty());
    }
};

[[maybe_unused]] const bool windowTestEnrolled = enrol<WindowTest>("window");

} // namespace pipdelve::test

#include "window_test.moc"
