#include "core/base/archive.h"
#include "core/base/files.h"
#include "core/edit/doors.h"
#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/terrain.h"
#include "core/edit/windows.h"
#include "core/export/export.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <leveldb/db.h>

namespace pipdelve::test {
namespace {

QJsonObject adventureOf(const Map& map) {
    return layOut(map, {.format = "zip", .pixelsPerSquare = 50}).data;
}

QString textOf(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
}

/// Every address that Foundry would give a page or a region.
QStringList addressesIn(const QJsonObject& adventure) {
    QStringList all;
    for (const auto& [list, kind, parts, part] :
         {std::array{"journal", "JournalEntry", "pages", "JournalEntryPage"},
          std::array{"scenes", "Scene", "regions", "Region"}})
        for (const QJsonValue whole : adventure[list].toArray())
            for (const QJsonValue each : whole[parts].toArray())
                all << QStringList{kind, whole["_id"].toString(), part, each["_id"].toString()}.join('.');
    return all;
}

QString faultInModule(const Map& map) {
    const QJsonObject adventure = adventureOf(map);
    QStringList addresses = addressesIn(adventure);
    if (addresses.removeDuplicates() > 0)
        return "two documents have one address";
    const QString all = textOf(adventure);
    if (all.contains(QRegularExpression(R"re("_id":"(?![A-Za-z0-9]{16}"))re")))
        return "an id is not 16 letters and digits";
    if (all.contains(QRegularExpression("[\\x{FDD0}-\\x{FDEF}⟦⟧]")))
        return "a mark is left in the text";
    for (const auto& link : QRegularExpression(R"((?:JournalEntry|Scene)\.\w+\.\w+\.\w+)").globalMatch(all))
        if (!addresses.contains(link.captured()))
            return "nothing is at " + link.captured();
    for (const char* list : {"scenes", "journal", "tables"})
        for (const QJsonValue each : adventure[list].toArray())
            if (each["ownership"] != QJsonObject{{"default", 0}})
                return "the players may see " + each["name"].toString();
    const QJsonValue scene = adventure["scenes"][0];
    if (scene["notes"].toArray().size() != std::ssize(keyedOn(map, topOf(map))))
        return "an area has no pin";
    for (const QJsonValue pin : scene["notes"].toArray())
        if (!addresses.contains("JournalEntry." + pin["entryId"].toString() + ".JournalEntryPage." +
                                pin["pageId"].toString()) ||
            !QRect(0, 0, scene["width"].toInt(), scene["height"].toInt())
                 .contains(pin["x"].toInt(-1), pin["y"].toInt(-1)))
            return "the pin of " + pin["text"].toString() + " is astray";
    for (const Id place : keyedOn(map, topOf(map)))
        for (const Presence& some : keyOf(map, place)->creatures)
            if (!all.contains(some.creature.stats.at(0).text))
                return "no numbers for " + some.creature.name;
    return adventure["tables"].toArray().isEmpty() ? "no wandering table" : QString();
}

} // namespace

class FoundryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPinAndLinkOfAnAdventureLeadsSomewhere() {
        VERIFY_NO_FAULT(
            faultInAdventures(seedCount(1), [](Map& map, const QString&) { return faultInModule(map); }));
    }

    void levelDbReadsThePackBack() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {5, 4}});
        const QTemporaryDir folder;
        const Publication module = layOut(map, {.format = "zip", .pixelsPerSquare = 50});
        writePublication(module, folder.filePath("module.zip"));
        const Archive archive = unzipped(readFile(folder.filePath("module.zip"), 1 << 24));
        const QJsonObject manifest = QJsonDocument::fromJson(archive.at("module.json")).object();
        QCOMPARE(manifest["packs"][0]["type"], "Adventure");
        for (const auto& [path, bytes] : archive)
            if (QFile file(folder.filePath(path.section('/', -1)));
                path.startsWith(manifest["packs"][0]["path"].toString() + '/'))
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        leveldb::DB* opened = nullptr;
        QVERIFY(leveldb::DB::Open({}, folder.path().toStdString(), &opened).ok());
        const std::unique_ptr<leveldb::DB> pack(opened);
        std::string record;
        QVERIFY(pack->Get({}, "!adventures!" + module.data["_id"].toString().toStdString(), &record).ok());
        const QJsonValue scene = QJsonDocument::fromJson(QByteArray::fromStdString(record))["scenes"][0];
        const QString address = scene["background"]["src"].toString();
        QCOMPARE(address.section('/', 0, 1), "modules/" + manifest["id"].toString());
        QCOMPARE(QImage::fromData(archive.at(address.section('/', 2)), "WEBP").size(),
                 QSize(scene["width"].toInt(), scene["height"].toInt()));
        QVERIFY(scene["grid"]["size"] == 50 && scene["grid"]["distance"] == 5 &&
                scene["width"].toInt() % 50 == 0);
    }

    void doorsWindowsLightsAndStairsDoAsTheyDoOnTheMap() {
        Map map = blankMap("x");
        const Id level = topOf(map);
        setStanding(map, level, Standing::Ground);
        for (int i = 0; i < 5; ++i)
            addBox(map, {{i * 5.0, 0}, {i * 5.0 + 5, 5}});
        double x = 0;
        for (const Door& door : {Door{DoorType::Closed}, Door{DoorType::Locked}, Door{DoorType::Portcullis},
                                 Door{DoorType::Closed, true}})
            placeDoor(map, level, {x += 5, 2.5}, door);
        addWindows(map, level, {{25, 2.5}}, {});
        addFeature(map, level, Symbol{"brazier", {2.5, 1.5}});
        followStairs(map, addFeature(map, level, Symbol{"stairs-down", {7.5, 1.5}}));

        const QJsonArray scenes = adventureOf(map)["scenes"].toArray();
        QMap<int, QString> ways;
        for (const QJsonValue wall : scenes[0]["walls"].toArray())
            if (wall["door"] != 0 || wall["sight"] == 0)
                ways[wall["c"][0].toInt()] =
                    textOf(QJsonArray{wall["door"], wall["ds"], wall["move"], wall["sight"]});
        QCOMPARE(ways.values().join(""), "[[1,0,20,20]][[1,2,20,20]][[1,2,20,0]][[2,0,20,20]][[0,0,20,0]]");
        QCOMPARE(ways.lastKey() - ways.firstKey(), 20 * 50);
        QCOMPARE(scenes[0]["lights"][0]["x"].toInt(), ways.firstKey() - 125);
        for (const int from : {0, 1})
            QCOMPARE(scenes[from]["regions"][0]["behaviors"][0]["system"]["destination"].toString(),
                     "Scene." + scenes[1 - from]["_id"].toString() + ".Region." +
                         scenes[1 - from]["regions"][0]["_id"].toString());
    }

    void pinsStandInTheMiddleOfFoundrysHexes() {
        for (const bool pointed : {false, true}) {
            Map map = rolled("wilderness", "1", {}, {}, 12);
            setPointed(map, topOf(map), pointed);
            const QJsonValue scene = adventureOf(map)["scenes"][0];
            QCOMPARE(scene["grid"]["type"].toInt(), pointed ? 3 : 5);
            QVERIFY(scene["grid"]["units"] == "mi" && !scene["notes"].toArray().isEmpty());
            // In an even grid the first line of hexes begins with a whole one, and the next with a half.
            const double size = scene["grid"]["size"].toDouble();
            const double corners = size * 2 / std::sqrt(3);
            for (const QJsonValue pin : scene["notes"].toArray()) {
                const double line = (pin[pointed ? "y" : "x"].toDouble() - corners / 2) / (corners * 0.75);
                const double along =
                    pin[pointed ? "x" : "y"].toDouble() / size - (std::lround(line) % 2 == 0 ? 0.5 : 0);
                QVERIFY(std::abs(std::remainder(line, 1)) < 0.03 &&
                        std::abs(std::remainder(along, 1)) < 0.03);
            }
        }
    }

    void whatTheGmTypedStaysText() {
        Map map = blankMap("x");
        writeKey(map, addBox(map, {{0, 0}, {5, 5}}),
                 [](Key& key) { key.notes = "<script>a & b</script> [[/r 1d6]] @UUID[Actor.x]"; });
        const QString page = adventureOf(map)["journal"][0]["pages"][0]["text"]["content"].toString();
        VERIFY_CONTAINS(page, "&lt;script&gt;a &amp; b&lt;/script&gt;");
        QVERIFY(!page.contains("[[") && !page.contains("@UUID["));
    }
};

[[maybe_unused]] const bool foundryTestEnrolled = enrol<FoundryTest>("foundry");

} // namespace pipdelve::test

#include "foundry_test.moc"
