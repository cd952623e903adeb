#include "widgets/roller.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/play/tokens.h"
#include "core/rolling/adventuring.h"
#include "widgets/dialogs/background.h"
#include "widgets/dialogs/die_prompt.h"
#include "widgets/dialogs/reroll_prompt.h"
#include "widgets/library.h"
#include <ranges>

namespace pipdelve {
namespace {

/// Without the options that come too late for the run that it goes on with. For a new run, the map is made
/// ready.
RollRequest inTime(Map& map, RollRequest request) {
    const Run* run = targetOf(map, request).run;
    if (!run)
        Roller::equip(map, request.options);
    else if (!request.options.empty())
        for (const Option* option : tooLateFor(map, *run, request.options))
            request.options.erase(option->name);
    return request;
}

} // namespace

Roller::Roller(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_generator(generators().front()->info().name) {
    for (const Generator* each : generators())
        m_options[each->info().name] = startingOptions(*each, true);
    connect(&document, &Document::replaced, this, &Roller::adoptMap);
    for (const auto signal : {&Document::changed, &Document::levelChanged})
        connect(&document, signal, this, &Roller::followAdventure);
    // Going down into a lair, or back up, changes what can be rolled.
    connect(&document, &Document::levelChanged, this, [this] {
        const bool overland = isWilderness(m_document.map(), m_document.level());
        if (overland != generator().info().overland)
            setGenerator(firstGenerator(overland).info().name);
    });
}

void Roller::adoptMap() {
    m_tries.clear();
    m_showsBoard = false;
    for (const Run& run : m_document.map().all<Run>()) {
        m_generator = run.generator;
        m_options[m_generator] = optionsFor(generator(), run.options);
        shareBrief(options());
    }
    m_followed.reset();
    followAdventure();
    Q_EMIT setupChanged();
}

void Roller::followAdventure() {
    const Adventure* story = adventureOn(m_document.map(), m_document.level());
    const std::optional<Brief> now = story ? std::optional(story->brief) : std::nullopt;
    if (std::exchange(m_followed, now) == now || !now)
        return;
    shareBrief(pipdelve::optionsOf(*now));
    Q_EMIT setupChanged();
}

Options Roller::optionsUnder(const QString& generator, const Options& brief) const {
    Options own = optionsOf(generator);
    // A realm's party level is that at its home, whatever lair is in view.
    if (generatorNamed(generator).info().overland)
        return own;
    const auto isOwn = [](const auto& option) { return !isOfBrief(option.first); };
    const auto isUntouched = [&] {
        const Options usual = startingOptions(generatorNamed(generator), asksForAdventure(own));
        return std::ranges::equal(own | std::views::filter(isOwn), usual | std::views::filter(isOwn));
    };
    if (own.contains("site") && brief.contains("site") && asksForAdventure(own) != asksForAdventure(brief) &&
        isUntouched())
        own = startingOptions(generatorNamed(generator), asksForAdventure(brief));
    for (const auto& [name, value] : brief)
        if (isOfBrief(name) && own.contains(name))
            own[name] = value;
    return own;
}

void Roller::shareBrief(const Options& options) {
    for (auto& [generator, own] : m_options)
        own = optionsUnder(generator, options);
}

Options Roller::brief() const {
    Options own = optionsOf(firstGenerator(false).info().name);
    std::erase_if(own, [](const auto& option) { return !isOfBrief(option.first); });
    return own;
}

void Roller::setBrief(const Options& brief) {
    shareBrief(brief);
    Q_EMIT setupChanged();
}

void Roller::equip(Map& map, const Options& options) {
    if (asksForAdventure(options) && briefIn(options).cast != Cast::BuiltIn)
        lendBestiary(map, loadBestiary());
}

void Roller::setGenerator(const QString& name) {
    if (name == m_generator)
        return;
    m_generator = name;
    dropPick();
    m_showsBoard = false;
    Q_EMIT setupChanged();
}

void Roller::setOptions(const Options& options) {
    m_options[m_generator] = options;
    shareBrief(options);
    if (const Run* run = currentRun())
        m_document.applyRoll(Text::tr("Change options"), [&, id = run->id](Map& map) {
            Options own = optionsFor(generator(), map.get<Run>(id).options);
            for (const Option& option : generator().info().options)
                if (option.effect == Option::Effect::AtOnce)
                    own[option.name] = options.at(option.name);
            pipdelve::setOptions(map, id, own);
        });
    Q_EMIT setupChanged();
}

QString Roller::optionsTooLate() const {
    const Run* run = currentRun();
    QStringList titles;
    for (const Option* option :
         run ? tooLateFor(m_document.map(), *run, options()) : std::vector<const Option*>())
        titles << Text::tr("“%1”").arg(option->title);
    if (titles.isEmpty())
        return {};
    return (isFinished(m_document.map(), *run)
                ? Text::tr("This run has finished, so changing %1 applies only to the next.")
                : Text::tr("This run has begun, so changing %1 applies only to the next."))
        .arg(listed(titles));
}

void Roller::startAgain() {
    const Run* run = currentRun();
    if (run && mayTakeBack(m_document.map(), m_window, run->id))
        roll({.generator = m_generator, .options = options(), .level = run->level, .pick = m_pick},
             [id = run->id](Map& map) { return takeBackRun(map, id); });
}

void Roller::setWaitsForDice(bool waits) {
    m_waitsForDice = waits;
    Q_EMIT setupChanged();
}

EnteredDice Roller::ownDice(const QString& typed) const {
    EnteredDice dice = parseEnteredDice(typed);
    dice.ask = [window = m_window](const DieWanted& wanted) { return askForDie(window, wanted); };
    dice.wait = m_waitsForDice;
    return dice;
}

void Roller::setSeed(const QString& seed) {
    Settings settings = m_document.map().settings();
    if (std::exchange(settings.seed, seed) == seed)
        return;
    const bool onlyFirstRoll = !m_tries.empty() && m_tries.back().after == m_document.map() &&
                               m_tries.back().before.all<Run>().empty();
    m_document.applyRoll(Text::tr("Change the seed"), [&](Map& map) {
        if (onlyFirstRoll)
            map = m_tries.back().before;
        settings.title = map.settings().title;
        map.setSettings(settings);
    });
    if (onlyFirstRoll)
        rollNext();
}

void Roller::setShowsBoard(bool shown) {
    m_showsBoard = shown;
    Q_EMIT setupChanged();
}

const Run* Roller::currentRun() const {
    const Map& map = m_document.map();
    const Run* newest = unfinishedRun(map, m_generator, m_document.level());
    if (newest)
        return newest;
    for (const Run& run : map.all<Run>())
        if (run.generator == m_generator && run.level == m_document.level())
            newest = &run;
    return newest;
}

bool Roller::isDone() const {
    const Map& map = m_document.map();
    const Run* run = currentRun();
    if (!run || !isFinished(map, *run) || map.on<Space>(run->level).empty())
        return false;
    const std::vector<Exit> open = openExits(map, run->level);
    return open.empty() ||
           (open.back().run != Id::None && std::ranges::any_of(map.all<Roll>(), [&](const Roll& roll) {
                return roll.run == run->id && roll.id > open.back().id;
            }));
}

RollRequest Roller::request() const {
    RollRequest next{
        .generator = m_generator, .options = options(), .level = m_document.level(), .pick = m_pick};
    const Things& selection = m_document.selection();
    if (const Exit* exit = selection.size() == 1 ? m_document.map().find<Exit>(*selection.begin()) : nullptr;
        exit && exit->kind == ExitKind::Open && !generator().info().overland)
        next.exit = exit->id;
    return next;
}

QString Roller::diceWanted() const {
    const RollTarget target = targetOf(m_document.map(), request());
    return generator().diceWanted(m_document.map(), target.run, target.exit);
}

bool Roller::roll(RollRequest request, const std::function<Id(Map&)>& clearFirst) {
    Map before;
    EnteredDice dice;
    const bool done =
        m_document.applyRoll(clearFirst ? Text::tr("Start again") : Text::tr("Roll"), [&](Map& map) {
            if (clearFirst)
                request.exit = clearFirst(map);
            request = inTime(map, request);
            before = map;
            dice = ownDice(m_pendingDice);
            rollStep(map, request, dice);
        });
    if (!done)
        return false;
    // An exit that was only left selected must not draw the next roll away from this run.
    if (this->request().exit != Id::None)
        m_document.select({});
    m_tries = {{before, m_document.map(), request}};
    dropPick();
    reportDice(dice);
    report(before);
    reportShortfall();
    return true;
}

bool Roller::explore(const QString& label, const std::function<void(Map&, Exploring&)>& action) {
    const Map before = m_document.map();
    EnteredDice dice;
    const bool done = m_document.applyRoll(label, [&](Map& map) {
        dice = ownDice(m_pendingDice);
        Exploring exploring(map,
                            inTime(map, {.generator = m_generator,
                                         .options = options(),
                                         .level = m_document.level(),
                                         .pick = m_pick}),
                            dice);
        action(map, exploring);
    });
    if (!done)
        return false;
    if (differs<Roll>(before, m_document.map())) {
        dropPick();
        reportDice(dice);
    }
    Q_EMIT explored(m_document.map().game().journal.mid(before.game().journal.size()),
                    whereIs(m_document.map(), leadOf(m_document.map())) != whereIs(before, leadOf(before)));
    return true;
}

void Roller::dropPick() {
    m_pick = {};
    Q_EMIT pickDropped();
}

void Roller::reportDice(const EnteredDice& left) {
    QStringList faces;
    for (const int face : left)
        faces << QString::number(face);
    Q_EMIT diceLeft(faces.join(' '));
}

void Roller::report(const Map& before) {
    const Map& map = m_document.map();
    const std::vector<Id> added = addedSpaces(before, map);
    Things things(added.begin(), added.end());
    before.all<Hex>().compare(map.all<Hex>(), [&](const Hex* was, const Hex* is) {
        if (!was)
            things.insert(is->id);
    });
    if (const Roll* last = map.all<Roll>().last()) {
        if (keyOf(map, last->area))
            things.insert(last->area);
        // A wilderness and a dungeon cannot share a level, so the roll may have gone to another.
        m_document.setLevel(map.get<Run>(last->run).level);
    }
    Q_EMIT rolled(things);
}

void Roller::reportShortfall() {
    if (const Run* run = currentRun())
        if (const QString shortfall = shortfallOf(m_document.map(), *run); !shortfall.isEmpty())
            Q_EMIT m_document.told(shortfall);
}

void Roller::rollNext() {
    roll(request());
}

void Roller::rollAt(Id exit) {
    RollRequest at = request();
    at.exit = exit;
    roll(at);
}

void Roller::rollPicked(Id run, const Pick& pick) {
    roll({.generator = m_document.map().get<Run>(run).generator, .run = run, .pick = pick});
}

void Roller::rollHexes(const std::vector<Axial>& hexes) {
    if (!generator().info().overland)
        setGenerator(firstGenerator(true).info().name);
    const auto requestFor = [&, from = m_document.selectedPlace()](Axial hex) {
        RollRequest at = request();
        at.pick = HexPick{hex, from};
        return at;
    };
    if (hexes.size() == 1) {
        if (roll(requestFor(hexes.front())))
            m_document.select({m_document.map().all<Roll>().last()->area});
        return;
    }
    const Map before = m_document.map();
    m_document.applyRoll(Text::tr("Roll a region"), [&](Map& map) {
        EnteredDice dice = ownDice(m_pendingDice);
        for (const Axial hex : hexes)
            if (!hexAt(map, m_document.level(), hex))
                rollStep(map, inTime(map, requestFor(hex)), dice);
    });
    Q_EMIT diceLeft({});
    report(before);
}

/// Each step is shown before the dice for the next are asked for.
void Roller::rollStepByStep() {
    while (roll(request())) {
        const Run& run = m_document.map().get<Run>(m_document.map().all<Roll>().last()->run);
        if (isFinished(m_document.map(), run) || reachedLimit(run) || diceWanted().isEmpty())
            return;
    }
}

void Roller::rollToEnd() {
    if (m_waitsForDice)
        return rollStepByStep();
    const Map before = m_document.map();
    Map after = before;
    const RollRequest first = request();
    const bool done = m_document.applyRoll(Text::tr("Roll to the end"), [&](Map& map) {
        EnteredDice dice = parseEnteredDice(m_pendingDice);
        const RollRequest timely = inTime(after, first);
        const double most =
            first.options.contains("max-areas") ? first.options.at("max-areas").toDouble() : 60;
        const bool finished = runInBackground(m_window, Text::tr("Rolling…"), [&](const Progress& progress) {
            rollOn(after, timely, dice, std::nullopt, [&](int areas) {
                progress(std::fmod(areas / most, 1));
                return true;
            });
        });
        if (finished)
            map = after;
    });
    if (!done || m_document.map() == before)
        return;
    dropPick();
    Q_EMIT diceLeft({});
    report(before);
    reportShortfall();
}

bool Roller::canReroll() const {
    return m_document.map().all<Roll>().last() != nullptr;
}

void Roller::rerollLast() {
    const Map before = m_document.map();
    if (std::ranges::any_of(m_tries, [&](const LastStep& step) { return step.after == before; })) {
        LastStep step = m_tries.back();
        // A first step is taken again with the options as they are now, and any other with those that are in
        // time.
        const bool done = m_document.applyRoll(Text::tr("Reroll"), [&](Map& map) {
            if (step.request.generator == m_generator) {
                step.request.options = options();
                step.request = inTime(step.before, step.request);
            }
            map = rerollStep(step.before, before, step.request, ownDice(m_pendingDice));
        });
        if (!done)
            return;
        step.after = m_document.map();
        m_tries.push_back(step);
        Q_EMIT diceLeft({});
        report(step.before);
        return;
    }
    // The map has been edited since, so the last rolled area is taken out and rolled where it is.
    Id newest = Id::None;
    for (const Roll& line : before.all<Roll>())
        if (const Space* area = before.find<Space>(line.area); area && area->origin.roll == line.id)
            newest = area->id;
        else if (before.find<Hex>(line.area))
            newest = line.area;
    if (newest == Id::None)
        Q_EMIT m_document.refused(Text::tr("No rolled area is left to roll again."));
    else if (reroll(newest, Reroll::Branch))
        report(before);
}

bool Roller::reroll(Id area, Reroll what) {
    return rerollAsking(m_document, m_window, area, what, ownDice());
}

void Roller::closeAllExits() {
    m_document.applyRoll(Text::tr("Close all exits"),
                         [&](Map& map) { pipdelve::closeAllExits(map, m_document.level()); });
}

void Roller::act(const QString& label, Id run, const std::function<void(Step&)>& action) {
    m_document.applyRoll(
        label, [&](Map& map) { actOnRun(map, run, [&](Step& step, const Generator&) { action(step); }); });
}

} // namespace pipdelve
