#include "core/tables/cards.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace pipdelve {

DeckCard::DeckCard(QStringList parts) {
    static const QStringList known{"treasure", "trap", "nothing", "candle", "torch", "lantern", "magic"};
    static const QRegularExpression between(R"([\s,;]+)");
    const QStringList words = parts.last().toLower().split(between, Qt::SkipEmptyParts);
    if (parts.size() > 1 &&
        std::ranges::all_of(words, [](const QString& word) { return known.contains(word); })) {
        tags = words;
        parts.removeLast();
    }
    text = parts.join(" | ");
}

Encounter::Encounter(Dealer& dealer)
    : encounter(dealer.draw("encounter")), modifier(dealer.draw("modifier")) {
    if (encounter.is("treasure"))
        treasure.emplace(dealer.draw("treasure"));
}

QString Encounter::text() const {
    return joined({encounter.is("nothing") ? QString() : encounter.text,
                   modifier.is("nothing") ? QString() : modifier.text},
                  "\n");
}

} // namespace pipdelve
