#include "core/edit/moving.h"
#include "core/export/export.h"
#include "core/map/symbols.h"
#include "core/render/inker.h"
#include "core/render/painting.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgRenderer>

namespace pipdelve::test {
namespace {

constexpr double pixelsToASquare = 20;

QImage whitePicture() {
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

QImage painted(const Drawing& drawing) {
    QImage image = whitePicture();
    QPainter painter(&image);
    painter.scale(pixelsToASquare, pixelsToASquare);
    paint(painter, drawing, {{0, 0}, {10, 10}});
    return image;
}

QByteArray svgOf(const Drawing& drawing) {
    const Page page{{Millimetres{10}, Millimetres{10}},
                    0xFFFFFFFF,
                    {{std::make_shared<const Drawing>(drawing), {{0, 0}, {10, 10}}}}};
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    exportFormat("svg").write({.options = {.format = "svg"}, .pages = {page}}, file, {});
    return file.data();
}

int greyAt(const QImage& image, Point at) {
    return qGray(image.pixel(toQt(at * pixelsToASquare).toPoint()));
}

Region wholeSheet() {
    return {rectangle({{0, 0}, {10, 10}})};
}

} // namespace

class PaintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seeThroughColoursAndGradientsArePaintedAndWrittenAlike() {
        Drawing drawing;
        drawing.add(
            Layer::Floor,
            Fill{{rectangle({{0, 0}, {10, 4}})},
                 Gradient{Gradient::Shape::Linear, {0, 0}, {10, 0}, {{0, 0xFF000000}, {1, 0xFFFFFFFF}}}});
        drawing.add(Layer::Floor, Fill{{rectangle({{0, 6}, {10, 10}})}, QRgb{0x80000000}});
        QImage read = whitePicture();
        {
            QPainter painter(&read);
            QSvgRenderer(svgOf(drawing)).render(&painter);
        }
        for (const QImage& image : {painted(drawing), read}) {
            QVERIFY(std::abs(greyAt(image, {2.5, 2}) - 64) < 4 &&
                    std::abs(greyAt(image, {7.5, 2}) - 191) < 4);
            QVERIFY(std::abs(greyAt(image, {5, 8}) - 127) < 3 && greyAt(image, {5, 5}) == 255);
        }
    }

    void aPatternIsTiedToTheMapAndAClipHoldsIt() {
        const Motif plank{.lines = {{{0, 0.5}, {2, 0.5}}}, .width = 0.3, .box = {{0, 0.3}, {2, 0.7}}};
        const Pattern planks{2, std::make_shared<const std::vector<Motif>>(1, plank), 0xFF000000};
        Drawing drawing;
        drawing.add(Layer::Material, Fill{{rectangle({{0, 1.3}, {4, 10}})}, planks});
        drawing.add(
            Layer::Material,
            Fill{wholeSheet(), planks, std::make_shared<const Region>(Region{rectangle({{6, 0}, {8, 10}})})});
        const QImage image = painted(drawing);
        for (const double x : {1.0, 3.0, 7.0})
            QVERIFY(greyAt(image, {x, 4.5}) < 30 && greyAt(image, {x, 5.5}) == 255);
        QVERIFY(greyAt(image, {5, 4.5}) == 255 && greyAt(image, {9, 4.5}) == 255);
        QVERIFY(svgOf(drawing).contains("<pattern") && svgOf(drawing).contains("clip-path"));
    }

    void aStyleGivesEachMaterialItsRecipe() {
        Map map = blankMap("x");
        map.setSettings({.style = "plain",
                         .styleChanges = {{"materials", QJsonObject{{"sand", QJsonArray{"#808080"}}}}}});
        const Id room = addBox(map, {{1, 1}, {9, 9}});
        Inker inker(styleOf(map));
        QCOMPARE(greyAt(painted(inker.drawLevel(map, topOf(map))), {2.5, 2.5}), 255);
        map.update<Space>(room, [](Space& space) { space.material = Material::Sand; });
        QCOMPARE(greyAt(painted(inker.drawLevel(map, topOf(map))), {2.5, 2.5}), 128);
    }

    void aSymbolDescribesItself() {
        const SymbolEntry entry = describeSymbol(
            "lamp-post",
            "<svg viewBox='0 0 200 100' data-group='masonry' "
            "data-stance='wall' data-fit='repeats' data-footprint='150 50' data-blocks-sight='square 40' "
            "data-light='30 #ff8000' data-leads='down ladder' data-traits='hidden'><title>Lamp post</title></svg> ");
        QVERIFY(entry.size == (Point{2, 1}) && entry.footprint == (Point{1.5, 0.5}) &&
                entry.title == "Lamp post");
        QVERIFY(entry.stance == Stance::Wall && entry.fit == Fit::Repeats && entry.startsHidden &&
                !entry.flat);
        QCOMPARE(area(entry.blocksSight), 0.16);
        QVERIFY(entry.light.value().feet == 30 && entry.levelsDown == 1 && entry.otherEnd == "ladder");
        VERIFY_CONTAINS(
            refusalOf([] { describeSymbol("x", "<svg viewBox='0 0 9 9' data-stance='roof'/> "); }),
            "data-stance");
    }

    void everySymbolKeepsWithinItsBoundsAtAnyLength() {
        for (const SymbolEntry& entry : symbolCatalogue()) {
            Map map = blankMap("x");
            const Symbol symbol{.name = entry.name,
                                .at = {3, 4},
                                .way = {0, 1},
                                .length = entry.fit == Fit::Fixed ? 1.0 : 3.0};
            addFeature(map, topOf(map), symbol);
            const Box ink = Inker(styleNamed("ink")).drawLevel(map, topOf(map)).box();
            const Box box = bounds(Form(symbol));
            QVERIFY2(box.grown(0.15).contains(ink) && box.height() < entry.size.x * symbol.length + 0.3 &&
                         (entry.fit == Fit::Fixed || ink.height() > entry.size.x * 2),
                     qPrintable(entry.name));
        }
    }
};

[[maybe_unused]] const bool paintTestEnrolled = enrol<PaintTest>("paint");

} // namespace pipdelve::test

#include "paint_test.moc"
