#include "core/edit/ground.h"

#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/map/outdoors.h"

#include <numbers>

namespace pipdelve {
namespace {

void reshapePatch(Map& map, Id patch, Region outline) {
    constexpr double speck = 0.03;
    std::erase_if(outline, [](const Ring& ring) { return std::abs(area(ring)) < speck; });
    if (outline.empty())
        return eraseFeature(map, patch);
    map.update<Feature>(patch, [&](Feature& feature) {
        std::get<Patch>(feature.form).outline = transformed(outline, {});
        feature.byHand = true;
    });
    rehouse(map, patch);
}

std::vector<Feature> patchesUnder(const Map& map, Id level, const Patch& stroke) {
    std::vector<Feature> patches;
    for (const Feature* feature : map.near<Feature>(level, bounds(stroke.outline)))
        if (const auto* patch = std::get_if<Patch>(&feature->form);
            patch && patch->kind == stroke.kind && !intersected(patch->outline, stroke.outline).empty())
            patches.push_back(*feature);
    return patches;
}

/// A rolled patch runs on under its walls, and would show next door once it is the GM's.
Region shownPart(const Map& map, const Feature& feature) {
    const Region& outline = std::get<Patch>(feature.form).outline;
    const Space* space = feature.byHand ? nullptr : map.find<Space>(feature.space);
    return space ? intersected(outline, offset(outlineOf(*space), space->look == Look::Rough ? 0.5 : 0.05))
                 : outline;
}

} // namespace

std::vector<Id> spacesUnder(const Map& map, const Feature& feature) {
    constexpr double lap = 0.12;
    if (!isTerrain(feature.form))
        return {};
    const Region ground = groundOf(feature.form);
    std::vector<std::pair<double, Id>> shares;
    for (const Space* space : map.near<Space>(feature.level, bounds(ground)))
        if (const Region shared = intersected(ground, offset(outlineOf(*space), -2 * lap));
            area(shared) > lap && space->yard == feature.outdoors)
            shares.emplace_back(-area(shared), space->id);
    std::ranges::sort(shares);
    std::vector<Id> spaces;
    spaces.reserve(shares.size());
    for (const auto& [share, id] : shares)
        spaces.push_back(id);
    return spaces;
}

bool liesOutdoors(const Map& map, const Feature& feature) {
    const std::vector<const Space*> near = map.near<Space>(feature.level, bounds(feature.form));
    const bool inRock = standingOf(map, feature.level) == Standing::Rock;
    const auto* patch = std::get_if<Patch>(&feature.form);
    if (!isTerrain(feature.form) || (patch && patch->kind == PatchKind::Gallery) ||
        (inRock && std::ranges::none_of(near, &Space::yard)))
        return false;
    const Region ground = groundOf(feature.form);
    const Region roofs = roofsNear(map, feature.level, bounds(ground));
    Region yards;
    for (const Space* space : near)
        if (space->yard)
            yards = united(yards, outlineOf(*space));
    const double open = area(subtracted(inRock ? intersected(ground, yards) : ground, roofs));
    // Paving drawn right round a house is meant for the ground, though most of it is under the house.
    return open > area(intersected(ground, roofs)) * (isCover(feature.form) ? 0.25 : 1);
}

QStringList drawnIn(const Map& map, const Space& area) {
    QStringList names;
    for (const Feature* feature : map.near<Feature>(area.level, bounds(area.shape).grown(1)))
        if (feature->space == area.id ||
            (feature->byHand && std::ranges::count(spacesUnder(map, *feature), area.id) > 0))
            names << nameOfDrawn(feature->form);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Barrier facingDownstream(const Map& map, Id level, Barrier barrier) {
    for (const Feature* feature : map.near<Feature>(level, bounds(barrier.line))) {
        const auto* stream = std::get_if<Barrier>(&feature->form);
        if (!stream || stream->kind != BarrierKind::Stream || barrier.kind != BarrierKind::Ledge)
            continue;
        for (const Point at : subdivided(barrier.line, 0.25))
            if (const Spot water = nearestOnLine(stream->line, at); water.distance < 0.2) {
                if (cross(nearestOnLine(barrier.line, at).along, water.along) < 0)
                    barrier.line = reversed(barrier.line);
                return barrier;
            }
    }
    return barrier;
}

Id brushPatch(Map& map, Id level, const Patch& stroke) {
    std::vector<Feature> touched = patchesUnder(map, level, stroke);
    std::erase_if(touched, [](const Feature& feature) { return feature.gmOnly || !feature.byHand; });
    if (touched.empty())
        return addFeature(map, level, stroke);
    Region outline = stroke.outline;
    for (const Feature& feature : touched) {
        outline = united(outline, std::get<Patch>(feature.form).outline);
        if (feature.id != touched.front().id)
            eraseFeature(map, feature.id);
    }
    reshapePatch(map, touched.front().id, outline);
    return touched.front().id;
}

void erasePatches(Map& map, Id level, const Patch& stroke) {
    for (const Feature& feature : patchesUnder(map, level, stroke))
        reshapePatch(map, feature.id, subtracted(shownPart(map, feature), stroke.outline));
}

void pullEdge(Map& map, Id patch, Point from, Point to, double reach) {
    const Feature& feature = map.get<Feature>(patch);
    Region outline = reach > 0 ? shownPart(map, feature) : std::get<Patch>(feature.form).outline;
    if (outline.empty())
        return;
    Ring& ring = outline.at(nearestOnWall(outline, from).ring);
    Polyline line = reach > 0 ? subdivided(unrolled(ring), reach / 5) : unrolled(ring);
    const double whole = length(line);
    const double grip = distanceAlong(line, from);
    line.pop_back();
    ring.clear();
    double along = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        along += i == 0 ? 0 : distance(line[i - 1], line[i]);
        const double away =
            std::min(std::abs(along - grip), whole - std::abs(along - grip)) / std::max(reach, 0.01);
        ring.push_back(line[i] + (to - from) * (away < 1 ? (1 + std::cos(away * std::numbers::pi)) / 2 : 0));
    }
    reshapePatch(map, patch, united(outline));
}

} // namespace pipdelve
