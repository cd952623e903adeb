#pragma once

#include "core/tables/table.h"

class QWidget;

namespace pipdelve {

/// Shows how the bytes are read, and adds them to the table `into`, replaces that, or makes new tables, as
/// the GM answers. Returns the table to show, or nothing if the GM cancels. Throws Error.
QString importTables(QWidget* parent, Tables& own, const QString& into, const QString& intoTitle,
                     const QString& fileName, const QByteArray& bytes);

/// "Wild beasts!" as "wild-beasts", which can stand between braces.
QString asTableName(const QString& title);

} // namespace pipdelve
