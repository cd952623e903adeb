#include "core/base/files.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/map/key.h"
#include "core/rolling/generator.h"
#include "core/tables/table_file.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

namespace pipdelve::test {
namespace {

bool isControl(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    const bool partOfAnother = parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") ||
                               parent->inherits("QLineEdit") || parent->inherits("QTabBar") ||
                               parent->inherits("QAbstractItemView") ||
                               widget->objectName().startsWith("qt_");
    return !partOfAnother &&
           std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractSpinBox",
                                          "QAbstractItemView", "QPlainTextEdit", "QTextEdit", "QSlider"},
                               [&](const char* kind) { return widget->inherits(kind); });
}

/// Where the Tab key goes, in order, until it comes round.
QList<QWidget*> tabStops(QWidget* window) {
    window->activateWindow();
    QList<QWidget*> stops;
    for (bool active = QTest::qWaitForWindowActive(window); active; stops << QApplication::focusWidget()) {
        // In a page, it goes by each link first.
        constexpr int mostLinks = 100;
        const auto* page = qobject_cast<QTextBrowser*>(QApplication::focusWidget());
        int presses = 0;
        do
            QTest::keyClick(window->windowHandle(), Qt::Key_Tab);
        while (page && page->hasFocus() && ++presses < mostLinks);
        if (stops.contains(QApplication::focusWidget()))
            break;
    }
    return stops;
}

/// The controls on show that a screen reader cannot name, or the Tab key cannot reach.
QStringList outOfReach(QWidget* window) {
    QApplication::processEvents();
    const QList<QWidget*> stops = tabStops(window);
    QStringList faults;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != window || !isControl(widget))
            continue;
        QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
        // On Linux a combo box gives its choice as its name, so it needs a name or a label of its own.
        const bool named = widget->inherits("QComboBox") ? !widget->accessibleName().isEmpty() ||
                                                               !face->relations(QAccessible::Label).isEmpty()
                                                         : !face->text(QAccessible::Name).isEmpty();
        if (!named || (widget->isEnabled() && !stops.contains(widget)))
            faults << QString("%1 '%2' in %3 '%4': %5")
                          .arg(widget->metaObject()->className(), widget->objectName(),
                               widget->parentWidget()->metaObject()->className(), window->windowTitle(),
                               named ? "no tab stop" : "no name");
    }
    return faults;
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasANameAndATabStop() {
        QStringList faults;
        for (const Generator* generator : generators()) {
            Driver gm(generator->info().name);
            gm.trigger("roll-all");
            gm.clickButton("options");
            gm.trigger("start-party");
            gm.clickButton("dark");
            gm.trigger("add-torch");
            gm.trigger("add-character");
            gm.key("Esc");
            for (int page = 0; page < gm.find<QTabWidget>("play-pages")->count(); ++page) {
                gm.find<QTabWidget>("play-pages")->setCurrentIndex(page);
                if (gm.find<QWidget>("supplies")->isVisible())
                    gm.clickButton("supplies");
                faults += outOfReach(&gm.window);
            }
            for (QAction* tool : gm.window.findChildren<QAction*>(QRegularExpression("^tool-")))
                if (tool->isVisible() && tool->isEnabled()) {
                    tool->trigger();
                    faults += outOfReach(&gm.window);
                }
            gm.key("V");
            auto* tabs = gm.window.findChild<QTabWidget*>();
            for (const bool all : {false, true}) {
                all ? gm.trigger("select-all")
                    : gm.window.document().select({keyedOn(gm.map(), gm.window.document().level()).front()});
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    faults += outOfReach(&gm.window);
                }
            }
        }
        Driver gm("cave");
        for (const char* command : {"export", "tables", "odds", "settings", "shortcuts", "language"}) {
            gm.onDialog([&](QWidget* dialog) {
                faults += outOfReach(dialog);
                dialog->close();
            });
            gm.trigger(command);
        }
        gm.trigger("new");
        faults += outOfReach(&gm.window);
        gm.trigger("manual");
        faults += outOfReach(gm.find<QWidget>("manual-window"));
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void formsThatAreMadeAnewKeepTheirPlaceInTheTabOrder() {
        Driver gm("cave");
        gm.clickButton("options");
        gm.trigger("use-tarot");
        gm.trigger("write-next");
        gm.trigger("tool-door");
        QApplication::processEvents();
        QStringList names;
        for (const QWidget* stop : tabStops(&gm.window))
            names << (stop->objectName().isEmpty() ? stop->accessibleName() : stop->objectName());
        for (const char* run : {"seed preset option-site", "option-creatures option-deck",
                                "tabbar number name read-aloud", "Trapped canvas"})
            QVERIFY2((names + names).join(' ').contains(run), qPrintable(names.join(' ')));
    }

    void aControlOutOfReachWouldBeNoticed() {
        QWidget page;
        new QLineEdit(&page);
        (new QPushButton("Named", &page))->setFocusPolicy(Qt::NoFocus);
        page.show();
        QCOMPARE(outOfReach(&page).size(), 2);
    }

    void everyExampleOpensFromTheStartPage() {
        Driver gm;
        for (const Generator* generator : generators()) {
            gm.trigger("new");
            gm.trigger("example-" + generator->info().name);
            QCOMPARE(gm.map().all<Run>().last()->generator, generator->info().name);
            QVERIFY(gm.window.canvas().isVisible() && gm.window.document().path().isEmpty());
        }
    }

    void everyPageOfTheManualShowsWithItsPicturesAndLinks() {
        Driver gm;
        gm.key("F1");
        auto* contents = gm.find<QListWidget>("contents");
        QCOMPARE(contents->count() + 1, resourceNames("docs").size());
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            const QString text = resource("docs/" + contents->item(row)->data(Qt::UserRole).toString());
            QVERIFY(gm.find<QTextBrowser>("pages")->toPlainText().startsWith(text.mid(2, 4)));
            for (const auto& link : QRegularExpression("\\]\\(([^.)][^)#]*)").globalMatch(text))
                QVERIFY2(link.captured(1).endsWith(".png")
                             ? !gm.find<QTextBrowser>("pages")
                                    ->document()
                                    ->resource(QTextDocument::ImageResource, link.captured(1))
                                    .value<QImage>()
                                    .isNull()
                             : QFile::exists(":/docs/" + link.captured(1)),
                         qPrintable(link.captured(1)));
        }
    }

    void aSeedGivesTheSameShapesInEveryLanguage() {
        const QTemporaryDir folder;
        for (const Generator* generator : generators()) {
            std::map<QString, Map> maps;
            for (const auto& [code, name] : languages()) {
                const QString path = folder.filePath(code);
                QCOMPARE(runProgram("env", {"LC_ALL=C.UTF-8", "LANGUAGE=" + code, cliPath(), "roll",
                                            generator->info().name, "--preset",
                                            generator->info().presets.back().name, "--seed", "7", "-o", path})
                             .status,
                         0);
                const Map& map = maps[code] = loadMap(path);
                QVERIFY2(map.all<Feature>() == maps["en"].all<Feature>() &&
                             map.all<Link>() == maps["en"].all<Link>(),
                         qPrintable(code + ' ' + generator->info().name));
                QCOMPARE(map.all<Roll>() == maps["en"].all<Roll>(), code == "en");
            }
        }
    }

    void aTranslatedTableKeepsItsRowsAndWeights() {
        for (const auto& [code, title] : languages())
            for (const QString& name : resourceNames("tables/" + code))
                QVERIFY2(std::ranges::equal(parseTable(resource("tables/" + code + '/' + name + ".tsv")),
                                            builtInTables().at(name), {}, &Entry::weight, &Entry::weight),
                         qPrintable(name));
    }
};

[[maybe_unused]] const bool reachTestEnrolled = enrol<ReachTest>("reach");

} // namespace pipdelve::test

#include "reach_test.moc"
