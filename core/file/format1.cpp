#include "core/file/format1.h"

#include "core/rolling/generator.h"

namespace pipdelve {
namespace {

/// Release 1 knew these lists only by their titles, in any of its languages.
QString topicOf(const QString& title) {
    static const QStringList wandering{"Wandering monsters", "Wandernde Monster", "Monstres errants",
                                       "Monstruos errantes"};
    static const QStringList factions{"Rival factions", "Rivalisierende Fraktionen", "Factions rivales",
                                      "Facciones rivales"};
    if (wandering.contains(title))
        return "wandering";
    return factions.contains(title) ? "factions" : "";
}

QJsonObject migratedLevel(QJsonObject level) {
    QJsonObject dungeon;
    QJsonObject wilderness;
    dungeon.insert("lastNumber", level.take("lastNumber"));
    wilderness.insert("pointed", level.take("pointed"));
    wilderness.insert("milesPerHex", level.take("milesPerHex"));
    level["kind"] = level.take("wilderness").toBool() ? QJsonObject{{"wilderness", wilderness}}
                                                      : QJsonObject{{"dungeon", dungeon}};
    if (!level.value("asides").isArray())
        return level;
    QJsonArray asides = level["asides"].toArray();
    for (QJsonValueRef each : asides)
        if (QJsonObject aside = each.toObject(); each.isObject()) {
            aside["topic"] = topicOf(aside.value("title").toString());
            each = aside;
        }
    level["asides"] = asides;
    return level;
}

} // namespace

QJsonValue Format1Migration::migrated(const QString& list, const QJsonValue& thing) const {
    using enum Format1Thing::List;
    static const std::map<QString, Format1Thing::List> lists{
        {"runs", Runs}, {"spaces", Spaces}, {"exits", Exits}, {"features", Features}};
    if (list == "levels" && thing.isObject())
        return migratedLevel(thing.toObject());
    if (QJsonObject roll = thing.toObject(); list == "log" && roll.contains("exit")) {
        roll["exit"] = migrated("exits", roll.value("exit"));
        return roll;
    }
    if (!lists.contains(list) || !thing.isObject())
        return thing;

    Format1Thing old{.list = lists.at(list), .whole = thing.toObject(), .origin = thing["origin"].toObject()};
    if (old.list == Runs)
        old.generator = thing["generator"].toString();
    if (const auto run = m_runs.find(Id{thing["origin"]["run"].toInt()}); run != m_runs.end())
        std::tie(old.generator, old.options) = run->second;
    QJsonObject& holder = old.list == Spaces ? old.origin : old.whole;
    const QString detail = old.list == Runs ? "state" : "detail";
    old.facts = old.origin.take("facts").toObject();
    old.detail = holder.take(detail).toObject();

    for (const Generator* generator : generators())
        generator->migrate(old);

    // What no procedure took is then reported like any other field that is not known.
    for (const QJsonObject& left : {old.facts, old.detail})
        for (const QString& name : left.keys())
            holder.insert(detail + '.' + name, true);
    if (thing["origin"].isObject())
        old.whole["origin"] = old.origin;
    return old.whole;
}

} // namespace pipdelve
