#include "core/render/inker.h"

#include "core/base/parallel.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"
#include "core/render/bedding.h"
#include "core/render/dungeon/hollow_art.h"
#include "core/render/dungeon/outside_art.h"
#include "core/render/pictures.h"

namespace pipdelve {
namespace {

Region groundTaken(const Form& form, const Space& space) {
    const auto* patch = std::get_if<Patch>(&form);
    // A number may stand on a dais, or in a flooded room's water, but not on its edge.
    const bool flooded =
        patch && patch->kind == PatchKind::Water && area(patch->outline) > 0.6 * area(outlineOf(space));
    return flooded || (patch && patch->kind == PatchKind::Dais)
               ? subtracted(patch->outline, offset(patch->outline, -0.25))
               : groundOf(form);
}

/// What a number keeps clear of: all that is in the area, its doors, and the areas that it runs into.
std::vector<Region> obstaclesIn(FloorPlan& plan, const Space& area) {
    std::vector<Region> obstacles;
    for (const Feature& feature : plan.map().of<Feature>(area.id))
        if (Region region = groundTaken(feature.form, area); !region.empty() && !isCover(feature.form))
            obstacles.push_back(std::move(region));
    const FloorPtr floor = plan.floor(area.id);
    const Region outline = outlineOf(area);
    for (const DoorFrame& frame : floor->doors) {
        const Portal& door = frame.portal;
        const double depth = stubLength(outline, door).value_or(0) + 0.3;
        obstacles.push_back({band(door.at - door.out * depth, door.at, door.width)});
    }
    const auto walls = plan.wallsOf(floor);
    for (const auto& [other, relation] : walls->neighbours)
        if (relation == Neighbour::Relation::Joined && !other->isPorch() && plan.map().space(other->id).key)
            obstacles.push_back(outlineOf(plan.map().space(other->id)));
    return obstacles;
}

Style fromFarOff(Style style) {
    style.weight = 3;
    return style;
}

} // namespace

Inker::Inker(const Style& style) : m_style(style), m_land(style), m_farLand(fromFarOff(style)) {}

std::shared_ptr<const SpaceInk> Inker::inkOf(FloorPlan& plan, const Space& space) {
    return inkOf(plan, plan.floorsOf(space.id), {materialOf(space), space.wall});
}

std::shared_ptr<const SpaceInk> Inker::inkOf(FloorPlan& plan, const std::vector<FloorPtr>& floors,
                                             const Finish& finish) {
    std::vector<std::shared_ptr<const WalledFloor>> walls;
    walls.reserve(floors.size());
    for (const FloorPtr& floor : floors)
        walls.push_back(plan.wallsOf(floor));
    return m_inks.get(floors.front()->id, {Sources(walls.begin(), walls.end()), finish},
                      [&] { return inkSpace(walls, finish, m_style); });
}

/// On all cores. Neighbours go to one thread together, since they need the same floors.
void Inker::inkAll(const Map& map, const std::vector<const Space*>& spaces) {
    constexpr std::size_t together = 8;
    inParallel((spaces.size() + together - 1) / together, [&](std::size_t group) {
        FloorPlan plan(map, m_floors);
        for (std::size_t i = group * together; i < std::min(spaces.size(), (group + 1) * together); ++i)
            inkOf(plan, *spaces[i]);
    });
}

void Inker::drawHollows(Drawing& drawing, FloorPlan& plan, const std::vector<FloorPtr>& floors,
                        const std::shared_ptr<const SpaceInk>& ink) {
    for (std::size_t i = 0; i < floors.size(); ++i) {
        Sources sources{ink};
        const auto near =
            hollowsNear(plan.map(), floors[i]->level, floors[i]->box.grown(hollowReach), sources);
        if (!near.empty())
            drawing.add(*m_hollows.get(floors[i]->id, std::move(sources), [&] {
                const auto walls = plan.wallsOf(floors[i]);
                return hollowArt(hollowsOn(*walls, near), ink->owned.at(i), groundAround(*walls), m_style);
            }));
    }
}

void Inker::drawOutsides(Ink& all, FloorPlan& plan, Id level, const Box& window) {
    if (const FloorPtr air = plan.outdoors(level);
        air && air->box.grown(hatchReach(m_style)).touches(window)) {
        // Beside an upper floor there is nothing to draw, unless the walls would not show.
        const bool aloft = standingOf(plan.map(), level) == Standing::Aloft;
        if (!aloft) {
            const auto ink = inkOf(plan, {air}, {Material::Grass});
            all.drawing.add(ink->drawing);
            drawHollows(all.drawing, plan, {air}, ink);
        } else if (m_style.hasDarkRock() && !m_style.coloured) {
            all.drawing.add(Layer::Floor, Fill{air->ground, m_style.floor});
        }
        all.drawing.add(Layer::Partitions, Fill{air->solid, m_style.coloured ? m_style.tint : m_style.ink});
    }
    for (const Exit* entrance : entrancesNear(plan.map(), level, window.grown(hatchReach(m_style)))) {
        const FloorPtr porch = plan.floor(entrance->id);
        if (!porch || !porch->isKnown(entrance->portal.at + entrance->portal.out))
            continue;
        const auto walls = plan.wallsOf(porch);
        Sources sources{walls};
        auto hollows = hollowsNear(plan.map(), level, porch->box, sources);
        std::erase_if(hollows, [](const Feature* feature) { return !feature->byHand; });
        const Hillside hillside = hillsideOf(plan.map(), *entrance);
        const auto ink = m_outsides.get(entrance->id, {std::move(sources), hillside}, [&] {
            return inkOutside(outsideOf(hillside), *walls, hollows, m_style);
        });
        all.drawing.add(ink->drawing);
        all.claims.insert(all.claims.end(), ink->claims.begin(), ink->claims.end());
    }
}

std::shared_ptr<const Drawing> Inker::artOf(FloorPlan& plan, const Feature& feature, Detail detail) {
    const Map& map = plan.map();
    const Bedding bedding(plan, feature, m_style.coloured);
    const QString caption = detail == Detail::Full ? bedding.caption() : QString();
    return m_features.get(feature.id, {bedding.sources(), caption, bedding.setting()}, [&] {
        if (const Symbol* symbol = feature.symbol(); symbol && map.kit().pictures.contains(symbol->name)) {
            const std::scoped_lock guard(m_pictureLock);
            if (!m_pictures.contains(symbol->name))
                m_pictures[symbol->name] = decodePicture(map.kit().pictures.at(symbol->name));
            return pictureArt(feature, m_pictures[symbol->name]);
        }
        Bed bed = bedding.bed();
        bed.caption = caption;
        // Each floor draws its own share of a hollow, and terrain in a space shows only on a floor.
        const bool leftOut = bed.ground.empty()
                                 ? isTerrain(feature.form) && (feature.space != Id::None || feature.outdoors)
                                 : isHollow(feature.form);
        // A window is drawn with its wall.
        return leftOut || (feature.window() && !feature.gmOnly) ? Drawing()
                                                                : featureArt(feature.form, bed, m_style);
    });
}

NumberPlace Inker::numberOf(const Map& map, const Space& area) {
    FloorPlan plan(map, m_floors);
    return numberOf(plan, area);
}

NumberPlace Inker::numberOf(FloorPlan& plan, const Space& area) {
    const Map& map = plan.map();
    const auto ink = inkOf(plan, area);
    Sources sources{ink};
    for (const Id id : map.attachedTo(area.id))
        sources.push_back(map.all<Feature>().identity(id));
    std::vector<FloorBeside> others;
    std::vector<Id> numbered;
    for (const FloorPtr& floor : plan.floorsNear(area.level, bounds(area.shape).grown(numberReach))) {
        sources.push_back(floor);
        others.push_back(
            {&floor->ground, floor->id != area.id && !floor->isPorch() && map.space(floor->id).key});
        if (others.back().numbered)
            numbered.push_back(floor->id);
    }
    return *m_numbers.get(area.id, {sources, markOf(area), area.key.value().numberAt, numbered}, [&] {
        return placeNumber(area, markOf(area), ink->visible, obstaclesIn(plan, area), others, m_style);
    });
}

void Inker::drawMarks(Drawing& drawing, FloorPlan& plan, const Space& area) {
    const NumberPlace number = numberOf(plan, area);
    drawing.add(numberArt(markOf(area), number, m_style, referenceTo(area.id)));
    if (!area.origin.blocks.lettered || !isPiece(area))
        return;
    std::vector<Region> obstacles = obstaclesIn(plan, area);
    obstacles.push_back({circle(number.at, number.size * 0.6)});
    drawing.add(arenaLetters(area, inkOf(plan, area)->visible, obstacles, m_style));
}

void Inker::drawSpace(Ink& all, FloorPlan& plan, const Space& space, const Box& window, Detail detail) {
    const auto ink = inkOf(plan, space);
    if (ink->drawing.box().grown(2 * hatchReach(m_style)).touches(window)) {
        all.drawing.add(ink->drawing);
        all.claims.insert(all.claims.end(), ink->claims.begin(), ink->claims.end());
        drawHollows(all.drawing, plan, plan.floorsOf(space.id), ink);
    }
    if (space.key && detail == Detail::Full)
        drawMarks(all.drawing, plan, space);
}

void Inker::finish(Ink& all, FloorPlan& plan, const std::vector<const Feature*>& features, const Box& window,
                   Detail detail) {
    // Each space has already claimed room for its own. That of a cliff runs off the picture.
    all.drawing.addBleeding(hatchingOf(std::move(all.claims), window, m_style));
    for (const Feature* feature : features)
        if (detail == Detail::Full || !std::holds_alternative<Label>(feature->form))
            all.drawing.add(*artOf(plan, *feature, detail));
}

Drawing Inker::sketch(const Map& map, Id level, const Box& window) const {
    if (isWilderness(map, level))
        return m_land.sketch(map, level, window);
    Drawing drawing;
    if (const Box ground = outdoorsOf(map, level);
        !ground.empty() && standingOf(map, level) == Standing::Ground)
        drawing.add(Layer::Rock, Fill{{rectangle(ground)}, m_style.floor});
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
    std::map<Id, const Space*> near;
    for (const Box& window : windows)
        for (const Space* space : map.near<Space>(level, window.grown(inkReach)))
            near[space->id] = space;
    // More than this would push each other out of the memos.
    constexpr std::size_t most = 600;
    if (near.size() > most)
        return;
    std::vector<const Space*> spaces;
    spaces.reserve(near.size());
    for (const auto& [id, space] : near)
        spaces.push_back(space);
    inkAll(map, spaces);
}

Drawing Inker::draw(const Map& map, Id level, const Box& window, Detail detail) {
    if (detail == Detail::Sketch)
        return sketch(map, level, window);
    FloorPlan plan(map, m_floors);
    Ink all;
    drawOutsides(all, plan, level, window);
    for (const Space* space : map.near<Space>(level, window.grown(inkReach)))
        drawSpace(all, plan, *space, window, detail);
    std::vector<const Feature*> features = map.near<Feature>(level, window.grown(featureReach));
    if (isWilderness(map, level)) {
        all.drawing.add((detail == Detail::Coarse ? m_farLand : m_land)
                            .draw(map, level, window, detail != Detail::Wordless));
        std::erase_if(features, [](const Feature* feature) { return isOfTheLand(*feature); });
    }
    finish(all, plan, features, window, detail == Detail::Coarse ? Detail::Full : detail);
    return std::move(all.drawing);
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
    FloorPlan plan(map, m_floors);
    Ink all;
    drawOutsides(all, plan, level, everywhere);
    for (std::ptrdiff_t done = 0; done < std::ssize(spaces); done += batch) {
        if (goOn)
            goOn(static_cast<double>(done) / static_cast<double>(spaces.size()));
        std::vector<const Space*> some(spaces.begin() + done,
                                       spaces.begin() + std::min(done + batch, std::ssize(spaces)));
        inkAll(map, some);
        for (const Space* space : some)
            drawSpace(all, plan, *space, everywhere, detail);
    }
    finish(all, plan, map.on<Feature>(level), everywhere, detail);
    return std::move(all.drawing);
}

} // namespace pipdelve
