#pragma once

#include <QStringList>

namespace pipdelve {

/// Throws RequestError if the path ends like another kind of file than one with this suffix, such as a map
/// that is called `cave.pdf`. An ending that means nothing here, or none, will do.
void checkEnding(const QString& path, const QString& suffix);

/// Throws RequestError if the output is one of the files that it is made from.
void checkNotAmong(const QString& output, const QStringList& inputs);

} // namespace pipdelve
