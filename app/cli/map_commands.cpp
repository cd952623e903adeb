#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "core/adventure/flaws.h"
#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/text.h"
#include "core/dice/random.h"
#include "core/export/export.h"
#include "core/export/info.h"
#include "core/file/map_file.h"
#include "core/import/import.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"

namespace pipdelve::cli {
namespace {

ExportOptions exportOptionsIn(const Call& call) {
    ExportOptions options;
    options.format = exportFormatOf(call.required("output")).suffix;
    options.view = call.choice("view", View::Gm);
    options.layout = call.choice("layout", Layout::Fit);

    if (call.has("paper"))
        options.paper = paperNamed(call.value("paper"));
    options.square = call.length("square").value_or(options.square);
    options.overlap = call.length("overlap").value_or(options.overlap);
    if (call.has("for"))
        options.tabletop = call.choice("for", Vtt::Foundry);
    options.pixelsPerSquare = call.number("px", 1, std::numeric_limits<int>::max())
                                  .value_or(options.tabletop ? needsOf(*options.tabletop).pixelsPerSquare
                                                             : options.pixelsPerSquare);
    options.mostPixels = call.number("most-px", 1, std::numeric_limits<int>::max());
    const ExportFormat::Medium medium = exportFormat(options.format).medium;
    if (options.mostPixels && medium != ExportFormat::Medium::Pixels &&
        medium != ExportFormat::Medium::Scenes)
        throw RequestError(Text::tr("--most-px is only for a picture or a tabletop."));
    options.dotsPerInch = call.number("dpi", 1, 100'000);
    options.bare = call.has("bare");
    options.frame = call.has("frame");
    options.grid = !call.has("no-grid");
    options.secretDoors = call.has("secret-doors");
    options.roomByRoom = call.has("room-by-room");
    if (options.roomByRoom && options.layout != Layout::Tiled)
        throw RequestError(Text::tr("--room-by-room needs --layout tiled."));
    options.folded = call.has("folded");
    options.twoSided = call.has("two-sided");
    options.counters = call.choice("counters", Counters::Flat);
    const bool pack = options.layout == Layout::Tonight;
    if (options.folded && options.layout != Layout::Booklet && !pack)
        throw RequestError(Text::tr("--folded needs --layout booklet or tonight."));
    if (options.twoSided && options.layout != Layout::OnePage && !pack)
        throw RequestError(Text::tr("--two-sided needs --layout one-page or tonight."));
    if (options.layout > Layout::Booklet && options.format != "pdf")
        throw RequestError(Text::tr("The layout %1 is only for a PDF.").arg(nameOf(options.layout)));
    return options;
}

Things areasIn(const Call& call, const Map& map, const std::vector<Id>& levels) {
    Things chosen;
    for (const QString& word : call.value("areas").split(',', Qt::SkipEmptyParts)) {
        const std::size_t before = chosen.size();
        for (const Id level : levels)
            for (const Space* area : areasByNumber(map, level))
                if (area->key->number == word.toInt())
                    chosen.insert(area->id);
        if (chosen.size() == before)
            throw RequestError(
                Text::tr("There is no area “%1” on the level, or it is given twice.").arg(excerpt(word)));
    }
    return chosen;
}

} // namespace

Map openMap(const QString& path) {
    QStringList warnings;
    Map map = loadMap(path, &warnings);
    for (const QString& warning : warnings)
        warn(warning);
    return map;
}

Map startingMap(const Call& call) {
    Map map = call.has("from") ? openMap(call.required("from")) : blankMap(freshSeed());
    Settings settings = map.settings();
    settings.seed = call.value("seed", settings.seed);
    map.setSettings(settings);
    return map;
}

void info(const QStringList& words) {
    const Call call(words, {"MAP"}, {}, {"json"});
    const Map map = openMap(call.operand(0));
    if (call.has("json")) {
        printJson(infoOf(map));
        return;
    }
    print(Text::tr("%1 (seed %2)").arg(titleOf(map), map.settings().seed));
    for (const Id level : map.levels()) {
        const std::vector<Id> areas = keyedOn(map, level);
        print(QString("\n%1: %2, %3")
                  .arg(map.get<Level>(level).name,
                       Text::tr("%n area(s)", nullptr, static_cast<int>(areas.size())),
                       Text::tr("%n open exit(s)", nullptr, static_cast<int>(openExits(map, level).size()))));
        for (const Id area : areas)
            print(QString("  %1: %2").arg(headingOf(map, area), summaryOf(map, area)));
    }
}

void check(const QStringList& words) {
    const Call call(words, {"MAP"}, {}, {"json"});
    const Map map = openMap(call.operand(0));
    const std::vector<Problem> problems = everyProblemOf(map);
    if (call.has("json"))
        printJson(infoOf(map, problems));
    else if (problems.empty())
        print(allIsWell());
    else
        for (const Problem& problem : problems)
            print(problem.text);
}

void furnishMap(const QStringList& words) {
    const Call call(words, {"MAP"}, {"output", "areas", "as", "level", "seed"}, {});
    const QString output = call.required("output");
    checkEnding(output, mapSuffix);
    call.required("areas");
    const QString asked = call.required("as");
    const auto scene = std::ranges::find(namedScenes(), asked, &NamedScene::name);
    Map map = openMap(call.operand(0));
    const Id level = map.levels().at(call.number("level", 1, map.all<Level>().size()).value_or(1) - 1);
    for (const Id area : areasIn(call, map, {level})) {
        Random random(Stream::of(call.value("seed", map.settings().seed)).branch(map.lastId()));
        if (!furnishAs(map, area, scene == namedScenes().end() ? asked : scene->word(), random))
            warn(Text::tr("Not all of it fits in %1.").arg(headingOf(map, area)));
    }
    saveMap(map, output);
}

void importMap(const QStringList& words) {
    const Call call(words, {"FILE"}, {"output", "seed", "from"}, {});
    const QString output = call.required("output");
    checkNotAmong(output, {call.operand(0)});
    checkEnding(output, mapSuffix);
    Map map = startingMap(call);
    const Imported imported = importFile(map, call.operand(0));
    saveMap(map, output);
    for (const QString& line : imported.leftOut)
        warn(line);
}

void exportMap(const QStringList& words) {
    const Call call(words, {"MAP"},
                    {"output", "view", "level", "style", "layout", "paper", "square", "overlap", "px", "dpi",
                     "areas", "pack", "counters", "most-px", "for"},
                    {"bare", "frame", "room-by-room", "no-grid", "secret-doors", "folded", "two-sided"});
    ExportOptions options = exportOptionsIn(call);
    checkNotAmong(call.value("output"), {call.operand(0), call.value("pack")});
    const Map map = openMap(call.operand(0));
    const Kit kit = call.has("pack") ? merged(map.kit(), loadPack(call.value("pack"))) : map.kit();
    if (call.has("style"))
        options.style = styleChosen(call.value("style"), kit.styles);
    options.levels = map.levels();
    const bool whole = exportFormat(options.format).medium == ExportFormat::Medium::Scenes ||
                       options.layout == Layout::Recap;
    if (call.has("level") ? call.value("level") != "all" : !whole)
        options.levels = {
            options.levels.at(call.number("level", 1, map.all<Level>().size()).value_or(1) - 1)};
    options.only = areasIn(call, map, options.levels);

    const auto reporting = [](const QString& form) {
        return [form](double share) { showProgress(form.arg(std::lround(share * 100))); };
    };
    const Publication publication = layOut(map, options, reporting(Text::tr("Inking: %1 %")));
    writePublication(publication, call.value("output"), reporting(Text::tr("Writing: %1 %")));
    showProgress({});
    for (const QString& warning : publication.warnings)
        warn(warning);
}

} // namespace pipdelve::cli
