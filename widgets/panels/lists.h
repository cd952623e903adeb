#pragma once

#include "widgets/panels/side_panel.h"

/// The panels that are one list each, whose lines lead somewhere.
namespace pipdelve {

/// A line leads to the area that the roll made.
SidePanel* makeLogPanel(Document& document);
/// What cannot be reached, leads nowhere or is left open. A line leads to the spot.
SidePanel* makeCheckPanel(Document& document);
/// A line undoes or redoes up to that change.
SidePanel* makeHistoryPanel(Document& document);

} // namespace pipdelve
