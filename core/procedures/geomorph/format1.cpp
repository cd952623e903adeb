#include "core/procedures/geomorph/records.h"

#include <QRegularExpression>

namespace pipdelve::geomorph {
namespace {

void migratePiece(Format1Thing& thing) {
    const QJsonValue key = thing.whole.value("key");
    QJsonObject piece = thing.take({"piece", "special", "orientation"});
    piece["name"] = thing.whole.value("written").toBool() ? piece.value("piece") : key["name"].toString();
    // So it begins in each of the four languages of release 1.
    static const QRegularExpression arenaLine("^Ar[eè]n[ae].*:.*\\.$", QRegularExpression::MultilineOption);
    piece["arenaLine"] = arenaLine.match(key["notes"].toString()).captured();
    thing.setRecord("geomorph-piece", piece);

    QJsonArray sides;
    for (const QJsonValue side : thing.detail.take("sides").toArray())
        sides << QJsonObject{{"block", QJsonObject{{"column", side[0]}, {"row", side[1]}}},
                             {"facing", side[2]}};
    QJsonArray arenas;
    for (const QJsonValue arena : thing.facts.take("arenas").toArray())
        arenas << (arena.isString() ? arena : "neutral");
    thing.origin["blocks"] = QJsonObject{{"all", withNames(thing.facts.take("blocks"), {"column", "row"})},
                                         {"arenas", arenas},
                                         {"sides", sides},
                                         {"lettered", thing.option("arena-letters") == "yes"}};

    if (!thing.facts.contains("cards"))
        return;
    QJsonObject cards = thing.facts.take("cards").toObject();
    cards["finds"] =
        QJsonArray::fromStringList(thing.detail.take("finds").toString().split(' ', Qt::SkipEmptyParts));
    thing.origin["cards"] = cards;
}

void migrateRun(Format1Thing& thing) {
    const QJsonObject byArea = thing.detail.take("unrolled").toObject();
    QStringList areas = byArea.keys();
    std::ranges::sort(areas, {}, [](const QString& id) { return id.toInt(); });
    QJsonArray unrolled;
    for (const QString& area : areas)
        unrolled << QJsonObject{{"area", area.toInt()}, {"sides", byArea[area]}};
    QJsonObject run = thing.take({"specials"});
    run["unrolled"] = unrolled;
    thing.setRecord("geomorph-run", run);
}

} // namespace

void migrate(Format1Thing& thing) {
    if (thing.is(Format1Thing::List::Runs, "geomorph"))
        migrateRun(thing);
    if (thing.is(Format1Thing::List::Spaces, "geomorph") && thing.facts.contains("piece"))
        migratePiece(thing);
}

} // namespace pipdelve::geomorph
