#include "core/map/record.h"

#include "core/base/text.h"

namespace pipdelve {

void Record::damaged(const json::Fault& fault) {
    throw FileError(
        Text::tr("What the map keeps of this run is damaged at %1: %2").arg(excerpt(fault.path), fault.what));
}

} // namespace pipdelve
