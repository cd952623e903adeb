#include "core/file/map_file.h"
#include "tests/driving/driver.h"
#include "tests/support/suite.h"
#include "widgets/library.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTemporaryDir>

namespace pipdelve::test {

class StylesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStyleIsSavedSharedAndUsedOnAnotherMap() {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("mine.pipdelvepack");
        const OwnStyles mine{{"Old vellum", {"parchment", {{"grid", false}}}}};
        {
            Driver gm;
            gm.onDialog([&](QWidget* dialog) {
                auto* styles = dialog->findChild<QComboBox*>("style");
                gm.choose(styles, styles->findData("parchment"));
                QTest::keyClick(dialog->findChild<QCheckBox*>("grid"), Qt::Key_Space);
                gm.onDialog([](QWidget* prompt) {
                    QTest::keyClicks(prompt->findChild<QLineEdit*>(), " Old  vellum");
                    QTest::keyClick(prompt, Qt::Key_Return);
                });
                dialog->findChild<QAction*>("save-style")->trigger();
                gm.answerWithFile(pack);
                dialog->findChild<QAction*>("share-styles")->trigger();
                gm.answerWithButton("Delete");
                dialog->findChild<QAction*>("delete-style")->trigger();
                QTest::keyClick(dialog, Qt::Key_Escape);
            });
            gm.trigger("settings");
            QCOMPARE(gm.map().settings().style, "ink");
        }
        QVERIFY(loadPack(pack).styles == mine && loadStyles().empty());

        Driver other;
        other.onDialog([&](QWidget* dialog) {
            other.answerWithFile(pack);
            dialog->findChild<QAction*>("load-styles")->trigger();
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        other.trigger("settings");
        QVERIFY(loadStyles() == mine);
        QVERIFY((OwnStyle{other.map().settings().style, other.map().settings().styleChanges}) ==
                mine.at("Old vellum"));
    }
};

[[maybe_unused]] const bool stylesTestEnrolled = enrol<StylesTest>("styles");

} // namespace pipdelve::test

#include "styles_test.moc"
