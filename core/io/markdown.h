#pragma once

#include "core/render/pages/plan.h"

namespace pipdelve {

/// The key of each plan. Nothing that the GM typed can turn into mark-up.
QString keyAsMarkdown(const std::vector<Plan>& plans);

} // namespace pipdelve
