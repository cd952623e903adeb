#pragma once

#include "widgets/panels/details_panel.h"
#include "widgets/writing/outline.h"

namespace pipdelve {

/// Its title, its kind, whose it is, and its text. `moved` is told where it is, once it is another's.
void addSectionFields(const DetailsForm& form, const Leaf& section,
                      const std::function<void(const Leaf&)>& moved);

} // namespace pipdelve
