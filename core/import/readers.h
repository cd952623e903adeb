#pragma once

#include "core/import/cell_dungeon.h"

namespace pipdelve::importing {

/// Each throws FileError with what is wrong.
CellDungeon readWatabou(const QJsonObject& file);
CellDungeon readDonjon(const QJsonObject& file);
/// None if the text is no such grid at all.
std::optional<CellDungeon> readDonjonGrid(const QString& text);

} // namespace pipdelve::importing
