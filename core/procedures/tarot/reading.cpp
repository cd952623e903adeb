#include "core/procedures/tarot/reading.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/procedures/tarot/records.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"

namespace pipdelve::tarot {
namespace {

/// The parts of an entry.
enum Part { Name, Suggestion, Dressing, Who, Secret, Seen };
constexpr int glimpseRange = 2;

QString partOf(const Space& area, Part part) {
    return area.origin.record.as<RoomRecord>().entry.value(part);
}

bool isClue(const Card& card) {
    return card.is(8) || card.is(9) || card.is(10) || card.is(page);
}

bool holdsSomeone(const Card& card) {
    return (card.suit == Suit::Wands || card.suit == Suit::Swords) && !card.is(3);
}

class Reader {
public:
    Reader(const Step& step, const Spread& spread)
        : m_map(step.map), m_spread(spread), m_playing(step.option("deck") == "playing") {}

    const Space* areaAt(int place) const {
        const Space* area = m_map.find<Space>(m_spread.areas[place]);
        return area && area->key && place != m_spread.start ? area : nullptr;
    }

    const Space* subject(int place) const {
        const auto about = m_spread.read ? subjectOf(m_spread, place) : std::nullopt;
        return about ? areaAt(*about) : nullptr;
    }

    QString who(int place) const {
        const QString name = partOf(*areaAt(place), Who);
        return name.isEmpty() ? Text::tr("the %1").arg(titleOf(m_spread.cards[place], m_playing)) : name;
    }

    QString where(int place) const { return referenceTo(m_spread.areas[place]); }

    QString note(int place) const {
        const Card& card = m_spread.cards[place];
        const Space& area = *areaAt(place);
        QStringList lines{isClue(card) ? clue(place) : partOf(area, Suggestion), partOf(area, Secret)};
        if (m_spread.read && card.is(king))
            lines << capitalised((inPlot(m_spread, place)
                                      ? Text::tr("%1 is at the heart of all that goes on here.")
                                      : Text::tr("%1 has no part in the others' schemes."))
                                     .arg(who(place)));
        if ((card.is(queen) || card.is(king)) && m_spread.distance(place, m_spread.start) <= glimpseRange)
            lines
                << (card.suit == Suit::Coins
                        ? Text::tr(
                              "So near the start it only stirs; it wakes fully when the party next passes.")
                        : Text::tr(
                              "So near the start it is only glimpsed, and withdraws to a far, empty room until the party has gone deep."));
        if (const QString vermin = area.origin.record.as<RoomRecord>().vermin; !vermin.isEmpty())
            lines << Text::tr("To thin the crowd, make it mere vermin: %1.").arg(vermin);
        return joined(lines, " ");
    }

private:
    QString clue(int place) const {
        if (!m_spread.read)
            return {};
        QString text = partOf(*areaAt(place), Suggestion);
        const Space* about = subject(place);
        if (!about) {
            return text.replace("{who}", Text::tr("someone long gone"))
                       .replace("{where}", Text::tr("a hall now lost"))
                       .replace("{secret}", Text::tr("Nothing that is still of use.")) +
                   ' ' + Text::tr("It names nobody who is here now.");
        }
        const int target = *subjectOf(m_spread, place);
        const QString room = Text::tr("room %1").arg(where(target));
        // A GM's own entry may have no place for the name.
        if (!text.contains("{where}"))
            text = joined({text, Text::tr("It concerns %1, in %2.").arg(who(target), room)}, " ");
        return text.replace("{who}", who(target))
            .replace("{where}", room)
            .replace("{secret}", partOf(*about, Secret));
    }

    const Map& m_map;
    const Spread& m_spread;
    bool m_playing;
};

QString labelOf(const Card& card, bool playing) {
    const QString code = codeOf({card.suit, card.rank});
    return playing && card.suit != Suit::Major
               ? code.chopped(1).replace('N', 'J') + QString("CSHD")[static_cast<int>(card.suit)]
               : code;
}

/// Queens, Kings, Knights and Aces first.
int readingOrder(const Card& card) {
    const std::array first{queen, king, knight, ace};
    const auto turn = static_cast<int>(std::ranges::find(first, card.rank) - first.begin());
    return 1 + (card.quiet() ? 9 : turn) * 1000 + (card.quiet() ? 0 : king - card.rank) * 10 +
           static_cast<int>(card.suit);
}

} // namespace

void suggest(Step& step, const Spread& spread, int place) {
    if (step.tellsAStory())
        return;
    const Card& card = spread.cards[place];
    QStringList entry =
        card.suit == Suit::Major
            ? step.dealer.lookUp("tarot-arcana", card.rank)
            : step.furnish(spread.areas[place],
                           card.quiet() ? "tarot-cups"
                                        : QString("tarot-%1-%2").arg(nameOf(card.suit), rankName(card)));
    if (entry.size() == 1)
        entry.prepend(titleOf(card, step.option("deck") == "playing"));
    const bool lesser = card.suit != Suit::Coins && (card.is(2) || card.is(5) || card.is(7));
    const QString vermin = lesser ? step.dealer.drawText("tarot-vermin") : QString();
    step.map.update<Space>(spread.areas[place], [&](Space& space) {
        space.key->name = entry[Name];
        if (space.key->readAloud.isEmpty())
            space.key->readAloud = entry.value(Seen);
        space.origin.record.update<RoomRecord>([&](RoomRecord& room) {
            room.entry = entry;
            room.vermin = vermin;
        });
    });
    if (card.suit == Suit::Major && !isProse(entry.value(Dressing)))
        Furnishing(step.map, spread.areas[place], entry.value(Dressing), step.noise,
                   Furnishing::Ground::Relief)
            .setOut(step.map);
    step.noteTheRest(spread.areas[place], entry.mid(0, Dressing + 1));
}

void writeReading(Step& step, const Spread& spread) {
    const Reader reader(step, spread);
    QStringList factions;
    for (int place = 0; place < spread.size(); ++place) {
        if (!reader.areaAt(place))
            continue;
        const Card& card = spread.cards[place];
        const QString note = step.tellsAStory() ? QString() : reader.note(place);
        const Space* about = reader.subject(place);
        if ((card.is(queen) || card.is(king)) && !step.tellsAStory())
            factions << Text::tr("%1, in room %2.").arg(capitalised(reader.who(place)), reader.where(place));
        step.map.update<Space>(spread.areas[place], [&](Space& space) {
            auto room = space.origin.record.as<RoomRecord>();
            const QString old = std::exchange(room.note, note);
            // Release 1 had it all in the notes.
            const bool inNotes = !holdsSomeone(card) || (!old.isEmpty() && space.key->notes.contains(old));
            QString& text = inNotes ? space.key->notes : space.key->monsters;
            if (old.isEmpty() || text.isEmpty())
                text = joined({note, text}, "\n");
            else if (!step.tellsAStory())
                text.replace(old, note);
            space.origin.tag = readingOf(card, step.option("deck") == "playing").chopped(1);
            room.column = place % spread.columns;
            room.row = place / spread.columns;
            room.card = card;
            room.plot = inPlot(spread, place);
            room.about = about ? about->id : Id::None;
            space.origin.record.set(room);
            present(step.run.options, space);
        });
    }
    if (factions.size() > 1)
        factions.prepend(
            Text::tr("Each of these has followers, and would gladly see the party turned on the others."));
    if (spread.read)
        step.setAside({Text::tr("Rival factions"), factions.size() > 1 ? factions : QStringList(), false,
                       Id::None, "factions"});
}

void present(const Options& options, Space& area) {
    const auto room = area.origin.record.peek<RoomRecord>();
    if (!room)
        return;
    const Card* card = room->card && room->card->exists() ? &*room->card : nullptr;
    area.origin.mark =
        card && options.at("labels") == "cards" ? labelOf(*card, options.at("deck") == "playing") : QString();
    area.origin.order.reset();
    if (options.at("key-order") == "suit")
        area.origin.order = card ? 1 + static_cast<int>(card->suit) * 100 + card->rank : 0;
    if (options.at("key-order") == "reading")
        area.origin.order = card ? readingOrder(*card) : 0;
}

Calling callingOf(const Space& area) {
    const auto room = area.origin.record.peek<RoomRecord>();
    if (!room || !room->card || !room->card->exists())
        return {.creatures = false};
    const Card& card = *room->card;
    if (card.quiet())
        return {.creatures = false, .trap = false, .treasure = false, .rooms = {"quiet"}};
    Calling calling{.creatures = holdsSomeone(card),
                    .about = isClue(card) ? std::optional(room->about) : std::nullopt};
    const bool thing = card.suit != Suit::Wands;
    switch (card.rank) {
    case ace:
        calling.rooms = {"boon"};
        calling.treasure = true;
        calling.trap = false;
        break;
    case 2:
        calling.rooms = thing ? QStringList{"hazard"} : QStringList();
        break;
    case 3:
        calling.rooms = {thing ? "wrecked" : "memorial", "littered"};
        break;
    case 4:
        calling.treasure = thing;
        break;
    case 5:
    case 7:
        calling.trap = thing;
        calling.treasure = card.is(7);
        break;
    case 6:
        calling.rooms = {"odd"};
        break;
    case knight:
        calling.rooms = thing ? QStringList{"puzzle"} : QStringList();
        break;
    case queen:
    case king:
        calling.creatures = true;
        calling.rank = card.is(queen) ? Calling::Rank::Queen : Calling::Rank::King;
        break;
    default:
        break;
    }
    // An Ace's and a Page's are no fighters.
    if (holdsSomeone(card) && (card.is(ace) || card.is(page))) {
        calling.creatures = false;
        calling.person = true;
    }
    const bool lesser = card.is(2) || card.is(6) || card.is(8) || card.is(9);
    calling.threat = card.is(knight) ? Threat::Moderate : (lesser ? Threat::Slight : Threat::Low);
    return calling;
}

QJsonObject factsOf(const Space& area) {
    const auto room = area.origin.record.peek<RoomRecord>();
    if (!room)
        return {};
    if (!room->card || !room->card->exists())
        return {{"column", room->column}, {"row", room->row}};
    const Card& card = *room->card;
    return {{"column", room->column},
            {"row", room->row},
            {"suit", nameOf(card.suit)},
            {"rank", rankName(card)},
            {"upright", card.upright},
            {"empty", card.quiet()},
            {"plot", room->plot},
            {"about", room->about == Id::None ? QJsonValue() : json::write(room->about)}};
}

} // namespace pipdelve::tarot
