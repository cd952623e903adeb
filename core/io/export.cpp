#include "core/io/export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/markdown.h"
#include "core/io/pdf.h"
#include "core/io/png.h"
#include "core/io/svg.h"
#include "core/io/vtt.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/render/lettering.h"
#include "core/render/pages/atlas.h"
#include "core/render/pages/booklet.h"
#include "core/render/pages/single_page.h"
#include "core/render/pages/tiling.h"

#include <QFileInfo>

namespace pipdelve {
namespace {

void checkImageSize(double width, double height) {
    if (std::max(width, height) > limits::imageSide ||
        width * height > static_cast<double>(limits::imagePixels))
        throw RequestError(
            Text::tr(
                "The picture would be %L1 × %L2 pixels or more, past the limit of %L3 a side and %4 gigapixels.")
                .arg(std::llround(width))
                .arg(std::llround(height))
                .arg(limits::imageSide)
                .arg(limits::imagePixels / 1'000'000'000));
}

void checkPageSize(const Paper& paper) {
    if (std::max(paper.width, paper.height).inches() > limits::pageInches)
        throw RequestError(Text::tr("The page would be %1 × %2 in or more, past the limit of %3 in a side.")
                               .arg(std::llround(paper.width.inches()))
                               .arg(std::llround(paper.height.inches()))
                               .arg(limits::pageInches));
}

std::vector<Plan> plansOf(const Map& map, const ExportOptions& options, const Progress& progress,
                          QStringList& warnings) {
    Map view = viewOf(map, options.view, warnings, options.secretDoors);
    for (const Feature& feature : map.all<Feature>())
        if (feature.tracing)
            view.erase<Feature>(feature.id);
    const auto shown =
        std::ranges::count_if(view.levels(), [&](Id level) { return !extentOf(view, level).empty(); });
    if (!options.only.empty())
        view = narrowedTo(view, options.only);
    const bool ownStyle = options.style.isEmpty() || options.style == map.settings().style;
    Style style = ownStyle ? styleOf(map) : styleNamed(options.style);
    style.grid = style.grid && options.grid;
    style.secretMarks = options.view == View::Gm;
    std::vector<Plan> plans;
    for (const Id level : options.levels.empty() ? view.levels() : options.levels)
        if (!extentOf(view, level).empty())
            plans.push_back({view, level, style, titleOf(map),
                             shown > 1 ? view.get<Level>(level).name : QString(), progress});
    if (!plans.empty())
        return plans;
    if (options.view == View::Explored)
        throw RequestError(Text::tr("There is nothing to export: the party has seen nothing here yet."));
    throw RequestError(
        options.view == View::Player
            ? Text::tr(
                  "There is nothing to export: the players can reach nothing here without finding a secret.")
            : Text::tr("There is nothing to export: the level is empty."));
}

std::vector<Plan> roomsOf(const Plan& plan) {
    std::vector<Plan> rooms;
    for (const Space* space : plan.map.on<Space>(plan.level)) {
        if (!space->room())
            continue;
        Plan& room = rooms.emplace_back(plan);
        room.map = narrowedTo(plan.map, {space->id});
        room.subtitle =
            space->key ? Text::tr("Area %1").arg(space->key->number) : Text::tr("Room %1").arg(rooms.size());
    }
    return rooms;
}

/// A size that the GM gives for a square is, in a wilderness, that of a hex from side to side.
double squaresToACell(const Plan& plan) {
    return isWilderness(plan.map, plan.level) ? HexGrid::across : 1;
}

Millimetres squareOf(const Plan& plan, const ExportOptions& options) {
    return {options.square.value / squaresToACell(plan)};
}

void addBattleMap(Publication& out, const Plan& whole) {
    const ExportOptions& options = out.options;
    for (const Plan& plan : options.roomByRoom ? roomsOf(whole) : std::vector{whole}) {
        const Tiling tiling = bestTiling(plan, options.paper, squareOf(plan, options), options.overlap);
        out.sheets += static_cast<int>(tiling.sheets.size());
        std::ranges::move(tiledPages(plan, tiling, !options.bare), std::back_inserter(out.pages));
        if (std::ssize(out.pages) > limits::pdfPages)
            return;
    }
}

void addPdfPages(Publication& out, const std::vector<Plan>& plans) {
    const ExportOptions& options = out.options;
    if (options.layout == Layout::Booklet)
        out.pages = bookletPages(plans, options.paper);
    if (options.layout == Layout::Fit &&
        !std::ranges::all_of(plans, [&](const Plan& plan) { return isLegibleOn(plan, options.paper); }))
        out.warnings << Text::tr(
            "On one page this map is too small to read. A booklet spreads it over several.");
    for (const Plan& plan : plans) {
        if (options.layout == Layout::Fit)
            out.pages.push_back(fittedPage(plan, options.paper, options.bare));
        if (options.layout == Layout::Tiled)
            addBattleMap(out, plan);
        if (options.layout != Layout::Poster)
            continue;
        const Millimetres square = squareOf(plan, options);
        checkPageSize(
            {{plan.roughExtent().width() * square.value}, {plan.roughExtent().height() * square.value}});
        out.pages.push_back(trueScalePage(plan, square, weightFor(square), options.bare));
        checkPageSize(out.pages.back().paper);
    }
    if (out.pages.empty())
        throw RequestError(Text::tr("There is nothing to export: there are passages here, but no room."));
    if (std::ssize(out.pages) > limits::pdfPages)
        throw RequestError(Text::tr("That comes to %L1 pages or more, past the limit of %L2.")
                               .arg(out.pages.size())
                               .arg(limits::pdfPages));
}

/// One picture, with the levels one under another.
void addImage(Publication& out, const std::vector<Plan>& plans) {
    const ExportOptions& options = out.options;
    const bool pixels = hasPixels(options.format);
    const auto px = [&](const Plan& plan) { return options.pixelsPerSquare / squaresToACell(plan); };
    for (const Plan& plan : plans)
        if (pixels)
            checkImageSize(plan.roughExtent().width() * px(plan), plan.roughExtent().height() * px(plan));
    Page all{.colour = plans.front().style.paper};
    for (const Plan& plan : plans) {
        const Page page = trueScalePage(plan, squareOf(plan, options), pixels ? weightFor({px(plan) / 5}) : 1,
                                        options.bare);
        for (Panel panel : page.panels) {
            panel.corner.y += all.paper.height.value;
            all.panels.push_back(panel);
        }
        all.paper = {std::max(all.paper.width, page.paper.width),
                     {all.paper.height.value + page.paper.height.value}};
    }
    if (pixels)
        checkImageSize(all.paper.width.value * out.pixelsPerMillimetre(),
                       all.paper.height.value * out.pixelsPerMillimetre());
    out.pages = {all};
}

/// Notes what the pages hold: colour, and letters that no font has.
void inspect(Publication& out, const Style& style) {
    out.grey = style.isGrey();
    QString text;
    std::set<const Drawing*> seen;
    for (const Page& page : out.pages)
        for (const Panel& panel : page.panels) {
            if (!seen.insert(panel.drawing.get()).second)
                continue;
            for (const auto& item : panel.drawing->layer(Layer::Labels))
                if (const auto* lettering = std::get_if<Lettering>(&item->mark))
                    text += lettering->text;
            for (const auto& item : panel.drawing->layer(Layer::Symbols))
                out.grey = out.grey && !std::holds_alternative<Picture>(item->mark);
        }
    if (const QString missing = missingLetters(text); !missing.isEmpty() && out.options.format != Format::Svg)
        out.warnings << Text::tr("No installed font has these letters, so they will be missing: %1")
                            .arg(excerpt(missing));
}

} // namespace

QSize Publication::pixelSize() const {
    const Paper& paper = pages.front().paper;
    return {static_cast<int>(std::lround(paper.width.value * pixelsPerMillimetre())),
            static_cast<int>(std::lround(paper.height.value * pixelsPerMillimetre()))};
}

Format formatOf(const QString& path) {
    const auto format = named<Format>(QFileInfo(path).suffix().toLower());
    if (!format)
        throw RequestError(Text::tr("The name “%1” does not end in a format that can be exported: .%2.")
                               .arg(QFileInfo(path).fileName(), everyName<Format>().join(", .")));
    return *format;
}

Publication layOut(const Map& map, ExportOptions options, const Progress& progress) {
    if (isVtt(options.format)) {
        options.bare = true;
        options.view = options.view == View::Gm ? View::Tabletop : options.view;
    }
    if (options.square.value < 1 || options.square.value > 1000)
        throw RequestError(Text::tr("A square on paper is from 1 mm to 1,000 mm."));
    Publication out{options, titleOf(map)};
    const std::vector<Plan> plans = plansOf(map, options, progress, out.warnings);
    if (isVtt(options.format) && (plans.size() > 1 || isWilderness(map, plans.front().level)))
        throw RequestError(
            Text::tr("A Universal VTT file holds one dungeon level. Choose one, or export a picture."));
    if (options.format == Format::Markdown)
        out.markdown = keyAsMarkdown(plans);
    else if (options.format == Format::Pdf)
        addPdfPages(out, plans);
    else
        addImage(out, plans);
    if (isVtt(options.format))
        addScene(out, plans.front(), map.game().lights);
    inspect(out, plans.front().style);
    return out;
}

void writePublication(const Publication& publication, const QString& path, const Progress& progress) {
    const Progress report = progress ? progress : [](double) {};
    writeFile(path, [&](QIODevice& file) {
        switch (publication.options.format) {
        case Format::Pdf:
            return writePdf(publication, file, report);
        case Format::Png:
            return writePng(publication, file, report);
        case Format::Svg:
            return writeSvg(publication, file);
        case Format::Dd2vtt:
        case Format::Uvtt:
            return writeVtt(publication, file, report);
        case Format::Markdown:
            file.write(publication.markdown.toUtf8());
        }
    });
}

} // namespace pipdelve
