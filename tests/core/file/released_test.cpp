#include "core/base/files.h"
#include "core/export/info.h"
#include "core/file/archive.h"
#include "core/file/map_file.h"
#include "core/file/map_json.h"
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
    for (const QString& key : old.toObject().keys())
        if (const QString lost = lostFrom(old[key], now[key]); !lost.isEmpty())
            return '/' + key + lost;
    for (qsizetype i = 0; i < old.toArray().size(); ++i)
        if (const QString lost = lostFrom(old[i], now[i]); !lost.isEmpty())
            return '/' + QString::number(i) + lost;
    return (old.isObject() && now.isObject()) ||
                   (old.isArray() ? old.toArray().size() == now.toArray().size() : old == now)
               ? QString()
               : QString(" differs");
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMapOfFormat1OpensWhole() {
        Map map = loadMap(frozen("everything.pipdelve"));
        const Archive old = unzipped(readFile(frozen("everything.pipdelve"), 1 << 24));
        QCOMPARE(lostFrom(jsonIn(old.at("map.json")), jsonIn(archiveOf(map).at("map.json"))), QString());
        QCOMPARE(lostFrom(jsonIn(readFile(frozen("everything.info.json"), 1 << 24)), infoOf(map)), QString());
        eachStore([&]<class T>(const char* name, const T&) { QVERIFY2(!map.all<T>().empty(), name); });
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
                readTableFile(frozen("encounter.csv")) == encounters);
        QVERIFY(kit.pieces.size() == 2 && kit.pieces[0].name == "Cell" && !kit.pieces[0].special &&
                kit.pieces[1].special);
        QCOMPARE(area(kit.pieces[0].floor), 9.0);
        QCOMPARE(kit.pieces[1].key.notes, "Mind the gap.");
    }

    /// The frozen file was rolled by one compiler and one Qt, and every other must roll the same.
    void seedsGiveTheMapsThatTheyGave() {
        const QJsonObject expected = jsonIn(readFile(sourcePath("tests/files/seeds.json"), 1 << 24));
        for (const Generator* generator : generators()) {
            const QString name = generator->info().name;
            QCOMPARE(name + ' ' + digestOf(rolled(name, "Pipdelve", generator->info().presets.back().values)),
                     name + ' ' + expected[name].toString());
        }
    }
};

[[maybe_unused]] const bool releasedTestEnrolled = enrol<ReleasedTest>("released");

} // namespace pipdelve::test

#include "released_test.moc"
