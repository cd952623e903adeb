#include "core/export/paging.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/manuscript/recap.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/map/places.h"
#include "core/map/slots.h"
#include "core/pages/atlas.h"
#include "core/pages/booklet.h"
#include "core/pages/one_page.h"
#include "core/pages/prop_pages.h"
#include "core/pages/recap_pages.h"
#include "core/pages/single_page.h"
#include "core/pages/tiling.h"
#include "core/render/land/land_sheet.h"

namespace pipdelve {
namespace {

void checkPageSize(const Paper& paper) {
    if (std::max(paper.width, paper.height).inches() > limits::pageInches)
        throw RequestError(Text::tr("The page would be %1 × %2 in or more, past the limit of %3 in a side.")
                               .arg(std::llround(paper.width.inches()))
                               .arg(std::llround(paper.height.inches()))
                               .arg(limits::pageInches));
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

void addFittedPages(Publication& out, const std::vector<LevelView>& levels) {
    const ExportOptions& options = out.options;
    if (!std::ranges::all_of(levels,
                             [&](const LevelView& shown) { return isLegibleOn(shown, options.paper); }))
        out.warnings << Text::tr(
            "On one page this map is too small to read. A booklet spreads it over several.");
    for (const LevelView& shown : levels)
        out.pages.push_back(fittedPage(shown, options.paper, options.bare));
}

void addPoster(Publication& out, const LevelView& shown) {
    const Millimetres square = squareOf(shown, out.options);
    checkPageSize(
        {{shown.roughExtent().width() * square.value}, {shown.roughExtent().height() * square.value}});
    out.pages.push_back(trueScalePage(shown, square, weightFor(square), out.options.bare));
    checkPageSize(out.pages.back().paper);
}

/// So that what follows starts a sheet of its own.
void finishSheet(Publication& out) {
    if (out.options.isTwoSided() && out.pages.size() % 2 == 1)
        out.pages.push_back({out.pages.back().paper, 0xFFFFFFFF});
}

void addOnePage(Publication& out, const LevelView& shown) {
    finishSheet(out);
    const OnePage sheet = onePageOf(shown, out.options.paper, out.options.twoSided, out.pages.empty());
    out.pages.insert(out.pages.end(), sheet.sides.begin(), sheet.sides.end());
    const auto left = std::lround(100 * (1 - sheet.shareKept));
    out.abridged = out.abridged || left > 0;
    if (left > 0)
        out.warnings << joined(
            {shown.subtitle,
             Text::tr(
                 "To fit the sheet, the least needed %1 % of the words are left out. The booklet has them all.")
                 .arg(left)},
            ": ");
}

std::vector<Page> bookletOf(const std::vector<LevelView>& levels, const ExportOptions& options) {
    return options.folded ? folded(bookletPages(levels, halfOf(options.paper)))
                          : bookletPages(levels, options.paper);
}

std::vector<Page> propsOf(const Map& map, const std::vector<LevelView>& levels,
                          const ExportOptions& options) {
    PropOrder order{{}, options.paper, options.counters, options.square, options.view == View::Gm};
    for (const LevelView& shown : levels)
        order.levels.push_back(shown.level);
    QStringList unheeded;
    const auto chosen = [&](const Map& whole) {
        return options.only.empty() ? whole : narrowedTo(whole, options.only);
    };
    return propPages(
        chosen(map),
        chosen(viewOf(map, options.view == View::Explored ? View::Explored : View::Player, unheeded)), order);
}

/// Of each level's boss, without what is hidden in the room.
std::vector<Page> bossMapsOf(const Map& map, const std::vector<LevelView>& levels, ExportOptions options) {
    Publication maps{options};
    maps.options.bare = true;
    maps.options.roomByRoom = false;
    for (const LevelView& level : levels) {
        const Adventure* story = adventureOn(map, level.level);
        if (!story || !level.map.find<Space>(story->boss()))
            continue;
        options.view = View::Tabletop;
        options.levels = {level.level};
        options.only = {story->boss()};
        addBattleMap(maps, levelViewsOf(map, options, level.progress, maps.warnings).front());
    }
    return maps.pages;
}

void addTonightsPack(Publication& out, const std::vector<LevelView>& levels, const Map& map) {
    const ExportOptions& options = out.options;
    // What the players hold, or what is cut up, has nothing on its back.
    const auto add = [&](const QString& title, std::vector<Page> pages, bool blankBacks) {
        const int before = out.sheetsOfPaper();
        if (!pages.empty())
            pages.front().anchors.insert(pages.front().anchors.begin(), {title, {}, title});
        for (Page& page : pages) {
            for (Anchor& anchor : page.anchors)
                anchor.depth += anchor.name == title ? 0 : 1;
            out.pages.push_back(std::move(page));
            if (blankBacks)
                finishSheet(out);
        }
        finishSheet(out);
        if (!pages.empty())
            out.parts.emplace_back(title, out.sheetsOfPaper() - before);
    };
    if (options.view == View::Gm)
        add(Text::tr("Booklet"), bookletOf(levels, options), false);
    Publication handouts{options};
    handouts.options.view = options.view == View::Explored ? View::Explored : View::Player;
    try {
        addFittedPages(handouts, levelViewsOf(map, handouts.options, levels.front().progress, out.warnings));
    } catch (const RequestError& error) {
        out.warnings << error.message();
    }
    out.warnings << handouts.warnings;
    out.warnings.removeDuplicates();
    add(Text::tr("Players' map"), handouts.pages, true);
    add(Text::tr("Props"), propsOf(map, levels, options), true);
    add(Text::tr("The boss's battle map"), bossMapsOf(map, levels, options), true);
}

} // namespace

std::vector<LevelView> levelViewsOf(const Map& map, const ExportOptions& options, const Progress& progress,
                                    QStringList& warnings) {
    // To ask for a lair's level alone is to say that the players have found it.
    Map known = map;
    if (std::ranges::none_of(options.levels, [&](Id level) { return isWilderness(map, level); }))
        for (const Id level : options.levels)
            if (const Feature* place = placeAbove(map, level))
                known.update<Feature>(place->id, [](Feature& each) { each.gmOnly = false; });
    Map view = viewOf(known, options.view, warnings, options.secretDoors);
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
            levels.push_back(
                {view, level,
                 options.view == View::Explored ? style : outOfDoors(style, standingOf(view, level)),
                 titleOf(map), filled > 1 ? view.get<Level>(level).name : QString(), progress,
                 options.frame});
    for (LevelView& shown : levels) {
        if (!isWilderness(shown.map, shown.level))
            continue;
        shown.style.frame = frameOfLand(shown.map, shown.level);
        // A painted map for the wall has a cream mount.
        if (options.frame && shown.style.coloured && shown.style.paper == hues::white)
            shown.style.paper = 0xFFF3EAD0;
        // There is no rock round a country.
        shown.style.rock = shown.style.paper;
        // Blank hexes are for the players to fill in, and numbers are no part of a picture for the wall.
        shown.style.blankHexes = options.view != View::Gm && !shown.style.frame;
        shown.style.hexNumbers = options.view == View::Gm || !shown.style.frame;
    }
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

double squaresToACell(const LevelView& shown) {
    return isWilderness(shown.map, shown.level) ? HexGrid::across : 1;
}

Millimetres squareOf(const LevelView& shown, const ExportOptions& options) {
    return {options.square.value / squaresToACell(shown)};
}

void addPages(Publication& out, const std::vector<LevelView>& levels, const Map& map) {
    const auto forEach = [&](void (*add)(Publication&, const LevelView&)) {
        for (const LevelView& shown : levels)
            add(out, shown);
    };
    switch (out.options.layout) {
    case Layout::Fit:
        addFittedPages(out, levels);
        break;
    case Layout::Tiled:
        forEach(addBattleMap);
        break;
    case Layout::Poster:
        forEach(addPoster);
        break;
    case Layout::Booklet:
        out.pages = bookletOf(levels, out.options);
        break;
    case Layout::OnePage:
        forEach(addOnePage);
        break;
    case Layout::Props:
        out.pages = propsOf(map, levels, out.options);
        break;
    case Layout::Tonight:
        addTonightsPack(out, levels, map);
        break;
    case Layout::Recap:
        if (map.all<Deed>().empty())
            throw RequestError(Text::tr("Nothing has happened in play yet."));
        out.pages = recapPages(recapOf(map), levels, out.options.paper);
    }
    if (out.pages.empty())
        throw RequestError(
            out.options.layout == Layout::Props
                ? Text::tr(
                      "There are no props or creatures here. Make the level an adventure, or write a section and mark it as a prop.")
                : Text::tr("There is nothing to export: there are passages here, but no room."));
    if (std::ssize(out.pages) > limits::pdfPages)
        throw RequestError(Text::tr("That comes to %L1 pages or more, past the limit of %L2.")
                               .arg(out.pages.size())
                               .arg(limits::pdfPages));
}

} // namespace pipdelve
