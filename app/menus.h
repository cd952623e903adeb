#pragma once

#include "app/commands.h"
#include "app/files.h"
#include "app/workspace.h"

/// One function, in a file of its own, for each menu.
namespace pipdelve {

/// What the commands act on. All of it outlives them, so they capture this by value.
struct Editor {
    QMainWindow* window;
    Document* document;
    Roller* roller;
    Workspace* workspace;
    Files* files;
    std::function<void(const QString&)> tell; ///< in a passing notice
    std::function<void()> showStartPage;

    const Map& map() const { return document->map(); }
    const Things& selection() const { return document->selection(); }
    /// The one selected space, if there is one.
    const Space* selected() const { return map().find<Space>(document->selectedSpace()); }
};

void addFileMenu(Commands& commands, const Editor& editor);
void addEditMenu(Commands& commands, const Editor& editor);
void addArrangeMenu(Commands& commands, const Editor& editor);
void addRollMenu(Commands& commands, const Editor& editor);
void addToolsMenu(Commands& commands, const Editor& editor);
void addMapMenu(Commands& commands, const Editor& editor);
void addStoryMenu(Commands& commands, const Editor& editor);
void addLevelMenu(Commands& commands, const Editor& editor);
void addPlayMenu(Commands& commands, const Editor& editor);
void addViewMenu(Commands& commands, const Editor& editor);
void addHelpMenu(Commands& commands, const Editor& editor);

/// Names and peoples the wilderness that is in view.
void stockRealmInView(const Editor& editor);
void addHexCommands(QMenu& menu, const Editor& editor, const Hex& hex);

/// What a right click on the canvas offers.
void fillContextMenu(QMenu& menu, const Commands& commands, const Editor& editor, const Pointer& pointer);

} // namespace pipdelve
