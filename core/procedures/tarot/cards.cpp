#include "core/procedures/tarot/cards.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace pipdelve::tarot {
namespace {

QStringList rankCodes() {
    return {"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "P", "N", "Q", "K"};
}
constexpr auto suitCodes = "WSCP";

QString meaningOf(const Card& card) {
    if (card.suit == Suit::Major)
        return Text::tr("a quiet room with a theme of its own");
    if (card.suit == Suit::Cups)
        return Text::tr("an empty room, or harmless decor");
    const QStringList ranks{Text::tr("a major benefit"),
                            Text::tr("a small obstacle, typical of the place"),
                            Text::tr("something dead, ruined or broken"),
                            Text::tr("something hidden"),
                            Text::tr("an ordinary danger"),
                            Text::tr("something odd, outside the plot"),
                            Text::tr("a danger that is useful once overcome"),
                            Text::tr("a clue to handling a Knight"),
                            Text::tr("useful knowledge of a Queen"),
                            Text::tr("kin to a Queen"),
                            Text::tr("a Queen's servant or possession"),
                            Text::tr("a sizeable matter, for help or harm"),
                            Text::tr("a major evil at the heart of the plot"),
                            Text::tr("a major evil")};
    const QStringList suits{Text::tr("%1 (a person or monster)"),
                            Text::tr("%1 (a creature and a thing)"),
                            {},
                            Text::tr("%1 (a feature or object)")};
    return suits[static_cast<int>(card.suit)].arg(ranks[card.rank - 1]);
}

} // namespace

QString codeOf(const Card& card) {
    const QString code = card.suit == Suit::Major
                             ? 'M' + QString::number(card.rank)
                             : rankCodes()[card.rank] + suitCodes[static_cast<int>(card.suit)];
    return card.upright ? code : code + 'r';
}

std::optional<Card> cardCoded(const QString& code) {
    static const QRegularExpression form(R"(^(?:M(\d{1,2})|(10|[2-9APNJQK])([WSCP]))(R?)$)");
    const auto match = form.match(code.trimmed().toUpper());
    if (!match.hasMatch() || match.captured(1).toInt() >= majorArcana)
        return std::nullopt;
    const bool upright = match.captured(4).isEmpty();
    if (!match.captured(1).isEmpty())
        return Card{Suit::Major, match.captured(1).toInt(), upright};
    return Card{static_cast<Suit>(QString(suitCodes).indexOf(match.captured(3))),
                static_cast<int>(rankCodes().indexOf(match.captured(2).replace('J', 'N'))), upright};
}

QString rankName(const Card& card) {
    if (card.suit == Suit::Major || (card.rank > ace && card.rank < page))
        return QString::number(card.rank);
    return card.rank == ace ? "ace" : QStringList{"page", "knight", "queen", "king"}[card.rank - page];
}

QString titleOf(const Card& card, bool playing) {
    if (card.suit == Suit::Major)
        return QStringList{Text::tr("The Fool"),
                           Text::tr("The Magician"),
                           Text::tr("The High Priestess"),
                           Text::tr("The Empress"),
                           Text::tr("The Emperor"),
                           Text::tr("The Hierophant"),
                           Text::tr("The Lovers"),
                           Text::tr("The Chariot"),
                           Text::tr("Strength"),
                           Text::tr("The Hermit"),
                           Text::tr("The Wheel of Fortune"),
                           Text::tr("Justice"),
                           Text::tr("The Hanged Man"),
                           Text::tr("Death"),
                           Text::tr("Temperance"),
                           Text::tr("The Devil"),
                           Text::tr("The Tower"),
                           Text::tr("The Star"),
                           Text::tr("The Moon"),
                           Text::tr("The Sun"),
                           Text::tr("Judgement"),
                           Text::tr("The World")}[card.rank];
    const QStringList suits = playing ? QStringList{Text::tr("%1 of Clubs"), Text::tr("%1 of Spades"),
                                                    Text::tr("%1 of Hearts"), Text::tr("%1 of Diamonds")}
                                      : QStringList{Text::tr("%1 of Wands"), Text::tr("%1 of Swords"),
                                                    Text::tr("%1 of Cups"), Text::tr("%1 of Coins")};
    QString rank = card.rank == ace ? Text::tr("Ace") : QString::number(card.rank);
    if (card.rank >= page)
        rank = QStringList{Text::tr("Page"), playing ? Text::tr("Jack") : Text::tr("Knight"),
                           Text::tr("Queen"), Text::tr("King")}[card.rank - page];
    return suits[static_cast<int>(card.suit)].arg(rank);
}

QString readingOf(const Card& card, bool playing) {
    return (card.upright ? Text::tr("%1: %2.") : Text::tr("%1, reversed: %2."))
        .arg(titleOf(card, playing), meaningOf(card));
}

} // namespace pipdelve::tarot
