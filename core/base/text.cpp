#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace pipdelve {

namespace {

QString& installedLanguage() {
    static QString code = "en";
    return code;
}

} // namespace

std::vector<std::pair<QString, QString>> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}};
}

void installTranslations(const QString& code) {
    const auto install = [](const QString& path) {
        auto* catalogue = new QTranslator(QCoreApplication::instance());
        return catalogue->load(path) && QCoreApplication::installTranslator(catalogue);
    };
    QStringList choices = code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code};
    choices << "en";
    for (const QString& wanted : choices) {
        const QString base = wanted.section('-', 0, 0);
        if (!install(":/translations/pipdelve_" + base))
            continue;
        installedLanguage() = base;
        // Qt's own, for the buttons and the file dialog.
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + base);
        return;
    }
}

QString language() {
    return installedLanguage();
}

QString translatedName(const QString& name) {
    return QCoreApplication::translate("Names", name.toUtf8().constData());
}

QString inSentence(const QString& title) {
    // German nouns keep their capitals.
    return language() == "de" ? title : title.toLower();
}

QString listed(QStringList items) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return Text::tr("%1 and %2").arg(items.join(", "), last);
}

QString excerpt(const QString& text) {
    constexpr int longest = 60;
    const QString line = text.left(longest).simplified();
    return text.size() > longest ? line + "…" : line;
}

QString capitalised(QString text) {
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString joined(QStringList parts, const QString& between) {
    parts.removeAll(QString());
    return parts.join(between);
}

} // namespace pipdelve
