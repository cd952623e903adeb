#pragma once

#include <QImage>
#include <QJsonObject>

namespace pipdelve::test {

struct Outcome {
    int status = -1;
    QString out;
    QString err;
    QJsonObject json() const;
};

Outcome runProgram(const QString& program, const QStringList& arguments);
/// With no environment at all.
Outcome runCli(const QStringList& arguments);
QString cliPath();
/// A path within the source tree, such as "tests/files/donjon.json".
QString sourcePath(const QString& path);

/// As Poppler sees them.
QString textOfPdf(const QString& path);
QImage pageOfPdf(const QString& path, int page, int dotsPerInch);

} // namespace pipdelve::test
