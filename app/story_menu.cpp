#include "app/menus.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/rolling/adventuring.h"
#include "widgets/dialogs/background.h"

#include <QMainWindow>

namespace pipdelve {
namespace {

const Adventure* storyInView(const Editor& e) {
    return adventureOn(e.map(), e.document->level());
}

/// A large map takes a while.
bool workOn(const Editor& e, const QString& label, const Edit& edit) {
    return e.document->applyRoll(label, [&](Map& map) {
        Map draft = map;
        if (runInBackground(e.window, label, [&](const Progress&) { edit(draft); }))
            map = draft;
    });
}

void makeAdventureOfLevel(const Editor& e) {
    Options brief = e.roller->brief();
    if (!asksForAdventure(brief))
        brief["site"] = anyChoice;
    if (workOn(e, Text::tr("Make an adventure"), [&, level = e.document->level()](Map& map) {
            Roller::equip(map, brief);
            stockAsAdventure(map, level, brief, Premise::Anew);
        }))
        e.workspace->showTab(Workspace::Tab::Story);
}

void tieUpLevel(const Editor& e) {
    const Map before = e.map(); // NOLINT(performance-unnecessary-copy-initialization): the map changes
    if (workOn(e, Text::tr("Tie up"), [level = e.document->level()](Map& map) { tieUp(map, level); }))
        e.tell(e.map() == before ? Text::tr("There is nothing to tie up.")
               : storyInView(e)->boss() == Id::None
                   ? Text::tr("The boss waits for an area that the party has not seen.")
                   : shownText(e.map(), tiedUpLine(*storyInView(e))));
}

} // namespace

void addStoryMenu(Commands& commands, const Editor& e) {
    commands.beginMenu(Text::tr("&Adventure"));
    commands.add({"story", Text::tr("Read the &story"), "Ctrl+Shift+Y",
                  [e] { e.workspace->showTab(Workspace::Tab::Story); }});
    commands.add({"make-adventure",
                  Text::tr("&Make a new adventure of this level"),
                  {},
                  [e] { makeAdventureOfLevel(e); },
                  [e] { return !isWilderness(e.map(), e.document->level()); }});
    commands.add({"stock-realm",
                  Text::tr("Stock the &realm"),
                  {},
                  [e] { stockRealmInView(e); },
                  [e] { return isWilderness(e.map(), e.document->level()); }});
    commands.add({"tie-up", Text::tr("&Tie up"), "Ctrl+U", [e] { tieUpLevel(e); },
                  [e] { return storyInView(e) != nullptr; }});
    commands.addSeparator();
    commands.add({"threads",
                  Text::tr("Show all t&hreads"),
                  "Ctrl+Shift+U",
                  [e] { e.workspace->showThreads(!e.workspace->showsThreads()); },
                  {},
                  [e] { return e.workspace->showsThreads(); },
                  "thread"});
    commands.add({.id = "boss-here",
                  .text = Text::tr("Put the &boss here"),
                  .run =
                      [e] {
                          e.document->applyRoll(Text::tr("Move the boss"), [&](Map& map) {
                              moveBoss(map, e.document->selectedSpace());
                          });
                      },
                  .enabled =
                      [e] {
                          return e.selected() && e.selected()->contents && storyInView(e) &&
                                 storyInView(e)->boss() != e.selected()->id;
                      },
                  .onRightClick = true});
}

} // namespace pipdelve
