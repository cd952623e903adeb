#include "core/render/inker.h"

#include "core/base/parallel.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/render/feature_art.h"
#include "core/render/pictures.h"
#include <set>

namespace pipdelve {
namespace {

/// The other's ground, and a hair more where the two only touch. A shore that they share stays.
Region runsInto(const Patch& patch, const Patch& other) {
    constexpr double hair = 0.02;
    return intersected(offset(other.outline, hair, Corners::Sharp),
                       offset(offset(united(patch.outline, other.outline), hair, Corners::Sharp), -2 * hair,
                              Corners::Sharp));
}

Region obstacleOf(const Form& form, const Space& space) {
    const auto* patch = std::get_if<Patch>(&form);
    // A number may stand on a dais, or in a flooded room's water, but not on its edge.
    const bool flooded =
        patch && patch->kind == PatchKind::Water && area(patch->outline) > 0.6 * area(outlineOf(space));
    return flooded || (patch && patch->kind == PatchKind::Dais)
               ? subtracted(patch->outline, offset(patch->outline, -0.25))
               : groundOf(form);
}

std::vector<Region> obstaclesIn(const Map& map, const Space& area) {
    std::vector<Region> obstacles;
    for (const Feature& feature : map.of<Feature>(area.id))
        if (Region region = obstacleOf(feature.form, area); !region.empty())
            obstacles.push_back(std::move(region));
    for (const Link& link : map.of<Link>(area.id))
        if (link.door)
            obstacles.push_back({circle(link.portal.at, 0.4)});
    return obstacles;
}

} // namespace

BareFloors Inker::bareFloors(const Map& map) {
    return [this, &map](const Space& space) {
        return *m_bare.get(space.id, {map.all<Space>().identity(space.id)}, [&] { return bareFloor(space); });
    };
}

std::shared_ptr<const Floor> Inker::floorOf(const Map& map, const Space& space) {
    Sources sources{map.all<Space>().identity(space.id)};
    const bool entered = hasEntrance(map, space.id);
    for (const Id id : map.attachedTo(space.id)) {
        if (map.find<Exit>(id))
            sources.push_back(map.all<Exit>().identity(id));
        if (const Link* link = map.find<Link>(id)) {
            sources.push_back(map.all<Link>().identity(id));
            if (link->b.space == space.id || entered)
                sources.push_back(map.all<Space>().identity(link->far(space.id).space));
        }
    }
    return m_floors.get(space.id, std::move(sources),
                        [&] { return pipdelve::floorOf(map, space, bareFloors(map)); });
}

Inker::Surroundings Inker::surroundingsOf(const Map& map, const Space& space) {
    const auto floor = floorOf(map, space);
    const Box reach = bounds(floor->ground).grown(0.5);
    Surroundings around{{floor}};
    for (const Space* other : map.near<Space>(space.level, reach.grown(inkReach - 2))) {
        const auto theirs = other == &space ? nullptr : floorOf(map, *other);
        if (!theirs || !bounds(theirs->ground).touches(reach))
            continue;
        around.sources.push_back(theirs);
        around.spaces.push_back(other);
        around.neighbours.push_back({.floor = theirs.get(), .older = other->id < space.id});
    }
    return around;
}

const std::vector<Neighbour>& Inker::Surroundings::relatedTo(const Map& map, const Space& space) {
    for (std::size_t i = 0; i < spaces.size(); ++i)
        neighbours[i].relation = relationOf(map, space, *spaces[i]);
    return neighbours;
}

std::shared_ptr<const SpaceInk> Inker::inkOf(const Map& map, const Space& space) {
    Surroundings around = surroundingsOf(map, space);
    return m_inks.get(space.id, around.sources, [&] {
        return inkSpace(map, space, *floorOf(map, space), around.relatedTo(map, space), bareFloors(map),
                        m_style);
    });
}

Walls Inker::wallsOf(const Map& map, const Space& space) {
    return pipdelve::wallsOf(*floorOf(map, space), surroundingsOf(map, space).relatedTo(map, space));
}

DoorFrames Inker::doorsOf(const Map& map, const Space& space) {
    return pipdelve::doorsOf(map, space, *floorOf(map, space), bareFloors(map));
}

std::shared_ptr<const Drawing> Inker::artOf(const Map& map, const Feature& feature) {
    Sources sources{map.all<Feature>().identity(feature.id)};
    std::vector<std::shared_ptr<const Floor>> floors;
    std::vector<const Patch*> adjoining;
    if (const auto* patch = std::get_if<Patch>(&feature.form)) {
        const Box reach = bounds(feature.form).grown(1);
        for (const Space* space : map.near<Space>(feature.level, reach))
            if (feature.byHand || space->id == feature.space)
                sources.push_back(floors.emplace_back(floorOf(map, *space)));
        for (const Feature* other : map.near<Feature>(feature.level, reach))
            if (const auto* alike = std::get_if<Patch>(&other->form); alike && other->id != feature.id &&
                                                                      alike->kind == patch->kind &&
                                                                      patch->kind != PatchKind::Dais) {
                sources.push_back(map.all<Feature>().identity(other->id));
                adjoining.push_back(alike);
            }
    }
    return m_features.get(feature.id, std::move(sources), [&] {
        if (const Symbol* symbol = feature.symbol(); symbol && map.kit().pictures.contains(symbol->name)) {
            const std::scoped_lock guard(m_pictureLock);
            if (!m_pictures.contains(symbol->name))
                m_pictures[symbol->name] = decodePicture(map.kit().pictures.at(symbol->name));
            return pictureArt(feature, m_pictures[symbol->name]);
        }
        // A pool has no shore where it runs on out of sight, or into another.
        Floor under;
        Region known;
        for (const auto& floor : floors) {
            under = {united(under.ground, floor->ground), united(under.unwalled, floor->unwalled)};
            known = united(known, subtracted(floor->ground, floor->unwalled));
        }
        under.unwalled = subtracted(under.unwalled, known);
        for (const Patch* other : adjoining)
            under.unwalled = united(under.unwalled, runsInto(std::get<Patch>(feature.form), *other));
        return featureArt(feature.form, under, m_style);
    });
}

NumberPlace Inker::numberOf(const Map& map, const Space& area) {
    const auto ink = inkOf(map, area);
    Sources sources{ink};
    for (const Id id : map.attachedTo(area.id))
        sources.push_back(map.all<Feature>().identity(id));
    std::vector<const Region*> otherFloors;
    for (const Space* other : map.near<Space>(area.level, bounds(area.shape).grown(2))) {
        const auto floor = floorOf(map, *other);
        sources.push_back(floor);
        otherFloors.push_back(&floor->ground);
    }
    return *m_numbers.get(area.id, sources, [&] {
        return placeNumber(area, markOf(area), ink->visible, obstaclesIn(map, area), otherFloors, m_style);
    });
}

void Inker::drawMarks(Drawing& drawing, const Map& map, const Space& area) {
    const NumberPlace number = numberOf(map, area);
    drawing.add(numberArt(markOf(area), number, m_style));
    if (!area.origin.blocks.lettered || !isPiece(area))
        return;
    std::vector<Region> obstacles = obstaclesIn(map, area);
    obstacles.push_back({circle(number.at, number.size * 0.6)});
    drawing.add(arenaLetters(area, inkOf(map, area)->visible, obstacles, m_style));
}

void Inker::drawHatching(Drawing& drawing, std::vector<Cluster> clusters, const Box& window) const {
    std::ranges::sort(clusters);
    clusters.erase(std::unique(clusters.begin(), clusters.end()), clusters.end());
    // One mark for each patch of the field, so that a band or a sheet can skip the rest.
    Stroke stroke{{}, m_style.hatchLine * m_style.weight, m_style.ink, Nib::Flat};
    const Box reach = window.grown(1.5 * m_style.weight);
    for (std::size_t i = 0; i < clusters.size(); ++i) {
        for (Polyline& line : strokesOf(clusters[i], m_style.weight))
            if (reach.contains(line.front()))
                stroke.lines.push_back(std::move(line));
        if (i + 1 < clusters.size() && clusters[i + 1].row == clusters[i].row &&
            clusters[i + 1].column == clusters[i].column)
            continue;
        drawing.add(Layer::Hatching, stroke);
        stroke.lines.clear();
    }
}

Drawing Inker::sketch(const Map& map, Id level, const Box& window) const {
    if (isWilderness(map, level))
        return LandInker::sketch(map, level, window, m_style);
    Drawing drawing;
    // Floors go over the outlines, so that joined spaces run together.
    for (const Space* space : map.near<Space>(level, window.grown(2))) {
        if (const Passage* passage = space->passage()) {
            drawing.add(Layer::Hatching,
                        Stroke{{passage->line}, passage->width + 1.2, m_style.ink, Nib::Square});
            drawing.add(Layer::Floor, Stroke{{passage->line}, passage->width, m_style.floor, Nib::Square});
        } else {
            drawing.add(Layer::Hatching,
                        Stroke{unrolled(space->room()->outline), 1.2, m_style.ink, Nib::Square});
            drawing.add(Layer::Floor, Fill{space->room()->outline, m_style.floor});
        }
    }
    return drawing;
}

void Inker::prepare(const Map& map, Id level, const std::vector<Box>& windows) {
    std::set<const Space*> near;
    for (const Box& window : windows)
        std::ranges::copy(map.near<Space>(level, window.grown(inkReach)), std::inserter(near, near.end()));
    // More than this would push each other out of the memos.
    constexpr std::size_t most = 600;
    if (near.size() > most)
        return;
    const std::vector spaces(near.begin(), near.end());
    inParallel(spaces.size(), [&](std::size_t i) { floorOf(map, *spaces[i]); });
    inParallel(spaces.size(), [&](std::size_t i) { inkOf(map, *spaces[i]); });
}

Drawing Inker::draw(const Map& map, Id level, const Box& window, Detail detail) {
    if (detail == Detail::Sketch)
        return sketch(map, level, window);
    Drawing drawing;
    std::vector<Cluster> clusters;
    for (const Space* space : map.near<Space>(level, window.grown(inkReach))) {
        const auto ink = inkOf(map, *space);
        drawing.add(ink->drawing);
        if (ink->drawing.box().grown(3 * m_style.weight).touches(window))
            clusters.insert(clusters.end(), ink->clusters.begin(), ink->clusters.end());
        if (space->key && detail == Detail::Full)
            drawMarks(drawing, map, *space);
    }
    drawHatching(drawing, std::move(clusters), window);
    if (isWilderness(map, level))
        drawing.add(m_land.draw(map, level, window, detail == Detail::Full, m_style));
    for (const Feature* feature : map.near<Feature>(level, window.grown(1)))
        if (detail == Detail::Full || !std::holds_alternative<Label>(feature->form))
            drawing.add(*artOf(map, *feature));
    return drawing;
}

Drawing Inker::drawLevel(const Map& map, Id level, Detail detail, const std::function<void(double)>& goOn) {
    const Box everywhere = Box::around({}, 1e6);
    if (detail == Detail::Sketch)
        return sketch(map, level, everywhere);
    if (isWilderness(map, level))
        return draw(map, level, everywhere, detail);
    // In batches on all cores, each small enough to stay in the memos until it is gathered.
    constexpr std::ptrdiff_t batch = 200;
    const std::vector<const Space*> spaces = map.on<Space>(level);
    Drawing drawing;
    std::vector<Cluster> clusters;
    for (std::ptrdiff_t done = 0; done < std::ssize(spaces); done += batch) {
        if (goOn)
            goOn(static_cast<double>(done) / static_cast<double>(spaces.size()));
        std::vector<const Space*> some(spaces.begin() + done,
                                       spaces.begin() + std::min(done + batch, std::ssize(spaces)));
        inParallel(some.size(), [&](std::size_t i) { inkOf(map, *some[i]); });
        for (const Space* space : some) {
            const auto ink = inkOf(map, *space);
            drawing.add(ink->drawing);
            clusters.insert(clusters.end(), ink->clusters.begin(), ink->clusters.end());
            if (space->key && detail == Detail::Full)
                drawMarks(drawing, map, *space);
        }
    }
    drawHatching(drawing, std::move(clusters), everywhere);
    for (const Feature* feature : map.on<Feature>(level))
        if (detail == Detail::Full || !std::holds_alternative<Label>(feature->form))
            drawing.add(*artOf(map, *feature));
    return drawing;
}

} // namespace pipdelve
