#include "app/menus.h"
#include "core/base/text.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/passages.h"
#include "core/edit/removal.h"
#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/rolling/loose_ends.h"
#include "widgets/tools/markers.h"

#include <QMenu>

namespace pipdelve {
namespace {

void offer(QMenu& menu, const Editor& e, const QString& text, const Edit& edit) {
    menu.addAction(text, [e, text, edit] { e.document->apply(text, edit); });
}

/// `exitToRoll` is asked once a generator has been picked.
void offerRolls(QMenu& menu, const Editor& e, const QString& form, const std::function<Id()>& exitToRoll) {
    for (const Generator* generator : generators())
        if (!generator->info().overland)
            menu.addAction(form.arg(generator->info().title), [e, exitToRoll, name = generator->info().name] {
                if (const Id exit = exitToRoll(); exit != Id::None) {
                    e.roller->setGenerator(name);
                    e.roller->rollAt(exit);
                }
            });
    menu.addSeparator();
}

/// Follows the stairs, and finds an exit where they arrive, or else sets a door in the far wall.
Id exitBelow(const Editor& e, Id stairs) {
    e.document->goAlong(stairs);
    const Feature* foot = e.map().find<Feature>(e.map().get<Feature>(stairs).leadsTo);
    if (!foot || foot->space == Id::None)
        return Id::None;
    for (const Exit& exit : e.map().of<Exit>(foot->space))
        if (exit.kind == ExitKind::Open)
            return exit.id;
    const Id cellar = foot->space;
    const Box box = bounds(e.map().space(cellar).shape);
    const Point far = box.centre() + squared(box.centre() - centreOf(foot->form)) * box.longerSide();
    Id door = Id::None;
    const bool made = e.document->apply(
        Text::tr("Place a door"), [&](Map& map) { setDoor(map, door = openExit(map, cellar, far), Door()); });
    return made && e.map().find<Exit>(door) ? door : Id::None;
}

void addForExit(QMenu& menu, const Editor& e, const Exit& exit) {
    const Id id = exit.id;
    offerRolls(menu, e, Text::tr("Roll here: %1"), [id] { return id; });
    for (const auto& desk : e.workspace->desks())
        desk->fillExitMenu(menu, exit);
    offer(menu, e, Text::tr("Make it an entrance"),
          [id](Map& map) { map.update<Exit>(id, [](Exit& each) { each.kind = ExitKind::Entrance; }); });
    offer(menu, e, Text::tr("Close this exit"), [id](Map& map) { closeAndTidy(map, {map.get<Exit>(id)}); });
}

void addForCrossing(QMenu& menu, const Editor& e, Id upper, Id lower) {
    const bool joined = areLinked(e.map(), upper, lower);
    if (!joined)
        offer(menu, e, Text::tr("Make this crossing a junction"),
              [=](Map& map) { makeJunction(map, upper, lower); });
    if (joined)
        offer(menu, e, Text::tr("Let one pass under the other"),
              [=](Map& map) { passUnder(map, lower, upper); });
    else
        offer(menu, e, Text::tr("Swap upper and lower"), [=](Map& map) { passUnder(map, upper, lower); });
    menu.addSeparator();
}

void addForSpace(QMenu& menu, const Editor& e, const Space& space, const Pointer& pointer) {
    const Id id = space.id;
    const Point at = pointer.at;
    if (const Passage* passage = space.passage()) {
        const auto bend = std::ranges::find_if(
            passage->line, [&](Point point) { return distance(point, at) < pointer.reach * 1.5; });
        const auto index = static_cast<std::size_t>(bend - passage->line.begin());
        if (index > 0 && index + 1 < passage->line.size())
            offer(menu, e, Text::tr("Remove this bend"), [=](Map& map) { removeBend(map, id, index); });
        else if (!staysSquare(space, Bends::Square))
            offer(menu, e, Text::tr("Add a bend here"), [=](Map& map) { addBend(map, id, at); });
    }
    offer(menu, e, Text::tr("Open an exit in the nearest wall"), [=](Map& map) { openExit(map, id, at); });
    menu.addSeparator();
}

} // namespace

void fillContextMenu(QMenu& menu, const Commands& commands, const Editor& e, const Pointer& pointer) {
    const Id level = e.document->level();
    if (Tool* board = e.workspace->canvas().toolAt(pointer.at); board->covers(pointer.at))
        board->fillMenu(menu, pointer);
    if (!menu.isEmpty())
        return;
    if (const Id exit = exitMarkerAt(e.map(), level, pointer); exit != Id::None)
        return addForExit(menu, e, e.map().get<Exit>(exit));

    const Id thing = thingAt(e.map(), level, pointer.at, pointer.reach);
    if (thing != Id::None && !e.selection().contains(thing))
        e.document->select(withGroups(e.map(), {thing}));
    if (const Exit* exit = e.map().find<Exit>(thing); exit && exit->kind == ExitKind::Open)
        offerRolls(menu, e, Text::tr("Roll here: %1"), [thing] { return thing; });
    if (const Feature* stairs = e.map().find<Feature>(thing);
        stairs && levelsDown(*stairs) > 0 && stairs->leadsTo == Id::None && !stairs->entrance &&
        !isWilderness(e.map(), level))
        offerRolls(menu, e, Text::tr("Roll below: %1"), [e, thing] { return exitBelow(e, thing); });
    if (const auto crossing = crossingAt(e.map(), level, pointer.at))
        addForCrossing(menu, e, crossing->first, crossing->second);
    if (e.selected() && thing == e.selected()->id)
        addForSpace(menu, e, *e.selected(), pointer);
    if (const auto door = doorOf(e.map(), thing))
        offer(menu, e,
              door->secret ? Text::tr("Make the door plain to see") : Text::tr("Make the door secret"),
              [thing, door](Map& map) {
                  Door other = *door;
                  other.secret = !other.secret;
                  setDoor(map, thing, other);
              });

    QStringList ids{"paste", "select-all", "", "fit"};
    if (const Hex* hex = thing == Id::None ? nullptr : e.map().find<Hex>(e.document->selectedPlace())) {
        addHexCommands(menu, e, *hex);
        ids = QStringList{"write", "reroll-shape", "stock-realm", "", "delete"};
    } else if (thing != Id::None)
        ids = QStringList{"follow",          "write",         "lock",    "secret", "", "reroll-shape",
                          "reroll-contents", "reroll-branch", "furnish", "stock",  ""} +
              commands.onRightClick() +
              QStringList{"",      "turn", "mirror", "merge", "group",     "ungroup",
                          "stamp", "",     "cut",    "copy",  "duplicate", "delete"};
    ids.removeIf([&](const QString& id) { return !id.isEmpty() && !commands[id]->isEnabled(); });
    commands.addTo(menu, ids);
}

} // namespace pipdelve
