#include "app/main_window.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QPainter>
#include <QSvgRenderer>

#include <QFileInfo>
#include <QFileOpenEvent>
#include <QProcess>
#include <QSettings>

namespace {

/// How macOS hands over a map that was double-clicked.
class FileOpener : public QObject {
public:
    explicit FileOpener(pipdelve::MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_window.open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

    pipdelve::MainWindow& m_window;
};

} // namespace

int main(int argc, char** argv) {
    using namespace pipdelve;
    failWritesPastQuota();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Pipdelve");
    QApplication::setApplicationName("Pipdelve");
    // There is no display name, which Qt would add to the title of the players' window.
    QApplication::setApplicationVersion(PIPDELVE_VERSION);
    installTranslations(QSettings().value("language").toString());
    QApplication::setDesktopFileName("pipdelve");

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A map editor for tabletop game masters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("MAP", Text::tr("A map to open."), "[MAP]");
    parser.addOption({"players", Text::tr("Also open the players' window.")});
    parser.process(application);

    // Some dark themes leave this black.
    QPalette hints;
    QColor faint = hints.color(QPalette::Text);
    faint.setAlphaF(0.6F);
    hints.setColor(QPalette::PlaceholderText, faint);
    QApplication::setPalette(hints);

    QPixmap icon(128, 128);
    icon.fill(Qt::transparent);
    {
        QPainter painter(&icon);
        QSvgRenderer(resource("icons/pipdelve.svg")).render(&painter);
    }
    QApplication::setWindowIcon(icon);

    MainWindow window;
    window.show();
    const bool restored = window.safetyNet().offerRestoring();
    if (const QString wanted = parser.positionalArguments().value(0); !wanted.isEmpty()) {
        if (!restored)
            window.open(wanted);
        else if (QFileInfo(wanted) != QFileInfo(window.document().path()))
            QProcess::startDetached(QApplication::applicationFilePath(), {"--", wanted});
    }
    const FileOpener opener(window);
    if (parser.isSet("players"))
        window.showPlayers();
    return QApplication::exec();
}
