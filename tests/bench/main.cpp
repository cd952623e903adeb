#include "core/base/text.h"
#include "core/file/map_file.h"
#include "tests/bench/report.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QTemporaryDir>

namespace pipdelve::bench {
namespace {

int run(const QCommandLineParser& call, const QString& scratch) {
    if (call.isSet("open"))
        loadMap(call.value("open"));
    if (call.isSet("show"))
        showInEditor(call.value("show"));
    if (call.isSet("edit"))
        editAndSaveForEver(call.value("edit"));
    if (call.isSet("open") || call.isSet("show"))
        return 0;
    const QString folder = call.isSet("folder") ? call.value("folder") : scratch;
    QDir().mkpath(folder);
    Report report;
    bool sound = true;
    const std::map<QString, std::function<void()>> parts{
        {"frames", [&] { measureFrames(report, folder); }},
        {"scaling", [&] { measureScaling(report, folder); }},
        {"picture", [&] { measurePicture(report, folder); }},
        {"start", [&] { measureStart(report); }},
        {"kills", [&] { sound = measureKills(report, folder, std::max(1, call.value("kills").toInt())); }}};
    for (const QString& part : call.value("only").split(',')) {
        if (!parts.contains(part))
            throw std::runtime_error("There is no part called " + part.toStdString());
        parts.at(part)();
    }
    report.print(call.isSet("json"));
    return sound ? 0 : 1;
}

} // namespace
} // namespace pipdelve::bench

int main(int argc, char** argv) {
    // The programs that this starts, itself among them, share its home.
    const QTemporaryDir home(QDir::tempPath() + "/ホーム-XXXXXX");
    if (!qEnvironmentVariableIsSet("PIPDELVE_BENCH_HOME"))
        for (const char* name :
             {"PIPDELVE_BENCH_HOME", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, home.path().toUtf8());
    else
        QDir(home.path()).removeRecursively();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qPrintable(message));
    });
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Pipdelve");
    QApplication::setOrganizationName("Pipdelve");
    pipdelve::installTranslations("en");
    QCommandLineParser call;
    call.addHelpOption();
    call.addOptions({{"json", "Print JSON."},
                     {"only", "The parts to run.", "PARTS", "frames,scaling,picture,start,kills"},
                     {"kills", "How many times to kill the editor.", "N", "200"},
                     {"folder", "Keep the maps here, and use those that are there.", "FOLDER"},
                     {"open", "Only open a map.", "MAP"},
                     {"show", "Only show a map in the editor.", "MAP"},
                     {"edit", "Only edit and save a map, for ever.", "MAP"}});
    call.process(application);
    try {
        return pipdelve::bench::run(call, home.path());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
