#include "app/menus.h"
#include "core/base/text.h"
#include "core/geometry/units.h"
#include "core/play/memory.h"
#include "core/play/turns.h"
#include "widgets/controls.h"
#include "widgets/panels/here_panel.h"
#include "widgets/panels/play_panel.h"

#include <QAction>
#include <QCursor>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace pipdelve {
namespace {

void startParty(const Editor& e) {
    if (e.roller->explore(Text::tr("Move the party"), [](Map&, Exploring& party) { party.placeAtStart(); }))
        e.workspace->chooseTool("party");
}

void togglePlayers(const Editor& e) {
    PlayersWindow& players = e.workspace->players();
    if (players.isVisible())
        return players.hide();
    if (!e.map().game().party && (!e.map().all<Space>().empty() || !e.map().all<Hex>().empty()))
        startParty(e);
    e.workspace->chooseTool("party");
    players.openBeside(*e.window);
}

void askTrueScale(const Editor& e) {
    PlayersWindow& players = e.workspace->players();
    // Televisions often report a size that is not theirs, so this is only the suggestion.
    const QSizeF reported = players.screen()->physicalSize();
    const double known =
        QSettings()
            .value("diagonal", Millimetres{std::hypot(reported.width(), reported.height())}.inches())
            .toDouble();
    bool accepted = false;
    const double inches = QInputDialog::getDouble(e.window, Text::tr("An inch to the square"),
                                                  Text::tr("The diagonal of the players' screen, in inches:"),
                                                  known, 5, 300, 1, &accepted);
    if (!accepted)
        return;
    QSettings().setValue("diagonal", inches);
    players.setTrueScale(inches);
}

void passTurns(const Editor& e, int turns) {
    e.roller->explore(Text::tr("Let time pass"), [=](Map& map, Exploring& party) {
        for (int i = 0; i < turns; ++i)
            passTurn(map);
        party.look();
    });
}

void addPlayersCommands(Commands& commands, const Editor& e) {
    PlayersWindow* players = &e.workspace->players();
    const auto open = [=] { return players->isVisible(); };
    commands.add(
        {"players", Text::tr("&Players' window"), "F9", [e] { togglePlayers(e); }, {}, open, "players"});
    commands.add({"players-full", Text::tr("Full &screen"), "F11", [=] { players->toggleFullScreen(); }, open,
                  [=] { return players->isFullScreen(); }});
    commands.add({"players-blank",
                  Text::tr("&Blank it"),
                  "Shift+F9",
                  [=] { players->setBlank(!players->isBlank()); },
                  {},
                  [=] { return players->isBlank(); }});
    commands.add({"players-follow",
                  Text::tr("&Follow the party"),
                  {},
                  [=] { players->setFollows(!players->follows()); },
                  {},
                  [=] { return players->follows(); }});
    commands.add({"players-here",
                  Text::tr("&Hold it on the middle of my view"),
                  {},
                  [=] { players->lookAt(e.workspace->canvas().visible().centre()); },
                  open});
    commands.add({"players-in", Text::tr("Zoom it in"), "Ctrl+PgUp", [=] { players->zoomBy(1.25); }, open});
    commands.add(
        {"players-out", Text::tr("Zoom it out"), "Ctrl+PgDown", [=] { players->zoomBy(0.8); }, open});
    commands.add({"players-inch", Text::tr("An &inch to the square…"), {}, [e] { askTrueScale(e); }, open});
}

void pointAtPointer(const Editor& e) {
    const Canvas& canvas = e.workspace->canvas();
    const Point pointer = canvas.toMap(canvas.mapFromGlobal(QCursor::pos()));
    Q_EMIT e.document->pointedAt(canvas.visible().contains(pointer) ? pointer : canvas.visible().centre());
}

void addTableCommands(Commands& commands, const Editor& e) {
    commands.add(
        {"add-character", Text::tr("Add a character"), {}, [e] { e.workspace->play().addCharacter(); }});
    commands.add({"creatures", Text::tr("Lay out or clear this area's creatures"), "Shift+C",
                  [e] { e.workspace->play().here().layOutOrClear(); }});
    commands.add({"treasure-taken", Text::tr("Treasure taken"), {}, [e] {
                      e.workspace->play().here().toggleTaken();
                  }});
    commands.add(
        {"note", Text::tr("Note something for the recap…"), {}, [e] { e.workspace->play().askForNote(); }});
    commands.add({"point", Text::tr("Point where the mouse is"), ".", [e] { pointAtPointer(e); }});
    commands.add({"show-prop", Text::tr("Show a prop or a picture…"), "Shift+P", [e] {
                      QMenu menu(e.window);
                      e.workspace->play().here().fillShowMenu(menu);
                      menu.exec(QCursor::pos());
                  }});
    commands.addSeparator();
}

} // namespace

void addPlayMenu(Commands& commands, const Editor& e) {
    commands.beginMenu(Text::tr("&Play"));
    addPlayersCommands(commands, e);
    commands.addSeparator();
    commands
        .add({.id = "start-party",
              .text = Text::tr("Put the party at the &entrance"),
              .run = [e] { startParty(e); },
              .icon = "party"})
        ->setIconText(Text::tr("To the entrance"));
    addTableCommands(commands, e);
    commands.add({"next-turn", Text::tr("&Next turn"), "N", [e] { passTurns(e, 1); }});
    commands.add(
        {"next-hour", Text::tr("Let an hour pass"), "Shift+N", [e] { passTurns(e, 60 / minutesToATurn); }});
    commands.add({"next-day", Text::tr("Let a day pass"), {}, [e] { passTurns(e, turnsToADay); }});
    const auto draw = [e](void (*cards)(Map&)) {
        return [=] { e.roller->explore(Text::tr("Draw cards"), [=](Map& map, Exploring&) { cards(map); }); };
    };
    commands.add({"draw-encounter", Text::tr("Draw an en&counter"), {}, draw(drawEncounter)})
        ->setIconText(Text::tr("Encounter"));
    commands.add({"draw-treasure", Text::tr("Draw a &treasure"), {}, draw(drawTreasure)})
        ->setIconText(Text::tr("Treasure"));
    commands.add({"play-panel", Text::tr("The entry, tokens, &lights and journal"), {}, [e] {
                      e.workspace->showTab(Workspace::Tab::Play);
                  }});
    commands.addSeparator();
    commands.add({"reset-play", Text::tr("&Reset the exploration"), {}, [e] {
                      if (e.document->apply(Text::tr("Reset the exploration"), resetExploration))
                          e.tell(Text::tr("The map is ready for another group. Undo brings this game back."));
                  }});
}

} // namespace pipdelve
