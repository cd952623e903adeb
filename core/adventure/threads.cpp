#include "core/adventure/threads.h"

#include "core/adventure/filling.h"
#include "core/adventure/placing.h"
#include "core/adventure/routes.h"
#include "core/adventure/staging.h"
#include "core/adventure/telling.h"
#include "core/base/text.h"

namespace pipdelve {
namespace {

std::optional<int> factionIn(const Space& area) {
    return area.contents && area.contents->meeting ? area.contents->meeting->faction : std::nullopt;
}

bool hasTrap(const Space& area) {
    return area.contents && area.contents->has(Remark::Kind::Trap);
}

bool hasSecretWay(const Map& map, Id area) {
    return std::ranges::any_of(connectionsOf(map, area), &Connection::secret);
}

class Spinner {
public:
    explicit Spinner(Author& author)
        : m_author(author), m_routes(author.map, author.level, author.story.boss()) {}

    /// Each starts at `from` if that is given, and returns whether it could.
    bool weakness(int faction, Id from = Id::None) {
        const Faction& own = m_author.story.factions.at(faction);
        if (own.seat == Id::None || own.clue.isEmpty() ||
            has([&](const Thread& each) { return each.hint == Hint::Weakness && each.to == own.seat; }))
            return false;
        return add({.kind = ThreadKind::Clue,
                    .from = from == Id::None ? before(own.seat, 0.5) : from,
                    .to = own.seat,
                    .fromText = own.clue,
                    .toText = Text::tr("({there} tells of the weakness of {leader}.)"),
                    .hint = Hint::Weakness});
    }

    bool want(Id from = Id::None) {
        if (from == Id::None)
            from = placeFor(m_author, [&](Id area) -> std::optional<double> {
                const Space& space = m_author.map.space(area);
                if (hasCreatures(space) || space.contents->tags.contains("alone") ||
                    area == m_author.story.vault || m_author.callingOf(area).isQuiet() ||
                    has([&](const Thread& each) {
                        return each.from == area && each.kind == ThreadKind::Want;
                    }))
                    return std::nullopt;
                return openness(area) - 2 * std::abs(m_routes.shareOf(area) - 0.35) + (space.room() ? 1 : 0) -
                       (hasTrap(space) ? 2 : 0);
            });
        if (from == Id::None)
            return false;
        const std::map<Id, int> distances = distancesFrom(m_author.map, from);
        const Id to = placeFor(m_author, [&](Id area) -> std::optional<double> {
            if (area == from || !distances.contains(area))
                return std::nullopt;
            const Space& space = m_author.map.space(area);
            // It is somewhere that they dare not go.
            return openness(area) + 0.7 * std::min(distances.at(area), 3) +
                   (hasCreatures(space) || hasTrap(space) ? 1.6 : 0) +
                   (m_routes.depthOf(area) > m_routes.depthOf(from) ? 1.5 : 0);
        });
        QStringList tables = m_author.ofSite("people");
        tables.insert(m_author.random.below(2), m_author.ofFaction(0, "people").front());
        const auto person = to == Id::None ? std::nullopt : drawFor(from, tables);
        return person && add({.kind = ThreadKind::Want,
                              .from = from,
                              .to = to,
                              .fromText = (*person)[0] + ' ' + (*person)[1],
                              .toText = (*person)[2],
                              .scene = person->scene});
    }

    bool sign(Id from = Id::None, Id to = Id::None) {
        if (to == Id::None)
            to = placeFor(m_author, [&](Id area) -> std::optional<double> {
                if (!factionIn(m_author.map.space(area)) || area == from || m_routes.depthOf(area) == 0 ||
                    (from != Id::None && m_routes.depthOf(area) <= m_routes.depthOf(from)))
                    return std::nullopt;
                return isEndOf(area, ThreadKind::Sign) ? -6 : 0;
            });
        if (to == Id::None || !factionIn(m_author.map.space(to)))
            return false;
        if (from == Id::None)
            from = before(to, 0, [&](Id area) {
                return m_routes.depthOf(area) < m_routes.depthOf(to) &&
                       !hasCreatures(m_author.map.space(area));
            });
        return from != Id::None && addFrom(ThreadKind::Sign, from, to, "signs");
    }

    bool alarm() {
        std::map<Id, Id> comers;
        const Id from = placeFor(m_author, [&](Id area) -> std::optional<double> {
            const Space& watch = m_author.map.space(area);
            if (!factionIn(watch) ||
                !(repeats || watch.contents->meeting->needs.contains("sentry") ||
                  area == m_author.story.workings) ||
                leaderIn(m_author.story, area) || isEndOf(area, ThreadKind::Alarm))
                return std::nullopt;
            comers[area] = whoComesTo(area);
            if (comers[area] == Id::None)
                return std::nullopt;
            return (watch.contents->meeting->needs.contains("sentry") ? 3 : 0) - 2 * m_routes.shareOf(area);
        });
        return from != Id::None && addFrom(ThreadKind::Alarm, from, comers[from], "alarms");
    }

    bool warning(Id from = Id::None) {
        const auto hintFor = [&](Id area) {
            return hasSecretWay(m_author.map, area) && m_routes.isOpen(area)
                       ? Hint::SecretDoor
                       : (hasTrap(m_author.map.space(area)) ? Hint::Trap : Hint::Other);
        };
        const Id to = placeFor(m_author, [&](Id area) -> std::optional<double> {
            if (hintFor(area) == Hint::Other || area == from || isEndOf(area, ThreadKind::Clue) ||
                (hintFor(area) == Hint::Trap &&
                 m_routes.depthOf(area) <= (from == Id::None ? 0 : m_routes.depthOf(from))))
                return std::nullopt;
            return hintFor(area) == Hint::SecretDoor ? 2 : 0;
        });
        if (to == Id::None)
            return false;
        const Hint hint = hintFor(to);
        if (from == Id::None)
            from = before(to, 0, [&](Id area) {
                return hint != Hint::Trap || m_routes.depthOf(area) < m_routes.depthOf(to);
            });
        const auto lore = from == Id::None ? std::nullopt
                                           : m_author.draw(m_author.ofSite("warnings"),
                                                           {tagged(nameOf(hint)).liking, {}, repeats});
        return lore &&
               add({.kind = ThreadKind::Clue,
                    .from = from,
                    .to = to,
                    .fromText = (*lore)[0],
                    .toText = hint == Hint::Trap ? Text::tr("({there} warns of the trap in {here}.)")
                                                 : Text::tr("({there} tells of the secret way in {here}.)"),
                    .hint = hint});
    }

    bool has(const std::function<bool(const Thread&)>& test) const {
        return std::ranges::any_of(m_author.threads, test);
    }

    /// Whether words may come again, as they must on a very large map.
    bool repeats = false;

private:
    double openness(Id area) const {
        return m_routes.isBeforeBoss(area) && area != m_author.story.vault ? 5 : 0;
    }

    bool isEndOf(Id area, ThreadKind kind) const {
        return has(
            [&](const Thread& each) { return each.kind == kind && (each.to == area || each.from == area); });
    }

    /// Somewhere that the party is likely to pass first: `lead` of the way there, or else just before.
    Id before(Id goal, double lead, const std::function<bool(Id)>& allowed = {}) {
        const std::map<Id, int> distances = distancesFrom(m_author.map, goal);
        return placeFor(m_author, [&](Id area) -> std::optional<double> {
            if (area == goal || !distances.contains(area) || (allowed && !allowed(area)) ||
                has([&](const Thread& each) { return each.from == area && each.to == goal; }))
                return std::nullopt;
            const double wanted = std::max(1.0, lead * m_routes.depthOf(goal));
            return openness(area) + (m_routes.depthOf(area) < m_routes.depthOf(goal) ? 2 : 0) -
                   (lead > 0 ? 0.4 : 0.9) * std::abs(distances.at(area) - wanted);
        });
    }

    /// The nearest of the same faction, other than its leader if there are any.
    Id whoComesTo(Id watch) const {
        constexpr int earshot = 4;
        Id leader = Id::None;
        for (const auto& [space, depth] : walk(m_author.map, {watch}, Secrets::Hidden)) {
            if (depth > earshot + 1)
                break;
            if (space == watch || !m_author.contentsOf(space) || m_author.isSealed(space) ||
                space == m_author.story.vault ||
                factionIn(m_author.map.space(space)) != factionIn(m_author.map.space(watch)))
                continue;
            if (!leaderIn(m_author.story, space))
                return space;
            leader = space;
        }
        return repeats ? leader : Id::None;
    }

    std::optional<Lore> drawFor(Id area, const QStringList& tables) {
        return m_author.draw(
            tables, {{}, [&](const Lore& each) { return trySetOut(m_author, area, each.scene); }, repeats});
    }

    bool addFrom(ThreadKind kind, Id from, Id to, const QString& topic) {
        const auto lore = drawFor(from, m_author.ofFaction(factionIn(m_author.map.space(to)), topic));
        return lore && add({.kind = kind,
                            .from = from,
                            .to = to,
                            .fromText = (*lore)[0],
                            .toText = (*lore)[1],
                            .scene = lore->scene});
    }

    bool add(const Thread& thread) {
        if (thread.from == Id::None || thread.from == thread.to)
            return false;
        addThread(m_author, thread);
        return true;
    }

    Author& m_author;
    Routes m_routes;
};

/// A card or a die says that this area tells of another, or has someone in it.
void spinCalledFor(Author& author, Spinner& spinner) {
    for (const Id area : author.filledAreas()) {
        const Calling calling = author.callingOf(area);
        if (author.isSealed(area) || leaderIn(author.story, area) || spinner.has([&](const Thread& each) {
                return each.from == area && each.kind != ThreadKind::Key;
            }))
            continue;
        if (calling.person && !hasCreatures(author.map.space(area)) && !spinner.want(area))
            addMeeting(author, area, 0, Threat::Slight, "talks");
        if (!calling.about || author.contentsOf(area)->tags.contains(nameOf(Holding::Clue)))
            continue;
        const Contents* subject = author.contentsOf(*calling.about);
        const Id about =
            subject && subject->has(Remark::Kind::Glimpse) ? author.story.boss() : *calling.about;
        if (author.contentsOf(about) && !author.isSealed(about)) {
            const std::optional<int> leader = leaderIn(author.story, about);
            if ((leader && spinner.weakness(*leader, area)) || spinner.sign(area, about))
                continue;
        }
        addOmen(author, area);
    }
}

} // namespace

bool holdsTrue(const Map& map, const Adventure& story, const Thread& thread) {
    if (!isArea(map, thread.from) || !isArea(map, thread.to))
        return false;
    if (thread.byHand)
        return true;
    const Space& to = map.space(thread.to);
    switch (thread.kind) {
    case ThreadKind::Sign:
        return factionIn(to).has_value();
    case ThreadKind::Alarm:
        return factionIn(to) && factionIn(to) == factionIn(map.space(thread.from));
    case ThreadKind::Clue:
        return thread.hint == Hint::Weakness ? leaderIn(story, thread.to).has_value()
               : thread.hint == Hint::Trap   ? hasTrap(to)
                                             : hasSecretWay(map, thread.to);
    case ThreadKind::Key:
    case ThreadKind::Want:
        break;
    }
    return true;
}

void pruneThreads(Author& author) {
    for (Thread thread : std::vector(author.threads)) {
        if (thread.kind == ThreadKind::Key && !thread.byHand)
            continue;
        if (thread.byHand)
            for (const auto end : {&Thread::from, &Thread::to})
                if (!isArea(author.map, thread.*end))
                    thread.*end = placeFor(author, [&](Id area) {
                        return area == thread.from || area == thread.to ? std::nullopt : std::optional(0.0);
                    });
        const auto findsNoRoom = [&] {
            const QStringList missing = missingFrom(author.map, author.map.space(thread.from));
            return !thread.byHand && !author.isSealed(thread.from) &&
                   std::ranges::any_of(promisedBy(thread.scene),
                                       [&](const QString& each) { return missing.contains(each); });
        };
        if (!holdsTrue(author.map, author.story, thread) || findsNoRoom()) {
            if (!thread.byHand)
                removeThread(author, thread.id);
            continue;
        }
        if (thread.hint == Hint::Weakness && !thread.byHand)
            thread.fromText = author.story.factions.at(*leaderIn(author.story, thread.to)).clue;
        *std::ranges::find(author.threads, thread.id, &Thread::id) = thread;
    }
}

void spinThreads(Author& author) {
    constexpr int areasToAThread = 4;
    constexpr int leastBesidesKeys = 3;
    Spinner spinner(author);
    spinCalledFor(author, spinner);
    spinner.weakness(0);
    const auto areas = static_cast<int>(areasByNumber(author.map, author.level).size());
    const auto count = [&](ThreadKind kind) {
        return std::ranges::count(author.threads, kind, &Thread::kind);
    };
    const auto isShort = [&] {
        return std::ssize(author.threads) * areasToAThread < areas ||
               (!spinner.repeats &&
                std::ssize(author.threads) - count(ThreadKind::Key) < std::min(leastBesidesKeys, areas / 3));
    };
    std::vector<std::pair<ThreadKind, std::function<bool()>>> kinds{
        {ThreadKind::Alarm, [&] { return spinner.alarm(); }},
        {ThreadKind::Sign, [&] { return spinner.sign(); }},
        {ThreadKind::Clue, [&] { return spinner.warning(); }}};
    author.random.shuffle(kinds);
    kinds.insert(kinds.begin(), {ThreadKind::Want, [&] { return spinner.want(); }});
    for (const bool repeats : {false, true}) {
        spinner.repeats = repeats;
        for (auto left = kinds; !left.empty() && isShort();) {
            // The rarest kind first. Every adventure has the clue to its leader.
            const auto rarest = std::ranges::min_element(left, {}, [&](const auto& each) {
                return count(each.first) - (each.first == ThreadKind::Clue ? 1 : 0);
            });
            if (!rarest->second())
                left.erase(rarest);
        }
    }
}

} // namespace pipdelve
