#pragma once

#include "core/pages/level_view.h"

class QWidget;

namespace pipdelve {

/// Thrown from a Progress to stop the work that reports to it.
struct Cancelled {};

/// Does the work on another thread while the window goes on painting. If it takes a while, a dialog shows its
/// progress and offers Cancel. Returns false if it was cancelled, and throws whatever it threw.
bool runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace pipdelve
