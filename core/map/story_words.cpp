#include "core/map/story_words.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"

namespace pipdelve {
namespace {

constexpr int rumoursTold = 6;
constexpr int longestSummary = 100; // words

QString placeOf(Id area) {
    return area == Id::None ? Text::tr("a place not yet explored") : referenceTo(area);
}

/// A name that the GM has begun with an article, and so with a capital.
QString midSentence(const QString& name) {
    return Text::tr("A An The", "the articles, with spaces between them")
                   .split(' ')
                   .contains(name.section(' ', 0, 0))
               ? name.left(1).toLower() + name.mid(1)
               : name;
}

/// Threads take an area's spots in turn, after what its own entry has put there.
QString spotFor(const Map& map, const Thread& thread, const Space& area) {
    if (!area.contents || area.contents->spots.isEmpty())
        return Text::tr("Hidden here");
    const QStringList& spots = area.contents->spots;
    const QString own = area.contents->told.notes + area.contents->told.treasure;
    qsizetype taken = 0;
    for (const QString& spot : spots)
        taken += own.count(spot + ':');
    for (const Thread& other : threadsOn(map, area.level))
        if (other.id < thread.id && ((other.from == area.id && other.fromText.contains("{spot}")) ||
                                     (other.to == area.id && other.toText.contains("{spot}"))))
            ++taken;
    return spots.value(taken, Text::tr("Hidden here"));
}

QString plainWordsOf(const Thread& thread, bool atStart) {
    const QString what = thread.what.isEmpty() ? Text::tr("a key") : midSentence(thread.what);
    switch (thread.kind) {
    case ThreadKind::Key:
        return (atStart ? Text::tr("Here is %1, which opens the way into {there}.")
                        : Text::tr("({here} opens to %1, from {there}.)"))
            .arg(what);
    case ThreadKind::Clue:
        return atStart ? Text::tr("A clue in {here} tells of {there}.")
                       : Text::tr("A clue to {here} is in {there}.");
    case ThreadKind::Sign:
        return atStart ? Text::tr("Signs in {here} point to {there}.")
                       : Text::tr("Signs of those in {here} are in {there}.");
    case ThreadKind::Want:
        return atStart ? Text::tr("Someone in {here} wants what is in {there}.")
                       : Text::tr("What is in {here} is wanted in {there}.");
    case ThreadKind::Alarm:
        return atStart ? Text::tr("An alarm in {here} brings those in {there}.")
                       : Text::tr("Those in {here} answer an alarm in {there}.");
    }
    return {};
}

/// None for a door that has no words, or has them in another entry.
QString doorLine(const Map& map, const Space& area, const Doorpost& post) {
    const Thread* key = findThread(map, area.level, post.door.opener);
    const QString trap =
        post.door.trapped && !post.door.trap.isEmpty() ? Text::tr("Trap: %1").arg(post.door.trap) : QString();
    const QString words = joined({post.door.note, trap}, " ");
    if (words.isEmpty() && !key)
        return {};
    std::vector<Id> sides = areasBeside(map, post.way);
    std::ranges::sort(
        sides, {}, [&](Id side) { return std::pair(side != post.door.toldIn, map.space(side).key->number); });
    if (sides.empty() || sides.front() != area.id)
        return {};
    const QString title = capitalised(titleOf(post.door));
    QString heading =
        sides.size() > 1
            ? Text::tr("%1 between %2 and %3").arg(title, referenceTo(area.id), referenceTo(sides.back()))
            : Text::tr("%1 %2 of %3").arg(title, titleOf(post.side), referenceTo(area.id));
    if (key)
        heading = Text::tr("%1 (opens to %2, from %3)")
                      .arg(heading, key->what.isEmpty() ? Text::tr("a key") : midSentence(key->what),
                           placeOf(key->from));
    return words.isEmpty() ? heading + '.' : heading + ": " + inStory(map, area.level, words);
}

/// Who they are, and where.
QString factionLine(const Map& map, Id level, const Adventure& story, int index) {
    const Faction& faction = story.factions[index];
    QStringList places;
    for (const Space* area : areasByNumber(map, level))
        if (area->id != faction.seat &&
            std::ranges::count(area->key->creatures, faction.name, &Presence::faction) > 0)
            places << referenceTo(area->id);
    QStringList lines{index == 1 && !story.ownSummary ? filled(faction.rivalry, story) : QString(),
                      index > 0 ? faction.mention : QString()};
    if (keyOf(map, faction.seat))
        lines << (places.isEmpty()
                      ? Text::tr("{leader} is in %1.")
                      : Text::tr("{leader} is in %1, and {band} are in %2.").arg("%1", listed(places)))
                     .arg(referenceTo(faction.seat));
    if (index == 0 && keyOf(map, story.workings))
        lines << Text::tr("The plot can be set back in %1.").arg(referenceTo(story.workings));
    if (index == 0 && keyOf(map, story.vault))
        lines << Text::tr("{prize} is locked in %1.").arg(referenceTo(story.vault));
    return filled(joined(lines, " "), story, {}, index);
}

/// Whether what it says here is about the area's creatures.
bool isOfCreatures(const Thread& thread, Id end) {
    return !thread.byHand &&
           (thread.kind == ThreadKind::Alarm ||
            (end == thread.to && (thread.kind == ThreadKind::Sign || thread.hint == Hint::Weakness)));
}

/// Those about its creatures, or the rest.
QStringList threadTexts(const Map& map, const Space& area, bool ofCreatures) {
    std::vector<ThreadLine> lines = threadLinesOf(map, area);
    std::erase_if(lines, [&](const ThreadLine& line) { return line.ofCreatures != ofCreatures; });
    return textsOf(lines);
}

struct Summary {
    explicit Summary(const Adventure& story) {
        enum Part { Mention, Want, Holding, History, Cause, PrizeMention, Rivalry };
        const QString want = joined({story.scheme.want, story.scheme.reason}, " ");
        QStringList parts;
        for (const QString& part :
             {story.factions.front().mention, want,
              want.contains("{place}") ? QString() : Text::tr("The party will find {band} in {place}."),
              story.past.text, story.plight.cause, story.prize.mention,
              story.factions.size() > 1 ? story.factions[1].rivalry : QString()})
            parts << filled(part, story);
        for (const Part spare : {Holding, Cause, PrizeMention, Rivalry})
            if (joined(parts, " ").count(' ') >= longestSummary)
                parts[spare].clear();
        plot = joined(parts.mid(Mention, Holding), " ");
        place = joined(parts.mid(Holding, Rivalry - Holding), " ");
        rivalry = parts[Rivalry];
    }

    QString plot;
    QString place;
    QString rivalry;
};

} // namespace

QString summaryOf(const Adventure& story) {
    const Summary told(story);
    return story.ownSummary ? filled(*story.ownSummary, story)
                            : joined({told.plot, told.place, told.rivalry}, " ");
}

Rumours rumoursOf(const Adventure& story) {
    Rumours all = story.ownRumours.value_or(Rumours());
    if (!story.ownRumours) {
        for (const Rumours* part : {&story.past.rumours, &story.factions.front().rumours,
                                    &story.scheme.rumours, &story.prize.rumours, &story.hearsay})
            all.insert(all.end(), part->begin(), part->end());
        const auto luck = [](const Rumour& rumour) { return Stream::of(rumour.text).share(); };
        std::ranges::stable_sort(all, {},
                                 [&](const Rumour& each) { return std::pair(!each.isTrue, luck(each)); });
        all.resize(std::min<std::size_t>(all.size(), rumoursTold));
        std::ranges::stable_sort(all, {}, luck);
    }
    for (Rumour& rumour : all)
        rumour.text = filled(rumour.text, story);
    return all;
}

QString markedFalse(const QString& rumour) {
    return Text::tr("(False) %1").arg(rumour);
}

std::vector<StoryLine> storyLinesOf(const Map& map, Id level) {
    using enum StoryLine::Topic;
    const Adventure* story = adventureOn(map, level);
    if (!story)
        return {};
    std::vector<StoryLine> lines;
    const auto add = [&](StoryLine::Topic topic, const QString& label, const QString& text) {
        if (!text.isEmpty())
            lines.push_back({topic, label, filled(text, *story)});
    };
    const QString summary = summaryOf(*story);
    const Summary told(*story);
    add(Hook, Text::tr("Hook"), story->scheme.hook);
    add(Plot, Text::tr("What is going on"), story->ownSummary ? summary : told.plot);
    add(Place, Text::tr("The place"), story->ownSummary ? QString() : told.place);
    for (int faction = 0; faction < std::ssize(story->factions); ++faction)
        add(faction == 0 ? Residents : Rivals, faction == 0 ? Text::tr("Residents") : Text::tr("Rivals"),
            factionLine(map, level, *story, faction));
    const Plight& plight = story->plight;
    add(Throughout, Text::tr("Throughout"),
        joined({summary.contains(filled(plight.cause, *story)) ? QString() : plight.cause,
                plight.state == Condition::Flooded
                    ? Text::tr("Where it covers the floor, the water is ankle to knee deep.")
                    : QString(),
                plight.rule},
               " "));
    add(Clock, Text::tr("The clock"),
        joined(
            {story->scheme.doom,
             Text::tr(
                 "Each area takes twenty minutes. A party that comes early brings on the end as soon as {leader} notices it.")},
            " "));
    add(Wanderers, Text::tr("Wanderers"),
        Text::tr("After each area, or a loud noise, they come on a 1 in 6."));
    add(Ending, Text::tr("If the party wins"), story->scheme.ending);
    return lines;
}

QString lineOf(const Map& map, const Thread& thread, Id end) {
    const bool atStart = end == thread.from;
    const Space& area = map.space(end);
    const QString there = placeOf(atStart ? thread.to : thread.from);
    QString text = atStart ? thread.fromText : thread.toText;
    if (text.trimmed().isEmpty())
        text = plainWordsOf(thread, atStart);
    else if (!text.contains("{there}"))
        text = Text::tr("%1 (See {there}.)").arg(text);
    // Its words are those of whoever is at its far end.
    const Space* subject = map.find<Space>(thread.to);
    const Meeting meeting =
        subject && subject->contents ? subject->contents->meeting.value_or(Meeting()) : Meeting();
    return inStory(
        map, area.level, text,
        {{"there", there}, {"here", referenceTo(end)}, {"spot", spotFor(map, thread, area)}},
        thread.kind == ThreadKind::Want || thread.kind == ThreadKind::Key ? 0 : meeting.faction.value_or(0));
}

std::vector<ThreadLine> threadLinesOf(const Map& map, const Space& area) {
    std::vector<ThreadLine> lines;
    std::map<QString, std::pair<Thread, QStringList>> further;
    for (const Thread& thread : threadsOn(map, area.level)) {
        if (thread.from != area.id && thread.to != area.id)
            continue;
        if (thread.kind == ThreadKind::Key && thread.from == area.id && thread.fromText.isEmpty() &&
            !thread.byHand) {
            further.try_emplace(thread.what, thread, QStringList()).first->second.second
                << placeOf(thread.to);
            continue;
        }
        QString line = lineOf(map, thread, area.id);
        if (thread.kind == ThreadKind::Alarm || (thread.kind == ThreadKind::Sign && thread.from == area.id))
            line = Text::tr("%1: %2", "a kind of thread, and its words").arg(titleOf(thread.kind), line);
        // A key may fit two doors of one area.
        if (std::ranges::count(lines, line, &ThreadLine::text) == 0)
            lines.push_back({line, thread, isOfCreatures(thread, area.id)});
    }
    for (const auto& [what, fits] : further)
        lines.push_back(
            {capitalised(Text::tr("%1 also fits %2.").arg(what, listed(fits.second))), fits.first});
    return lines;
}

std::vector<DoorLine> doorLinesOf(const Map& map, const Space& area) {
    std::vector<DoorLine> lines;
    for (const Doorpost& post : doorsFrom(map, area.id))
        if (const QString text = doorLine(map, area, post);
            !text.isEmpty() && std::ranges::count(lines, text, &DoorLine::text) == 0)
            lines.push_back({text, post.door});
    // Of two doors with one heading, that with words speaks for both.
    std::erase_if(lines, [all = textsOf(lines)](const DoorLine& line) {
        return std::ranges::any_of(
            all, [&](const QString& other) { return other.startsWith(line.text.chopped(1) + ':'); });
    });
    return lines;
}

QString notesOf(const Map& map, Id place) {
    const Space* area = map.find<Space>(place);
    return joined(
        QStringList(keyOf(map, place)->notes) +
            (area ? threadTexts(map, *area, false) + textsOf(doorLinesOf(map, *area)) : QStringList()),
        "\n");
}

QString monstersOf(const Map& map, Id place) {
    const Space* area = map.find<Space>(place);
    return joined(QStringList(keyOf(map, place)->monsters) +
                      (area ? threadTexts(map, *area, true) : QStringList()),
                  "\n");
}

QString titleOf(ThreadKind kind) {
    return QStringList{Text::tr("Key", "that opens a door"), Text::tr("Clue"), Text::tr("Sign"),
                       Text::tr("Want"), Text::tr("Alarm")}
        .at(static_cast<int>(kind));
}

QString titleOf(Condition state) {
    return QStringList{Text::tr("Sound", "not damaged"),
                       Text::tr("Flooded"),
                       Text::tr("Ruined"),
                       Text::tr("Frozen"),
                       Text::tr("Overgrown"),
                       Text::tr("Burning")}
        .at(static_cast<int>(state));
}

} // namespace pipdelve
