#include "app/menus.h"
#include "core/base/text.h"
#include "widgets/dialogs/odds_dialog.h"
#include "widgets/dialogs/tables_dialog.h"
#include "widgets/prompts.h"

#include <QMainWindow>

namespace pipdelve {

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
              [e] {
                  if (!e.workspace->players().isVisible() ||
                      ask(e.window, Text::tr("Reroll the last step in the middle of a game?"),
                          Text::tr("Undo brings it back."), {Text::tr("Reroll"), Text::tr("Cancel")}) == 0)
                      e.roller->rerollLast();
              },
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
    commands.add({"wait-for-dice",
                  Text::tr("&Ask for my dice at every roll"),
                  "Ctrl+Shift+I",
                  [e] { e.roller->setWaitsForDice(!e.roller->waitsForDice()); },
                  {},
                  [e] { return e.roller->waitsForDice(); }});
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
        return [e, what] { e.roller->reroll(e.document->selectedPlace(), what); };
    };
    commands.add({"reroll-shape", Text::tr("Reroll its &shape or terrain"), "F6", reroll(Reroll::Shape),
                  [e] { return e.document->selectedPlace() != Id::None; }});
    commands.add({"reroll-contents", Text::tr("Reroll its c&ontents"), "F7", reroll(Reroll::Contents),
                  [e] { return e.selected() && e.selected()->key; }});
    commands.add({"reroll-branch", Text::tr("Reroll it and all &beyond"), "F8", reroll(Reroll::Branch),
                  [e] { return e.selected() && e.selected()->origin.run != Id::None; }});
    for (const auto& desk : e.workspace->desks()) {
        commands.addSeparator();
        for (const Command& command : desk->commands(e.window))
            commands.add(command);
    }
    commands.addSeparator();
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
