#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "app/cli/reading.h"
#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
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
    kit.creatures.clear();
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
        if (!builtInTables().contains(name.toLower()) && std::ranges::none_of(kit.tables, refers))
            throw RequestError(
                Text::tr("There is no table “%1”, and no other refers to it. See pipdelve-cli tables list.")
                    .arg(excerpt(name)));
    }
    try {
        checkTables(kit.tables);
    } catch (const RequestError& error) {
        throw FileError(error.message());
    }
    return kit;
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
                     "pick", "pack", "title"},
                    {});
    const Generator& generator = generatorNamed(call.operand(0));
    const QString output = call.required("output");
    checkNotAmong(output, {call.value("pack")});
    for (const auto& [name, path] : call.pairs("table"))
        checkNotAmong(output, {path});
    checkEnding(output, mapSuffix);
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
    Settings settings = map.settings();
    settings.title = call.value("title", settings.title);
    map.setSettings(settings);
    map.setKit(withTables(map.kit(), call));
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

void odds(const QStringList& words) {
    const Call call(words, {"GENERATOR"}, {"runs", "seed", "set", "preset", "pack"}, {"json"});
    const Generator& generator = generatorNamed(call.operand(0));
    const int runs = call.number("runs", 1, 100'000'000).value_or(1000);
    const Odds found = workOutOdds(generator, optionsIn(call, generator), withTables({}, call),
                                   call.value("seed", "odds"), runs, [&](const Odds& soFar) {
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
