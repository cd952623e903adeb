#include "core/base/files.h"
#include "core/edit/doors.h"
#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/export/export.h"
#include "core/export/png.h"
#include "core/floorplan/floor.h"
#include "core/geometry/clipping.h"
#include "core/import/import.h"
#include "core/render/painting.h"
#include "core/render/pictures.h"
#include "core/rolling/rolling.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace pipdelve::test {
namespace {

constexpr int pixels = 40;

/// A file as Foundry's and MapTool's importers read it.
struct Scene {
    QJsonObject file;
    QImage picture;
    std::vector<Polyline> walls;
    std::vector<Polyline> doors;
    Point corner; ///< on the map
};

Polyline pointsIn(const QJsonValue& list) {
    Polyline line;
    for (const QJsonValue point : list.toArray())
        line.push_back({point["x"].toDouble(-1), point["y"].toDouble(-1)});
    return line;
}

Scene exported(const Map& map, ExportOptions options = {}) {
    options.format = "dd2vtt";
    options.pixelsPerSquare = pixels;
    options.style = OwnStyle{"plain"};
    options.grid = false;
    const QTemporaryDir folder;
    const Publication publication = layOut(map, options);
    writePublication(publication, folder.filePath("map.dd2vtt"));
    Scene scene{QJsonDocument::fromJson(readFile(folder.filePath("map.dd2vtt"), 1 << 28)).object()};
    scene.picture = QImage::fromData(QByteArray::fromBase64(scene.file["image"].toString().toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors),
                                     "PNG");
    for (const QJsonValue wall : scene.file["line_of_sight"].toArray())
        scene.walls.push_back(pointsIn(wall));
    for (const QJsonValue portal : scene.file["portals"].toArray())
        scene.doors.push_back(pointsIn(portal["bounds"]));
    scene.corner = publication.pages.front().panels.front().window.low;
    return scene;
}

QString importerFault(const Scene& scene) {
    const QJsonValue resolution = scene.file["resolution"];
    const Point size = pointsIn(QJsonArray{resolution["map_size"]}).front();
    if (scene.file["format"] != 0.3 || resolution["pixels_per_grid"] != pixels ||
        pointsIn(QJsonArray{resolution["map_origin"]}).front() != Point() ||
        scene.picture.size() != QSizeF(size.x * pixels, size.y * pixels) || !scene.file["lights"].isArray() ||
        !scene.file["portals"].isArray())
        return "the header is wrong";
    for (const Polyline& wall : scene.walls)
        if (wall.size() < 2 || !Box{{}, size}.contains(bounds(wall)))
            return "a wall is empty or outside";
    for (const QJsonValue light : scene.file["lights"].toArray())
        if (light.toObject().keys() != QStringList{"color", "intensity", "position", "range", "shadows"} ||
            !light["color"].toString().contains(QRegularExpression("^[0-9a-f]{8}$")))
            return "a light is wrong";
    return {};
}

QString inkFault(const Scene& scene) {
    for (const Polyline& wall : scene.walls)
        for (const Point point : resampled(wall, 0.25)) {
            int darkest = 255;
            for (int dy = -3; dy <= 3; ++dy)
                for (int dx = -3; dx <= 3; ++dx)
                    if (const QPoint pixel = toQt(point * pixels).toPoint() + QPoint(dx, dy);
                        scene.picture.valid(pixel))
                        darkest = std::min(darkest, qGray(scene.picture.pixel(pixel)));
            if (darkest > 128)
                return QString("no ink at %1,%2").arg(point.x).arg(point.y);
        }
    return {};
}

/// A rough tunnel rounds off a sharp bend, so the middle of its line may be in the rock.
Point spotOnFloor(const Space& space) {
    const Point heart = heartOf(space.shape);
    const Region inner = offset(bareFloor(space), -0.15);
    return inner.empty() || contains(inner, heart) ? heart : nearestOnWall(inner, heart).at;
}

/// Floods the picture from its edge, with walls, doors and entrances as dams. No floor may get wet.
QString leakFault(const Scene& scene, const Map& map) {
    QImage dams(scene.picture.size() + QSize(2, 2), QImage::Format_RGB32);
    dams.fill(Qt::white);
    QPainter painter(&dams);
    painter.translate(1, 1);
    painter.scale(pixels, pixels);
    painter.setPen(QPen(Qt::black, 2.0 / pixels));
    painter.drawPath(pathOf(scene.walls, false));
    painter.drawPath(pathOf(scene.doors, false));
    for (const Exit& exit : map.all<Exit>())
        if (const Point aside = rightOf(exit.portal.out) * (exit.portal.width / 2 + 3);
            exit.kind == ExitKind::Entrance)
            painter.drawLine(toQt(exit.portal.at - aside - scene.corner),
                             toQt(exit.portal.at + aside - scene.corner));
    painter.end();
    std::vector<QPoint> wet{{0, 0}};
    while (!wet.empty()) {
        const QPoint at = wet.back();
        wet.pop_back();
        if (!dams.valid(at) || dams.pixel(at) != qRgb(255, 255, 255))
            continue;
        dams.setPixel(at, qRgb(0, 0, 255));
        wet.insert(wet.end(), {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
    }
    for (const Space& space : map.all<Space>())
        if (dams.pixel(toQt((spotOnFloor(space) - scene.corner) * pixels).toPoint() + QPoint(1, 1)) ==
            qRgb(0, 0, 255))
            return QString("space %1 is open to the rock").arg(static_cast<int>(space.id));
    return {};
}

QString faultIn(const Map& map) {
    const Scene scene = exported(map, {.secretDoors = map.lastId() % 2 == 0});
    return importerFault(scene) + inkFault(scene) + leakFault(scene, map);
}

} // namespace

class VttTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsLieOnThePicturesAndEncloseTheFloor() {
        VERIFY_NO_FAULT(
            faultInSmallDungeons(seedCount(2), [](Map& map, const QString&) { return faultIn(map); }));
        for (const char* name : {"watabou.json", "donjon.json", "donjon.tsv"}) {
            Map map = blankMap("x");
            importFile(map, sourcePath("tests/files/") + name);
            QCOMPARE(faultIn(map), QString());
        }
    }

    void aWayUnderTheGroundBeforeAnEntranceIsEnclosed() {
        QCOMPARE(faultIn(rolled("tunnels", "6", {{"max-areas", "12"}})), QString());
    }

    void aLongWallWithAnEntranceIsWholeElsewhere() {
        Map map = blankMap("x");
        map.put(Exit{.side = {addBox(map, {{-6, -10}, {0, 10}})},
                     .portal = {{0, 0.5}, {1, 0}, 1},
                     .kind = ExitKind::Entrance});
        QCOMPARE(faultIn(map), QString());
    }

    void aMissingWallWouldBeNoticed() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {5, 5}});
        Scene scene = exported(map);
        scene.walls.at(0).back().y += 0.3;
        scene.walls.at(0).back().x += 0.3;
        QVERIFY(!leakFault(scene, map).isEmpty() && !inkFault(scene).isEmpty());
    }

    void aCaveOfThirtyAreasHasHundredsOfSegments() {
        const Map map = rolled("cave", "7", {{"min-areas", "30"}, {"max-areas", "30"}});
        qsizetype segments = 0;
        for (const QJsonValue wall : layOut(map, {.format = "uvtt"}).data["line_of_sight"].toArray())
            segments += wall.toArray().size() - 1;
        QVERIFY2(segments > 100 && segments < 1000, qPrintable(QString::number(segments)));
    }

    void aPictureKeepsWithinWhatItsTabletopTakes() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {150, 3}});
        const auto side = [&](const ExportOptions& options) {
            const Publication out = layOut(map, options);
            const int squares = out.data["resolution"]["map_size"]["x"].toInt();
            // One pixel more to the square would be too many.
            return std::pair(out.pixelSize().width(), out.pixelSize().width() + squares);
        };
        for (const auto& [tabletop, most] : {std::pair(Vtt::Foundry, 8192), std::pair(Vtt::Roll20, 7000),
                                             std::pair(Vtt::Owlbear, 8185), std::pair(Vtt::MapTool, 8192)}) {
            const auto [wide, wider] = side({.format = "dd2vtt", .tabletop = tabletop});
            QVERIFY(wide <= most && wider > most);
        }
        const auto [wide, wider] = side({.format = "dd2vtt", .mostPixels = 4000});
        QVERIFY(wide <= 4000 && wider > 4000);
        const QTemporaryDir folder;
        for (const auto& [suffix, magic] : {std::pair("webp", "WEBP"), std::pair("jpg", "JFIF")}) {
            const QString path = folder.filePath(QString("map.") + suffix);
            writePublication(layOut(map, {.format = suffix, .mostPixels = 2000}), path);
            QVERIFY(readFile(path, 1 << 24).left(12).contains(magic));
            QVERIFY(QImage(path).width() > 1800 && QImage(path).width() <= 2000);
        }
    }

    void whatAnUnderpassSealsOffIsNamed() {
        Map map = blankMap("x");
        const Id west = addBox(map, {{-12, -2}, {-8, 2}});
        const Id east = addBox(map, {{8, -2}, {12, 2}});
        const Id north = addBox(map, {{-2, -12}, {2, -8}});
        addBox(map, {{-2, 8}, {2, 12}});
        map.put(Exit{.side = {west}, .portal = {{-12, 0.5}, {-1, 0}, 1}, .kind = ExitKind::Entrance});
        map.put(Exit{.side = {north}, .portal = {{0.5, -12}, {0, -1}, 1}, .kind = ExitKind::Entrance});
        digPassage(map, topOf(map), {{0.5, -10}, {0.5, 10}}, {1, Look::Dressed});
        digPassage(map, topOf(map), {{-10, 0.5}, {10, 0.5}},
                   {.width = 1, .look = Look::Dressed, .junctions = false});
        QCOMPARE(map.space(east).key->number, 2);
        const QString warnings = layOut(map, {.format = "dd2vtt"}).warnings.join(' ');
        VERIFY_CONTAINS(warnings, "That is so at: 1–2.");
        VERIFY_CONTAINS(warnings, ": 2.");
    }

    void doorsLightsAndSecrets() {
        Map map = blankMap("x");
        for (int i = 0; i < 5; ++i)
            addBox(map, {{i * 6.0, 0}, {i * 6.0 + 5, 5}});
        placeDoor(map, topOf(map), {5, 2.5}, {DoorType::Locked});
        placeDoor(map, topOf(map), {11, 2.5}, {DoorType::Portcullis});
        placeDoor(map, topOf(map), {17, 2.5}, {DoorType::Doorway});
        addFeature(map, topOf(map), Symbol{"brazier", {26.5, 1.5}});
        const Map withoutSecrets = map;
        placeDoor(map, topOf(map), {23, 2.5}, {DoorType::Closed, true});
        addFeature(map, topOf(map), Symbol{"trap", {2.5, 2.5}});

        const Scene scene = exported(map);
        QCOMPARE(scene.file, exported(withoutSecrets).file);
        const QJsonArray portals = scene.file["portals"].toArray();
        QVERIFY(portals.size() == 2 && portals[0]["closed"] == true && portals[1]["closed"] == true);
        QVERIFY(bounds(scene.doors[0]).moved(scene.corner) == (Box{{5, 2}, {5, 3}}));
        QVERIFY(std::abs(std::abs(portals[0]["rotation"].toDouble()) - 1.570796) < 1e-6);
        QCOMPARE(scene.file["lights"].toArray().size(), 1);
        QCOMPARE(exported(map, {.secretDoors = true}).doors.size(), 3U);
        const Scene players = exported(map, {.view = View::Player});
        QVERIFY(players.picture.width() == scene.picture.width() - 6 * pixels &&
                players.file["lights"].toArray().isEmpty());
    }
};

[[maybe_unused]] const bool vttTestEnrolled = enrol<VttTest>("vtt");

} // namespace pipdelve::test

#include "vtt_test.moc"
