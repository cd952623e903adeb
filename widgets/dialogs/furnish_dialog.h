#pragma once

#include "widgets/document.h"

class QWidget;

namespace pipdelve {

/// Lets the GM try scenes in these spaces, on the map itself, and keep one.
void askToFurnish(QWidget* window, Document& document, const std::vector<Id>& spaces);

} // namespace pipdelve
