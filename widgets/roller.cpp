#include "widgets/roller.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/rolling/rerolling.h"
#include "widgets/dialogs/background.h"
#include "widgets/dialogs/reroll_prompt.h"

namespace pipdelve {
namespace {

Options startingOptions(const Generator& generator) {
    return optionsFor(generator, generator.info().presets.back().values);
}

} // namespace

Roller::Roller(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_generator(generators().front()->info().name) {
    for (const Generator* each : generators())
        m_options[each->info().name] = startingOptions(*each);
    connect(&document, &Document::replaced, this, &Roller::adoptMap);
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
    }
    Q_EMIT setupChanged();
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
    if (const Run* run = currentRun())
        m_document.apply(Text::tr("Change options"), [&, id = run->id](Map& map) {
            Options own = optionsFor(generator(), map.get<Run>(id).options);
            for (const Option& option : generator().info().options)
                if (option.live)
                    own[option.name] = options.at(option.name);
            pipdelve::setOptions(map, id, own);
        });
    Q_EMIT setupChanged();
}

void Roller::setSeed(const QString& seed) {
    Settings settings = m_document.map().settings();
    if (std::exchange(settings.seed, seed) == seed)
        return;
    const bool onlyFirstRoll = !m_tries.empty() && m_tries.back().after == m_document.map() &&
                               m_tries.back().before.all<Run>().empty();
    m_document.apply(Text::tr("Change the seed"), [&](Map& map) {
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
    const Roll* last = map.all<Roll>().last();
    if (!run || !last || last->run != run->id || !isFinished(map, *run) || map.on<Space>(run->level).empty())
        return false;
    const std::vector<Exit> open = openExits(map, run->level);
    return open.empty() || (open.back().run != Id::None && open.back().id < last->id);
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

bool Roller::roll(const RollRequest& request) {
    const Map before = m_document.map();
    EnteredDice dice;
    const bool done = m_document.apply(Text::tr("Roll"), [&](Map& map) {
        dice = parseEnteredDice(m_pendingDice);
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
    return true;
}

bool Roller::explore(const QString& label, const std::function<void(Map&, Exploring&)>& action) {
    const Map before = m_document.map();
    EnteredDice dice;
    const bool done = m_document.apply(label, [&](Map& map) {
        dice = parseEnteredDice(m_pendingDice);
        Exploring exploring(map, {.generator = m_generator, .options = options(), .pick = m_pick}, dice);
        action(map, exploring);
    });
    if (!done)
        return false;
    if (differs<Roll>(before, m_document.map())) {
        dropPick();
        reportDice(dice);
    }
    Q_EMIT explored(m_document.map().game().journal.mid(before.game().journal.size()),
                    m_document.map().game().party != before.game().party);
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
    m_document.apply(Text::tr("Roll a region"), [&](Map& map) {
        EnteredDice none;
        for (const Axial hex : hexes)
            if (!hexAt(map, m_document.level(), hex))
                rollStep(map, requestFor(hex), none);
    });
    report(before);
}

void Roller::rollToEnd() {
    const Map before = m_document.map();
    Map after = before;
    const RollRequest first = request();
    const bool done = m_document.apply(Text::tr("Roll to the end"), [&](Map& map) {
        EnteredDice dice = parseEnteredDice(m_pendingDice);
        const double most =
            first.options.contains("max-areas") ? first.options.at("max-areas").toDouble() : 60;
        const bool finished = runInBackground(m_window, Text::tr("Rolling…"), [&](const Progress& progress) {
            rollOn(after, first, dice, std::nullopt, [&](int areas) {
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
}

bool Roller::canReroll() const {
    return m_document.map().all<Roll>().last() != nullptr;
}

void Roller::rerollLast() {
    const Map before = m_document.map();
    if (std::ranges::any_of(m_tries, [&](const LastStep& step) { return step.after == before; })) {
        LastStep step = m_tries.back();
        if (!m_document.apply(Text::tr("Reroll"),
                              [&](Map& map) { map = rerollStep(step.before, before, step.request); }))
            return;
        step.after = m_document.map();
        m_tries.push_back(step);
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
    else if (rerollAsking(m_document, m_window, newest, Reroll::Branch))
        report(before);
}

void Roller::closeAllExits() {
    m_document.apply(Text::tr("Close all exits"),
                     [&](Map& map) { pipdelve::closeAllExits(map, m_document.level()); });
}

void Roller::act(const QString& label, Id run, const std::function<void(Step&)>& action) {
    m_document.apply(
        label, [&](Map& map) { actOnRun(map, run, [&](Step& step, const Generator&) { action(step); }); });
}

} // namespace pipdelve
