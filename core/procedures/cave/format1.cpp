#include "core/procedures/cave/records.h"

namespace pipdelve::cave {

void migrate(Format1Thing& thing) {
    using enum Format1Thing::List;
    if (thing.list == Exits && thing.detail.contains("feetWide"))
        thing.setRecord("cave-exit", thing.take({"feetWide"}));
    if (!thing.is(Spaces, "cave") || thing.facts.isEmpty())
        return;
    thing.setRecord("cave-area", thing.take({"roll", "lair", "band", "hoard"}));
    if (thing.whole["kind"] == "intersection")
        thing.whole["junction"] = true;
}

} // namespace pipdelve::cave
