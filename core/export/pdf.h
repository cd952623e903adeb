#pragma once

#include "core/export/export.h"

class QPagedPaintDevice;

namespace pipdelve {

void setPaper(QPagedPaintDevice& device, const Paper& paper);

/// The same pages on a PDF writer or a printer. False if the device would not start.
bool paintPages(const std::vector<Page>& pages, QPagedPaintDevice& device, const Progress& progress);

} // namespace pipdelve
