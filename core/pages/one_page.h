#pragma once

#include "core/base/error.h"
#include "core/pages/level_view.h"

namespace pipdelve {

/// More paper would do.
class DoesNotFit : public RequestError {
public:
    using RequestError::RequestError;
};

struct OnePage {
    std::vector<Page> sides;
    double shareKept = 1; ///< of the words that a booklet would have
};

/// Title, story, map and key on one sheet, whichever way round suits it, in type of 8 pt at least. Each entry
/// is in a gap near its room if that can be, and otherwise they run in columns. The least needed parts are
/// left out until it fits, but none that the GM wrote. `withFile` adds the file's own sections.
/// Throws DoesNotFit.
OnePage onePageOf(const LevelView& shown, Paper paper, bool twoSided, bool withFile);

} // namespace pipdelve
