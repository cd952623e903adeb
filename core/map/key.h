#pragma once

#include "core/map/map.h"
#include "core/map/markup.h"

/// The key, in words.
namespace pipdelve {

/// How stored text refers to an area, whatever number it is later given.
QString referenceTo(Id area);
/// Stored text as the GM reads and types it, with each reference as "#7".
QString shownMarkup(const Map& map, const QString& stored);
/// The same without its formatting.
QString shownText(const Map& map, const QString& stored);
/// The same as lines and phrases, with each reference as a link.
std::vector<Paragraph> shownParagraphs(const Map& map, const QString& stored);
/// Matches "#7", and captures the number.
const QRegularExpression& typedReference();
/// The reverse: "#7" becomes a reference if the level has an area 7. A reference in `previous` that is
/// still shown the same keeps its area, even one on another level.
QString storedText(const Map& map, Id level, const QString& shown, const QString& previous = {});
/// References to the keys of `ids` go to their values instead.
QString withReferencesMoved(const QString& stored, const std::map<Id, Id>& ids);
/// The same for text that leaves its map: any other reference becomes plain text.
QString withReferencesCarried(const Map& from, const QString& stored, const std::map<Id, Id>& ids);

/// By number, but for a run that gives its areas an order of their own.
std::vector<const Space*> areasInKeyOrder(const Map& map, Id level);

/// What the key lists on a level, in order: its areas, or its hexes by number.
std::vector<Id> keyedOn(const Map& map, Id level);
/// Of an area or a hex. Null for anything else.
const Key* keyOf(const Map& map, Id thing);
QString headingOf(const Map& map, Id thing);
QString summaryOf(const Map& map, Id thing);

/// "3 × Bog wight (undead)"
QString headingOf(const Presence& some);
/// Its numbers, and how it fights.
QString detailsOf(const Creature& creature);

/// The same for each kind of creature in an area or a hex, but that an adventure tells how one fights only
/// where it is first met.
QStringList detailsIn(const Map& map, Id place);

/// All the text of an area or a hex.
QString wholeNote(const Map& map, Id place);
/// What stands for an area on the map: its number, or its card where the GM has asked for that.
QString markOf(const Space& area);
/// "7. Bat roost", or "9W (7). Bat roost".
QString headingOf(const Map& map, const Space& area);
/// "40 × 30 ft; locked door north to 7"
QString summaryOf(const Map& map, const Space& area);
/// "#3 [5 2] A crossing, with 3 ways on."
QString logLine(const Map& map, const Roll& roll);

inline constexpr double metresPerFoot = 0.3; // as games convert: 5 ft is 1.5 m
/// "40 ft" or "12 m"
QString lengthText(const Settings& settings, double squares);
/// "40 × 30 ft"
QString sizeText(const Settings& settings, Point squares);

/// In lower case, for use inside a sentence.
QString titleOf(const Door& door);
QString titleOf(Compass compass);
QString titleOf(Arena arena);
/// Of what `nameOfDrawn()` gives.
QString titleOfDrawn(const QString& name);

/// Each in the order of its enumerators.
QStringList doorTitles();
QStringList lookTitles();
QStringList patchTitles();
QStringList windingTitles();
QStringList barrierTitles();
QStringList materialTitles();

} // namespace pipdelve
