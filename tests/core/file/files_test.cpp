#include "core/base/archive.h"
#include "core/base/files.h"
#include "core/edit/moving.h"
#include "core/file/map_file.h"
#include "core/file/map_json.h"
#include "core/render/pictures.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace pipdelve::test {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aMapOpensWholeAndSavesToTheSameBytes() {
        Map map = rolled("geomorph", "1", {{"max-areas", "8"}});
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        const QByteArray png = encodePng(picture);
        map.setKit({.tables = {{"encounter", {{"mine", 3}}}}, .pictures = {{pictureName(png), png}}});
        addFeature(map, topOf(map), Symbol{pictureName(png), {2, 2}});
        QVERIFY(QDir(m_folder.path()).mkdir("Höhlen 洞窟"));
        const QString path = m_folder.filePath("Höhlen 洞窟/a.pipdelve");
        saveMap(map, path);
        const QByteArray first = readFile(path, 1 << 24);
        QVERIFY(loadMap(path) == map);
        saveMap(loadMap(path), path);
        QVERIFY(readFile(path, 1 << 24) == first);
        QVERIFY(!QImage::fromData(unzipped(first).at("thumbnail.png")).isNull());
        savePack(map.kit(), path);
        QVERIFY(loadPack(path) == map.kit());
        VERIFY_CONTAINS(refusalOf([&] { loadMap(path); }), "it is a pack");
    }

    void aBadFileIsRefusedWithItsCause() {
        const QByteArray good = mapAsBytes(rolled("cave", "1", {}, {5, 4, 2, 6, 1}));
        const auto refusal = [](const QByteArray& bytes) { return refusalOf([&] { mapFromBytes(bytes); }); };
        const auto changed = [&](const QByteArray& from, const QByteArray& to) {
            return refusal(zipped({{"map.json", unzipped(good).at("map.json").replace(from, to)}}));
        };
        VERIFY_CONTAINS(refusal({}), "empty");
        VERIFY_CONTAINS(refusal("%PDF-1.4"), "a PDF");
        VERIFY_CONTAINS(refusal(good.left(good.size() / 2)), "cut short");
        VERIFY_CONTAINS(refusal(QByteArray(good).replace(200, 4, "oops")), "damaged");
        VERIFY_CONTAINS(refusal(zipped({{"word/document.xml", "x"}})), "not a Pipdelve file");
        VERIFY_CONTAINS(refusal(zipped({{"map.json", QByteArray(100'000, '[')}})), "damaged");
        VERIFY_CONTAINS(changed("\"settings\":{",
                                "\"settings\":{\"a\":" + QByteArray(5000, '[') + QByteArray(5000, ']') + ','),
                        "nested too deeply");
        VERIFY_CONTAINS(changed("\"format\":2", "\"format\":3"), "newer Pipdelve, in format 3");
        VERIFY_CONTAINS(changed("\"level\":1,", "\"level\":9999,"), "refers to the id 9999");
        VERIFY_CONTAINS(changed("\"end\":\"last\"", "\"end\":\"middle\""), "“middle” is not one of");
        VERIFY_CONTAINS(changed("\"line\":[", "\"line\":[1e30,0,"), "far too large");
        VERIFY_CONTAINS(changed("\"levels\":[", "\"levels\":[{\"id\":1},"), "used twice");
    }

    void aMapCannotGrowPastALimit() {
        const auto refusalAfter = [](int count, const std::function<void(Map&, int)>& add) {
            Map map = blankMap("x");
            for (int i = 0; i < count; ++i)
                add(map, i);
            return refusalOf([&] { add(map, count); });
        };
        const auto room = [](Point at) {
            return Space{.level = Id{1}, .shape = Room{{rectangle(Box::around(at, 1))}}, .key = Key()};
        };
        VERIFY_CONTAINS(refusalAfter(999, [](Map& map, int) { map.put(Level()); }), "1,000 levels");
        VERIFY_CONTAINS(refusalAfter(5000, [&](Map& map, int) { map.put(room({})); }), "5,000 things");
        VERIFY_CONTAINS(refusalAfter(100000,
                                     [&](Map& map, int i) {
                                         map.put(room(Point{1.0 * (i % 300), std::floor(i / 300.0)} * 20));
                                     }),
                        "100,000 areas");
        VERIFY_CONTAINS(refusalAfter(1, [&](Map& map, int i) { map.put(room({99999.0 + i, 0})); }),
                        "100,000 squares");
        VERIFY_CONTAINS(refusalAfter(1,
                                     [](Map& map, int i) {
                                         map.put(Feature{.form = Label{QString(100000 + i, 'x'), {}, 0.001}});
                                     }),
                        "100,000 characters");
    }

    void anArchiveThatClaimsTooMuchIsRefusedUnread() {
        QByteArray zip = zipped({{"map.json", "{}"}});
        // The unpacked size is at byte 24 of the entry in the central directory.
        zip[zip.indexOf("PK\1\2") + 27] = 0x7F;
        VERIFY_CONTAINS(refusalOf([&] { mapFromBytes(zip); }), "limit of 512 MB");
    }

    void aFailedWriteLeavesTheOldFileWhole() {
        const QString path = m_folder.filePath("old");
        writeFile(path, "old");
        const auto failing = [](QIODevice& file) {
            file.write("new");
            throw FileError("stopped");
        };
        QCOMPARE(refusalOf([&] { writeFile(path, failing); }), "stopped");
        QCOMPARE(readFile(path, 100), "old");
        QCOMPARE(QDir(m_folder.path()).entryList({"old*"}).size(), 1);
        VERIFY_CONTAINS(refusalOf([&] { saveMap(blankMap("x"), m_folder.filePath("gone/a.pipdelve")); }),
                        "folder does not exist");
    }

    void aPictureCannotPullInAnotherFile() {
        QImage secret(8, 8, QImage::Format_RGB32);
        secret.fill(Qt::red);
        QVERIFY(secret.save(m_folder.filePath("secret.png")));
        const QString svg =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 10 10'>"
            "<rect width='10' height='10' fill='#00f'/><image width='10' height='10' xlink:href='%1'/></svg>";
        writeFile(m_folder.filePath("a.svg"), svg.arg(m_folder.filePath("secret.png")).toUtf8());
        QCOMPARE(decodePicture(importPicture(m_folder.filePath("a.svg"))).pixelColor(500, 500),
                 QColor(Qt::blue));
    }

    void anSvgKeepsItsCopiesAndLinkedGradients() {
        const auto read = [&](const QString& body) {
            writeFile(
                m_folder.filePath("a.svg"),
                QString(
                    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:l='http://www.w3.org/1999/xlink' viewBox='0 0 4 1'>%1</svg>")
                    .arg(body)
                    .toUtf8());
            return decodePicture(importPicture(m_folder.filePath("a.svg")));
        };
        const QImage image = read(
            "<defs><linearGradient id='g'><stop offset='0' stop-color='red'/><stop offset='1' stop-color='red'/></linearGradient>"
            "<linearGradient id='h' l:href='#g'/></defs><symbol id='s'><rect width='1' height='1' fill='lime'/></symbol>"
            "<rect id='r' width='1' height='1' fill='blue'/><use l:href='#r' x='1'/><use href='#s' x='2'/><rect x='3' width='1' height='1' fill='url(#h)'/>");
        const std::array expected{Qt::blue, Qt::blue, Qt::green, Qt::red};
        for (int i = 0; i < 4; ++i)
            QCOMPARE(image.pixelColor(128 + 256 * i, 128), QColor(expected.at(i)));
        QString doubling = "<rect id='c0' width='1' height='1'/>";
        for (int i = 0; i < 25; ++i)
            doubling += QString("<g id='c%1'><use href='#c%2'/><use href='#c%2'/></g>").arg(i + 1).arg(i);
        for (const QString& body : {doubling, QString("<g id='a'><use href='#a'/></g>")})
            VERIFY_CONTAINS(refusalOf([&] { read(body); }), "too intricate");
    }

    void aHugeOrBrokenPictureIsRefused() {
        const auto refusal = [&](const QByteArray& bytes) {
            writeFile(m_folder.filePath("a.png"), bytes);
            return refusalOf([&] { importPicture(m_folder.filePath("a.png")); });
        };
        QImage huge(10'001, 10'000, QImage::Format_Mono);
        huge.fill(0);
        VERIFY_CONTAINS(refusal(encodePng(huge)), "past the limit of 100 megapixels");
        VERIFY_CONTAINS(refusal(encodePng(huge.copy(0, 0, 900, 900)).left(90)), "damaged");
        VERIFY_CONTAINS(refusal("hello"), "not a PNG, JPEG or SVG");
    }

    void aMapThatAFileManagerPackedAgainOpens() {
        Map map = rolled("cave", "x", {}, {4});
        map.setKit({.pictures = {{"a.png", encodePng(QImage(2, 2, QImage::Format_Mono))}}});
        for (const auto& [folder, slash] :
             {std::pair("", "/"), std::pair("m/", "/"), std::pair("m\\", "\\")}) {
            Archive again{{QString(folder) + "pictures" + slash + ".DS_Store", "junk"},
                          {"__MACOSX/._map.json", "junk"}};
            for (const auto& [name, bytes] : archiveOf(map))
                again[folder + QString(name).replace("/", slash)] = bytes;
            QVERIFY2(mapFromBytes(zipped(again)) == map, folder);
        }
    }

    void aValueOfTheWrongKindIsQuoted() {
        Archive archive = archiveOf(blankMap("x"));
        archive["map.json"].replace("\"seed\":", "\"feetPerSquare\":\"five\",\"seed\":");
        VERIFY_CONTAINS(refusalOf([&] { mapIn(archive); }),
                        "feetPerSquare: a number is missing. In its place is \"five\".");
    }
};

[[maybe_unused]] const bool filesTestEnrolled = enrol<FilesTest>("files");

} // namespace pipdelve::test

#include "files_test.moc"
