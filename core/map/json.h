#pragma once

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/dice/random.h"
#include "core/geometry/shapes.h"
#include "core/map/store.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <map>
#include <set>
#include <variant>

/// Reads and writes plain structs as JSON from one list of their fields, so that the two cannot drift apart.
/// A field at its default value is left out.
namespace pipdelve::json {

template <class T, class Value>
struct Field {
    const char* name;
    Value T::* member;
};
template <class T, class Value>
Field(const char*, Value T::*) -> Field<T, Value>;

/// Specialised with `fields`, a tuple of Field; for a variant, with the `names` of its alternatives.
template <class T>
struct Schema;

/// Where in a document something is wrong. The path grows as the exception climbs.
struct Fault {
    QString what;
    QString path;
};

template <class T, template <class...> class Template>
inline constexpr bool is = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is<Template<Arguments...>, Template> = true;

template <class T>
concept Sequence = is<T, std::vector> || is<T, std::set> || std::is_same_v<T, QStringList>;

template <class T>
QJsonValue write(const T& value) {
    if constexpr (std::is_pointer_v<T>) {
        return write(*value);
    } else if constexpr (std::is_same_v<T, Id>) {
        return static_cast<int>(value);
    } else if constexpr (Spelled<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Stream>) {
        return QString::number(value.key, 16); // as text: a JSON number holds only 53 bits
    } else if constexpr (std::is_same_v<T, Point>) {
        return QJsonArray{value.x, value.y};
    } else if constexpr (std::is_same_v<T, Polyline>) {
        QJsonArray flat;
        for (const Point point : value)
            flat << point.x << point.y;
        return flat;
    } else if constexpr (is<T, std::pair>) {
        return QJsonArray{write(value.first), write(value.second)};
    } else if constexpr (is<T, std::optional>) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (Sequence<T>) {
        QJsonArray list;
        for (const auto& item : value)
            list << write(item);
        return list;
    } else if constexpr (is<T, std::map>) {
        QJsonObject object;
        for (const auto& [name, item] : value)
            object.insert(name, write(item));
        return object;
    } else if constexpr (is<T, std::variant>) {
        return QJsonObject{{Schema<T>::names.at(value.index()),
                            std::visit([](const auto& item) { return write(item); }, value)}};
    } else if constexpr (requires { Schema<T>::fields; }) {
        static const T blank{};
        QJsonObject object;
        [[maybe_unused]] const auto put = [&](const auto& field) {
            if (value.*field.member != blank.*field.member)
                object.insert(QLatin1String(field.name), write(value.*field.member));
        };
        std::apply([&](const auto&... fields) { (put(fields), ...); }, Schema<T>::fields);
        return object;
    } else {
        return value;
    }
}

/// Throws FileError for what is damaged, cut short, or would take more memory than any real file does.
QJsonObject parse(const QByteArray& bytes);

/// The members of an object, or the items of a list, each as its own text, which points into `text`. A map's
/// file is read thus, a thing at a time, because QJsonDocument needs ten times a file's size: 301 MB at its
/// peak for the 31 MB of 10,000 geomorphs (Qt 6.4), where opening the whole map this way peaks at 129 MB. At
/// the limit of areas it would need 3 GB. Throws FileError.
std::map<QString, QByteArrayView> membersOf(QByteArrayView text);
void forEachItem(QByteArrayView text, const std::function<void(QByteArrayView)>& visit);
/// Undefined for no text.
QJsonValue valueOf(QByteArrayView text);

/// Each throws Fault unless the value is of that kind, and no number is absurdly large.
double number(const QJsonValue& value);
int wholeNumber(const QJsonValue& value);
bool flag(const QJsonValue& value);
QString text(const QJsonValue& value);
QJsonArray list(const QJsonValue& value);
QJsonObject object(const QJsonValue& value);
Polyline points(const QJsonValue& value);
Stream stream(const QJsonValue& value);
std::size_t oneOf(const QString& name, const QStringList& names);

/// The names of fields that were met, and that no schema has.
using Unknown = std::set<QString>;

template <class T>
bool isFieldOf(const QString& name) {
    return std::apply([&](const auto&... fields) { return ((name == QLatin1String(fields.name)) || ...); },
                      Schema<T>::fields);
}

template <class T>
void read(const QJsonValue& value, T& out, Unknown& unknown);

template <class T, class Step>
void readAt(const QJsonValue& value, T& out, const Step& step, Unknown& unknown) {
    try {
        read(value, out, unknown);
    } catch (Fault& fault) {
        fault.path = QString("/%1").arg(step) + fault.path;
        throw;
    }
}

template <class T, std::size_t... Index>
void readAlternative(const QJsonObject& tagged, T& out, Unknown& unknown,
                     std::index_sequence<Index...> /*all*/) {
    const QString name = tagged.size() == 1 ? tagged.begin().key() : QString();
    const std::size_t which = oneOf(name, {Schema<T>::names.at(Index)...});
    ((which == Index ? readAt(tagged[name], out.template emplace<Index>(), name, unknown) : void()), ...);
}

template <class T>
void readFields(const QJsonObject& members, T& out, Unknown& unknown) {
    qsizetype taken = 0;
    [[maybe_unused]] const auto take = [&](const auto& field) {
        const QLatin1String name(field.name);
        if (const QJsonValue member = members.value(name); !member.isUndefined()) {
            readAt(member, out.*field.member, name, unknown);
            ++taken;
        }
    };
    std::apply([&](const auto&... fields) { (take(fields), ...); }, Schema<T>::fields);
    if (taken < members.size())
        for (const QString& name : members.keys())
            if (!isFieldOf<T>(name))
                unknown.insert(name);
}

template <class T>
void read(const QJsonValue& value, T& out, [[maybe_unused]] Unknown& unknown) {
    if constexpr (std::is_same_v<T, Id> || std::is_same_v<T, int>) {
        out = static_cast<T>(wholeNumber(value));
    } else if constexpr (std::is_same_v<T, double>) {
        out = number(value);
    } else if constexpr (std::is_same_v<T, bool>) {
        out = flag(value);
    } else if constexpr (std::is_same_v<T, QString>) {
        out = text(value);
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        out = object(value);
    } else if constexpr (Spelled<T>) {
        static const QStringList names = everyName<T>();
        out = static_cast<T>(oneOf(text(value), names));
    } else if constexpr (std::is_same_v<T, Stream>) {
        out = stream(value);
    } else if constexpr (std::is_same_v<T, Point>) {
        const QJsonArray pair = list(value);
        out = {number(pair.at(0)), number(pair.at(1))};
    } else if constexpr (std::is_same_v<T, Polyline>) {
        out = points(value);
    } else if constexpr (is<T, std::pair>) {
        readAt(list(value).at(0), out.first, 0, unknown);
        readAt(list(value).at(1), out.second, 1, unknown);
    } else if constexpr (is<T, std::optional>) {
        if (!value.isNull())
            read(value, out.emplace(), unknown);
    } else if constexpr (Sequence<T>) {
        const QJsonArray items = list(value);
        for (qsizetype i = 0; i < items.size(); ++i) {
            typename T::value_type item{};
            readAt(items.at(i), item, i, unknown);
            out.insert(out.end(), std::move(item));
        }
    } else if constexpr (is<T, std::map>) {
        const QJsonObject items = object(value);
        for (auto item = items.begin(); item != items.end(); ++item)
            readAt(item.value(), out[item.key()], item.key(), unknown);
    } else if constexpr (is<T, std::variant>) {
        readAlternative(object(value), out, unknown, std::make_index_sequence<std::variant_size_v<T>>());
    } else {
        readFields(object(value), out, unknown);
    }
}

} // namespace pipdelve::json
