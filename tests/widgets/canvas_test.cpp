#include "core/render/painting.h"
#include "core/render/subject.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QBackingStore>
#include <QListWidget>
#include <QPainter>
#include <QTest>
#include <QWheelEvent>

namespace pipdelve::test {
namespace {

/// What is on screen, without painting any of it again.
QImage onScreen(Driver& gm) {
    Canvas& canvas = gm.window.canvas();
    // The notice of a refused edit goes away by the clock.
    delete canvas.findChild<QWidget*>("notice");
    do
        QTest::qWait(5);
    while (canvas.isPainting() || !canvas.isUpToDate());
    return static_cast<QImage*>(gm.window.backingStore()->paintDevice())
        ->copy(QRect(canvas.mapTo(&gm.window, QPoint()), canvas.size()))
        .convertToFormat(QImage::Format_RGB32);
}

int pixelsThatDiffer(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) >= 128 ? 1 : 0;
    return count;
}

/// A widget that says that it has a fraction more pixels than points.
class Scaled : public QWidget {
public:
    double ratio = 1;

protected:
    int metric(PaintDeviceMetric which) const override {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (which == PdmDevicePixelRatioF_EncodedA || which == PdmDevicePixelRatioF_EncodedB)
            return encodeMetricF(which, ratio);
#endif
        return which == PdmDevicePixelRatioScaled ? qRound(ratio * devicePixelRatioFScale())
                                                  : QWidget::metric(which);
    }
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPictureRepaintedPieceByPieceEqualsOnePaintedAfresh() {
        const Map start = rolled("cave", "3", {{"min-areas", "14"}, {"max-areas", "14"}});
        const auto pan = [](Driver& gm, QPoint by) {
            QWheelEvent event({}, {}, by, {}, Qt::NoButton, {}, Qt::ScrollUpdate, false);
            QApplication::sendEvent(&gm.window.canvas(), &event);
        };
        Driver gm;
        gm.window.document().reset(start, {});
        Random random(Stream::of("pieces"));
        for (int i = 0; i < 12; ++i) {
            onScreen(gm);
            pan(gm, {7, -3});
            onScreen(gm);
            gm.window.document().apply("Edit", [&](Map& map) { editAtRandom(map, random); });
        }
        gm.window.document().select({});
        onScreen(gm);
        pan(gm, {-40, 25});
        const QImage pieced = onScreen(gm);
        // Another style throws away every tile, and all the ink that was remembered.
        gm.window.document().apply("Style", [](Map& map) { map.setSettings({.style = "blue"}); });
        QVERIFY(onScreen(gm) != pieced);
        gm.window.document().undo();
        QCOMPARE(onScreen(gm), pieced);
    }

    void aFaultWhilePaintingIsReportedAndEndsNothing() {
        Map map = blankMap("x");
        map.put(Link{.a = {addBox(map, {{0, 0}, {4, 4}})}, .b = {Id{999}}});
        QWidget widget;
        widget.resize(200, 200);
        QImage image(widget.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        Tiles tiles;
        QString message;
        connect(&tiles, &Tiles::failed, this, [&](const QString& text) { message = text; });
        tiles.setSubject({map, topOf(map), Id::None, std::make_shared<Inker>(styleNamed("ink"))});
        tiles.paint(painter, widget, viewOnto(widget, {2, 2}, 20));
        QTRY_VERIFY(message.contains("could not be drawn"));
    }

    void theCheckPanelFollowsTheMap() {
        Driver gm;
        gm.trigger("check");
        const auto* list = gm.find<QListWidget>("check");
        QTRY_VERIFY(list->count() == 1 && list->item(0)->text().startsWith("All is well"));
        Map map = gm.map();
        for (const double x : {0.0, 3.0})
            map.put(Space{.level = topOf(map),
                          .shape = Room{{rectangle({{x, 0}, {x + 5, 5}})}},
                          .look = Look::Dressed});
        gm.window.document().reset(map, {});
        QTRY_COMPARE(list->findItems("overlaps a room", Qt::MatchContains).size(), 1);
    }

    void tilesLeaveNoSeamAtAnyScaling() {
        const Map map = rolled("cave", "3", {{"min-areas", "14"}, {"max-areas", "14"}});
        const Subject subject{map, topOf(map), Id::None, std::make_shared<Inker>(styleNamed("ink"))};
        for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
            Scaled widget;
            widget.ratio = ratio;
            QCOMPARE(widget.devicePixelRatioF(), ratio);
            widget.resize(600, 400);
            const Transform view = viewOnto(widget, {10.37, -1.21}, 17.3);
            QImage tiled(widget.size() * ratio, QImage::Format_RGB32);
            tiled.setDevicePixelRatio(ratio);
            Tiles tiles;
            tiles.setSubject(subject);
            do {
                QTest::qWait(5);
                QPainter painter(&tiled);
                tiles.paint(painter, widget, view);
            } while (!tiles.isUpToDate());
            const QImage whole = paintSubject(subject, 17.3 * ratio,
                                              QRect(-(toQt(view.origin) * ratio).toPoint(), tiled.size()));
            // Qt rounds a clipped hairline otherwise in a pixel here and there. A seam is hundreds of them.
            QCOMPARE_LT(pixelsThatDiffer(tiled, whole), 15);
        }
    }
};

[[maybe_unused]] const bool canvasTestEnrolled = enrol<CanvasTest>("canvas");

} // namespace pipdelve::test

#include "canvas_test.moc"
