#pragma once

#include "app/main_window.h"

#include <QEvent>

namespace pipdelve::test {

/// Seeds the maps of the window that is made next by the name of the test, and by PIPDELVE_LUCK.
struct Foretelling {
    Foretelling();
};

/// Works the real window with mouse and key events, at places given in squares.
class Driver : Foretelling {
public:
    /// Clicks this card of the start page, having chosen there whether it is to be an adventure. With no card
    /// it stays on that page.
    explicit Driver(const QString& card = "blank", bool adventure = false);

    MainWindow window;

    const Map& map() { return window.document().map(); }
    const Things& selection() { return window.document().selection(); }

    void press(Point at, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Point at, Qt::KeyboardModifiers modifiers = {});
    void release(Point at, Qt::KeyboardModifiers modifiers = {});
    void click(Point at, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Point at);
    void drag(const Polyline& path, Qt::KeyboardModifiers modifiers = {});
    /// To whatever has the focus, through the shortcuts.
    void key(const QString& keys);
    void type(const QString& text);

    void clickButton(const QString& name, QWidget* within = nullptr);
    /// Steps a combo box there with the arrow keys.
    void choose(QComboBox* box, int index);
    void chooseSetting(const QString& accessibleName, int index);
    void chooseSetting(const QString& accessibleName, const QString& text);
    void tickSetting(const QString& text);
    void typeSetting(const QString& accessibleName, const QString& number);
    /// Clicks it in the palette, having taken the tool.
    void pickSymbol(const QString& title);
    void trigger(const QString& command);
    /// Right-clicks, and picks the item with this text.
    void pickFromMenu(Point at, const QString& text);

    /// Has `answer` called with the next modal dialog, once that is up.
    void onDialog(const std::function<void(QWidget*)>& answer);
    void answerWithButton(const QString& text);
    void answerWithFile(const QString& path);

    template <class T>
    T* find(const QString& name) {
        const QList<T*> all = window.findChildren<T*>(name);
        return all.isEmpty() ? nullptr : all.last();
    }
    QString notice();
    /// Clicks, drags, keys and choices so far.
    int gestures() const { return m_gestures; }

private:
    void send(QEvent::Type type, Point at, Qt::KeyboardModifiers modifiers);

    bool m_down = false;
    int m_gestures = 0;
};

} // namespace pipdelve::test
