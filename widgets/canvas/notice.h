#pragma once

#include <QString>

class QWidget;

namespace pipdelve {

/// A line at the foot of the canvas that goes away by itself, in place of any earlier one. It needs no click,
/// so a refused gesture costs the GM nothing.
void showNotice(QWidget& canvas, const QString& message, bool refusal);

} // namespace pipdelve
