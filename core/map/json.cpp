#include "core/map/json.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include <QJsonDocument>

namespace pipdelve::json {

namespace {

FileError damage() {
    return FileError(Text::tr("its text is cut short or damaged."));
}

FileError tooHeavy() {
    return FileError(Text::tr("a part of it would take more than the limit of %1 MB to read.")
                         .arg(limits::parsedBytes / limits::megabyte));
}

/// `missing` says what should have been there. If something else is, it is quoted.
Fault misfit(const QString& missing, const QJsonValue& value) {
    if (value.isUndefined() || value.isNull())
        return {missing};
    const QString found = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    return {Text::tr("%1 In its place is %2.").arg(missing, excerpt(found))};
}

/// Calls `visit` with each part between the commas that are in no string and no inner bracket.
void split(QByteArrayView text, char open, char close, const std::function<void(QByteArrayView)>& visit) {
    text = text.trimmed();
    if (!text.startsWith(open) || !text.endsWith(close))
        throw damage();
    text = text.sliced(1, text.size() - 2);
    qsizetype start = 0;
    qsizetype depth = 0;
    bool quoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char byte = text[i];
        if (quoted) {
            i += byte == '\\' ? 1 : 0;
            quoted = byte != '"';
        } else if (byte == ',' && depth == 0) {
            visit(text.sliced(start, i - start).trimmed());
            start = i + 1;
        } else {
            quoted = byte == '"';
            depth += byte == '[' || byte == '{' ? 1 : (byte == ']' || byte == '}' ? -1 : 0);
        }
    }
    if (quoted || depth != 0)
        throw damage();
    if (const QByteArrayView last = text.sliced(start).trimmed(); start > 0 || !last.isEmpty())
        visit(last);
}

} // namespace

std::map<QString, QByteArrayView> membersOf(QByteArrayView text) {
    constexpr std::size_t mostMembers = 1000;
    std::map<QString, QByteArrayView> members;
    split(text, '{', '}', [&](QByteArrayView member) {
        const qsizetype colon = member.indexOf(':');
        if (colon < 0 || members.size() > mostMembers)
            throw damage();
        members[valueOf(member.first(colon)).toString()] = member.sliced(colon + 1);
    });
    return members;
}

void forEachItem(QByteArrayView text, const std::function<void(QByteArrayView)>& visit) {
    split(text, '[', ']', visit);
}

QJsonValue valueOf(QByteArrayView text) {
    if (text.size() > limits::parsedBytes / 2)
        throw tooHeavy();
    return text.isEmpty() ? QJsonValue(QJsonValue::Undefined)
                          : parse(R"({"":)" + text.toByteArray() + '}').value("");
}

QJsonObject parse(const QByteArray& bytes) {
    // Qt needs up to 16 bytes for a value, and far more for a list or an object.
    std::int64_t needed = bytes.size();
    for (const char byte : bytes)
        needed += byte == ',' || byte == ':' ? 16 : (byte == '[' || byte == '{' ? 160 : 0);
    if (needed > limits::parsedBytes)
        throw tooHeavy();
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &problem);
    if (problem.error == QJsonParseError::DeepNesting)
        throw FileError(Text::tr("it is nested too deeply."));
    if (problem.error != QJsonParseError::NoError &&
        (problem.offset >= bytes.size() - 8 || !bytes.right(64).trimmed().endsWith('}')))
        throw FileError(Text::tr("it is cut short or damaged, at byte %L1.").arg(problem.offset));
    if (problem.error != QJsonParseError::NoError)
        throw FileError(
            Text::tr("it is damaged at byte %L1: %2.").arg(problem.offset).arg(problem.errorString()));
    return document.object();
}

double number(const QJsonValue& value) {
    constexpr double absurd = 1e8;
    if (!value.isDouble())
        throw misfit(Text::tr("a number is missing."), value);
    if (!(std::abs(value.toDouble()) <= absurd))
        throw Fault{Text::tr("a number is far too large.")};
    return value.toDouble();
}

int wholeNumber(const QJsonValue& value) {
    const double any = number(value);
    if (any != std::round(any))
        throw misfit(Text::tr("a whole number is missing."), value);
    return static_cast<int>(any);
}

bool flag(const QJsonValue& value) {
    if (!value.isBool())
        throw misfit(Text::tr("true or false is missing."), value);
    return value.toBool();
}

QString text(const QJsonValue& value) {
    if (!value.isString())
        throw misfit(Text::tr("a text is missing."), value);
    return value.toString();
}

QJsonArray list(const QJsonValue& value) {
    if (!value.isArray())
        throw misfit(Text::tr("a list is missing."), value);
    return value.toArray();
}

QJsonObject object(const QJsonValue& value) {
    if (!value.isObject())
        throw misfit(Text::tr("an object is missing."), value);
    return value.toObject();
}

Polyline points(const QJsonValue& value) {
    const QJsonArray flat = list(value);
    Polyline line;
    line.reserve(flat.size() / 2);
    for (qsizetype i = 0; i < flat.size(); i += 2)
        line.push_back({number(flat.at(i)), number(flat.at(i + 1))});
    return line;
}

Stream stream(const QJsonValue& value) {
    bool isNumber = false;
    const Stream read{text(value).toULongLong(&isNumber, 16)};
    if (!isNumber)
        throw misfit(Text::tr("a hexadecimal number is missing."), value);
    return read;
}

std::size_t oneOf(const QString& name, const QStringList& names) {
    if (!names.contains(name))
        throw Fault{Text::tr("“%1” is not one of %2.").arg(excerpt(name), names.join(", "))};
    return static_cast<std::size_t>(names.indexOf(name));
}

} // namespace pipdelve::json
