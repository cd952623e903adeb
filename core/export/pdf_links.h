#pragma once

#include "core/export/pdf_stamps.h"
#include "core/pages/page.h"

class QIODevice;

namespace pipdelve {

/// Writes `pdf`, which shows these pages, with a bookmark for each titled anchor and a link on each lettering
/// that names one, and with the drawings of its stamps. Qt writes none of those. Throws FileError.
void writeWithLinks(const QByteArray& pdf, const std::vector<Page>& pages, const PdfStamps& stamps,
                    QIODevice& file);

} // namespace pipdelve
