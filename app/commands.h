#pragma once

#include <QAction>

#include <functional>
#include <map>

class QMainWindow;
class QMenu;

namespace pipdelve {

/// Everything that the GM can ask for is declared once, as one of these. The menus, the tool bars and the
/// page of shortcuts are made from them.
struct Command {
    QString id;
    QString text;
    QString keys; ///< in Qt's portable spelling; "; " between alternatives
    std::function<void()> run;
    std::function<bool()> enabled; ///< always, if none
    std::function<bool()> checked; ///< makes it a switch
    QString icon;
};

class Commands {
public:
    explicit Commands(QMainWindow& window);

    /// What is added from now on goes in this menu of the menu bar.
    QMenu* beginMenu(const QString& title);
    QAction* add(const Command& command);
    void addSeparator();

    QAction* operator[](const QString& id) const { return m_actions.at(id); }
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
