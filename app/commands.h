#pragma once

#include "widgets/command.h"

#include <QAction>

#include <functional>
#include <map>

class QMainWindow;
class QMenu;

namespace pipdelve {

class Commands {
public:
    explicit Commands(QMainWindow& window);

    /// What is added from now on goes in this menu of the menu bar.
    QMenu* beginMenu(const QString& title);
    QAction* add(const Command& command);
    void addSeparator();

    QAction* operator[](const QString& id) const { return m_actions.at(id); }
    /// Those that are offered on whatever is right-clicked.
    QStringList onRightClick() const;
    /// An empty id is a separator.
    void addTo(QWidget& widget, const QStringList& ids) const;
    /// Brings every action's state up to date. With no map in view, only those in `always` are enabled.
    void refresh(bool mapInView, const QStringList& always);

private:
    QMainWindow& m_window;
    QMenu* m_menu = nullptr;
    std::vector<Command> m_commands;
    std::map<QString, QAction*> m_actions;
};

} // namespace pipdelve
