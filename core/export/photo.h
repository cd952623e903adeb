#pragma once

#include "core/export/export.h"

/// WebP and JPEG, which are made from the whole picture at once.
namespace pipdelve {

/// WebP's own limit, in pixels to a side.
inline constexpr int largestPhoto = 16'383;

/// Its quality is lowered until it has no more than `mostBytes`, unless that is 0. Throws RequestError if
/// that cannot be had.
QByteArray photoOf(const Page& page, double pixelsPerMillimetre, const QString& suffix,
                   std::int64_t mostBytes, const Progress& progress);
/// Of a publication's one page, within its tabletop's limit.
QByteArray photoOf(const Publication& publication, const QString& suffix, const Progress& progress);

} // namespace pipdelve
