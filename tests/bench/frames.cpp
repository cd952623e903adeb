#include "core/edit/copying.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/render/painting.h"
#include "core/rolling/exploring.h"
#include "tests/bench/report.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"

#include <QPainter>
#include <QTest>
#include <QWheelEvent>

namespace pipdelve::bench {
namespace {

using test::Driver;

constexpr QSize windowSize(1920, 1080);
constexpr double workingZoom = 24;

/// Handles whatever is waiting, the repaint included.
void frame() {
    QApplication::sendPostedEvents();
    QApplication::processEvents();
}

void waitUntil(const std::function<bool()>& done) {
    for (frame(); !done(); frame())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Until the pixels on screen are those of the map as it is.
void toPixels(Driver& gm) {
    waitUntil([&] { return gm.window.canvas().isUpToDate(); });
}

void rest(Driver& gm) {
    gm.window.safetyNet().flush();
    waitUntil([&] { return !gm.window.canvas().isPainting(); });
}

/// The canvas, not the window, has the size that is measured.
void openIn(Driver& gm, const QString& path) {
    Canvas& canvas = gm.window.canvas();
    gm.window.resize(gm.window.size() + windowSize - canvas.size());
    gm.window.open(path);
    frame();
}

void lookAt(Driver& gm, Point centre) {
    Canvas& canvas = gm.window.canvas();
    canvas.fitTo(Box::around(centre, 1));
    canvas.zoomBy(workingZoom / canvas.zoom());
    rest(gm);
}

void wheel(Canvas& canvas, QPoint pixels, int notches) {
    const QPointF at = QRectF(canvas.rect()).center();
    QWheelEvent event(at, at, pixels, {0, 120 * notches}, Qt::NoButton, {},
                      notches == 0 ? Qt::ScrollUpdate : Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas, &event);
}

/// At 60 frames a second, so that the painting threads have the time that they would have.
Samples frames(int count, const std::function<void(int)>& event) {
    Samples samples;
    for (int i = 0; i < count; ++i) {
        samples.time([&] {
            event(i);
            frame();
        });
        QThread::usleep(static_cast<unsigned long>(std::max(0.0, 16.7 - samples.values.back()) * 1000));
    }
    return samples;
}

Samples floorCopies() {
    QImage from(windowSize, QImage::Format_RGB32);
    QImage to(windowSize, QImage::Format_RGB32);
    from.fill(Qt::white);
    return frames(120, [&](int) { QPainter(&to).drawImage(0, 0, from); });
}

Samples panning(Driver& gm) {
    return frames(240, [&](int i) { wheel(gm.window.canvas(), toQt(heading(i * 1.5) * 12).toPoint(), 0); });
}

using Actions = std::map<QString, Samples>;

/// Every dungeon starts with the same twenty areas, and the rest lie elsewhere, so the screen holds the same.
Actions actionsOn(Driver& gm) {
    Actions took;
    const std::vector<Space> areas = test::areasOf(gm.map());
    const Space room = *std::ranges::find_if(
        areas, [](const Space& area) { return area.kind == "small-cave" || area.kind == "large-cave"; });
    const Point heart = heartOf(room.shape);
    lookAt(gm, heart);
    took["pan, a frame"] = panning(gm);
    lookAt(gm, heart);
    gm.window.document().select({room.id});
    gm.press(heart);
    const auto dragTo = [&](int i) { gm.moveTo(heart + heading(i * 6.0) * 2, Qt::AltModifier); };
    took["drag, a frame"] = frames(120, dragTo);
    for (int i = 0; i < 60; ++i) {
        rest(gm);
        took["drag to pixels"].time([&] {
            dragTo(i);
            toPixels(gm);
        });
    }
    gm.key("Esc");
    gm.release(heart);
    gm.window.document().select({});
    const auto timed = [&](const char* name, const std::function<void()>& action) {
        rest(gm);
        took[name].time([&] {
            action();
            toPixels(gm);
        });
    };
    const Point exit = markerOf(openExits(gm.map(), room.level).front());
    for (int i = 0; i < 25; ++i) {
        lookAt(gm, exit);
        timed("roll to pixels", [&] { gm.click(exit); });
        timed("undo to pixels", [&] { gm.key("Ctrl+Z"); });
    }
    lookAt(gm, heart);
    gm.key("Y");
    for (int i = 0; i < 25; ++i)
        timed("party move to pixels", [&] { gm.click(heart + heading(i * 70.0) * 0.8); });
    gm.key("V");
    return took;
}

Samples zoomingOut(Driver& gm) {
    Canvas& canvas = gm.window.canvas();
    canvas.fit();
    const double whole = canvas.zoom();
    lookAt(gm, canvas.visible().centre());
    const auto notches = static_cast<int>(std::ceil(std::log(workingZoom / whole) / std::log(1.2)));
    // A notch every fourth frame, and then time for the detail to follow.
    return frames(notches * 4 + 60,
                  [&](int i) { i % 4 == 0 && i < notches * 4 ? wheel(canvas, {}, -1) : canvas.update(); });
}

} // namespace

QString dungeonOf(const QString& folder, int areas) {
    QString path = QString("%1/%2.pipdelve").arg(folder).arg(areas);
    if (QFile::exists(path))
        return path;
    const auto cave = [](const char* seed, int count) {
        return test::rolled("cave", seed,
                            {{"min-areas", QString::number(count)}, {"max-areas", QString::number(count)}});
    };
    Map map = cave("bench", 20);
    if (areas > 20) {
        const Map more = cave("more", areas - 20);
        const Box extent = extentOf(more, test::topOf(more));
        Things all = thingsIn(more, test::topOf(more), extent.grown(1));
        paste(map, test::topOf(map), copyOf(more, all), snapped({250 - extent.low.x, -extent.centre().y}, 1));
    }
    saveMap(map, path);
    return path;
}

void measureFrames(Report& report, const QString& folder) {
    const Samples floor = floorCopies();
    report.add("floor: one copy of 1920 x 1080", floor);
    const auto againstFloor = [&](const QString& name, double value, double most) {
        report.compare(name + " / floor", value, floor.median(), most);
    };
    std::map<int, Actions> took;
    for (const int areas : {20, 1'000, 10'000}) {
        Driver gm;
        openIn(gm, dungeonOf(folder, areas));
        for (const auto& [name, samples] : took[areas] = actionsOn(gm))
            report.add(QString("%1, %2 areas").arg(name).arg(areas), samples);
        if (areas != 10'000)
            continue;
        lookAt(gm, extentOf(gm.map(), gm.window.document().level()).centre());
        const Samples dense = panning(gm);
        report.add("pan, a frame, amid 10000 areas", dense);
        againstFloor("pan amid 10000 areas, 95th", dense.high(), 2);
        const Samples zoom = zoomingOut(gm);
        report.add("zoom out, a frame, 10000 areas", zoom);
        againstFloor("zoom out, worst", zoom.worst(), 10);
    }
    againstFloor("pan, 95th", took[10'000]["pan, a frame"].high(), 2);
    againstFloor("drag frame, 95th", took[10'000]["drag, a frame"].high(), 4);
    againstFloor("drag to pixels, 95th", took[10'000]["drag to pixels"].high(), 4);
    for (const QString name : {"drag to pixels", "roll to pixels", "undo to pixels", "party move to pixels"})
        report.compare(name + ": 10000 / 20", took[10'000][name].median(), took[20][name].median(), 1.5);

    const QString hexes = folder + "/hexes.pipdelve";
    if (!QFile::exists(hexes))
        saveMap(test::rolled("wilderness", "bench", {{"max-areas", "10000"}}), hexes);
    Driver gm;
    openIn(gm, hexes);
    lookAt(gm, {});
    const Samples overland = panning(gm);
    report.add(QString("pan, a frame, %1 hexes").arg(gm.map().areaCount()), overland);
    againstFloor("pan over hexes, 95th", overland.high(), 2);
    const Samples zoom = zoomingOut(gm);
    report.add("zoom out, a frame, hexes", zoom);
    againstFloor("zoom out over hexes, worst", zoom.worst(), 10);
}

void showInEditor(const QString& path) {
    Driver gm;
    openIn(gm, path);
    rest(gm);
    lookAt(gm, gm.window.canvas().visible().centre());
    panning(gm);
}

} // namespace pipdelve::bench
