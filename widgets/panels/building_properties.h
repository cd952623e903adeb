#pragma once

#include "widgets/panels/details_panel.h"

/// The sizes and kinds of what is built.
namespace pipdelve {

void addRoomProperties(const DetailsForm& form, const Things& things);
void addDoorSizes(const DetailsForm& form, const Things& things);
void addWindowProperties(const DetailsForm& form, const Things& things);
void addFlightProperties(const DetailsForm& form, const Things& things);
void addStretchProperties(const DetailsForm& form, const Things& things);

} // namespace pipdelve
