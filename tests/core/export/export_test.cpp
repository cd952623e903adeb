#include "core/base/files.h"
#include "core/edit/connecting.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/rooms.h"
#include "core/export/export.h"
#include "core/export/png.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/pages/tiling.h"
#include "core/render/lettering.h"
#include "core/rolling/placement.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTextDocument>
#include <QXmlStreamReader>

namespace pipdelve::test {
namespace {

QRect inkOf(const QImage& image, const QRect& within) {
    QRect ink;
    for (int y = within.top(); y <= within.bottom(); ++y)
        for (int x = within.left(); x <= within.right(); ++x)
            if (qGray(image.pixel(x, y)) < 128)
                ink |= QRect(x, y, 1, 1);
    return ink;
}

bool isInked(const QImage& page, Point millimetres, int dotsPerInch) {
    const Point pixel = millimetres * (dotsPerInch / Millimetres::perInch);
    return !inkOf(page,
                  QRect(static_cast<int>(pixel.x) - 1, static_cast<int>(pixel.y) - 1, 3, 3) & page.rect())
                .isNull();
}

/// Each kind in turn, somewhere on the plain map.
void addSecret(Map& map, const Map& plain, Random& random, int kind) {
    const Space host = random.pick(areasOf(plain));
    const Id level = host.level;
    const Point heart = heartOf(host.shape);
    const auto hide = [&](Id feature) {
        map.update<Feature>(feature, [](Feature& each) { each.gmOnly = true; });
        return feature;
    };
    const auto farRoom = [&] {
        return addRoom(map, level, {circle(extentOf(map, level).high + Point{6, 6}, 3)}, host.look);
    };
    const std::vector<std::function<void()>> secrets{
        [&] {
            setDoor(map,
                    map.of<Link>(connectSpaces(map, host.id, farRoom(), {1, host.look, false})).front().id,
                    Door{.secret = true});
        },
        [&] {
            map.update<Space>(connectSpaces(map, host.id, farRoom(), {1, host.look, false}),
                              [](Space& tunnel) { tunnel.secret = true; });
        },
        [&] { addFeature(map, level, Symbol{"covered-pit", heart}); },
        [&] {
            hide(addFeature(map, level,
                            Barrier{BarrierKind::Stream, {heart - Point{9, 2}, heart + Point{9, 3}}}));
            hide(addFeature(map, level,
                            Barrier{BarrierKind::Ledge, {heart - Point{0, 2}, heart + Point{0, 2}}, 1, 20}));
            hide(addFeature(map, level, Symbol{"brazier", heart}));
        },
        [&] {
            const Id room = farRoom();
            map.update<Space>(connectSpaces(map, host.id, room, {1, host.look, false}),
                              [](Space& tunnel) { tunnel.secret = true; });
            map.update<Space>(room, [](Space& each) { each.material = Material::Ice; });
            const Point middle = heartOf(map.space(room).shape);
            addFeature(map, level, Patch{PatchKind::Water, {circle(middle, 3.5)}});
            addFeature(map, level, Symbol{"campfire", middle});
        },
        [&] { hide(addFeature(map, level, Label{"The password is swordfish", heart - Point{90, 0}})); },
        [&] { followStairs(map, hide(addFeature(map, level, Symbol{"trapdoor", heart}))); },
        [&] {
            openExit(map, host.id, heart + heading(random.between(0, 360)) * 3);
            writeKey(map, host.id, [](Key& key) { key.notes = "A vampire"; });
        },
        [&] {
            for (const Link& link : plain.all<Link>())
                if (link.door)
                    setDoor(map, link.id,
                            Door{link.door->type == DoorType::Closed ? DoorType::Locked : link.door->type,
                                 link.door->secret, true});
        }};
    secrets[kind % secrets.size()]();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const Map& map, const ExportOptions& options) {
        const QString path = m_folder.filePath("out." + QString(options.format));
        writePublication(layOut(map, options), path);
        return path;
    }

private Q_SLOTS:
    void thirtyAreasAreAllVectorWithFontsEmbeddedAndUnderAMegabyteAndAHalf() {
        for (const auto& [generator, style] :
             {std::pair{"cave", "ink"}, {"geomorph", "ink"}, {"tunnels", "parchment"}}) {
            const QString path = write(rolled(generator, "1", {{"min-areas", "30"}, {"max-areas", "30"}}),
                                       {.style = OwnStyle{style}});
            QCOMPARE(runProgram("qpdf", {"--check", path}).status, 0);
            QVERIFY2(QFileInfo(path).size() < 1'500'000, qPrintable(QString::number(QFileInfo(path).size())));
            QCOMPARE(runProgram("pdfimages", {"-list", path}).out.count('\n'), 2);
            const QStringList fonts =
                runProgram("pdffonts", {path}).out.split('\n', Qt::SkipEmptyParts).mid(2);
            QVERIFY(!fonts.isEmpty() && std::ranges::all_of(fonts, [](const QString& line) {
                return line.simplified().section(' ', -5, -5) == "yes";
            }));
        }
    }

    void aPictureIsWholeSquaresRecordsItsResolutionAndCutsNothingOff() {
        Map map = rolled("cave", "2", {{"min-areas", "6"}});
        // The outside runs off the edge by design.
        for (const Exit& exit : Store<Exit>(map.all<Exit>()))
            closeExit(map, exit.id);
        const QImage image(write(map, {.format = "png", .pixelsPerSquare = 30, .bare = true}));
        QVERIFY(image.width() % 30 == 0 && image.height() % 30 == 0);
        QCOMPARE(std::lround(image.dotsPerMeterX() * 0.0254), 30);
        const QRect ink = inkOf(image, image.rect());
        QVERIFY(image.rect().adjusted(1, 1, -1, -1).contains(ink) && ink.width() > image.width() - 90);
    }

    void aSquareMeasuresAnInch() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {6, 6}});
        map.setSettings({.style = "plain", .styleChanges = {{"wall", 0.02}, {"grid", false}}});
        for (const char* paper : {"a4", "letter"}) {
            const QImage page =
                pageOfPdf(write(map, {.layout = Layout::Tiled, .paper = paperNamed(paper)}), 1, 200);
            // From the outside of one wall to the outside of the other, inside the marks in the margin.
            const QRect ink = inkOf(page, page.rect().adjusted(95, 95, -95, -95));
            for (const int side : {ink.width(), ink.height()})
                QVERIFY2(std::abs(side / 200.0 / 6.023 - 1) < 0.005, qPrintable(QString::number(side)));
        }
    }

    void theSheetsPutTogetherMatchThePoster() {
        const Map map = rolled("cave", "x", {}, {5, 4, 2, 6, 1});
        ExportOptions options{.layout = Layout::Poster, .paper = paperNamed("a4"), .bare = true};
        const Panel whole = layOut(map, options).pages.at(0).panels.at(0);
        constexpr int dpi = 50;
        const QImage poster = pageOfPdf(write(map, options), 1, dpi);
        options.layout = Layout::Tiled;
        const Publication tiled = layOut(map, options);
        const QString path = write(map, options);
        QVERIFY(tiled.sheets > 4);
        for (int i = 0; i < tiled.sheets; ++i) {
            const Panel& panel = tiled.pages[i].panels.at(0);
            const QImage sheet = pageOfPdf(path, i + 1, dpi);
            // Each point of a wall on this sheet is inked there, and at the same place on the poster.
            for (const auto& item : whole.drawing->layer(Layer::Walls))
                for (const Polyline& line : std::get<Stroke>(item->mark).lines)
                    for (const Point point : line)
                        if (panel.window.grown(-0.1).contains(point))
                            QVERIFY(isInked(sheet, panel.transform()(point), dpi) &&
                                    isInked(poster, whole.transform()(point), dpi));
        }
        for (const Space& space : map.all<Space>())
            for (const Point point : resampled(unrolled(outlineOf(space).front()), 0.3))
                QVERIFY(std::ranges::any_of(
                    tiled.pages, [&](const Page& page) { return page.panels[0].window.contains(point); }));
    }

    void sheetsWithNoFloorAreLeftOutAndTheBetterWayRoundIsUsed() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {10, 6}});
        const ExportOptions options{.layout = Layout::Tiled, .paper = paperNamed("a4")};
        QCOMPARE(layOut(map, options).sheets, 1);
        addBox(map, {{80, 80}, {82, 82}});
        QVERIFY(layOut(map, options).sheets <= 3);
    }

    void aSlantingTunnelTakesNoSheetForACorner() {
        // Each sheet shows 6 by 4. A grid needs two or three for each step of these stairs, and shifted rows
        // one.
        std::vector<Region> ground;
        for (int step = 0; step < 5; ++step)
            ground.push_back({rectangle({{step * 2.5, step * 3.0}, {step * 2.5 + 3, step * 3.0 + 3}})});
        const std::vector<Sheet> sheets = sheetsCovering(ground, {6, 4}, 0.4);
        QCOMPARE(sheets.size(), 5U);
        for (const Region& region : ground)
            for (const Point point : resampled(unrolled(region.front()), 0.1))
                QVERIFY(std::ranges::any_of(
                    sheets, [&](const Sheet& sheet) { return sheet.window.grown(1e-6).contains(point); }));
        for (const Sheet& sheet : sheets) {
            QVERIFY(!overlapsOf(sheets, sheet).empty());
            for (const Overlap& overlap : overlapsOf(sheets, sheet))
                QVERIFY(std::min(overlap.shared.width(), overlap.shared.height()) > 0.399);
        }
    }

    void scriptsThatJoinAreJoinedAndMissingOnesAreNamedInEveryFace() {
        // Lam and alif make one letter, far narrower than the two apart.
        QVERIFY(widthOf("لا", Face::Regular) <
                0.8 * (widthOf("ل", Face::Regular) + widthOf("ا", Face::Regular)));
        const char32_t unknown = 0x16A40; // Mro, for which none of the tests' fonts has letters
        for (const Face face : {Face::Regular, Face::Bold, Face::Italic})
            QCOMPARE(missingLetters("Höhle 洞 كهف מערה " + QString::fromUcs4(&unknown, 1), face),
                     QString::fromUcs4(&unknown, 1));
    }

    void secretsLeaveNoTraceInThePlayersPicture() {
        for (int seed = 0; seed < seedCount(10); ++seed) {
            const Generator& generator = *underground()[seed % underground().size()];
            const Map plain =
                rolled(generator.info().name, QString::number(seed),
                       generator.info().growsAtExits ? Options{{"min-areas", "5"}, {"max-areas", "7"}}
                                                     : generator.info().presets.front().values);
            Map map = plain;
            Random random(Stream{}.branch(seed));
            for (int i = 0; i < 18; ++i)
                addSecret(map, plain, random, i);
            const OwnStyle style{seed % 2 == 0 ? "ink" : "colour"};
            for (const char* format : {"png", "svg"}) {
                const auto bytes = [&](const Map& which, View view) {
                    return readFile(
                        write(which, {.format = format, .view = view, .style = style, .pixelsPerSquare = 12}),
                        1 << 28);
                };
                QVERIFY2(bytes(map, View::Player) == bytes(plain, View::Player),
                         qPrintable(QString::number(seed)));
                QVERIFY(bytes(map, View::Gm) != bytes(plain, View::Gm));
            }
        }
    }

    void thePlayersGetWhatStairsLeadToAndTheGmIsToldOfTheRest() {
        Map map = blankMap("x");
        const Id hall = addBox(map, {{0, 0}, {9, 9}});
        const Id adrift = addBox(map, {{20, 0}, {24, 4}});
        const Id landing =
            map.get<Feature>(followStairs(map, addFeature(map, topOf(map), Symbol{"stairs-down", {4, 4}})))
                .space;
        QStringList warnings;
        const Map view = viewOf(map, View::Player, warnings);
        QVERIFY(view.find<Space>(hall) && view.find<Space>(landing) && !view.find<Space>(adrift));
        VERIFY_CONTAINS(warnings.value(0), "no entrance");
        VERIFY_CONTAINS(warnings.value(1), "leaves out: 2");
        map.put(Visit{adrift});
        QCOMPARE(viewOf(map, View::Explored, warnings).all<Space>().size(), 1);
    }

    void textComesOutAsTyped() {
        const QString typed = "D&D <1> %2 **x** Höhlen 洞窟 office";
        Map map = rolled("cave", "x", {}, {4});
        map.setSettings({.title = typed});
        writeKey(map, areasOf(map)[0].id, [&](Key& key) { key.notes = "1. " + typed; });
        addFeature(map, topOf(map), Label{typed, {8, 9}});
        const auto count = [&](const QString& text) {
            return QString(text).remove(' ').count(QString(typed).remove(' '));
        };
        QCOMPARE(count(textOfPdf(write(map, {.layout = Layout::Booklet}))), 4); // title, label, note, folio
        QXmlStreamReader xml(readFile(write(map, {.format = "svg"}), 1 << 26));
        xml.readNextStartElement();
        QCOMPARE(count(xml.readElementText(QXmlStreamReader::IncludeChildElements)), 3); // title twice, label
        QVERIFY(!xml.hasError());
        QTextDocument markdown;
        markdown.setMarkdown(QString::fromUtf8(readFile(write(map, {.format = "md"}), 1 << 20)));
        QCOMPARE(count(markdown.toPlainText()), 2);
        VERIFY_CONTAINS(markdown.toPlainText(), "1. " + typed);
        QVERIFY(!textOfPdf(write(map, {.view = View::Player, .layout = Layout::Booklet})).contains("1. "));
    }

    void aSmallKeySharesThePageAndALongNoteFlowsOn() {
        Map map = rolled("cave", "x", {}, {5, 4, 2, 6, 1});
        const ExportOptions options{.layout = Layout::Booklet, .paper = paperNamed("a4")};
        QCOMPARE(layOut(map, options).pages.size(), 1U);
        writeKey(map, areasOf(map)[1].id, [](Key& key) { key.notes = QString("zebra ").repeated(5000); });
        QCOMPARE(textOfPdf(write(map, options)).count("zebra"), 5000);
    }

    void aMapTooLargeForOnePageIsSpreadOverTheBooklet() {
        const Map map = rolled("wilderness", "1", {{"max-areas", "400"}});
        const Publication booklet = layOut(map, {.layout = Layout::Booklet, .paper = paperNamed("a4")});
        QStringList legible;
        for (const Page& page : booklet.pages)
            for (const Panel& panel : page.panels)
                for (const auto& item : panel.drawing->layer(Layer::Numbers))
                    if (const auto& number = std::get<Lettering>(item->mark);
                        panel.window.contains(item->box) &&
                        Millimetres{number.size * panel.scale}.points() >= 5)
                        legible << number.text;
        for (const Hex& hex : map.all<Hex>())
            QVERIFY2(legible.contains(numberOf(hex.at)), qPrintable(numberOf(hex.at)));
        QVERIFY(booklet.warnings.isEmpty());
        QVERIFY(layOut(map, {.paper = paperNamed("a4")}).warnings.join("").contains("too small"));
        QVERIFY(layOut(map, {.paper = paperNamed("24x36in")}).warnings.isEmpty());
    }

    void aRequestPastTheLimitsIsRefusedWithItsSize() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {1000, 500}});
        VERIFY_CONTAINS(refusalOf([&] { layOut(map, {.format = "png", .pixelsPerSquare = 200}); }),
                        "200,000 × 100,000 pixels");
        VERIFY_CONTAINS(refusalOf([&] { layOut(map, {.layout = Layout::Poster}); }), "1000 × 500 in");
        VERIFY_CONTAINS(refusalOf([&] { layOut(map, {.layout = Layout::Tiled}); }), "limit of 2,000 pages");
    }

    void aCancelledExportLeavesTheOldFile() {
        const Map map = rolled("cave", "x", {}, {5, 6, 6, 6});
        for (const char* format : {"png", "pdf"}) {
            const QString path = m_folder.filePath("old." + QString(format));
            writeFile(path, "old");
            const auto stop = [](double share) {
                if (share > 0)
                    throw RequestError("cancelled");
            };
            QCOMPARE(refusalOf([&] {
                         writePublication(layOut(map, {.format = format, .layout = Layout::Tiled}), path,
                                          stop);
                     }),
                     "cancelled");
            QCOMPARE(readFile(path, 100), "old");
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"old*"}).size(), 2);
    }
};

[[maybe_unused]] const bool exportTestEnrolled = enrol<ExportTest>("export");

} // namespace pipdelve::test

#include "export_test.moc"
