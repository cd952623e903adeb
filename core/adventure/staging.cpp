#include "core/adventure/staging.h"

#include "core/edit/ground.h"
#include "core/edit/removal.h"
#include "core/floorplan/floor.h"
#include "core/floorplan/noise.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/map/slots.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"

namespace pipdelve {
namespace {

QString drawnAs(const ScenePart& part) {
    if (const auto* const* symbol = std::get_if<const SymbolEntry*>(&part.thing))
        return (*symbol)->name;
    switch (const auto landform = std::get<Landform>(part.thing)) {
    case Landform::Pool:
    case Landform::Lake:
    case Landform::Basin:
        return "water";
    case Landform::Shelf:
    case Landform::Drop:
        return "ledge";
    case Landform::Waterfall:
        return "stream";
    default:
        return nameOf(landform);
    }
}

QString wordToDraw(const QString& name) {
    return name == "water" ? "pool" : (name == "ledge" ? "shelf" : name + "*1");
}

/// A room has one of these at most, so the one that is there serves.
QString withoutWhatIsThere(const QString& scene, const QStringList& there) {
    static const QStringList single{"water",    "stream", "chasm", "dais",
                                    "fountain", "well",   "altar", "obelisk"};
    QStringList words = scene.split(' ', Qt::SkipEmptyParts);
    words.removeIf([&](const QString& word) {
        const std::vector<ScenePart> parts = readScene(word).parts;
        return parts.size() == 1 && parts[0].least <= 1 && single.contains(drawnAs(parts[0])) &&
               there.contains(drawnAs(parts[0]));
    });
    return words.join(' ');
}

/// Some things are drawn as others: a fall of rock in a cave as rubble, say.
QStringList keptPromises(const QString& scene, const QStringList& drawn) {
    QStringList names = promisedBy(scene);
    for (QString& name : names)
        if (!drawn.contains(name))
            for (const QStringList& alike : {QStringList{"cave-in", "rubble"},
                                             {"drop", "ledge", "chasm"},
                                             {"pillar", "square-pillar"},
                                             {"rope-bridge", "stepping-stones", "bridge"}})
                for (const QString& other : alike)
                    if (alike.contains(name) && drawn.contains(other) && !drawn.contains(name))
                        name = other;
    return names;
}

bool setOut(Author& author, Id area, const QString& scene, const QString& words, Furnishing::Ground ground) {
    const Furnishing furnishing(author.map, area, words, author.random, ground);
    if (furnishing.faults() > 0)
        return false;
    Map draft = author.map;
    furnishing.setOut(draft);
    const QStringList drawn = drawnIn(draft, draft.space(area));
    const QStringList promised = keptPromises(scene, drawn);
    if (!std::ranges::all_of(promised, [&](const QString& name) { return drawn.contains(name); }))
        return false;
    author.map = std::move(draft);
    author.change(area, [&](Contents& contents) {
        contents.named << promised;
        contents.named.removeDuplicates();
    });
    return true;
}

bool isShallows(const Feature& feature) {
    const auto* patch = std::get_if<Patch>(&feature.form);
    return patch && patch->shallow && !feature.byHand;
}

} // namespace

QStringList promisedBy(const QString& scene) {
    QStringList names;
    for (const ScenePart& part : readScene(scene).parts)
        if (part.least > 0)
            names << drawnAs(part);
    return names;
}

bool trySetOut(Author& author, Id area, const QString& scene) {
    return scene.isEmpty() || setOut(author, area, scene, scene, Furnishing::Ground::AsItIs);
}

bool trySetOutRoom(Author& author, Id area, const Lore& room) {
    const Space& space = author.map.space(area);
    const bool bare = space.origin.run != Id::None && space.origin.blocks.all.empty() &&
                      std::ranges::none_of(author.map.of<Feature>(area), [](const Feature& feature) {
                          return feature.fixture && std::holds_alternative<Patch>(feature.form);
                      });
    return setOut(author, area, room.scene,
                  withoutWhatIsThere(room.scene, drawnIn(author.map, space)) +
                      (room.is("dry") ? " if:dry" : ""),
                  bare ? Furnishing::Ground::Relief : Furnishing::Ground::AsItIs);
}

void strike(Author& author, Id area, const QString& scene) {
    if (!author.contentsOf(area) || author.isSealed(area) || scene.isEmpty())
        return;
    QString rest = author.map.space(area).scene;
    if (const qsizetype at = rest.lastIndexOf(scene.simplified()); at >= 0)
        rest = rest.remove(at, scene.simplified().size()).simplified();
    author.map.update<Space>(area, [&](Space& space) { space.scene = rest; });
    for (const QString& name : promisedBy(scene)) {
        if (promisedBy(rest).contains(name))
            continue;
        for (const Feature& feature : author.map.of<Feature>(area))
            if (feature.symbol() && feature.symbol()->name == name && !feature.byHand && !feature.fixture)
                eraseFeature(author.map, feature.id);
        author.change(area, [&](Contents& contents) { contents.named.removeAll(name); });
    }
}

void flood(Author& author, Id area) {
    const Space& space = author.map.space(area);
    const Region floor = offset(bareFloor(space), 0.15);
    const Box box = bounds(floor);
    // The floor tilts, so the water has one wavering shore.
    const Point down = space.passage() ? unit(space.passage()->line.back() - space.passage()->line.front()) *
                                             author.random.sign()
                                       : heading(author.random.between(0, 360));
    const double reach = length(box.high - box.low);
    const double span = std::abs(down.x) * box.width() + std::abs(down.y) * box.height();
    const Point shore = heartOf(space.shape) - down * (span * author.random.between(-0.05, 0.16));
    const Stream grain = author.random.fork();
    Ring under;
    for (int i = 0; i <= 4 * reach; ++i) {
        const double along = i * 0.5 - reach;
        under.push_back(shore + rightOf(down) * along + down * (0.7 * swell(grain, along / 2.2)));
    }
    under.push_back(shore + rightOf(down) * reach + down * reach);
    under.push_back(shore - rightOf(down) * reach + down * reach);
    Region water = intersected(floor, united({under}));
    for (const Feature& feature : author.map.of<Feature>(area))
        if (const auto* patch = std::get_if<Patch>(&feature.form);
            (patch && !isWater(feature.form)) || levelsDown(feature) != 0)
            water = subtracted(water, offset(groundOf(feature.form), 0.25));
    water = offset(offset(water, -0.3), 0.3);
    for (Ring& ring : water)
        ring = simplifiedRing(ring, 0.02);
    std::erase_if(water, [](const Ring& ring) { return ring.size() < 3; });
    if (pipdelve::area(water) > 1)
        author.map.put(Feature{.level = space.level,
                               .space = area,
                               .form = Patch{PatchKind::Water, transformed(water, {}), true},
                               .fixture = true});
}

void clearFloor(Author& author, Id area, const QStringList& keeps) {
    Map& map = author.map;
    // What the GM furnished the room as is theirs.
    const bool furnishedByHand = !map.space(area).contents && map.space(area).origin.run == Id::None;
    for (const Feature& feature : map.of<Feature>(area))
        if (isShallows(feature))
            eraseFeature(map, feature.id);
        else if (furnishedByHand ||
                 (feature.symbol() && !map.space(area).contents && keeps.contains(feature.symbol()->name)))
            map.update<Feature>(feature.id, [](Feature& each) { each.fixture = true; });
    unfurnish(map, area);
}

QStringList missingFrom(const Map& map, const Space& area) {
    QStringList names = area.contents ? area.contents->named : QStringList();
    const QStringList drawn = names.isEmpty() ? names : drawnIn(map, area);
    names.removeIf([&](const QString& name) { return drawn.contains(name); });
    return names;
}

bool restore(Author& author, Id area) {
    for (const QString& name : missingFrom(author.map, author.map.space(area)))
        Furnishing(author.map, area, wordToDraw(name), author.random, Furnishing::Ground::AsItIs,
                   bounds(author.map.space(area).shape).grown(1))
            .setOut(author.map);
    return missingFrom(author.map, author.map.space(area)).isEmpty();
}

void squeezeIn(Author& author, Id area) {
    const Space space = author.map.space(area);
    Region free = offset(outlineOf(space), -0.2);
    for (const QString& name : missingFrom(author.map, space)) {
        for (const Feature& feature : author.map.of<Feature>(area))
            if (const Region left = subtracted(free, groundOf(feature.form));
                feature.symbol() && !left.empty())
                free = left;
        if (findSymbol(name) && !free.empty())
            author.map.put(Feature{.level = author.level,
                                   .space = area,
                                   .form = Symbol{.name = name, .at = tidy(heartOf(free)), .size = 0.5}});
    }
}

} // namespace pipdelve
