#pragma once

#include "core/map/slots.h"

/// What an adventure, its threads and the doors add to the key. References to areas are as they are stored.
namespace pipdelve {

/// Of 60 to 100 words, unless the GM has rewritten it or its parts.
QString summaryOf(const Adventure& story);
Rumours rumoursOf(const Adventure& story);
QString markedFalse(const QString& rumour);

/// One paragraph of what is printed before an adventure's areas.
struct StoryLine {
    enum class Topic { Hook, Plot, Place, Residents, Rivals, Throughout, Clock, Ending, Wanderers };
    Topic topic = Topic::Plot;
    QString label;
    QString text;
};
std::vector<StoryLine> storyLinesOf(const Map& map, Id level);

/// What a thread says in the entry of one of its ends.
QString lineOf(const Map& map, const Thread& thread, Id end);
struct ThreadLine {
    QString text;
    Thread thread;
    bool ofCreatures = false; ///< it is about the area's creatures
};
/// A key that fits further doors names them in one line.
std::vector<ThreadLine> threadLinesOf(const Map& map, const Space& area);

struct DoorLine {
    QString text;
    Door door;
};
/// The notes, traps and openers of the doors that are told of in this area's entry.
std::vector<DoorLine> doorLinesOf(const Map& map, const Space& area);

template <class Line>
QStringList textsOf(const std::vector<Line>& lines) {
    QStringList texts;
    for (const Line& line : lines)
        texts << line.text;
    return texts;
}

/// The GM's notes of an area or a hex, and then the words of its doors and threads.
QString notesOf(const Map& map, Id place);

/// Its monsters, and then the words of the threads that are about them.
QString monstersOf(const Map& map, Id place);

QString titleOf(ThreadKind kind);
QString titleOf(Condition state);

} // namespace pipdelve
