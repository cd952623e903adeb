#include "core/file/map_file.h"
#include "core/map/land.h"
#include "tests/driving/driver.h"
#include "tests/support/exit_lines.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>

namespace pipdelve::test {
namespace {

/// Works the window at random. `building` has it also change settings, symbols and what levels stand in.
class Monkey : public Driver {
public:
    Monkey(bool building, const QString& luck)
        : Driver(building ? "building" : "blank"), m_building(building),
          m_random(Stream::of("gestures").branch(luck)) {}

    void gesture() {
        const int kind = m_random.below(10);
        if (kind < 2)
            key(m_random.pick(
                m_building
                    ? QString("V V V V R R R C G P B K T J X E D D D I I Shift+S W W A A S S Y U").split(' ')
                    : QString("V V V V V Q R C G P B K T T J X E D I Shift+S W A S M H O Y U").split(' ')));
        else if (kind < 5)
            pressAKey();
        else if (kind == 5 && m_building)
            changeSetting();
        else if (kind == 5)
            key(QString("Ctrl+%1").arg(m_random.chance(0.04) ? 6 : 1 + m_random.below(5)));
        else if (kind == 8 && m_random.chance(0.2) && !isWilderness(map(), window.document().level())) {
            key(m_random.chance(0.5) ? "W" : "A");
            chooseSetting("Kind", m_random.below(9));
        }
        const Point from = somewhere();
        const Point to = somewhere();
        if (kind == 6)
            doubleClick(from);
        if (kind == 7)
            click(from);
        if (kind > 7)
            drag({from, between(from, to, 0.4) + Point{1, 2},
                  distance(from, to) > 25 ? from + unit(to - from) * 9 : to});
        if (kind > 7 && m_building && m_random.chance(0.1)) {
            type("20x15");
            key("Return");
        }
    }

private:
    void pressAKey() {
        QStringList keys{"Ctrl+R", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Del",  "Ctrl+T", "Ctrl+M",      "Ctrl+D",
                         "Ctrl+J", "Left",   "Esc",    "Return", "PgUp", "PgDown", "Ctrl+Shift+H"};
        keys += m_building ? QStringList{"Z", "Shift+Z", "Ctrl+G", "Ctrl+Shift+G", "Ctrl+Shift+Left"}
                           : QStringList(2, "Ctrl+R");
        key(m_random.pick(keys));
    }

    void changeSetting() {
        const auto* bar = find<QWidget>("settings-bar");
        const QList<QComboBox*> choices = bar->findChildren<QComboBox*>();
        const QList<QCheckBox*> flags = bar->findChildren<QCheckBox*>();
        if (m_random.chance(0.05)) {
            trigger(m_random.pick(
                QStringList{"standing-rock", "standing-ground", "standing-ground", "standing-aloft"}));
        } else if (m_random.chance(0.1)) {
            pickSymbol(m_random.pick(
                QStringList{"Table", "Pew", "Pillar", "Bed", "Shelves", "Tree", "Cellar door"}));
        } else if (!flags.isEmpty() && m_random.chance(0.3)) {
            tickSetting(m_random.pick(flags)->text());
        } else if (!choices.isEmpty()) {
            QComboBox* box = m_random.pick(choices);
            choose(box, m_random.below(box->count()));
        }
    }

    Point somewhere() {
        const std::vector<const Space*> spaces = map().on<Space>(window.document().level());
        const Point way = heading(m_random.between(0, 360));
        const double far = m_random.between(0, 6);
        return (spaces.empty() ? Point() : heartOf(m_random.pick(spaces)->shape)) + way * far;
    }

    bool m_building;
    Random m_random;
};

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tenThousandRandomGesturesUndoToTheStart_data() {
        QTest::addColumn<bool>("building");
        QTest::newRow("rock") << false;
        QTest::newRow("building") << true;
    }

    void tenThousandRandomGesturesUndoToTheStart() {
        QFETCH(bool, building);
        Monkey gm(building, qEnvironmentVariable("PIPDELVE_LUCK"));
        const QByteArray start = mapAsBytes(gm.map());
        int changes = 0;
        int gaps = 0;
        const auto floors = std::make_shared<FloorPlan::Memory>();
        QObject::connect(&gm.window.document(), &Document::refused, &gm.window,
                         [&](const QString& why) { gaps += why.contains("gap in the walls") ? 1 : 0; });
        int checked = 0;
        QObject::connect(&gm.window.document(), &Document::changed, &gm.window, [&] { ++changes; });
        for (int gesture = 0; gesture < 5'000; ++gesture) {
            gm.gesture();
            QVERIFY2(!gm.notice().contains("fault in Pipdelve"), qPrintable(gm.notice()));
            if (gesture % 25 == 0)
                QApplication::processEvents();
            if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
            if (std::exchange(checked, changes) != changes)
                VERIFY_NO_FAULT(structuralFault(gm.map()) + breachIn(gm.map(), floors) +
                                exitLineFault(gm.map()));
            // A map that only grew would spend the run on drawing it.
            if (gesture % 200 != 199)
                continue;
            QVERIFY(mapFromBytes(mapAsBytes(gm.map())) == gm.map());
            gm.window.document().goTo(gm.window.document().history().done() / 8);
        }
        QVERIFY2(changes > 1000, qPrintable(QString::number(changes)));
        // The plan is to be kept sound by mending it, and not by refusing.
        QVERIFY2(gaps < 5, qPrintable(QString::number(gaps)));
        gm.key("Esc");
        gm.window.canvas().setFocus();
        while (gm.window.document().history().done() > 0)
            gm.key("Ctrl+Z");
        QVERIFY(mapAsBytes(gm.map()) == start);
    }
};

[[maybe_unused]] const bool gesturesTestEnrolled = enrol<GesturesTest>("gestures");

} // namespace pipdelve::test

#include "gestures_test.moc"
