#pragma once

#include "core/io/import/plot.h"

namespace pipdelve::importing {

/// Each throws FileError with what is wrong.
Plot readWatabou(const QJsonObject& file);
Plot readDonjon(const QJsonObject& file);
/// None if the text is no such grid at all.
std::optional<Plot> readDonjonGrid(const QString& text);

} // namespace pipdelve::importing
