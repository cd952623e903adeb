#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace pipdelve {

/// An enum's spelling in files and on the command line comes from a function `spellings(E)`, declared
/// beside the enum, that lists the names in the enumerators' order.
template <class E>
concept Spelled = requires(E value) { spellings(value); };

template <Spelled E>
QString nameOf(E value) {
    return QString::fromLatin1(spellings(value).at(static_cast<std::size_t>(value)));
}

template <Spelled E>
std::vector<E> everyValue() {
    std::vector<E> values;
    values.reserve(spellings(E{}).size());
    for (std::size_t i = 0; i < spellings(E{}).size(); ++i)
        values.push_back(static_cast<E>(i));
    return values;
}

template <Spelled E>
QStringList everyName() {
    QStringList names;
    for (const E value : everyValue<E>())
        names << nameOf(value);
    return names;
}

template <Spelled E>
std::optional<E> named(const QString& name) {
    const auto index = everyName<E>().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<E>(index));
}

} // namespace pipdelve
