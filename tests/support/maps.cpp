#include "tests/support/maps.h"

#include "core/adventure/creatures.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/edit/connecting.h"
#include "core/edit/copying.h"
#include "core/edit/doors.h"
#include "core/edit/ground.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/rooms.h"
#include "core/edit/windows.h"
#include "core/export/export.h"
#include "core/export/info.h"
#include "core/export/png.h"
#include "core/file/map_check.h"
#include "core/floorplan/breaches.h"
#include "core/geometry/clipping.h"
#include "core/manuscript/replacing.h"
#include "core/map/asides.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/play/tokens.h"
#include "core/rolling/aligning.h"
#include "core/rolling/arranging.h"
#include "core/rolling/looping.h"
#include "core/rolling/mustering.h"
#include "core/rolling/rerolling.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"

namespace pipdelve::test {

Map rolled(const QString& generator, const QString& seed, const Options& options, EnteredDice dice,
           std::optional<int> steps) {
    Map map = blankMap(seed);
    rollOn(map, {generator, options}, dice, steps);
    return map;
}

Options fewAreas(const QString& generator) {
    if (generator == "tarot")
        return {{"columns", "4"}, {"rows", "3"}};
    if (generator == "drop")
        return {{"dice", "4d6,2d8"}};
    if (generator == "wilderness")
        return {{"max-areas", "10"}};
    const std::vector<Option>& options = generatorNamed(generator).info().options;
    if (std::ranges::find(options, "min-areas", &Option::name) == options.end())
        return {};
    return {{"min-areas", "7"}, {"max-areas", "10"}};
}

std::vector<const Generator*> underground() {
    std::vector<const Generator*> all = generators();
    std::erase_if(all, [](const Generator* generator) { return generator->info().overland; });
    return all;
}

Id topOf(const Map& map) {
    return map.levels().front();
}

std::vector<Space> areasOf(const Map& map) {
    std::vector<Space> areas;
    for (const Space& space : map.all<Space>())
        if (space.key)
            areas.push_back(space);
    return areas;
}

QJsonObject factsOf(const Space& area) {
    for (const Generator* generator : generators())
        if (QJsonObject facts = generator->factsOf(area); !facts.isEmpty())
            return facts;
    return {};
}

QStringList kindsOf(const Map& map) {
    QStringList kinds;
    for (const Space& area : areasOf(map))
        kinds << area.kind;
    return kinds;
}

Id addBox(Map& map, const Box& box) {
    return addRoom(map, topOf(map), {rectangle(box)}, Look::Dressed);
}

QImage pictureOf(const Map& map, View view, int pixelsPerSquare) {
    const Publication out = layOut(map, {.format = "png", .view = view, .pixelsPerSquare = pixelsPerSquare});
    return renderPage(out.pages.front(), out.pixelsPerMillimetre(), out.pixelSize());
}

QString structuralFault(const Map& map) {
    try {
        checkMap(map);
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString layoutFault(const Map& map, Id rolledAfter) {
    if (QString fault = structuralFault(map); !fault.isEmpty())
        return fault;
    for (const Link& link : map.all<Link>())
        for (const Side& side : {link.a, link.b}) {
            const Space& space = map.space(side.space);
            const double off = side.end == End::Wall
                                   ? nearestOnWall(outlineOf(space), link.portal.at).distance - longestStub
                                   : distance(space.passage()->point(side.end), link.portal.at);
            if (!link.overlap && off > 0.01)
                return QString("link %1 is not where space %2 is")
                    .arg(static_cast<int>(link.id))
                    .arg(static_cast<int>(side.space));
        }
    Things reached;
    for (const auto& [space, depth] : walk(map, entrances(map), Secrets::Found))
        reached.insert(space);
    for (const Space& space : areasOf(map)) {
        if (!reached.contains(space.id))
            return QString("area %1 cannot be reached").arg(space.key->number);
        for (const Space* other : map.near<Space>(space.level, bounds(space.shape))) {
            // Where one area opens into another, their outlines may share a sliver at the mouth.
            const double allowed =
                areLinked(map, space.id, other->id)
                    ? 0.3 * std::max(4.0, other->passage() ? std::pow(other->passage()->width, 2) : 0)
                    : 0.001;
            if (other->key && other->id < space.id && space.id > rolledAfter &&
                area(overlapOf(space, *other)) > allowed)
                return QString("areas %1 and %2 overlap").arg(other->key->number).arg(space.key->number);
        }
    }
    return {};
}

QString breachIn(const Map& map, const std::shared_ptr<FloorPlan::Memory>& memory) {
    FloorPlan plan(map, memory);
    for (const Space& space : map.all<Space>())
        for (const Breach& breach : breachesOf(plan, space.id))
            return QString("breach %1 at %2,%3")
                .arg(static_cast<int>(breach.kind))
                .arg(breach.at.x)
                .arg(breach.at.y);
    return {};
}

int seedCount(int usual) {
    return qEnvironmentVariableIsSet("PIPDELVE_SEEDS") ? qEnvironmentVariableIntValue("PIPDELVE_SEEDS")
                                                       : usual;
}

QString faultOverSeeds(int count, const std::function<QString(const QString&)>& trial) {
    return faultOverSeeds(count, {}, trial);
}

QString faultOverSeeds(int count, QStringList seeds, const std::function<QString(const QString&)>& trial) {
    for (int seed = 0; seed < count; ++seed)
        seeds << QString::number(seed);
    seeds.removeDuplicates();
    inParallel(seeds.size(), [&, results = seeds.data()](std::size_t i) {
        QString& seed = results[i];
        QString fault;
        try {
            fault = trial(seed);
        } catch (const std::exception& error) {
            fault = QString::fromUtf8(error.what());
        }
        seed = fault.isEmpty() ? fault : "seed " + seed + ": " + fault;
    });
    seeds.removeAll(QString());
    return seeds.isEmpty() ? QString()
                           : QString("%1 faults; %2").arg(seeds.size()).arg(seeds.mid(0, 8).join("; "));
}

QString faultInSmallDungeons(int count, const std::function<QString(Map&, const QString&)>& trial) {
    QStringList faults;
    for (const Generator* generator : underground()) {
        const QString name = generator->info().name;
        if (qEnvironmentVariable("PIPDELVE_ONLY", name) != name)
            continue;
        std::vector<Options> sizes{fewAreas(name)};
        if (name != "tarot")
            sizes.push_back(name == "drop" ? Options() : Options{{"max-areas", "12"}});
        for (const Options& options : sizes) {
            const QString fault = faultOverSeeds(count, [&](const QString& seed) {
                Map map = rolled(name, seed, options);
                return trial(map, seed);
            });
            if (!fault.isEmpty())
                faults << QString("%1, size %2: %3").arg(name).arg(&options - sizes.data() + 1).arg(fault);
        }
    }
    return faults.join('\n');
}

Map rolledAdventure(const QString& generator, const QString& seed, Options options,
                    std::optional<int> steps) {
    options.merge(startingOptions(generatorNamed(generator), true));
    return rolled(generator, seed, options, {}, steps);
}

QJsonObject infoOfLevel(const Map& map, int index) {
    return infoOf(map)["levels"].toArray().at(index).toObject();
}

QString faultInAdventures(int count, const std::function<QString(Map&, const QString&)>& trial,
                          const Options& options) {
    QStringList faults;
    for (const Generator* generator : underground()) {
        const QString name = generator->info().name;
        if (qEnvironmentVariable("PIPDELVE_ONLY", name) != name)
            continue;
        const QString fault = faultOverSeeds(count, [&](const QString& seed) {
            // A seed has the same premise under each, where the look allows.
            Map map = rolledAdventure(name, name + seed, options);
            return trial(map, name + seed);
        });
        if (!fault.isEmpty())
            faults << name + ": " + fault;
    }
    return faults.join('\n');
}

void editAtRandom(Map& map, Random& random) {
    const Id level = random.pick(map.levels());
    const std::vector<const Space*> spaces = map.on<Space>(level);
    EnteredDice none;
    if (spaces.empty() || random.chance(0.3)) {
        const QString name = random.pick(generators())->info().name;
        rollStep(map, {name, name == "tarot" ? Options{{"columns", "3"}, {"rows", "2"}} : Options(), level},
                 none);
        return;
    }
    const Space space = *random.pick(spaces);
    const Id other = random.pick(spaces)->id;
    const Point heart = heartOf(space.shape);
    const Point way = heading(random.between(0, 360));
    const Point near = snapped(heart + way * random.between(0, 9), 0.5);
    const Look look = random.pick(everyValue<Look>());
    const std::vector<std::function<void()>> edits{
        [&] {
            arrange(map, {space.id},
                    Transform::moving(snapped(near - heart, movesByBlocks(map, {space.id}) ? 5 : 1)));
        },
        [&] { arrange(map, {space.id, other}, turnOf(map, {space.id, other}, 90)); },
        [&] { arrange(map, {space.id}, mirrorOf(map, {space.id}, true)); },
        [&] { digPassage(map, level, {heart, near, heartOf(map.space(other).shape)}, {1.5, look}); },
        [&] { connectSpaces(map, space.id, other, {1, look}); },
        [&] { openExit(map, space.id, near); },
        [&] {
            placeDoor(map, level, nearestOnWall(outlineOf(space), near).at,
                      {DoorType::Locked, look == Look::Rough});
        },
        [&] { deleteThings(map, {space.id}); },
        [&] { addRoom(map, level, {circle(near, 2.5)}, look); },
        [&] { addFloor(map, level, {rectangle(Box::around(near, 2))}, look); },
        [&] { carve(map, level, {band(heart - way * 9, heart + way * 9, 1)}); },
        [&] { splitSpaces(map, level, heart - way * 12, heart + way * 12); },
        [&] { mergeSpaces(map, withPassagesBetween(map, {space.id, other})); },
        [&] { paste(map, level, copyOf(map, {space.id, other}), {30, 7}); },
        [&] { writeKey(map, space.id, [](Key& key) { key.notes += "Höhlen 洞窟 %2 \"quoted\"\n"; }); },
        [&] {
            renumber(map, level);
            addCreatures(map, space.id, {{"Rat", "beast", "2d6", 10, {}, {{"AC", "12"}}}, 3});
        },
        [&] { followStairs(map, addFeature(map, level, Symbol{"stairs-down", heart})); },
        [&] {
            addFeature(
                map, level,
                Barrier{BarrierKind::Stream, {heart - way, near, heartOf(map.space(other).shape)}, 1.2});
            addFeature(map, level,
                       Barrier{static_cast<BarrierKind>(1 + random.below(4)),
                               {heart - way * 2, heart + way * 2},
                               0.8,
                               15});
        },
        [&] {
            const PatchKind kind = random.pick(everyValue<PatchKind>());
            const Id patch = brushPatch(map, level, {kind, stroked({heart - way, near}, 2, Corners::Round)});
            pullEdge(map, patch, heart - way * 2, heart - way * 3, 2);
            erasePatches(map, level, {kind, {circle(heart, 0.7)}});
            map.update<Space>(space.id,
                              [&](Space& each) { each.material = random.pick(everyValue<Material>()); });
        },
        [&] { furnishAs(map, space.id, random.pick(namedScenes()).word(), random); },
        [&] {
            changeAsides(map, look == Look::Rough ? level : Id::None, [&](std::vector<Aside>& asides) {
                asides.push_back(
                    {.title = "Höhlen",
                     .lines = {markup::bullet + referenceTo(other), markup::bold + QString("洞窟")},
                     .afterKey = way.x < 0,
                     .prop = way.y < 0 ? std::optional(PropKind::Card) : std::nullopt});
            });
        },
        [&] { setStanding(map, level, random.pick(everyValue<Standing>())); },
        [&] { addRoom(map, level, {rectangle(Box::around(heart, 6))}, look, Roof::No); },
        [&] {
            const Point wall = nearestOnWall(outlineOf(space), near).at;
            addWindows(map, level, {wall, wall + way * 4},
                       {way.x < 0 ? BarrierKind::Slit : BarrierKind::Window});
        },
        [&] {
            const Id stairs = addFeature(
                map, level,
                flightBetween(heart, heart + Point{2, 3}, random.pick(everyValue<Winding>()), way.y < 0));
            const Id screen = addFeature(
                map, level,
                Barrier{static_cast<BarrierKind>(static_cast<int>(BarrierKind::Curtain) + random.below(4)),
                        {heart, near + way}});
            setGrouped(map, {stairs, screen}, true);
            followStairs(map, stairs);
        },
        [&] {
            const Position place{level, space.id, heart};
            const Id rat =
                addCreatureToken(map, {{"Rat 洞窟", "beast", "2d6", 10, {}, {{"HD", "1"}}}, 1}, place);
            setHitPoints(map, rat, random.below(2));
            setLightOf(map, map.put(Token{.name = "Ada", .position = place, .seesInDark = way.x < 0}),
                       LightKind::Lantern);
        },
        [&] { replaceEverywhere(map, {"the"}, "ye"); },
        [&] { loopLevel(map, level); },
        [&] { rerollShape(map, space.id); },
        [&] { rerollContents(map, space.id); },
        [&] { rerollBranch(map, space.id, {}); },
        [&] { space.passage() ? bend(map, space.id, heart, near) : moveCorner(map, space.id, 0, 0, near); },
        [&] {
            space.passage() ? dragEnd(map, {space.id, End::Last}, near, Bends::Square)
                            : moveWall(map, space.id, 0, 1, 1);
        },
        [&] { space.passage() ? setWidth(map, space.id, 3) : closeAllExits(map, level); }};
    random.pick(edits)();
}

} // namespace pipdelve::test
