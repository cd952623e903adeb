#pragma once

#include "core/map/map.h"

#include <QJsonArray>
#include <QJsonObject>

namespace pipdelve {

/// A run, space, exit or feature in a file of format 1, which kept what procedures knew in loose objects.
/// All of this is raw JSON, so that later changes to the types cannot change how an old file is read.
struct Format1Thing {
    enum class List { Runs, Spaces, Exits, Features };

    List list = List::Runs;
    QString generator;  ///< of the run, or of the run that made the space
    Options options;    ///< of that run
    QJsonObject whole;  ///< the thing without what follows
    QJsonObject origin; ///< of a space
    QJsonObject facts;  ///< of a space
    QJsonObject detail; ///< or a run's state. What nobody takes from here or from `facts` is reported.

    bool is(List wanted, const char* name) const {
        return list == wanted && generator == QLatin1String(name);
    }
    QString option(const QString& name) const {
        return options.contains(name) ? options.at(name) : QString();
    }
    /// Takes these members out of `facts` or `detail`, leaving out any that are null.
    QJsonObject take(const QStringList& names);
    void setRecord(const QString& kind, const QJsonObject& fields);
};

QJsonObject recordOf(const QString& kind, const QJsonObject& fields);
/// Makes an object of each short list in a list, with these names for its items.
QJsonArray withNames(const QJsonValue& lists, const QStringList& names);

} // namespace pipdelve
