#pragma once

#include <QStringList>

#include <vector>

/// Spreadsheets as their programs save them.
namespace pipdelve::test {

using Sheet = std::vector<QStringList>;

QByteArray asCsv(const Sheet& sheet, char separator);
/// Numbers and dates are stored as numbers.
QByteArray asXlsx(const std::vector<Sheet>& sheets);
QByteArray asOds(const std::vector<Sheet>& sheets);

} // namespace pipdelve::test
