#include "core/floorplan/frames.h"

#include "core/floorplan/portals.h"
#include "core/floorplan/roughness.h"
#include "core/floorplan/throats.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

namespace {

// In squares.
constexpr double sillDepth = 0.3;
constexpr double clearOfRoughWall = 0.5;
constexpr double furthestOut = 2; ///< that a wall is followed past a portal
constexpr double furthestInExit = 0.8;
/// A passage may have a door at each end.
constexpr double mostOfPassage = 0.45;

/// How far past the portal the outline reaches, anywhere across its width. Negative at the end of a stub.
double reachPast(const Region& outline, const Portal& portal) {
    double reach = -longestStub;
    for (const double side : {0.0, -0.49, 0.49}) {
        const Point from = portal.at + rightOf(portal.out) * (side * portal.width) + portal.out * 0.01;
        const double look = contains(outline, from) ? furthestOut : -longestStub;
        if (const std::vector<double> hits = crossings(from, from + portal.out * look, outline);
            !hits.empty())
            reach = std::max(reach, hits.front() * look + 0.01);
    }
    return std::abs(reach) < 0.02 ? 0 : reach;
}

/// The least distance past the portal at which a frame can stand, for one side.
double nearestStand(const Body& body, End end, const Portal& leaving) {
    if (end == End::Wall)
        return reachPast(body.outline(), leaving) + (body.isRough() ? clearOfRoughWall : 0);
    const Polyline line = body.passage()->from(end);
    double room = length(line) * mostOfPassage;
    if (!body.isRough() && line.size() > 2)
        room = std::clamp(distance(line[0], line[1]) - body.passage()->width / 2, 0.0, room);
    return -room;
}

/// Across a passage, so far in from one end, and facing into it.
Portal acrossPassage(const Body& body, End end, double in, double width) {
    const Polyline line = body.passage()->from(end);
    const Spot spot = spotAlong(body.isRough() ? rounded(line, body.passage()->width) : line, in);
    return {tidy(spot.at), spot.along, width};
}

Portal frameBetween(const Body& a, End endA, const Body& b, End endB, const Portal& portal) {
    const double least = nearestStand(a, endA, portal);
    const double most = -nearestStand(b, endB, turnedBack(portal));
    // Where there is no room for both, a passage's limit holds, and then masonry's.
    const auto firmness = [](const Body& body, End end) {
        return end != End::Wall ? 2 : (body.isRough() ? 0 : 1);
    };
    double shift = (least + most) / 2;
    if (least <= most)
        shift = std::clamp(0.0, least, most);
    else if (firmness(a, endA) != firmness(b, endB))
        shift = firmness(a, endA) > firmness(b, endB) ? least : most;
    if (shift > 0 && endB != End::Wall)
        return acrossPassage(b, endB, shift, portal.width);
    if (shift < 0 && endA != End::Wall)
        return turnedBack(acrossPassage(a, endA, -shift, portal.width));
    return {tidy(portal.at + portal.out * shift), unit(portal.out), portal.width};
}

Ring boxPast(const Portal& frame, double depth, double half) {
    return ahead(frame, rectangle({{0, -half}, {depth, half}}));
}

Threshold atPassageEnd(const Body& body, End end, const Portal& leaving, const Portal& frame) {
    const Passage& passage = *body.passage();
    const double setIn = std::max(0.0, dot(leaving.at - frame.at, frame.out));
    // One that comes in at a slant is broader along the frame. One that runs along it keeps its far half.
    const double square = setIn > 0 ? 1 : dot(passage.outward(end), frame.out);
    const double half =
        passage.width / 2 / (square > 0.3 ? square : 1) + (body.isRough() ? wobbleReach + 0.1 : 0.01);
    Threshold threshold{boxPast(frame, setIn + passage.width / 2 + wobbleReach, half), {sillOf(frame)}};
    if (setIn == 0 && !body.isRough())
        threshold.added =
            united(threshold.added,
                   stroked({throatEnd(body, end, leaving), leaving.at, frame.at + frame.out * sillDepth},
                           frame.width, Corners::Sharp));
    return threshold;
}

Threshold atWall(const Body& body, const Portal& leaving, const Portal& frame) {
    const double shift = dot(frame.at - leaving.at, leaving.out);
    const double wobble = body.isRough() ? wobbleReach : 0;
    const double past = std::max(0.0, reachPast(body.outline(), leaving) + wobble - shift);
    Threshold threshold{boxPast(frame, past + sillDepth, frame.width / 2 + wobble / 2), {sillOf(frame)}};
    Polyline line{throatEnd(body, End::Wall, leaving)};
    if (dot(frame.at - line.front(), leaving.out) < 0.05)
        return threshold;
    if (shift > 0.05)
        line.push_back(leaving.at);
    line.push_back(frame.at);
    threshold.added =
        united(threshold.added, wayAlong(line, frame.width, body.look, body.grain.branch("threshold")));
    return threshold;
}

} // namespace

Portal frameOf(const Body& own, const Joint& joint) {
    const Body& other = joint.other.value();
    return joint.first
               ? frameBetween(own, joint.end, other, joint.far.end, joint.leaving)
               : turnedBack(frameBetween(other, joint.far.end, own, joint.end, turnedBack(joint.leaving)));
}

Portal frameOf(const Body& own, const Exit& exit) {
    const double shift = std::clamp(nearestStand(own, exit.side.end, exit.portal), 0.0, furthestInExit);
    return exit.frame.value_or(
        Portal{tidy(exit.portal.at + exit.portal.out * shift), unit(exit.portal.out), exit.portal.width});
}

std::optional<Portal> frameOf(const Map& map, const Link& link) {
    const Footing footing = footingOf(map, link.a.space);
    const Joint& joint = *std::ranges::find(footing.joints, link.id, &Joint::link);
    return joint.door ? std::optional(frameOf(footing.body, joint)) : std::nullopt;
}

Threshold thresholdOf(const Body& body, End end, const Portal& leaving, const Portal& frame) {
    Threshold threshold =
        end == End::Wall ? atWall(body, leaving, frame) : atPassageEnd(body, end, leaving, frame);
    threshold.added = subtracted(threshold.added, {allPast(frame)});
    return threshold;
}

Ring sillOf(const Portal& frame) {
    return ahead(frame, rectangle({{-sillDepth, -frame.width / 2}, {0, frame.width / 2}}));
}

Ring allPast(const Portal& frame) {
    return boxPast(frame, longestStub + frame.width, frame.width + longestStub);
}

} // namespace pipdelve
