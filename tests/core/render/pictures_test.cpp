#include "core/base/files.h"
#include "core/edit/doors.h"
#include "core/export/png.h"
#include "core/file/map_file.h"
#include "core/render/pictures.h"
#include "core/render/subject.h"
#include "core/rolling/exploring.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>

namespace pipdelve::test {
namespace {

struct Reference {
    const char* map;
    const char* style;
    View view;

    QString name() const { return QString("%1-%2-%3").arg(map, style, nameOf(view)); }
    QString path() const { return sourcePath("tests/files/pictures/" + name() + ".png"); }
};

constexpr std::array<Reference, 17> references{{{"cave", "ink", View::Gm},
                                                {"geomorph", "ink", View::Gm},
                                                {"tarot", "ink", View::Gm},
                                                {"drop", "ink", View::Gm},
                                                {"tunnels", "ink", View::Gm},
                                                {"wilderness", "ink", View::Gm},
                                                {"imported", "ink", View::Gm},
                                                {"geomorph", "blue", View::Gm},
                                                {"tunnels", "plain", View::Gm},
                                                {"cave", "parchment", View::Gm},
                                                {"terrain", "ink", View::Gm},
                                                {"terrain", "colour", View::Gm},
                                                {"geomorph", "colour", View::Gm},
                                                {"wilderness", "colour", View::Gm},
                                                {"tarot", "ink", View::Player},
                                                {"drop", "blue", View::Player},
                                                {"cave", "ink", View::Explored}}};

QImage paintedNow(const Reference& reference) {
    Map map = loadMap(sourcePath(QString("tests/files/pictures/%1.pipdelve").arg(reference.map)));
    if (reference.view == View::Explored) {
        EnteredDice none;
        Exploring party(map, {"cave"}, none);
        party.placeAtStart();
        party.place({topOf(map), Id::None, heartOf(areasOf(map).at(1).shape)});
    }
    const int pixels = map.all<Hex>().empty() ? 14 : 60;
    const Publication out = layOut(map, {.format = "png",
                                         .view = reference.view,
                                         .style = OwnStyle{reference.style},
                                         .pixelsPerSquare = pixels,
                                         .bare = true});
    return renderPage(out.pages.front(), out.pixelsPerMillimetre(), out.pixelSize());
}

/// Pictures are compared by the mean colour of small blocks, so that another Qt's smoothing passes, and a
/// missing door does not.
QString differenceBetween(const QImage& expected, const QImage& actual) {
    constexpr int blockPixels = 6;
    constexpr int toleratedOf255 = 24;
    if (expected.size() != actual.size())
        return QString("%1 × %2 pixels, not %3 × %4")
            .arg(actual.width())
            .arg(actual.height())
            .arg(expected.width())
            .arg(expected.height());
    const auto blocksOf = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(image.size() / blockPixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage was = blocksOf(expected);
    const QImage is = blocksOf(actual);
    for (int y = 0; y < was.height(); ++y)
        for (int x = 0; x < was.width(); ++x)
            for (int (*channel)(QRgb) : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                if (std::abs(channel(was.pixel(x, y)) - channel(is.pixel(x, y))) > toleratedOf255)
                    return QString("it differs at the pixel %1,%2").arg(x * blockPixels).arg(y * blockPixels);
    return {};
}

/// Rewrites the references that no longer match, and lays all of them out with their names.
void renew(const QString& sheetPath) {
    constexpr int columns = 6;
    constexpr int side = 560;
    constexpr int caption = 24;
    QImage sheet(columns * side, (std::ssize(references) + columns - 1) / columns * (side + caption),
                 QImage::Format_RGB32);
    sheet.fill(Qt::lightGray);
    QPainter painter(&sheet);
    int index = 0;
    for (const Reference& reference : references) {
        const QImage picture = paintedNow(reference);
        const bool changed = !differenceBetween(QImage(reference.path()), picture).isEmpty();
        if (changed)
            writeFile(reference.path(),
                      encodePng(picture.isGrayscale() ? picture.convertToFormat(QImage::Format_Indexed8)
                                                      : picture));
        const QPoint corner(index % columns * side, index / columns * (side + caption));
        painter.drawText(QRect(corner, QSize(side, caption)), Qt::AlignCenter,
                         reference.name() + (changed ? " (renewed)" : ""));
        painter.drawImage(corner + QPoint(4, caption),
                          picture.scaled(side - 8, side - 8, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        ++index;
    }
    writeFile(sheetPath, encodePng(sheet));
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (const QString sheet = qEnvironmentVariable("PIPDELVE_CONTACT_SHEET"); !sheet.isEmpty())
            renew(sheet);
    }

    void aFixedMapLooksAsItDid_data() {
        QTest::addColumn<int>("index");
        for (int i = 0; i < std::ssize(references); ++i)
            QTest::newRow(qPrintable(references.at(i).name())) << i;
    }

    void aFixedMapLooksAsItDid() {
        QFETCH(int, index);
        const Reference& reference = references.at(index);
        QCOMPARE(differenceBetween(QImage(reference.path()), paintedNow(reference)), QString());
    }

    void aMissingDoorWouldBeNoticed() {
        Map map = blankMap("x");
        addBox(map, {{0, 0}, {5, 5}});
        addBox(map, {{6, 0}, {11, 5}});
        const Id link = placeDoor(map, topOf(map), {5, 2.5}, {});
        const auto picture = [&] {
            return paintSubject({map, topOf(map), Id::None, std::make_shared<Inker>(styleNamed("ink"))}, 14,
                                QRect(0, 0, 160, 80));
        };
        const QImage with = picture();
        setDoor(map, link, std::nullopt);
        VERIFY_CONTAINS(differenceBetween(with, picture()), "differs at");
    }
};

[[maybe_unused]] const bool picturesTestEnrolled = enrol<PicturesTest>("pictures");

} // namespace pipdelve::test

#include "pictures_test.moc"
