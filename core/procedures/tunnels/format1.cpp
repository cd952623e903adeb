#include "core/procedures/tunnels/records.h"

namespace pipdelve::tunnels {

void migrate(Format1Thing& thing) {
    using enum Format1Thing::List;
    if (thing.list == Exits && thing.detail.contains("purpose"))
        thing.setRecord("tunnels-beyond", thing.take({"purpose", "third", "hint"}));
    if (thing.list == Features && thing.whole.value("beyond").isString())
        thing.whole["beyond"] = recordOf("tunnels-beyond", {{"purpose", thing.whole.value("beyond")}});
    if (thing.is(Spaces, "tunnels") && thing.facts.contains("purpose"))
        thing.setRecord("tunnels-chamber", thing.take({"purpose", "notes"}));
    if (thing.is(Spaces, "tunnels") && thing.facts.contains("exits"))
        thing.setRecord("tunnels-section", thing.take({"exits", "junction"}));
}

} // namespace pipdelve::tunnels
