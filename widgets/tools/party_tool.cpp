#include "widgets/tools/party_tool.h"

#include "core/base/text.h"
#include "core/edit/picking.h"
#include "core/geometry/clipping.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/play/deeds.h"
#include "core/play/memory.h"
#include "core/play/tokens.h"
#include "core/play/turns.h"
#include "core/rolling/delving.h"
#include "widgets/roller.h"
#include "widgets/tools/gestures.h"
#include "widgets/tools/markers.h"
#include "widgets/tools/reveal_tool.h"

#include <QMenu>

namespace pipdelve {
namespace {

constexpr QRgb inSight = 0xFFE8A400;

/// The GM's map shows doors as they were prepared, so what has become of them is written beside them.
void drawDoorStates(Overlay& overlay, const Map& map, const Space& space) {
    for (const Id id : map.attachedTo(space.id)) {
        const Link* link = map.find<Link>(id);
        if (!map.find<Latch>(id) || (link && link->a.space != space.id))
            continue;
        const Doorway now = doorwayOf(map, id);
        const Latch& latch = map.get<Latch>(id);
        overlay.tag(boundsOf(map, {id}).centre(),
                    latch.open ? (now.open ? Text::tr("open") : Text::tr("shut"))
                               : (latch.unlocked ? Text::tr("unlocked") : Text::tr("found")));
    }
    if (const Run* run = map.find<Run>(space.origin.run))
        for (const Portal& way : generatorNamed(run->generator).unrolledWays(*run, space))
            overlay.tag(way.at - way.out * 0.5, "?");
}

} // namespace

QString PartyTool::hint() const {
    if (m_hotDoor != Id::None && (map().find<Link>(m_hotDoor) || map().find<Exit>(m_hotDoor)))
        if (const auto act = nextAct(doorwayOf(map(), m_hotDoor)))
            return Text::tr("Click: %1. Right-click for more.").arg(titleOf(*act));
    if (m_role == Role::Board)
        return Text::tr("Drag the party to move it. Right-click for more.");
    if (isWilderness(map(), level()))
        return Text::tr(
            "Click a hex, or drag the party. Unknown land is rolled as they enter it. Enter goes into a ruin or a lair.");
    if (const Token* lead = map().find<Token>(leadOf(map())))
        return Text::tr(
                   "You are moving %1. Click the party's marker to move the party again. Shift-click points.")
            .arg(lead->name);
    return Text::tr(
        "Click, drag or use the arrow keys to move the party. Click a door to work it, or an exit to walk in. Enter takes stairs. Shift-click points.");
}

Qt::CursorShape PartyTool::cursor() const {
    return m_hotDoor != Id::None || m_role == Role::Board ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

std::optional<Point> PartyTool::partyHere() const {
    const std::optional<Position> party = whereIs(map(), leadOf(map()));
    return party && party->level == level() ? std::optional(party->at) : std::nullopt;
}

bool PartyTool::isOnMarker(Point point) const {
    const std::optional<Position>& party = map().game().party;
    return party && party->level == level() &&
           distance(partyMarkerOf(map(), *party), point) < partyRadius(map(), level(), m_zoom);
}

bool PartyTool::covers(Point point) const {
    return m_role == Role::Tool || isOnMarker(point);
}

/// The middle of the square, in masonry or out of doors, if that is on the same floor.
Point PartyTool::placeOf(const Pointer& pointer) const {
    const Space* space = map().find<Space>(spaceAt(map(), level(), pointer.at));
    const Point middle = snapped(pointer.at - Point{0.5, 0.5}, 1) + Point{0.5, 0.5};
    const bool squared =
        space ? space->look == Look::Dressed && contains(offset(outlineOf(*space), -0.1), middle)
              : standingOf(map(), level()) == Standing::Ground &&
                    spaceAt(map(), level(), middle, 0.1) == Id::None;
    return squared && !pointer.alt ? middle : pointer.at;
}

Id PartyTool::doorUnder(const Pointer& pointer) const {
    Id nearest = doorAt(map(), level(), pointer.at, 0);
    // The way into a secret room need have no door.
    for (const Space* space : map().near<Space>(level(), Box::around(pointer.at, 1)))
        for (const Link& link : map().of<Link>(space->id))
            if (nearest == Id::None && distance(link.portal.at, pointer.at) < 0.7 &&
                doorwayOf(map(), link.id).hidden)
                nearest = link.id;
    return nearest != Id::None && nextAct(doorwayOf(map(), nearest)) ? nearest : Id::None;
}

void PartyTool::hover(const Pointer& pointer) {
    m_hotDoor = m_role == Role::Tool ? doorUnder(pointer) : Id::None;
}

void PartyTool::press(const Pointer& pointer) {
    if (pointer.shift) {
        Q_EMIT document().pointedAt(pointer.at);
        return;
    }
    m_pressed = pointer;
    const std::vector<Light>& lights = map().game().lights;
    const auto light = std::ranges::find_if(lights, [&](const Light& each) {
        return each.hold != Hold::Carried && each.position.level == level() &&
               distance(each.position.at, pointer.at) < pointer.reach * 1.5;
    });
    if (light != lights.end() && map().game().rules.dark)
        m_light = light - lights.begin();
    m_trail = {pointer.at};
}

void PartyTool::drag(const Pointer& pointer) {
    if (m_pressed)
        extendTrail(m_trail, pointer.at);
}

void PartyTool::work(Id door, DoorAct act) {
    m_roller.explore(titleOf(act), [=](Map& draft, Exploring& party) {
        workDoor(draft, door, act);
        party.look();
    });
}

void PartyTool::release(const Pointer& pointer) {
    if (!m_pressed)
        return;
    drag(pointer);
    const bool dragged = length(m_trail) > pointer.reach;
    const bool fromMarker = isOnMarker(m_pressed->at);
    const std::optional<std::size_t> light = m_light;
    Polyline trail = dragged ? m_trail : Polyline(1);
    trail.back() = placeOf(pointer);
    cancel();
    const Id exit = exitMarkerAt(map(), level(), pointer);
    if (light && dragged) {
        m_roller.explore(Text::tr("Move a light"), [&](Map& draft, Exploring& party) {
            draft.updateGame([&](Game& game) {
                game.lights.at(*light).position = {level(), spaceAt(draft, level(), pointer.at, 1),
                                                   pointer.at};
            });
            party.look();
        });
    } else if (const Id door = dragged || m_role == Role::Board || (fromMarker && leadOf(map()) != Id::None)
                                   ? Id::None
                                   : doorUnder(pointer);
               door != Id::None) {
        work(door, *nextAct(doorwayOf(map(), door)));
    } else if (dragged || m_role == Role::Tool) {
        m_roller.explore(Text::tr("Move the party"), [&](Map& draft, Exploring& party) {
            if (fromMarker)
                party.lead(Id::None);
            if (fromMarker && !dragged)
                return;
            if (exit == Id::None || dragged)
                party.follow(level(), trail);
            else if (const Portal way = draft.get<Exit>(exit).portal; partyHere())
                party.follow(level(), {tidy(way.at - way.out * 0.5)});
            if (draft.find<Exit>(exit))
                party.goThrough(exit);
        });
    }
}

std::vector<Id> PartyTool::stairsAtParty() const {
    const std::optional<Point> here = partyHere();
    if (!here)
        return {};
    std::vector<Id> stairs;
    for (const Feature* feature :
         map().near<Feature>(level(), Box::around(*here, isWilderness(map(), level()) ? 1.5 : 1)))
        if (levelsDown(*feature) != 0 && !feature->entrance)
            stairs.push_back(feature->id);
    std::ranges::stable_sort(stairs, {}, [&](Id each) {
        return std::pair(std::round(distance(*here, centreOf(map().get<Feature>(each).form))),
                         each == m_cameBy);
    });
    return stairs;
}

void PartyTool::take(Id stairs) {
    m_roller.explore(Text::tr("Take the stairs"), [=, this](Map& draft, Exploring& party) {
        // They have found it.
        if (isWilderness(draft, level()))
            draft.update<Feature>(stairs, [](Feature& place) { place.gmOnly = false; });
        const Feature foot = draft.get<Feature>(goThroughTo(draft, stairs));
        m_cameBy = foot.id;
        party.place({foot.level, foot.space, centreOf(foot.form)});
    });
}

void PartyTool::finish() {
    if (const std::vector<Id> stairs = stairsAtParty(); !stairs.empty())
        take(stairs.front());
}

bool PartyTool::cancel() {
    m_trail.clear();
    m_light.reset();
    return std::exchange(m_pressed, std::nullopt).has_value();
}

bool PartyTool::nudge(Point way) {
    const std::optional<Point> from = partyHere();
    if (from)
        m_roller.explore(Text::tr("Move the party"), [&](Map& draft, Exploring& party) {
            if (isWilderness(draft, level()))
                party.follow(level(), {*from + turned(way, 1) * HexGrid::across});
            else
                party.walkTo(*from + way);
        });
    return from.has_value();
}

void PartyTool::fillMenu(QMenu& menu, const Pointer& pointer) {
    if (const Id door = doorUnder(pointer); door != Id::None) {
        const Doorway doorway = doorwayOf(map(), door);
        for (const DoorAct act :
             std::set{*nextAct(doorway),
                      doorway.canClose() ? (doorway.open ? DoorAct::Close : DoorAct::Open) : DoorAct::Find})
            menu.addAction(titleOf(act), [=, this] { work(door, act); });
        menu.addSeparator();
    }
    const Position here{level(), Id::None, placeOf(pointer)};
    menu.addAction(Text::tr("Point here"), [=, this] { Q_EMIT document().pointedAt(pointer.at); });
    menu.addAction(Text::tr("Put the party here"), [=, this] {
        m_roller.explore(Text::tr("Move the party"), [&](Map&, Exploring& party) {
            party.lead(Id::None);
            party.place(here);
        });
    });
    const std::vector<Id> stairs = stairsAtParty();
    for (const Id each : stairs) {
        const QString way = levelsDown(map().get<Feature>(each)) > 0 ? Text::tr("Take the stairs down")
                                                                     : Text::tr("Take the stairs up");
        menu.addAction(stairs.size() > 1 ? way : Text::tr("Take the stairs"), [=, this] { take(each); });
    }
    const Id place = placeUnder(map(), level(), pointer);
    if (place == Id::None)
        return;
    if (const Id area = placeOfFloor(map(), place); area != Id::None)
        menu.addAction(Text::tr("Read its entry"), [=, this] {
            document().select({});
            document().select({area});
        });
    menu.addAction(isRevealed(map(), place) ? Text::tr("Hide from the players")
                                            : Text::tr("Reveal to the players"),
                   [=, this] { toggleRevealed(document(), place); });
    if (!map().game().rules.dark || !map().find<Space>(place))
        return;
    QMenu* lights = menu.addMenu(Text::tr("Fix a light here"));
    for (const LightKind kind : everyValue<LightKind>())
        lights->addAction(titleOf(kind), [=, this] {
            m_roller.explore(Text::tr("Add a light"), [&](Map& draft, Exploring& party) {
                Light light = freshLight(kind);
                light.hold = Hold::Fixed;
                light.turnsLeft.reset();
                light.position = {level(), place, pointer.at};
                addLight(draft, light);
                party.look();
            });
        });
}

void PartyTool::draw(Overlay& overlay, const Box& seen) {
    m_zoom = overlay.zoom();
    const Map& shown = document().shown();
    if (m_role == Role::Tool) {
        drawRemembered(overlay, map(), level(), seen);
        Region now;
        for (const auto& [place, ground] : m_sight.of(map()))
            if (place == level() || levelOf(map(), place) == level())
                now = united(now, ground);
        overlay.wash(now, inSight, false);
        for (const Space* space : m_zoom > 8 ? map().near<Space>(level(), seen) : std::vector<const Space*>())
            drawDoorStates(overlay, map(), *space);
        drawExitMarkers(overlay, map(), level(), seen, Id::None, false);
    }
    if (m_trail.size() > 1)
        overlay.line(m_trail, Overlay::rolling, true);
    const std::vector<Light>& lights = shown.game().lights;
    for (std::size_t i = 0; i < lights.size(); ++i)
        if (shown.game().rules.dark && lights[i].hold != Hold::Carried && lights[i].position.level == level())
            drawLight(overlay, m_light == i ? m_trail.back() : lights[i].position.at, lights[i].shines());
    if (m_trail.size() > 1 && !m_light)
        overlay.shade({circle(m_trail.back(), partyRadius(map(), level(), m_zoom))}, Overlay::rolling, 3);
}

} // namespace pipdelve
