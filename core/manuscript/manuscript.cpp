#include "core/manuscript/manuscript.h"

#include "core/base/text.h"
#include "core/manuscript/needs.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/story_words.h"

namespace pipdelve {
namespace {

double needOf(StoryLine::Topic topic) {
    using enum StoryLine::Topic;
    switch (topic) {
    case Place:
        return need::history;
    case Residents:
        return need::whereabouts;
    case Rivals:
        return need::rivals;
    case Throughout:
        return need::throughout;
    case Clock:
        return need::clock;
    case Ending:
        return need::ending;
    case Wanderers:
        return need::wanderers;
    case Hook:
    case Plot:
        break;
    }
    return essential;
}

void addStanzas(Article& article, const Map& map, const QString& stored, double need) {
    for (Paragraph& paragraph : shownParagraphs(map, stored))
        article.stanzas.push_back({Stanza::Purpose::Note, std::move(paragraph), need});
}

void addFaces(Article& article, const Map& map, QStringList lines, double need) {
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    int face = 0;
    addStanzas(article, map, lines.join('\n'), need);
    for (Stanza& stanza : article.stanzas)
        if (Paragraph& line = stanza.paragraph;
            line.kind != Paragraph::Kind::Row && line.kind != Paragraph::Kind::Picture)
            std::tie(line.kind, line.number) = std::pair(Paragraph::Kind::Numbered, ++face);
    if (face > 1)
        article.title = Text::tr("%1 (d%2)").arg(article.title, QString::number(face));
}

Article sectionOf(const Map& map, Id level, const Aside& aside) {
    const Adventure* story = adventureOn(map, level);
    const QString title = shownText(map, aside.title).simplified();
    Article article{.title = aside.prop ? Text::tr("Prop: %1").arg(title) : title};
    const auto isInAnEntry = [&] {
        return aside.prop && std::ranges::any_of(map.on<Space>(level), [&](const Space* each) {
                   return each->key && isFoundIn(aside, each->id);
               });
    };
    if (story && aside.topic == storyTopic) {
        for (const auto& [topic, label, text] : storyLinesOf(map, level))
            addStanzas(article, map, markup::bold + label + '.' + markup::bold + ' ' + text, needOf(topic));
    } else if (story && aside.topic == rumoursTopic) {
        QStringList lines;
        for (const Rumour& rumour : rumoursOf(*story))
            lines << (rumour.isTrue ? rumour.text
                                    : markup::italic + markedFalse(markup::italic + rumour.text));
        if (!lines.isEmpty())
            addFaces(article, map, lines, need::rumours);
    } else if (aside.lines.join(QString()).trimmed().isEmpty() || isInAnEntry()) {
        return article;
    } else if (aside.rolled) {
        addFaces(article, map, aside.lines,
                 story && aside.lines == story->wanderersTold ? need::wanderers : essential);
    } else {
        addStanzas(article, map, aside.lines.join('\n').trimmed(), essential);
    }
    return article;
}

} // namespace

bool Article::saysSomething() const {
    return std::ranges::any_of(stanzas,
                               [](const Stanza& each) { return each.purpose != Stanza::Purpose::Margin; });
}

Article Article::abridged(double leastNeed) const {
    Article shorter{anchor, place, mark, title, {}, climax};
    for (const Stanza& stanza : stanzas) {
        if (stanza.need < leastNeed)
            continue;
        Stanza* last = shorter.stanzas.empty() ? nullptr : &shorter.stanzas.back();
        if (!last || last->purpose != stanza.purpose ||
            !(stanza.runsOn || stanza.purpose == Stanza::Purpose::Margin)) {
            shorter.stanzas.push_back(stanza);
            continue;
        }
        Phrases& words = last->paragraph.words();
        words.push_back({" "});
        words.insert(words.end(), stanza.paragraph.words().begin(), stanza.paragraph.words().end());
    }
    return shorter;
}

Articles sectionsOf(const Map& map, Id level, bool afterKey) {
    Articles sections;
    int count = 0;
    for (const Aside& aside : asidesOf(map, level)) {
        ++count;
        if (aside.afterKey != afterKey || tractOf(aside) != Id::None)
            continue;
        if (Article section = sectionOf(map, level, aside); !section.stanzas.empty()) {
            section.anchor = QString("section %1 %2").arg(static_cast<int>(level)).arg(count);
            sections.push_back(std::move(section));
        }
    }
    return sections;
}

Articles creatureArticles(const Map& map, const std::vector<Id>& levels) {
    // The GM may have changed one of two that have the same name.
    std::map<QString, std::vector<Creature>> known;
    const auto add = [&](const std::vector<Presence>& creatures) {
        for (const Presence& some : creatures)
            if (auto& alike = known[some.creature.name.toLower()];
                std::ranges::count(alike, some.creature) == 0)
                alike.push_back(some.creature);
    };
    for (const Id level : levels)
        for (const Id place : keyedOn(map, level))
            add(keyOf(map, place)->creatures);
    for (const Tract& tract : map.all<Tract>())
        if (std::ranges::count(levels, tract.level) > 0 && !tract.lines.isEmpty())
            add(tract.creatures);
    Articles articles;
    for (const auto& [name, alike] : known)
        for (const Creature& creature : alike) {
            Article article{.anchor = anchorOfCreature(creature.name),
                            .title = headingOf(Presence{creature}).simplified()};
            for (const auto& [text, need, italic] : {std::tuple(statsText(creature), need::numbers, false),
                                                     std::tuple(creature.tactics, need::tactics, true)})
                for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
                    article.stanzas.push_back(
                        {Stanza::Purpose::Note, {.cells = {{{withoutMarks(line), false, italic}}}}, need});
            if (!article.stanzas.empty())
                articles.push_back(std::move(article));
        }
    return articles;
}

QString billingOf(const Map& map, Id level) {
    const Adventure* story = adventureOn(map, level);
    return story ? Text::tr("An adventure for %n character(s) of level %1", nullptr, story->brief.partySize)
                       .arg(story->brief.partyLevel)
                 : QString();
}

QString anchorOfCreature(const QString& name) {
    return "creature " + name.simplified();
}

QString anchorOf(const Phrase& phrase) {
    if (phrase.area != Id::None)
        return referenceTo(phrase.area);
    return phrase.creature.isEmpty() ? QString() : anchorOfCreature(phrase.creature);
}

} // namespace pipdelve
