#include "core/edit/doors.h"
#include "core/edit/laying.h"
#include "core/edit/problems.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace pipdelve::test {
namespace {

/// Starts with one room of 12 by 8 on open ground.
struct Mason : Driver {
    Mason() : Driver("building") { drag({{0, 0}, {12, 8}}); }

    Id level() { return window.document().level(); }
    QJsonArray listed(const char* what) { return infoOfLevel(map())[what].toArray(); }

    template <class Kind>
    std::vector<Kind> all() {
        std::vector<Kind> forms;
        for (const Feature* feature : map().on<Feature>(level()))
            if (const auto* form = std::get_if<Kind>(&feature->form))
                forms.push_back(*form);
        return forms;
    }
    Polyline places() {
        Polyline middles;
        for (const Feature* feature : map().on<Feature>(level()))
            middles.push_back(snapped(centreOf(feature->form), 0.01));
        return middles;
    }
};

} // namespace

class BuildingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTempleTakesUnderFortyGestures() {
        Driver gm("building");
        const int before = gm.gestures();
        gm.drag({{0, 0}, {8, 14}});
        gm.key("Z");
        gm.key("C");
        gm.chooseSetting("What the shape does", "Add to an area");
        gm.drag({{1, -3}, {7, 3}});
        gm.key("I");
        gm.drag({{0, 4.5}, {0, 12.5}});
        gm.click({1.9, -2.1});
        gm.key("D");
        gm.click({3.5, 14});
        gm.pickSymbol("Pew");
        gm.chooseSetting("How it is laid", "In rows");
        gm.drag({{0.5, 5}, {3, 12}});
        gm.pickSymbol("High altar");
        gm.click({4, -0.5});
        gm.key("Z");
        gm.key("R");
        gm.chooseSetting("What the shape does", "New room");
        gm.drag({{8, 0}, {12, 4}});
        gm.key("D");
        gm.click({8, 1.5});
        QCOMPARE(gm.gestures() - before, 24);

        const QJsonObject level = infoOfLevel(gm.map());
        QCOMPARE(level["areas"].toArray().size(), 2);
        QCOMPARE(level["windows"].toArray().size(), 12);
        QCOMPARE(level["doors"].toArray().size(), 2);
        QCOMPARE(summaryOf(gm.map(), areasOf(gm.map())[0]),
                 "40 × 85 ft; door east to 2; double door south to the outside");
        const auto facesTheAltar = [](const Feature& each) {
            return each.symbol() && each.symbol()->name == "pew" && each.symbol()->way == Point{-1, 0};
        };
        QCOMPARE(std::ranges::count_if(gm.map().all<Feature>(), facesTheAltar), 14);
        QVERIFY(problemsOf(gm.map()).empty());
    }

    void aWallAcrossARoomOrARoomWithinItMakesRooms() {
        Mason gm;
        gm.drag({{0, 0}, {3, 2}});
        gm.key("W");
        gm.drag({{8, 0}, {8, 8}});
        std::vector<double> floors;
        for (const Space& room : areasOf(gm.map()))
            floors.push_back(area(outlineOf(room)));
        QVERIFY(floors == (std::vector<double>{58, 6, 32}));
        QVERIFY(gm.map().all<Link>().empty() && gm.map().all<Feature>().empty());
        gm.drag({{4, 8}, {4, 5}});
        QCOMPARE(gm.all<Barrier>().size(), 1U);
    }

    void doorsAreAsWideAsTheyAreDragged() {
        Mason gm;
        gm.key("D");
        gm.drag({{2, 8}, {5, 8}});
        gm.click({0, 2.5});
        gm.tickSetting("Double");
        gm.click({12, 4});
        QStringList doors;
        for (const QJsonValue door : gm.listed("doors"))
            doors << QString("%1/%2").arg(door["width"].toDouble()).arg(door["leaves"].toInt());
        QCOMPARE(doors.join(' '), "3/2 1/1 2/2");
        QVERIFY(gm.listed("openExits").isEmpty());
        gm.typeSetting("door-width", "9");
        VERIFY_CONTAINS(gm.notice(), "That wall is too short for so wide a door.");
    }

    void anOutsideDoorLeadsIntoTheRoomThatIsBuiltBeforeIt() {
        Mason gm;
        gm.key("D");
        gm.click({12, 2.5});
        const Things door = gm.selection();
        auto* workspace = gm.window.findChild<Workspace*>();
        workspace->showTab(Workspace::Tab::Details);
        QTRY_VERIFY(gm.find<QComboBox>("exit-kind"));
        workspace->showTab(Workspace::Tab::Play);
        gm.key("R");
        gm.drag({{12, 0}, {16, 4}});
        QVERIFY(gm.map().all<Exit>().empty() && gm.map().all<Link>().begin()->door);
        const Things room = gm.selection();
        gm.window.document().select(door);
        workspace->showTab(Workspace::Tab::Details);
        QTRY_VERIFY(!gm.find<QComboBox>("exit-kind"));
        gm.window.document().select(room);
        gm.key("Del");
        QVERIFY(entrances(gm.map()) == std::vector{areasOf(gm.map())[0].id});
    }

    void windowsKeepToTheirWall() {
        Mason gm;
        gm.key("D");
        gm.click({4.5, 0});
        gm.key("I");
        gm.drag({{0.5, 0}, {6.5, 0}});
        QVERIFY(gm.places() == (Polyline{{0.5, 0}, {2.5, 0}, {6.5, 0}}));
        gm.click({6, 4});
        VERIFY_CONTAINS(gm.notice(), "A window needs a wall of masonry.");
        gm.key("V");
        gm.click({9, 5});
        gm.drag({{6, 0}, {6, -2}});
        QVERIFY(gm.places() == (Polyline{{0.5, -2}, {2.5, -2}, {6.5, -2}}));
        gm.key("Esc");
        gm.drag({{2.5, -2}, {0.2, 4.5}});
        QVERIFY(gm.places().at(1) == (Point{0, 4.5}) && gm.all<Barrier>().at(1).line.front().x == 0);
        gm.key("D");
        gm.click({6.5, -2});
        QCOMPARE(gm.listed("windows").size(), 2);
    }

    void stairsOfEachKindLeadToAFloorWithTheSameOutline() {
        for (const QString& kind : windingTitles()) {
            Mason gm;
            gm.drag({{12, 0}, {15, 3}});
            gm.key("Shift+S");
            gm.chooseSetting("Kind", kind);
            gm.drag({{1, 1}, {5, 4}});
            QVERIFY(bounds(gm.all<Flight>().at(0)) == (Box{{1, 1}, {5, 4}}));
            gm.key("V");
            gm.doubleClick({3, 2});
            QCOMPARE(gm.map().get<Level>(gm.level()).name, "Upper floor");
            QCOMPARE(area(outlineOf(*gm.map().on<Space>(gm.level()).at(0))), 105.0);
            QVERIFY(!gm.all<Flight>().at(0).up && gm.map().all<Exit>().empty());
            gm.key("Right");
            gm.key("PgDown");
            QVERIFY(bounds(gm.all<Flight>().at(0)) == (Box{{2, 1}, {6, 4}}));
        }
    }

    void aCellarLeadsOnToEveryGenerator() {
        for (const Generator* generator : underground()) {
            Mason gm;
            gm.key("D");
            gm.click({0, 2.5});
            gm.pickSymbol("Cellar door");
            gm.click({2.5, 2.5});
            gm.key("V");
            gm.pickFromMenu({2.5, 2.5}, "Roll below: " + generator->info().title);
            gm.key("Ctrl+Shift+R");
            QCOMPARE(gm.map().get<Level>(gm.map().levels().at(1)).name, "Cellar");
            QVERIFY2(gm.map().areaCount() > 4, qPrintable(generator->info().name));
            for (const Problem& problem : problemsOf(gm.map()))
                QVERIFY2(problem.kind > Problem::Kind::Wall,
                         qPrintable(generator->info().name + problem.text));
        }
    }

    void furnitureIsStretchedAndLaidInRows() {
        Mason gm;
        gm.pickSymbol("Table");
        gm.drag({{2, 2}, {4, 7}});
        QVERIFY(distance(sizeOf(gm.all<Symbol>().at(0)), {5, 2}) < 0.01);
        gm.key("V");
        gm.drag({{3, 7}, {3, 6}});
        QVERIFY(distance(sizeOf(gm.all<Symbol>().at(0)), {4, 2}) < 0.01 &&
                gm.places().at(0) == (Point{3, 4}));
        gm.key("Del");
        gm.pickSymbol("Pillar");
        gm.drag({{2, 2}, {8, 2}});
        QVERIFY(gm.places() == (Polyline{{2, 2}, {4, 2}, {6, 2}, {8, 2}}));
        gm.key("Del");
        gm.pickSymbol("Bed");
        gm.click({11.7, 4.5});
        const Symbol bed = gm.all<Symbol>().at(0);
        QVERIFY(bed.way == (Point{0, 1}) && std::abs(bounds(bed).high.x - 12) < 0.06);
    }

    void whatIsScatteredKeepsToItsSideOfTheWalls() {
        Mason gm;
        gm.key("A");
        gm.chooseSetting("Kind", "Trees");
        gm.drag({{-9, 4}, {0, 4}, {10, 4}, {21, 4}});
        QVERIFY(gm.places().size() > 4);
        for (const Point tree : gm.places())
            QVERIFY(tree.x < -1 || tree.x > 13);
        gm.key("Del");
        gm.pickSymbol("Barrel");
        gm.chooseSetting("How it is laid", "Scattered");
        gm.key("R");
        gm.drag({{0, -4}, {12, 0}});
        gm.key("S");
        gm.drag({{2, 0.7}, {14, 0.7}});
        QVERIFY(gm.places().size() > 4);
        for (const Symbol& barrel : gm.all<Symbol>())
            QVERIFY((Box{{0, 0}, {12, 8}}).contains(bounds(groundOf(barrel)).grown(-0.1)));
    }

    void whatIsBuiltOverIsCleared() {
        Mason gm;
        gm.key("I");
        gm.drag({{1.5, 0}, {8.6, 0}});
        gm.pickSymbol("Tree");
        gm.click({3, -3}, Qt::AltModifier);
        gm.key("R");
        gm.drag({{1, -5}, {5, 0}});
        QVERIFY(gm.places() == (Polyline{{5.5, 0}, {7.5, 0}}));
        VERIFY_CONTAINS(gm.notice(), "walled up: 2");
    }

    void aRoundTowerHasSlitsAllRoundASquareDoorAndStairsToTheTop() {
        Driver gm("building");
        gm.key("C");
        gm.drag({{-4, -4}, {4, 4}});
        gm.key("I");
        Polyline round;
        for (int degrees = 0; degrees <= 360; degrees += 30)
            round.push_back(heading(degrees) * 4);
        gm.drag(round);
        // Two squares apart on a wall of 25.1.
        QCOMPARE(infoOfLevel(gm.map())["windows"].toArray().size(), 12);
        gm.key("D");
        gm.tickSetting("Double");
        gm.click({0, 4});
        QVERIFY(gm.map().all<Exit>().begin()->portal == (Portal{{0, 4}, {0, 1}, 2}));
        for (int storey = 0; storey < 2; ++storey) {
            gm.key("Shift+S");
            gm.drag({{-1, -1}, {1, 1}});
            gm.trigger("follow");
        }
        gm.trigger("level-below");
        QStringList names;
        for (const Id level : gm.map().levels())
            names << gm.map().get<Level>(level).name;
        QCOMPARE(names.join(", "), "Upper floor 2, Upper floor 3, Upper floor, Ground floor");
        gm.trigger("start-party");
        gm.click({0.5, 0.5});
        for (const int floor : {2, 0, 2, 3}) {
            gm.key("Return");
            QCOMPARE(gm.map().game().party->level, gm.map().levels().at(floor));
        }
    }

    void theSymbolThatIsNamedIsFoundFirst() {
        Mason gm;
        gm.key("S");
        const auto* list = gm.find<QListWidget>("symbols");
        for (const QString name : {"Table", "Tree", "Rug"}) {
            gm.find<QLineEdit>("symbols-search")->setText(name.toLower());
            QCOMPARE(list->item(0)->text(), name);
        }
    }

    void thingsAreLinedUpSpacedAndGrouped() {
        Mason gm;
        gm.pickSymbol("Pillar");
        for (const Point at : {Point{1.5, 1.5}, Point{2.5, 3.5}, Point{9.5, 2.5}})
            gm.click(at);
        gm.key("V");
        gm.drag({{0.5, 0.5}, {11, 5}}, Qt::ShiftModifier);
        gm.key("Ctrl+Shift+Up");
        gm.trigger("space-evenly");
        QVERIFY(gm.places() == (Polyline{{1.5, 1.5}, {5.5, 1.5}, {9.5, 1.5}}));
        gm.key("Ctrl+G");
        gm.key("Esc");
        gm.drag({{5.5, 1.5}, {5.5, 4.5}});
        QVERIFY(gm.places() == (Polyline{{1.5, 4.5}, {5.5, 4.5}, {9.5, 4.5}}));
        gm.key("Ctrl+D");
        gm.click({1.5, 4.5});
        QCOMPARE(gm.selection().size(), 3U);
        gm.key("Ctrl+Shift+G");
        gm.click({1.5, 4.5});
        QCOMPARE(gm.selection().size(), 1U);
    }

    void aStampServesTheNextMapToo() {
        {
            Mason gm;
            gm.pickSymbol("Pillar");
            gm.drag({{2, 2}, {6, 2}});
            gm.onDialog([](QWidget* dialog) {
                QTest::keyClicks(dialog->findChild<QLineEdit*>(), "../Colonnade");
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            gm.trigger("stamp");
            gm.click({7, 6});
            QVERIFY(gm.places() == (Polyline{{2, 2}, {4, 2}, {6, 2}, {5, 6}, {7, 6}, {9, 6}}));
        }
        Mason gm;
        gm.pickSymbol("../Colonnade");
        gm.chooseSetting("Facing", "Facing west");
        gm.click({3, 4});
        QVERIFY(gm.places() == (Polyline{{3, 2}, {3, 4}, {3, 6}}));
        gm.answerWithButton("Remove");
        gm.clickButton("remove-stamp");
        gm.click({8.5, 4.5});
        QCOMPARE(gm.all<Symbol>().back().name, "statue");
    }

    void symmetryDrawsEachThingOnceOnEachSide() {
        Mason gm;
        gm.key("Z");
        gm.key("Shift+Z");
        gm.drag({{-3, 0}, {0, 2}});
        QCOMPARE(gm.map().areaCount(), 5);
        gm.drag({{5, -3}, {8, 0}});
        QCOMPARE(gm.map().areaCount(), 7);
        QVERIFY(bounds(areasOf(gm.map()).back().shape) == (Box{{4, 8}, {8, 11}}));
        gm.pickSymbol("Pillar");
        gm.click({6, 2}, Qt::AltModifier);
        QVERIFY(gm.places() == (Polyline{{6, 2}, {6, 6}}));
        gm.key("Ctrl+Z");
        QVERIFY(gm.places().empty());

        gm.key("Shift+Z");
        gm.key("V");
        gm.window.canvas().repaint();
        const Point grip{6, gm.window.canvas().visible().low.y + 20 / gm.window.canvas().zoom()};
        gm.drag({grip, grip - Point{2, 0}});
        gm.key("S");
        gm.click({1.5, 4.5});
        QVERIFY(gm.places() == (Polyline{{1.5, 4.5}, {6.5, 4.5}}));
    }

    void aSizeIsTypedDuringADragOrAfterIt() {
        Mason gm;
        const auto newest = [&] { return bounds(gm.map().all<Space>().last()->shape); };
        gm.type("45x22,5");
        gm.key("Return");
        QVERIFY(newest() == (Box{{0, 0}, {9, 4.5}}) && gm.window.document().history().done() == 1);
        gm.press({0, 0});
        gm.moveTo({-1, -1});
        gm.type("30 100");
        gm.key("Backspace");
        gm.release({-1, -1});
        QVERIFY(newest() == (Box{{-6, -2}, {0, 0}}));
        gm.type("99999");
        gm.key("Return");
        VERIFY_CONTAINS(gm.notice(), "No shape can");
        QVERIFY(newest() == (Box{{-6, -2}, {0, 0}}));
        gm.key("F2");
        gm.typeSetting("room-depth", "1.5");
        QVERIFY(newest() == (Box{{-6, -2}, {0, -0.5}}));
    }

    void groundIsPaintedRoundABuildingAndAFenceHasAGate() {
        Mason gm;
        gm.key("A");
        gm.chooseSetting("Kind", "Paving");
        gm.drag({{-2, -2}, {14, 10}});
        QVERIFY(gm.map().all<Feature>().last()->outdoors);
        QVERIFY(gm.listed("areas").at(0)["drawn"].toArray().isEmpty());
        gm.key("W");
        gm.chooseSetting("Kind", "Fence");
        gm.drag({{0, 10}, {12, 10}});
        gm.key("D");
        gm.drag({{4, 10}, {6, 10}});
        QVERIFY(gm.all<Barrier>().at(0).line == (Polyline{{0, 10}, {4, 10}}));
        QVERIFY(gm.all<Barrier>().at(1).line == (Polyline{{6, 10}, {12, 10}}));
        QVERIFY(gm.all<Symbol>().at(0).at == (Point{5, 10}));
    }
};

[[maybe_unused]] const bool buildingTestEnrolled = enrol<BuildingTest>("building");

} // namespace pipdelve::test

#include "building_test.moc"
