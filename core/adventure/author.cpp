#include "core/adventure/author.h"

#include "core/adventure/telling.h"
#include "core/map/graph.h"
#include "core/map/slots.h"

#include <numeric>

namespace pipdelve {

Wish needed(Wish wish) {
    wish.needed = true;
    return wish;
}

Wish tagged(const QString& tag) {
    return {[tag](const Lore& lore) { return lore.is(tag) ? 1.0 : 0.0; }};
}

Author::Author(Map& draft, Id levelId, Stream stream, Callings callings)
    : map(draft), level(levelId), story(draft.get<Level>(levelId).dungeon().adventure.value_or(Adventure())),
      threads(threadsOn(draft, levelId)), random(stream), m_callings(std::move(callings)) {
    for (const Level& other : map.all<Level>())
        if (const Adventure* theirs = other.id == level ? nullptr : adventureOn(map, other.id))
            for (const auto& [table, rows] : theirs->discards)
                for (const int row : rows)
                    if (std::ranges::count(story.discards[table], row) == 0)
                        story.discards[table].push_back(row);
}

std::optional<Lore> drawLore(const Tables& own, const QString& table, const Wish& wish, bool again,
                             Discards& discards, Random& random) {
    constexpr int patience = 6;
    const Table* entries = findTable(own, table);
    if (!entries)
        return std::nullopt;
    const std::vector<int> gone = discards.contains(table) ? discards.at(table) : std::vector<int>();
    const auto likingOf = [&](const Entry& entry) {
        return wish.liking ? wish.liking(loreIn(table, entry)) : 1;
    };
    std::vector<double> weights;
    for (const Entry& entry : *entries) {
        const bool used = std::ranges::count(gone, std::ssize(weights)) > 0;
        weights.push_back(used == again ? entry.weight * likingOf(entry) : 0);
    }
    for (int tries = 0; tries < patience; ++tries) {
        std::vector<double> sums(weights.size());
        std::partial_sum(weights.begin(), weights.end(), sums.begin());
        if (sums.empty() || sums.back() <= 0)
            break;
        const auto row =
            std::ranges::upper_bound(sums, random.between(0, sums.back() * 0.999999)) - sums.begin();
        weights[row] = 0;
        Entry entry = entries->at(row);
        Discards references;
        entry.text = Dealer(own, references, random.fork()).partsOf(entry.text).join('|');
        if (Lore lore = loreIn(table, entry); !wish.take || wish.take(lore)) {
            if (!again)
                discards[table].push_back(static_cast<int>(row));
            return lore;
        }
    }
    return std::nullopt;
}

std::optional<Lore> Author::drawFrom(const QString& table, const Wish& wish, bool again) {
    constexpr double ownPlotFirst = 30;
    const auto liking = [&](const Lore& lore) {
        const QString plot = table.endsWith("-plots") ? QString() : plotTagIn(lore.tags);
        if (!plot.isEmpty() &&
            (plot != story.scheme.tag || table != ofFaction(0, table.section('-', -1)).front()))
            return 0.0;
        return (plot.isEmpty() ? 1 : ownPlotFirst) * (wish.liking ? wish.liking(lore) : 1);
    };
    return drawLore(map.kit().tables, table, {liking, wish.take}, again, story.discards, random);
}

std::optional<Lore> Author::draw(const QStringList& tables, const Wish& wish) {
    for (const bool again : {false, true})
        for (const QString& table : tables)
            if (auto lore = again && !wish.needed ? std::nullopt : drawFrom(table, wish, again))
                return lore;
    return std::nullopt;
}

QStringList Author::ofSite(const QString& topic) const {
    return {loreTable(Source::Site, story.site, topic), "story-" + topic};
}

QStringList Author::ofFaction(std::optional<int> faction, const QString& topic) const {
    QStringList tables{"story-" + topic};
    if (faction)
        tables.prepend(loreTable(Source::Residents, story.factions.at(*faction).kind, topic));
    return tables;
}

bool Author::hasBeenCalled(Id area) const {
    return !m_callings || m_callings(map, area);
}

Calling Author::callingOf(Id area) const {
    return m_callings ? m_callings(map, area).value_or(Calling()) : Calling();
}

std::vector<Id> Author::filledAreas() const {
    std::vector<Id> areas;
    for (const Space* area : areasByNumber(map, level))
        if (area->contents)
            areas.push_back(area->id);
    return areas;
}

const Contents* Author::contentsOf(Id area) const {
    const Space* space = map.find<Space>(area);
    return space && space->key && space->contents && space->level == level ? &*space->contents : nullptr;
}

void Author::change(Id area, const std::function<void(Contents&)>& edit) {
    map.update<Space>(area, [&](Space& space) {
        if (!space.contents)
            space.contents.emplace();
        edit(*space.contents);
    });
    m_changed.insert(area);
}

bool Author::isSealed(Id area) const {
    return map.space(area).locked || map.find<Visit>(area);
}

bool Author::isFree(Id area) const {
    return !isSealed(area) && (!map.space(area).written || m_filled.contains(area));
}

void Author::vacate(Id area) {
    map.update<Space>(area, [](Space& space) { untell(space); });
    change(area, [](Contents&) {});
    m_filled.insert(area);
}

void Author::retellAll() {
    for (const Id area : filledAreas())
        m_changed.insert(area);
}

void Author::finish() {
    const bool told = !story.factions.empty();
    if (Settings settings = map.settings(); told && settings.title == story.titleGiven) {
        settings.title = story.titleGiven = filled(story.scheme.title, story);
        if (settings != map.settings())
            map.setSettings(settings);
    }
    map.update<Level>(level, [&](Level& each) {
        if (told)
            each.dungeon().adventure = story;
        each.dungeon().threads = threads;
    });
    for (const Id area : std::exchange(m_changed, {}))
        if (contentsOf(area) && !map.space(area).locked)
            retell(map, story, area);
}

} // namespace pipdelve
