#include "core/tables/cards.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace pipdelve {

DeckCard::DeckCard(QStringList parts) {
    static const QStringList known{"treasure", "trap",  "nothing",      "candle",  "torch",
                                   "lantern",  "magic", "if-creatures", "if-trap", "if-treasure"};
    static const QRegularExpression between(R"([\s,;]+)");
    const QStringList words = parts.last().toLower().split(between, Qt::SkipEmptyParts);
    if (parts.size() > 1 &&
        std::ranges::all_of(words, [](const QString& word) { return known.contains(word); })) {
        tags = words;
        parts.removeLast();
    }
    text = parts.join(" | ");
}

Encounter::Encounter(Dealer& dealer) : encounter(dealer.draw("encounter")), modifier({QString()}) {
    // Those that would speak of what is not here stay in the deck.
    modifier = DeckCard(dealer.drawFitting("modifier", [&](const QStringList& parts) {
        const DeckCard card(parts);
        return (card.is("if-creatures") && !hasCreatures()) ||
               (card.is("if-trap") && !encounter.is("trap")) ||
               (card.is("if-treasure") && !encounter.is("treasure"));
    }));
    if (encounter.is("treasure"))
        treasure.emplace(dealer.draw("treasure"));
}

bool Encounter::hasCreatures() const {
    return !encounter.is("nothing") && !encounter.is("trap");
}

QString Encounter::text() const {
    return joined({encounter.is("nothing") ? QString() : encounter.text,
                   modifier.is("nothing") ? QString() : modifier.text},
                  "\n");
}

} // namespace pipdelve
