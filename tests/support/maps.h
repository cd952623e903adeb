#pragma once

#include "core/edit/picking.h"
#include "core/rolling/rolling.h"
#include "core/views/view.h"

#include "core/floorplan/plan.h"
#include <QImage>
#include <QJsonArray>

namespace pipdelve::test {

Map rolled(const QString& generator, const QString& seed, const Options& options = {}, EnteredDice dice = {},
           std::optional<int> steps = {});
/// Options with which this generator makes about ten.
Options fewAreas(const QString& generator);
/// By its preset `adventure`, with these laid over it.
Map rolledAdventure(const QString& generator, const QString& seed, Options options = {},
                    std::optional<int> steps = {});
/// A level as `info --json` prints it.
QJsonObject infoOfLevel(const Map& map, int index = 0);
/// The generators that make dungeon levels.
std::vector<const Generator*> underground();
Id topOf(const Map& map);
/// In the order made.
std::vector<Space> areasOf(const Map& map);
/// As `info --json` prints them.
QJsonObject factsOf(const Space& area);
QStringList kindsOf(const Map& map);
/// A masonry room drawn by hand.
Id addBox(Map& map, const Box& box);
/// As an export to PNG shows it.
QImage pictureOf(const Map& map, View view, int pixelsPerSquare);

/// The first thing wrong with how the map hangs together, or nothing.
QString structuralFault(const Map& map);
/// The same, and also two areas that overlap, or one that cannot be reached. `rolledAfter` excuses overlaps
/// between areas that are older than that id, which the GM may have dragged together.
QString layoutFault(const Map& map, Id rolledAfter = Id::None);

/// The first that Check would list, or nothing.
QString breachIn(const Map& map,
                 const std::shared_ptr<FloorPlan::Memory>& memory = std::make_shared<FloorPlan::Memory>());

/// PIPDELVE_SEEDS if that is set: the long run is `PIPDELVE_SEEDS=1000`.
int seedCount(int usual);
/// Runs `trial` for each seed on all cores. Returns the first fault, with its seed, or nothing.
QString faultOverSeeds(int count, const std::function<QString(const QString& seed)>& trial);
/// With seeds that once showed a fault.
QString faultOverSeeds(int count, QStringList seeds,
                       const std::function<QString(const QString& seed)>& trial);
/// The same, on maps of two sizes from each generator of dungeons.
QString faultInSmallDungeons(int count, const std::function<QString(Map&, const QString& seed)>& trial);

/// The same, on an adventure from each.
QString faultInAdventures(int count, const std::function<QString(Map&, const QString& seed)>& trial,
                          const Options& options = {});

/// A seeded edit of any kind, or a roll. It may be refused with an Error.
void editAtRandom(Map& map, Random& random);

} // namespace pipdelve::test
