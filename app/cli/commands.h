#pragma once

#include "core/map/map.h"

#include <QStringList>

namespace pipdelve::cli {

class Call;

/// With a warning of anything in it that is not known.
Map openMap(const QString& path);
/// The map of `--from`, or else a blank one, with any `--seed`.
Map startingMap(const Call& call);

/// Each takes the words after its own name, and throws Error if it fails.

void listGenerators(const QStringList& words);
void roll(const QStringList& words);
void stockMap(const QStringList& words);
void openSite(const QStringList& words);
void odds(const QStringList& words);
void info(const QStringList& words);
void check(const QStringList& words);
void furnishMap(const QStringList& words);
void importMap(const QStringList& words);
void exportMap(const QStringList& words);
void tables(const QStringList& words);
void bestiary(const QStringList& words);

} // namespace pipdelve::cli
