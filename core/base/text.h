#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace pipdelve {

/// The one translation context: every string that a user sees goes through Text::tr.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Needs an application object. Without the catalogue, plurals read "2 area(s)".
void installTranslations();

/// "a, b and c".
QString listed(QStringList items);

/// The start of a user's text on one line, short enough to quote in a message.
QString excerpt(const QString& text);

QString capitalised(QString text);

/// The parts that are not empty, joined.
QString joined(QStringList parts, const QString& between);

} // namespace pipdelve
