#include "core/rolling/format1.h"

namespace pipdelve {

QJsonObject Format1Thing::take(const QStringList& names) {
    QJsonObject taken;
    for (const QString& name : names)
        if (const QJsonValue value = facts.contains(name) ? facts.take(name) : detail.take(name);
            !value.isNull())
            taken.insert(name, value);
    return taken;
}

void Format1Thing::setRecord(const QString& kind, const QJsonObject& fields) {
    (list == List::Spaces ? origin : whole).insert("record", recordOf(kind, fields));
}

QJsonObject recordOf(const QString& kind, const QJsonObject& fields) {
    return {{"kind", kind}, {"fields", fields}};
}

QJsonArray withNames(const QJsonValue& lists, const QStringList& names) {
    QJsonArray objects;
    for (const QJsonValue list : lists.toArray()) {
        QJsonObject object;
        for (qsizetype i = 0; i < names.size(); ++i)
            object.insert(names[i], list[i]);
        objects << object;
    }
    return objects;
}

} // namespace pipdelve
