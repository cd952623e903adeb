#include "app/commands.h"

#include "widgets/parts.h"

#include <QMainWindow>
#include <QMenuBar>

namespace pipdelve {

QMenu* Commands::beginMenu(const QString& title) {
    return m_menu = m_window.menuBar()->addMenu(title);
}

QAction* Commands::add(const Command& command) {
    QAction* action = m_menu->addAction(iconNamed(command.icon), command.text);
    action->setObjectName(command.id);
    action->setShortcuts(command.keys.isEmpty() ? QList<QKeySequence>()
                                                : QKeySequence::listFromString(command.keys));
    action->setCheckable(command.checked != nullptr);
    if (!command.keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &m_window, [action, command] {
        command.run();
        if (command.checked)
            action->setChecked(command.checked());
    });
    m_commands.push_back(command);
    return m_actions[command.id] = action;
}

void Commands::addSeparator() {
    m_menu->addSeparator();
}

void Commands::addTo(QWidget& widget, const QStringList& ids) const {
    for (const QString& id : ids) {
        QAction* action = id.isEmpty() ? new QAction(&widget) : m_actions.at(id);
        if (id.isEmpty())
            action->setSeparator(true);
        widget.addAction(action);
    }
}

void Commands::refresh(bool mapInView, const QStringList& always) {
    for (const Command& command : m_commands) {
        QAction* action = m_actions.at(command.id);
        action->setEnabled((mapInView || always.contains(command.id)) &&
                           (!command.enabled || command.enabled()));
        if (command.checked)
            action->setChecked(command.checked());
    }
}

} // namespace pipdelve
