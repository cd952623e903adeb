#pragma once

#include <QByteArray>
#include <QStringList>

namespace pipdelve::test {

/// map, zip, journal, pack, table, dice, watabou, donjon and grid.
QStringList readerNames();
/// Gives the bytes to one reader, and uses and draws whatever it accepts. Returns whether it did. Anything
/// that this throws is a fault.
bool tryReader(const QString& name, const QByteArray& bytes);

} // namespace pipdelve::test
