#pragma once

#include "core/map/slots.h"

/// What an adventure, its threads and the doors add to the key. References to areas are as they are stored.
namespace pipdelve {

/// Of 60 to 100 words, unless the GM has rewritten it or its parts.
QString summaryOf(const Adventure& story);
Rumours rumoursOf(const Adventure& story);
QString markedFalse(const QString& rumour);
/// What is printed before a level's areas: the story, the hook and the rumours.
std::vector<Aside> prefaceOf(const Map& map, Id level);

/// What a thread says in the entry of one of its ends.
QString lineOf(const Map& map, const Thread& thread, Id end);
/// The notes, traps and openers of the doors that are told of in this area's entry.
QStringList doorLinesOf(const Map& map, const Space& area);
/// The GM's notes of an area or a hex, and then the words of its doors and threads.
QString notesOf(const Map& map, Id place);

/// Its monsters, and then the words of the threads that are about them.
QString monstersOf(const Map& map, Id place);

QString titleOf(ThreadKind kind);
QString titleOf(Condition state);

} // namespace pipdelve
