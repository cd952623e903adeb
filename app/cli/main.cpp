#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/formats.h"

#include <QGuiApplication>

namespace pipdelve::cli {
namespace {

enum Status { Success, BadFile, WrongCall };

QString usage() {
    return Text::
        tr("Usage:\n"
           "  pipdelve-cli generators [--json]\n"
           "  pipdelve-cli roll GENERATOR -o MAP [--seed TEXT] [--steps N] [--dice 5,2,6] [--set KEY=VALUE]...\n"
           "               [--preset NAME] [--title TEXT] [--table NAME=FILE]... [--pick N] [--pack FILE]\n"
           "               [--bestiary FILE] [--from MAP [--at EXIT | --at-area ID]]\n"
           "  pipdelve-cli stock MAP -o MAP [--level N] [--seed TEXT] [--set KEY=VALUE]... [--anew]\n"
           "               [--title TEXT] [--table NAME=FILE]... [--pack FILE] [--bestiary FILE]\n"
           "  pipdelve-cli open MAP -o MAP --hex 503.498 [--level N]\n"
           "  pipdelve-cli odds GENERATOR [--runs N] [--seed TEXT] [--set KEY=VALUE]... [--preset NAME] [--json]\n"
           "  pipdelve-cli info MAP [--json]\n"
           "  pipdelve-cli check MAP [--json]\n"
           "  pipdelve-cli furnish MAP -o MAP --areas 1,4,5 --as SCENE [--level N] [--seed TEXT]\n"
           "  pipdelve-cli import FILE -o MAP [--seed TEXT] [--from MAP]\n"
           "  pipdelve-cli export MAP -o FILE.%1\n"
           "               [--view gm|player|explored|tabletop] [--level N|all] [--no-grid] [--secret-doors]\n"
           "               [--areas 1,4,5] [--bare] [--frame]\n"
           "               [--style ink|blue|plain|parchment|colour|NAME] [--pack FILE]\n"
           "               [--layout fit|tiled|poster|booklet|one-page|props|tonight|recap] [--paper a4|letter|24x36in]\n"
           "               [--room-by-room] [--folded] [--two-sided] [--counters flat|standing|none]\n"
           "               [--square 1in] [--overlap 10mm] [--px 100] [--most-px N] [--dpi N]\n"
           "               [--for foundry|roll20|owlbear|maptool]\n"
           "  pipdelve-cli tables list [--from MAP] [--json]\n"
           "  pipdelve-cli tables export NAME -o FILE [--from MAP]\n"
           "  pipdelve-cli tables check FILE [--from MAP] [--json | --show] [-o FILE] [READING] [--rolled-on 2d6|flat]\n"
           "  pipdelve-cli bestiary check FILE [--json] [READING]\n"
           "  READING: [--pick N] [--heading ROW|none] [--columns roll,name,text] [--separator comma|semicolon|tab|bar|none]\n\n"
           "The exit status is 0 on success, 1 for a file that cannot be read or written, and 2 for a wrong call.")
            .arg(exportSuffixes().join('|'));
}

void dispatch(const QStringList& words) {
    static const std::map<QString, void (*)(const QStringList&)> commands{{"generators", listGenerators},
                                                                          {"roll", roll},
                                                                          {"stock", stockMap},
                                                                          {"open", openSite},
                                                                          {"odds", odds},
                                                                          {"info", info},
                                                                          {"check", check},
                                                                          {"furnish", furnishMap},
                                                                          {"import", importMap},
                                                                          {"export", exportMap},
                                                                          {"tables", tables},
                                                                          {"bestiary", bestiary}};
    const QString command = words.value(0);
    if (command == "help" || words.contains("--help") || words.contains("-h"))
        print(usage());
    else if (command == "--version")
        print("pipdelve-cli " PIPDELVE_VERSION);
    else if (commands.contains(command))
        commands.at(command)(words.mid(1));
    else if (words.isEmpty())
        throw RequestError(Text::tr("A command is missing. See pipdelve-cli --help."));
    else
        throw RequestError(
            Text::tr("There is no command “%1”. See pipdelve-cli --help.").arg(excerpt(command)));
}

Status run(const QStringList& words) {
    try {
        dispatch(words);
        return Success;
    } catch (const RequestError& error) {
        complain(error.message());
        return WrongCall;
    } catch (const std::bad_alloc&) {
        complain(Text::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        complain(QString::fromUtf8(error.what()));
    }
    return BadFile;
}

} // namespace
} // namespace pipdelve::cli

int main(int argc, char** argv) {
    pipdelve::failWritesPastQuota();
    // Qt's own notes on locales and run-time folders are no business of a script's.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            pipdelve::cli::complain(message);
    });
    QStringList words;
    {
        const QCoreApplication arguments(argc, argv);
        words = QCoreApplication::arguments().mid(1);
    }
    // Qt sees none of the words, or it would take --style and --title for its own.
    int none = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const bool needsFonts = words.value(0) == "export";
    const auto application = needsFonts ? std::make_unique<QGuiApplication>(none, argv)
                                        : std::make_unique<QCoreApplication>(none, argv);
    pipdelve::installTranslations();
    return pipdelve::cli::run(words);
}
