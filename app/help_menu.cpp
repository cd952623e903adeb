#include "app/menus.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs/manual_window.h"
#include "widgets/prompts.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pipdelve {
namespace {

void showShortcuts(const Editor& e) {
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Text::tr("Shortcuts"));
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
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(tree);
    column->addWidget(closeButtonFor(dialog));
    dialog.exec();
}

void showAbout(const Editor& e) {
    QStringList sources;
    for (const Generator* generator : generators())
        sources << generator->info().source;
    ask(e.window, Text::tr("Pipdelve %1").arg(PIPDELVE_VERSION),
        Text::tr("The procedures are from %1.").arg(listed(sources)) + "\n\n" +
            Text::tr("Built with Qt, QuaZip, Clipper, libpng and PCG.") + "\n\n" +
            Text::tr("The German, French and Spanish texts are model-translated."),
        {Text::tr("Close")});
}

void showManual(const Editor& e) {
    QDialog* manual = e.window->findChild<QDialog*>("manual-window");
    if (!manual)
        manual = new ManualWindow(e.window);
    manual->setObjectName("manual-window");
    manual->show();
    manual->raise();
}

void askLanguage(const Editor& e) {
    QStringList codes{""};
    QStringList names{Text::tr("As the system")};
    for (const auto& [code, name] : languages()) {
        codes << code;
        names << name;
    }
    const auto now =
        static_cast<int>(std::max<qsizetype>(0, codes.indexOf(QSettings().value("language").toString())));
    bool accepted = false;
    const QString picked = QInputDialog::getItem(e.window, Text::tr("Language"),
                                                 Text::tr("From the next time that Pipdelve starts:"), names,
                                                 now, false, &accepted);
    if (accepted)
        QSettings().setValue("language", codes.at(names.indexOf(picked)));
}

} // namespace

void addHelpMenu(Commands& commands, const Editor& e) {
    commands.beginMenu(Text::tr("&Help"));
    commands.add({"manual", Text::tr("&Manual"), "F1", [e] { showManual(e); }});
    commands.add({"shortcuts", Text::tr("&Shortcuts"), "Shift+F1", [e] { showShortcuts(e); }});
    commands.add({"language", Text::tr("&Language…"), {}, [e] { askLanguage(e); }});
    commands.add({"about", Text::tr("&About Pipdelve"), {}, [e] { showAbout(e); }});
}

} // namespace pipdelve
