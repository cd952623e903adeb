#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace pipdelve {

/// The entries of a zip by name. They are never written to disk, so their names can do no harm.
using Archive = std::map<QString, QByteArray>;

/// The same entries always give the same bytes.
QByteArray zipped(const Archive& archive);
/// Throws FileError for what is not a zip, is damaged, or unpacks past the limits.
Archive unzipped(const QByteArray& bytes);

} // namespace pipdelve
