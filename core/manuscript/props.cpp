#include "core/manuscript/props.h"

#include "core/adventure/encounters.h"
#include "core/adventure/telling.h"
#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/story_words.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

/// Whether the words name no area, which would give away the map.
bool staysInTheWorld(const Map& map, const QString& stored) {
    return shownMarkup(map, stored) == stored;
}

class PropMaster {
public:
    PropMaster(const Map& map, const Adventure& story, std::vector<Prop>& props)
        : m_map(map), m_story(story), m_props(props) {}

    void addNotice() {
        static const QRegularExpression headline(R"(^([^\p{Ll}.!?]{2,50}[.!?]”?)\s+)");
        const QString text = filled(m_story.scheme.notice, m_story).trimmed();
        const auto match = headline.match(text);
        QString heading = match.captured(1);
        if (!text.isEmpty())
            m_props.push_back({PropKind::Notice, Text::tr("With the hook"),
                               heading.endsWith('.') ? heading.chopped(1) : heading,
                               shownParagraphs(m_map, text.mid(match.capturedLength()))});
    }

    void addFinds(const Space& area) {
        m_label = Text::tr("Found in %1").arg(shownText(m_map, referenceTo(area.id)));
        const Telling telling = tellingOf(m_map, m_story, area.id);
        const QString key = area.key->notes + '\n' + area.key->treasure;
        for (const auto& [text, kind] : telling.parts) {
            if (!key.contains(text) || !area.contents->special.isEmpty())
                continue;
            const QString thing = thingIn(area, text);
            if (kind == Remark::Kind::Find || kind == Remark::Kind::Relic)
                addCard({}, capitalised(thing));
            if (kind == Remark::Kind::Beat && !thing.isEmpty())
                addWriting(thing);
            if (kind == Remark::Kind::Prize && thing.isEmpty())
                addCard(capitalised(m_story.prize.name), text);
        }
        for (const ThreadLine& line : threadLinesOf(m_map, area))
            if (const Thread& thread = line.thread;
                thread.from == area.id && !thread.byHand && thread.fromText.startsWith("{spot}") &&
                (thread.kind == ThreadKind::Key || thread.kind == ThreadKind::Clue))
                addWriting(line.text);
    }

private:
    /// What follows the place where it lies. Empty if the text is no find.
    static QString thingIn(const Space& area, const QString& text) {
        const QStringList spots = QStringList(area.contents->spots)
                                  << Text::tr("Hidden here")
                                  << Text::tr("Among the belongings here: %1.").section(':', 0, 0);
        return spots.contains(text.section(':', 0, 0)) ? text.section(':', 1).trimmed() : QString();
    }

    void addCard(const QString& heading, const QString& text) {
        // What it is, and what it does. A catch comes after those, and is for the players to find out.
        static const QRegularExpression twoSentences(R"(^(?:.*?[.!?]”?(?= \p{Lu}|$) ?){1,2})");
        const QString known = twoSentences.match(text).captured().trimmed();
        if (!known.isEmpty() && staysInTheWorld(m_map, known))
            m_props.push_back({PropKind::Card, m_label, heading, paragraphsIn(known)});
    }

    /// The words that a find has on it, and nothing of what they mean.
    void addWriting(const QString& find) {
        constexpr int wordsOfALetter = 7;
        static const QRegularExpression quoted("“([^“”]+)”");
        const QString words = quoted.match(find).captured(1);
        if (!words.isEmpty() && staysInTheWorld(m_map, words))
            m_props.push_back(
                {words.count(' ') + 1 < wordsOfALetter ? PropKind::Inscription : PropKind::Letter,
                 m_label,
                 {},
                 // It may be a scrap of something longer.
                 paragraphsIn(words.front().isLower() && words.count(' ') + 1 >= wordsOfALetter
                                  ? "… " + words + " …"
                                  : words)});
    }

    const Map& m_map;
    const Adventure& m_story;
    std::vector<Prop>& m_props;
    QString m_label;
};

} // namespace

std::vector<Prop> propsOf(const Map& map, Id level) {
    std::vector<Prop> props;
    if (const Adventure* story = adventureOn(map, level)) {
        PropMaster master(map, *story, props);
        master.addNotice();
        for (const Space* area : areasInKeyOrder(map, level))
            if (area->contents)
                master.addFinds(*area);
    }
    for (const Aside& aside : asidesOf(map, level))
        if (const QString text = aside.lines.join('\n').trimmed(); aside.prop && !text.isEmpty())
            props.push_back(
                {*aside.prop, shownText(map, aside.title).simplified(), {}, shownParagraphs(map, text)});
    return props;
}

std::vector<Muster> mustersOf(const Map& map, const std::vector<Id>& levels) {
    constexpr int mostOfAKind = 30;
    std::vector<Muster> musters;
    for (const Id level : levels) {
        const Adventure* story = adventureOn(map, level);
        for (const Id place : keyedOn(map, level)) {
            std::optional<int> leader = story ? leaderIn(*story, place) : std::nullopt;
            for (const Presence& some : keyOf(map, place)->creatures) {
                const std::optional<int> own = std::exchange(leader, std::nullopt);
                const QString label =
                    (own ? story->factions.at(*own).leader : some.creature.name).simplified();
                auto known = std::ranges::find(musters, label, &Muster::label);
                if (known == musters.end())
                    known = musters.insert(
                        known, {label, emblemOf(story, some), 1, squaresOf(some.creature), own.has_value()});
                known->count = std::clamp(some.count, known->count, mostOfAKind);
            }
        }
    }
    return musters;
}

} // namespace pipdelve
