#include "core/procedures/drop/contents.h"

#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/procedures/drop/records.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::drop {
namespace {

constexpr int encounterTableRows = 8;

bool isArea(const Step& step, Id id) {
    return step.map.find<Space>(id) && step.map.space(id).key;
}

void updateRoom(Step& step, Id area, const std::function<void(RoomRecord&)>& edit) {
    if (isArea(step, area))
        step.map.update<Space>(area, [&](Space& space) { space.origin.record.update<RoomRecord>(edit); });
}

bool runsStraightAndDry(const Map& map, const Space& tunnel) {
    const Polyline& line = tunnel.passage()->line;
    return length(line) < distance(line.front(), line.back()) * 1.02 && map.of<Feature>(tunnel.id).empty();
}

bool passesUnderARoom(const Map& map, const Space& tunnel) {
    return std::ranges::any_of(map.near<Space>(tunnel.level, bounds(tunnel.shape)), [&](const Space* other) {
        return other->room() && !areLinked(map, tunnel.id, other->id) && area(overlapOf(tunnel, *other)) > 1;
    });
}

/// One that is left to chance goes by the run, so that an adventure's premise can tell what it will be.
std::vector<Font> fontsFor(const Run& run, const Walk& walk, int attempt) {
    const QString asked = run.options.at("font");
    if (asked == "rolled")
        return fontsOf(walk.rooms()[walk.entrances().front()].sum);
    return {named<Font>(asked).value_or(
        Random(run.stream.branch("font").branch(attempt)).pick(everyValue<Font>()))};
}

/// The tunnels show the font too.
void dressTunnels(Step& step, const State& state) {
    const Map before = step.map;
    for (const Space* space : before.on<Space>(step.run.level)) {
        if (space->origin.run != step.run.id || !space->passage() || length(space->passage()->line) < 2.5 ||
            passesUnderARoom(before, *space))
            continue;
        const Font font = step.noise.pick(state.fonts);
        if (font == Font::Undead && !space->drawn && runsStraightAndDry(before, *space) &&
            step.noise.chance(0.6))
            step.map.update<Space>(space->id, [](Space& each) { each.look = Look::Dressed; });
        const QString words =
            std::array{"tracks*%1@trail", "timber-prop*%1@across", "bones*%1@clumps", "runes*%1@lining"}.at(
                static_cast<std::size_t>(font));
        const int count =
            static_cast<int>(step.noise.between(0.3, 1.3) + length(space->passage()->line) / 14);
        // An adventure's entries would not account for them.
        Random random(step.noise.fork());
        Furnishing(step.map, space->id, count > 0 && !step.tellsAStory() ? words.arg(count) : QString(),
                   random, Furnishing::Ground::Relief)
            .setOut(step.map);
    }
}

} // namespace

void readKey(Step& step, const State& state) {
    std::array<int, 4> counts{};
    const std::vector<Bubble> rooms = bubblesOf(state.dice, state.sheet);
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        std::vector<Content> contents;
        for (const int die : rooms[room].dice)
            for (const Content content : contentsOf(state.dice[die].face, step.option("four"))) {
                contents.push_back(content);
                ++counts.at(static_cast<std::size_t>(content));
            }
        updateRoom(step, state.areas[room], [&](RoomRecord& own) { own.contents = contents; });
    }
    const QStringList all{
        Text::tr("%n monster(s)", nullptr, counts[0]), Text::tr("%n trap(s)", nullptr, counts[1]),
        Text::tr("%n treasure(s)", nullptr, counts[2]), Text::tr("%n omen(s)", nullptr, counts[3])};
    QStringList found;
    for (int i = 0; i < all.size(); ++i)
        if (counts.at(i) > 0)
            found << all[i];
    step.say(Text::tr("The faces make the key: %1.").arg(listed(found)));
}

void fillRoom(Step& step, const State& state, Id area) {
    if (state.fonts.empty() || step.tellsAStory())
        return;
    const auto table = [&](const char* what) {
        return nameOf(step.dealer.random().pick(state.fonts)) + '-' + what;
    };
    if (step.map.space(area).written)
        step.noteTheRest(area, step.furnish(area, table("rooms")));
    else
        step.describe(area, table("rooms"));
    Key key = *step.map.space(area).key;
    for (const Content content : step.map.space(area).origin.record.as<RoomRecord>().contents) {
        const QString from = table(
            std::array{"encounters", "traps", "treasure", "omens"}.at(static_cast<std::size_t>(content)));
        const QString text = furnishForText(step.map, area, step.dealer, from, step.noise,
                                            content == Content::Trap ? "trap" : "");
        if (content == Content::Monster)
            key.monsters = joined({key.monsters, text}, "\n");
        if (content == Content::Treasure)
            key.treasure = joined({key.treasure, text}, "\n");
        if (content == Content::Omen)
            key.notes = joined({key.notes, Text::tr("Omen: %1").arg(text)}, "\n");
        if (content == Content::Trap)
            key.notes = joined({key.notes, Text::tr("Trap: %1").arg(text)}, "\n");
    }
    step.map.update<Space>(area, [&](Space& space) { space.key = key; });
}

void readFont(Step& step, State& state) {
    const Walk walk = state.walk();
    const int first = walk.entrances().front();
    const QString asked = step.option("font");
    state.fonts = fontsFor(step.run, walk, step.roll.attempt);
    dressTunnels(step, state);

    QStringList titles;
    for (const Font font : state.fonts) {
        titles << titleOf(font);
        if (step.tellsAStory())
            continue;
        Aside encounters{Text::tr("Encounters: %1").arg(titleOf(font)), {}, true, Id::None, nameOf(font)};
        Discards fresh;
        Dealer dealer(step.map.kit().tables, fresh, step.noise.fork());
        while (encounters.lines.size() < encounterTableRows)
            encounters.lines << dealer.drawText(nameOf(font) + "-encounters");
        step.setAside(encounters);
    }
    step.say(asked == "rolled" ? Text::tr("The first room's sum is %1, so the font is %2.")
                                     .arg(QString::number(walk.rooms()[first].sum), listed(titles))
                               : Text::tr("The font is %1.").arg(listed(titles)));
    updateRoom(step, state.areas[first], [&](RoomRecord& own) { own.fonts = state.fonts; });
    for (const Id area : state.areas)
        if (isArea(step, area))
            fillRoom(step, state, area);
}

QStringList residentsFor(const Run& run, const State& state) {
    if (bubblesOf(state.dice, state.sheet).empty())
        return {};
    Walk walk = state.walk();
    if (walk.entrances().empty())
        walk.next();
    QStringList kinds;
    for (const Font font : state.fonts.empty() ? fontsFor(run, walk, 0) : state.fonts)
        kinds += font == Font::Animals ? QStringList{"beasts", "vermin"} : QStringList{nameOf(font)};
    return kinds;
}

std::optional<Calling> callingOf(const State& state, const Space& area) {
    if (state.fonts.empty())
        return std::nullopt;
    const std::vector<Content> contents =
        area.origin.record.peek<RoomRecord>().value_or(RoomRecord()).contents;
    const auto count = [&](Content content) { return std::ranges::count(contents, content); };
    return Calling{.creatures = count(Content::Monster) > 0,
                   .threat = count(Content::Monster) > 1 ? Threat::Moderate : Threat::Low,
                   .trap = count(Content::Trap) > 0,
                   .treasure = count(Content::Treasure) > 0,
                   .omen = count(Content::Omen) > 0};
}

void answerQuestions(Step& step, const State& state) {
    const Walk::Habits habits = state.walk().habits();
    const auto room = [&](int index) { return referenceTo(state.areas[index]); };
    QStringList route;
    for (const int index : habits.wayOut)
        route << room(index);
    const QString answers =
        joined({Text::tr("The residents rest safest in %1.").arg(room(habits.restingRoom)),
                route.size() == 1 ? Text::tr("It has its own way to the surface.")
                                  : Text::tr("Their way to the surface is %1.").arg(route.join(" → ")),
                habits.refuge == habits.restingRoom
                    ? Text::tr("At an alarm they make their stand in %1.").arg(room(habits.refuge))
                    : Text::tr("At an alarm they fall back to %1.").arg(room(habits.refuge))},
               " ");
    step.say(answers);
    if (!isArea(step, state.areas[habits.restingRoom]) || step.tellsAStory())
        return;
    step.roll.area = state.areas[habits.restingRoom];
    step.map.update<Space>(
        step.roll.area, [&](Space& space) { space.key->notes = joined({space.key->notes, answers}, "\n"); });
    updateRoom(step, step.roll.area, [&](RoomRecord& own) { own.habits = answers; });
}

} // namespace pipdelve::drop
