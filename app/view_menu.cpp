#include "app/menus.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs/background.h"
#include "widgets/dialogs/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>

namespace pipdelve {
namespace {

void copyPicture(const Editor& e) {
    const ExportOptions options{.format = "png",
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

} // namespace pipdelve
