#include "core/map/key.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/land.h"

#include "core/map/places.h"
#include "core/map/story_words.h"
#include "core/map/symbols.h"
#include "core/map/ways_out.h"
#include <QLocale>
#include <QRegularExpression>

namespace pipdelve {
namespace {

const QRegularExpression& storedReference() {
    static const QRegularExpression form("⟦(\\d{1,8})⟧");
    return form;
}

/// Replaces each match by what `replacement` makes of its number, or leaves it where that is empty.
QString replaced(const QString& text, const QRegularExpression& form,
                 const std::function<QString(int)>& replacement) {
    QString out;
    qsizetype done = 0;
    for (const auto& match : form.globalMatch(text)) {
        const QString with = replacement(match.captured(1).toInt());
        out += text.mid(done, match.capturedStart() - done) + (with.isEmpty() ? match.captured() : with);
        done = match.capturedEnd();
    }
    return out + text.mid(done);
}

QString amount(const Settings& settings, double squares) {
    const double value = squares * settings.feetPerSquare * (settings.metric ? metresPerFoot : 1);
    return QLocale().toString(std::round(value * 10) / 10, 'f', QLocale::FloatingPointShortest);
}

QString sizeOf(const Settings& settings, const Space& area) {
    const auto whole = [](double squares) { return std::max(1.0, std::round(squares)); };
    if (const Passage* passage = area.passage())
        return Text::tr("%1 long, %2 wide")
            .arg(lengthText(settings, whole(length(passage->line))), lengthText(settings, passage->width));
    const Box box = bounds(area.shape);
    return sizeText(settings, {whole(box.width()), whole(box.height())});
}

QString wayTitle(const std::optional<Door>& door, bool secret, const QString& otherwise) {
    const QString title = door ? titleOf(*door) : otherwise;
    return secret && !(door && door->secret) ? Text::tr("secret %1").arg(title) : title;
}

QString placeText(const Map& map, const Space& from, const WayOut& way, const Destination& to) {
    QString place =
        to.kind == Destination::Kind::Outside ? Text::tr("the outside") : Text::tr("what is unexplored");
    if (const Space* area = map.find<Space>(to.area))
        place = area->level == from.level
                    ? markOf(*area)
                    : QString("%1, %2").arg(map.get<Level>(area->level).name, markOf(*area));
    return to.door == way.door && to.secret == way.secret
               ? place
               : QString("%1 (%2)").arg(place, wayTitle(to.door == way.door ? std::nullopt : to.door,
                                                        to.secret && !way.secret, Text::tr("passage")));
}

QString plainTitleOf(WayOut::Kind kind) {
    switch (kind) {
    case WayOut::Kind::Passage:
        return Text::tr("passage");
    case WayOut::Kind::Exit:
        return Text::tr("exit");
    case WayOut::Kind::Crawl:
        return Text::tr("crawl");
    case WayOut::Kind::Chimney:
        return Text::tr("chimney");
    case WayOut::Kind::Window:
        return Text::tr("window");
    default:
        return Text::tr("opening");
    }
}

QString wayText(const Map& map, const Space& from, const WayOut& way) {
    using enum WayOut::Kind;
    QStringList places;
    for (const Destination& to : way.destinations)
        places << placeText(map, from, way, to);
    const auto leadsOnlyTo = [&](Destination::Kind kind) {
        return places.size() == 1 && way.destinations.front().kind == kind;
    };
    if (way.kind == Stairs)
        return Text::tr("stairs to %1").arg(places.isEmpty() ? Text::tr("a dead end") : listed(places));
    const QString side = titleOf(way.side);
    if (way.kind == Crack)
        return Text::tr("crack %1").arg(side);
    if (leadsOnlyTo(Destination::Kind::Outside) && !way.door && !way.secret)
        return Text::tr("way out %1").arg(side);
    const QString what = wayTitle(way.door, way.secret, plainTitleOf(way.kind));
    if (leadsOnlyTo(Destination::Kind::Unexplored))
        return Text::tr("%1 %2, unexplored").arg(what, side);
    return Text::tr("%1 %2 to %3")
        .arg(what, side, places.isEmpty() ? Text::tr("a dead end") : listed(places));
}

/// What an adventure's room has on its floor, and its words leave out, but for mere litter.
QString unnamedIn(const Map& map, const Space& area) {
    if (!area.contents || !area.contents->special.isEmpty())
        return {};
    QStringList titles;
    for (const Feature& feature : map.of<Feature>(area.id))
        if (const QString name = nameOfDrawn(feature.form);
            !name.isEmpty() && !feature.gmOnly && levelsDown(feature) == 0 &&
            !(findSymbol(name) && findSymbol(name)->flat) && !area.contents->named.contains(name))
            titles << titleOfDrawn(name);
    titles.removeDuplicates();
    return titles.isEmpty() ? QString() : Text::tr("also here: %1").arg(titles.join(", "));
}

} // namespace

QString referenceTo(Id area) {
    return QString("⟦%1⟧").arg(static_cast<int>(area));
}

QString shownMarkup(const Map& map, const QString& stored) {
    return replaced(stored, storedReference(), [&](int id) {
        const Space* area = map.find<Space>(Id{id});
        return area && area->key ? '#' + QString::number(area->key->number) : QString("#?");
    });
}

QString shownText(const Map& map, const QString& stored) {
    return withoutMarks(shownMarkup(map, stored));
}

std::vector<Paragraph> shownParagraphs(const Map& map, const QString& stored) {
    std::vector<Paragraph> paragraphs = paragraphsIn(stored);
    for (Paragraph& paragraph : paragraphs)
        for (Phrases& cell : paragraph.cells) {
            for (const auto& match : storedReference().globalMatch(plainOf(cell)))
                restyle(cell, match.capturedStart(), match.capturedLength(),
                        [&](Phrase& phrase) { phrase.area = Id{match.captured(1).toInt()}; });
            for (Phrase& phrase : cell)
                phrase.text = shownMarkup(map, phrase.text);
        }
    return paragraphs;
}

const QRegularExpression& typedReference() {
    static const QRegularExpression form("(?<![\\w#])#([1-9]\\d{0,5})\\b");
    return form;
}

QString storedText(const Map& map, Id level, const QString& shown, const QString& previous) {
    const QRegularExpression& typed = typedReference();
    if (!shown.contains(typed))
        return shown;
    std::map<int, Id> areas;
    for (const Space* area : areasByNumber(map, level))
        areas[area->key->number] = area->id;
    for (const auto& match : storedReference().globalMatch(previous))
        if (const Space* area = map.find<Space>(Id{match.captured(1).toInt()}); area && area->key)
            areas[area->key->number] = area->id;
    return replaced(shown, typed, [&](int number) {
        return areas.contains(number) ? referenceTo(areas[number]) : QString();
    });
}

QString withReferencesMoved(const QString& stored, const std::map<Id, Id>& ids) {
    return replaced(stored, storedReference(),
                    [&](int id) { return ids.contains(Id{id}) ? referenceTo(ids.at(Id{id})) : QString(); });
}

QString withReferencesCarried(const Map& from, const QString& stored, const std::map<Id, Id>& ids) {
    return replaced(stored, storedReference(), [&](int id) {
        return ids.contains(Id{id}) ? referenceTo(ids.at(Id{id})) : shownText(from, referenceTo(Id{id}));
    });
}

std::vector<const Space*> areasInKeyOrder(const Map& map, Id level) {
    std::vector<const Space*> areas = areasByNumber(map, level);
    std::ranges::stable_sort(areas, {}, [&](const Space* area) {
        return area->origin.order ? std::pair(area->origin.run, *area->origin.order) : std::pair(Id::None, 0);
    });
    return areas;
}

std::vector<Id> keyedOn(const Map& map, Id level) {
    std::vector<Id> ids;
    for (const Space* area : areasInKeyOrder(map, level))
        ids.push_back(area->id);
    std::vector<const Hex*> hexes = map.on<Hex>(level);
    std::ranges::sort(hexes, {}, &Hex::at);
    for (const Hex* hex : hexes)
        if (hex->key)
            ids.push_back(hex->id);
    return ids;
}

const Key* keyOf(const Map& map, Id thing) {
    if (const Hex* hex = map.find<Hex>(thing))
        return hex->key ? &*hex->key : nullptr;
    const Space* space = map.find<Space>(thing);
    return space && space->key ? &*space->key : nullptr;
}

QString headingOf(const Map& map, Id thing) {
    const Hex* hex = map.find<Hex>(thing);
    return hex ? joined({numberOf(hex->at), shownText(map, nameOf(map, *hex))}, " ")
               : headingOf(map, map.space(thing));
}

QString summaryOf(const Map& map, Id thing) {
    return map.find<Hex>(thing) ? summaryOf(map, map.get<Hex>(thing)) : summaryOf(map, map.space(thing));
}

QString headingOf(const Presence& some) {
    const QString kind = joined({some.creature.kind, some.faction}, ", ");
    const QString name =
        kind.isEmpty() ? some.creature.name : QString("%1 (%2)").arg(some.creature.name, kind);
    return some.count > 1 ? QString("%1 × %2").arg(QString::number(some.count), name) : name;
}

QString detailsOf(const Creature& creature) {
    return joined({statsText(creature), creature.tactics}, "\n");
}

QStringList detailsIn(const Map& map, Id place) {
    const Space* area = map.find<Space>(place);
    const Key& key = *keyOf(map, place);
    const bool told = area && area->contents && !key.creatures.empty();
    const std::vector<const Space*> others = told ? map.on<Space>(area->level) : std::vector<const Space*>();
    QStringList details;
    for (Presence some : key.creatures) {
        const auto hasItFirst = [&](const Space* other) {
            return other->key && other->key->number < key.number &&
                   std::ranges::count(other->key->creatures, some.creature, &Presence::creature) > 0;
        };
        if (std::ranges::any_of(others, hasItFirst))
            some.creature.tactics.clear();
        details << detailsOf(some.creature);
    }
    return details;
}

QString wholeNote(const Map& map, Id place) {
    const Key& key = *keyOf(map, place);
    const auto labelled = [](const QString& form, const QString& text) {
        return text.isEmpty() ? text : form.arg(text);
    };
    const Hex* hex = map.find<Hex>(place);
    QStringList parts{
        shownText(map, joined({hex ? nameOf(map, *hex) : key.name, key.readAloud, notesOf(map, place),
                               labelled(Text::tr("Monsters: %1"), monstersOf(map, place))},
                              "\n"))};
    QStringList details = detailsIn(map, place);
    for (const Presence& some : key.creatures)
        parts << joined({headingOf(some), details.takeFirst()}, ": ");
    return joined(parts << shownText(map, labelled(Text::tr("Treasure: %1"), key.treasure)), "\n");
}

QString markOf(const Space& area) {
    return area.origin.mark.isEmpty() ? QString::number(area.key->number) : area.origin.mark.left(4);
}

QString headingOf(const Map& map, const Space& area) {
    const QString number = QString::number(area.key->number);
    const QString mark = markOf(area);
    return joined(
        {mark == number ? number : QString("%1 (%2)").arg(mark, number), shownText(map, area.key->name)},
        ". ");
}

QString summaryOf(const Map& map, const Space& area) {
    QStringList ways;
    for (const WayOut& way : waysOutOf(map, area.id))
        ways << wayText(map, area, way);
    QStringList parts{sizeOf(map.settings(), area)};
    while (!ways.isEmpty()) {
        const QString way = ways.front();
        const qsizetype alike = ways.removeAll(way);
        parts << (alike > 1 ? QString("%1 × %2").arg(QString::number(alike), way) : way);
    }
    return joined({parts.join("; "), unnamedIn(map, area), map.settings().tags ? area.origin.tag : QString()},
                  " · ");
}

QString logLine(const Map& map, const Roll& roll) {
    QStringList faces;
    for (const Die& die : roll.dice)
        faces << (die.setAside ? QString("(%1)").arg(die.face) : QString::number(die.face));
    const Space* made = map.find<Space>(roll.area);
    const QString area = made && made->origin.roll == roll.id ? referenceTo(roll.area) : QString();
    return shownText(
        map, joined({area, faces.isEmpty() ? QString() : '[' + faces.join(' ') + ']', roll.text}, "  "));
}

QString lengthText(const Settings& settings, double squares) {
    return (settings.metric ? Text::tr("%1 m") : Text::tr("%1 ft")).arg(amount(settings, squares));
}

QString sizeText(const Settings& settings, Point squares) {
    return QString("%1 × %2").arg(amount(settings, squares.x), lengthText(settings, squares.y));
}

QString titleOf(const Door& door) {
    const QStringList titles{
        Text::tr("doorway"),          Text::tr("open door"),        Text::tr("door"),
        Text::tr("door jammed open"), Text::tr("door jammed shut"), Text::tr("locked door"),
        Text::tr("heavy door"),       Text::tr("barred door"),      Text::tr("portcullis")};
    QString title = titles[static_cast<int>(door.type)];
    if (door.leavesIn(1) == 2)
        title = door.type == DoorType::Closed ? Text::tr("double door") : Text::tr("double %1").arg(title);
    if (door.trapped)
        title = Text::tr("trapped %1").arg(title);
    return door.secret ? Text::tr("secret %1").arg(title) : title;
}

QString titleOf(Compass compass) {
    return QStringList{Text::tr("north"), Text::tr("east"), Text::tr("south"),
                       Text::tr("west")}[static_cast<int>(compass)];
}

QString titleOf(Arena arena) {
    return QStringList{Text::tr("tight"), Text::tr("dense"), Text::tr("neutral"), Text::tr("hazardous"),
                       Text::tr("open", "arena")}[static_cast<int>(arena)];
}

QString titleOfDrawn(const QString& name) {
    if (const auto patch = named<PatchKind>(name))
        return inSentence(patchTitles().at(static_cast<int>(*patch)));
    if (const auto barrier = named<BarrierKind>(name))
        return barrier == BarrierKind::Ledge ? Text::tr("ledge")
                                             : inSentence(barrierTitles().at(static_cast<int>(*barrier)));
    return findSymbol(name) ? inSentence(findSymbol(name)->title) : name;
}

QStringList doorTitles() {
    QStringList titles;
    for (const DoorType type : everyValue<DoorType>())
        titles << capitalised(titleOf(Door{type}));
    return titles;
}

QStringList lookTitles() {
    return {Text::tr("Natural cave"), Text::tr("Masonry")};
}

QStringList barrierTitles() {
    return {Text::tr("Inner wall"), Text::tr("Drop"),    Text::tr("Shelf"),      Text::tr("Steps"),
            Text::tr("Bridge"),     Text::tr("Curtain"), Text::tr("Railing"),    Text::tr("Low wall"),
            Text::tr("Fence"),      Text::tr("Window"),  Text::tr("Arrow slit"), Text::tr("Path"),
            Text::tr("Stream"),     Text::tr("River"),   Text::tr("Road"),       Text::tr("Trail"),
            Text::tr("Border")};
}

QStringList materialTitles() {
    return {Text::tr("Bare rock"), Text::tr("Flagstones"), Text::tr("Planks"), Text::tr("Earth"),
            Text::tr("Sand"),      Text::tr("Ice"),        Text::tr("Grass"),  Text::tr("Cobbles")};
}

QStringList patchTitles() {
    return {Text::tr("Water"), Text::tr("Chasm"),  Text::tr("Rubble"), Text::tr("Dais"),
            Text::tr("Grass"), Text::tr("Paving"), Text::tr("Earth"),  Text::tr("Open to below")};
}

QStringList windingTitles() {
    return {Text::tr("Straight"), Text::tr("Quarter turn"), Text::tr("Half turn"), Text::tr("Spiral")};
}

} // namespace pipdelve
