#include "core/floorplan/porches.h"

#include "core/floorplan/frames.h"
#include "core/floorplan/portals.h"
#include "core/floorplan/roughness.h"
#include "core/floorplan/throats.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

namespace {

// In squares ahead of the portal.
constexpr double stubWalled = 1.3;
constexpr double stubDug = 1.8;
constexpr double cliffBack = -1.2;
constexpr double cliffFront = 1.4;
constexpr double cliffFurthest = 2.6; ///< where it bulges round a floor
constexpr double airDug = 4.5;

/// The floors that lie near an exit, with `margin` round them. Its own way in is not among them.
Region floorsBeside(const Region& floors, const Portal& portal, const Ring& near, double margin) {
    const double half = portal.width / 2 + 1;
    const Region beside = subtracted(intersected(floors, offset({near}, margin, Corners::Sharp)),
                                     {ahead(portal, rectangle({{-longestStub, -half}, {1, half}}))});
    return beside.empty() ? beside : offset(beside, margin, Corners::Sharp);
}

/// It leaves rock round the floors `built`, and their walls standing.
void addOpenAir(Floor& porch, const Region& built) {
    const Portal& portal = porch.portal;
    const double half = portal.width / 2;
    const double edge = half + cliffSpan;
    const double far = edge + 1.2;
    const bool rough = porch.look == Look::Rough;
    const Ring bay{{0.6, -half - 1}, {0.2, -far}, {airDug, -far}, {airDug, far}, {0.2, far}, {0.6, half + 1}};
    Region outside{ahead(portal, rough ? bay : rectangle({{1, -far}, {airDug, far}}))};
    if (rough)
        outside = roughRoom(outside, porch.grain.branch(3));
    outside = subtracted(outside, floorsBeside(built, portal, groundBefore(portal), rough ? 0.8 : 0.5));
    porch.whole = united(porch.whole, outside);
    if (rough)
        porch.whole = united(porch.whole, filletsOf(porch.whole, portal, 0.6));
    porch.cliff = {ahead(portal, rectangle({{cliffBack, -edge}, {cliffFurthest, edge}}))};
    const Ring all = ahead(portal, rectangle({{cliffBack, -far - 1}, {airDug + 1, far + 1}}));
    const Region rock =
        subtracted(floorsBeside(built, portal, all, 0.95), offset(outside, 0.1, Corners::Sharp));
    // Past the portal's back, so that rounding leaves no sliver of air behind the cliff.
    const Ring face = ahead(portal, rectangle({{cliffBack - 1, -edge}, {cliffFront, edge}}));
    porch.unwalled = subtracted({all}, united(rock, {face}));
}

} // namespace

Floor porchOf(const Footing& footing, const Floor& inside, const Exit& exit, const BareFloors& bare) {
    const Body& body = footing.body;
    const Portal& portal = exit.portal;
    const bool entrance = exit.kind == ExitKind::Entrance;
    Floor porch{.id = exit.id,
                .space = inside.space,
                .level = inside.level,
                .kind = entrance ? Floor::Kind::Outside : Floor::Kind::Stub,
                .look = body.look,
                .grain = body.grain,
                .portal = portal,
                .middle = {portal.at, portal.at + portal.out * stubDug},
                .bare = inside.bare,
                .seen = inside.seen};
    const Portal frame = exit.door ? frameOf(body, exit) : portal;
    Polyline line{frame.at, porch.middle.back()};
    if (!exit.door)
        line.insert(line.begin(), throatEnd(body, exit.side.end, portal));
    porch.whole = wayAlong(line, portal.width, body.look, body.grain.branch(4));
    if (body.isRough() && !exit.door && exit.side.end == End::Wall)
        porch.whole = united(porch.whole, filletsOf(united(inside.whole, porch.whole), portal, 0));

    if (entrance) {
        Region built = inside.whole;
        for (const Joint& joint : footing.joints)
            built = united(built, *bare(joint.far.space, joint.other.value()));
        addOpenAir(porch, built);
    } else {
        const double half = portal.width / 2 + 1.4;
        const Ring beyond = ahead(portal, rectangle({{stubWalled, -half}, {stubWalled + 1.6, half}}));
        porch.unwalled = subtracted({beyond}, floorsBeside(inside.whole, portal, beyond, 0.15));
    }

    if (!exit.door) {
        porch.mouths.push_back({exit.id, inside.id, turnedBack(portal)});
        return porch;
    }
    const Portal back = turnedBack(frame);
    const double half = back.width / 2 + wobbleReach;
    porch.whole =
        subtracted(united(porch.whole, {sillOf(back)}), {ahead(back, rectangle({{0, -half}, {2, half}}))});
    porch.doors.push_back({exit.id, inside.id, *exit.door, back, false, true});
    return porch;
}

} // namespace pipdelve
