#include "app/menus.h"
#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/procedures/cave/lair.h"
#include "core/procedures/geomorph/pieces.h"
#include "widgets/dialogs/odds_dialog.h"
#include "widgets/dialogs/reroll_prompt.h"
#include "widgets/dialogs/tables_dialog.h"
#include "widgets/library.h"

#include <QInputDialog>
#include <QMainWindow>

namespace pipdelve {
namespace {

void saveAsPiece(const Editor& e, bool special) {
    const QString suggestion = e.selected() && e.selected()->key ? e.selected()->key->name : QString();
    const QString name =
        QInputDialog::getText(e.window,
                              special ? Text::tr("Save as a special room") : Text::tr("Save as a piece"),
                              Text::tr("The name under which it will come up in geomorph rolls:"),
                              QLineEdit::Normal, suggestion)
            .simplified();
    if (name.isEmpty())
        return;
    const bool done = e.document->apply(Text::tr("Save a piece"), [&](Map& map) {
        const Kit own = shareable(
            {.pieces = {geomorph::pieceFrom(map, withPassagesBetween(map, e.selection()), name, special)},
             .pictures = map.kit().pictures});
        map.setKit(merged(map.kit(), own));
        saveLibrary(merged(loadLibrary(), own));
    });
    if (done)
        e.tell(Text::tr("“%1” is now in the geomorph deck, for this map and your new ones.").arg(name));
}

} // namespace

void addRollMenu(Commands& commands, const Editor& e) {
    const auto canRoll = [e] { return !e.roller->isDone(); };
    commands.beginMenu(Text::tr("&Roll"));
    commands.add({"roll-next",
                  Text::tr("Roll &next area"),
                  "Ctrl+R",
                  [e] { e.roller->rollNext(); },
                  canRoll,
                  {},
                  "roll"});
    commands
        .add({"roll-all",
              Text::tr("Roll to the &end"),
              "Ctrl+Shift+R",
              [e] { e.roller->rollToEnd(); },
              canRoll,
              {},
              "roll-all"})
        ->setIconText(Text::tr("To the end"));
    commands
        .add({"reroll",
              Text::tr("&Reroll the last step"),
              "F5",
              [e] { e.roller->rerollLast(); },
              [e] { return e.roller->canReroll(); },
              {},
              "reroll"})
        ->setIconText(Text::tr("Reroll"));
    commands
        .add({"close-exits",
              Text::tr("&Close all exits"),
              {},
              [e] { e.roller->closeAllExits(); },
              [e] { return hasExitsToClose(e.map(), e.document->level()); },
              {},
              "close-exits"})
        ->setIconText(Text::tr("Close exits"));
    commands.add({"own-dice", Text::tr("Type in my own &dice"), "Ctrl+I", [e] { e.workspace->enterDice(); }});
    commands.addSeparator();
    int key = 0;
    for (const Generator* generator : generators()) {
        const QString name = generator->info().name;
        commands.add({"use-" + name,
                      generator->info().title,
                      QString("Ctrl+%1").arg(++key),
                      [e, name] { e.roller->setGenerator(name); },
                      {},
                      [e, name] { return e.roller->generatorName() == name; }});
    }
    commands.addSeparator();

    const auto reroll = [e](Reroll what) {
        return [e, what] { rerollAsking(*e.document, e.window, e.document->selectedPlace(), what); };
    };
    commands.add({"reroll-shape", Text::tr("Reroll its &shape or terrain"), "F6", reroll(Reroll::Shape),
                  [e] { return e.document->selectedPlace() != Id::None; }});
    commands.add({"reroll-contents", Text::tr("Reroll its c&ontents"), "F7", reroll(Reroll::Contents),
                  [e] { return e.selected() && e.selected()->key; }});
    commands.add({"reroll-branch", Text::tr("Reroll it and all &beyond"), "F8", reroll(Reroll::Branch),
                  [e] { return e.selected() && e.selected()->origin.run != Id::None; }});
    const auto inCave = [e] {
        const Run* run =
            e.selected() && e.selected()->key ? e.map().find<Run>(e.selected()->origin.run) : nullptr;
        return run && run->generator == "cave";
    };
    const auto moveLair = [e] {
        e.roller->act(Text::tr("Move the lair"), e.selected()->origin.run,
                      [id = e.selected()->id](Step& step) { cave::moveBand(step, id); });
    };
    commands.add({"move-lair", Text::tr("Move the &lair here"), {}, moveLair, [=] {
                      return inCave() && !cave::isLair(*e.selected());
                  }});
    commands.add(
        {"change-band",
         Text::tr("Draw another band"),
         {},
         [e] { e.roller->act(Text::tr("Change the band"), e.selected()->origin.run, cave::changeBand); },
         [=] { return inCave() && cave::isLair(*e.selected()); }});
    commands.addSeparator();

    const auto any = [e] { return !e.selection().empty(); };
    commands.add(
        {"save-piece", Text::tr("Save as a geomorph &piece…"), {}, [e] { saveAsPiece(e, false); }, any});
    commands.add(
        {"save-special", Text::tr("Save as a special room…"), {}, [e] { saveAsPiece(e, true); }, any});
    commands.add(
        {.id = "tables",
         .text = Text::tr("&Tables and decks…"),
         .run = [e] { TablesDialog(*e.document, e.roller->generator().tables().front(), e.window).exec(); },
         .icon = "table"});
    commands.add(
        {.id = "odds",
         .text = Text::tr("Odds…"),
         .run =
             [e] { OddsDialog(e.roller->generator(), e.roller->options(), e.map().kit(), e.window).exec(); },
         .icon = "odds"});
}

} // namespace pipdelve
