#pragma once

#include <QStringList>

class QWidget;

namespace pipdelve {

/// Messages, questions and file choosers. None of them takes a user's text for mark-up.

void showProblem(QWidget* parent, const QString& message);
/// Returns the index of the button pressed. The first is the default, and the last is what Esc means.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);

/// Both start in the folder last used, and return an empty path if the GM cancels.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      const QString& suffix);

} // namespace pipdelve
