#pragma once

#include "core/geometry/point.h"

#include <QImage>

/// The GM's own pictures.
namespace pipdelve {

/// Checks a PNG, JPEG or SVG file and returns the bytes for a map to carry. An SVG is stripped of all that
/// could name another file, and stored as a PNG. Throws FileError with the cause.
QByteArray importPicture(const QString& path);

/// The name under which a map carries these bytes.
QString pictureName(const QByteArray& bytes);

/// Throws FileError unless the header is that of a PNG or JPEG within the limit.
void checkPicture(const QByteArray& bytes);

/// Scaled down to a size that is quick to paint. Null if it cannot be read.
QImage decodePicture(const QByteArray& bytes);

/// Its sides as shares of the longer, from the header alone.
Point proportionsOf(const QByteArray& bytes);

QByteArray encodePng(const QImage& image);

} // namespace pipdelve
