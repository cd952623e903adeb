#include "core/base/files.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/export/info.h"
#include "core/floorplan/plan.h"
#include "core/geometry/clipping.h"
#include "core/import/import.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/rolling/arranging.h"
#include "core/rolling/rolling.h"
#include "core/views/view.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>
#include <numbers>

namespace pipdelve::test {
namespace {

QByteArray sample(const QString& name) {
    return readFile(sourcePath("tests/files/" + name), 1 << 24);
}

Map imported(const QByteArray& bytes, QStringList* leftOut = nullptr) {
    Map map = blankMap("x");
    const Imported result = importBytes(map, bytes, "Name");
    if (leftOut)
        *leftOut = result.leftOut;
    return map;
}

std::map<QString, int> doorsOn(const Map& map) {
    std::map<QString, int> counts;
    for (const Link& link : map.all<Link>())
        if (link.door)
            ++counts[link.door->secret ? "secret"
                                       : (link.door->trapped ? "trapped" : nameOf(link.door->type))];
    return counts;
}

int countOf(const Map& map, const QString& symbol) {
    return static_cast<int>(std::ranges::count_if(map.all<Feature>(), [&](const Feature& each) {
        return each.symbol() && each.symbol()->name == symbol;
    }));
}

double playersFloor(const Map& map) {
    QStringList warnings;
    return floorArea(viewOf(map, View::Player, warnings), topOf(map));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWatabouDungeon() {
        QStringList leftOut;
        const Map map = imported(sample("watabou.json"), &leftOut);
        QCOMPARE(map.settings().title, "Höhle of <Tests>");
        QCOMPARE(kindsOf(map), QStringList(3, "room"));
        const std::vector<const Space*> rooms = areasByNumber(map, topOf(map));
        QVERIFY(bounds(rooms[0]->shape) == (Box{{5, -2}, {10, 3}}) && rooms[0]->key->notes == "A well." &&
                rooms[1]->key->notes == "A key.");
        // 9 + 6 of rooms, 7 of corridor and doors, a circle of radius 2.5, and slivers where doors meet that.
        QVERIFY(std::abs(floorArea(map, topOf(map)) - (22 + std::numbers::pi * 6.25)) < 0.1);
        QVERIFY(doorsOn(map) ==
                (std::map<QString, int>{{"locked", 1}, {"secret", 1}, {"closed", 1}, {"portcullis", 1}}));
        QVERIFY(std::abs(floorArea(map, topOf(map)) - playersFloor(map) - 7) < 0.001);
        QVERIFY(countOf(map, "pillar") == 1 && countOf(map, "short-stairs-down") == 1);
        const Region pool = std::get<Patch>(map.of<Feature>(rooms[1]->id).at(0).form).outline;
        QVERIFY(std::abs(area(pool) - 2) < 0.2 && bounds(pool).low.x == 1);
        QCOMPARE(leftOut.size(), 1);
        VERIFY_CONTAINS(leftOut[0], "7, 3 is of an unknown type");
        QCOMPARE(layoutFault(map), QString());
    }

    void aDonjonDungeonWithItsBleed() {
        const Map map = imported(sample("donjon.json"));
        const std::vector<Space> areas = areasOf(map);
        QCOMPARE(kindsOf(map), (QStringList{"room", "room", "passage"}));
        QVERIFY(bounds(areas[0].shape) == (Box{{3, 3}, {6, 6}}) && map.settings().feetPerSquare == 10);
        QCOMPARE(areas[0].key->notes, "East: Oak door. A dart, poisoned");
        QCOMPARE(areas[0].key->monsters, "3 rats\nTreasure: 2 cp");
        QCOMPARE(areas[2].key->notes, "a: A draught");
        QVERIFY(doorsOn(map) == (std::map<QString, int>{{"doorway", 1}, {"secret", 1}, {"trapped", 1}}));
        QVERIFY(map.all<Exit>().begin()->portal.at == (Point{3.5, 1}));
        QCOMPARE(playersFloor(map), 9.0 + 7);
        QCOMPARE(map.get<Level>(topOf(map)).asides.at(1).lines, (QStringList{"Bats", "Newts", "Toads"}));
        QCOMPARE(layoutFault(map), QString());
    }

    void aDonjonGrid() {
        const Map map = imported(sample("donjon.tsv"));
        QCOMPARE(kindsOf(map), QStringList(3, "room"));
        QCOMPARE(floorArea(map, topOf(map)), 27.0 + 11);
        QCOMPARE(playersFloor(map), 18.0 + 10);
        QVERIFY(doorsOn(map) == (std::map<QString, int>{{"closed", 1}, {"secret", 1}, {"portcullis", 1}}));
        QVERIFY(map.all<Feature>().begin()->symbol()->at == (Point{9, 1.5}));
        QCOMPARE(layoutFault(map), QString());
    }

    void aSecretDoorKnownFromBothSidesIsFlatOnBoth() {
        // The lower row joins the rooms; the upper door is secret.
        const Map map = imported(",F,,,,\n,F,F,DSL,F,F\n,F,F,,F,F\n,F,F,DL,F,F\n");
        QCOMPARE(floorArea(map, topOf(map)), 15.0);
        QCOMPARE(playersFloor(map), 14.0);
    }

    void roomsCanBeDraggedAndRolledFrom() {
        for (const char* name : {"watabou.json", "donjon.json", "donjon.tsv"}) {
            Map map = imported(sample(name));
            arrange(map, {areasOf(map)[1].id}, Transform::moving({6, -4}));
            const Id old{map.lastId()};
            EnteredDice none;
            rollOn(map,
                   {.generator = "geomorph", .options = {{"max-areas", "8"}}, .area = areasOf(map)[1].id},
                   none);
            importBytes(map, sample("watabou.json"), {});
            QCOMPARE(map.get<Level>(map.levels().at(1)).name, "Höhle of <Tests>");
            QCOMPARE(layoutFault(map, old), QString());
        }
    }

    void stairsDownLeadToTheStairsOfAnImportedLevel() {
        Map map = blankMap("x");
        addBox(map, {{40, 40}, {45, 45}});
        importBytes(map, sample("watabou.json"), {});
        const Feature foot =
            map.get<Feature>(followStairs(map, addFeature(map, topOf(map), Symbol{"stairs-down", {42, 42}})));
        QVERIFY(foot.symbol()->at == (Point{0.5, 0.5}) && !foot.entrance && map.areaCount() == 4);
    }

    void aFileSavedAgainReadsTheSame() {
        const auto utf16 = [](const QByteArray& bytes) -> QByteArray {
            return QStringEncoder(QStringConverter::Utf16BE,
                                  QStringConverter::Flag::WriteBom)(QString::fromUtf8(bytes));
        };
        for (const char* name : {"watabou.json", "donjon.json", "donjon.tsv"}) {
            const QByteArray clean = sample(name);
            const auto with = [&](const char* old, const char* fresh) {
                return QByteArray(clean).replace(old, fresh);
            };
            QByteArrayList forms{"\xEF\xBB\xBF" + clean, utf16(clean), with("\n", "\r\n"), with("\n", "\n\n"),
                                 clean + "\n\n\n"};
            if (clean.startsWith('{'))
                forms << "\n  " + QJsonDocument::fromJson(clean).toJson(QJsonDocument::Indented);
            else
                forms << with("\t", ",") << with("\t", " ; ") << clean.toLower() << with("F", "\"F\"")
                      << "My dungeon\n\n" + clean << "My dungeon\t\t\n\t\t\n" + clean
                      << QString(clean).remove(QRegularExpression("\t+(?=\n|$)")).toUtf8();
            for (const QByteArray& form : forms)
                QVERIFY2(imported(form) == imported(clean), form.left(80).constData());
        }
    }

    void aWrongFileIsToldWhatItSeemsToBe() {
        const std::vector<std::pair<QByteArray, const char*>> cases{
            {"", "an empty file"},
            {"%PDF-1.4", "a PDF"},
            {"<!DOCTYPE html>", "a web page"},
            {"Dear diary", "neither JSON"},
            {R"({"resolution":{"pixels_per_grid":70}})", "Universal VTT"},
            {R"({"a":1})", "it is JSON, but"},
            {sample("watabou.json").left(300), "from Watabou, but it is cut short"},
            {sample("donjon.json").left(300), "from donjon, but it is cut short"},
            {sample("donjon.tsv").left(45), "cut short in line 3"},
            {"F\tF\nF\tZ\n", "“Z” in line 2, column 2"},
            {R"({"rects":[{"x":0,"y":0,"w":9000,"h":9000}]})", "limit of 500,000 squares"},
            {R"({"rects":[{"x":1e12,"y":0,"w":1,"h":1}]})", "from the origin"},
            {R"({"rects":[]})", "no floor"},
            {QByteArray(100000, '['), "nested too deeply"}};
        for (const auto& [bytes, cause] : cases)
            VERIFY_CONTAINS(refusalOf([&, file = bytes] { imported(file); }), QString(cause));
    }

    /// PIPDELVE_SAMPLES names a folder that holds samples/expected.tsv and the files that it lists.
    void realFilesAgreeWithWhatWasCountedInThem() {
        const QDir folder(qEnvironmentVariable("PIPDELVE_SAMPLES", sourcePath("../shared")));
        if (!folder.exists("samples/expected.tsv"))
            QSKIP("There are no real files to read.");
        QStringList lines =
            QString(readFile(folder.filePath("samples/expected.tsv"), 1 << 24)).trimmed().split('\n');
        const QStringList names = lines.takeFirst().split('\t');
        const std::map<QString, QString> types{{"1", "closed"},     {"2", "doorway"},  {"4", "portcullis"},
                                               {"5", "locked"},     {"6", "secret"},   {"7", "barred"},
                                               {"arch", "doorway"}, {"door", "closed"}};
        for (const QString& line : lines) {
            const auto fact = [&](const char* name) { return line.split('\t').at(names.indexOf(name)); };
            qInfo("%s", qPrintable(fact("file")));
            Map map = blankMap("x");
            importFile(map, folder.filePath(fact("file")));
            const double missing = fact("floor_cells").toInt() - floorArea(map, topOf(map));
            QVERIFY2(fact("shaped_rooms").toInt() == 0
                         ? std::abs(missing) < 0.001
                         : missing > 0 && missing < fact("shaped_rooms").toInt() * 45,
                     qPrintable(QString::number(missing)));
            if (fact("rooms") != "-")
                QCOMPARE(kindsOf(map).count("room"), fact("rooms").toInt());
            std::map<QString, int> doors;
            for (const QString& pair : fact("doors_by_type").split(','))
                if (const QString type = pair.section('=', 0, 0);
                    types.contains(type) || (type.size() > 1 && type != "none"))
                    doors[types.contains(type) ? types.at(type) : type] = pair.section('=', 1).toInt();
            // The counts go by each cell's bits. Stuck doors and trapped portcullises are told only in words.
            std::map<QString, int> read = doorsOn(map);
            if (read.contains("jammed-closed"))
                read["closed"] += read.extract("jammed-closed").mapped();
            if (fact("file").endsWith("5e_test_file.json")) {
                ++doors["trapped"];
                --doors["portcullis"];
            }
            QVERIFY(read == doors);
            if (fact("file").endsWith("5e_keep_example.json")) {
                const auto count = [&](auto wanted) {
                    return std::ranges::count_if(
                        map.all<Link>(), [&](const Link& link) { return link.door && wanted(*link.door); });
                };
                QCOMPARE(count([](const Door& door) { return door.type == DoorType::JammedClosed; }), 38);
                QCOMPARE(count([](const Door& door) { return door.secret && door.trapped; }), 3);
                QCOMPARE(count([](const Door& door) {
                             return door.type == DoorType::Locked && (door.secret || door.trapped);
                         }),
                         6);
            }
            QCOMPARE(countOf(map, "pillar"), fact("columns").toInt());
            QCOMPARE(countOf(map, "stairs-up"), fact("stairs_up").toInt());
            QCOMPARE(countOf(map, "stairs-down"), fact("stairs_down").toInt());
            Box box;
            for (const Space& space : map.all<Space>())
                box.add(bounds(space.shape));
            QVERIFY(box == (Box{{fact("min_x").toDouble(), fact("min_y").toDouble()},
                                {fact("max_x").toDouble() + 1, fact("max_y").toDouble() + 1}}));
            QCOMPARE(entrances(map).empty() ? structuralFault(map) : layoutFault(map), QString());
        }
    }
};

[[maybe_unused]] const bool importTestEnrolled = enrol<ImportTest>("import");

} // namespace pipdelve::test

#include "import_test.moc"
