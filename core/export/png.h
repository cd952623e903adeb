#pragma once

#include "core/export/export.h"

class QIODevice;

namespace pipdelve {

/// Written in bands, so that memory does not grow with the picture.
void writePng(const Publication& publication, QIODevice& file, const Progress& progress);

/// Part of a page as pixels, from row `top` down.
QImage renderPage(const Page& page, double pixelsPerMillimetre, QSize size, int top = 0);

} // namespace pipdelve
