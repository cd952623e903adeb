#pragma once

#include "core/pages/page.h"

class QIODevice;

namespace pipdelve {

/// Writes `pdf`, which shows these pages, with a bookmark for each titled anchor and a link on each lettering
/// that names one. Qt writes neither. Throws FileError.
void writeWithLinks(const QByteArray& pdf, const std::vector<Page>& pages, QIODevice& file);

} // namespace pipdelve
