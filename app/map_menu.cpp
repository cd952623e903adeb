#include "app/menus.h"
#include "core/adventure/stocking.h"
#include "core/base/text.h"
#include "core/edit/keying.h"
#include "core/edit/removal.h"
#include "core/map/key.h"
#include "core/render/pictures.h"
#include "core/rolling/looping.h"
#include "widgets/dialogs/furnish_dialog.h"
#include "widgets/dialogs/settings_dialog.h"
#include "widgets/panels/symbol_palette.h"

#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/rolling/adventuring.h"
#include "widgets/dialogs/bestiary_dialog.h"
#include <QInputDialog>
#include <QMainWindow>

namespace pipdelve {
namespace {

std::optional<Danger> askDanger(const Editor& e, const QString& title) {
    const QStringList levels{Text::tr("Low", "danger"), Text::tr("Medium"), Text::tr("High")};
    bool accepted = false;
    const QString picked =
        QInputDialog::getItem(e.window, title, Text::tr("How dangerous?"), levels, 1, false, &accepted);
    return accepted ? std::optional(static_cast<Danger>(levels.indexOf(picked))) : std::nullopt;
}

void stockAreas(const Editor& e, const std::vector<Id>& areas) {
    if (areas.empty())
        return e.tell(Text::tr("No room here is empty."));
    const auto danger = askDanger(e, Text::tr("Stock"));
    if (danger && e.document->apply(Text::tr("Stock"), [&](Map& map) { stock(map, areas, *danger); }))
        e.tell(Text::tr("Stocked %n area(s).", nullptr, static_cast<int>(areas.size())));
}

std::vector<Id> selectedAreas(const Editor& e) {
    std::vector<Id> areas;
    std::ranges::copy_if(e.selection(), std::back_inserter(areas),
                         [&](Id id) { return e.map().find<Space>(id) && e.map().space(id).key; });
    return areas;
}

/// The rooms, if any are selected, and else the passages.
std::vector<Id> selectedSpaces(const Editor& e) {
    std::vector<Id> spaces;
    std::ranges::copy_if(e.selection(), std::back_inserter(spaces),
                         [&](Id id) { return e.map().find<Space>(id) != nullptr; });
    const auto isPassage = [&](Id id) { return e.map().space(id).passage() != nullptr; };
    if (!std::ranges::all_of(spaces, isPassage))
        std::erase_if(spaces, isPassage);
    return spaces;
}

void addLoopsToLevel(const Editor& e) {
    QStringList sentences;
    const Id newest{e.map().lastId()};
    e.document->apply(Text::tr("Add loops"),
                      [&](Map& map) { sentences = loopLevel(map, e.document->level()); });
    Things added;
    for (const Space* space : e.map().on<Space>(e.document->level()))
        if (space->id > newest)
            added.insert(space->id);
    e.document->select(added);
    constexpr int mostTold = 4;
    if (sentences.isEmpty())
        e.tell(Text::tr(
            "No loop was added. This level has its share of them, or no two areas lie close and three or more links apart."));
    else
        e.tell(sentences.size() > mostTold
                   ? Text::tr("Added %n loop(s).", nullptr, static_cast<int>(sentences.size()))
                   : shownText(e.map(), sentences.join(' ')));
}

Id sketchOn(const Editor& e) {
    for (const Feature* feature : e.map().on<Feature>(e.document->level()))
        if (feature->tracing)
            return feature->id;
    return Id::None;
}

void addSketch(const Editor& e) {
    const Box view = e.workspace->canvas().visible();
    Id sketch = Id::None;
    e.document->apply(Text::tr("Add a sketch"), [&](Map& map) {
        const QString name = askForPicture(e.window, map);
        if (name.isEmpty())
            return;
        if (sketchOn(e) != Id::None)
            eraseFeature(map, sketchOn(e));
        const Symbol picture{name,
                             snapped(view.centre(), 1),
                             {1, 0},
                             std::clamp(std::round(view.height() * 0.8), 2.0, 600.0),
                             proportionsOf(map.kit().pictures.at(name))};
        sketch = map.put(Feature{
            .level = e.document->level(), .form = picture, .gmOnly = true, .byHand = true, .tracing = true});
    });
    if (sketch == Id::None)
        return;
    e.workspace->chooseTool("select");
    e.document->select({sketch});
    e.tell(Text::tr(
        "Drag the sketch and its corner until it fits the grid. Click the rock to leave it; it is never exported."));
}

} // namespace

void addToolsMenu(Commands& commands, const Editor& e) {
    commands.beginMenu(Text::tr("&Tools"));
    for (const ToolEntry& entry : e.workspace->tools())
        commands.add({"tool-" + entry.name,
                      entry.title,
                      entry.key,
                      [e, name = entry.name] { e.workspace->chooseTool(name); },
                      {},
                      [e, name = entry.name] { return e.workspace->toolName() == name; },
                      entry.name});
}

void addMapMenu(Commands& commands, const Editor& e) {
    const auto underground = [e] { return !isWilderness(e.map(), e.document->level()); };
    commands.beginMenu(Text::tr("&Map"));
    commands.add({"settings", Text::tr("&Title, scale and style…"), "Ctrl+,",
                  [e] { SettingsDialog(*e.document, e.window).exec(); }});
    commands.add({"check", Text::tr("&Check the map"), "Ctrl+K",
                  [e] { e.workspace->showTab(Workspace::Tab::Check); }});
    commands.add({"find", Text::tr("&Search the key"), "Ctrl+F", [e] { e.workspace->searchKey(); }});
    commands.addSeparator();
    commands.add({"renumber",
                  Text::tr("&Renumber from the entrance"),
                  {},
                  [e] {
                      e.document->apply(Text::tr("Renumber"),
                                        [&](Map& map) { renumber(map, e.document->level()); });
                  },
                  underground});
    commands.add({"bestiary", Text::tr("&Bestiary…"), {}, [e] {
                      BestiaryDialog::openFor(*e.document, e.document->selectedPlace(), e.window);
                  }});
    commands.add({"furnish", Text::tr("&Furnish as…"), "Ctrl+Shift+F",
                  [e] { askToFurnish(e.window, *e.document, selectedSpaces(e)); },
                  [e] { return !selectedSpaces(e).empty(); }});
    commands.add({"add-loops", Text::tr("Add &loops"), {}, [e] { addLoopsToLevel(e); }, underground});
    commands.add({"stock",
                  Text::tr("Stock the selection…"),
                  {},
                  [e] { stockAreas(e, selectedAreas(e)); },
                  [e] { return !selectedAreas(e).empty(); }});
    commands.add({"stock-empty",
                  Text::tr("Stock all &empty rooms…"),
                  {},
                  [e] { stockAreas(e, emptyRooms(e.map(), e.document->level())); },
                  underground});
    commands.add({"wandering",
                  Text::tr("Roll &wandering monsters…"),
                  {},
                  [e] {
                      const Id level = e.document->level();
                      const auto danger = inhabitedAreas(e.map(), level).empty()
                                              ? askDanger(e, Text::tr("Wandering monsters"))
                                              : Danger::Medium;
                      if (danger && e.document->apply(Text::tr("Wandering monsters"), [&](Map& map) {
                              if (adventureOn(map, level))
                                  rerollWanderers(map, level);
                              else
                                  rollWanderingMonsters(map, level, *danger);
                          })) {
                          e.workspace->showTab(Workspace::Tab::Key);
                          e.tell(Text::tr("The table is at the end of the key."));
                      }
                  },
                  underground});
    commands.addSeparator();
    commands.add({"add-sketch", Text::tr("Lay a sketch under the map…"), {}, [e] { addSketch(e); }});
    commands.add({"select-sketch", Text::tr("Select the sketch, to move or delete it"), {}, [e] {
                      e.workspace->chooseTool("select");
                      if (sketchOn(e) == Id::None)
                          e.tell(Text::tr("This level has no sketch."));
                      e.document->select({sketchOn(e)});
                  }});
}

} // namespace pipdelve
