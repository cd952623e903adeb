#pragma once

#include "core/geometry/point.h"

#include <QString>

#include <vector>

namespace pipdelve {

/// What an SVG file in resources/symbols says about itself.
struct SymbolEntry {
    QString name;
    QString title;
    QString keywords; ///< the first is its group
    Point size;       ///< in squares, at a hundred SVG units each
};

const std::vector<SymbolEntry>& symbolCatalogue();
/// Null for a picture's name, or any other that is not built in.
const SymbolEntry* findSymbol(const QString& name);

} // namespace pipdelve
