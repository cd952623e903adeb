#include "core/edit/problems.h"

#include "core/base/text.h"
#include "core/edit/picking.h"
#include "core/floorplan/breaches.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/places.h"

namespace pipdelve {

namespace {

QString wordingOf(Breach::Kind kind) {
    switch (kind) {
    case Breach::Kind::LooseDoor:
        return Text::tr("%1: a door does not reach from wall to wall.");
    case Breach::Kind::CoveredDoor:
        return Text::tr("%1: another floor lies over a door.");
    case Breach::Kind::BlockedWay:
        return Text::tr("%1: a wall stands across an opening.");
    case Breach::Kind::SharedFloor:
        return Text::tr("%1 overlaps a room that it does not open into.");
    }
    return {};
}

} // namespace

Problem problemIn(const Map& map, Problem::Kind kind, Id thing, Id space, Point at, const QString& form) {
    const Id area = space == Id::None ? space : areaFor(map, space);
    QString place = area == Id::None ? Text::tr("No area") : headingOf(map, map.space(area));
    if (area != Id::None && map.space(area).key->name.isEmpty())
        place = Text::tr("Area %1").arg(place);
    if (map.all<Level>().size() > 1)
        place = QString("%1, %2").arg(map.get<Level>(levelOf(map, thing)).name, place);
    return {kind, thing, form.arg(place), levelOf(map, thing), at};
}

std::vector<Problem> problemsOf(const Map& map, const std::shared_ptr<FloorPlan::Memory>& memory) {
    std::vector<Problem> problems;
    const auto add = [&](Problem::Kind kind, Id thing, Id space, Point at, const QString& form) {
        problems.push_back(problemIn(map, kind, thing, space, at, form));
    };
    if (map.all<Space>().empty())
        return problems;
    std::vector<Id> starts = entrances(map);
    if (starts.empty()) {
        starts = {map.all<Space>().begin()->id};
        problems.push_back({Problem::Kind::NoEntrance, starts.front(),
                            Text::tr("The map has no entrance. Mark an exit or stairs as one."),
                            map.space(starts.front()).level, heartOf(map.space(starts.front()).shape)});
    }
    const Things reached = reachedFrom(map, starts, Secrets::Found);
    for (const Space& space : map.all<Space>())
        if (space.key && !reached.contains(space.id))
            add(Problem::Kind::Unreachable, space.id, space.id, heartOf(space.shape),
                Text::tr("%1 cannot be reached."));
    FloorPlan plan(map, memory);
    for (const Space& space : map.all<Space>())
        for (const Breach& breach : breachesOf(plan, space.id))
            add(Problem::Kind::Wall, breach.thing, breach.space, breach.at, wordingOf(breach.kind));
    for (const Feature& feature : map.all<Feature>())
        if (levelsDown(feature) != 0 && !feature.entrance && feature.leadsTo == Id::None &&
            !map.find<Landmark>(feature.id) && siteKindOf(feature) != SiteKind::Ruin)
            add(Problem::Kind::StairsToNowhere, feature.id, feature.space, centreOf(feature.form),
                levelsDown(feature) < 0 ? Text::tr("%1: the way up leads nowhere.")
                                        : Text::tr("%1: the way down leads nowhere."));
    for (const Exit& exit : map.all<Exit>())
        if (exit.kind == ExitKind::Open)
            add(Problem::Kind::OpenExit, exit.id, exit.side.space, exit.portal.at,
                Text::tr("%1: an exit is left open."));
    return problems;
}

QString allIsWell() {
    return Text::tr(
        "All is well: every area can be reached, every door is tight, all stairs lead somewhere, and no exit is left open.");
}

} // namespace pipdelve
