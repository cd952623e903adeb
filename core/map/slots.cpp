#include "core/map/slots.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

const Dungeon* dungeonOf(const Map& map, Id level) {
    const Level* found = map.find<Level>(level);
    return found ? std::get_if<Dungeon>(&found->kind) : nullptr;
}

/// So many times what an ordinary find is worth to the party, give or take a third by its words.
QString goldFor(const QString& text, int partyLevel, double times) {
    const double ordinary = 20.0 * partyLevel + 4.0 * partyLevel * partyLevel;
    const double worth = ordinary * times * (0.67 + 0.67 * Stream::of(text).share());
    const double step = worth < 100 ? 5 : (worth < 400 ? 10 : (worth < 2000 ? 50 : 500));
    return Text::tr("%L1 gold").arg(std::lround(std::round(worth / step) * step));
}

Slots savesFor(const Brief& brief) {
    if (brief.numbers == Numbers::OldSchool)
        return {{"dodge", Text::tr("a save against breath")},
                {"endure", Text::tr("a save against poison")},
                {"resist", Text::tr("a save against spells")}};
    if (brief.numbers == Numbers::None)
        return {{"dodge", Text::tr("a test of agility")},
                {"endure", Text::tr("a test of toughness")},
                {"resist", Text::tr("a test of will")}};
    const int difficulty = 11 + (brief.partyLevel + 1) / 2;
    return {{"dodge", Text::tr("a DC %1 Dexterity save").arg(difficulty)},
            {"endure", Text::tr("a DC %1 Constitution save").arg(difficulty)},
            {"resist", Text::tr("a DC %1 Wisdom save").arg(difficulty)}};
}

Slots namesIn(const Adventure& story, int faction) {
    const auto at = [&](int index) -> const Faction& {
        return story.factions.at(std::clamp<std::size_t>(index, 0, story.factions.size() - 1));
    };
    return {{"leader", at(faction).leader},
            {"band", at(faction).name},
            {"rival", at(faction == 0 ? 1 : 0).leader},
            {"rivals", at(faction == 0 ? 1 : 0).name},
            {"place", story.past.place},
            {"prize", story.prize.name}};
}

} // namespace

const Adventure* adventureOn(const Map& map, Id level) {
    const Dungeon* dungeon = dungeonOf(map, level);
    return dungeon && dungeon->adventure ? &*dungeon->adventure : nullptr;
}

const std::vector<Thread>& threadsOn(const Map& map, Id level) {
    static const std::vector<Thread> none;
    const Dungeon* dungeon = dungeonOf(map, level);
    return dungeon ? dungeon->threads : none;
}

const Thread* findThread(const Map& map, Id level, Id thread) {
    const std::vector<Thread>& threads = threadsOn(map, level);
    const auto found = std::ranges::find(threads, thread, &Thread::id);
    return found == threads.end() ? nullptr : &*found;
}

QString filled(const QString& text, const Slots& values) {
    static const QRegularExpression slot(R"(\{([a-z]+)\})");
    static const QRegularExpression sentenceEnd(R"((^|[.!?]”? |\n)$)");
    QString out;
    qsizetype done = 0;
    for (const auto& match : slot.globalMatch(text)) {
        out += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const auto value = values.find(match.captured(1));
        out += value == values.end()
                   ? match.captured()
                   : (out.right(3).contains(sentenceEnd) ? capitalised(value->second) : value->second);
    }
    return out + text.mid(done);
}

QString filled(const QString& text, const Adventure& story, Slots values, int faction) {
    if (!text.contains('{'))
        return text;
    const int level = story.brief.partyLevel;
    values.merge(namesIn(story, faction));
    values.merge(savesFor(story.brief));
    values.merge(Slots{{"harm", Text::tr("%1d6 damage").arg(level / 3 + 1)},
                       {"gold", goldFor(text, level, 1)},
                       // The hook and the notice name one sum.
                       {"reward", goldFor(story.scheme.tag, level, 3)},
                       {"fortune", goldFor(text, level, 12)}});
    return filled(text, values);
}

QString filled(const QString& text, const Brief& brief, const Slots& values) {
    return filled(text, Adventure{.brief = brief, .scheme = {.tag = text}, .factions = {{}}}, values);
}

QString inStory(const Map& map, Id level, const QString& text, const Slots& values, int faction) {
    const Adventure* story = adventureOn(map, level);
    return story ? filled(text, *story, values, faction) : filled(text, values);
}

QString withSlotsForNames(QString text, const Adventure& story) {
    const Slots names = namesIn(story, 0);
    // A band may be called after its leader.
    for (const char* slot : {"band", "prize", "leader", "place"})
        if (const QString& name = names.at(slot); name.size() > 3)
            text.replace(QRegularExpression(R"((?<!\w))" + QRegularExpression::escape(name) + R"((?!\w))"),
                         QString("{%1}").arg(slot));
    return text;
}

} // namespace pipdelve
