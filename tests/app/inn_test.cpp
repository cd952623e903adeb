#include "core/edit/problems.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/map/outdoors.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QTextEdit>

namespace pipdelve::test {
namespace {

/// The example inn, drawn with mouse and keys alone. packaging/make-examples.sh saves it.
class Innkeeper : public Driver {
public:
    Innkeeper() : Driver("building") { window.canvas().fitTo({{-8, -10}, {32, 18}}); }

    void drawGroundFloor() {
        key("R");
        drag({{0, 0}, {15, 9}});
        floorWith("Planks");
        chooseSetting("What the shape does", "Add to an area");
        key("P");
        clickAlong({{11, 9}, {12, 10}, {13, 10}, {14, 9}, {11, 9}});
        chooseSetting("What the shape does", "New room");
        key("W");
        drag({{10, 0}, {10, 9}});
        drag({{10, 5}, {15, 5}});
        key("R");
        drag({{11, -3}, {15, 0}});
        tickSetting("Open ground");
        drag({{15, -3}, {26, 9}});
        floorWith("Cobbles");
        tickSetting("Open ground");
        drag({{20, -3}, {26, 1}});
        floorWith("Earth");

        key("D");
        drag({{4, 9}, {6, 9}});
        drag({{22, 1}, {24, 1}});
        for (const Point door : {Point{10, 3.5}, Point{10, 7.5}, Point{11.5, 0}, Point{15, 3.5}})
            click(door);
        key("I");
        for (const Polyline& row : std::vector<Polyline>{{{0.5, 9}, {2.5, 9}},
                                                         {{7.5, 9}},
                                                         {{0, 3.5}},
                                                         {{0, 7.5}},
                                                         {{4.5, 0}},
                                                         {{15, 1.5}},
                                                         {{15, 6.5}},
                                                         {{11.5, 9.5}},
                                                         {{12.5, 10}},
                                                         {{13.5, 9.5}},
                                                         {{20, -0.5}}})
            drag(row);
        key("Shift+S");
        chooseSetting("Kind", "Half turn");
        drag({{3, 2}, {0, 0}});
    }

    void furnishGroundFloor() {
        lay("Bar", {{6, 2}, {10, 2}});
        lay("Keg rack", {{8, 0.5}, {10, 0.5}});
        lay("Bottle shelf", {{6, 0.5}, {8, 0.5}});
        lay("Stool", {{6.5, 2.7}, {8.6, 2.7}}, Qt::AltModifier);
        put("Fireplace", {{0.3, 5.5}});
        put("Hide", {{1.7, 5.5}}, Qt::AltModifier);
        put("Armchair", {{1.5, 4.2}}, Qt::AltModifier);
        lay("Long table", {{6.5, 5.5}, {9.5, 5.5}});
        put("Table and stools", {{4.2, 3.6}, {2.2, 7.7}, {3.9, 5.9}, {7.8, 7.7}}, Qt::AltModifier);

        put("Oven", {{13.5, 0.4}});
        lay("Kitchen table", {{11.5, 2.5}, {14, 2.5}});
        lay("Dresser", {{11, 4.5}, {13, 4.5}});
        put("Wash tub", {{14.3, 4.4}}, Qt::AltModifier);
        lay("Shelves", {{11, -2.5}, {14, -2.5}});
        put("Sacks", {{14.4, -2.4}}, Qt::AltModifier);
        put("Cellar door", {{14.3, -0.8}}, Qt::AltModifier);
        put("Round rug", {{12.5, 8.3}}, Qt::AltModifier);
        put("Round table", {{12.5, 8.3}}, Qt::AltModifier);
        put("Armchair", {{12.5, 7.3}}, Qt::AltModifier);
        put("Hearth", {{12.5, 5.3}});
        lay("Settle", {{14.5, 7}, {14.5, 8.5}});
        put("Potted plant", {{10.5, 5.5}});

        lay("Stall", {{20, -2}, {25, -2}});
        put("Horse", {{20.5, -1.9}, {22.5, -1.8}}, Qt::AltModifier);
        put("Hay bales", {{25.3, 0.3}}, Qt::AltModifier);
        put("Well", {{18, 4.5}});
        put("Wagon", {{24.6, 5.4}}, Qt::AltModifier);
        put("Trough", {{21, 1.8}}, Qt::AltModifier);
        put("Firewood", {{15.9, -1.5}}, Qt::AltModifier);
        put("Hen house", {{18.4, -2.1}}, Qt::AltModifier);
        put("Barrel", {{15.7, 5.2}, {15.7, 7.8}, {16.3, 8.2}}, Qt::AltModifier);
        put("Inn sign", {{3.3, 9.8}}, Qt::AltModifier);
        lay("Bench", {{7, 9.6}, {9.5, 9.6}}, Qt::AltModifier);
    }

    void layOutGrounds() {
        key("W");
        chooseSetting("Kind", "Low wall");
        drag({{15, -3}, {20, -3}});
        clickAlong({{26, 1}, {26, 9}, {15, 9}});
        key("Return");
        chooseSetting("Kind", "Fence");
        clickAlong({{2, 0}, {2, -4}, {11, -4}, {11, -3}});
        key("Return");
        key("D");
        drag({{20, 9}, {22, 9}});
        click({2, -1.5});
        key("A");
        chooseSetting("Kind", "Path");
        typeSetting("Width", "2.4");
        drag({{-6, 14}, {2, 12.8}, {10, 13.2}, {20, 12.6}, {29, 11}});
        typeSetting("Width", "1.6");
        drag({{5, 9.2}, {5.1, 11}, {5.6, 12.6}});
        drag({{21, 9}, {21.1, 10.5}, {20.6, 12.2}});
        chooseSetting("Kind", "Water");
        drag({{-5, 3}, {-3.2, 2.4}, {-2, 4}, {-2.3, 6.5}, {-3.6, 7.6}, {-5.2, 6.4}, {-5.4, 4.4}});
        lay("Vegetable bed", {{5, -3}, {10, -3}});
        lay("Vegetable bed", {{5, -1.5}, {10, -1.5}});
        put("Beehive", {{3.2, -3.2}}, Qt::AltModifier);
        put("Fruit tree", {{-0.4, -2.4}}, Qt::AltModifier);
        put("Tree", {{-3.4, -2.9}, {-3.7, 10.2}, {12.4, 16.2}}, Qt::AltModifier);
        put("Pine", {{27.5, 14.6}, {25.2, 15.8}, {-4.2, -0.2}}, Qt::AltModifier);
        chooseSetting("How it is laid", "Scattered");
        typeSetting("Brush", "1.5");
        lay("Flowers", {{0, 10.3}, {2.4, 10.3}});
        lay("Bush", {{15, 15.6}, {17, 16.2}, {19.5, 15.6}});
        lay("Reeds", {{-1.6, 6.6}, {-2.4, 7.9}});
        chooseSetting("How it is laid", "One, or in a line");
    }

    void drawUpperFloor() {
        key("V");
        doubleClick({2, 1.5});
        key("W");
        chooseSetting("Kind", "Inner wall");
        for (const Polyline& wall : std::vector<Polyline>{{{10, 0}, {10, 9}},
                                                          {{0, 6}, {10, 6}},
                                                          {{3, 6}, {3, 9}},
                                                          {{6, 6}, {6, 9}},
                                                          {{10, 4}, {15, 4}},
                                                          {{11, 0}, {15, 0}}})
            drag(wall);
        chooseSetting("Kind", "Curtain");
        drag({{11, 9}, {14, 9}});
        key("A");
        chooseSetting("Kind", "Open to below");
        drag({{4, 0}, {9, 4}});
        key("D");
        for (const Point door :
             {Point{1.5, 6}, Point{4.5, 6}, Point{8.5, 6}, Point{10, 4.5}, Point{10, 1.5}, Point{11.5, 0}})
            click(door);
        key("I");
        for (const Point window : {Point{1.5, 9}, Point{4.5, 9}, Point{7.5, 9}, Point{0, 3.5}, Point{5.5, 0},
                                   Point{7.5, 0}, Point{15, 2.5}, Point{15, 7.5}, Point{11.5, 9.5},
                                   Point{12.5, 10}, Point{13.5, 9.5}, Point{12.5, -3}})
            click(window);
        lay("Runner", {{1, 5}, {9.5, 5}});
        put("Bed", {{0.4, 8.5}, {3.4, 8.5}});
        put("Bunk", {{6.4, 6.5}, {9.6, 8.5}});
        put("Washstand", {{2.6, 6.9}, {5.6, 6.9}, {10.4, 7.5}});
        put("Chest", {{2.5, 8.6}, {5.5, 8.6}, {14.6, 3.5}});
        put("Four-poster bed", {{13.5, 4.4}});
        put("Wardrobe", {{11.5, 4.4}, {11.5, 3.6}});
        lay("Rug", {{11.5, 6.5}, {14.5, 8.5}});
        put("Double bed", {{13.5, 0.4}});
        put("Cradle", {{14.5, 0.6}}, Qt::AltModifier);
        put("Bath", {{13.6, -2.2}}, Qt::AltModifier);
        put("Stove", {{14.5, -0.5}});
        lay("Settle", {{0.5, 2.5}, {0.5, 4.5}});
        name({3.5, 4.3}, "Gallery", "The seventh board creaks. Anyone at the rail hears the bar below.");
        name({1.9, 7.3}, "Small room", "Let to a pedlar, who has not slept in it for three nights.");
        name({4.9, 7.3}, "Small room", "Empty. Four coppers a night.");
        name({8, 7.6}, "Bunk room", "Two drovers, who heard singing from the well.");
        name({10.8, 6}, "Best room", "A toll inspector keeps her ledgers behind the curtain.");
        name({12, 2}, "Landlady's room", "The key of the locked door in the cellar hangs on the cradle.");
        name({12, -1.5}, "Bath room", "Wet footprints, though the bath is dry.");
        trigger("renumber");
        key("PgDown");
    }

    void nameGroundFloor() {
        name({5, 7.5}, "Common room",
             "The regulars stop talking when the floor knocks, and start again when it has done.");
        name({11, 1.3}, "Kitchen", "The cook sets out one more supper than there are guests.");
        name({11, 6.6}, "Parlour", "Hired by the hour, and not overheard.");
        name({12.5, -1.2}, "Pantry", "The cellar door is bolted from above.");
        name({21, 6}, "Yard", "A rope in the well is knotted for climbing.");
        name({22, 0}, "Stable", "The pedlar's horse is still here.");
    }

    void digCellar() {
        key("V");
        doubleClick({14.3, -0.8});
        key("R");
        chooseSetting("What the shape does", "Carve from areas");
        drag({{-1, -1}, {7, 11}});
        drag({{6, 6}, {16, 11}});
        lay("Cask", {{10.5, 5.5}, {14.5, 5.5}});
        lay("Keg rack", {{7, 0.5}, {10, 0.5}});
        put("Crate", {{11.6, -2.4}, {11.6, -1.6}, {12.4, -2.4}}, Qt::AltModifier);
        put("Barrel", {{14.5, 2}, {14.5, 2.6}, {13.9, 2.3}}, Qt::AltModifier);
        name({11, 2.5}, "Cellar", "One cask is empty and rolls aside. Scrape marks lead to the door.");
        key("D");
        chooseSetting("Kind", "Locked door");
        click({7, 3.5});
        key("V");
        pickFromMenu({7, 3.5}, "Roll here: Cave Dice");
        key("Ctrl+Shift+R");
        key("PgUp");
    }

private:
    void clickAlong(const Polyline& points) {
        for (const Point point : points)
            click(point);
    }
    void lay(const QString& symbol, const Polyline& along, Qt::KeyboardModifiers modifiers = {}) {
        pickSymbol(symbol);
        drag(along, modifiers);
    }
    void put(const QString& symbol, const Polyline& places, Qt::KeyboardModifiers modifiers = {}) {
        pickSymbol(symbol);
        for (const Point place : places)
            click(place, modifiers);
    }
    void floorWith(const QString& material) {
        key("F2");
        QApplication::processEvents();
        choose(find<QComboBox>("material"), find<QComboBox>("material")->findText(material));
        window.canvas().setFocus();
    }
    void name(Point at, const QString& title, const QString& notes) {
        key("V");
        key("Esc");
        click(at);
        key("F2");
        type(title);
        QTest::keyClicks(find<QTextEdit>("notes"), notes);
        window.canvas().setFocus();
    }
};

} // namespace

class InnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleIsDrawnWithTheToolsAlone() {
        Innkeeper gm;
        QStringList refusals;
        QObject::connect(&gm.window.document(), &Document::refused, &gm.window,
                         [&](const QString& why) { refusals << why; });
        gm.onDialog([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>("title"), "The Heron and Kettle");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        gm.trigger("settings");
        gm.drawGroundFloor();
        gm.nameGroundFloor();
        gm.furnishGroundFloor();
        gm.layOutGrounds();
        gm.drawUpperFloor();
        gm.digCellar();
        const Map& map = gm.map();
        if (qEnvironmentVariableIsSet("PIPDELVE_INN"))
            saveMap(map, qEnvironmentVariable("PIPDELVE_INN"));

        VERIFY_NO_FAULT(refusals.join(' '));
        QStringList levels;
        for (const Id level : map.levels())
            levels << map.get<Level>(level).name + ' ' + nameOf(standingOf(map, level));
        QCOMPARE(levels.join(", "), "Upper floor aloft, Ground floor ground, Cellar rock");
        QCOMPARE(areasByNumber(map, map.levels()[0]).size(), 7U);
        QCOMPARE(areasByNumber(map, map.levels()[1]).size(), 6U);
        QVERIFY(std::ranges::count(map.on<Space>(map.levels()[2]), Look::Rough, &Space::look) > 4);
        for (const Map& inn : {map, loadMap(":/examples/inn.pipdelve")})
            for (const Problem& problem : problemsOf(inn))
                QFAIL(qPrintable(problem.text));
    }
};

[[maybe_unused]] const bool innTestEnrolled = enrol<InnTest>("inn");

} // namespace pipdelve::test

#include "inn_test.moc"
