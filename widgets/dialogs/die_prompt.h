#pragma once

#include "core/dice/dice.h"

class QWidget;

namespace pipdelve {

/// Waits for the face of one real die. None if the GM leaves it to the program. Throws RequestError if the GM
/// calls the roll off.
std::optional<int> askForDie(QWidget* window, const DieWanted& wanted);

} // namespace pipdelve
