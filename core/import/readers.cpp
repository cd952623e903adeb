#include "core/import/readers.h"

namespace pipdelve::importing {

// Each is defined in its format's own file.
ImportFormat donjonFormat();
ImportFormat watabouFormat();
ImportFormat donjonGridFormat();

const std::vector<ImportFormat>& importFormats() {
    static const std::vector<ImportFormat> all{donjonFormat(), watabouFormat(), donjonGridFormat()};
    return all;
}

} // namespace pipdelve::importing
