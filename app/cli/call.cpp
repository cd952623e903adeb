#include "app/cli/call.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QJsonDocument>

#include <cstdio>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pipdelve::cli {
namespace {

QString spelled(const QString& name) {
    return name == "output" ? "-o" : "--" + name;
}

void put(const QByteArray& bytes, std::FILE* stream) {
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size()) &&
        std::fflush(stream) == 0;
    if (!written && stream == stdout)
        throw FileError(Text::tr("Cannot write to standard output."));
}

} // namespace

Call::Call(const QStringList& words, const QStringList& operands, const QStringList& options,
           const QStringList& flags) {
    QCommandLineParser parser;
    for (const QString& name : options)
        parser.addOption({name == "output" ? QStringList{"o", name} : QStringList{name}, {}, "value"});
    for (const QString& name : flags)
        parser.addOption(QCommandLineOption(name));
    if (!parser.parse(QStringList{"pipdelve-cli"} + words))
        throw RequestError(parser.errorText());
    m_operands = parser.positionalArguments();
    if (m_operands.size() < operands.size())
        throw RequestError(
            Text::tr("%1 is missing. See pipdelve-cli --help.").arg(operands[m_operands.size()]));
    if (m_operands.size() > operands.size())
        throw RequestError(Text::tr("“%1” is one word too many.").arg(excerpt(m_operands[operands.size()])));
    for (const QString& name : options + flags)
        if (parser.isSet(name))
            m_values[name] = parser.values(name);
}

QString Call::required(const QString& name) const {
    if (value(name).isEmpty())
        throw RequestError(Text::tr("%1 is missing. See pipdelve-cli --help.").arg(spelled(name)));
    return value(name);
}

std::map<QString, QString> Call::pairs(const QString& name) const {
    std::map<QString, QString> all;
    for (const QString& pair : has(name) ? m_values.at(name) : QStringList()) {
        if (!pair.contains('='))
            throw RequestError(Text::tr("%1 takes NAME=VALUE, not “%2”.").arg(spelled(name), excerpt(pair)));
        all[pair.section('=', 0, 0).trimmed()] = pair.section('=', 1);
    }
    return all;
}

std::optional<int> Call::number(const QString& name, int lowest, int highest) const {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const int given = value(name).toInt(&isNumber);
    if (!isNumber || given < lowest || given > highest)
        throw RequestError(
            Text::tr("%1 takes a whole number from %2 to %3, not “%4”.")
                .arg(spelled(name), QString::number(lowest), QString::number(highest), excerpt(value(name))));
    return given;
}

std::optional<Millimetres> Call::length(const QString& name) const {
    if (!has(name))
        return std::nullopt;
    const auto given = value(name) == "0" ? Millimetres{} : parseLength(value(name));
    if (!given)
        throw RequestError(Text::tr("%1 takes a length such as 1in or 25mm, not “%2”.")
                               .arg(spelled(name), excerpt(value(name))));
    return given;
}

qsizetype Call::indexOfChoice(const QString& name, const QStringList& choices) const {
    const qsizetype index = choices.indexOf(value(name).toLower());
    if (index < 0)
        throw RequestError(Text::tr("%1 takes one of %2, not “%3”.")
                               .arg(spelled(name), choices.join(", "), excerpt(value(name))));
    return index;
}

void print(const QString& line) {
    put(line.toUtf8() + '\n', stdout);
}

void printJson(const QJsonObject& object) {
    put(QJsonDocument(object).toJson(), stdout);
}

void complain(const QString& message) {
    showProgress({});
    put("pipdelve-cli: " + QString(message).replace('\n', ' ').toUtf8() + '\n', stderr);
}

void warn(const QString& message) {
    complain(Text::tr("warning: %1").arg(message));
}

void showProgress(const QString& text) {
    static QElapsedTimer sinceShown;
    static bool showing = false;
    if (!sinceShown.isValid())
        sinceShown.start();
    if (isatty(fileno(stderr)) == 0 || (text.isEmpty() ? !showing : sinceShown.elapsed() < 300))
        return;
    sinceShown.restart();
    showing = !text.isEmpty();
    put('\r' + text.leftJustified(40).toUtf8() + '\r', stderr);
}

} // namespace pipdelve::cli
