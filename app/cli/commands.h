#pragma once

#include <QStringList>

/// Each takes the words after its own name, and throws Error if it fails.
namespace pipdelve::cli {

void listGenerators(const QStringList& words);
void roll(const QStringList& words);
void odds(const QStringList& words);
void info(const QStringList& words);
void importMap(const QStringList& words);
void exportMap(const QStringList& words);
void tables(const QStringList& words);

} // namespace pipdelve::cli
