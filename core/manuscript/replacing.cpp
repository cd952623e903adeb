#include "core/manuscript/replacing.h"

#include "core/adventure/telling.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/map/asides.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/slots.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

class Replacer {
public:
    Replacer(Map& map, const Search& search, const QString& with)
        : m_map(map), m_search(search), m_with(with) {}

    int count = 0;

    void inLevel(Id level) {
        inSections(level);
        if (const Level& own = m_map.get<Level>(level); std::holds_alternative<Dungeon>(own.kind))
            m_map.update<Level>(level, [&](Level& each) { inDungeon(each.dungeon()); });
        for (const Id place : keyedOn(m_map, level))
            if (m_map.find<Hex>(place))
                m_map.update<Hex>(place, [&](Hex& hex) { inKey(*hex.key); });
            else
                inArea(place);
        for (const Doorpost& post : doorsOn(m_map, level)) {
            Door door = post.door;
            in({&door.note, &door.trap});
            if (door != post.door)
                setDoor(m_map, post.way, door);
        }
    }

    void inSections(Id level) {
        changeAsides(m_map, level, [&](std::vector<Aside>& asides) {
            for (Aside& aside : asides) {
                in({&aside.title});
                for (QString& line : aside.lines)
                    in({&line});
            }
        });
    }

    /// What has no section, and what is kept behind the hexes' keys.
    void inRealms() {
        for (const Tract& tract : Store<Tract>(m_map.all<Tract>()))
            if (tract.lines.isEmpty())
                m_map.update<Tract>(tract.id, [&](Tract& each) { in({&each.name}); });
        for (const Landmark& old : Store<Landmark>(m_map.all<Landmark>()))
            behind([&] {
                m_map.update<Landmark>(old.id, [&](Landmark& site) {
                    for (SiteLine& line : site.lines)
                        in({&line.text, &line.told});
                    for (QStringList* texts : {&site.hearsay, &site.wanted})
                        for (QString& text : *texts)
                            in({&text});
                    if (site.premise)
                        inStory(*site.premise);
                });
            });
    }

    void in(std::initializer_list<QString*> texts) {
        for (QString* text : texts)
            *text = replacedIn(*text, m_search, m_with, count);
    }

private:
    /// In what is not shown itself.
    void behind(const std::function<void()>& replace) {
        const int before = count;
        replace();
        count = before;
    }

    void inKey(Key& key) {
        in({&key.name});
        for (const auto field : keyTexts)
            in({&(key.*field)});
        behind([&] {
            for (Presence& some : key.creatures)
                in({&some.faction});
        });
    }

    void inRumours(Rumours& rumours) {
        for (Rumour& rumour : rumours)
            in({&rumour.text});
    }

    void inDungeon(Dungeon& dungeon) {
        for (Thread& thread : dungeon.threads) {
            in({&thread.what, &thread.fromText, &thread.toText});
            behind([&] { in({&thread.doorNote}); });
        }
        if (dungeon.adventure)
            inStory(*dungeon.adventure);
    }

    void inStory(Adventure& story) {
        Scheme& scheme = story.scheme;
        in({&story.past.place, &story.past.text, &story.plight.cause, &story.plight.rule, &scheme.want,
            &scheme.reason, &scheme.hook, &scheme.notice, &scheme.doom, &scheme.ending, &story.prize.name,
            &story.prize.mention});
        for (Rumours* rumours : {&story.past.rumours, &scheme.rumours, &story.prize.rumours, &story.hearsay})
            inRumours(*rumours);
        if (story.ownRumours)
            inRumours(*story.ownRumours);
        if (story.ownSummary)
            in({&*story.ownSummary});
        for (Faction& faction : story.factions) {
            in({&faction.name, &faction.leader, &faction.mention, &faction.rivalry});
            inRumours(faction.rumours);
            behind([&] { in({&faction.manner, &faction.offer, &faction.weakness, &faction.clue}); });
        }
        behind([&] {
            in({&scheme.title, &story.titleGiven, &story.prize.text});
            for (QStringList* lines : {&scheme.beats, &story.past.relics, &story.wanderersTold})
                for (QString& line : *lines)
                    in({&line});
            for (Wanderer& wanderer : story.wanderers)
                in({&wanderer.text});
        });
    }

    void inArea(Id id) {
        const Key before = *m_map.space(id).key;
        m_map.update<Space>(id, [&](Space& area) {
            inKey(*area.key);
            if (!area.contents)
                return;
            behind([&] {
                in({&area.contents->name});
                for (QString& spot : area.contents->spots)
                    in({&spot});
                for (Remark& remark : area.contents->remarks)
                    in({&remark.text});
            });
        });
        const Adventure* story = adventureOn(m_map, m_map.space(id).level);
        const bool told = story && m_map.space(id).contents;
        const Key fresh = told ? tellingOf(m_map, *story, id).key : Key();
        m_map.update<Space>(id, [&](Space& area) {
            Key same = told ? area.contents->told : Key();
            behind([&] { inKey(same); });
            // Where it would write something else, the words are the GM's from now on.
            const auto follow = [&](auto field) {
                if (told && same.*field == fresh.*field)
                    area.contents->told.*field = fresh.*field;
                else if (*area.key.*field != before.*field)
                    area.written = true;
            };
            follow(&Key::name);
            follow(&Key::creatures);
            std::ranges::for_each(keyTexts, follow);
        });
    }

    Map& m_map;
    const Search& m_search;
    const QString& m_with;
};

} // namespace

QRegularExpression Search::pattern() const {
    // Typed quotation marks find the printed ones.
    const QString words =
        QRegularExpression::escape(sought).replace("\\'", "['’‘]").replace("\\\"", "[\"“”]");
    return QRegularExpression(
        sought.isEmpty() ? "(?!)" : (wholeWords ? R"((?<!\w))" + words + R"((?!\w))" : words),
        QRegularExpression::UseUnicodePropertiesOption |
            (matchCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
}

QString Search::fitted(const QString& with, const QString& found) const {
    if (found.size() > 1 && found.isUpper() && !sought.isUpper())
        return with.toUpper();
    return found.front().isUpper() && sought.front().isLower() ? capitalised(with) : with;
}

QString replacedIn(const QString& stored, const Search& search, const QString& with, int& count) {
    static const QRegularExpression fixed(R"(⟦\d+⟧|\{[a-z]+\})");
    const QRegularExpression pattern = search.pattern();
    const int before = count;
    std::vector<Paragraph> paragraphs = paragraphsIn(stored);
    for (Paragraph& paragraph : paragraphs)
        for (Phrases& cell : paragraph.cells) {
            QString words = plainOf(cell);
            for (const auto& match : fixed.globalMatch(plainOf(cell)))
                words.replace(match.capturedStart(), match.capturedLength(),
                              QString(match.capturedLength(), QChar::ObjectReplacementCharacter));
            qsizetype grown = 0;
            for (const auto& match : pattern.globalMatch(words)) {
                QString fresh = search.fitted(with, match.captured());
                const qsizetype growth = fresh.size() - match.capturedLength();
                restyle(cell, match.capturedStart() + grown, match.capturedLength(),
                        [&](Phrase& phrase) { phrase.text = std::exchange(fresh, {}); });
                grown += growth;
                ++count;
            }
        }
    return count == before ? stored : markedUp(paragraphs);
}

int replaceEverywhere(Map& map, const Search& search, const QString& with) {
    Replacer replacer(map, search, with);
    for (const Id level : map.levels())
        replacer.inLevel(level);
    replacer.inSections(Id::None);
    for (const Feature& feature : Store<Feature>(map.all<Feature>()))
        map.update<Feature>(feature.id, [&](Feature& each) {
            if (auto* label = std::get_if<Label>(&each.form))
                replacer.in({&label->text});
            if (!each.name.isEmpty())
                replacer.in({&each.name});
        });
    replacer.inRealms();
    Settings settings = map.settings();
    replacer.in({&settings.title});
    if (settings != map.settings())
        map.setSettings(settings);
    return replacer.count;
}

} // namespace pipdelve
