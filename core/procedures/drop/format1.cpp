#include "core/procedures/drop/records.h"

namespace pipdelve::drop {

void migrate(Format1Thing& thing) {
    using enum Format1Thing::List;
    if (thing.is(Spaces, "drop") && !thing.facts.isEmpty())
        thing.setRecord("drop-room", thing.take({"dice", "sum", "contents", "fonts", "habits"}));
    if (!thing.is(Runs, "drop"))
        return;
    QJsonArray dice;
    for (const QJsonValue die : thing.detail.take("dice").toArray())
        dice << QJsonObject{
            {"sides", die[0]}, {"face", die[1]}, {"at", QJsonArray{die[2], die[3]}}, {"degrees", die[4]}};
    QJsonObject state = thing.take({"stage", "sheet", "corner", "wayIn", "areas", "walked", "fonts"});
    state["dice"] = dice;
    thing.setRecord("drop-throw", state);
}

} // namespace pipdelve::drop
