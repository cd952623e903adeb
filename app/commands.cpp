#include "app/commands.h"

#include "widgets/controls.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace pipdelve {

namespace {

/// On X11, a text field takes Ctrl+E, Ctrl+K and Ctrl+D for editing as in Emacs. A GM means the menu's
/// commands.
class MenusFirst final : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType() ||
            static_cast<QWidget*>(watched)->window() != parent())
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        const auto matches = [&](QKeySequence::StandardKey key) { return press->matches(key); };
        return press->modifiers() == Qt::ControlModifier &&
               std::ranges::any_of(std::array{QKeySequence::MoveToEndOfLine, QKeySequence::DeleteEndOfLine,
                                              QKeySequence::Delete},
                                   matches);
    }
};

} // namespace

Commands::Commands(QMainWindow& window) : m_window(window) {
    QCoreApplication::instance()->installEventFilter(new MenusFirst(&window));
}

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

QStringList Commands::onRightClick() const {
    QStringList ids;
    for (const Command& command : m_commands)
        if (command.onRightClick)
            ids << command.id;
    return ids;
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
