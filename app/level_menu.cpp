#include "app/menus.h"
#include "core/base/text.h"
#include "core/edit/levels.h"
#include "core/edit/storeys.h"
#include "core/edit/terrain.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "widgets/prompts.h"

#include <QInputDialog>
#include <QMainWindow>

namespace pipdelve {
namespace {

int position(const Editor& e) {
    return positionOf(e.map(), e.document->level());
}

bool hasLevelAt(const Editor& e, int offset) {
    return position(e) + offset >= 0 && position(e) + offset < e.map().all<Level>().size();
}

void add(const Editor& e, int offset) {
    Id level = Id::None;
    e.document->apply(Text::tr("Add a level"), [&](Map& map) {
        level = addLevel(map, position(e) + offset);
        if (standingOf(map, e.document->level()) != Standing::Rock)
            makeStorey(map, level, e.document->level());
    });
    e.document->setLevel(level);
    // A storey is drawn by the one that it stands on.
    if (standingOf(e.map(), level) == Standing::Aloft)
        e.workspace->canvas().setGhost(1);
}

void rename(const Editor& e) {
    const Id level = e.document->level();
    const QString name = QInputDialog::getText(e.window, Text::tr("Rename the level"), Text::tr("Its name:"),
                                               QLineEdit::Normal, e.map().get<Level>(level).name)
                             .simplified();
    if (!name.isEmpty())
        e.document->apply(Text::tr("Rename a level"), [&](Map& map) {
            map.update<Level>(level, [&](Level& each) { each.name = name; });
        });
}

void remove(const Editor& e) {
    const Id level = e.document->level();
    const bool sure =
        extentOf(e.map(), level).empty() ||
        ask(e.window, Text::tr("Delete “%1” and all that is on it?").arg(e.map().get<Level>(level).name),
            Text::tr("Undo brings it back."), {Text::tr("Delete"), Text::tr("Cancel")}) == 0;
    if (sure)
        e.document->apply(Text::tr("Delete a level"), [&](Map& map) { deleteLevel(map, level); });
}

void askMiles(const Editor& e) {
    const Id level = e.document->level();
    bool accepted = false;
    const double miles = QInputDialog::getDouble(
        e.window, Text::tr("Scale"), Text::tr("Miles from one hex to the next:"),
        e.map().get<Level>(level).wilderness().milesPerHex, 0.1, 10'000, 1, &accepted);
    if (accepted)
        e.document->apply(Text::tr("Change the scale"), [&](Map& map) {
            map.update<Level>(level, [&](Level& each) { each.wilderness().milesPerHex = miles; });
        });
}

const Feature* selectedStairs(const Editor& e) {
    const Feature* feature =
        e.selection().size() == 1 ? e.map().find<Feature>(*e.selection().begin()) : nullptr;
    return feature && levelsDown(*feature) != 0 ? feature : nullptr;
}

} // namespace

void addLevelMenu(Commands& commands, const Editor& e) {
    const auto exists = [e](int offset) { return [e, offset] { return hasLevelAt(e, offset); }; };
    const auto go = [e](int offset) {
        return [e, offset] { e.document->setLevel(e.map().levels().at(position(e) + offset)); };
    };
    const auto move = [e](int offset) {
        return [e, offset] {
            e.document->apply(Text::tr("Reorder levels"),
                              [&](Map& map) { moveLevel(map, e.document->level(), position(e) + offset); });
        };
    };
    commands.beginMenu(Text::tr("&Level"));
    commands.add({"level-up", Text::tr("Go &up"), "PgUp", go(-1), exists(-1), {}, "up"});
    commands.add({"level-down", Text::tr("Go &down"), "PgDown", go(1), exists(1), {}, "down"});
    commands.add({"follow",
                  Text::tr("&Follow to the next level"),
                  {},
                  [e] { e.document->goAlong(selectedStairs(e)->id); },
                  [e] { return selectedStairs(e) != nullptr; }});
    commands.addSeparator();
    commands.add({"level-above", Text::tr("Add a level &above"), {}, [e] { add(e, 0); }});
    commands.add({"level-below", Text::tr("Add a level &below"), {}, [e] { add(e, 1); }});
    commands.add({"level-rename", Text::tr("&Rename…"), {}, [e] { rename(e); }});
    commands.add({"level-raise", Text::tr("Move this level up"), {}, move(-1), exists(-1)});
    commands.add({"level-lower", Text::tr("Move this level down"), {}, move(1), exists(1)});
    commands.add({"level-delete",
                  Text::tr("Delete this level"),
                  {},
                  [e] { remove(e); },
                  [e] { return e.map().all<Level>().size() > 1; }});
    commands.addSeparator();
    const auto overland = [e] { return isWilderness(e.map(), e.document->level()); };
    const QStringList standings{Text::tr("It lies in rock"), Text::tr("It stands on open ground"),
                                Text::tr("It is an upper floor")};
    for (const Standing standing : everyValue<Standing>())
        commands.add({"standing-" + nameOf(standing),
                      standings.at(static_cast<int>(standing)),
                      {},
                      [e, standing] {
                          e.document->apply(Text::tr("Change what a level stands in"), [&](Map& map) {
                              setStanding(map, e.document->level(), standing);
                          });
                      },
                      [=] { return !overland(); },
                      [=] { return !overland() && standingOf(e.map(), e.document->level()) == standing; }});
    commands.addSeparator();
    const auto pointed = [e] { return gridOf(e.map(), e.document->level()).pointed; };
    commands.add({"pointed",
                  Text::tr("Hexes with &pointed tops"),
                  {},
                  [=] {
                      e.document->apply(Text::tr("Turn the hexes"),
                                        [&](Map& map) { setPointed(map, e.document->level(), !pointed()); });
                  },
                  overland,
                  pointed});
    commands.add({"miles", Text::tr("&Miles to the hex…"), {}, [e] { askMiles(e); }, overland});
    commands.addSeparator();
    Canvas* canvas = &e.workspace->canvas();
    for (const int offset : {-1, 1})
        commands.add(
            {offset < 0 ? "ghost-above" : "ghost-below",
             offset < 0 ? Text::tr("Show the level above faintly") : Text::tr("Show the level below faintly"),
             {},
             [=] { canvas->setGhost(canvas->ghost() == offset ? 0 : offset); },
             {},
             [=] { return canvas->ghost() == offset; }});
}

} // namespace pipdelve
