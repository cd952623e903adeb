#include "core/rolling/step.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/keying.h"
#include "core/edit/removal.h"
#include "core/rolling/brief.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"

namespace pipdelve {

namespace {

constexpr int scenePart = 2;

/// A map has one set of decks, which each run takes over from the last that rolled, so that nothing comes
/// twice.
Run withDecks(const Map& map, Run run) {
    if (const Roll* last = map.all<Roll>().last(); last && last->run != run.id)
        for (const auto& [table, drawn] : map.get<Run>(last->run).discards)
            run.discards[table] = drawn;
    return run;
}

} // namespace

Step::Step(Map& draft, Run current, const std::optional<Exit>& at, int attempt, EnteredDice& entered)
    : map(draft), run(withDecks(draft, std::move(current))), exit(at),
      stream((at ? at->stream : run.stream.branch(run.steps)).branch(attempt)),
      dice(stream.branch("dice"), entered), dealer(map.kit().tables, run.discards, stream.branch("cards")),
      noise(stream.branch("noise")), roll{.id = map.newId(), .run = run.id, .exit = at, .attempt = attempt} {}

bool Step::tellsAStory() const {
    return asksForAdventure(run.options);
}

void Step::say(const QString& sentence) {
    roll.text = joined({roll.text, sentence}, " ");
}

Id Step::addArea(const Shape& shape, const QString& kind, Look look, const Record& record) {
    const Id id = map.put(Space{.level = run.level,
                                .shape = shape,
                                .look = look,
                                .grain = noise.fork(),
                                .kind = kind,
                                .key = Key{takeNumber(map, run.level)},
                                .origin = {run.id, roll.id, record}});
    ++run.areas;
    if (roll.area == Id::None)
        roll.area = id;
    return id;
}

Id Step::addExit(const Side& side, const Portal& portal, int index, const std::optional<Door>& door,
                 const Record& record) {
    return map.put(Exit{.side = side,
                        .portal = {tidy(portal.at), tidy(portal.out), portal.width},
                        .door = door,
                        .run = run.id,
                        .stream = stream.branch(index),
                        .record = record});
}

QStringList Step::furnish(Id area, const QString& table) {
    return furnishFromTable(map, area, dealer, table, scenePart, noise, Furnishing::Ground::Relief);
}

void Step::noteTheRest(Id area, const QStringList& entry) {
    const bool drawn = readScene(entry.value(scenePart)).unknown.isEmpty();
    if (const QString rest = joined(entry.mid(scenePart + (drawn ? 1 : 0)), "\n"); !rest.isEmpty())
        map.update<Space>(area,
                          [&](Space& space) { space.key->notes = joined({space.key->notes, rest}, "\n"); });
}

void Step::describe(Id area, const QString& table) {
    if (tellsAStory())
        return;
    const QStringList entry = furnish(area, table);
    map.update<Space>(area, [&](Space& space) {
        // A GM's own table may be a plain list of descriptions.
        if (entry.size() > 1)
            space.key->name = entry[0];
        space.key->readAloud = entry.value(entry.size() > 1 ? 1 : 0);
    });
    noteTheRest(area, entry);
}

void Step::setAside(const Aside& aside) {
    map.update<Level>(run.level, [&](Level& level) {
        std::erase_if(level.asides,
                      [&](const Aside& old) { return old.run == run.id && old.topic == aside.topic; });
        if (!aside.lines.isEmpty())
            level.asides.push_back({aside.title, aside.lines, aside.rolled, run.id, aside.topic});
    });
}

bool Step::hasOtherExit() const {
    return std::ranges::any_of(map.all<Exit>(), [&](const Exit& other) {
        return other.kind == ExitKind::Open && other.run == run.id && !(exit && exit->id == other.id);
    });
}

void Step::closeForLackOfRoom() {
    if (run.steps == 0)
        throw RequestError(
            Text::tr("There is no room to start here within %1 squares.").arg(option("within")));
    closeExit(map, exit->id);
    say(Text::tr("The frame has no room left behind this exit, so it is closed unrolled."));
    if (run.areas < number("min-areas") && !hasOtherExit())
        say(Text::tr("No exit is left, so the run ends short of %n area(s).", nullptr, number("min-areas")));
}

} // namespace pipdelve
