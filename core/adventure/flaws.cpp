#include "core/adventure/flaws.h"

#include "core/adventure/encounters.h"
#include "core/adventure/locks.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/adventure/threads.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/edit/picking.h"
#include "core/map/key.h"
#include "core/map/story_words.h"

namespace pipdelve {
namespace {

class Inspector {
public:
    Inspector(const Map& map, Id level, std::vector<Problem>& found)
        : m_map(map), m_level(level), m_story(adventureOn(map, level)), m_found(found) {}

    void locks() {
        const std::vector<Thread>& threads = threadsOn(m_map, m_level);
        walkTheLocks(m_map, m_level, threads, [&](const Lock& lock, const std::vector<Id>&) {
            const Thread* key = findThread(m_map, m_level, doorOf(m_map, lock.way)->opener);
            if (key && isArea(m_map, key->from))
                add(Problem::Kind::KeyBehindDoor, lock.way, lock.near,
                    Text::tr(
                        "%1: what opens its door is in %2, which cannot be reached without passing that door.")
                        .arg("%1", shownText(m_map, referenceTo(key->from))));
            else if (!key && m_story && m_story->tied)
                add(Problem::Kind::NoOpener, lock.way, lock.near,
                    Text::tr("%1: nothing opens its locked door. Tie up the adventure."));
        });
    }

    void threads() {
        std::set<Id> opening;
        for (const Doorpost& post : doorsOn(m_map, m_level))
            opening.insert(post.door.opener);
        for (const Thread& thread : threadsOn(m_map, m_level)) {
            const auto isLost = [&](Id end) { return end != Id::None && !isArea(m_map, end); };
            const Id left =
                isArea(m_map, thread.from) ? thread.from : (isArea(m_map, thread.to) ? thread.to : Id::None);
            const QString kind = inSentence(titleOf(thread.kind));
            if (left == Id::None)
                continue;
            if (isLost(thread.from) || isLost(thread.to))
                add(Problem::Kind::Thread, left, left,
                    Text::tr(
                        "%1: the other end of its thread (%2) is gone. Tie up the adventure, or move the thread.")
                        .arg("%1", kind));
            else if (thread.kind == ThreadKind::Key ? !thread.byHand && !opening.contains(thread.id)
                                                    : m_story && !holdsTrue(m_map, *m_story, thread))
                add(Problem::Kind::Thread, left, left,
                    Text::tr("%1: what its thread (%2) leads to is no longer there. Tie up the adventure.")
                        .arg("%1", kind));
        }
    }

    void boss() {
        if (!m_story || !m_story->tied || areasByNumber(m_map, m_level).empty())
            return;
        const Id boss = m_story->boss();
        if (!isArea(m_map, boss)) {
            const Id first = areasByNumber(m_map, m_level).front()->id;
            m_found.push_back({Problem::Kind::Boss, first,
                               Text::tr("%1 is nowhere on the map. Tie up the adventure.")
                                   .arg(capitalised(m_story->factions.front().leader)),
                               m_level, heartOf(m_map.space(first).shape)});
        } else if (!Routes(m_map, m_level).isOpen(boss)) {
            add(Problem::Kind::Boss, boss, boss,
                Text::tr("%1: the boss cannot be reached from the entrance, unless by a secret way."));
        }
    }

    void areas() {
        if (!m_story)
            return;
        const Budget budget(m_story->brief);
        for (const Space* area : areasByNumber(m_map, m_level)) {
            if (const int threat = threatOf(area->key->creatures); threat > budget.high)
                add(Problem::Kind::TooHard, area->id, area->id,
                    Text::tr("%1: its creatures come to %L2 XP, and more than %L3 is too hard for the party.")
                        .arg("%1")
                        .arg(threat)
                        .arg(budget.high));
            QStringList missing = area->written ? QStringList() : missingFrom(m_map, *area);
            std::ranges::transform(missing, missing.begin(), titleOfDrawn);
            if (!missing.isEmpty())
                add(Problem::Kind::NotDrawn, area->id, area->id,
                    Text::tr("%1: its entry names what the map does not show (%2).")
                        .arg("%1", missing.join(", ")));
        }
    }

private:
    void add(Problem::Kind kind, Id thing, Id area, const QString& form) {
        m_found.push_back(problemIn(m_map, kind, thing, area, boundsOf(m_map, {thing}).centre(), form));
    }

    const Map& m_map;
    Id m_level;
    const Adventure* m_story;
    std::vector<Problem>& m_found;
};

} // namespace

std::vector<Problem> flawsOf(const Map& map) {
    std::vector<Problem> found;
    for (const Id level : map.levels())
        if (adventureOn(map, level) || !threadsOn(map, level).empty()) {
            Inspector inspector(map, level, found);
            inspector.boss();
            inspector.locks();
            inspector.threads();
            inspector.areas();
        }
    return found;
}

std::vector<Problem> everyProblemOf(const Map& map, const std::shared_ptr<FloorPlan::Memory>& memory) {
    std::vector<Problem> problems = problemsOf(map, memory);
    // An adventure says why such stairs need not be taken.
    std::erase_if(problems, [&](const Problem& each) {
        const Space* area = each.kind == Problem::Kind::StairsToNowhere
                                ? map.find<Space>(map.get<Feature>(each.thing).space)
                                : nullptr;
        return area && area->contents && area->contents->has(Remark::Kind::Stairs);
    });
    const std::vector<Problem> flaws = flawsOf(map);
    problems.insert(
        std::ranges::find_if(problems,
                             [](const Problem& each) { return each.kind >= Problem::Kind::StairsToNowhere; }),
        flaws.begin(), flaws.end());
    return problems;
}

} // namespace pipdelve
