#include "core/realm/sites.h"

#include "core/adventure/premise.h"
#include "core/base/text.h"
#include "core/map/markup.h"
#include "core/map/story_words.h"
#include "core/map/waterways.h"

namespace pipdelve {
namespace {

using Line = SiteLine::Kind;

struct Draft {
    QString symbol;
    QString name;
    Landmark site;

    void add(Line kind, const QString& text) {
        if (!text.isEmpty())
            site.lines.push_back({kind, text});
    }
};

QString usualSymbolOf(SiteKind kind) {
    return std::array{"town", "village", "castle", "ruin", "lair", "shrine", "great-stones"}.at(
        static_cast<std::size_t>(kind));
}

/// `symbol` is the one that the GM has placed, if any.
std::optional<Draft> draftFromTable(Chronicler& chronicler, Axial at, SiteKind kind, const QString& symbol,
                                    Random& random) {
    constexpr double otherSymbol = 1e-4;
    const QStringList tags = chronicler.tagsOf(at);
    const auto drawn = chronicler.draw("realm-" + nameOf(kind) + 's', random, {[&](const Lore& lore) {
                                           return suitability(lore, tags) *
                                                  (symbol.isEmpty() || lore.is(symbol) ? 1 : otherSymbol);
                                       }});
    if (!drawn)
        return std::nullopt;
    const Lore& lore = drawn->lore;
    Draft draft{usualSymbolOf(kind), chronicler.nameFor(*drawn, nameOf(kind), random)};
    for (const QString& tag : lore.tags)
        if (findSymbol(tag) && findSymbol(tag)->site == kind)
            draft.symbol = tag;
    const auto part = [&](qsizetype index) { return filled(lore[index], chronicler.briefAt(at), {}); };
    // The table's own headings label the parts between what is seen and what is heard.
    const QStringList titles = lorePartTitles("realm-" + nameOf(kind) + 's');
    const qsizetype heard = titles.size() - 2;
    draft.add(Line::Seen, part(1));
    for (qsizetype index = 2; index < heard; ++index)
        draft.add(Line::Note,
                  index == 2 && !isSettlement(kind) ? part(index) : labelled(titles[index], part(index)));
    if (!lore[heard].isEmpty())
        draft.site.hearsay << part(heard);
    return draft;
}

/// Each is as likely as its weight, and as its table on that topic has entries left.
QString leastSpent(const Chronicler& chronicler, const std::map<QString, int>& weights, Source source,
                   const QString& topic, Random& random) {
    QStringList lots;
    QStringList spent;
    for (const auto& [name, weight] : weights) {
        const QString table = loreTable(source, name, topic);
        const Table* entries = findTable(chronicler.map.kit().tables, table);
        const auto used = chronicler.discards.find(table);
        const auto left = (entries ? std::ssize(*entries) : 0) -
                          (used == chronicler.discards.end() ? 0 : std::ssize(used->second));
        lots += QStringList(weight * std::clamp<qsizetype>(left, 0, 8), name);
        spent += QStringList(weight, name);
    }
    return random.pick(lots.isEmpty() ? spent : lots);
}

/// Those of its region are the likeliest.
QString residentsOfDelve(const Chronicler& chronicler, Axial at, Random& random) {
    constexpr int local = 6;
    const Hex* hex = hexAt(chronicler.map, chronicler.level, at);
    const Tract* tract = hex ? chronicler.map.find<Tract>(hex->tract) : nullptr;
    std::map<QString, int> kinds;
    for (const QString& kind : loreNames(chronicler.map.kit().tables, Source::Residents))
        kinds[kind] = tract && tract->residents == kind ? local : 1;
    return leastSpent(chronicler, kinds, Source::Residents, "leaders", random);
}

QString siteOfDelve(const Chronicler& chronicler, const QStringList& tags, SiteKind kind, Random& random) {
    const bool high = tags.contains("mountains") || tags.contains("hills");
    const std::map<QString, int> kinds =
        kind == SiteKind::Lair ? std::map<QString, int>{{"den", 3},
                                                        {"grotto", high || tags.contains("coast") ? 3 : 2},
                                                        {"mine", high ? 4 : 1}}
                               : std::map<QString, int>{{"crypt", 3},
                                                        {"temple", 3},
                                                        {"stronghold", high ? 4 : 2},
                                                        {"prison", 2},
                                                        {"laboratory", 2},
                                                        {"library", 2},
                                                        {"sewer", high || tags.isEmpty() ? 0 : 2}};
    return leastSpent(chronicler, kinds, Source::Site, "pasts", random);
}

/// Its whole premise is rolled now, so that the rumours can be true of it.
Draft draftDelve(Chronicler& chronicler, Axial at, SiteKind kind, Random& random) {
    const QStringList tags = chronicler.tagsOf(at);
    Map scratch = blankMap(chronicler.map.settings().seed);
    scratch.setKit({.tables = chronicler.map.kit().tables, .creatures = chronicler.map.kit().creatures});
    Author author(scratch, scratch.levels().front(), random.fork());
    Adventure& story = author.story;
    story.discards = chronicler.discards;
    story.brief = chronicler.briefAt(at);
    story.brief.site = siteOfDelve(chronicler, tags, kind, random);
    story.brief.rivals = noChoice;
    story.brief.residents = residentsOfDelve(chronicler, at, random);
    rollPremise(author, {kind == SiteKind::Lair ? Look::Rough : Look::Dressed});
    story.brief.state = story.plight.state;
    const QString pasts = loreTable(Source::Site, story.site, "pasts");
    const bool again = story.discards[pasts] == chronicler.discards[pasts];
    chronicler.discards = std::exchange(story.discards, {});

    Draft draft{usualSymbolOf(kind), chronicler.nameFor({{{story.past.place}}, again}, nameOf(kind), random)};
    story.past.place = draft.name;
    const auto told = [&](const QString& text) { return filled(text, story, {{"place", "{name}"}}); };
    if (const auto approach = chronicler.draw("realm-approaches", random, {[&](const Lore& lore) {
                                                  return lore.is(story.site) ? suitability(lore, tags) : 0;
                                              }})) {
        draft.add(Line::Seen, told(approach->lore[0]));
        draft.add(Line::Note, told(approach->lore[1]));
    }
    draft.add(Line::Note, labelled(Text::tr("Once"), told(story.past.text)));
    draft.add(Line::Note, labelled(Text::tr("Now"), told(story.factions.front().mention)));
    draft.add(Line::Note, labelled(Text::tr("As the party arrives"), told(story.scheme.want)));
    draft.add(Line::Note,
              labelled(Text::tr("Prize"),
                       told(story.prize.mention) + ' ' +
                           told(story.prize.text).section(". ", 0, 0).append('.').replace("..", ".")));
    const QString state =
        story.plight.state == Condition::Sound ? QString() : inSentence(titleOf(story.plight.state));
    const QString brief = joined({inSentence(titleOfLore(Source::Site, story.site)), state,
                                  inSentence(titleOfLore(Source::Residents, story.brief.residents))},
                                 ", ");
    draft.add(
        Line::Note,
        markup::italic +
            Text::tr("An adventure for level %1: %2.").arg(QString::number(story.brief.partyLevel), brief) +
            markup::italic);
    for (const Rumours* rumours :
         {&story.prize.rumours, &story.factions.front().rumours, &story.past.rumours})
        for (const Rumour& rumour : *rumours)
            if (rumour.isTrue)
                draft.site.hearsay.insert(random.below(static_cast<int>(draft.site.hearsay.size()) + 1),
                                          filled(rumour.text, story));
    draft.site.premise = story;
    return draft;
}

std::optional<Draft> draftOf(Chronicler& chronicler, Axial at, SiteKind kind, const QString& symbol = {}) {
    Random random(chronicler.streamAt(at, "words"));
    return isDelve(kind) ? draftDelve(chronicler, at, kind, random)
                         : draftFromTable(chronicler, at, kind, symbol, random);
}

void enrolSite(Chronicler& chronicler, Id place, Landmark site) {
    site.id = place;
    chronicler.map.put(std::move(site));
    retellSite(chronicler.map, place);
}

QString& fieldOf(Key& key, const SiteLine& line) {
    return line.kind == Line::Seen ? key.readAloud : key.notes;
}

/// False if the GM has changed it. An empty line is taken out.
bool exchangeLine(QString& text, const QString& told, const QString& fresh) {
    QStringList lines = text.isEmpty() ? QStringList() : text.split('\n');
    const qsizetype index = told.isEmpty() ? lines.size() : lines.indexOf(told);
    if (index < 0)
        return false;
    if (!told.isEmpty())
        lines.removeAt(index);
    if (!fresh.isEmpty())
        lines.insert(index, fresh);
    text = lines.join('\n');
    return true;
}

} // namespace

QString labelled(const QString& label, const QString& text) {
    return text.isEmpty() ? text : markup::bold + label + '.' + markup::bold + ' ' + text;
}

Point standingPlaceIn(const Map& map, Id level, Axial at, SiteKind kind) {
    constexpr double fromTheRiver = 1.3;
    const HexGrid grid = gridOf(map, level);
    const Point centre = grid.centre(at);
    const Hex* hex = hexAt(map, level, at);
    const bool onShore = isSettlement(kind) && hex && hex->terrain.water == Water::Lake;
    Point seaward;
    for (const Axial beside : ringAround(at, 1))
        if (isSea(map, level, beside))
            seaward = seaward + unit(grid.centre(beside) - centre);
    const std::vector<const Feature*> routes = routesIn(map, level, at);
    const auto drawbackOf = [&](Point off) {
        // The hex's number is at its top.
        double drawback = std::abs(length(off) - (onShore ? 1.9 : 0)) + 3 * std::max(0.0, -0.5 - off.y);
        for (const Feature* route : routes)
            drawback +=
                4 * std::max(0.0, fromTheRiver - nearestOnLine(routeOf(*route)->line, centre + off).distance);
        return drawback - (isSettlement(kind) && length(seaward) > 0.1 && length(off) < 0.8
                               ? 1.2 * dot(off, unit(seaward))
                               : 0);
    };
    Polyline offsets{{}};
    for (const double out : {0.7, 1.3, 1.9})
        for (int degrees = 0; degrees < 360; degrees += 30)
            offsets.push_back(heading(degrees) * out);
    return tidy(centre + std::ranges::min(offsets, {}, drawbackOf));
}

std::optional<Id> foundSite(Chronicler& chronicler, Axial at, SiteKind kind) {
    std::optional<Draft> draft = draftOf(chronicler, at, kind);
    if (!draft)
        return std::nullopt;
    Map& map = chronicler.map;
    const Id place =
        map.put(Feature{.level = chronicler.level,
                        .form = Symbol{draft->symbol, standingPlaceIn(map, chronicler.level, at, kind)},
                        .gmOnly = startsHidden(draft->symbol) || !hexAt(map, chronicler.level, at),
                        .name = draft->name});
    enrolSite(chronicler, place, std::move(draft->site));
    return place;
}

bool writeSite(Chronicler& chronicler, Id place) {
    Feature feature = chronicler.map.get<Feature>(place);
    std::optional<Draft> draft = draftOf(chronicler, hexOf(chronicler.map, feature),
                                         siteKindOf(feature).value(), feature.symbol()->name);
    if (!draft)
        return false;
    if (feature.name.isEmpty())
        feature.name = draft->name;
    chronicler.map.put(feature);
    enrolSite(chronicler, place, std::move(draft->site));
    return true;
}

void revealSite(Map& map, Id place) {
    const Feature old = map.get<Feature>(place);
    if (!old.byHand)
        map.update<Feature>(place, [&](Feature& each) {
            std::get<Symbol>(each.form).at =
                standingPlaceIn(map, old.level, hexOf(map, old), siteKindOf(old).value());
            each.gmOnly = startsHidden(old.symbol()->name);
        });
    map.update<Landmark>(place, [](Landmark& site) {
        for (SiteLine& line : site.lines)
            line.told.clear();
    });
    retellSite(map, place);
}

QString wordsOf(const Map& map, const Feature& place, const SiteLine& line) {
    Slots values{{"name", callingName(place)}};
    if (line.about != Id::None) {
        const Feature* there = map.find<Feature>(line.about);
        if (!there || !siteKindOf(*there))
            return {};
        values["there"] = pointerTo(map, *there, hexOf(map, place))
                              .insert(callingName(*there).size(), markup::bold)
                              .prepend(markup::bold);
    }
    return filled(line.text, values);
}

void retellSite(Map& map, Id place) {
    const Feature& feature = map.get<Feature>(place);
    const Hex* known = hexAt(map, feature.level, hexOf(map, feature));
    if (!known)
        return;
    Key key = known->key.value();
    map.update<Landmark>(place, [&](Landmark& site) {
        for (SiteLine& line : site.lines)
            if (const QString fresh = wordsOf(map, feature, line);
                exchangeLine(fieldOf(key, line), line.told, fresh))
                line.told = fresh;
        std::erase_if(site.lines, [&](const SiteLine& line) {
            return line.about != Id::None && !map.find<Feature>(line.about);
        });
    });
    map.update<Hex>(known->id, [&](Hex& hex) { hex.key = key; });
}

bool hasOwnWords(const Map& map, const Hex& hex) {
    Key key = hex.key.value_or(Key());
    for (const Feature* place :
         key == Key() ? std::vector<const Feature*>() : placesAround(map, hex.level, hex.at, 0))
        if (const Landmark* site = map.find<Landmark>(place->id))
            untellSite(*site, key);
    return key != Key();
}

void untellSite(const Landmark& site, Key& key) {
    for (const SiteLine& line : site.lines)
        exchangeLine(fieldOf(key, line), line.told, {});
}

} // namespace pipdelve
