#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>
#include <vector>

namespace pipdelve {

/// The one translation context: every string that a user sees goes through Text::tr.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The codes and own names of the languages that have a catalogue, English first.
std::vector<std::pair<QString, QString>> languages();
/// Needs an application object, and must come before any text is asked for. An empty code means the system's
/// language, and one with no catalogue means English.
void installTranslations(const QString& code = {});
/// The code of the language that was installed.
QString language();
/// For the names and keys in resources/symbols and resources/pieces. Any other stays as it is.
QString translatedName(const QString& name);
/// A title as it reads inside a sentence.
QString inSentence(const QString& title);

/// "a, b and c".
QString listed(QStringList items);

/// The start of a user's text on one line, short enough to quote in a message.
QString excerpt(const QString& text);

QString capitalised(QString text);

/// The parts that are not empty, joined.
QString joined(QStringList parts, const QString& between);

} // namespace pipdelve
