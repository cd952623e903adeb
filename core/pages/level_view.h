#pragma once

#include "core/pages/page.h"
#include "core/render/style.h"

#include <functional>

namespace pipdelve {

/// Told the share of a job that is done. It stops the job by throwing.
using Progress = std::function<void(double)>;

/// One level of a view, ready to be put on pages.
struct LevelView {
    Map map;
    Id level = Id::None;
    Style style;
    QString title;
    QString subtitle;
    Progress progress;
    bool framed = false; ///< a rule goes round it

    /// A little less than the ink will cover, known without inking.
    Box roughExtent() const;
    std::shared_ptr<const Drawing> inked(double weight) const;
};

/// The weight of line that stays legible when a square is this small on paper.
double weightFor(Millimetres square);

} // namespace pipdelve
