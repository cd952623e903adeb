#include "core/export/export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/pages/atlas.h"
#include "core/pages/booklet.h"
#include "core/pages/single_page.h"
#include "core/pages/tiling.h"
#include "core/render/lettering.h"

#include <QFileInfo>

namespace pipdelve {
namespace {

using Medium = ExportFormat::Medium;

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

std::vector<LevelView> levelViewsOf(const Map& map, const ExportOptions& options, const Progress& progress,
                                    QStringList& warnings) {
    Map view = viewOf(map, options.view, warnings, options.secretDoors);
    for (const Feature& feature : map.all<Feature>())
        if (feature.tracing)
            view.erase<Feature>(feature.id);
    const auto filled =
        std::ranges::count_if(view.levels(), [&](Id level) { return !extentOf(view, level).empty(); });
    if (!options.only.empty())
        view = narrowedTo(view, options.only);
    // Asking for the style that the map has keeps the GM's changes to it.
    const bool mapsOwn = !options.style || *options.style == OwnStyle{map.settings().style};
    Style style = mapsOwn ? styleOf(map) : styleNamed(options.style->base, options.style->changes);
    style.grid = style.grid && options.grid;
    style.secretMarks = options.view == View::Gm;
    std::vector<LevelView> levels;
    for (const Id level : options.levels.empty() ? view.levels() : options.levels)
        if (!extentOf(view, level).empty())
            levels.push_back({view, level, style, titleOf(map),
                              filled > 1 ? view.get<Level>(level).name : QString(), progress, options.frame});
    if (!levels.empty())
        return levels;
    if (options.view == View::Explored)
        throw RequestError(Text::tr("There is nothing to export: the party has seen nothing here yet."));
    throw RequestError(
        options.view == View::Player
            ? Text::tr(
                  "There is nothing to export: the players can reach nothing here without finding a secret.")
            : Text::tr("There is nothing to export: the level is empty."));
}

std::vector<LevelView> roomsOf(const LevelView& shown) {
    std::vector<LevelView> rooms;
    for (const Space* space : shown.map.on<Space>(shown.level)) {
        if (!space->room())
            continue;
        LevelView& room = rooms.emplace_back(shown);
        room.map = narrowedTo(shown.map, {space->id});
        room.subtitle =
            space->key ? Text::tr("Area %1").arg(space->key->number) : Text::tr("Room %1").arg(rooms.size());
    }
    return rooms;
}

/// A size that the GM gives for a square is, in a wilderness, that of a hex from side to side.
double squaresToACell(const LevelView& shown) {
    return isWilderness(shown.map, shown.level) ? HexGrid::across : 1;
}

Millimetres squareOf(const LevelView& shown, const ExportOptions& options) {
    return {options.square.value / squaresToACell(shown)};
}

void addBattleMap(Publication& out, const LevelView& whole) {
    const ExportOptions& options = out.options;
    for (const LevelView& shown : options.roomByRoom ? roomsOf(whole) : std::vector{whole}) {
        const Tiling tiling = bestTiling(shown, options.paper, squareOf(shown, options), options.overlap);
        out.sheets += static_cast<int>(tiling.sheets.size());
        std::ranges::move(tiledPages(shown, tiling, !options.bare), std::back_inserter(out.pages));
        if (std::ssize(out.pages) > limits::pdfPages)
            return;
    }
}

void addPages(Publication& out, const std::vector<LevelView>& levels) {
    const ExportOptions& options = out.options;
    if (options.layout == Layout::Booklet)
        out.pages = bookletPages(levels, options.paper);
    if (options.layout == Layout::Fit && !std::ranges::all_of(levels, [&](const LevelView& shown) {
            return isLegibleOn(shown, options.paper);
        }))
        out.warnings << Text::tr(
            "On one page this map is too small to read. A booklet spreads it over several.");
    for (const LevelView& shown : levels) {
        if (options.layout == Layout::Fit)
            out.pages.push_back(fittedPage(shown, options.paper, options.bare));
        if (options.layout == Layout::Tiled)
            addBattleMap(out, shown);
        if (options.layout != Layout::Poster)
            continue;
        const Millimetres square = squareOf(shown, options);
        checkPageSize(
            {{shown.roughExtent().width() * square.value}, {shown.roughExtent().height() * square.value}});
        out.pages.push_back(trueScalePage(shown, square, weightFor(square), options.bare));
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
void addImage(Publication& out, const std::vector<LevelView>& levels) {
    const ExportOptions& options = out.options;
    const bool pixels = out.format().medium == Medium::Pixels;
    const auto px = [&](const LevelView& shown) { return options.pixelsPerSquare / squaresToACell(shown); };
    for (const LevelView& shown : levels)
        if (pixels)
            checkImageSize(shown.roughExtent().width() * px(shown), shown.roughExtent().height() * px(shown));
    Page all{.colour = levels.front().style.paper};
    for (const LevelView& shown : levels) {
        const Page page = trueScalePage(shown, squareOf(shown, options),
                                        pixels ? weightFor({px(shown) / 5}) : 1, options.bare);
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
    std::map<Face, QString> texts;
    std::set<const Drawing*> seen;
    for (const Page& page : out.pages)
        for (const Panel& panel : page.panels) {
            if (!seen.insert(panel.drawing.get()).second)
                continue;
            for (const auto& item : panel.drawing->layer(Layer::Labels))
                if (const auto* lettering = std::get_if<Lettering>(&item->mark))
                    texts[lettering->face] += lettering->text;
            for (const auto& item : panel.drawing->layer(Layer::Symbols))
                out.grey = out.grey && !std::holds_alternative<Picture>(item->mark);
        }
    QString missing;
    for (const auto& [face, text] : texts)
        if (const QString more = missingLetters(text, face); !missing.contains(more))
            missing += more;
    if (!missing.isEmpty() && out.format().medium != Medium::Drawing)
        out.warnings << Text::tr("No installed font has these letters, so they will be missing: %1")
                            .arg(excerpt(missing));
}

} // namespace

QSize Publication::pixelSize() const {
    const Paper& paper = pages.front().paper;
    return {static_cast<int>(std::lround(paper.width.value * pixelsPerMillimetre())),
            static_cast<int>(std::lround(paper.height.value * pixelsPerMillimetre()))};
}

Publication layOut(const Map& map, ExportOptions options, const Progress& progress) {
    const ExportFormat& format = exportFormat(options.format);
    if (format.tabletop) {
        options.bare = true;
        options.view = options.view == View::Gm ? View::Tabletop : options.view;
    }
    if (options.square.value < 1 || options.square.value > 1000)
        throw RequestError(Text::tr("A square on paper is from 1 mm to 1,000 mm."));
    Publication out{options, titleOf(map)};
    const std::vector<LevelView> levels = levelViewsOf(map, options, progress, out.warnings);
    if (format.tabletop && (levels.size() > 1 || isWilderness(map, levels.front().level)))
        throw RequestError(
            Text::tr("A Universal VTT file holds one dungeon level. Choose one, or export a picture."));
    if (format.medium == Medium::Pages)
        addPages(out, levels);
    else if (format.medium != Medium::Text)
        addImage(out, levels);
    if (format.prepare)
        format.prepare(out, levels, map);
    inspect(out, levels.front().style);
    return out;
}

void writePublication(const Publication& publication, const QString& path, const Progress& progress) {
    const Progress report = progress ? progress : [](double) {};
    writeFile(path, [&](QIODevice& file) { publication.format().write(publication, file, report); });
}

} // namespace pipdelve
