#include "core/edit/moving.h"
#include "core/render/inker.h"
#include "core/render/painting.h"
#include "core/render/repaint.h"
#include "core/render/subject.h"
#include "core/rolling/arranging.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace pipdelve::test {
namespace {

constexpr double pixelsPerSquare = 8;

enum class Shows { Surely, Perhaps };

/// Paints both maps as the canvas would, and then the second with no ink remembered.
QString repaintFault(const Map& before, const Map& after, Shows shows) {
    const Id level = topOf(before);
    const Box all = extentOf(before, level).add(extentOf(after, level)).grown(20);
    const QRect pixels((toQt(all.low) * pixelsPerSquare).toPoint(),
                       (toQt(all.high) * pixelsPerSquare).toPoint());
    const auto picture = [&](const Map& map, const std::shared_ptr<Inker>& inker) {
        return paintSubject({map, level, Id::None, inker}, pixelsPerSquare, pixels);
    };
    const auto shared = std::make_shared<Inker>(styleNamed("ink"));
    const QImage was = picture(before, shared);
    const QImage is = picture(after, shared);
    if (shows == Shows::Surely && was == is)
        return "no pixel changed";
    if (is != picture(after, std::make_shared<Inker>(styleNamed("ink"))))
        return "ink that was remembered is out of date";
    const std::vector<Box> boxes = changedBoxes(before, after, level);
    for (int y = 0; y < was.height(); ++y)
        for (int x = 0; x < was.width(); ++x) {
            if (was.pixel(x, y) == is.pixel(x, y))
                continue;
            const Point at = fromQt(pixels.topLeft() + QPoint(x, y)) * (1 / pixelsPerSquare);
            if (std::ranges::none_of(boxes, [&](const Box& box) { return box.grown(inkReach).contains(at); }))
                return QString("the ink at %1,%2 changes, and is not repainted").arg(at.x).arg(at.y);
        }
    return {};
}

/// The same, for the change and for its undo.
QString faultAfter(const Map& before, const std::function<void(Map&)>& edit) {
    Map after = before;
    edit(after);
    return repaintFault(before, after, Shows::Surely) + repaintFault(after, before, Shows::Surely);
}

Id addPool(Map& map, const Box& box) {
    return addFeature(map, topOf(map), Patch{PatchKind::Water, {rectangle(box)}});
}

} // namespace

class RepaintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whenARoomIsDragged() {
        QCOMPARE(
            faultAfter(rolled("cave", "3", {{"min-areas", "25"}, {"max-areas", "25"}}),
                       [](Map& map) { arrange(map, {areasOf(map).back().id}, Transform::moving({3, 2})); }),
            QString());
    }

    void whenAPoolJoinsAnother() {
        Map before = blankMap("x");
        addPool(before, {{0, 0}, {60, 6}});
        QCOMPARE(faultAfter(before, [](Map& map) { addPool(map, {{60, 0}, {64, 6}}); }), QString());
    }

    void whenARoomIsDugUnderAPool() {
        Map before = blankMap("x");
        addBox(before, {{0, 0}, {60, 6}});
        addPool(before, {{1, 1}, {70, 5}});
        QCOMPARE(faultAfter(before, [](Map& map) { addBox(map, {{62, -3}, {66, 3}}); }), QString());
    }

    void afterAnyEdit() {
        QCOMPARE(faultOverSeeds(
                     seedCount(6),
                     [](const QString& seed) {
                         const Generator& generator = *generators()[seed.toInt() % generators().size()];
                         Map map = rolled(generator.info().name, seed, fewAreas(generator.info().name));
                         Random random(Stream::of(seed));
                         for (const PatchKind kind : everyValue<PatchKind>()) {
                             const Box box = extentOf(map, topOf(map));
                             const double y = random.between(box.low.y, box.high.y);
                             addFeature(map, topOf(map),
                                        Patch{kind, {rectangle({{box.low.x, y}, {box.high.x, y + 4}})}});
                         }
                         for (int edits = 0; edits < 5; ++edits) {
                             Map draft = map;
                             if (refusalOf([&] { editAtRandom(draft, random); }) != "no refusal")
                                 continue;
                             if (QString fault = repaintFault(map, draft, Shows::Perhaps); !fault.isEmpty())
                                 return fault;
                             map = draft;
                         }
                         return QString();
                     }),
                 QString());
    }
};

[[maybe_unused]] const bool repaintTestEnrolled = enrol<RepaintTest>("repaint");

} // namespace pipdelve::test

#include "repaint_test.moc"
