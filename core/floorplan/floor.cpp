#include "core/floorplan/floor.h"

#include "core/floorplan/frames.h"
#include "core/floorplan/porches.h"
#include "core/floorplan/portals.h"
#include "core/floorplan/roughness.h"
#include "core/floorplan/throats.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

namespace {

/// Two ways whose mouths have less rock than this between them run together, in squares.
constexpr double sideBySide = 1.5;

Polyline drawnBack(const Polyline& line, const Body& body) {
    return body.drawnBack == DrawnBack{}
               ? line
               : reversed(trimmed(reversed(trimmed(line, body.drawnBack[0])), body.drawnBack[1]));
}

Region crackAt(const Body& body, const Exit& exit) {
    const double back = -distance(throatEnd(body, exit.side.end, exit.portal), exit.portal.at);
    return {ahead(
        exit.portal,
        {{back, -0.25}, {0.5, -0.05}, {1.0, -0.2}, {crackDepth, 0}, {1.0, -0.02}, {0.5, 0.2}, {back, 0.25}})};
}

/// Pinholes would be drawn as blots, and what a cut or a fillet leaves by itself is no floor.
void dropScraps(Floor& floor) {
    constexpr double pinhole = 0.002;
    std::erase_if(floor.whole, [](const Ring& ring) { return std::abs(area(ring)) < pinhole; });
    if (floor.whole.size() < 2)
        return;
    const double scrap = floor.kind == Floor::Kind::Room ? 0.25 : 1.5;
    const std::vector<Region> pieces = piecesOf(floor.whole);
    floor.whole.clear();
    for (const Region& piece : pieces)
        if (floor.whole.empty() || area(piece) > scrap ||
            std::ranges::any_of(floor.doors, [&](const DoorFrame& frame) {
                return contains(piece, frame.portal.at - frame.portal.out * 0.02);
            }))
            floor.whole.insert(floor.whole.end(), piece.begin(), piece.end());
}

Floor unshaped(const Footing& footing, const BareFloors& bare) {
    const Body& body = footing.body;
    Floor floor{.id = footing.space,
                .space = footing.space,
                .level = footing.level,
                .kind = footing.yard ? Floor::Kind::Yard : Floor::Kind::Room,
                .look = body.look,
                .grain = body.grain,
                .bare = bare(footing.space, body),
                .seen = footing.seen};
    if (const Passage* passage = body.passage()) {
        floor.kind = Floor::Kind::Passage;
        floor.depth = passage->depth;
        floor.middle =
            drawnBack(body.isRough() ? rounded(passage->line, passage->width) : passage->line, body);
    }
    return floor;
}

void shape(Floor& floor, const Footing& footing, const BareFloors& bare) {
    const Body& body = footing.body;
    floor.whole = *floor.bare;
    std::vector<Threshold> thresholds;
    for (const Joint& joint : footing.joints) {
        if (joint.door) {
            const Portal frame = frameOf(body, joint);
            floor.doors.push_back({joint.link, joint.far.space, *joint.door, frame,
                                   !joint.first || joint.farPartlySeen, !joint.first});
            thresholds.push_back(thresholdOf(body, joint.end, joint.leaving, frame));
            continue;
        }
        floor.mouths.push_back({joint.link, joint.far.space, joint.leaving});
        if (!joint.digsThroat)
            continue;
        const auto theirs = bare(joint.far.space, joint.other.value());
        const Dug own{body, *floor.bare, joint.end};
        const Dug other{joint.other.value(), *theirs, joint.far.end};
        floor.whole = united(floor.whole, joint.first ? throatOf(own, other, joint.leaving)
                                                      : throatOf(other, own, turnedBack(joint.leaving)));
    }
    for (const Exit& exit : footing.exits) {
        if (exit.kind == ExitKind::Crack) {
            floor.whole = united(floor.whole, crackAt(body, exit));
        } else if (exit.door) {
            const Portal frame = frameOf(body, exit);
            floor.doors.push_back({exit.id, exit.blind ? Id::None : exit.id, *exit.door, frame, true, false,
                                   std::ranges::count(footing.toAir, exit.id) > 0});
            thresholds.push_back(thresholdOf(body, exit.side.end, exit.portal, frame));
        } else {
            floor.mouths.push_back({exit.id, exit.id, exit.portal});
        }
    }
    if (thresholds.empty())
        return;
    Region cuts;
    Region added;
    for (const Threshold& threshold : thresholds) {
        cuts.push_back(threshold.cut);
        added.insert(added.end(), threshold.added.begin(), threshold.added.end());
    }
    // A rough threshold may bulge through the frame of the door beside it.
    Region beyond;
    for (const DoorFrame& frame : floor.doors)
        beyond.push_back(sillOf(turnedBack(frame.portal)));
    floor.whole =
        united(subtracted(floor.whole, cuts), thresholds.size() > 1 ? subtracted(added, beyond) : added);
}

} // namespace

void keepToSeen(Floor& floor) {
    floor.box = bounds(floor.whole);
    floor.ground = floor.whole;
    if (floor.seen.empty())
        return;
    // The floor runs a little past what is known, and has no wall there.
    floor.ground = intersected(floor.ground, offset(floor.seen, 0.1, Corners::Sharp));
    floor.unwalled = united(intersected(floor.unwalled, offset(floor.ground, 0.5, Corners::Sharp)),
                            subtracted(offset(floor.ground, 0.05, Corners::Sharp), floor.seen));
}

Floor::Height Floor::height() const {
    return {depth, kind, id};
}

bool areJoined(const Floor& a, const Floor& b) {
    if (a.kind == Floor::Kind::Outside && b.kind == Floor::Kind::Outside)
        return true;
    for (const Floor::Mouth& mine : a.mouths) {
        if (mine.into == b.id)
            return true;
        for (const Floor::Mouth& theirs : b.mouths)
            if (mine.into == theirs.into && distance(mine.portal.at, theirs.portal.at) <
                                                (mine.portal.width + theirs.portal.width) / 2 + sideBySide)
                return true;
    }
    return false;
}

Region bareFloor(const Body& body) {
    const Passage* passage = body.passage();
    if (!passage)
        return body.isRough() ? roughRoom(body.outline(), body.grain) : body.outline();
    return body.isRough() ? roughPassage(*passage, body.grain, body.drawnBack)
                          : outlineOf(Passage{drawnBack(passage->line, body), passage->width}, body.look);
}

std::vector<Floor> floorsOn(const Footing& footing, const BareFloors& bare) {
    std::vector<Floor> floors{unshaped(footing, bare)};
    shape(floors.front(), footing, bare);
    for (const Exit& exit : footing.exits)
        if (exit.kind != ExitKind::Crack && !exit.blind)
            floors.push_back(porchOf(footing, floors.front(), exit, bare));
    for (Floor& floor : floors) {
        floor.outdoors = footing.outdoors;
        dropScraps(floor);
        keepToSeen(floor);
    }
    return floors;
}

} // namespace pipdelve
