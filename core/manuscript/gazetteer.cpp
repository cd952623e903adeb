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
        // The first of each letter is in bold.
        words.push_back({name, std::exchange(initial, name.front().toUpper()) != name.front().toUpper()});
        words.push_back({"\u00A0" + numberOf(at)});
    }
    index.stanzas.push_back({Stanza::Purpose::Note, {.cells = {words}}, need::margin});
    return index;
}

} // namespace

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
