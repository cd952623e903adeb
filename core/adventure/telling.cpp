#include "core/adventure/telling.h"

#include "core/adventure/encounters.h"
#include "core/base/text.h"
#include "core/edit/keying.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

/// A find begins with where it is.
QString labelled(const QString& form, const QString& text) {
    return text.isEmpty() || text.startsWith("{spot}") ? text : form.arg(text);
}

class Teller {
public:
    Teller(const Kit& kit, const Adventure& story, const Space& area)
        : m_story(story), m_contents(*area.contents), m_leader(leaderIn(story, area.id)),
          m_faction(m_contents.meeting ? m_contents.meeting->faction.value_or(0) : 0) {
        m_key.name = m_contents.name;
        if (m_contents.meeting)
            m_company = m_leader ? weighWithLeader(kit, story, *m_contents.meeting)
                                 : weigh(kit, story, *m_contents.meeting).value_or(Company());
        m_key.creatures = m_company.creatures;
        if (!m_contents.special.isEmpty() && !m_leader)
            m_key.creatures = keepersOf(kit, story, m_contents.special).value_or(std::vector<Presence>());
        if (m_leader)
            tellOfLeader();
        // The prize has the best spot.
        std::vector<Remark> remarks = m_contents.remarks;
        std::ranges::stable_partition(remarks,
                                      [](const Remark& each) { return each.kind == Remark::Kind::Prize; });
        for (const Remark& remark : remarks)
            tell(remark);
    }

    Telling telling() const { return {m_key, m_parts, m_company.mentions}; }

private:
    void add(QString Key::* field, const QString& text, int faction, const char* between = "\n") {
        Slots values{{"who", m_company.who}};
        if (text.contains("{spot}"))
            values["spot"] = m_contents.spots.value(m_spotsTaken++, Text::tr("Hidden here"));
        const QString words = filled(text, m_story, values, faction);
        m_key.*field = joined({m_key.*field, words}, between);
        if (!words.isEmpty())
            m_parts.push_back({words, m_kind});
    }

    void tellOfLeader() {
        const Faction& faction = m_story.factions.at(*m_leader);
        add(&Key::monsters, faction.manner.contains("{leader}") ? QString() : "{leader}.", *m_leader);
        add(&Key::monsters, faction.manner, *m_leader, " ");
        if (!m_company.creatures.empty())
            add(&Key::monsters,
                (m_company.who.isEmpty() ? Text::tr("Fights as %1, alone.")
                                         : Text::tr("Fights as %1, with {who}."))
                    .arg(inSentence(m_company.creatures.front().creature.name)),
                *m_leader, " ");
        // A rivalry is told as the residents see it.
        add(&Key::monsters,
            faction.offer.isEmpty()
                ? QString()
                : filled(faction.offer, Slots{{"rival", faction.leader}, {"rivals", faction.name}}),
            0);
        if (!faction.weakness.isEmpty())
            add(&Key::monsters,
                Text::tr("Weakness: %1").arg(filled(faction.weakness, m_story, {}, *m_leader)), *m_leader);
    }

    void tell(const Remark& remark) {
        using enum Remark::Kind;
        m_kind = remark.kind;
        switch (remark.kind) {
        case Seen:
            return add(&Key::readAloud, remark.text, 0, " ");
        case Note:
            return add(&Key::notes, remark.text, remark.index);
        case Stairs:
        case Tell:
            return add(&Key::notes, remark.text, 0);
        case Trap:
            return add(&Key::notes, Text::tr("Trap: %1").arg(remark.text), 0);
        case Find:
            return add(&Key::treasure, remark.text, 0);
        case Doing:
        case Twist:
            if (!m_leader && (!m_key.creatures.empty() || !m_contents.special.isEmpty()))
                add(&Key::monsters, remark.text, m_faction);
            return;
        case Beat:
            return add(&Key::notes,
                       labelled(Text::tr("The plot: %1"), m_story.scheme.beats.value(remark.index)), 0);
        case Relic:
            return add(&Key::notes, m_story.past.relics.value(remark.index), 0);
        case Prize:
            add(&Key::treasure, "{spot}: {prize}.", 0);
            return add(&Key::treasure, m_story.prize.text, 0, " ");
        case Glimpse:
            return add(&Key::notes,
                       Text::tr("{leader} is glimpsed here, and withdraws at once to %1.")
                           .arg(referenceTo(m_story.boss())),
                       0);
        }
    }

    const Adventure& m_story;
    const Contents& m_contents;
    std::optional<int> m_leader;
    int m_faction;
    Company m_company;
    Key m_key;
    std::vector<Telling::Part> m_parts;
    std::optional<Remark::Kind> m_kind; ///< of the remark in hand
    qsizetype m_spotsTaken = 0;
};

/// A geomorph's three cards are what the adventure has put there.
CardsDrawn cardsOf(const Adventure& story, const Contents& contents, const Key& key) {
    CardsDrawn cards{key.monsters, Text::tr("No change.")};
    for (const Remark& remark : contents.remarks) {
        if (remark.kind == Remark::Kind::Trap && key.monsters.isEmpty())
            cards.encounter = Text::tr("Trap: %1").arg(filled(remark.text, story));
        if (remark.kind == Remark::Kind::Twist)
            cards.modifier =
                filled(remark.text, story, {}, contents.meeting ? contents.meeting->faction.value_or(0) : 0);
    }
    if (cards.encounter->isEmpty())
        cards.encounter = Text::tr("Nothing here.");
    if (!key.treasure.isEmpty())
        cards.treasure = key.treasure;
    return cards;
}

} // namespace

Telling tellingOf(const Map& map, const Adventure& story, Id area) {
    return Teller(map.kit(), story, map.space(area)).telling();
}

void retell(Map& map, const Adventure& story, Id area) {
    const Key fresh = tellingOf(map, story, area).key;
    map.update<Space>(area, [&](Space& space) {
        exchangeKey(*space.key, space.contents->told, fresh);
        if (!space.origin.blocks.all.empty() && space.contents->special.isEmpty())
            space.origin.cards = cardsOf(story, *space.contents, fresh);
    });
}

void untell(Space& area) {
    if (area.key && area.contents)
        exchangeKey(*area.key, area.contents->told, Key());
    area.contents.reset();
}

std::optional<int> leaderIn(const Adventure& story, Id area) {
    const auto found = std::ranges::find(story.factions, area, &Faction::seat);
    return found == story.factions.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - story.factions.begin()));
}

std::set<Holding> holdingsOf(const Map& map, const Space& area) {
    std::set<Holding> held;
    const auto note = [&](Holding holding, bool there) {
        if (there)
            held.insert(holding);
    };
    note(Holding::Monster, !area.key->creatures.empty() || !area.key->monsters.isEmpty());
    note(Holding::Treasure, !area.key->treasure.isEmpty());
    for (const Feature& feature : map.of<Feature>(area.id))
        note(Holding::Trap, feature.symbol() && feature.gmOnly && startsHidden(feature.symbol()->name));
    for (const Thread& thread : threadsOn(map, area.level))
        if (thread.from == area.id && thread.kind != ThreadKind::Alarm)
            held.insert(thread.kind == ThreadKind::Key
                            ? Holding::Key
                            : (thread.kind == ThreadKind::Want ? Holding::Npc : Holding::Clue));
    if (const auto& contents = area.contents) {
        for (const Holding holding : everyValue<Holding>())
            note(holding, contents->tags.contains(nameOf(holding)));
        note(Holding::Puzzle, contents->tags.contains("boon") || contents->tags.contains("odd") ||
                                  !contents->special.isEmpty());
        note(Holding::Trap, contents->has(Remark::Kind::Trap));
        note(Holding::Clue, contents->has(Remark::Kind::Beat) || contents->has(Remark::Kind::Relic));
        note(Holding::Npc,
             (contents->meeting && contents->meeting->needs.contains("talks")) ||
                 (adventureOn(map, area.level) && leaderIn(*adventureOn(map, area.level), area.id)));
    }
    return held;
}

} // namespace pipdelve
