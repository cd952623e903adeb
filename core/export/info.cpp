#include "core/export/info.h"

#include "core/adventure/telling.h"
#include "core/base/cases.h"
#include "core/edit/ground.h"
#include "core/export/land_info.h"
#include "core/floorplan/obstacles.h"
#include "core/floorplan/plan.h"
#include "core/geometry/clipping.h"
#include "core/map/asides.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"
#include "core/map/story_words.h"
#include "core/rolling/generator.h"

#include <QJsonArray>

#include <set>

namespace pipdelve {
namespace {

QJsonArray asidesInfo(const Map& map, Id level) {
    QJsonArray asides;
    for (const Aside& aside : asidesOf(map, level))
        if (!isOfPremise(aside) && tractOf(aside) == Id::None)
            asides << QJsonObject{{"title", shownText(map, aside.title)},
                                  {"text", shownText(map, aside.lines.join('\n'))},
                                  {"prop", aside.prop ? QJsonValue(nameOf(*aside.prop)) : QJsonValue()}};
    return asides;
}

int number(Id id) {
    return static_cast<int>(id);
}
double hundredths(double value) {
    return std::round(value * 100) / 100;
}
QJsonArray pairOf(Point point) {
    return {hundredths(point.x), hundredths(point.y)};
}

/// As far from the walls as may be, and neither under another floor nor in a pillar.
Point wellInside(FloorPlan& plan, const Space& area) {
    const FloorPtr floor = plan.floor(area.id);
    Region open = floor->ground;
    for (const FloorPtr& other : plan.floorsNear(area.level, floor->box))
        if (other->height() < floor->height() && !areJoined(*floor, *other))
            open = subtracted(open, other->ground);
    for (const Feature* feature : plan.map().near<Feature>(area.level, floor->box))
        if (const auto obstacle = obstacleOf(*feature))
            open = subtracted(open, obstacle->kind == Obstacle::Kind::Pillar
                                        ? Region{obstacle->line}
                                        : stroked(obstacle->line, 0.1, Corners::Round));
    for (const double clearance : {1.0, 0.45, 0.25, 0.1})
        if (const Region inner = offset(open, -clearance, Corners::Sharp); !inner.empty())
            return heartOf(inner);
    return heartOf(area.shape);
}

QJsonObject areaInfo(FloorPlan& plan, const Space& area) {
    const Map& map = plan.map();
    const Box box = bounds(area.shape);
    const Run* run = map.find<Run>(area.origin.run);
    QJsonArray creatures;
    for (const auto& [creature, count, faction] : area.key->creatures)
        creatures << QJsonObject{{"name", creature.name},
                                 {"count", count},
                                 {"xp", creature.xp ? QJsonValue(*creature.xp) : QJsonValue()},
                                 {"faction", faction.isEmpty() ? QJsonValue() : faction}};
    return {{"id", number(area.id)},
            {"number", area.key->number},
            {"kind", area.kind},
            {"name", shownText(map, area.key->name)},
            {"generator", run ? QJsonValue(run->generator) : QJsonValue()},
            {"bounds", QJsonArray{hundredths(box.low.x), hundredths(box.low.y), hundredths(box.width()),
                                  hundredths(box.height())}},
            {"at", pairOf(wellInside(plan, area))},
            {"note", wholeNote(map, area.id)},
            {"readAloud", shownText(map, area.key->readAloud)},
            {"drawn", QJsonArray::fromStringList(drawnIn(map, area))},
            {"holds", json::write(holdingsOf(map, area))},
            {"creatures", creatures},
            {"facts", run ? generatorNamed(run->generator).factsOf(area) : QJsonObject()}};
}

/// Null for one that is gone, or waits.
QJsonValue areaOrNull(const Map& map, Id area) {
    return keyOf(map, area) ? QJsonValue(number(area)) : QJsonValue();
}

QJsonObject doorInfo(const Map& map, Id level, Id way, const Door& door, const Portal& portal) {
    const Thread* key = findThread(map, level, door.opener);
    return {{"type", nameOf(door.type)},
            {"secret", door.secret},
            {"trapped", door.trapped},
            {"at", pairOf(portal.at)},
            {"width", hundredths(portal.width)},
            {"leaves", door.leavesIn(portal.width)},
            {"between", json::write(areasBeside(map, way))},
            {"note", shownText(map, inStory(map, level, door.note))},
            {"trap", door.trapped ? shownText(map, inStory(map, level, door.trap)) : QString()},
            {"opener", key && keyOf(map, key->from)
                           ? QJsonValue(QJsonObject{{"area", number(key->from)}, {"what", key->what}})
                           : QJsonValue()}};
}

QJsonValue adventureInfo(const Map& map, Id level) {
    const Adventure* story = adventureOn(map, level);
    if (!story)
        return {};
    QJsonArray factions;
    for (const Faction& faction : story->factions)
        factions << QJsonObject{{"name", faction.name},
                                {"kind", faction.kind},
                                {"leader", faction.leader},
                                {"area", areaOrNull(map, faction.seat)}};
    QJsonArray rumours;
    for (const Rumour& rumour : rumoursOf(*story))
        rumours << QJsonObject{{"text", shownText(map, rumour.text)}, {"true", rumour.isTrue}};
    QJsonArray threads;
    for (const Thread& thread : threadsOn(map, level))
        if (keyOf(map, thread.from) && keyOf(map, thread.to))
            threads << QJsonObject{
                {"kind", nameOf(thread.kind)}, {"from", number(thread.from)}, {"to", number(thread.to)}};
    return QJsonObject{{"site", story->site},
                       {"state", nameOf(story->plight.state)},
                       {"partyLevel", story->brief.partyLevel},
                       {"partySize", story->brief.partySize},
                       {"summary", shownText(map, summaryOf(*story))},
                       {"hook", shownText(map, filled(story->scheme.hook, *story))},
                       {"boss", areaOrNull(map, story->boss())},
                       {"vault", areaOrNull(map, story->vault)},
                       {"prize", story->prize.name},
                       {"factions", factions},
                       {"rumours", rumours},
                       {"threads", threads}};
}

QJsonObject dungeonInfo(const Map& map, Id level) {
    FloorPlan plan(map);
    QJsonArray areas;
    QJsonArray links;
    QJsonArray doors;
    for (const Space* space : map.on<Space>(level)) {
        for (const Link& link : map.of<Link>(space->id))
            if (link.door && link.b.space == space->id)
                doors << doorInfo(map, level, link.id, *link.door, link.portal);
        for (const Exit& exit : map.of<Exit>(space->id))
            if (exit.door)
                doors << doorInfo(map, level, exit.id, *exit.door, exit.portal);
        if (!space->key)
            continue;
        areas << areaInfo(plan, *space);
        for (const Connection& way : connectionsOf(map, space->id))
            if (way.to > space->id || map.space(way.to).level != level)
                links << QJsonObject{{"from", number(way.from)},
                                     {"to", number(way.to)},
                                     {"via", nameOf(way.via)},
                                     {"secret", way.secret},
                                     {"loop", way.loop}};
    }
    QJsonArray windows;
    for (const Feature* feature : map.on<Feature>(level))
        if (const Barrier* window = feature->window())
            windows << QJsonObject{{"at", pairOf(centreOf(feature->form))},
                                   {"kind", nameOf(window->kind)},
                                   {"width", hundredths(length(window->line))},
                                   {"area", areaOrNull(map, feature->space)}};
    QJsonArray waysIn;
    for (const Id space : entrances(map))
        if (const int area = number(areaFor(map, space));
            map.space(space).level == level && area != 0 && !waysIn.contains(area))
            waysIn << area;
    QJsonArray exits;
    for (const Exit& exit : openExits(map, level)) {
        const Id area = areaFor(map, exit.side.space);
        exits << QJsonObject{{"id", number(exit.id)},
                             {"area", area == Id::None ? QJsonValue() : number(area)},
                             {"at", pairOf(exit.portal.at)}};
    }
    return {{"name", map.get<Level>(level).name},
            {"kind", "dungeon"},
            {"areas", areas},
            {"links", links},
            {"doors", doors},
            {"windows", windows},
            {"standing", nameOf(standingOf(map, level))},
            {"entrances", waysIn},
            {"openExits", exits},
            {"asides", asidesInfo(map, level)},
            {"adventure", adventureInfo(map, level)},
            {"floor", hundredths(floorArea(map, level))}};
}

} // namespace

QJsonObject infoOf(const Map& map) {
    QJsonArray levels;
    for (const Id level : map.levels())
        levels << byKind(
            map.get<Level>(level).kind, [&](const Dungeon&) { return dungeonInfo(map, level); },
            [&](const Wilderness&) {
                QJsonObject land = landInfo(map, level);
                land["asides"] = asidesInfo(map, level);
                return land;
            });
    QJsonArray log;
    for (const Roll& roll : map.all<Roll>()) {
        QJsonArray faces;
        for (const Die& die : roll.dice)
            faces << die.face;
        log << QJsonObject{{"generator", map.get<Run>(roll.run).generator},
                           {"dice", faces},
                           {"text", shownText(map, roll.text)},
                           {"area", areaOrNull(map, roll.area)}};
    }
    return {{"title", titleOf(map)},
            {"seed", map.settings().seed},
            {"feetPerSquare", map.settings().feetPerSquare},
            {"asides", asidesInfo(map, Id::None)},
            {"levels", levels},
            {"log", log}};
}

QJsonObject infoOf(const Map& map, const std::vector<Problem>& problems) {
    const std::vector<Id> levels = map.levels();
    QJsonArray list;
    for (const Problem& problem : problems)
        list << QJsonObject{
            {"kind", nameOf(problem.kind)},
            {"text", problem.text},
            {"level", static_cast<int>(std::ranges::find(levels, problem.level) - levels.begin()) + 1},
            {"at", pairOf(problem.at)}};
    return {{"problems", list}};
}

} // namespace pipdelve
