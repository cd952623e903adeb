#pragma once

#include <QComboBox>
#include <QIcon>
#include <QLabel>
#include <QPushButton>

#include <QDialog>
#include <QScrollArea>
#include <functional>

class QBoxLayout;
class QFormLayout;

/// Small widgets, set up alike everywhere. None of them takes a user's text for mark-up.
namespace pipdelve {

/// One of resources/icons, in the colour of the desktop's text.
QIcon iconNamed(const QString& name);

QLabel* plainLabel(const QString& text = {});
/// Smaller and fainter.
QLabel* noteLabel(const QString& text = {});
QPushButton* button(const QString& text, const std::function<void()>& pressed);
/// For the one button that a page is about.
void makeProminent(QPushButton& button);
/// With the action's icon and text, as wide as there is room.
QWidget* actionButton(QAction* action);
/// A row with the one button that closes the dialog.
QWidget* closeButtonFor(QDialog& dialog);
/// Side by side, with no margin.
QWidget* rowOf(const QList<QWidget*>& widgets);
/// Frameless, and scrolling only up and down.
QScrollArea* scrolling(QWidget* page = nullptr);
/// `picked` is called only when the GM chooses.
QComboBox* comboBox(const QStringList& items, int current, const std::function<void(int)>& picked);
/// Qt puts a new widget last in the tab order. This moves the controls of a page to where its parent is.
void placeInTabOrder(QWidget& page);
/// Takes out its widgets, which go once whatever called has returned.
void clearLayout(QLayout& layout);
/// Gives it a new page, with all spare room at the foot. `fill` adds what takes the whole width, and then
/// labelled rows.
void showForm(QScrollArea& area, int margin, const std::function<void(QBoxLayout&, QFormLayout&)>& fill);

/// A tooltip that shows the text as it is.
QString plainTip(const QString& text);

} // namespace pipdelve
