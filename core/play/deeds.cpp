#include "core/play/deeds.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

/// What each thing is. Where it lay, what it does and its catch are left for the players to remember or find
/// out.
QString treasureAsKnown(const Map& map, Id place) {
    static const QRegularExpression spot("^[^:.]{1,80}: ");
    static const QRegularExpression sentence(R"(^.*?(?:[.!?]”?(?= \p{Lu})|$))");
    const bool rolled = map.find<Space>(place) && map.space(place).contents;
    QStringList things;
    for (QString line : shownText(map, keyOf(map, place)->treasure).split('\n', Qt::SkipEmptyParts))
        things << capitalised(sentence.match(rolled ? line.remove(spot) : line).captured());
    return things.join(' ');
}

} // namespace

Id placeOfFloor(const Map& map, Id floor) {
    if (map.find<Space>(floor))
        return areaFor(map, floor);
    return keyOf(map, floor) ? floor : Id::None;
}

void record(Map& map, Deed deed, Id floor) {
    deed.turn = map.game().turn;
    if (const Id place = placeOfFloor(map, floor); place != Id::None) {
        const Space* area = map.find<Space>(place);
        const bool several = area && map.all<Level>().size() > 1;
        // The players' map has no numbers.
        const QString name =
            area && !area->key->name.isEmpty() ? shownText(map, area->key->name) : headingOf(map, place);
        deed.where = several ? QString("%1, %2").arg(map.get<Level>(area->level).name, name) : name;
    }
    map.put(std::move(deed));
}

bool isTaken(const Map& map, Id place) {
    return std::ranges::any_of(map.all<Deed>(), [&](const Deed& deed) {
        return deed.kind == Deed::Kind::Taken && deed.about == place;
    });
}

void setTaken(Map& map, Id place, bool taken) {
    for (const Deed& deed : Store<Deed>(map.all<Deed>()))
        if (deed.kind == Deed::Kind::Taken && deed.about == place)
            map.erase<Deed>(deed.id);
    if (taken)
        record(map, {.kind = Deed::Kind::Taken, .about = place, .text = treasureAsKnown(map, place)}, place);
}

} // namespace pipdelve
