#include "app/menus.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/dialogs/background.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pipdelve {
namespace {

void copyPicture(const Editor& e) {
    const ExportOptions options{.format = Format::Png,
                                .view = e.workspace->canvas().showsPlayerView() ? View::Player : View::Gm,
                                .levels = {e.document->level()},
                                .pixelsPerSquare = 40};
    QImage picture;
    try {
        if (!runInBackground(e.window, Text::tr("Painting…"), [&, map = e.map()](const Progress& progress) {
                picture = pictureForClipboard(layOut(map, options, progress));
            }))
            return;
        QApplication::clipboard()->setImage(picture);
        e.tell(Text::tr("Copied to the clipboard."));
    } catch (const Error& error) {
        e.tell(error.message());
    }
}

void showShortcuts(const Editor& e) {
    auto* tree = new QTreeWidget;
    tree->setHeaderLabels({Text::tr("To do this"), Text::tr("Press")});
    auto* onMap = new QTreeWidgetItem(tree, {Text::tr("On the map")});
    for (const QStringList& row :
         QList<QStringList>{{Text::tr("Pan"), Text::tr("Space-drag, middle button, two fingers")},
                            {Text::tr("Zoom"), Text::tr("Wheel or pinch")},
                            {Text::tr("Nudge the selection, or pan"), Text::tr("Arrow keys")},
                            {Text::tr("End a line"), Text::tr("Enter, or a double click")},
                            {Text::tr("Cancel a gesture"), Text::tr("Esc")},
                            {Text::tr("Drag without snapping"), Text::tr("Alt")}})
        onMap->addChild(new QTreeWidgetItem(row));
    for (const QAction* title : e.window->menuBar()->actions()) {
        auto* group = new QTreeWidgetItem(tree, {title->iconText()});
        for (const QAction* action : title->menu()->actions())
            if (!action->shortcuts().isEmpty())
                group->addChild(new QTreeWidgetItem(
                    {action->text().remove('&').section(':', 0, 0),
                     QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)}));
    }
    tree->expandAll();
    tree->setAlternatingRowColors(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QDialog dialog(e.window);
    dialog.setWindowTitle(Text::tr("Shortcuts"));
    dialog.resize(600, 640);
    auto* closing = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(closing, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(tree);
    column->addWidget(closing);
    dialog.exec();
}

void showAbout(const Editor& e) {
    ask(e.window, Text::tr("Pipdelve %1").arg(PIPDELVE_VERSION),
        Text::tr(
            "The procedures are from “Cave Dice” (Delta's D&D Hotspot), “Dungeon Geomorphs” and “Random Mapping” (talesofmirth.blogspot.com), “Another Brick In The Wall Dungeon Generator” (Zak Sabbath), "
            "“Quick Cave Generator” (Mediums and Messages) and “Last-Minute d6 Dungeons” (9and30kingdoms.blogspot.com).\n\nBuilt with Qt, QuaZip, Clipper, libpng and PCG."),
        {Text::tr("Close")});
}

} // namespace

void addViewMenu(Commands& commands, const Editor& e) {
    Canvas* canvas = &e.workspace->canvas();
    commands.beginMenu(Text::tr("&View"));
    commands.add({.id = "zoom-in",
                  .text = Text::tr("Zoom &in"),
                  .keys = "Ctrl++; Ctrl+=",
                  .run = [=] { canvas->zoomBy(1.3); },
                  .icon = "zoom-in"});
    commands.add({.id = "zoom-out",
                  .text = Text::tr("Zoom &out"),
                  .keys = "Ctrl+-",
                  .run = [=] { canvas->zoomBy(1 / 1.3); },
                  .icon = "zoom-out"});
    commands.add({.id = "fit",
                  .text = Text::tr("&Fit the map"),
                  .keys = "F; Ctrl+0",
                  .run = [=] { canvas->fit(); },
                  .icon = "fit"});
    commands.addSeparator();
    commands.add({"player-view",
                  Text::tr("&Players' view"),
                  "F4",
                  [=] { canvas->setPlayerView(!canvas->showsPlayerView()); },
                  {},
                  [=] { return canvas->showsPlayerView(); }});
    commands.add(
        {"copy-picture", Text::tr("&Copy the map as a picture"), "Ctrl+Shift+C", [e] { copyPicture(e); }});
}

void addHelpMenu(Commands& commands, const Editor& e) {
    commands.beginMenu(Text::tr("&Help"));
    commands.add({"shortcuts", Text::tr("&Shortcuts"), "F1", [e] { showShortcuts(e); }});
    commands.add({"about", Text::tr("&About Pipdelve"), {}, [e] { showAbout(e); }});
}

} // namespace pipdelve
