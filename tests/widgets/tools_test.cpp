#include "core/edit/doors.h"
#include "core/edit/ground.h"
#include "core/map/graph.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include "core/edit/moving.h"
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace pipdelve::test {

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachToolMakesItsThing() {
        Driver gm;
        const auto floorOfNewest = [&] { return area(outlineOf(*gm.map().all<Space>().last())); };
        gm.key("R");
        gm.drag({{0.2, 0.1}, {5.8, 4.3}});
        QCOMPARE(floorOfNewest(), 24.0);
        gm.key("C");
        gm.drag({{10, 0}, {14, 4}});
        QVERIFY(std::abs(floorOfNewest() - 12.566) < 0.1);
        gm.key("G");
        gm.drag({{22, 2}, {24, 2}});
        QVERIFY(std::abs(floorOfNewest() - 13.856) < 0.01); // a hexagon with an apothem of 2
        gm.key("P");
        for (const Point corner : {Point{0, 8}, Point{6, 8}, Point{0, 12}, Point{0, 8}})
            gm.click(corner);
        QCOMPARE(floorOfNewest(), 12.0);
        gm.key("B");
        gm.drag({{12, 10}, {14, 10}, {16, 10}});
        QVERIFY(std::abs(floorOfNewest() - 19.07) < 0.6); // 4 by 3, and a circle 3 across
        const std::vector<Space> rooms = areasOf(gm.map());

        gm.key("T");
        gm.click({3.4, 2.4});
        gm.click({11.6, 2.4});
        QCOMPARE(connectionsOf(gm.map(), rooms[0].id).at(0).to, rooms[1].id);
        gm.click({8.5, 2.5});
        gm.doubleClick({8.5, -5.5});
        QCOMPARE(openExits(gm.map(), topOf(gm.map())).size(), 1U);
        gm.key("J");
        gm.drag({{22, 2}, {14, 10}});
        QCOMPARE(connectionsOf(gm.map(), rooms[2].id).at(0).to, rooms[4].id);
        gm.key("D");
        gm.click({6.1, 2.4});
        QVERIFY(connectionsOf(gm.map(), rooms[0].id).at(0).door == Door());
        gm.key("X");
        gm.click({2.4, -0.2});
        QVERIFY(gm.map().of<Exit>(rooms[0].id).at(0).portal == (Portal{{2.5, 0}, {0, -1}, 1}));
        gm.key("E");
        gm.click({-0.1, 2.4});
        QVERIFY(entrances(gm.map()) == std::vector{rooms[0].id});

        gm.key("W");
        gm.drag({{3, 0}, {3, 2}});
        gm.key("A");
        gm.drag({{1, 2}, {2.5, 2}, {2.5, 3.5}, {1, 3.5}});
        gm.key("S");
        gm.click({4.4, 3.3});
        gm.key("L");
        gm.onDialog([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "Hall");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        gm.click({4, 1});
        std::vector<std::size_t> forms;
        for (const Feature& feature : gm.map().of<Feature>(rooms[0].id))
            forms.push_back(feature.form.index());
        QVERIFY(forms == (std::vector<std::size_t>{2, 1, 0, 3}));
        gm.key("M");
        gm.press({0, 0});
        gm.moveTo({3, 4});
        QCOMPARE(gm.find<QLabel>("hint")->text(), "25 ft (5 squares)");
        gm.release({3, 4});
        gm.key("K");
        gm.drag({{2, 7}, {2, 13}});
        QCOMPARE(gm.map().areaCount(), 6);
    }

    void shapesAddToAndCarveFromAnArea() {
        Driver gm;
        gm.key("R");
        gm.drag({{0, 0}, {6, 4}});
        gm.chooseSetting("What the shape does", 1);
        gm.drag({{6, 0}, {8, 2}});
        gm.chooseSetting("What the shape does", 2);
        gm.drag({{1, 1}, {2, 2}});
        QCOMPARE(gm.map().areaCount(), 1);
        QCOMPARE(area(outlineOf(areasOf(gm.map())[0])), 27.0);
    }

    void aStreamAcrossThreeAreasIsOneGestureAndAPoolIsReshaped() {
        Driver gm;
        gm.key("R");
        for (const double x : {0, 6, 12})
            gm.drag({{x, 0}, {x + 6, 8}});
        const auto newest = [&] { return *gm.map().all<Feature>().last(); };
        gm.key("A");
        gm.chooseSetting("Kind", 1);
        const auto before = gm.window.document().history().done();
        gm.drag({{1, 1}, {5, 2}, {9, 1}, {13, 2}, {17, 1}});
        QCOMPARE(gm.window.document().history().done(), before + 1);
        QCOMPARE(spacesUnder(gm.map(), newest()).size(), 3U);

        gm.chooseSetting("Kind", 0);
        gm.chooseSetting("How it is drawn", 1);
        gm.drag({{1, 5}, {2, 5}, {3, 5}});
        gm.drag({{3, 5}, {4, 5}, {5, 5}});
        QCOMPARE(gm.map().all<Feature>().size(), 2);
        gm.chooseSetting("How it is drawn", 2);
        gm.drag({{5, 4}, {5, 5}, {5, 6}});
        const Region pool = groundOf(newest().form);
        QVERIFY(contains(pool, {3.8, 5}) && !contains(pool, {5, 5}));
        gm.key("V");
        gm.click({2.5, 5});
        gm.drag({pool.front().front(), pool.front().front() + Point{0, 2}});
        QVERIFY(bounds(newest().form).height() > bounds(pool).height() + 0.5);

        gm.key("W");
        for (const BarrierKind kind :
             {BarrierKind::Ledge, BarrierKind::Shelf, BarrierKind::Steps, BarrierKind::Bridge}) {
            gm.chooseSetting("Kind", static_cast<int>(kind));
            gm.drag({{7, 4}, {9, 5}, {11, 6}});
            QCOMPARE(std::get<Barrier>(newest().form).kind, kind);
        }
    }

    void escInMidGestureLeavesNoTrace() {
        for (const QString& tool : QString("V R C G P B K T J X E D I Shift+S W A S L M").split(' ')) {
            Driver gm;
            gm.key("R");
            gm.drag({{0, 0}, {6, 6}});
            gm.drag({{12, 0}, {18, 6}});
            const Map before = gm.map();
            gm.key(tool);
            gm.press({2, 2});
            for (const Point point : {Point{9, -4}, Point{14, 0.2}})
                gm.moveTo(point);
            gm.key("Esc");
            gm.release({14, 0.2});
            QVERIFY2(gm.map() == before && gm.window.document().shown() == before, qPrintable(tool));
        }
    }

    void handlesReshapeTunnelsAndRooms() {
        Driver gm;
        gm.key("R");
        for (const Point corner : {Point{0, 0}, Point{18, 0}, Point{18, -11}})
            gm.drag({corner, corner + Point{6, 6}});
        const std::vector<Space> rooms = areasOf(gm.map());
        gm.key("T");
        gm.drag({{3, 2.5}, {21, 2.5}});
        const Id tunnel = *gm.selection().begin();
        const auto passage = [&] { return *gm.map().space(tunnel).passage(); };
        gm.key("V");
        gm.drag({{12, 2.5}, {12.4, 4.6}});
        QVERIFY(passage().line ==
                (Polyline{{6, 2.5}, {10.5, 2.5}, {10.5, 4.5}, {14.5, 4.5}, {14.5, 2.5}, {18, 2.5}}));
        gm.drag({{10.5, 4.5}, {9.5, 5.5}});
        QVERIFY(passage().line.at(2) == (Point{9.5, 5.5}) && runsSquare(passage().line));
        gm.doubleClick({9.5, 5.5});
        QCOMPARE(passage().line.size(), 2U);
        gm.drag({{12, 2.5}, {12.4, 4.6}}, Qt::AltModifier);
        QVERIFY(passage().line.at(1) == (Point{12.4, 4.6}));
        gm.doubleClick({12.4, 4.6});
        QCOMPARE(passage().line.size(), 2U);
        gm.drag({{10.8, 3}, {10.8, 4}});
        QCOMPARE(passage().width, 3.0);
        gm.drag({{18, 2.5}, {21, -8}});
        QVERIFY(areLinked(gm.map(), tunnel, rooms[2].id) && !areLinked(gm.map(), tunnel, rooms[1].id));
        gm.key("Del");
        QCOMPARE(gm.map().all<Space>().size(), 3);

        const auto box = [&] { return bounds(gm.map().space(rooms[0].id).shape); };
        gm.click({1, 1});
        gm.drag({{6, 3}, {8, 3.4}});
        QVERIFY(box() == (Box{{0, 0}, {8, 6}}));
        gm.drag({{0, 0}, {-2, -1}});
        QVERIFY(box() == (Box{{-2, -1}, {8, 6}}));
        const Point resize = Point{13, 13} * (1 / gm.window.canvas().zoom());
        gm.drag({box().high + resize, Point{10, 9} + resize});
        QVERIFY(box() == (Box{{-2, -1}, {10, 9}}));
        gm.key("Ctrl+T");
        QVERIFY(box() == (Box{{-1, -2}, {9, 10}}));
    }

    void aBandSelectsAndTheKeysNudgeDuplicateAndPaste() {
        Driver gm;
        gm.key("R");
        for (const double x : {0, 6, 12})
            gm.drag({{x, 0}, {x + 4, 4}});
        gm.key("V");
        gm.drag({{-2, -3}, {11, 6}});
        QCOMPARE(gm.selection().size(), 2U);
        gm.click({1, 1}, Qt::ShiftModifier);
        gm.click({13, 1}, Qt::ShiftModifier);
        gm.key("Down");
        QCOMPARE(bounds(areasOf(gm.map())[0].shape).low.y + 10 * bounds(areasOf(gm.map())[2].shape).low.y,
                 10.0);
        gm.key("Ctrl+D");
        QCOMPARE(gm.map().areaCount(), 5);
        gm.key("Ctrl+X");
        gm.trigger("level-below");
        gm.key("Ctrl+V");
        QCOMPARE(gm.map().on<Space>(gm.map().levels()[1]).size(), 2U);
    }

    void aBandInsideARoomSelectsItsThings() {
        Driver gm;
        gm.key("R");
        gm.drag({{0, 0}, {12, 8}});
        gm.key("S");
        for (const double x : {3.5, 5.5, 9.5})
            gm.click({x, 2.5});
        gm.key("V");
        gm.click({2, 6});
        gm.drag({{1.5, 5}, {7, 1}}, Qt::ShiftModifier);
        const std::vector<Feature> things = gm.map().of<Feature>(areasOf(gm.map())[0].id);
        QVERIFY(gm.selection() == (Things{things.at(0).id, things.at(1).id}));
    }

    void aWallThatGoesIsTold() {
        Driver gm;
        gm.key("R");
        for (const double x : {0, 6})
            gm.drag({{x, 0}, {x + 6, 6}});
        gm.key("D");
        gm.click({6, 2.5});
        gm.key("V");
        gm.drag({{10, 5}, {8, 5}});
        QCOMPARE(gm.notice(), "1 and 2 now run into each other. 1 door is gone.");
    }

    void eachLabelHasAnUndoStepOfItsOwn() {
        Driver gm;
        std::vector<Id> labels;
        gm.window.document().apply({}, [&](Map& map) {
            labels = {addFeature(map, topOf(map), Label{"a", {0, 0}}),
                      addFeature(map, topOf(map), Label{"b", {0, 9}})};
        });
        gm.key("V");
        for (const double y : {0, 9}) {
            gm.click({0, y});
            QTRY_VERIFY(gm.find<QPlainTextEdit>("label") &&
                        gm.find<QPlainTextEdit>("label")->toPlainText().size() == 1);
            QTest::keyClicks(gm.find<QPlainTextEdit>("label"), "xy");
        }
        QCOMPARE(gm.window.document().history().done(), 3U);
    }
};

[[maybe_unused]] const bool toolsTestEnrolled = enrol<ToolsTest>("tools");

} // namespace pipdelve::test

#include "tools_test.moc"
