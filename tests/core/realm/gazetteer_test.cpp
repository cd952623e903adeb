#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/export/export.h"
#include "core/geometry/clipping.h"
#include "core/map/places.h"
#include "core/play/memory.h"
#include "core/render/lettering.h"
#include "core/render/subject.h"
#include "core/rolling/delving.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/surveyor.h"

#include <QFileInfo>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace pipdelve::test {
namespace {

std::vector<Lettering> letteringOf(const Drawing& drawing) {
    std::vector<Lettering> all;
    for (const Layer layer : everyValue<Layer>())
        for (const auto& item : drawing.layer(layer))
            if (const auto* text = std::get_if<Lettering>(&item->mark))
                all.push_back(*text);
    return all;
}

QString overlapIn(const Drawing& drawing) {
    std::vector<std::pair<QString, Region>> inks;
    for (const Lettering& text : letteringOf(drawing)) {
        // From the descenders to the top of a capital.
        const Box own{{0.02 * text.size, -0.68 * text.size},
                      {(widthOf(text.text, text.face) - 0.02) * text.size, 0.2 * text.size}};
        const Region ink{transformed(rectangle(own), Transform::placing(startOf(text), text.way))};
        for (const auto& [other, theirs] : inks)
            if (bounds(ink).touches(bounds(theirs)) && area(intersected(ink, theirs)) > 1e-4)
                return text.text + " is over " + other;
        inks.emplace_back(text.text, ink);
    }
    return {};
}

QString wordsOn(const Publication& publication) {
    QString words;
    for (const Page& page : publication.pages)
        for (const Panel& panel : page.panels)
            for (const Lettering& text : letteringOf(*panel.drawing))
                words += text.text;
    return words.remove(' ').toLower();
}

bool mentions(const QString& words, QString name) {
    return words.contains(name.remove(' ').toLower());
}

double differenceOf(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            sum += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
    return sum / a.width() / a.height();
}

} // namespace

class GazetteerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noLabelOverlapsAnotherAndNearlyAllThingsHaveTheirs() {
        std::atomic<int> wanted = 0;
        std::atomic<int> lettered = 0;
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(8), {"13", "17"}, [&](const QString& seed) {
            Map map = rolledRealm(seed, {{"tops", seed.toInt() % 2 == 0 ? "flat" : "pointed"}});
            addFeature(map, topOf(map), Label{"Here be dragons", HexGrid().centre({2, 2}) + Point{0, 0.5}});
            const Publication out = layOut(map, {.view = seed.toInt() % 3 == 0 ? View::Player : View::Gm,
                                                 .paper = paperNamed(seed.toInt() % 4 == 0 ? "a5" : "a4")});
            const QString words = wordsOn(out);
            for (const Feature& place : map.all<Feature>())
                if (siteKindOf(place) && !place.gmOnly && seed.toInt() % 4 != 0) {
                    ++wanted;
                    lettered += mentions(words, place.name) ? 1 : 0;
                }
            for (const Tract& tract : map.all<Tract>())
                if (seed.toInt() % 4 != 0) {
                    ++wanted;
                    lettered += mentions(words, tract.name) ? 1 : 0;
                }
            return overlapIn(*out.pages.front().panels.front().drawing);
        }));
        qInfo("%d of %d are lettered", lettered.load(), wanted.load());
        QVERIFY(lettered * 100 >= wanted * 95);
    }

    void anOverlapWouldBeNoticed() {
        Drawing drawing;
        drawing.add(Layer::Labels, Lettering{"Level", {0, 0}});
        drawing.add(Layer::Labels, Lettering{.text = "Steep", .at = {1, 1}, .way = {0, -1}});
        VERIFY_CONTAINS(overlapIn(drawing), "is over");
    }

    void nothingHiddenReachesThePlayers() {
        VERIFY_NO_FAULT(faultOverSeeds(seedCount(3), [](const QString& seed) -> QString {
            Map map = rolledRealm(seed, {}, seed.toInt() % 2 == 0 ? 140 : 30);
            for (const Hex& hex : Store<Hex>(map.all<Hex>()))
                setRevealed(map, hex.id, true);
            Map without = map;
            QStringList hidden;
            for (const Feature& place : Store<Feature>(map.all<Feature>()))
                if (place.gmOnly) {
                    eraseFeature(without, place.id);
                    if (hidden << place.name;
                        siteKindOf(place) == SiteKind::Lair && map.all<Level>().size() == 1)
                        goThroughTo(map, place.id);
                }
            for (const View view : {View::Player, View::Explored}) {
                QStringList warnings;
                const Map shown = viewOf(map, view, warnings);
                if (!shown.all<Landmark>().empty() ||
                    std::ranges::any_of(shown.all<Tract>(),
                                        [](const Tract& tract) { return !tract.lines.isEmpty(); }))
                    return "the view has the GM's words";
                const QString words = wordsOn(layOut(map, {.view = view, .layout = Layout::Booklet}));
                if (std::ranges::any_of(hidden, [&](const QString& name) { return mentions(words, name); }) ||
                    words.contains("ruler."))
                    return "a hidden name is printed";
                if (pictureOf(map, view, 30) != pictureOf(without, view, 30) && map.all<Level>().size() == 1)
                    return "a hidden place leaves a trace";
                if (layOut(map, {.view = view}).pages.size() != 1)
                    return "a hidden lair's level is printed";
            }
            return hidden.isEmpty() ? "nothing is hidden" : QString();
        }));
        // An opened lair gives the land a subtitle, so that is tried apart.
        const Map map = rolledRealm("1");
        Map without = map;
        for (const Feature& place : map.all<Feature>())
            if (place.gmOnly)
                eraseFeature(without, place.id);
        QCOMPARE(pictureOf(map, View::Player, 40), pictureOf(without, View::Player, 40));
    }

    void itHasTheMapTheRegionsTheHexesThatHoldSomethingAndAnIndex() {
        const Map map = rolledRealm("2");
        const Publication booklet = layOut(map, {.layout = Layout::Booklet, .paper = paperNamed("a4")});
        QStringList titles;
        for (const Page& page : booklet.pages)
            for (const Anchor& anchor : page.anchors)
                titles << anchor.title;
        QCOMPARE(titles.front(), "Map");
        const QStringList entries = titles.filter(QRegularExpression(R"(^\d{3}\.\d{3})"));
        QCOMPARE(static_cast<std::size_t>(entries.size()), hexesWithSites(infoOfLevel(map)).size());
        const QString index =
            layOut(map, {.format = "md"}).text.section("## Index", 1).section("\n## ", 0, 0).remove('*');
        for (const Tract& tract : map.all<Tract>()) {
            QVERIFY(tract.lines.size() == 1 ||
                    titles.first(titles.indexOf(entries.front())).contains(tract.name, Qt::CaseInsensitive));
            VERIFY_CONTAINS(index, QString(tract.name).remove(QRegularExpression("^the ")));
        }
        const QString text =
            layOut(map, {.format = "md"}).text.remove(QRegularExpression(R"([*\\\[]|\]\(.*?\))"));
        VERIFY_CONTAINS(text, "Begin. At " + placeIn(map, topOf(map), {})->name + " (500.500)");
        for (const QJsonObject& town : hexesWithSites(infoOfLevel(map), {"town", "village"}))
            for (const QJsonValue want : town["site"]["wants"].toArray())
                VERIFY_CONTAINS(text.section("# " + want["hex"].toString(), 1)
                                    .section("\n#", 0, 0)
                                    .section("See “Wanted” at", 1),
                                town["number"].toString());
        QVERIFY(titles.indexOf("Index") > titles.indexOf(entries.back()));
    }

    void aTileIsTheSameAsThatPartOfTheWhole() {
        const Map map = rolledRealm("3", {}, 70);
        for (const auto& [style, scale] : {std::pair("ink", 12.0), {"colour", 4.0}}) {
            const auto picture = [&, style = style, scale = scale](const QRect& pixels) {
                return paintSubject({map, topOf(map), Id::None, std::make_shared<Inker>(styleNamed(style))},
                                    scale, pixels);
            };
            const QImage whole = picture({-200, -200, 400, 400});
            for (const QPoint corner : {QPoint(-100, -100), QPoint(0, 0), QPoint(30, -150)}) {
                const double difference =
                    differenceOf(picture({corner, QSize(100, 100)}),
                                 whole.copy({corner + QPoint(200, 200), QSize(100, 100)}));
                // Qt draws a few pixels of a hairline otherwise at an edge. One tree would be more than this.
                QVERIFY2(difference < 0.12, qPrintable(QString::number(difference)));
            }
        }
    }

    void itsStampsShowInAPdfAndAnSvgAsOnTheScreen() {
        const Map map = rolledRealm("4", {{"max-areas", "30"}});
        const QTemporaryDir folder;
        const auto written = [&](const QString& format) {
            writePublication(
                layOut(map,
                       {.format = format, .layout = Layout::Poster, .pixelsPerSquare = 130, .bare = true}),
                folder.filePath("map." + format));
            return folder.filePath("map." + format);
        };
        const QImage png(written("png"));
        const auto blurred = [](const QImage& image) {
            return image.scaled(80, 70, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        QSvgRenderer(written("svg")).render(&painter);
        painter.end();
        const QString pdf = written("pdf");
        QCOMPARE(runProgram("qpdf", {"--check", pdf}).status, 0);
        QCOMPARE(runProgram("pdfimages", {"-list", pdf}).out.count('\n'), 2);
        for (const QImage& other : {svg, pageOfPdf(pdf, 1, 260)}) {
            const double difference = differenceOf(blurred(png), blurred(other));
            QVERIFY2(difference < 4, qPrintable(QString::number(difference)));
        }
    }

    void twoThousandHexesMakeSmallFiles() {
        const Map map = rolledRealm("5", {{"within", "50x40"}});
        const QTemporaryDir folder;
        for (const auto& [format, layout, megabytes] : {std::tuple("pdf", Layout::Fit, 5),
                                                        {"pdf", Layout::Poster, 5},
                                                        {"pdf", Layout::Booklet, 5},
                                                        {"svg", Layout::Fit, 10}}) {
            writePublication(layOut(map, {.format = format, .layout = layout}), folder.filePath("map"));
            const qint64 bytes = QFileInfo(folder.filePath("map")).size();
            qInfo("%s, %s: %lld bytes", format, qPrintable(nameOf(layout)), bytes);
            QVERIFY(bytes < qint64{megabytes} * 1'000'000);
        }
    }
};

[[maybe_unused]] const bool gazetteerTestEnrolled = enrol<GazetteerTest>("gazetteer");

} // namespace pipdelve::test

#include "gazetteer_test.moc"
