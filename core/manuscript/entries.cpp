#include "core/adventure/lore.h"
#include "core/adventure/telling.h"
#include "core/base/text.h"
#include "core/manuscript/gazetteer.h"
#include "core/manuscript/needs.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/places.h"
#include "core/map/story_words.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

using Purpose = Stanza::Purpose;

void embolden(Phrases& words, qsizetype start, qsizetype length) {
    restyle(words, start, length, [](Phrase& phrase) { phrase.bold = true; });
}

/// "Trap: " of "Trap: %1".
bool hasLabel(const QString& line, const QString& form) {
    return line.startsWith(form.section("%1", 0, 0));
}

class EntryWriter {
public:
    EntryWriter(const Map& map, Id place)
        : m_map(map), m_place(place), m_key(*keyOf(map, place)), m_area(map.find<Space>(place)),
          m_story(m_area && m_area->contents ? adventureOn(map, m_area->level) : nullptr) {
        if (m_story)
            m_telling = tellingOf(map, *m_story, place);
        if (m_area)
            m_threads = threadLinesOf(map, *m_area);
    }

    std::vector<Stanza> written() {
        addSeen();
        addField(&Key::notes, Purpose::Note);
        addThreads(false);
        addProps();
        addCreatures();
        addThreads(true);
        const std::size_t treasure = m_stanzas.size();
        addField(&Key::treasure, Purpose::Treasure);
        for (std::size_t i = treasure; i < m_stanzas.size(); ++i)
            if (i == treasure || m_stanzas[i].need > m_stanzas[treasure].need)
                label(i, Text::tr("Treasure:"));
        addDoors();
        const Hex* hex = m_map.find<Hex>(m_place);
        if (const QString errands = hex ? errandsTo(m_map, *hex) : QString(); !errands.isEmpty())
            add(Purpose::Margin, errands, need::crossReference);
        add(Purpose::Margin, summaryOf(m_map, m_place), need::margin);
        std::ranges::stable_partition(m_stanzas,
                                      [](const Stanza& each) { return each.purpose != Purpose::Margin; });
        return std::move(m_stanzas);
    }

private:
    /// Returns the words of the last paragraph.
    Phrases& add(Purpose purpose, const QString& stored, double need) {
        for (Paragraph& paragraph : shownParagraphs(m_map, stored))
            m_stanzas.push_back({purpose, std::move(paragraph), need});
        return m_stanzas.back().paragraph.words();
    }

    /// A list or a table has it on a line of its own.
    void label(std::size_t index, const QString& text) {
        if (const Stanza& first = m_stanzas[index]; first.paragraph.kind != Paragraph::Kind::Plain)
            m_stanzas.insert(m_stanzas.begin() + static_cast<std::ptrdiff_t>(index), Stanza{first.purpose});
        Phrases& words = m_stanzas[index].paragraph.words();
        words.insert(words.begin(), {{text, true}, {" "}});
    }

    /// Null for words that are not the adventure's.
    const Telling::Part* partWith(const QString& line, QString Key::* field) const {
        const auto found = std::ranges::find_if(m_telling.parts, [&](const Telling::Part& part) {
            return part.text.split('\n').contains(line) ||
                   (line.startsWith(part.text) && m_telling.key.*field == m_key.*field);
        });
        return found == m_telling.parts.end() ? nullptr : &*found;
    }

    bool isTagged(const char* tag) const { return m_area->contents->tags.contains(tag); }

    bool isBusy() const { return !m_key.creatures.empty() || m_area->contents->has(Remark::Kind::Trap); }

    double needOfRoom() const {
        if (isTagged("finale") || isTagged("work") || !m_area->contents->special.isEmpty() ||
            m_place == m_story->vault)
            return essential;
        if (!plotTagIn(m_area->contents->tags).isEmpty())
            return need::plotRoom;
        return isTagged("quiet") ? need::colour : (isBusy() ? need::sideshow : need::room);
    }

    double needOf(const Telling::Part& part) const {
        using enum Remark::Kind;
        // Of a lesser leader, all but the first paragraph.
        if (!part.kind && m_place != m_story->boss() && m_telling.key.monsters.contains('\n' + part.text))
            return need::rivals;
        switch (part.kind.value_or(Doing)) {
        case Note: {
            const auto first = std::ranges::find(m_telling.parts, Note, &Telling::Part::kind);
            return hasLabel(part.text, Text::tr("Omen: %1"))
                       ? need::colour
                       : (&part == &*first ? needOfRoom() : need::sideshow);
        }
        case Stairs:
            return need::stairs;
        case Twist:
            return need::twist;
        case Relic:
            return need::relic;
        case Beat:
            return need::beat;
        case Find:
            return need::find;
        case Tell:
            return need::tell;
        default:
            return essential;
        }
    }

    /// What comes before the colon: in italics if it says where a thing lies, and otherwise in bold.
    void setOffLabel(Phrases& words, bool anyLabel) const {
        static const QRegularExpression label(R"(^[^.!?:“]{2,60}:(?= ))");
        const QString found = label.match(plainOf(words)).captured();
        const bool spot =
            found == Text::tr("Hidden here") + ':' ||
            (m_area && m_area->contents && m_area->contents->spots.contains(found.section(':', 0, 0)));
        if (spot)
            restyle(words, 0, found.size(), [](Phrase& phrase) { phrase.italic = true; });
        else if (anyLabel)
            embolden(words, 0, found.size());
    }

    void addSeen() {
        std::vector<QString> sights;
        for (const Telling::Part& part : m_telling.parts)
            if (part.kind == Remark::Kind::Seen)
                sights.push_back(part.text);
        if (sights.empty() || m_key.readAloud != m_telling.key.readAloud) {
            addField(&Key::readAloud, Purpose::Seen);
            return;
        }
        // The room's own has most to say, and its first sentence explains the room's name.
        static const QRegularExpression firstSentence(R"(^.*?[.!?]”?(?= \p{Lu}|$))");
        const QString own = std::ranges::max(sights, {}, &QString::size);
        // The rest sets up what its note explains, so the two stay or go together.
        const auto note = std::ranges::find(m_telling.parts, Remark::Kind::Note, &Telling::Part::kind);
        const double withNote = need::apart(needOfRoom(), note == m_telling.parts.end() ? own : note->text);
        const auto addSight = [&](const QString& words, double need) {
            if (words.isEmpty())
                return;
            add(Purpose::Seen, words, need);
            m_stanzas.back().runsOn = m_stanzas.size() > 1;
        };
        for (const QString& sight : sights) {
            const QString first = sight == own ? firstSentence.match(sight).captured() : QString();
            addSight(first, std::max(withNote, need::apart(need::sight, first)));
            addSight(sight.mid(first.size()).trimmed(),
                     sight == own ? withNote : need::apart(need::scenery, sight));
        }
    }

    void addField(QString Key::* field, Purpose purpose) {
        const QString& text = m_key.*field;
        const std::size_t first = m_stanzas.size();
        if (withoutMarks(text).trimmed().isEmpty())
            return;
        add(purpose, text.trimmed(), essential);
        const QStringList lines = text.trimmed().split('\n');
        for (std::size_t i = first; i < m_stanzas.size(); ++i) {
            const QString& line = lines.at(static_cast<qsizetype>(i - first));
            Stanza& stanza = m_stanzas[i];
            const Telling::Part* part = line.isEmpty() ? nullptr : partWith(line, field);
            const bool trap = purpose == Purpose::Note && hasLabel(withoutMarks(line), Text::tr("Trap: %1"));
            if (part)
                stanza.need = need::apart(needOf(*part), part->text);
            if (trap)
                stanza.purpose = Purpose::Trap;
            // A colon in the middle of a room's first sentence is no label.
            const bool labelled = part && (part->text.indexOf(line) > 0 || part->kind == Remark::Kind::Tell ||
                                           hasLabel(line, Text::tr("The plot: %1")) ||
                                           hasLabel(line, Text::tr("Weakness: %1")));
            if (part || trap || hasLabel(line, Text::tr("Omen: %1")))
                setOffLabel(stanza.paragraph.words(),
                            labelled || trap || hasLabel(line, Text::tr("Omen: %1")));
        }
    }

    /// Returns whether the words were found.
    bool pickOut(std::size_t first, const QString& words, const QString& creature) {
        for (std::size_t i = first; i < m_stanzas.size() && !words.isEmpty(); ++i)
            if (Phrases& phrases = m_stanzas[i].paragraph.words();
                plainOf(phrases).contains(words, Qt::CaseInsensitive)) {
                restyle(phrases, plainOf(phrases).indexOf(words, 0, Qt::CaseInsensitive), words.size(),
                        [&](Phrase& phrase) {
                            std::tie(phrase.bold, phrase.creature) = std::pair(true, creature);
                        });
                return true;
            }
        return false;
    }

    void addCreatures() {
        const std::size_t first = m_stanzas.size();
        addField(&Key::monsters, Purpose::Creatures);
        bool named = false;
        if (const auto leader = m_story ? leaderIn(*m_story, m_place) : std::nullopt)
            named = pickOut(first, m_story->factions.at(*leader).leader, {});
        Phrases others;
        for (const Presence& some : m_key.creatures) {
            const auto mention = m_telling.mentions.find(some.creature.name);
            if (mention != m_telling.mentions.end() &&
                std::ranges::count(m_telling.key.creatures, some) > 0 &&
                pickOut(first, mention->second, some.creature.name)) {
                named = true;
                continue;
            }
            if (!others.empty())
                others.push_back({", "});
            others.push_back({headingOf(some).simplified(), true, false, some.creature.name});
        }
        if (!named && first < m_stanzas.size())
            label(first, Text::tr("Monsters:"));
        if (!others.empty())
            m_stanzas.push_back({Purpose::Creatures, {.cells = {others}}});
    }

    static double needOf(const Thread& thread) {
        if (thread.byHand)
            return essential;
        switch (thread.kind) {
        case ThreadKind::Clue:
            return thread.hint == Hint::Weakness ? need::weakness : need::warning;
        case ThreadKind::Sign:
            return need::sign;
        case ThreadKind::Want:
            return need::errand;
        case ThreadKind::Alarm:
            return need::alarm;
        case ThreadKind::Key:
            break;
        }
        return essential;
    }

    void addThreads(bool ofCreatures) {
        for (const auto& [text, thread, about] : m_threads) {
            if (about != ofCreatures)
                continue;
            const bool pointer = text.startsWith('(') && text.endsWith(')');
            const QString name = QString::number(static_cast<int>(thread.id));
            setOffLabel(add(pointer ? Purpose::Margin : Purpose::Note,
                            pointer ? text.mid(1).chopped(1) : text,
                            need::apart(pointer && thread.kind == ThreadKind::Key ? need::crossReference
                                                                                  : needOf(thread),
                                        name)),
                        text.startsWith(titleOf(thread.kind)));
        }
    }

    void addProps() {
        for (const Aside& aside : m_area ? m_map.get<Level>(m_area->level).asides : std::vector<Aside>())
            if (const std::size_t first = m_stanzas.size(); isFoundIn(aside, m_place)) {
                add(Purpose::Note, aside.lines.join('\n').trimmed(), essential);
                label(first, Text::tr("Prop."));
            }
    }

    void addDoors() {
        QStringList keysTold;
        for (const auto& [text, door] : m_area ? doorLinesOf(m_map, *m_area) : std::vector<DoorLine>()) {
            const Thread* key = findThread(m_map, m_area->level, door.opener);
            const bool trapped = door.trapped && !door.trap.isEmpty();
            const bool rolled = key && !key->byHand && (door.note.isEmpty() || door.note == key->doorNote);
            const double need = door.secret && m_story ? need::tell : (rolled ? need::doorNote : essential);
            if (rolled && door.note.isEmpty() && !trapped && keyOf(m_map, key->from)) {
                // The exits say which they are.
                if (!keysTold.contains(key->what))
                    add(Purpose::Margin,
                        Text::tr("Doors here open to %1, from %2.").arg(key->what, referenceTo(key->from)),
                        need::crossReference);
                keysTold << key->what;
                continue;
            }
            const std::size_t first = m_stanzas.size();
            add(trapped ? Purpose::Trap : Purpose::Note, text, need::apart(trapped ? essential : need, text));
            embolden(m_stanzas[first].paragraph.words(), 0, titleOf(door).size());
        }
    }

    const Map& m_map;
    Id m_place;
    const Key& m_key;
    const Space* m_area;
    const Adventure* m_story;
    Telling m_telling;
    std::vector<ThreadLine> m_threads;
    std::vector<Stanza> m_stanzas;
};

} // namespace

Article entryOf(const Map& map, Id place) {
    const Key& key = *keyOf(map, place);
    const Hex* hex = map.find<Hex>(place);
    const QString mark = hex ? numberOf(hex->at) : markOf(map.space(place));
    const Adventure* story = hex ? nullptr : adventureOn(map, map.space(place).level);
    const QString number = QString::number(key.number);
    Article entry{referenceTo(place),
                  place,
                  mark,
                  joined({hex || mark == number ? QString() : QString("(%1)").arg(number),
                          shownText(map, hex ? nameOf(map, *hex) : key.name).simplified()},
                         " "),
                  EntryWriter(map, place).written(),
                  story && story->boss() == place};
    if (hex)
        linkHexNumbers(map, hex->level, entry);
    return entry;
}

Articles entriesOf(const Map& map, Id level) {
    Articles entries;
    for (const Id place : keyedOn(map, level))
        if (const Hex* hex = map.find<Hex>(place); !hex || holdsSomething(map, *hex))
            entries.push_back(entryOf(map, place));
    return entries;
}

} // namespace pipdelve
