#include "core/procedures/wilderness/records.h"

namespace pipdelve::wilderness {

void migrate(Format1Thing& thing) {
    using enum Format1Thing::List;
    if (thing.is(Runs, "wilderness"))
        thing.setRecord("wilderness-run", thing.take({"starts", "ring", "full"}));
    if (thing.list == Features && (thing.detail.contains("head") || thing.detail.contains("mouth")))
        thing.setRecord("wilderness-river", thing.take({"head", "mouth"}));
}

} // namespace pipdelve::wilderness
