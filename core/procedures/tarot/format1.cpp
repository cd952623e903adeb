#include "core/procedures/tarot/records.h"

namespace pipdelve::tarot {
namespace {

void migrateRoom(Format1Thing& thing) {
    QJsonObject room = thing.take({"column", "row", "plot", "about", "entry", "vermin", "note"});
    if (QJsonObject card = thing.facts.contains("suit") ? thing.take({"suit", "upright"}) : QJsonObject();
        !card.isEmpty()) {
        static const std::map<QString, int> named{
            {"ace", 1}, {"page", 11}, {"knight", 12}, {"queen", 13}, {"king", 14}};
        const QString rank = thing.facts.take("rank").toString();
        card["rank"] = named.contains(rank) ? named.at(rank) : rank.toInt();
        room["card"] = card;
    }
    thing.setRecord("tarot-room", room);

    thing.facts.remove("empty"); // it follows from the card
    const QJsonObject shown = thing.take({"card", "suit", "reading"});
    if (thing.option("labels") == "cards")
        thing.origin["mark"] = shown["card"].toString();
    if (const QString order = thing.option("key-order"); order == "suit" || order == "reading")
        thing.origin["order"] = shown[order].toInt();
}

void migrateSpread(Format1Thing& thing) {
    QJsonArray cards;
    for (const QJsonValue code : thing.detail.take("cards").toArray()) {
        // What is no card stays as it is, and is reported when the run goes on.
        const std::optional<Card> card = cardCoded(code.toString());
        cards << (card ? QJsonObject{{"suit", nameOf(card->suit)},
                                     {"rank", card->rank},
                                     {"upright", card->upright}}
                       : code);
    }
    QJsonObject spread =
        thing.take({"columns", "rows", "start", "areas", "doors", "dug", "read", "corner", "pitch"});
    spread["cards"] = cards;
    thing.setRecord("tarot-spread", spread);
}

} // namespace

void migrate(Format1Thing& thing) {
    using enum Format1Thing::List;
    if (thing.is(Runs, "tarot"))
        migrateSpread(thing);
    if (thing.list != Spaces)
        return;
    if (thing.detail.take("wayIn").isBool())
        thing.setRecord("tarot-way-in", {});
    if (thing.is(Spaces, "tarot") && thing.detail.contains("edge"))
        thing.setRecord("tarot-hall", thing.take({"edge", "island", "secret"}));
    if (thing.is(Spaces, "tarot") && thing.facts.contains("column"))
        migrateRoom(thing);
}

} // namespace pipdelve::tarot
