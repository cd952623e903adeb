#include "core/base/files.h"
#include "core/edit/moving.h"
#include "core/export/export.h"
#include "core/export/png.h"
#include "core/file/map_file.h"
#include "core/rolling/rolling.h"
#include "tests/bench/report.h"
#include "tests/support/maps.h"

#include <QImageReader>
#include <QProcess>
#include <QXmlStreamWriter>

namespace pipdelve::bench {
namespace {

struct Costs {
    Samples time;
    Samples memory;
};

Costs repeated(int runs, const std::function<Cost()>& run) {
    Costs costs;
    for (int i = 0; i < runs; ++i) {
        const Cost cost = run();
        costs.time.values.push_back(cost.milliseconds);
        costs.memory.values.push_back(cost.megabytes);
    }
    return costs;
}

void add(Report& report, const QString& name, const Costs& costs) {
    report.add(name, costs.time);
    report.add(name + ", peak memory", costs.memory, "MB");
}

Cost cli(const QStringList& arguments) {
    return costOf(programNamed("pipdelve-cli"), arguments);
}

constexpr QSize posterSquares(36, 48);
constexpr int posterPixels = 300;

/// A map of tiles whose every row is cut from our own picture, so that Tiled writes the very same pixels.
void writeTiledMap(const Publication& publication, const QString& folder) {
    writeFile(folder + "/poster.tmx", [&](QIODevice& file) {
        QXmlStreamWriter xml(&file);
        const auto open = [&](const QString& name, const std::map<QString, QVariant>& attributes) {
            xml.writeStartElement(name);
            for (const auto& [key, value] : attributes)
                xml.writeAttribute(key, value.toString());
        };
        const int columns = posterSquares.width();
        open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"width", columns},
                     {"height", posterSquares.height()},
                     {"tilewidth", posterPixels},
                     {"tileheight", posterPixels}});
        QStringList tiles;
        for (int row = 0; row < posterSquares.height(); ++row) {
            const QString name = QString("row%1.png").arg(row);
            renderPage(publication.pages.front(), publication.pixelsPerMillimetre(),
                       {columns * posterPixels, posterPixels}, row * posterPixels)
                .save(folder + '/' + name, "PNG", 80);
            open("tileset", {{"firstgid", row * columns + 1},
                             {"name", name},
                             {"tilewidth", posterPixels},
                             {"tileheight", posterPixels},
                             {"tilecount", columns},
                             {"columns", columns}});
            open("image", {{"source", name}, {"width", columns * posterPixels}, {"height", posterPixels}});
            xml.writeEndElement();
            xml.writeEndElement();
            for (int column = 0; column < columns; ++column)
                tiles << QString::number(tiles.size() + 1);
        }
        open("layer", {{"width", columns}, {"height", posterSquares.height()}});
        open("data", {{"encoding", "csv"}});
        xml.writeCharacters(tiles.join(','));
        xml.writeEndDocument();
    });
}

/// From starting the program until the X server has mapped its first window.
double millisecondsToWindow(const QString& program) {
    QProcess watcher;
    watcher.start("stdbuf", {"-oL", "xev", "-root", "-event", "substructure"});
    watcher.waitForReadyRead(400);
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "xcb");
    process.setProcessEnvironment(environment);
    bool mapped = false;
    Samples took;
    took.time([&] {
        process.start(program, {});
        for (QByteArray seen; !mapped && watcher.waitForReadyRead(20'000);)
            mapped = (seen += watcher.readAllStandardOutput()).contains("MapNotify");
    });
    for (QProcess* each : {&process, &watcher}) {
        each->kill();
        each->waitForFinished();
    }
    if (!mapped)
        throw std::runtime_error(
            (program + " showed no window. This part needs a display, and xev.").toStdString());
    return took.median();
}

} // namespace

void measureScaling(Report& report, const QString& folder) {
    std::map<QString, std::map<int, Costs>> costs;
    for (const int areas : {1'000, 10'000}) {
        const QString count = QString::number(areas);
        const QString path = folder + "/rolled.pipdelve";
        const int runs = areas > 1'000 ? 1 : 3;
        costs["roll"][areas] = repeated(runs, [&] {
            return cli({"roll", "cave", "--seed", "more", "--set", "min-areas=" + count, "--set",
                        "max-areas=" + count, "-o", path});
        });
        costs["open"][areas] =
            repeated(runs, [&] { return costOf(programNamed("pipdelve-bench"), {"--open", path}); });
        const Map map = loadMap(path);
        costs["save"][areas] = repeated(runs, [&] {
            Samples took;
            took.time([&] { saveMap(map, folder + "/saved.pipdelve"); });
            return Cost{took.median(), cli({"roll", "cave", "--steps", "0", "--from", path, "-o",
                                            folder + "/saved.pipdelve"})
                                           .megabytes};
        });
        costs["export"][areas] =
            repeated(runs, [&] { return cli({"export", path, "-o", folder + "/out.pdf"}); });
    }
    for (const auto& [hexes, within] : {std::pair(1'000, "40x25"), {10'000, "125x80"}}) {
        const QString path = folder + "/realm.pipdelve";
        const int runs = hexes > 1'000 ? 1 : 3;
        const QStringList size{"--set", QString("within=%1").arg(within), "--set",
                               QString("max-areas=%1").arg(hexes)};
        costs["roll a realm"][hexes] = repeated(runs, [&] {
            return cli(QStringList{"roll", "wilderness", "--preset", "realm", "--seed", "more", "-o", path} +
                       size);
        });
        for (const QString format : {"pdf", "svg"})
            costs["a realm as " + format][hexes] =
                repeated(runs, [&] { return cli({"export", path, "-o", folder + "/out." + format}); });
    }
    for (auto& [name, sizes] : costs) {
        for (const auto& [areas, cost] : sizes)
            add(report, QString("%1, %2 areas").arg(name).arg(areas), cost);
        report.compare(name + " time: 10000 / 1000", sizes[10'000].time.median(), sizes[1'000].time.median(),
                       12);
        report.compare(name + " memory: 10000 / 1000", sizes[10'000].memory.median(),
                       sizes[1'000].memory.median(), 12);
    }
    const Costs editor = repeated(
        1, [&] { return costOf(programNamed("pipdelve-bench"), {"--show", folder + "/rolled.pipdelve"}); });
    report.add("the editor with 10000 areas, peak memory", editor.memory, "MB");
    report.compare("editor memory / 400 MB", editor.memory.worst(), 400, 1);
}

void measurePicture(Report& report, const QString& folder) {
    Map map = test::rolled("cave", "poster", {{"within", "30x42"}, {"min-areas", "14"}, {"max-areas", "30"}});
    closeAllExits(map, test::topOf(map));
    // A pillar in each far corner makes the picture just the size wanted.
    for (const Point corner : {Point{-3.5, -2.5}, Point{31.5, 44.5}})
        addFeature(map, test::topOf(map), Symbol{"pillar", corner});
    saveMap(map, folder + "/poster.pipdelve");
    writeTiledMap(layOut(map, {.format = "png", .pixelsPerSquare = posterPixels, .bare = true}), folder);
    const Costs ours = repeated(3, [&] {
        return cli({"export", folder + "/poster.pipdelve", "--bare", "--px", QString::number(posterPixels),
                    "-o", folder + "/ours.png"});
    });
    const Costs theirs = repeated(
        3, [&] { return costOf("tmxrasterizer", {folder + "/poster.tmx", folder + "/theirs.png"}); });
    for (const char* name : {"/ours.png", "/theirs.png"})
        if (QImageReader(folder + name).size() != posterSquares * posterPixels)
            throw std::runtime_error(std::string(name) + " is not 36 x 48 in");
    add(report, "36 x 48 in at 300 dpi", ours);
    add(report, "the same by tmxrasterizer", theirs);
    report.compare("picture time / tmxrasterizer's", ours.time.median(), theirs.time.median(), 1.0 / 6);
    report.compare("picture memory / tmxrasterizer's", ours.memory.median(), theirs.memory.median(), 0.1);
}

void measureStart(Report& report) {
    Samples ours;
    Samples theirs;
    for (int i = 0; i < 9; ++i) {
        ours.values.push_back(millisecondsToWindow(programNamed("pipdelve")));
        theirs.values.push_back(millisecondsToWindow("tiled"));
    }
    report.add("start to a window", ours);
    report.add("the same for Tiled", theirs);
    report.compare("start / Tiled's", ours.median(), theirs.median(), 1);
}

} // namespace pipdelve::bench
