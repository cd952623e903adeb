#include "core/play/travel.h"

#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/map/waterways.h"

namespace pipdelve {

int hoursBetween(const Map& map, const Hex& from, const Hex& to) {
    const double days = map.get<Level>(to.level).wilderness().milesPerHex /
                        milesADay(to.terrain, wayBetween(map, to.level, from.at, to.at));
    return static_cast<int>(std::clamp(std::round(days * 24), 1.0, 1e5));
}

QStringList facesIn(const Map& map, const Hex& hex, WildTable table) {
    std::vector<QStringList> lists;
    if (const Tract* tract = map.find<Tract>(hex.tract))
        for (const Paragraph& line : shownParagraphs(map, tract->lines.join('\n'))) {
            if (line.kind == Paragraph::Kind::Numbered && (line.number == 1 || lists.empty()))
                lists.emplace_back();
            if (line.kind == Paragraph::Kind::Numbered)
                lists.back() << plainOf(line.words());
        }
    if (const auto index = static_cast<std::size_t>(table); index < lists.size())
        return lists[index];
    QStringList faces;
    const QString name =
        "realm-" + nameOf(kindOf(hex.terrain)) + (table == WildTable::Finds ? "-finds" : "-encounters");
    Discards discards;
    Dealer dealer(map.kit().tables, discards, Stream::of(map.settings().seed).branch(map.lastId()));
    for (const Entry& entry : *findTable(map.kit().tables, name))
        if (entry.weight > 0 && !entry.text.contains("{who}"))
            faces << filled(dealer.partsOf(entry.text).value(0), Brief(), {});
    return faces;
}

} // namespace pipdelve
