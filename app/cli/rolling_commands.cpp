#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "app/cli/reading.h"
#include "core/adventure/encounters.h"
#include "core/adventure/lore.h"
#include "core/adventure/premise.h"
#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/places.h"
#include "core/realm/settling.h"
#include "core/rolling/adventuring.h"
#include "core/rolling/delving.h"
#include "core/rolling/odds.h"
#include "core/rolling/rolling.h"

#include <QJsonArray>

namespace pipdelve::cli {
namespace {

QJsonObject describe(const GeneratorInfo& info) {
    QJsonArray options;
    for (const Option& option : info.options) {
        QJsonObject entry{
            {"name", option.name},
            {"title", option.title},
            {"help", option.help},
            {"default", option.fallback},
            {"type", std::array{"choice", "number", "text"}.at(static_cast<std::size_t>(option.type))}};
        QJsonArray values;
        for (const Choice& choice : option.choices)
            values << choice.value;
        if (option.type == Option::Type::Choice)
            entry["values"] = values;
        if (option.type == Option::Type::Number)
            entry["range"] = QJsonArray{option.lowest, option.highest};
        options << entry;
    }
    QJsonArray presets;
    for (const Preset& preset : info.presets) {
        QJsonObject values;
        for (const auto& [name, value] : preset.values)
            values[name] = value;
        presets << QJsonObject{{"name", preset.name}, {"title", preset.title}, {"options", values}};
    }
    return {{"name", info.name},
            {"title", info.title},
            {"description", info.blurb},
            {"options", options},
            {"presets", presets}};
}

Options presetNamed(const GeneratorInfo& info, const QString& name) {
    const auto letters = [](const QString& text) {
        return text.toLower().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    };
    QStringList names;
    for (const Preset& preset : info.presets) {
        if (letters(name) == letters(preset.name) || letters(name) == letters(preset.title))
            return preset.values;
        names << preset.name;
    }
    throw RequestError(
        Text::tr("There is no preset “%1”. The presets are %2.").arg(excerpt(name), names.join(", ")));
}

/// Only what the call sets, so that a run that goes on keeps the rest.
Options optionsIn(const Call& call, const Generator& generator) {
    Options options = call.pairs("set");
    if (call.has("preset"))
        options.merge(presetNamed(generator.info(), call.value("preset")));
    optionsFor(generator, options);
    return options;
}

Kit withTables(Kit kit, const Call& call) {
    QStringList warnings;
    if (call.has("pack"))
        kit = merged(kit, loadPack(call.value("pack"), &warnings));
    for (const QString& warning : warnings)
        warn(warning);
    const auto files = call.pairs("table");
    kit.creatures = weighable(kit.creatures);
    for (const auto& [name, path] : files) {
        const TableFile file(call, path);
        std::ranges::for_each(file.read.warnings, warn);
        kit.tables[name.toLower()] = file.read.table;
    }
    for (const auto& [name, path] : files) {
        std::ranges::for_each(bracesLeftIn(kit.tables[name.toLower()], kit.tables), warn);
        const auto refers = [&, name = name](const auto& table) {
            return std::ranges::any_of(table.second, [&](const Entry& entry) {
                return entry.text.contains('{' + name + '}', Qt::CaseInsensitive);
            });
        };
        if (!builtInTables().contains(name.toLower()) && !isLoreTable(name.toLower()) &&
            std::ranges::none_of(kit.tables, refers))
            throw RequestError(
                Text::tr("There is no table “%1”, and no other refers to it. See pipdelve-cli tables list.")
                    .arg(excerpt(name)));
    }
    try {
        checkTables(kit.tables);
        checkLore(kit.tables);
    } catch (const RequestError& error) {
        throw FileError(error.message());
    }
    return kit;
}

/// With the call's title, tables and creatures.
void equip(Map& map, const Call& call) {
    Settings settings = map.settings();
    settings.title = call.value("title", settings.title);
    map.setSettings(settings);
    map.setKit(withTables(map.kit(), call));
    if (!call.has("bestiary"))
        return;
    const ReadBestiary read = bestiaryFile(call, call.value("bestiary"));
    std::ranges::for_each(read.warnings, warn);
    if (const int left = lendBestiary(map, read.creatures); left > 0)
        warn(Text::tr(
            "%n creature(s) has/have no experience points, challenge or hit dice, and is/are left out.",
            nullptr, left));
}

QString outputOf(const Call& call) {
    QString output = call.required("output");
    checkNotAmong(output, {call.value("pack"), call.value("bestiary")});
    for (const auto& [name, path] : call.pairs("table"))
        checkNotAmong(output, {path});
    checkEnding(output, mapSuffix);
    return output;
}

EnteredDice diceIn(const Call& call, const GeneratorInfo& info) {
    EnteredDice dice = parseEnteredDice(call.value("dice"));
    for (const int face : dice)
        if (face > info.largestDie)
            throw RequestError(info.largestDie == 0
                                   ? Text::tr("%1 reads no dice.").arg(info.name)
                                   : Text::tr("A d%1 cannot show %2.").arg(info.largestDie).arg(face));
    return dice;
}

} // namespace

void listGenerators(const QStringList& words) {
    const Call call(words, {}, {}, {"json"});
    QJsonArray all;
    for (const Generator* generator : generators()) {
        const GeneratorInfo& info = generator->info();
        all << describe(info);
        if (call.has("json"))
            continue;
        print(QString("%1: %2. %3").arg(info.name, info.title, info.blurb));
        for (const Option& option : info.options) {
            QStringList values;
            for (const Choice& choice : option.choices)
                values << choice.value;
            print(QString("  %1 %2").arg(
                (option.name + '=' +
                 (option.type == Option::Type::Choice ? values.join('|') : option.fallback))
                    .leftJustified(30),
                option.help));
        }
        for (const Preset& preset : info.presets)
            print(QString("  %1 %2").arg(("--preset " + preset.name).leftJustified(30), preset.title));
        print({});
    }
    if (call.has("json"))
        printJson({{"generators", all}});
}

void roll(const QStringList& words) {
    const Call call(words, {"GENERATOR"},
                    {"output", "seed", "steps", "dice", "set", "preset", "from", "at", "at-area", "table",
                     "pick", "pack", "title", "bestiary"},
                    {});
    const Generator& generator = generatorNamed(call.operand(0));
    const QString output = outputOf(call);
    RollRequest request{call.operand(0), optionsIn(call, generator)};
    request.exit = Id{call.number("at", 1, limits::largestId).value_or(0)};
    request.area = Id{call.number("at-area", 1, limits::largestId).value_or(0)};
    if (call.has("at") && call.has("at-area"))
        throw RequestError(Text::tr("Give --at or --at-area, not both."));
    if ((call.has("at") || call.has("at-area")) && !call.has("from"))
        throw RequestError(Text::tr("--at and --at-area need --from."));
    const std::optional<int> steps = call.number("steps", 0, std::numeric_limits<int>::max());
    EnteredDice dice = diceIn(call, generator.info());

    Map map = startingMap(call);
    equip(map, call);
    if (const Run* run = targetOf(map, request).run) {
        for (const auto& [name, value] : std::exchange(request.options, {}))
            if (run->options.contains(name) && run->options.at(name) != value)
                warn(Text::tr("The unfinished run goes on with its own option %1=%2.")
                         .arg(name, run->options.at(name)));
    }
    const Id rolled = rollOn(map, request, dice, steps, [](int areas) {
        showProgress(Text::tr("%n area(s)", nullptr, areas));
        return true;
    });
    showProgress({});
    saveMap(map, output);
    if (const QString shortfall = rolled == Id::None ? QString() : shortfallOf(map, map.get<Run>(rolled));
        !shortfall.isEmpty())
        warn(shortfall);
    if (!dice.empty())
        warn(Text::tr("%n of the dice given was/were not needed.", nullptr, static_cast<int>(dice.size())));
}

void stockMap(const QStringList& words) {
    const Call call(words, {"MAP"},
                    {"output", "level", "seed", "set", "table", "pick", "pack", "title", "bestiary"},
                    {"anew"});
    const QString output = outputOf(call);
    const Options options = call.pairs("set");
    completed(briefOptions(), options);
    Map map = openMap(call.operand(0));
    equip(map, call);
    std::vector<Id> levels = map.levels();
    if (const auto level = call.number("level", 1, static_cast<int>(levels.size())))
        levels = {levels.at(*level - 1)};
    else
        std::erase_if(levels, [&](Id each) { return keyedOn(map, each).empty(); });
    if (levels.empty())
        throw RequestError(Text::tr("The map has no level with an area or a hex on it."));
    // The seed is the adventure's alone, so that the map's runs go on as they would have.
    const QString ownSeed = map.settings().seed;
    const auto setSeed = [&](const QString& seed) {
        Settings settings = map.settings();
        settings.seed = seed;
        map.setSettings(settings);
    };
    setSeed(call.value("seed", ownSeed));
    for (const Id level : levels) {
        if (isWilderness(map, level)) {
            stockRealm(map, level, briefIn(completed(briefOptions(), options)));
            continue;
        }
        Options own = options;
        // Each lower level is one harder than the last.
        if (const Adventure* above = level == levels.front() ? nullptr : adventureAbove(map, level);
            above && own.contains("party-level"))
            own["party-level"] = QString::number(std::min(above->brief.partyLevel + 1, highestPartyLevel));
        stockAsAdventure(map, level, own, call.has("anew") ? Premise::Anew : Premise::Kept);
    }
    setSeed(ownSeed);
    saveMap(map, output);
}

void openSite(const QStringList& words) {
    const Call call(words, {"MAP"}, {"output", "hex", "level"}, {});
    const QString output = outputOf(call);
    const QString number = call.required("hex");
    Map map = openMap(call.operand(0));
    std::vector<Id> levels = map.levels();
    if (const auto level = call.number("level", 1, static_cast<int>(levels.size())))
        levels = {levels.at(*level - 1)};
    for (const Id level : levels) {
        const Hex* hex = hexNumbered(map, level, number);
        if (const Feature* place = hex ? placeIn(map, level, hex->at) : nullptr;
            place && awaitsOpening(map, place->id)) {
            goThroughTo(map, place->id);
            saveMap(map, output);
            return;
        }
    }
    throw RequestError(Text::tr("The hex “%1” has no ruin or lair whose adventure is yet to be rolled.")
                           .arg(excerpt(number)));
}

void odds(const QStringList& words) {
    const Call call(words, {"GENERATOR"}, {"runs", "seed", "set", "preset", "pack"}, {"json"});
    const Generator& generator = generatorNamed(call.operand(0));
    const int runs = call.number("runs", 1, 100'000'000).value_or(1000);
    const Options options = optionsIn(call, generator);
    const Kit kit = withTables({}, call);
    checkBrief(briefIn(optionsFor(generator, options)), kit);
    const Odds found =
        workOutOdds(generator, options, kit, call.value("seed", "odds"), runs, [&](const Odds& soFar) {
            showProgress(Text::tr("%L1 of %L2 runs").arg(soFar.runs).arg(runs));
            return true;
        });
    showProgress({});
    if (call.has("json")) {
        QJsonObject sizes;
        for (const auto& [size, count] : found.sizes)
            sizes[QString::number(size)] = found.share(size);
        printJson({{"runs", found.runs}, {"mean", found.mean()}, {"sizes", sizes}});
        return;
    }
    print(Text::tr("%L1 runs; the mean size is %L2 areas.").arg(found.runs).arg(found.mean(), 0, 'f', 2));
    for (const auto& [size, count] : found.sizes)
        print(QString("%1 %2 % %3")
                  .arg(size, 6)
                  .arg(found.share(size) * 100, 7, 'f', 3)
                  .arg(QString(std::lround(found.share(size) * 60), '#')));
}

} // namespace pipdelve::cli
