#include "core/edit/moving.h"
#include "core/export/export.h"
#include "core/export/png.h"
#include "core/file/map_file.h"
#include "core/geometry/clipping.h"
#include "core/map/symbols.h"
#include "core/pages/legend.h"
#include "core/render/painting.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgRenderer>
#include <span>

namespace pipdelve::test {

class PageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMapFillsItsPageAndNothingLiesOnAFloor() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(2), [](Map& map, const QString&) -> QString {
            const Page page = layOut(map, {.levels = {topOf(map)}, .paper = paperNamed("a4")}).pages.at(0);
            const Panel& whole = page.panels.at(0);
            const Box ink = whole.drawing->box();
            if (whole.scale < 12 &&
                std::max(ink.width() / whole.window.width(), ink.height() / whole.window.height()) < 0.75)
                return "the map is small";
            if (page.panels.size() < 3)
                return "no title or scale";
            for (const Panel& plate : std::span(page.panels).subspan(1)) {
                const Box marks = plate.drawing->box();
                const Region covered{
                    rectangle({plate.transform()(marks.low), plate.transform()(marks.high)})};
                for (const Space* space : map.on<Space>(topOf(map)))
                    if (!intersected(covered, transformed(outlineOf(*space), whole.transform())).empty())
                        return QString("space %1 is covered").arg(static_cast<int>(space->id));
            }
            return {};
        }));
    }

    void anSvgHasItsTitleAndLegendOverTheOutsideAsAPictureHas() {
        const Map map = loadMap(sourcePath("tests/files/pictures/terrain.pipdelve"));
        const Publication out = layOut(map, {.format = "svg", .style = OwnStyle{"colour"}});
        const Page& page = out.pages.front();
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        out.format().write(out, file, {});
        const double scale = 600 / page.paper.width.value;
        const QSize size{600, qRound(scale * page.paper.height.value)};
        QImage drawn(size, QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(file.data()).render(&painter);
        const auto grassOnPlates = [&](const QImage& image) {
            int grass = 0;
            for (const Panel& plate : std::span(page.panels).subspan(1)) {
                const Transform toPixels = plate.transform().then(Transform::placing({}, {1, 0}, scale));
                const Box box = plate.drawing->box();
                const QRect part = toQt(Box{toPixels(box.low), toPixels(box.high)}.grown(-3)).toRect();
                for (int y = part.top(); y <= part.bottom(); ++y)
                    for (int x = part.left(); x <= part.right(); ++x) {
                        const QRgb rgb = image.pixel(x, y);
                        grass += qGreen(rgb) > std::max(qRed(rgb), qBlue(rgb)) + 20 ? 1 : 0;
                    }
            }
            return grass;
        };
        Page bare = page;
        bare.panels.resize(1);
        QVERIFY(grassOnPlates(renderPage(bare, scale, size)) > 1000);
        QCOMPARE(grassOnPlates(renderPage(page, scale, size)), 0);
        QCOMPARE(grassOnPlates(drawn), 0);
    }

    void theLegendIsShortAndExplainsOnlySigns() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {20, 20}});
        const auto titles = [&] {
            QStringList all;
            for (const Convention& each : legendOf({map, topOf(map), styleNamed("ink")}))
                all << each.title;
            return all;
        };
        for (const char* name : {"bed", "barrel", "trap"})
            addFeature(map, topOf(map), Symbol{name, {5, 5}});
        QCOMPARE(titles(), QStringList{"Trap"});
        for (const SymbolEntry& entry : symbolCatalogue())
            addFeature(map, topOf(map), Symbol{entry.name, {9, 9}});
        QCOMPARE(titles().size(), 12);
        QVERIFY(titles().contains("Trap"));
    }

    void wallsStayBoldOnASmallSquare() {
        for (const double side : {60, 100, 150}) {
            Map map = blankMap("x");
            addBox(map, {{0, 0}, {side, side}});
            const Panel panel = layOut(map, {.paper = paperNamed("a4")}).pages.at(0).panels.at(0);
            QVERIFY(panel.scale < 3.5);
            double ink = 0;
            double line = 0;
            for (const auto& item : panel.drawing->layer(Layer::Walls))
                for (const Polyline& each : std::get<Stroke>(item->mark).lines) {
                    ink += length(each) * std::get<Stroke>(item->mark).width;
                    line += length(each);
                }
            const double points = Millimetres{ink / line * panel.scale}.points();
            QVERIFY2(points >= 1.3 && points < 1.8, qPrintable(QString::number(points)));
        }
    }
};

[[maybe_unused]] const bool pageTestEnrolled = enrol<PageTest>("page");

} // namespace pipdelve::test

#include "page_test.moc"
