#include "core/manuscript/gazetteer.h"

#include "core/base/text.h"
#include "core/manuscript/needs.h"
#include "core/map/key.h"
#include "core/map/waterways.h"
#include "core/realm/sites.h"

#include <QCollator>
#include <QRegularExpression>

namespace pipdelve {
namespace {

void addLines(Article& article, const Map& map, const QString& stored,
              Stanza::Purpose purpose = Stanza::Purpose::Note) {
    for (Paragraph& paragraph : shownParagraphs(map, stored))
        article.stanzas.push_back({purpose, std::move(paragraph)});
}

Article articleNamed(const QString& title, const char* kind, Id id) {
    return {.anchor = QString("%1 %2").arg(kind).arg(static_cast<int>(id)), .title = title};
}

/// "Long Lodging, the"
QString forTheIndex(const QString& name) {
    return name.front().isLower() && name.contains(' ')
               ? name.section(' ', 1) + ", " + name.section(' ', 0, 0)
               : name;
}

Article indexOf(const Map& map, Id level) {
    std::vector<std::pair<QString, Axial>> names;
    const auto add = [&](const QString& name, Axial at) {
        if (!name.trimmed().isEmpty())
            names.emplace_back(forTheIndex(name.simplified()), at);
    };
    for (const Feature* feature : map.on<Feature>(level))
        add(feature->name, gridOf(map, level).at(centreOf(feature->form)));
    for (const Tract& tract : map.all<Tract>())
        if (tract.level == level)
            add(tract.name, tract.heart);
    for (const Hex* hex : map.on<Hex>(level))
        if (hex->key)
            add(shownText(map, hex->key->name), hex->at);
    std::ranges::stable_sort(names, QCollator(QLocale(language())), &std::pair<QString, Axial>::first);
    Article index = articleNamed(Text::tr("Index"), "index", level);
    constexpr std::size_t fewestWorthOne = 8;
    if (names.size() < fewestWorthOne)
        return index;
    Phrases words;
    QChar initial;
    for (const auto& [name, at] : names) {
        if (!words.empty())
            words.push_back({"\u00A0· "});
        if (const QChar own = name.front().toUpper(); std::exchange(initial, own) != own && own.isUpper())
            words.push_back({QString(own) + "\u00A0\u00A0", true});
        words.push_back({name});
        words.push_back({"\u00A0" + numberOf(at)});
    }
    index.stanzas.push_back({Stanza::Purpose::Note, {.cells = {words}}, need::margin});
    return index;
}

/// What the window would do for the GM.
Article guideTo(const Map& map, Id level) {
    Article guide = articleNamed(Text::tr("Running the realm"), "guide", level);
    const Feature* home = nullptr;
    bool hasDelves = false;
    for (const Feature* place : map.on<Feature>(level))
        if (const Landmark* site = map.find<Landmark>(place->id)) {
            hasDelves = hasDelves || site->premise;
            home = !home && isSettlement(siteKindOf(*place).value()) ? place : home;
        }
    if (!home)
        return guide;
    const double miles = map.get<Level>(level).wilderness().milesPerHex;
    const auto add = [&](const QString& label, const QString& text) {
        addLines(guide, map, labelled(label, text));
    };
    add(Text::tr("Begin"),
        Text::tr(
            "At %1 (%2), with its wants and rumours. A village that is named without a number lies in the hex whose entry names it.")
            .arg(callingName(*home), numberOf(hexOf(map, *home))));
    add(Text::tr("Travel"),
        Text::tr(
            "A hex is %1 across. Each region gives its pace; a trail is half as fast again, and a road twice as fast, up to %2 a day. Off those, rugged, dense or flooded land takes half as long again, and impassable land three times as long. Each day, roll a d6: 1 is an encounter and 2 a find, from the nearest region’s tables.")
            .arg(milesText(map, level, 1), milesText(map, level, milesADay({}, BarrierKind::Road) / miles)));
    if (hasDelves)
        add(Text::tr("Ruins and lairs"),
            Text::tr(
                "An entry tells what is at stake, and its clock starts when the party comes. For the rooms and the creatures, double-click the place in Pipdelve. Its rumours are true of what is inside."));
    linkHexNumbers(map, level, guide);
    return guide;
}

} // namespace

QString errandsTo(const Map& map, const Hex& hex) {
    constexpr int furthestLead = 9;
    const Feature* place = placeIn(map, hex.level, hex.at);
    QStringList senders;
    for (const Feature* other :
         place ? placesAround(map, hex.level, hex.at, furthestLead) : std::vector<const Feature*>())
        if (const Landmark* site = map.find<Landmark>(other->id);
            site && std::ranges::any_of(site->lines, [&](const SiteLine& line) {
                return line.kind == SiteLine::Kind::Want && line.about == place->id;
            }))
            senders << QString("%1 (%2)").arg(callingName(*other), numberOf(hexOf(map, *other)));
    return senders.isEmpty() ? QString() : Text::tr("See “Wanted” at %1.").arg(senders.join(", "));
}

void linkHexNumbers(const Map& map, Id level, Article& article) {
    static const QRegularExpression number(R"((?<![\d.])\d{3}\.\d{3}(?!\d))");
    for (Stanza& stanza : article.stanzas)
        for (Phrases& cell : stanza.paragraph.cells)
            for (const auto& match : number.globalMatch(plainOf(cell)))
                if (const Hex* hex = hexNumbered(map, level, match.captured());
                    hex && holdsSomething(map, *hex))
                    restyle(cell, match.capturedStart(), match.capturedLength(),
                            [&](Phrase& phrase) { phrase.area = hex->id; });
}

Articles regionsOf(const Map& map, Id level) {
    std::map<Id, int> sizes;
    for (const Hex* hex : map.on<Hex>(level))
        ++sizes[hex->tract];
    Articles regions;
    if (Article guide = isWilderness(map, level) ? guideTo(map, level) : Article(); !guide.stanzas.empty())
        regions.push_back(std::move(guide));
    Article lakes = articleNamed(Text::tr("Lakes"), "lakes", level);
    for (const Tract& tract : map.all<Tract>()) {
        if (tract.level != level || tract.lines.join(QString()).trimmed().isEmpty())
            continue;
        const QString name = capitalised(tract.name.simplified());
        if (tract.kind == LandKind::Lake && tract.lines.size() == 1) {
            addLines(lakes, map,
                     labelled(QString("%1 (%2)").arg(name, numberOf(tract.heart)), tract.lines.front()));
            continue;
        }
        Article& region = regions.emplace_back(articleNamed(name, "region", tract.id));
        const Hex* heart = hexAt(map, level, tract.heart);
        Terrain usual = heart ? heart->terrain : Terrain();
        usual.specials.clear();
        const double hexesADay = milesADay(usual) / map.get<Level>(level).wilderness().milesPerHex;
        addLines(region, map,
                 markup::italic +
                     Text::tr("%1: %n hex/hexes round %2; %3 a day", nullptr, sizes[tract.id])
                         .arg(titleOf(tract.kind), numberOf(tract.heart), milesText(map, level, hexesADay)));
        addLines(region, map, tract.lines.join('\n').trimmed());
    }
    if (!lakes.stanzas.empty())
        regions.push_back(std::move(lakes));
    return regions;
}

Articles appendicesOf(const Map& map, Id level) {
    if (!isWilderness(map, level))
        return {};
    Article beyond = articleNamed(Text::tr("Beyond the known land"), "beyond", level);
    for (const Feature* place : map.on<Feature>(level))
        if (const Landmark* site = map.find<Landmark>(place->id);
            site && !hexAt(map, level, hexOf(map, *place))) {
            addLines(beyond, map,
                     markup::bold + numberOf(hexOf(map, *place)) + ' ' + capitalised(callingName(*place)));
            for (const SiteLine& line : site->lines)
                addLines(beyond, map, wordsOf(map, *place, line),
                         line.kind == SiteLine::Kind::Seen ? Stanza::Purpose::Seen : Stanza::Purpose::Note);
        }
    Articles articles{beyond, indexOf(map, level)};
    std::erase_if(articles, [](const Article& each) { return each.stanzas.empty(); });
    for (Article& article : articles)
        linkHexNumbers(map, level, article);
    return articles;
}

} // namespace pipdelve
