#pragma once

#include "core/rolling/generator.h"

class QWidget;

namespace pipdelve {

/// How a new map is to begin.
struct Start {
    Options options;
    QString seed; ///< empty for a fresh one
    bool waitsForDice = false;
};

/// Lets the GM change that. None if the GM cancels.
std::optional<Start> askHowToStart(QWidget* window, const Generator& generator, const Start& offered);

} // namespace pipdelve
