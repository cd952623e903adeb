#include "tests/bench/report.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace pipdelve::bench {

void Samples::time(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    values.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
}

double Samples::percentile(double share) const {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    return sorted.at(std::lround(share * static_cast<double>(sorted.size() - 1)));
}

void Report::add(const QString& name, const Samples& samples, const QString& unit) {
    m_figures << QJsonObject{{"name", name},
                             {"unit", unit},
                             {"samples", static_cast<int>(samples.values.size())},
                             {"median", samples.median()},
                             {"p95", samples.high()},
                             {"worst", samples.worst()}};
}

void Report::compare(const QString& name, double value, double base, double most) {
    m_goals << QJsonObject{
        {"name", name}, {"ratio", value / base}, {"most", most}, {"met", value / base <= most}};
}

void Report::print(bool json) const {
    if (json) {
        std::fputs(
            QJsonDocument(QJsonObject{{"figures", m_figures}, {"goals", m_goals}}).toJson().constData(),
            stdout);
        return;
    }
    std::printf("%-58s %10s %10s %10s\n", "", "median", "95th", "worst");
    for (const QJsonValue each : m_figures)
        std::printf("%-58s %10.2f %10.2f %10.2f %s\n", qPrintable(each["name"].toString()),
                    each["median"].toDouble(), each["p95"].toDouble(), each["worst"].toDouble(),
                    qPrintable(each["unit"].toString()));
    std::printf("\n%-58s %10s %10s\n", "", "ratio", "at most");
    for (const QJsonValue each : m_goals)
        std::printf("%-58s %10.3f %10.3f %s\n", qPrintable(each["name"].toString()), each["ratio"].toDouble(),
                    each["most"].toDouble(), each["met"].toBool() ? "met" : "MISSED");
}

Cost costOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    Samples took;
    took.time([&] {
        process.start("time", QStringList{"-f", "%M", program} + arguments);
        process.waitForFinished(-1);
    });
    const QByteArray errors = process.readAllStandardError().trimmed();
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
        throw std::runtime_error((program + " failed under GNU time: " + errors).toStdString());
    return {took.median(), errors.split('\n').last().toDouble() / 1024};
}

QString programNamed(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

} // namespace pipdelve::bench
