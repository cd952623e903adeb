#pragma once

#include "core/export/export.h"

#include <QPageSize>

namespace pipdelve {

/// Upright, whichever way round the paper is.
QPageSize pageSizeOf(const Paper& paper);

void writePdf(const std::vector<Page>& pages, const QString& title, QIODevice& file,
              const Progress& progress);

} // namespace pipdelve
