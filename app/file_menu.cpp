#include "app/menus.h"
#include "core/base/text.h"
#include "widgets/dialogs/export_dialog.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>

namespace pipdelve {

void addFileMenu(Commands& commands, const Editor& e) {
    QMenu* menu = commands.beginMenu(Text::tr("&File"));
    commands.add(
        {.id = "new", .text = Text::tr("&New…"), .keys = "Ctrl+N", .run = e.showStartPage, .icon = "new"});
    commands.add({.id = "open",
                  .text = Text::tr("&Open…"),
                  .keys = "Ctrl+O",
                  .run = [e] { e.files->open(); },
                  .icon = "open"});
    QMenu* recent = menu->addMenu(Text::tr("Open &recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [e, recent] {
        recent->clear();
        for (const QString& path : Files::recent())
            recent->addAction(QFileInfo(path).fileName().replace('&', "&&"),
                              [e, path] { e.files->open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    commands.add({"import", Text::tr("&Import a level…"), {}, [e] { e.files->importLevel(); }});
    commands.addSeparator();
    commands.add({.id = "save",
                  .text = Text::tr("&Save"),
                  .keys = "Ctrl+S",
                  .run = [e] { e.files->save(); },
                  .icon = "save"});
    commands.add({"save-as", Text::tr("Save &as…"), "Ctrl+Shift+S", [e] { e.files->saveAs(); }});
    commands.addSeparator();
    const auto exportMap = [e](bool pack) {
        ExportDialog dialog(*e.document, e.window);
        if (pack)
            dialog.offerTonightsPack();
        QObject::connect(&dialog, &ExportDialog::exported, e.tell);
        QObject::connect(&dialog, &ExportDialog::entranceWanted,
                         [e] { e.workspace->chooseTool("entrance"); });
        dialog.exec();
    };
    commands.add({.id = "export",
                  .text = Text::tr("&Export and print…"),
                  .keys = "Ctrl+E; Ctrl+P",
                  .run = [=] { exportMap(false); },
                  .icon = "print"});
    commands.add({.id = "tonight",
                  .text = Text::tr("Print &tonight's pack…"),
                  .keys = "Ctrl+Shift+P",
                  .run = [=] { exportMap(true); },
                  .icon = "booklet"});
    commands.addSeparator();
    commands.add({"quit", Text::tr("&Quit"), "Ctrl+Q", [e] { e.window->close(); }});
}

} // namespace pipdelve
