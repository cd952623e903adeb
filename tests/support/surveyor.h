#pragma once

#include "core/rolling/rolling.h"

#include <QJsonObject>

/// Judges a wilderness by its rules, from what `info --json` prints of its level and nothing else.
namespace pipdelve::test {

/// By the preset `realm`, with these laid over it.
Map rolledRealm(const QString& seed, Options options = {}, std::optional<int> steps = {});

/// Each gives the first thing that is wrong, or nothing.
/// They make no ring, and each ends where it says that it does.
QString faultOfTheRivers(const QJsonObject& level);
/// Every settlement has two wants and a rumour, and each names a place that is in that hex, so far off, that
/// way.
QString faultOfTheLeads(const QJsonObject& level);
QString faultOfTheRoads(const QJsonObject& level);
QString faultOfTheRegions(const QJsonObject& level);
/// There is one, and all its hexes join.
QString faultOfTheSea(const QJsonObject& level);

/// Those of its hexes that have a site of one of these kinds, or of any.
std::vector<QJsonObject> hexesWithSites(const QJsonObject& level, const QStringList& kinds = {});

} // namespace pipdelve::test
