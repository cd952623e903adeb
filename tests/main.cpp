#include "core/base/text.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

/// pipdelve-tests SUITE [arguments for Qt Test]
int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A thousand seeds, or the random gestures under the sanitizers, outlast Qt Test's own five minutes.
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");
    qputenv("RC_PARAMS", qgetenv("RC_PARAMS").isEmpty() ? "seed=1 max_success=25 max_size=60 noshrink=1"
                                                        : qgetenv("RC_PARAMS"));
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Pipdelve");
    QApplication::setOrganizationName("Pipdelve");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    pipdelve::installTranslations("en");

    const QStringList words = QApplication::arguments().mid(1);
    const auto suite = pipdelve::test::suites().find(words.value(0).toStdString());
    if (suite == pipdelve::test::suites().end()) {
        for (const auto& [name, make] : pipdelve::test::suites())
            qInfo("%s", name.c_str());
        return 2;
    }
    // The offscreen platform warns at each new window, which would bury a failure.
    QLoggingCategory::setFilterRules("default.warning=false");
    return QTest::qExec(suite->second().get(), words);
}
