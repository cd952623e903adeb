#include "core/base/text.h"

#include <QTranslator>

namespace pipdelve {

void installTranslations() {
    auto* catalogue = new QTranslator(QCoreApplication::instance());
    if (catalogue->load(":/translations/pipdelve_en.qm"))
        QCoreApplication::installTranslator(catalogue);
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
