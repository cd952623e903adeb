#pragma once

#include "core/adventure/premise.h"
#include "core/rolling/generator.h"

/// Where rolling meets the adventure: each procedure has its say, and the adventure does the rest.
namespace pipdelve {

/// The options for a run that starts on this level. Where they say nothing of a site, it goes on with the
/// level's adventure or the one above. Under another adventure, the party is one level higher.
Options withInheritedBrief(const Map& map, Id level, Options given);

/// Follows each step of a run that tells a story: the premise after the first, then the new areas, and the
/// tying up if it `pauses`.
void tellStep(Step& step, const Generator& generator, bool pauses);

/// For an edit of a level's adventure. Its chance is new each time, and the same again after an undo.
Author authorOf(Map& map, Id level);
/// Throws RequestError if the level has no adventure.
void tieUp(Map& map, Id level);

/// Draws anew what an area of an adventure holds, even a locked one or one that has been seen.
void refill(Map& map, Id area);

enum class Premise { Kept, Anew };
/// Makes a level an adventure by these options of the brief. One that it has already is given them and tied
/// up, unless it is to be rolled anew. Throws RequestError.
void stockAsAdventure(Map& map, Id level, const Options& given, Premise premise = Premise::Kept);
/// Changes the brief of a level's adventure, and that of its runs to match.
void setBrief(Map& map, Id level, const Options& given);

/// Each of these is for a level that has an adventure, and writes its keys again to match.
void rerollPremise(Map& map, Id level, PremisePart part);
void rewritePremise(Map& map, Id level, const std::function<void(Adventure&)>& edit);
void moveBoss(Map& map, Id area);
void rerollWanderers(Map& map, Id level);

/// One whose look suits the brief's site, by the chance of the seed.
const Generator& generatorFor(const Options& brief, const Kit& kit, const QString& seed);

/// Gives the map the GM's creatures for its adventures to draw on. Returns how many cannot be weighed.
int lendBestiary(Map& map, const Bestiary& bestiary);

} // namespace pipdelve
