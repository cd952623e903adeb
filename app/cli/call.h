#pragma once

#include "core/base/names.h"
#include "core/geometry/units.h"

#include <QJsonObject>

#include <map>

namespace pipdelve::cli {

/// The words of one command, checked against what it takes. Every fault is a RequestError.
class Call {
public:
    /// `flags` stand alone and `options` take a value. `operands` names the other words, in order.
    Call(const QStringList& words, const QStringList& operands, const QStringList& options,
         const QStringList& flags);

    QString operand(qsizetype index) const { return m_operands.at(index); }
    bool has(const QString& name) const { return m_values.contains(name); }
    QString value(const QString& name, const QString& fallback = {}) const {
        return has(name) ? m_values.at(name).last() : fallback;
    }
    QString required(const QString& name) const;
    /// Each `--name KEY=VALUE`.
    std::map<QString, QString> pairs(const QString& name) const;
    std::optional<int> number(const QString& name, int lowest, int highest) const;
    std::optional<Millimetres> length(const QString& name) const;

    template <Spelled E>
    E choice(const QString& name, E fallback) const {
        return has(name) ? static_cast<E>(indexOfChoice(name, everyName<E>())) : fallback;
    }

private:
    qsizetype indexOfChoice(const QString& name, const QStringList& choices) const;

    QStringList m_operands;
    std::map<QString, QStringList> m_values;
};

void print(const QString& line);
void printJson(const QJsonObject& object);
/// One line on standard error.
void complain(const QString& message);
void warn(const QString& message);
/// Shown only on a terminal. An empty text clears it.
void showProgress(const QString& text);

} // namespace pipdelve::cli
