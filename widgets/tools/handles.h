#pragma once

#include "core/render/inker.h"
#include "widgets/tools/tool.h"

namespace pipdelve {

/// A grip on the selection, with what dragging it does.
struct Handle {
    Point at;
    Overlay::Grip grip = Overlay::Grip::Square;
    QString label; ///< for the undo history
    QString hint;
    std::function<void(Map&, const Pointer&)> drag;
    Edit remove; ///< on a double click, if it has one
};

std::vector<Handle> handlesOf(const Map& map, const Things& selection, const ToolSettings& settings,
                              Inker& inker, double zoom);

/// Makes a bend where a passage is taken hold of, and moves it.
Handle newBendAt(const Map& map, Id passage, Point at, const ToolSettings& settings);

} // namespace pipdelve
