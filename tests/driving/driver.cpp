#include "tests/driving/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QTest>
#include <QTimer>

namespace pipdelve::test {

Foretelling::Foretelling() {
    foretellSeeds(Stream::of(QTest::currentTestFunction()).branch(qEnvironmentVariable("PIPDELVE_LUCK")));
}

Driver::Driver(const QString& card, bool adventure) {
    window.resize(1366, 740);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open.");
    if (!adventure)
        choose(find<QWidget>("start-brief")->findChild<QComboBox*>("option-site"), 0);
    if (!card.isEmpty())
        clickButton("start-" + card);
    QApplication::processEvents();
}

void Driver::send(QEvent::Type type, Point at, Qt::KeyboardModifiers modifiers) {
    Canvas& canvas = window.canvas();
    if (type != QEvent::MouseMove)
        m_down = type != QEvent::MouseButtonRelease;
    m_gestures += type == QEvent::MouseButtonPress ? 1 : 0;
    if (m_down)
        canvas.setFocus();
    // QTest's own functions round to whole pixels, which would blur the places that tests name.
    QMouseEvent event(type, canvas.toPixel(at), canvas.mapToGlobal(canvas.toPixel(at)),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_down ? Qt::LeftButton : Qt::NoButton, modifiers);
    QApplication::sendEvent(&canvas, &event);
}

void Driver::press(Point at, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonPress, at, modifiers);
}
void Driver::moveTo(Point at, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseMove, at, modifiers);
}
void Driver::release(Point at, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonRelease, at, modifiers);
}
void Driver::click(Point at, Qt::KeyboardModifiers modifiers) {
    drag({at}, modifiers);
}

void Driver::doubleClick(Point at) {
    click(at);
    send(QEvent::MouseButtonDblClick, at, {});
    release(at);
}

void Driver::drag(const Polyline& path, Qt::KeyboardModifiers modifiers) {
    moveTo(path.front(), modifiers);
    press(path.front(), modifiers);
    for (std::size_t i = 1; i < path.size(); ++i)
        moveTo(path[i], modifiers);
    release(path.back(), modifiers);
}

void Driver::key(const QString& keys) {
    if (!window.isActiveWindow()) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not come back.");
    }
    ++m_gestures;
    QTest::keySequence(window.focusWidget() ? window.focusWidget() : &window, QKeySequence(keys));
}

void Driver::type(const QString& text) {
    ++m_gestures;
    QTest::keyClicks(window.focusWidget(), text);
}

void Driver::clickButton(const QString& name, QWidget* within) {
    QApplication::processEvents();
    auto* button = within ? within->findChild<QAbstractButton*>(name) : find<QAbstractButton>(name);
    QVERIFY2(button && button->isVisible(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void Driver::choose(QComboBox* box, int index) {
    QVERIFY(box);
    ++m_gestures;
    for (int presses = 0; presses < box->count() && box->currentIndex() != index; ++presses)
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
}

void Driver::chooseSetting(const QString& accessibleName, int index) {
    for (QComboBox* box : window.findChildren<QComboBox*>())
        if (box->accessibleName() == accessibleName)
            return choose(box, index);
    QFAIL(qPrintable(accessibleName));
}

void Driver::chooseSetting(const QString& accessibleName, const QString& text) {
    for (QComboBox* box : window.findChildren<QComboBox*>())
        if (box->accessibleName() == accessibleName && box->findText(text) >= 0)
            return choose(box, box->findText(text));
    QFAIL(qPrintable(text));
}

void Driver::tickSetting(const QString& text) {
    ++m_gestures;
    QApplication::processEvents();
    for (QCheckBox* box : window.findChildren<QCheckBox*>())
        if (box->text() == text && !box->accessibleName().isEmpty())
            return QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
    QFAIL(qPrintable(text));
}

void Driver::typeSetting(const QString& accessibleName, const QString& number) {
    ++m_gestures;
    QApplication::processEvents();
    for (QDoubleSpinBox* box : window.findChildren<QDoubleSpinBox*>())
        if (box->isVisible() &&
            (box->accessibleName() == accessibleName || box->objectName() == accessibleName)) {
            box->selectAll();
            QTest::keyClicks(box, number);
            return QTest::keyClick(box, Qt::Key_Return);
        }
    QFAIL(qPrintable(accessibleName));
}

void Driver::pickSymbol(const QString& title) {
    if (!find<QAction>("tool-symbol")->isChecked())
        key("S");
    QApplication::processEvents();
    auto* list = find<QListWidget>("symbols");
    const QList<QListWidgetItem*> found = list->findItems(title, Qt::MatchExactly);
    QVERIFY2(!found.isEmpty(), qPrintable(title));
    // One to search for it, and one to click it.
    m_gestures += 2;
    list->scrollToItem(found.front());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(found.front()).center());
}

void Driver::trigger(const QString& command) {
    ++m_gestures;
    auto* action = find<QAction>(command);
    QVERIFY2(action && action->isEnabled(), qPrintable(command));
    action->trigger();
}

void Driver::pickFromMenu(Point at, const QString& text) {
    bool found = false;
    QTimer::singleShot(0, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>())
            if (action->text().remove('&') == text) {
                found = true;
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
        if (menu)
            menu->close();
    });
    QContextMenuEvent event(QContextMenuEvent::Mouse, window.canvas().toPixel(at).toPoint(), {100, 100});
    QApplication::sendEvent(&window.canvas(), &event);
    QVERIFY2(found, qPrintable(text));
}

void Driver::onDialog(const std::function<void(QWidget*)>& answer) {
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, poll,
                     [poll, answer, above = QPointer(QApplication::activeModalWidget())] {
                         const QPointer<QWidget> dialog = QApplication::activeModalWidget();
                         if (!dialog || dialog == above || dialog->inherits("QProgressDialog"))
                             return;
                         poll->stop();
                         answer(dialog);
                         // A failed check must not leave the test waiting for ever.
                         if (dialog && QTest::currentTestFailed())
                             dialog->hide();
                     });
    poll->start(5);
}

void Driver::answerWithButton(const QString& text) {
    onDialog([text](QWidget* dialog) {
        for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>())
            if (button->text().remove('&') == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        QFAIL(qPrintable(text));
    });
}

void Driver::answerWithFile(const QString& path) {
    onDialog([path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QString Driver::notice() {
    return find<QLabel>("notice") ? find<QLabel>("notice")->text() : QString();
}

} // namespace pipdelve::test
