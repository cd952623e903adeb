#include "tests/support/programs.h"

#include <QJsonDocument>
#include <QProcess>

namespace pipdelve::test {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Outcome runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(300'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, program + ": " + process.errorString()};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString cliPath() {
    return PIPDELVE_CLI;
}

Outcome runCli(const QStringList& arguments) {
    return runProgram("env", QStringList{"-i", "LSAN_OPTIONS=detect_leaks=0", cliPath()} + arguments);
}

QString textOfPdf(const QString& path) {
    return runProgram("pdftotext", {"-raw", path, "-"}).out;
}

QImage pageOfPdf(const QString& path, int page, int dotsPerInch) {
    runProgram("pdftoppm", {"-png", "-gray", "-singlefile", "-r", QString::number(dotsPerInch), "-f",
                            QString::number(page), path, path});
    return QImage(path + ".png").convertToFormat(QImage::Format_RGB32);
}

QString sourcePath(const QString& path) {
    return PIPDELVE_SOURCE "/" + path;
}

} // namespace pipdelve::test
