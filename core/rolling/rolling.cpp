#include "core/rolling/rolling.h"

#include "core/adventure/premise.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/levels.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/rolling/adventuring.h"
#include "core/rolling/loose_ends.h"
#include "core/rolling/placement.h"

namespace pipdelve {
namespace {

const Exit* oldestExit(const Map& map, Id level, Id run) {
    for (const Exit& exit : map.all<Exit>())
        if (exit.kind == ExitKind::Open &&
            (run == Id::None ? map.space(exit.side.space).level == level : exit.run == run))
            return &exit;
    return nullptr;
}

const Exit* nextExit(const Map& map, const Run& run) {
    const Exit* oldest = oldestExit(map, run.level, run.id);
    const std::optional<int> left = areasBeforeClosing(run);
    if (!oldest || !left)
        return oldest;
    const std::vector<Exit> open = openExits(map, run.level, run.id);
    const auto urgency = [&](const Exit& exit) { return generatorNamed(run.generator).urgencyOf(map, exit); };
    return std::ssize(open) < *left ? oldest : map.find<Exit>(std::ranges::max(open, {}, urgency).id);
}

Id levelFor(const Map& map, const RollRequest& request) {
    return request.level == Id::None ? map.levels().front() : request.level;
}

/// The frame lies ahead of the way in, which is in the middle of its near edge.
Box frameBefore(const Portal& wayIn, Point size) {
    const Point way = squared(wayIn.out);
    const Point centre = wayIn.at + way * (std::abs(dot(way, size)) / 2 - wayIn.width / 2 - 1);
    const Point low = snapped(centre - size * 0.5, 1);
    return {low, low + size};
}

QString rolledTitleOf(const Map& map, const Run& run) {
    Discards discards;
    const bool cave = run.options.contains("look") && run.options.at("look") == "rough";
    return Dealer(map.kit().tables, discards, run.stream.branch("title"))
        .drawText(isWilderness(map, run.level) ? "title-wilderness"
                                               : (cave ? "title-cave" : "title-dungeon"));
}

void retitle(Map& map, const QString& from, const QString& to) {
    if (Settings settings = map.settings(); settings.title == from) {
        settings.title = to;
        map.setSettings(settings);
    }
}

/// The level asked for if it is of the right kind, or empty; else the first that is; else a new one.
Id levelOfKind(Map& map, Id asked, bool overland) {
    if (isWilderness(map, asked) == overland)
        return asked;
    if (!extentOf(map, asked).empty() || std::ranges::count(map.all<Run>(), asked, &Run::level) > 0) {
        for (const Id level : map.levels())
            if (isWilderness(map, level) == overland)
                return level;
        asked = addLevel(map, overland ? 0 : map.all<Level>().size());
    }
    map.update<Level>(asked, [&](Level& level) {
        level.kind = overland ? LevelKind(Wilderness()) : Dungeon();
        if (overland)
            level.name = Text::tr("Wilderness");
    });
    return asked;
}

Run startRun(Map& map, const RollRequest& request, const Generator& generator, std::optional<Exit>& exit) {
    Run run{.level = levelFor(map, request),
            .generator = request.generator,
            .options = optionsFor(generator, request.options)};
    const bool overland = generator.info().overland;
    if (overland)
        exit.reset();
    if (!exit && request.area == Id::None)
        run.level = levelOfKind(map, run.level, overland);
    if (request.area != Id::None) {
        if (!map.find<Space>(request.area))
            throw RequestError(
                Text::tr("The map has no area with the id %1.").arg(static_cast<int>(request.area)));
        exit = map.get<Exit>(openExitWithRoom(map, {request.area}));
    } else if (const std::vector<const Space*> spaces = map.on<Space>(run.level); !exit && !spaces.empty()) {
        std::vector<Id> ids;
        for (const Space* space : spaces)
            ids.push_back(space->id);
        exit = map.get<Exit>(openExitWithRoom(map, ids));
    }
    run.id = map.newId();
    run.stream = firstRunStream(map.settings().seed);
    if (!map.all<Run>().empty())
        run.stream = run.stream.branch("later").branch(map.all<Run>().size());
    if (exit) {
        run.level = map.space(exit->side.space).level;
        exit->run = run.id;
        exit->stream = run.stream.branch(0);
        map.put(*exit);
    }
    if (!overland) {
        run.options = optionsFor(generator, withInheritedBrief(map, run.level, request.options));
        checkBrief(briefIn(run.options), map.kit());
    }
    if (map.all<Run>().empty() && !asksForAdventure(run.options))
        retitle(map, {}, rolledTitleOf(map, run));
    if (const auto size = frameSize(run.options); size && !overland)
        run.frame = exit ? frameBefore(exit->portal, *size) : Box{{}, *size};
    return run;
}

std::vector<Id> runsLeftOpen(const Map& map, Id level) {
    std::vector<Id> runs;
    for (const Run& run : map.all<Run>())
        if (run.level == level && generatorNamed(run.generator).info().growsAtExits && !isFinished(map, run))
            runs.push_back(run.id);
    return runs;
}

/// What follows a step of a run that grows at exits. Returns whether it pauses.
bool concludeStep(Step& step, const Generator& generator, bool grew) {
    if (step.exit && !grew && !step.map.find<Exit>(step.exit->id))
        tidyAfter(step.map, *step.exit);
    const bool atLimit = grew && reachedLimit(step.run);
    if (atLimit && closesLooseExits(step.run.options) && !isFinished(step.map, step.run)) {
        closeAndTidy(step.map, openExits(step.map, step.run.level, step.run.id));
        step.say(
            Text::tr("That makes %n area(s), so the exits left over are closed.", nullptr, step.run.areas));
        generator.close(step);
    } else if (atLimit || isFinished(step.map, step.run)) {
        generator.pause(step);
    }
    return atLimit || isFinished(step.map, step.run);
}

void record(Step& step) {
    step.roll.dice = step.dice.fallen();
    step.map.put(step.run);
    if (!step.roll.text.isEmpty())
        step.map.put(step.roll);
}

} // namespace

bool isFinished(const Map& map, const Run& run) {
    const Generator& generator = generatorNamed(run.generator);
    return run.steps > 0 && !generator.hasStageLeft(run) &&
           !(generator.info().growsAtExits && oldestExit(map, run.level, run.id));
}

bool reachedLimit(const Run& run) {
    const auto limit = run.options.find("max-areas");
    return limit != run.options.end() && run.areas % std::max(1, limit->second.toInt()) == 0;
}

const Run* unfinishedRun(const Map& map, const QString& generator, Id level) {
    const Run* newest = nullptr;
    for (const Run& run : map.all<Run>())
        if (run.generator == generator && (level == Id::None || run.level == level) && !isFinished(map, run))
            newest = &run;
    return newest;
}

RollTarget targetOf(const Map& map, const RollRequest& request) {
    const bool atExits = generatorNamed(request.generator).info().growsAtExits;
    const bool overland = generatorNamed(request.generator).info().overland;
    if (overland && (request.area != Id::None || request.exit != Id::None))
        throw RequestError(Text::tr("A wilderness has a level of its own, and cannot start at an exit."));
    if (request.area != Id::None)
        return {};
    if (request.exit != Id::None) {
        const Exit* exit = map.find<Exit>(request.exit);
        if (!exit || exit->kind != ExitKind::Open)
            throw RequestError(
                Text::tr("The map has no open exit with the id %1.").arg(static_cast<int>(request.exit)));
        const Run* run = map.find<Run>(exit->run);
        return {atExits && run && run->generator == request.generator ? run : nullptr, exit};
    }
    const Run* run = request.run == Id::None ? unfinishedRun(map, request.generator, request.level)
                                             : &map.get<Run>(request.run);
    if (!run && overland && !isWilderness(map, levelFor(map, request)))
        run = unfinishedRun(map, request.generator, Id::None);
    if (run)
        return {run, (atExits && !request.onSight) || run->steps == 0 ? nextExit(map, *run) : nullptr};
    return {nullptr, oldestExit(map, levelFor(map, request), Id::None)};
}

Id rollStep(Map& map, const RollRequest& request, EnteredDice& entered) {
    const Generator& generator = generatorNamed(request.generator);
    const RollTarget target = targetOf(map, request);
    std::optional<Exit> exit = target.exit ? std::optional(*target.exit) : std::nullopt;
    Run run = target.run ? *target.run : startRun(map, request, generator, exit);
    if (target.run) {
        if (isFinished(map, run))
            throw RequestError(Text::tr("That run has finished."));
        Options options = request.options;
        options.merge(run.options);
        run.options = optionsFor(generator, options);
        setOptions(map, run.id, run.options);
    }
    const int areasBefore = run.areas;
    Step step(map, std::move(run), exit, request.attempt, entered);
    step.pick = request.pick;
    generator.step(step);
    ++step.run.steps;
    const bool pauses = generator.info().growsAtExits
                            ? concludeStep(step, generator, step.run.areas > areasBefore)
                            : isFinished(map, step.run);
    if (step.tellsAStory())
        tellStep(step, generator, pauses);
    record(step);
    return step.roll.id;
}

Id rollOn(Map& map, RollRequest request, EnteredDice& entered, std::optional<int> steps,
          const std::function<bool(int)>& goOn) {
    Id run = Id::None;
    for (int taken = 0; !steps || taken < *steps; ++taken) {
        const Roll& roll = map.get<Roll>(rollStep(map, request, entered));
        run = roll.run;
        request = {.generator = request.generator, .run = run};
        const Run& now = map.get<Run>(run);
        if (isFinished(map, now) || (!steps && roll.area != Id::None && reachedLimit(now)) ||
            (goOn && !goOn(now.areas)))
            break;
    }
    return run;
}

bool hasExitsToClose(const Map& map, Id level) {
    return oldestExit(map, level, Id::None) || !runsLeftOpen(map, level).empty();
}

void closeAllExits(Map& map, Id level) {
    const std::vector<Id> runs = runsLeftOpen(map, level);
    closeAndTidy(map, openExits(map, level));
    for (const Id run : runs)
        actOnRun(map, run, [](Step& step, const Generator& generator) { generator.close(step); });
    if (adventureOn(map, level))
        tieUp(map, level);
}

void dropRolledTitle(Map& map, Id level) {
    if (!map.all<Run>().empty() && map.all<Run>().begin()->level == level)
        retitle(map, rolledTitleOf(map, *map.all<Run>().begin()), {});
}

std::vector<const Option*> tooLateFor(const Map& map, const Run& run, const Options& wanted) {
    const Generator& generator = generatorNamed(run.generator);
    const Options own = optionsFor(generator, run.options);
    std::vector<const Option*> late;
    for (const Option& option : generator.info().options)
        if (wanted.at(option.name).trimmed() != own.at(option.name) &&
            option.effect != Option::Effect::AtOnce &&
            (option.effect == Option::Effect::NextRun || generator.isPast(run, option.name) ||
             isFinished(map, run)))
            late.push_back(&option);
    return late;
}

QString shortfallOf(const Map& map, const Run& run) {
    const auto least = run.options.find("min-areas");
    if (!run.frame || least == run.options.end() || run.areas >= least->second.toInt() ||
        !isFinished(map, run))
        return {};
    return Text::
        tr("Only %1 of the %2 areas asked for went within %3 squares. Use a larger frame, or another seed.")
            .arg(QString::number(run.areas), least->second, run.options.at("within"));
}

void setOptions(Map& map, Id run, const Options& options) {
    const Map before = map;
    const Run& old = before.get<Run>(run);
    if (old.options == options)
        return;
    map.update<Run>(run, [&](Run& each) { each.options = options; });
    for (const Space* space : before.on<Space>(old.level))
        if (space->origin.run == run)
            map.update<Space>(space->id,
                              [&](Space& area) { generatorNamed(old.generator).present(options, area); });
    const Adventure* story = adventureOn(map, old.level);
    Options changed;
    for (const Option& option : briefOptions())
        if (story && asksForAdventure(options) && option.effect == Option::Effect::AtOnce &&
            options.at(option.name) != optionsOf(story->brief).at(option.name))
            changed[option.name] = options.at(option.name);
    if (!changed.empty())
        setBrief(map, old.level, changed);
}

void actOnRun(Map& map, Id run, const std::function<void(Step&, const Generator&)>& act,
              EnteredDice entered) {
    Run current = map.get<Run>(run);
    const Generator& generator = generatorNamed(current.generator);
    current.options = optionsFor(generator, current.options);
    // The attempt is new each time, and the same again after an undo.
    Step step(map, std::move(current), std::nullopt, map.lastId(), entered);
    act(step, generator);
    record(step);
    for (const Id area : step.vacated)
        refill(map, area);
}

} // namespace pipdelve
